//! The rules of text that reading and writing share.

use crate::layout::{Amount, Charset, MOST_PADDED, Text, TextForm};
use crate::{Cause, Value};

/// The longest `wide` or `narrow` text whose length takes 7 bits.
pub(super) const SHORT_LIMIT: usize = 0x7f;
/// The longest `wide` or `narrow` text.
pub(super) const LONG_LIMIT: usize = 0x7fff;
/// The longest `wide_terminated` text: its count includes the zero.
pub(super) const TERMINATED_LIMIT: usize = 0xfffe;

/// Whether the value is text in the form's encoding. Raw text need not be.
pub fn is_valid_text(form: TextForm, value: &Value) -> bool {
    match (charset(form), value) {
        (None, Value::Units(units)) => char::decode_utf16(units.iter().copied()).all(|c| c.is_ok()),
        (Some(Charset::Ascii), Value::Bytes(bytes)) => bytes.is_ascii(),
        (Some(Charset::Utf8), Value::Bytes(bytes)) => str::from_utf8(bytes).is_ok(),
        _ => false,
    }
}

/// Checks that the declared type can hold the value.
pub(super) fn check(text: Text, value: &Value) -> Result<(), Cause> {
    if text.raw || is_valid_text(text.form, value) {
        return Ok(());
    }
    let expected = match charset(text.form) {
        None => "UTF-16: it has a lone surrogate",
        Some(Charset::Ascii) => "ASCII",
        Some(Charset::Utf8) => "UTF-8",
    };
    Err(Cause::InvalidText { expected })
}

/// How much of text that is padded to a stated size is its value.
pub(super) fn unpadded_length<T: Default + PartialEq>(text: Text, units: &[T]) -> usize {
    let is_zero = |unit: &T| *unit == T::default();
    match text.raw {
        true => units.iter().rposition(|unit| !is_zero(unit)).map_or(0, |last| last + 1),
        false => units.iter().position(is_zero).unwrap_or(units.len()),
    }
}

/// Checks the limit on padding, for content of this length in a size that a field states.
pub(super) fn check_padding(size: Amount, stated: u128, length: usize) -> Result<(), Cause> {
    let is_past = matches!(size, Amount::Input(_)) && stated > MOST_PADDED.max(length) as u128;
    if is_past { Err(Cause::TooMuchPadding) } else { Ok(()) }
}

/// The encoding of byte text. Wide text has none.
fn charset(form: TextForm) -> Option<Charset> {
    match form {
        TextForm::Wide | TextForm::WideTerminated => None,
        TextForm::Narrow => Some(Charset::Ascii),
        TextForm::Sized(charset, _) | TextForm::Terminated(charset) => Some(charset),
    }
}
