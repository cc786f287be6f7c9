//! Reads and writes where there is a layout and no generated code. That takes the interpreter, so
//! without the feature `tools` it is an error.

use super::any_message::VisitPrefix;
#[cfg(not(feature = "tools"))]
use crate::fault::Fault;
#[cfg(feature = "tools")]
use crate::interpreter::Interpreter;
use crate::{Arena, Cipher, Layout, Result, Value};
use alloc::vec::Vec;

/// A value from the start of the bytes, and the bytes after it.
#[cfg_attr(not(feature = "tools"), expect(unused_variables))]
pub(super) fn decode_prefix<'b>(
    layout: &Layout<'_>,
    bytes: &'b [u8],
    cipher: Option<&dyn Cipher>,
) -> Result<(Value, &'b [u8])> {
    cfg_select! {
        feature = "tools" => Interpreter::new(layout).with_cipher(cipher).decode_prefix(bytes),
        _ => Err(Fault::NeedsTools { layout: layout.name.into() }.into()),
    }
}

#[cfg_attr(not(feature = "tools"), expect(unused_variables))]
pub(super) fn encode(layout: &Layout<'_>, value: &Value) -> Result<Vec<u8>> {
    cfg_select! {
        feature = "tools" => Interpreter::new(layout).encode(value),
        _ => Err(Fault::NeedsTools { layout: layout.name.into() }.into()),
    }
}

/// As [`decode_prefix`], through a message's generated code if that can be reached.
pub(super) fn visit<'b>(
    visit_prefix: VisitPrefix,
    layout: &Layout<'_>,
    bytes: &'b [u8],
    arena: &'b Arena,
    cipher: Option<&'b dyn Cipher>,
) -> Result<(Value, &'b [u8])> {
    let mut rest = None;
    let value = Value::collect(|visitor| rest = visit_prefix(bytes, arena, cipher, visitor));
    match rest {
        Some(rest) => Ok((value, rest?)),
        None => decode_prefix(layout, bytes, cipher),
    }
}
