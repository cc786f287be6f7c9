//! Derived fields, leaves, and values that would not read back the same.

use wire_core::Value::{self, Absent};
use wire_core::interpreter::{Interpreter, Written};
use wire_core::{Layout, Wire};

use crate::declarations::*;
use crate::{AddOne, bytes, number, numbers, record};

fn loot(slots: Value, items: Value, grades: Value) -> Value {
    record([Absent, slots, items, grades, Value::Arm { case: 2, fields: vec![number(50)] }])
}

fn texts(size: Value, sized: &[u8], terminated: &[u8]) -> Value {
    let (units, none) = (|| Value::Units(Vec::new()), || bytes(b""));
    record([units(), none(), units(), none(), size, bytes(sized), bytes(terminated), none()])
}

#[track_caller]
fn refusal(layout: &Layout<'_>, value: Value) -> String {
    Interpreter::new(layout).with_cipher(Some(&AddOne)).encode(&value).unwrap_err().to_string()
}

#[test]
fn absent_derived_fields_are_filled_in() {
    let value = loot(Absent, numbers([1]), numbers([2]));
    let interpreter = Interpreter::new(Loot::LAYOUT);
    assert_eq!(interpreter.encode(&value).unwrap(), [0x12, 0b10_000001, 50]);
    let Ok(Value::Record(fields)) = interpreter.complete(&value) else { panic!("not a record") };
    assert_eq!(fields[..2], [number(2), number(1)]);
}

#[test]
fn a_derived_size_is_that_of_its_enclosure() {
    let value = record([Absent, numbers([1, 2]), record([numbers([])]), number(0), numbers([])]);
    assert_eq!(Interpreter::new(Enclosures::LAYOUT).encode(&value).unwrap(), [5, 1, 0, 2, 0, 0, 0]);
}

#[test]
fn a_governor_that_disagrees_is_refused() {
    assert_eq!(
        refusal(Loot::LAYOUT, loot(number(2), numbers([1]), numbers([2]))),
        "Loot.items at bit 8: its count is 1, but what governs it says 2"
    );
    assert_eq!(
        refusal(Loot::LAYOUT, loot(Absent, numbers([1]), numbers([]))),
        "Loot.grades at bit 14: its count is 0, but what governs it says 1"
    );
    assert_eq!(
        refusal(Event::LAYOUT, record([number(9), Absent, Absent, Absent])),
        "Event.first at bit 32: it is absent, but what governs it says otherwise"
    );
}

#[test]
fn what_does_not_fit_is_refused() {
    assert_eq!(
        refusal(Loot::LAYOUT, loot(Absent, numbers([64]), numbers([0]))),
        "Loot.items[0] at bit 8: 64 does not fit u6"
    );
    assert_eq!(
        refusal(Loot::LAYOUT, loot(Absent, numbers([0; 16]), numbers([0; 16]))),
        "Loot.items at bit 8: needs 16 in `slots`, which does not fit u4"
    );
    assert_eq!(
        refusal(Login::LAYOUT, record([number(0), number(0), number(99)])),
        "Login.pin at bit 68: its value, which is secret, does not fit its declaration"
    );
    assert_eq!(
        refusal(Loot::LAYOUT, loot(Absent, bytes(b""), numbers([]))),
        "Loot.items at bit 8: the value is not of the shape that the layout has here"
    );
}

#[test]
fn what_would_read_back_otherwise_is_refused() {
    assert_eq!(
        refusal(Nibbles::LAYOUT, record([numbers([1])])),
        "Nibbles.nibbles at bit 4: the 4 spare bits of the last byte would read as another item"
    );
    assert_eq!(
        refusal(Route::LAYOUT, record([Absent, numbers([]), numbers([]), Absent, number(1)])),
        "Route.gait at bit 8: it is present after a field that the sender stopped at"
    );
    let refusal = refusal(Texts::LAYOUT, texts(Absent, b"", b"a\0b"));
    assert!(refusal.ends_with("read as its terminator or padding"), "{refusal}");
}

#[test]
fn a_stated_size_pads_text_until_it_is_derived_afresh() {
    let interpreter = Interpreter::new(Texts::LAYOUT);
    let padded = texts(number(4), b"ok", b"");
    assert!(interpreter.encode(&padded).unwrap().ends_with(b"\x04ok\0\0\0"));
    assert_eq!(interpreter.rederive(&padded), Ok(texts(number(2), b"ok", b"")));
}

#[test]
fn leaves_include_prefixes_and_alignment() {
    let bits = |leaves: &[(u32, u64)]| -> Vec<_> {
        leaves.iter().map(|&(width, value)| Written::Bits { width, value }).collect()
    };
    let envelope = record([number(7), bytes(&[9])]);
    let interpreter = Interpreter::new(Envelope::LAYOUT);
    assert_eq!(interpreter.leaves(&envelope), Ok(bits(&[(5, 7), (3, 0), (16, 3), (8, 9)])));
    assert_eq!(interpreter.bit_len(&envelope), Ok(32));

    let sized = record([Absent, numbers([]), record([numbers([1, 2])]), number(0), numbers([])]);
    let leaves = Interpreter::new(Enclosures::LAYOUT).leaves(&sized);
    assert_eq!(leaves, Ok(bits(&[(8, 1), (8, 1), (4, 1), (4, 2), (8, 0)])));
}
