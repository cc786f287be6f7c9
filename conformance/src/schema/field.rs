//! The parts of a field that can be read on their own: its name, its rule, its runs and its values.

use std::collections::{BTreeMap, HashSet};

use serde_json::Value as Json;
use wire_core::layout::{Endian, Field, Int, NamedValue, Operation, Unseen, Word, snake_case};

use super::document::{Checked, JsonNode, JsonObject};
use super::words::{self, ENDIANS, UNSEEN};

/// The largest literal count or size.
const MAX_LITERAL: usize = 1 << 24;
const WIDEST_RUN: u32 = 32;
const WIDEST_WORD: u32 = 64;

/// A field's `type`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SchemaType {
    Integer { bits: u32, signed: bool },
    Float(u32),
    Bytes,
    String,
    Array,
    Struct,
    Bits,
    BitArray,
    Record,
}

impl SchemaType {
    /// The type with this name, and the keys that are its own.
    fn named(name: &str) -> Option<(Self, &'static [&'static str])> {
        Some(match (name, name.split_at_checked(1)?) {
            ("bytes", _) => (Self::Bytes, &["size"]),
            ("string", _) => (Self::String, &["encoding", "size"]),
            ("array", _) => (Self::Array, &["count", "size", "items"]),
            ("struct", _) => (Self::Struct, &["struct", "size"]),
            ("bits", _) => (Self::Bits, &["size", "bits", "endian"]),
            ("bitArray", _) => (Self::BitArray, &["count", "bits"]),
            ("record", _) => (Self::Record, &["fields"]),
            (_, ("f", bits @ ("32" | "64"))) => (Self::Float(bits.parse().ok()?), &["endian"]),
            (_, (sign @ ("u" | "i"), bits @ ("8" | "16" | "32" | "64"))) => {
                let (bits, signed) = (bits.parse().ok()?, sign == "i");
                (Self::Integer { bits, signed }, &["endian", "values"])
            }
            _ => return None,
        })
    }
}

/// A field, with all that does not depend on those around it.
pub(super) struct FieldDef<'s> {
    pub object: JsonObject<'s>,
    pub name: &'s str,
    pub ty: SchemaType,
    pub presence: Option<Presence>,
    pub enciphered: bool,
    /// Its runs, if it is a bit word or a bit array.
    pub runs: Vec<Field<'s>>,
}

/// An earlier field, and what is computed from it.
#[derive(Clone)]
pub(super) struct Computed {
    pub field: String,
    pub operation: Operation<'static>,
}

/// When a field is present.
#[derive(Clone)]
pub(super) struct Presence {
    /// Nothing stands for `remaining`.
    pub when: Option<Computed>,
    pub equals: Option<Vec<i128>>,
    pub unseen: Option<Unseen>,
}

/// The names in one list, of which none may be used twice.
#[derive(Default)]
pub(super) struct UniqueNames<'s>(HashSet<&'s str>);

impl<'s> UniqueNames<'s> {
    /// Reads an object that has a name, and these other keys.
    pub fn read(
        &mut self,
        node: JsonNode<'s>,
        keys: &[&str],
    ) -> Checked<(&'s str, JsonObject<'s>)> {
        let object = node.object(&[])?;
        let name = object.text("name")?;
        let cause =
            format_args!("{name:?} is not a name: a lower-case letter, then letters and digits");
        object.require(words::is_field_name(name), cause)?;
        let object = object.labelled(name).spelt_as(&[&["name"], keys].concat())?;
        object.require(self.0.insert(name), format_args!("the name `{name}` is used twice"))?;
        Ok((name, object))
    }
}

