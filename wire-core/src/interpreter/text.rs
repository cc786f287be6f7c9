//! The rules of text that reading and writing share.

use crate::layout::{Amount, Charset, Text, TextForm};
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

/// Whether reading drops the zeros at the end of text of this size.
pub(super) fn drops_padding(text: Text, size: Amount) -> bool {
    match size {
        Amount::Literal(_) => true,
        Amount::Prefix(_) | Amount::Input(_) => !text.raw,
        Amount::Remaining => false,
    }
}

/// The encoding of byte text. Wide text has none.
fn charset(form: TextForm) -> Option<Charset> {
    match form {
        TextForm::Wide | TextForm::WideTerminated => None,
        TextForm::Narrow => Some(Charset::Ascii),
        TextForm::Sized(charset, _) | TextForm::Terminated(charset) => Some(charset),
    }
}
