//! Text, with its length, terminator and padding.

use alloc::vec::Vec;

use super::amount::{Governor, check_max};
use super::rules::{self, mismatch, refuse};
use super::{reader::Reader, trace::Role, writer::Writer};
use crate::layout::{Amount, Fit, Text, TextEncoding};
use crate::{Cause, Error, Governed, Result, Value, normal::Node, reader::Resize};

impl<'a> Reader<'a> {
    /// An error that states no bit is at the start of the text.
    pub(super) fn text(&mut self, node: Node<'a>, text: Text<'a>) -> Result<Value> {
        let (header, unit) = (self.position(), text.encoding.unit());
        let length = if let Amount::Terminated(mark) = text.length {
            let most = self.cursor.left() / unit.min_bits();
            let length = (0..most).find(|_| self.cursor.int(unit) == Ok(mark));
            self.cursor.position = header;
            check_max(node, Governed::Size, length.unwrap_or(most) as i128)?;
            length.ok_or_else(|| Error::from(Cause::unterminated(mark)).needing(8))? as u128 + 1
        } else {
            let is_count = node.sugar().is_some() || text.encoding.is_wide();
            self.length(node, if is_count { Role::Count } else { Role::Size })?
        };
        let start = self.cursor.ahead(length.saturating_mul(unit.bits().into()))?.start;
        let mut units: Vec<u16> = match text.encoding.is_wide() {
            true => {
                (0..length).map(|_| Ok(self.cursor.int(unit)? as u16)).collect::<Result<_>>()?
            }
            false => self.cursor.bytes(length)?.into_iter().map(u16::from).collect(),
        };
        if let Amount::Terminated(_) = text.length {
            units.pop();
        } else if text.counts_terminator {
            match units.pop() {
                None if node.sugar().is_some() => self.require_resize(Resize::Freely)?,
                last => refuse(last != Some(0), Cause::Unterminated)?,
            }
        } else if node.fit() == Fit::Stated {
            units.truncate(unpadded_length(text, &units));
            rules::check_padding(text.length, length, units.len())?;
        }
        let value = match text.encoding.is_wide() {
            true => Value::Units(units),
            false => Value::Bytes(units.into_iter().map(|unit| unit as u8).collect()),
        };
        let value = self.noted(node, start, value);
        check_text(text, &value).map(|()| value)
    }
}

impl<'a> Writer<'a> {
    pub(super) fn text(&mut self, node: Node<'a>, text: Text<'a>, value: &Value) -> Result<()> {
        check_text(text, value)?;
        let units: Vec<u16> = match value {
            Value::Units(units) => units.clone(),
            Value::Bytes(bytes) => bytes.iter().copied().map(u16::from).collect(),
            _ => return Err(mismatch()),
        };
        let (size, unit) = (self.text_size(node, text, &units)?, text.encoding.unit());
        match value {
            Value::Bytes(bytes) => self.sink.bytes(bytes)?,
            _ => units.iter().try_for_each(|&value| self.sink.int(unit, value.into()))?,
        }
        match text.length {
            Amount::Terminated(mark) => self.sink.int(unit, mark),
            _ => self.sink.zeros((size - units.len() as u128).saturating_mul(unit.bits().into())),
        }
    }

    /// States how many units some text takes, with any zeros after it, and gives that.
    fn text_size(&mut self, node: Node<'a>, text: Text<'a>, units: &[u16]) -> Result<u128> {
        let (length, terminator) = (units.len(), usize::from(text.counts_terminator));
        if let Amount::Terminated(mark) = text.length {
            let has_mark = units.iter().any(|&unit| mark == unit.into());
            self.refuse_if(has_mark, Cause::has_terminator(mark));
        }
        let is_cut = node.fit() == Fit::Stated && unpadded_length(text, units) < length;
        self.refuse_if(is_cut, Cause::ZeroInText);
        // A derived size that the value itself states is padded to as well. The zeros then read back
        // as a part of the text.
        let Governor { stated, filled, .. } = self.governor(node)?;
        let stated = stated.and_then(|size| u128::try_from(size).ok()).filter(|_| filled.is_none());
        let size = stated.unwrap_or(0).max((length + terminator) as u128);
        let header = node.sugar().and(text.length.prefix()).map(|int| int.max() as u128);
        if let Some(limit) = stated.or(header).filter(|&limit| limit < size) {
            let limit = (limit as usize).saturating_sub(terminator);
            self.refuse_at(self.position(), Cause::TextTooLong { length, limit });
            return Ok(size);
        }
        rules::check_padding(text.length, size, length + terminator)?;
        self.state(node, Governed::Size, size as i128).map(|()| size)
    }
}

/// Checks that the declared type can hold the text.
fn check_text(text: Text<'_>, value: &Value) -> Result<()> {
    let (is_valid, expected) = match (text.encoding, value) {
        (TextEncoding::Utf16 | TextEncoding::Utf16Be, Value::Units(units)) => {
            let is_valid = char::decode_utf16(units.iter().copied()).all(|letter| letter.is_ok());
            (is_valid, "UTF-16: it has a lone surrogate")
        }
        (TextEncoding::Ascii, Value::Bytes(bytes)) => (bytes.is_ascii(), "ASCII"),
        (TextEncoding::Utf8, Value::Bytes(bytes)) => (str::from_utf8(bytes).is_ok(), "UTF-8"),
        _ => return Err(mismatch()),
    };
    refuse(!is_valid && !text.raw, Cause::InvalidText { expected })
}

/// How much of text that is padded to a stated size is its value.
fn unpadded_length(text: Text<'_>, units: &[u16]) -> usize {
    match text.raw {
        true => units.iter().rposition(|&unit| unit != 0).map_or(0, |last| last + 1),
        false => units.iter().position(|&unit| unit == 0).unwrap_or(units.len()),
    }
}