impl<'s> FieldDef<'s> {
    pub fn read(node: JsonNode<'s>, names: &mut UniqueNames<'s>) -> Checked<Self> {
        let (name, object) = names.read(node, &[])?;
        let cause = format_args!("`{name}` is a reserved word, which no field may be called");
        object.require(name != "remaining" && name != "terminated", cause)?;
        let stated = object.text("type")?;
        let unknown = || object.fault(format_args!("unknown type `{stated}`"));
        let (ty, own) = SchemaType::named(stated).ok_or_else(unknown)?;
        let keys = [&["name", "type", "present", "enciphered"], own].concat();
        object.only(&keys, format_args!("a field of type {stated}"))?;
        let presence = object.optional("present", presence)?;
        let enciphered = object.optional("enciphered", JsonNode::flag)? == Some(true);
        let runs = match ty {
            SchemaType::Bits => word(object)?,
            SchemaType::BitArray => runs(object)?,
            _ => Vec::new(),
        };
        Ok(Self { object, name, ty, presence, enciphered, runs })
    }

    /// A rule for each run of this word that holds exactly when the word's own does, if there are such.
    ///
    /// A run inside the word's last byte cannot ask whether a byte remains. It is there when an
    /// earlier run has any value at all, which can be listed if that run is narrow.
    pub fn presence_of_runs(&self) -> Option<Vec<Presence>> {
        let is_plain = !self.enciphered && self.runs.first()?.word.is_none();
        let rule = self.presence.as_ref().filter(|_| is_plain)?;
        let of_run = |index| {
            let (earlier, rest) = self.runs.split_at(index);
            if rule.when.is_some() || rest.iter().take(8).map(bits).sum::<u32>() >= 8 {
                return Some(rule.clone());
            }
            let run = earlier.iter().min_by_key(|run| bits(run)).filter(|run| bits(run) <= 8)?;
            let when = Computed { field: self.name_of(run), operation: Operation::Value };
            let equals = (0..1 << bits(run)).collect();
            Some(Presence { when: Some(when), equals: Some(equals), unseen: rule.unseen })
        };
        (0..self.runs.len()).map(of_run).collect()
    }

    /// What later fields call one of its runs.
    pub fn name_of(&self, run: &Field<'_>) -> String {
        format!("{}.{}", self.name, run.wire_name())
    }
}

/// The bit words that some fields name a run of, at any depth.
pub(super) fn words_named_in(json: &Json) -> HashSet<String> {
    let keys = ["size", "count", "when", "field"].into_iter();
    let words = keys.filter_map(|key| Some(json[key].as_str()?.split_once('.')?.0.to_owned()));
    let members = json.as_object().into_iter().flat_map(|object| object.values());
    let inner = members.chain(json.as_array().into_iter().flatten());
    words.chain(inner.flat_map(words_named_in)).collect()
}

fn bits(run: &Field<'_>) -> u32 {
    run.shape.int().map_or(0, Int::bits)
}

