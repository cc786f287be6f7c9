//! Numbers, bytes and text as JSON, both ways.

use serde_json::{Value as Json, json};
use wire_core::interpreter::is_valid_text;
use wire_core::layout::{Amount, Encoding, Number, Shape, Text, TextForm};
use wire_core::{Cause, Value, packed_float};

use super::{Fault, expected};

/// From here up, not every whole number is a double.
const EXACT_LIMIT: f64 = (1u64 << 53) as f64;
const NAN_PREFIX: &str = "NaN:0x";

/// A number, bytes or text as JSON. Anything else, or a value of another shape, gives nothing.
pub fn scalar(shape: Shape<'_>, value: &Value) -> Option<Json> {
    Some(match (shape.content(), value) {
        (Shape::Number(number), &Value::Number(value)) => match number.encoding {
            Encoding::Unsigned | Encoding::Signed if number.bits == 64 => value.to_string().into(),
            Encoding::Unsigned | Encoding::Signed => integer_json(value),
            Encoding::Float if number.bits == 32 => {
                float(f32::from_bits(value as u32).into(), value)
            }
            Encoding::Float => float(f64::from_bits(value as u64), value),
            Encoding::PackedFloat => float(packed_float::unpack(value as u16).into(), value),
        },
        (Shape::Bytes(_) | Shape::Blob(_), Value::Bytes(bytes)) => hex::encode(bytes).into(),
        (Shape::Text(_), Value::Units(units)) => {
            String::from_utf16(units).map_or_else(|_| json!({ "units": units }), Json::from)
        }
        (Shape::Text(text), Value::Bytes(bytes)) => {
            let bytes = without_padding(text, bytes);
            match str::from_utf8(bytes) {
                Ok(string) if is_valid_text(text.form, value) => string.into(),
                _ => json!({ "hex": hex::encode(bytes) }),
            }
        }
        _ => return None,
    })
}

/// Raw text keeps its padding. That can go wherever another key, or the layout, has the size.
fn without_padding(text: Text, bytes: &[u8]) -> &[u8] {
    match text.form {
        TextForm::Sized(_, Amount::Literal(_) | Amount::Input(_)) => {
            &bytes[..bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)]
        }
        _ => bytes,
    }
}

/// A number, unless it is beyond 64 signed bits.
pub(super) fn integer_json(value: i128) -> Json {
    i64::try_from(value).map_or_else(|_| value.to_string().into(), Json::from)
}

fn float(value: f64, bits: i128) -> Json {
    let negative_zero = value == 0.0 && value.is_sign_negative();
    match value {
        _ if value.is_nan() => format!("{NAN_PREFIX}{bits:x}").into(),
        f64::INFINITY => "Infinity".into(),
        f64::NEG_INFINITY => "-Infinity".into(),
        _ if value.fract() == 0.0 && value.abs() < EXACT_LIMIT && !negative_zero => {
            (value as i64).into()
        }
        _ => value.into(),
    }
}

pub(super) fn parse_number(number: Number<'_>, json: &Json) -> Result<Value, Fault> {
    if let Some(named) = number.values.iter().find(|named| json == named.name) {
        return Ok(Value::Number(named.value));
    }
    let value = match number.encoding {
        Encoding::Unsigned | Encoding::Signed => Some(parse_integer(json)?),
        Encoding::Float | Encoding::PackedFloat => parse_float(number, json)?,
    };
    let does_not_fit = || Fault::DoesNotFit { value: json.to_string(), width: number.to_string() };
    value.filter(|&value| number.holds(value)).map(Value::Number).ok_or_else(does_not_fit)
}

pub(super) fn parse_integer(json: &Json) -> Result<i128, Fault> {
    let whole = |float: &f64| float.fract() == 0.0 && float.abs() < EXACT_LIMIT;
    let integer = match json {
        Json::Bool(flag) => Some((*flag).into()),
        Json::String(digits) => digits.parse().ok(),
        Json::Number(number) => {
            number.as_i128().or_else(|| number.as_f64().filter(whole).map(|float| float as i128))
        }
        _ => None,
    };
    integer.ok_or_else(|| expected("an integer", json))
}

/// The bits of the nearest float, unless the value is out of its range.
fn parse_float(number: Number<'_>, json: &Json) -> Result<Option<i128>, Fault> {
    let refuse = || expected(r#"a number, "Infinity", "-Infinity" or "NaN:0x" and its bits"#, json);
    let value = match json.as_str() {
        None => json.as_f64().ok_or_else(refuse)?,
        Some("Infinity") => f64::INFINITY,
        Some("-Infinity") => f64::NEG_INFINITY,
        Some(text) => {
            let digits = text.strip_prefix(NAN_PREFIX).ok_or_else(refuse)?;
            let bits = u64::from_str_radix(digits, 16).map_err(|_| refuse())?;
            let is_nan = match number.bits {
                32 => f32::from_bits(bits as u32).is_nan(),
                _ => number.encoding == Encoding::Float && f64::from_bits(bits).is_nan(),
            };
            return Ok(is_nan.then_some(bits.into()));
        }
    };
    let single = value as f32;
    Ok(match (number.encoding, number.bits) {
        (Encoding::PackedFloat, _) => packed_float::pack(single).map(i128::from),
        (_, 32) => (single.is_finite() == value.is_finite()).then(|| single.to_bits().into()),
        _ => Some(value.to_bits().into()),
    })
}

pub(super) fn parse_bytes(json: &Json) -> Result<Value, Fault> {
    let digits = json.as_str().map(|text| text.split_whitespace().collect::<String>());
    let bytes = digits.and_then(|digits| hex::decode(digits).ok());
    bytes.map(Value::Bytes).ok_or_else(|| expected("hex, two digits for each byte", json))
}

pub(super) fn parse_text(text: Text, json: &Json) -> Result<Value, Fault> {
    let wide = matches!(text.form, TextForm::Wide | TextForm::WideTerminated);
    let only = |key| json.as_object().filter(|object| object.len() == 1)?.get(key);
    match (json.as_str(), wide) {
        (Some(string), true) => Ok(Value::Units(string.encode_utf16().collect())),
        (Some(string), false) => Some(Value::Bytes(string.into()))
            .filter(|value| is_valid_text(text.form, value))
            .ok_or(Fault::Wire(Cause::InvalidText { expected: "ASCII" }.into())),
        (None, true) => only("units")
            .and_then(|units| serde_json::from_value(units.clone()).ok())
            .map(Value::Units)
            .ok_or_else(|| expected(r#"a string, or {"units": […]}"#, json)),
        (None, false) => {
            parse_bytes(only("hex").ok_or_else(|| expected(r#"a string, or {"hex": "…"}"#, json))?)
        }
    }
}
