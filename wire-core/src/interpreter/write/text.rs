//! Writes each form of text.

use alloc::vec::Vec;

use super::Writer;
use crate::interpreter::text::{self, LONG_LIMIT, SHORT_LIMIT, TERMINATED_LIMIT};
use crate::interpreter::{Leaf, Site};
use crate::layout::{Amount, Fit, Text, TextForm};
use crate::{Cause, Error, Governed, Result, Value};

impl<'v> Writer<'v> {
    pub(super) fn text(&mut self, text: Text, value: &Value, site: &Site<'_, 'v>) -> Result<()> {
        let wide = matches!(text.form, TextForm::Wide | TextForm::WideTerminated);
        let (units, unit_bits): (Vec<u16>, _) = match value {
            Value::Units(units) if wide => (units.clone(), 16),
            Value::Bytes(bytes) if !wide => (bytes.iter().copied().map(u16::from).collect(), 8),
            _ => return Err(self.mismatch()),
        };
        text::check(text, value).map_err(|cause| self.sink.error(cause))?;
        let zeros_after = self.text_header(text, &units, site)?;
        self.note(|| Leaf::Text { form: text.form, value: value.clone() });
        units.iter().try_for_each(|&unit| self.sink.put(unit_bits, unit.into()))?;
        if let TextForm::Sized(_, size) = text.form {
            self.note_rest(size);
        }
        self.sink.zeros(zeros_after.saturating_mul(unit_bits.into()))
    }

    /// Writes what comes before the text, and says how many zero units follow it.
    fn text_header(&mut self, text: Text, units: &[u16], site: &Site<'_, 'v>) -> Result<u128> {
        let (start, length) = (self.position(), units.len());
        let refuse = |cause| Error::new(cause, start);
        let room = |limit: usize| {
            limit.checked_sub(length).ok_or_else(|| refuse(Cause::TextTooLong { length, limit }))
        };
        match text.form {
            TextForm::Wide | TextForm::Narrow => {
                room(LONG_LIMIT)?;
                let long = length > SHORT_LIMIT;
                self.sink.put(1, long.into())?;
                self.sink.put(if long { 15 } else { 7 }, length as u64).map(|()| 0)
            }
            TextForm::WideTerminated => {
                room(TERMINATED_LIMIT)?;
                self.sink.put(16, length as u64 + 1).map(|()| 1)
            }
            TextForm::Terminated(_) if units.contains(&0) => Err(refuse(Cause::ZeroInText)),
            TextForm::Terminated(_) => Ok(1),
            TextForm::Sized(_, size)
                if site.fit(size) == Fit::Stated && text::unpadded_length(text, units) < length =>
            {
                Err(refuse(Cause::ZeroInText))
            }
            TextForm::Sized(_, Amount::Literal(size)) => Ok(room(size)? as u128),
            TextForm::Sized(_, size @ Amount::Input(index)) => {
                // A derived size that the value states is padded to as well. The zeros then read
                // back as a part of the text.
                match self.govern(index, Governed::Size, length as i128, site) {
                    Err(Cause::Disagreement { stated, .. }) => {
                        text::check_padding(size, stated.unsigned_abs(), length).map_err(refuse)?;
                        Ok(room(stated.try_into().unwrap_or(usize::MAX))? as u128)
                    }
                    checked => checked.map(|()| 0).map_err(refuse),
                }
            }
            TextForm::Sized(_, size) => self.amount(size, Governed::Size, length, site).map(|()| 0),
        }
    }
}
