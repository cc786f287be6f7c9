//! The pins: valid packets that `minecraft-protocol` 1.54.0 does not write back, by their cause.
//!
//! No pin drops a packet or a sample. Each changes the one value that the library would get wrong, and
//! fails the test once the library gets that value right.

use std::collections::BTreeSet;

use wire_core::Value;
use wire_core::layout::{Code, FloatFormat};
use wire_core::normal::{Kind, Leaf, Node};

/// Something that the library gets wrong.
pub struct Weakness {
    pub name: &'static str,
    /// Changes the value of one node, if it has the weakness, and says whether it did.
    mend: fn(Node<'_>, &mut Value) -> bool,
}

macro_rules! weaknesses {
    ($($mend:ident),* $(,)?) => { &[$(Weakness { name: stringify!($mend), mend: $mend }),*] };
}

pub const WEAKNESSES: &[Weakness] = weaknesses![
    long_varlong,
    signalling_nan,
    modified_utf8,
    numeric_key,
    repeated_key,
    counted_end,
    gzip_in_slot,
    inline_holder,
    first_holder_id,
    empty_tag_name,
    top_flag,
];

/// Mends each part of a value, but for the weakness that it `keeps`, and notes which were `found`.
pub fn avoid(node: Node<'_>, value: &mut Value, keeps: Option<&str>, found: &mut BTreeSet<&str>) {
    for Weakness { name, mend } in WEAKNESSES {
        if keeps != Some(name) && mend(node, value) {
            found.insert(name);
        }
    }
    let mut each = |nodes: &mut dyn Iterator<Item = Node<'_>>, values: &mut [Value]| {
        nodes.zip(values).for_each(|(node, value)| avoid(node, value, keeps, found));
    };
    match value {
        Value::Absent => {}
        _ if node.content() != node => avoid(node.inner(), value, keeps, found),
        &mut Value::Arm { case, .. } if matches!(node.kind(), Kind::Choice(_)) => {
            avoid(node.arm(case).unwrap(), value, keeps, found);
        }
        Value::Record(fields) | Value::Arm { fields, .. } => {
            each(&mut node.definition().children(), fields);
        }
        Value::List(items) => each(&mut std::iter::repeat(node.inner()), items),
        Value::Number(_) | Value::Bytes(_) | Value::Units(_) => {}
    }
}

fn set<T: PartialEq>(place: &mut T, new: T) -> bool {
    *place != new && {
        *place = new;
        true
    }
}

fn is_field(node: Node<'_>, owner: &str, name: &str) -> bool {
    node.name() == Some(name) && node.parent().and_then(Node::type_name) == Some(owner)
}

/// It reads a varlong as a varint, and so keeps 32 bits.
fn long_varlong(node: Node<'_>, value: &mut Value) -> bool {
    let (Kind::Int(int), Value::Number(number)) = (node.kind(), value) else { return false };
    matches!(int.code, Code::Varint { bits: 64, .. }) && set(number, *number & 0xffff_ffff)
}

/// JavaScript widens an `f32` to a double, which sets the quiet bit of a NaN.
fn signalling_nan(node: Node<'_>, value: &mut Value) -> bool {
    let (Kind::Leaf(Leaf::Float(float)), Value::Number(bits)) = (node.kind(), value) else {
        return false;
    };
    let quiet = if float.format == FloatFormat::Single { 1 << 22 } else { 1 << 51 };
    float.value(*bits).is_nan() && set(bits, *bits | quiet)
}

/// It reads NBT's text as standard UTF-8, and replaces what is not.
fn modified_utf8(node: Node<'_>, value: &mut Value) -> bool {
    let (Kind::Leaf(Leaf::Text(_)), Value::Bytes(bytes)) = (node.kind(), value) else {
        return false;
    };
    str::from_utf8(bytes).is_err()
        && set(bytes, String::from_utf8_lossy(bytes).replace('\0', " ").into())
}

/// A compound becomes an object, which moves keys that are numbers to the front.
fn numeric_key(node: Node<'_>, value: &mut Value) -> bool {
    let Value::Bytes(key) = value else { return false };
    let is_number = !key.is_empty() && key.iter().all(u8::is_ascii_digit);
    is_number && is_field(node, "NbtEntry", "name") && set(key, [b"_", &key[..]].concat())
}

/// An object also keeps only one value for a key.
fn repeated_key(node: Node<'_>, value: &mut Value) -> bool {
    let Value::List(entries) = value else { return false };
    let (mut seen, mut is_changed) = (BTreeSet::new(), false);
    for entry in entries.iter_mut().filter(|_| is_field(node, "NbtCompound", "entries")) {
        let Value::Record(fields) = entry else { continue };
        let [_, Value::Bytes(key), _] = &mut fields[..] else { continue };
        while !seen.insert(key.clone()) {
            key.push(b'+');
            is_changed = true;
        }
    }
    is_changed
}

/// An NBT list of `End` becomes an array of that many items, so its count cannot be negative or large.
fn counted_end(node: Node<'_>, value: &mut Value) -> bool {
    let Value::Number(count) = value else { return false };
    is_field(node, "End", "count") && set(count, *count & 0xff)
}

/// It inflates the NBT of a 1.7 slot and deflates it again, where we keep the bytes.
fn gzip_in_slot(node: Node<'_>, value: &mut Value) -> bool {
    let is_bytes = matches!(node.inner().kind(), Kind::Leaf(Leaf::Bytes(_)));
    node.is_option()
        && is_bytes
        && node.name().is_some_and(|it| it.starts_with("nbt"))
        && set(value, Value::Absent)
}

fn is_holder(node: Node<'_>) -> bool {
    node.arm(1).and_then(Node::name) == Some("IdPlusOne")
}

fn holder(id: i128) -> Value {
    Value::Arm { case: id + 1, fields: Vec::new() }
}

/// It reads a value that is sent in place of an id from one byte too early, and then drops it.
fn inline_holder(node: Node<'_>, value: &mut Value) -> bool {
    matches!(value, Value::Arm { case: 0, .. }) && is_holder(node) && set(value, holder(1))
}

/// It takes the id 0 for no id, and refuses to write it.
fn first_holder_id(node: Node<'_>, value: &mut Value) -> bool {
    matches!(value, Value::Arm { case: 1, .. }) && is_holder(node) && set(value, holder(1))
}

/// Where a set of ids is sent as a tag's name, it takes an empty name for none.
fn empty_tag_name(node: Node<'_>, value: &mut Value) -> bool {
    let Value::Bytes(name) = value else { return false };
    let is_set =
        |set: Node<'_>| set.children().next().and_then(Node::name) == Some("count_plus_one");
    name.is_empty() && node.parent().is_some_and(is_set) && set(name, b"tag".into())
}

/// It joins flags as signed 32-bit numbers, and then refuses to write a negative one as a `u32`.
fn top_flag(node: Node<'_>, value: &mut Value) -> bool {
    let Value::Number(high_bits) = value else { return false };
    is_field(node, "PositionUpdateRelatives", "unused") && set(high_bits, *high_bits & !(1 << 22))
}
