//! Numbers, bytes and text as JSON, both ways.

use serde_json::{Value as Json, json};
use wire_core::normal::{Amount, Code, Float, FloatFormat, Int, Kind, Leaf, Node, TextEncoding};
use wire_core::{Cause, Value, layout::NamedValue, packed_float};

use super::error::JsonFault;
use crate::hex_text::{parse_hex, to_hex};

/// From here up, not every whole number is a double.
const EXACT_LIMIT: f64 = (1u64 << 53) as f64;
const NAN_PREFIX: &str = "NaN:0x";

/// The value of an integer or a leaf, unless it is a value of something else.
pub(super) fn to_json(node: Node<'_>, value: &Value) -> Option<Json> {
    Some(match (node.kind(), value) {
        (Kind::Int(int), &Value::Number(value)) => match int.code {
            Code::Text => int.values.iter().find(|named| named.value == value)?.name.into(),
            _ if is_u128(*int) => value.cast_unsigned().to_string().into(),
            _ if int.bits() >= 64 => value.to_string().into(),
            _ => integer(value),
        },
        (Kind::Leaf(Leaf::Float(format)), &Value::Number(bits)) => float(format.value(bits), bits),
        (Kind::Leaf(Leaf::Bytes(_)), Value::Bytes(bytes)) => to_hex(bytes).into(),
        (Kind::Leaf(Leaf::Text(_)), Value::Units(units)) => {
            String::from_utf16(units).map_or_else(|_| json!({ "units": units }), Json::from)
        }
        (Kind::Leaf(Leaf::Text(text)), Value::Bytes(bytes)) => {
            // Where another key or the layout has the size, the writer puts the zeros back from that.
            let is_padded = matches!(text.length, Amount::Literal(_) | Amount::Expr(_));
            let zeros = bytes.iter().rev().take_while(|&&byte| is_padded && byte == 0).count();
            let bytes = &bytes[..bytes.len() - zeros];
            let is_valid = |it: &&str| text.encoding != TextEncoding::Ascii || it.is_ascii();
            let string = str::from_utf8(bytes).ok().filter(is_valid);
            string.map_or_else(|| json!({ "hex": to_hex(bytes) }), Json::from)
        }
        (Kind::Int(_) | Kind::Leaf(_) | Kind::Record(_), _)
        | (Kind::Repeat(_) | Kind::Choice(_) | Kind::Layer(_), _) => return None,
    })
}

/// A number, unless it is beyond 64 signed bits.
pub(super) fn integer(value: i128) -> Json {
    i64::try_from(value).map_or_else(|_| value.to_string().into(), Json::from)
}

fn float(value: f64, bits: i128) -> Json {
    let negative_zero = value == 0.0 && value.is_sign_negative();
    match value {
        _ if value.is_nan() => format!("{NAN_PREFIX}{bits:x}").into(),
        f64::INFINITY => "Infinity".into(),
        f64::NEG_INFINITY => "-Infinity".into(),
        _ if is_exactly_whole(value) && !negative_zero => (value as i64).into(),
        _ => value.into(),
    }
}

fn is_exactly_whole(value: f64) -> bool {
    value.fract() == 0.0 && value.abs() < EXACT_LIMIT
}

fn does_not_fit(json: &Json, width: impl ToString) -> JsonFault {
    JsonFault::DoesNotFit { value: json.to_string(), width: width.to_string() }
}

/// Whether a [`Value`] holds it as the signed number with the same bits.
fn is_u128(int: Int<'_>) -> bool {
    int.bits() == 128 && !int.signed
}

pub(super) fn parse_int(int: Int<'_>, json: &Json) -> Result<i128, JsonFault> {
    let unsigned = json.as_str().and_then(|digits| digits.parse::<u128>().ok());
    let value = match (int.values.iter().find(|named| json == named.name), unsigned) {
        (Some(named), _) => Some(named.value),
        _ if int.code == Code::Text => return Err(JsonFault::expected("the text of a case", json)),
        (_, Some(value)) if is_u128(int) => Some(value.cast_signed()),
        (_, Some(value)) => value.try_into().ok(),
        (_, None) => Some(parse_integer(json)?).filter(|&value| int.signed || value >= 0),
    };
    value.filter(|&value| int.holds(value)).ok_or_else(|| does_not_fit(json, int))
}

