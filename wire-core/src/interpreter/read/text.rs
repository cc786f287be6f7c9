//! Reads each form of text.

use alloc::vec::Vec;

use super::Reader;
use crate::interpreter::{Role, Site, text};
use crate::layout::{Encoding, Fit, Number, Shape, Text, TextForm};
use crate::reader::Resize;
use crate::{Cause, Error, Result, Value};

impl Reader<'_, '_> {
    pub(super) fn text(&mut self, text: Text, site: &Site) -> Result<Value> {
        let header = self.position();
        let length = match text.form {
            TextForm::Wide | TextForm::Narrow => self.short_or_long()?,
            TextForm::WideTerminated => self.unsigned(16, Role::Count)?,
            TextForm::Sized(_, size) => self.size(size, site)?,
            TextForm::Terminated(_) => self.terminated_length()?,
        };
        let start = self.position();
        let at_start = |cause| Error::new(cause, header);
        let value = match text.form {
            TextForm::Wide => Value::Units(self.units(length)?),
            TextForm::WideTerminated => {
                if length == 0 {
                    self.require_resize(Resize::Freely)?;
                }
                let mut units = self.units(length)?;
                if units.pop().is_some_and(|last| last != 0) {
                    return Err(at_start(Cause::Unterminated));
                }
                Value::Units(units)
            }
            TextForm::Narrow | TextForm::Sized(..) | TextForm::Terminated(_) => {
                let mut bytes = self.cursor.bytes(length)?;
                match text.form {
                    TextForm::Sized(_, size) if site.fit(size) == Fit::Stated => {
                        bytes.truncate(text::unpadded_length(text, &bytes));
                        text::check_padding(size, length, bytes.len()).map_err(at_start)?;
                    }
                    TextForm::Terminated(_) => _ = bytes.pop(),
                    _ => {}
                }
                Value::Bytes(bytes)
            }
        };
        self.note(start, Role::Value, Shape::Text(text), &value);
        text::check(text, &value).map_err(at_start)?;
        Ok(value)
    }

    /// The length of `wide` or `narrow` text. Its header is one byte, or two.
    fn short_or_long(&mut self) -> Result<u128> {
        self.cursor.need(8)?;
        let long = self.unsigned(1, Role::Flag)? == 1;
        if long && self.cursor.left() < 15 {
            self.cursor.skip(7)?;
            self.cursor.need(8)?;
        }
        let length = self.unsigned(if long { 15 } else { 7 }, Role::Count)?;
        if long && length <= text::SHORT_LIMIT as u128 {
            self.require_resize(Resize::Shrink)?;
        }
        Ok(length)
    }

    fn unsigned(&mut self, bits: u32, role: Role) -> Result<u128> {
        self.number(Number::new(Encoding::Unsigned, bits), role).map(i128::unsigned_abs)
    }

    fn units(&mut self, count: u128) -> Result<Vec<u16>> {
        self.cursor.need(count * 16)?;
        (0..count).map(|_| Ok(self.cursor.take(16)? as u16)).collect()
    }

    /// How many bytes there are up to and including the first zero.
    fn terminated_length(&self) -> Result<u128> {
        let is_zero = |index: &usize| self.cursor.peek(self.position() + index * 8, 8) == 0;
        let zero = (0..self.cursor.left() / 8).find(is_zero);
        zero.map(|index| index as u128 + 1).ok_or_else(|| self.cursor.error(Cause::Unterminated))
    }
}
