//! Holds a declaration's own code, and the interpreter, to a file of vectors.

use std::{fs, path::Path};

use serde::Deserialize;
use serde_json::{Map, Value as Json};
use wire_core::interpreter::Interpreter;
use wire_core::normal::{Node, NormalForm, Parts};
use wire_core::{Arena, Cause, Layout, Result, Value, Wire};

/// A declaration, alone and as the only field of another.
pub struct Packet {
    alone: Codec,
    held: Codec,
}

#[derive(Wire)]
struct Holder<T> {
    s: T,
}

struct Codec {
    layout: &'static Layout<'static>,
    round_trip: fn(&[u8]) -> Result<RoundTrip>,
}

struct RoundTrip {
    value: Value,
    byte_len: usize,
    bytes: Result<Vec<u8>>,
}

impl Packet {
    pub const fn of<T: for<'a> Wire<'a>>() -> Self {
        Self { alone: Codec::of::<T>(), held: Codec::of::<Holder<T>>() }
    }
}

impl Codec {
    const fn of<T: for<'a> Wire<'a>>() -> Self {
        let round_trip = |bytes: &[u8]| {
            let arena = Arena::new();
            let read = T::decode_in(bytes, &arena)?;
            Ok(RoundTrip {
                value: read.to_value(),
                byte_len: read.byte_len(),
                bytes: read.to_bytes(),
            })
        };
        Self { layout: T::LAYOUT, round_trip }
    }
}

#[derive(Deserialize)]
struct Suite {
    packet: String,
    tests: Vec<Vector>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Vector {
    packed: String,
    unpacked: Option<Map<String, Json>>,
    /// The child of the suite's packet that the bytes are.
    packet: Option<String>,
    expected_error: Option<String>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Passed {
    pub packets: usize,
    pub accepted: usize,
    pub refused: usize,
}

/// Runs a whole file. No packet is left out: one that is not declared fails the test.
pub fn run(file: &Path, packets: &[Packet]) -> Passed {
    let text = fs::read_to_string(file).unwrap_or_else(|it| panic!("{}: {it}", file.display()));
    let mut passed = Passed::default();
    for Suite { packet, tests } in serde_json::from_str::<Vec<Suite>>(&text).unwrap() {
        let codec = find(packets, &packet).unwrap_or_else(|| panic!("{packet} is not declared"));
        for vector in tests {
            let place = format!("{packet} on `{}`", vector.packed);
            let bytes = hex::decode(&vector.packed).unwrap();
            if let Some(error) = vector.expected_error {
                assert_refused(codec, &bytes, &error, &place);
                passed.refused += 1;
            } else {
                let mut fields = vector.unpacked.expect("a vector has values or an error");
                fields.extend(vector.packet.map(|it| ("child".into(), it.replace('_', "").into())));
                assert_accepted(codec, &bytes, &fields.into(), &place);
                passed.accepted += 1;
            }
        }
        passed.packets += 1;
    }
    passed
}

/// `Struct_X` holds the fields of `Packet_X` in a struct, except that `Struct_Struct_Field` has them
/// as its own.
fn find<'p>(packets: &'p [Packet], name: &str) -> Option<&'p Codec> {
    let (name, is_held) = match name.split_once('_') {
        Some(("Struct", rest)) => (rest, rest != "Struct_Field"),
        Some(("Packet", rest)) => (rest, false),
        _ => (name, false),
    };
    let packet = packets.iter().find(|it| it.alone.layout.name == name.replace('_', ""))?;
    Some(if is_held { &packet.held } else { &packet.alone })
}

fn assert_accepted(codec: &Codec, bytes: &[u8], fields: &Json, place: &str) {
    let read = (codec.round_trip)(bytes).unwrap_or_else(|error| panic!("{place}: {error}"));
    let form = NormalForm::of(codec.layout).unwrap();
    assert_eq!(&json(form.root(), &read.value), fields, "{place}");
    assert_eq!((read.bytes.as_deref(), read.byte_len), (Ok(bytes), bytes.len()), "{place}");

    let interpreter = Interpreter::new(codec.layout);
    assert_eq!(interpreter.decode(bytes).as_ref(), Ok(&read.value), "{place}, interpreted");
    assert_eq!(interpreter.encode(&read.value).as_deref(), Ok(bytes), "{place}, interpreted");
}

/// Both must refuse the bytes, and for the reason that the vector gives.
fn assert_refused(codec: &Codec, bytes: &[u8], reason: &str, place: &str) {
    let compiled = (codec.round_trip)(bytes).map(|read| read.value);
    for result in [compiled, Interpreter::new(codec.layout).decode(bytes)] {
        let error = result.expect_err(place);
        let found = match error.cause() {
            Cause::Truncated { .. } | Cause::CountTooLarge { .. } => "LengthError",
            Cause::Leftover { .. } if error.path().is_empty() => "TrailingBytesError",
            Cause::Leftover { .. } => "ArraySizeError",
            Cause::UnlistedValue { .. } => "EnumValueError",
            Cause::OutOfRange { .. } => "FixedValueError",
            _ => "another error",
        };
        assert_eq!(found, reason, "{place}: {error}");
    }
}

/// A value as the vectors spell it. A child's fields stand beside its parent's.
fn json(node: Node<'_>, value: &Value) -> Json {
    match node.open(value) {
        Some(Parts::Absent) => Json::Null,
        Some(Parts::Scalar(_, &Value::Number(number))) => u64::try_from(number).unwrap().into(),
        Some(Parts::Scalar(_, Value::Bytes(bytes))) => bytes.as_slice().into(),
        Some(Parts::Items(item, values)) => values.iter().map(|it| json(item, it)).collect(),
        Some(Parts::Fields(record, values)) => fields(record, values).into(),
        other => panic!("the vectors have no spelling for {other:?}"),
    }
}

fn fields(record: Node<'_>, values: &[Value]) -> Map<String, Json> {
    let mut shown = Map::new();
    for ((field, node), value) in record.fields().zip(values) {
        if let Some(Parts::Arm { arm, fields: values, .. }) = node.open(value) {
            shown.insert(field.name.into(), arm.type_name().into());
            shown.extend(fields(arm, values));
        } else if !field.name.starts_with('_') {
            shown.insert(field.name.into(), json(node, value));
        }
    }
    shown
}