/// The texts that pick the arms of a union, if its selector is text.
pub(super) fn text_cases<'a>(union: Node<'a>) -> &'a [NamedValue<'a>] {
    union.source().filter(|source| source.int.code == Code::Text).map_or(&[], |it| it.int.values)
}

/// The selector of a union that is an object: its text, the name of its arm, or its number.
pub(super) fn parse_case(union: Node<'_>, json: &Json) -> Result<i128, JsonFault> {
    let text = text_cases(union).iter().find(|text| json == text.name);
    let arm = union.arms().find(|(_, arm)| arm.name().is_some_and(|name| json == name));
    match (text, arm.map(|(cases, _)| cases.listed())) {
        (Some(&NamedValue { value, .. }), _) | (_, Some(&[value])) => Ok(value),
        _ => parse_integer(json),
    }
}

pub(super) fn parse_integer(json: &Json) -> Result<i128, JsonFault> {
    let integer = match json {
        Json::Bool(flag) => Some((*flag).into()),
        Json::String(digits) => digits.parse().ok(),
        Json::Number(number) => number.as_i128().or_else(|| {
            number.as_f64().filter(|&float| is_exactly_whole(float)).map(|float| float as i128)
        }),
        _ => None,
    };
    integer.ok_or_else(|| JsonFault::expected("an integer", json))
}

pub(super) fn parse_leaf(leaf: Leaf<'_>, json: &Json) -> Result<Value, JsonFault> {
    match leaf {
        Leaf::Float(float) => {
            parse_float(float, json)?.map(Value::Number).ok_or_else(|| does_not_fit(json, float))
        }
        Leaf::Text(text) => parse_text(text.encoding, json),
        Leaf::Bytes(_) => parse_bytes(json),
        _ if json.is_null() => Ok(Value::Absent),
        _ if leaf.is_filler() && *json == json!({}) => Ok(Value::Record(Vec::new())),
        _ => Err(JsonFault::expected("null, for padding", json)),
    }
}

/// The bits of the nearest float, unless the value is out of its range.
fn parse_float(float: Float, json: &Json) -> Result<Option<i128>, JsonFault> {
    let forms = r#"a number, "Infinity", "-Infinity" or "NaN:0x" and its bits"#;
    let value = match json.as_str() {
        None => json.as_f64().ok_or_else(|| JsonFault::expected(forms, json))?,
        Some("Infinity") => f64::INFINITY,
        Some("-Infinity") => f64::NEG_INFINITY,
        Some(text) => {
            let bits =
                text.strip_prefix(NAN_PREFIX).and_then(|it| u64::from_str_radix(it, 16).ok());
            let bits = i128::from(bits.ok_or_else(|| JsonFault::expected(forms, json))?);
            return Ok((bits >> float.bits() == 0 && float.value(bits).is_nan()).then_some(bits));
        }
    };
    let single = value as f32;
    let is_in_range = single.is_finite() == value.is_finite() && (single == 0.0) == (value == 0.0);
    Ok(match float.format {
        FloatFormat::Packed => packed_float::pack(single).map(i128::from),
        FloatFormat::Single => is_in_range.then(|| single.to_bits().into()),
        FloatFormat::Double => Some(value.to_bits().into()),
    })
}

fn parse_bytes(json: &Json) -> Result<Value, JsonFault> {
    let bytes = json.as_str().and_then(|text| parse_hex(text).ok()).map(Value::Bytes);
    bytes.ok_or_else(|| JsonFault::expected("hex, two digits for each byte", json))
}

fn parse_text(encoding: TextEncoding, json: &Json) -> Result<Value, JsonFault> {
    let only = |key| json.as_object().filter(|object| object.len() == 1)?.get(key);
    let units = || serde_json::from_value(only("units")?.clone()).ok().map(Value::Units);
    let expected = |forms| JsonFault::expected(forms, json);
    match (json.as_str(), encoding.is_wide()) {
        (Some(string), _) if encoding == TextEncoding::Ascii && !string.is_ascii() => {
            Err(Cause::InvalidText { expected: "ASCII" }.into())
        }
        (Some(string), true) => Ok(Value::Units(string.encode_utf16().collect())),
        (Some(string), false) => Ok(Value::Bytes(string.into())),
        (None, true) => units().ok_or_else(|| expected(r#"a string, or {"units": […]}"#)),
        (None, false) => parse_bytes(only("hex").ok_or(expected(r#"a string, or {"hex": "…"}"#))?),
    }
}