fn word(object: JsonObject<'_>) -> Checked<Vec<Field<'_>>> {
    let (bytes, runs) = (literal(object.required("size")?)?, runs(object)?);
    let (total, room) = (runs.iter().map(|run| bits(run) as usize).sum::<usize>(), bytes * 8);
    let cause = format_args!("the runs total {total} bits, but a size of {bytes} holds {room}");
    object.require(total == room, cause)?;
    let is_big = object.optional("endian", |node| node.word(ENDIANS))? == Some(Endian::Big);
    let cause =
        "a big-endian word with over 8 bytes between runs that end on a byte is not supported";
    let placed = if is_big && bytes > 1 { big_endian(&runs) } else { Some(runs) };
    placed.ok_or_else(|| object.fault(cause))
}

fn runs(of: JsonObject<'_>) -> Checked<Vec<Field<'_>>> {
    let (list, mut names) = (of.required("bits")?, UniqueNames::default());
    let runs = list.each(|node| {
        let (name, run) = names.read(node, &["width", "values"])?;
        let width =
            run.only(&["name", "width", "values"], "a run")?.required("width")?.integer()?;
        let cause = format_args!("a run is 1 to {WIDEST_RUN} bits wide, not {width}");
        run.require((1..=WIDEST_RUN).contains(&width), cause)?;
        let int = with_values(Int::unsigned(width), run)?;
        Ok(Field::new(of.store().text(&snake_case(name)), run.line(), int.into()))
    })?;
    list.require(!runs.is_empty(), "there is no run").map(|()| runs)
}

pub(super) fn with_values<'s>(number: Int<'s>, of: JsonObject<'s>) -> Checked<Int<'s>> {
    let Some(entries) = of.optional("values", |it| it.object(&[]))? else { return Ok(number) };
    let (mut values, mut names) = (BTreeMap::new(), UniqueNames::default());
    for (key, entry) in entries.members() {
        let value = key.parse().ok().filter(|&value| number.holds(value));
        let value = value.ok_or_else(|| entry.fault(format_args!("`{key}` is no {number}")))?;
        entry.require(!values.contains_key(&value), format_args!("{value} is listed twice"))?;
        let name = of.store().text(&words::variant_name(names.read(entry, &[])?.0));
        values.insert(value, NamedValue { name, value, of: "" });
    }
    Ok(Int { values: of.store().slice(&Vec::from_iter(values.into_values())), ..number })
}

/// Places runs in a big-endian word. One that is too wide for a layout is cut into several where a run
/// ends on a byte, and those travel from the most significant.
fn big_endian<'s>(mut runs: &[Field<'s>]) -> Option<Vec<Field<'s>>> {
    let mut words = Vec::new();
    while !runs.is_empty() {
        let ends = runs.iter().scan(0, |end, run| {
            *end += bits(run);
            (*end <= WIDEST_WORD).then_some(*end)
        });
        let ends = Vec::from_iter(ends);
        let last = ends.iter().rposition(|end| end % 8 == 0)?;
        words.push(Vec::from_iter(runs[..=last].iter().zip(&ends).map(|(run, end)| {
            let word = Word { bytes: (ends[last] / 8) as u8, offset: (end - bits(run)) as u8 };
            Field { word: Some(word), ..*run }
        })));
        runs = &runs[last + 1..];
    }
    Some(words.into_iter().rev().flatten().collect())
}

pub(super) fn literal(node: JsonNode<'_>) -> Checked<usize> {
    let literal = node.integer()?;
    let over = format_args!("{literal} is over the limit of {MAX_LITERAL}");
    node.require(literal <= MAX_LITERAL, over).map(|()| literal)
}

/// An earlier field's name, or an object that computes a number from one.
pub(super) fn computed(node: JsonNode<'_>) -> Checked<Computed> {
    if !node.opens_with('{') {
        return Ok(Computed { field: node.text()?.into(), operation: Operation::Value });
    }
    let object = node.object(&[])?.only(&["field", "minus", "bitsSet"], "a computed amount")?;
    let minus = object.optional("minus", JsonNode::integer)?;
    let operation = match (minus, object.optional("bitsSet", JsonNode::flag)?) {
        (Some(0), None) => Operation::Value,
        (Some(less), None) => Operation::SaturatingMinus(less),
        (None, Some(true)) => Operation::CountOnes,
        _ => return Err(node.fault("expected either `minus` or `\"bitsSet\": true`")),
    };
    Ok(Computed { field: object.text("field")?.into(), operation })
}

fn presence(node: JsonNode<'_>) -> Checked<Presence> {
    let rule = node.object(&[])?.only(&["when", "equals", "unseen"], "a presence rule")?;
    let when = rule.required("when")?;
    let when = (!when.is_word("remaining")).then(|| computed(when)).transpose()?;
    let equals = rule.optional("equals", |it| {
        if it.opens_with('[') { it.each(JsonNode::integer) } else { Ok(vec![it.integer()?]) }
    })?;
    if let Some(values) = &equals {
        rule.require(when.is_some(), "`remaining` has no value to equal")?;
        rule.require(!values.is_empty(), "`equals` lists no value")?;
    }
    Ok(Presence { when, equals, unseen: rule.optional("unseen", |side| side.word(UNSEEN))? })
}
