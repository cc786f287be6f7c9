//! What a line of a batch, a vector or a command line says of one payload.

use std::fmt::Display;

use serde::de::{DeserializeSeed, Error};
use serde::{Deserialize, Deserializer};
use serde_json::Value as Json;
use wire_core::{Direction, Version};

use super::{error::PayloadError, row_keys::KeyCheck};
use crate::hex_text::{after_0x, parse_hex};
use crate::json::Object;

/// What is known of a payload. As JSON it is an object with these keys, and may have others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(default, expecting = "a JSON object")]
pub struct Row {
    /// Its opcode: a number, or text such as `"0x9A"`.
    #[serde(deserialize_with = "opcode")]
    pub op: Option<u16>,
    #[serde(deserialize_with = "direction")]
    pub dir: Option<Direction>,
    #[serde(deserialize_with = "version")]
    pub version: Option<Version>,
    /// Its channel's name or id, or its state.
    #[serde(alias = "state", deserialize_with = "channel")]
    pub channel: Option<String>,
    pub message: Option<String>,
    /// The key of its enciphered field, in hex.
    #[serde(deserialize_with = "hex_bytes")]
    pub key: Option<Vec<u8>>,
    #[serde(deserialize_with = "hex_bytes")]
    pub bytes: Option<Vec<u8>>,
    /// Its header's fields, and then its body's.
    pub fields: Option<Object>,
    /// The entries of a container, each with `message` and `fields`.
    pub messages: Option<Vec<Row>>,
}

impl Row {
    /// Reads a JSON object. A key that is misspelt or given twice is an error.
    pub fn parse(text: &str) -> serde_json::Result<Self> {
        // Serde would fill a struct from an array by position, and would quote anything else.
        if !text.trim_start().starts_with('{') {
            return Err(Error::custom("expected a JSON object"));
        }
        // Serde's own limit of 128 is less than a type that holds itself may need.
        let [mut check, mut parser] = [text; 2].map(serde_json::Deserializer::from_str);
        check.disable_recursion_limit();
        parser.disable_recursion_limit();
        KeyCheck { is_row: true, depth: 0 }.deserialize(&mut check)?;
        check.end().and_then(|()| Self::deserialize(&mut parser))
    }

    /// The row, with the addressing that it leaves out taken from another. A default never
    /// overrides a row that is addressed in another way.
    pub fn or(self, defaults: &Self) -> Self {
        let is_addressed = self.channel.is_some() || self.message.is_some();
        let op = self.op.or(defaults.op.filter(|_| !is_addressed));
        let channel = self.channel.or_else(|| defaults.channel.clone().filter(|_| op.is_none()));
        let message =
            self.message.or_else(|| defaults.message.clone().filter(|_| self.op.is_none()));
        let (dir, version) = (self.dir.or(defaults.dir), self.version.or(defaults.version));
        let key = self.key.or_else(|| defaults.key.clone());
        Self { op, dir, version, channel, message, key, ..self }
    }

    /// Its bytes, which it must have.
    pub fn required_bytes(&self) -> Result<&[u8], PayloadError> {
        self.bytes.as_deref().ok_or(PayloadError::Missing("bytes"))
    }
}

/// An opcode in decimal, or in hex after `0x`.
pub fn parse_opcode(text: &str) -> Result<u16, String> {
    if text.len() > 1 && text.starts_with('0') && after_0x(text).is_none() {
        return Err(format!("`{text}` may be hex or decimal: write 0x{text}, or drop the zeros"));
    }
    let opcode = after_0x(text).map_or_else(|| text.parse(), |hex| u16::from_str_radix(hex, 16));
    opcode.map_err(|_| format!("`{text}` is not an opcode: expected 0 to 65535, as 154 or 0x9A"))
}

/// The way that one payload travels: `c2s` or `s2c`, or the attribute for either.
pub fn parse_direction(text: &str) -> Result<Direction, String> {
    match text {
        "c2s" | "to_server" => Ok(Direction::ToServer),
        "s2c" | "to_client" => Ok(Direction::ToClient),
        _ => Err(format!("`{text}` is not a direction: expected c2s or s2c")),
    }
}

/// Parses a string, or a number as it is written. `null` is the same as no key.
fn parsed<'de, D: Deserializer<'de>, T, E: Display>(
    json: D,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<Option<T>, D::Error> {
    let text = match Json::deserialize(json)? {
        Json::Null => return Ok(None),
        Json::String(text) => text,
        Json::Number(number) => number.to_string().trim_end_matches(".0").into(),
        _ => return Err(Error::custom("expected a string or a number")),
    };
    parse(&text).map(Some).map_err(Error::custom)
}

fn opcode<'de, D: Deserializer<'de>>(json: D) -> Result<Option<u16>, D::Error> {
    parsed(json, parse_opcode)
}

fn direction<'de, D: Deserializer<'de>>(json: D) -> Result<Option<Direction>, D::Error> {
    parsed(json, parse_direction)
}

fn version<'de, D: Deserializer<'de>>(json: D) -> Result<Option<Version>, D::Error> {
    // As a number, 4.20 would be 4.2.
    let text = Option::<String>::deserialize(json)?;
    text.as_deref().map(str::parse).transpose().map_err(Error::custom)
}

fn channel<'de, D: Deserializer<'de>>(json: D) -> Result<Option<String>, D::Error> {
    parsed(json, str::parse)
}

pub(crate) fn hex_bytes<'de, D: Deserializer<'de>>(json: D) -> Result<Option<Vec<u8>>, D::Error> {
    match Json::deserialize(json)? {
        Json::Null => Ok(None),
        Json::String(text) => parse_hex(&text).map(Some).map_err(Error::custom),
        // Serde's own error would quote a key or a payload.
        _ => Err(Error::custom("expected hex in a string")),
    }
}
