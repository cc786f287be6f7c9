//! Numbers, bytes and text.

use serde_json::json;
use wire_conformance::json::{JsonForm, JsonLayout};
use wire_core::{Derived, RawText, Wire};

use crate::{both_ways, encode};

const FORM: JsonForm = JsonForm::Versioned;

#[derive(Wire)]
struct Single(#[wire(f32, name = "x")] f32);

#[derive(Wire)]
struct Texts<'a> {
    #[wire(utf8, size = 4)]
    fixed: RawText<'a>,
    #[wire(u8)]
    size: Derived,
    #[wire(ascii, size = size)]
    sized: RawText<'a>,
    #[wire(wide)]
    wide: &'a [u16],
    #[wire(size = remaining)]
    rest: &'a [u8],
}

#[test]
fn only_64_bit_integers_are_strings() {
    #[derive(Wire)]
    struct Integers {
        #[wire(u64)]
        id: u64,
        #[wire(i56)]
        step_size: i64,
    }
    let json = json!({"id": "18446744073709551615", "stepSize": -1});
    both_ways(FORM, Integers::LAYOUT, &[0xff; 15], json);
}

#[test]
fn every_kind_of_float_keeps_its_bits() {
    let cases = [
        (0x3dcc_cccd_u32, json!(0.10000000149011612)),
        (0x447a_0000, json!(1000)),
        (0x8000_0000, json!(-0.0)),
        (0x0000_0001, json!(1.401298464324817e-45)),
        (0x7f7f_ffff, json!(3.4028234663852886e38)),
        (0xff80_0000, json!("-Infinity")),
        (0x7f80_0001, json!("NaN:0x7f800001")),
        (0xffc0_0000, json!("NaN:0xffc00000")),
    ];
    for (bits, x) in cases {
        both_ways(FORM, Single::LAYOUT, &bits.to_le_bytes(), json!({ "x": x }));
    }
}

#[test]
fn a_float_is_rounded_but_never_overflows() {
    let single = |x| encode(FORM, Single::LAYOUT, &json!({ "x": x }));
    assert_eq!(single(json!(0.1)).unwrap(), 0x3dcc_cccd_u32.to_le_bytes());
    assert!(single(json!(1e39)).unwrap_err().ends_with("does not fit f32"));
    assert!(single(json!(1e-60)).unwrap_err().ends_with("does not fit f32"));
    assert_eq!(single(json!("NaN:0x1")).unwrap_err(), r#"x: "NaN:0x1" does not fit f32"#);
}

#[test]
fn a_packed_float_is_its_value() {
    #[derive(Wire)]
    struct Packed(#[wire(packed_float, name = "x")] f32);
    both_ways(FORM, Packed::LAYOUT, &[0xff, 0x7f], json!({"x": 131008}));
    let refusal = encode(FORM, Packed::LAYOUT, &json!({"x": 131040}));
    assert_eq!(refusal.unwrap_err(), "x: 131040 does not fit packed_float");
}

#[test]
fn text_loses_its_padding_and_gets_it_back() {
    let json = json!({"fixed": "a\0b", "size": 3, "sized": "c", "wide": "Ж", "rest": "ab"});
    both_ways(FORM, Texts::LAYOUT, b"a\0b\0\x03c\0\0\x02\x16\x04\xab", json);
}

#[test]
fn text_that_is_not_valid_is_kept() {
    let json = json!({
        "fixed": {"hex": "6100ff"}, "size": 2, "sized": {"hex": "c3a9"},
        "wide": {"units": [0xd800]}, "rest": "",
    });
    both_ways(FORM, Texts::LAYOUT, b"a\0\xff\0\x02\xc3\xa9\x02\0\xd8", json);
}

#[test]
fn hex_may_be_spaced_and_upper_case() {
    let json = json!({"fixed": "", "sized": "", "wide": "", "rest": "AB cd"});
    assert_eq!(encode(FORM, Texts::LAYOUT, &json).unwrap(), [0, 0, 0, 0, 0, 0, 0xab, 0xcd]);
}

#[test]
fn secrets_are_hidden_in_output_and_in_errors() {
    #[derive(Wire)]
    struct Login(#[wire(u8, secret, name = "pin")] u8);
    let (keys, pin) = (JsonLayout::new(Login::LAYOUT, FORM), wire_core::Value::Number(42));
    let hidden =
        json!(keys.show(&wire_core::Value::Record(vec![pin]), &|it| it.is_secret()).unwrap());
    assert_eq!(hidden, json!({"pin": "<secret>"}));
    assert!(encode(FORM, Login::LAYOUT, &hidden).unwrap_err().contains("is hidden"));
    assert!(!encode(FORM, Login::LAYOUT, &json!({"pin": 4242})).unwrap_err().contains("4242"));
    both_ways(FORM, Login::LAYOUT, &[42], json!({"pin": 42}));
}
