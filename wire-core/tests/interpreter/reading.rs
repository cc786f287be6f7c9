//! Payloads worked out from the rules, both ways, and what is refused in them.

use wire_core::interpreter::{Interpreter, Role};
use wire_core::{Arena, Layout, Value, Wire};

use crate::declarations::*;
use crate::{AddOne, bytes, number, numbers, record};

#[track_caller]
fn both_ways(layout: &Layout<'_>, payload: &[u8], value: Value) {
    let interpreter = Interpreter::new(layout).with_cipher(Some(&AddOne));
    assert_eq!(interpreter.decode(payload).as_ref(), Ok(&value));
    assert_eq!(interpreter.encode(&value).as_deref(), Ok(payload));
}

/// Checks that the interpreter and the generated code both refuse a payload in these words.
macro_rules! refused {
    ($type:ident, $payload:expr, $message:expr) => {
        let arena = Arena::new();
        let interpreted = Interpreter::new($type::LAYOUT).decode($payload).unwrap_err();
        assert_eq!(interpreted.to_string(), $message);
        assert_eq!($type::decode_in($payload, &arena).err(), Some(interpreted));
    };
}

const LOOT: &[u8] = &[0x22, 0b10_000001, 0b1001_0000, 50];
const TEXTS: &[u8] = b"\x02\x16\x04\x04hi\x02\0\0\xd8\0\0a\0\xff\0\x02okgo\0z\0";

#[test]
fn lists_share_a_count_and_a_far_selector_picks_the_arm() {
    let gold = Value::Arm { case: 2, fields: vec![number(50)] };
    let value = record([number(2), number(2), numbers([1, 2]), numbers([1, 2]), gold]);
    both_ways(Loot::LAYOUT, LOOT, value);
}

#[test]
fn numbers_keep_their_sign_and_byte_order() {
    let value = [number(-1), Value::Absent, number(0x102), number(0xd), number(0xabc), number(1)];
    both_ways(Numbers::LAYOUT, &[0x1f, 1, 2, 0xab, 0xcd, 1], record(value));
}

#[test]
fn each_kind_of_text_has_its_own_rule_for_zeros() {
    let value = [
        Value::Units(vec![0x416]),
        bytes(b"hi"),
        Value::Units(vec![0xd800]),
        bytes(b"a\0\xff"),
        number(2),
        bytes(b"ok"),
        bytes(b"go"),
        bytes(b"z\0"),
    ];
    both_ways(Texts::LAYOUT, TEXTS, record(value));
}

#[test]
fn an_aligned_blob_counts_its_own_length() {
    both_ways(Envelope::LAYOUT, &[7, 3, 0, 9], record([number(7), bytes(&[9])]));
}

#[test]
fn items_read_the_flags_beside_them_and_a_sender_may_stop() {
    let flags = Value::List(vec![record([number(1)]), record([number(0)])]);
    let steps = vec![record([number(0x1234), Value::Absent]), record([Value::Absent, number(7)])];
    let value = record([number(3), flags, Value::List(steps), number(9), Value::Absent]);
    both_ways(Route::LAYOUT, &[3, 0b01, 0x34, 0x12, 7, 9], value);
}

#[test]
fn remaining_ends_with_its_enclosure() {
    let inner = record([numbers([1, 2])]);
    let value = record([number(3), numbers([0x201]), inner, number(0x81), numbers([5, 6])]);
    both_ways(Enclosures::LAYOUT, &[3, 1, 2, 1, 0x21, 0x81, 5, 6], value);
}

#[test]
fn an_enciphered_field_may_start_inside_a_byte() {
    let payload = [0x35, 0x10, 0x10, 0x10, 0x10, 0x10, 0x10, 0x10, 0x90];
    both_ways(Login::LAYOUT, &payload, record([number(5), number(2), number(9)]));
}

#[test]
fn a_prefix_read_gives_the_bytes_after_the_value() {
    let interpreter = Interpreter::new(Loot::LAYOUT);
    assert_eq!(interpreter.decode_prefix(&[0, 7, 8]).unwrap().1, [7, 8]);
}

#[test]
fn errors_are_those_of_generated_code() {
    refused!(Loot, &[0, 0], "Loot at bit 8: 1 byte left over");
    refused!(Loot, &[1], "Loot.reward at bit 8: unknown selector 1: no arm has it");
    refused!(Loot, &[2], "Loot.reward.Gold.gold at bit 8: read past the end: needs 8 bits, has 0");
    refused!(
        Loot,
        &[0xf0, 0],
        "Loot.items at bit 8: read past the end: 15 items need at least 90 bits, has 8"
    );
    refused!(
        Numbers,
        &[0, 0, 0, 0],
        "Numbers.high at bit 28: read past the end: needs 12 bits, has 4"
    );
    refused!(
        Numbers,
        &[0, 0, 0, 0, 0, 2],
        "Numbers.flag at bit 40: 2 is not a value that the declared type can hold"
    );
    refused!(
        Texts,
        b"\x02\0\xd8",
        "Texts.wide at bit 0: the text is not UTF-16: it has a lone surrogate"
    );
    refused!(Texts, b"\x01", "Texts.wide at bit 8: read past the end: needs 8 bits, has 0");
    refused!(Texts, b"\0\x02\x80", "Texts.narrow at bit 8: the text is not ASCII");
    refused!(Texts, b"\0\0\x01\0a\0", "Texts.counted at bit 16: the text has no terminating zero");
    refused!(
        Envelope,
        &[0, 1, 0],
        "Envelope.content at bit 8: its count or size comes to -1, which is less than zero"
    );
    refused!(
        Route,
        &[0],
        "Route.flags at bit 8: its count or size comes to -1, which is less than zero"
    );
    refused!(Route, &[2, 2], "Route.flags at bit 9: the bits above the last item are not clear");
    refused!(Enclosures, &[4, 1, 2, 3], "Enclosures.words at bit 24: 1 byte left over");
    refused!(Login, &[0; 9], "Login.proof at bit 4: it is enciphered, and no key was given");
}

#[test]
fn a_trace_has_all_that_was_read_before_an_error() {
    let trace = Interpreter::new(Enclosures::LAYOUT).trace(&[3, 1, 2, 1, 0x21, 0x81, 5]);
    let spans: Vec<_> =
        trace.spans.into_iter().map(|s| (s.path, s.bits, s.role, s.value)).collect();
    let span = |path: &str, bits, role, value| (path.to_owned(), bits, role, Some(number(value)));
    let expected = [
        span("length", 0..8, Role::Value, 3),
        span("words[0]", 8..24, Role::Value, 0x201),
        span("inner", 24..32, Role::Size, 1),
        span("inner.nibbles[0]", 32..36, Role::Value, 1),
        span("inner.nibbles[1]", 36..40, Role::Value, 2),
        span("mask", 40..48, Role::Value, 0x81),
    ];
    assert_eq!(spans, expected);
    assert_eq!(trace.result.unwrap_err().path(), "values");
}

#[test]
fn a_trace_withholds_secrets() {
    let trace = Interpreter::new(Login::LAYOUT).with_cipher(Some(&AddOne)).trace(&[0x11; 9]);
    let values: Vec<_> = trace.spans.into_iter().map(|span| span.value).collect();
    assert_eq!(values, [Some(number(1)), Some(number(0x1010_1010_1010_1010)), None]);
}
