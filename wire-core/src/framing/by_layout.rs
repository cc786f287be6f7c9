//! Reads and writes the [`Value`] of a layout. A layout with no generated code needs the interpreter, and is
//! an error without the feature `tools`.

use alloc::vec::Vec;

#[cfg(not(feature = "tools"))]
use crate::fault::Fault;
#[cfg(feature = "tools")]
use crate::interpreter::Interpreter;
use crate::{Arena, Cipher, Layout, Result, Value, Visitor};

/// [`Message::__visit_prefix`](crate::Message::__visit_prefix)
pub(super) type VisitPrefix = for<'a> fn(
    &'a [u8],
    &'a Arena,
    Option<&'a dyn Cipher>,
    &mut dyn Visitor,
) -> Option<Result<&'a [u8]>>;

/// A value from the start of the bytes, and the bytes after it. `code` is the layout's generated code.
pub(super) fn decode_prefix<'b>(
    layout: &Layout<'_>,
    code: Option<VisitPrefix>,
    bytes: &'b [u8],
    arena: &'b Arena,
    cipher: Option<&'b dyn Cipher>,
) -> Result<(Value, &'b [u8])> {
    let mut rest = None;
    let (value, _) = Value::gather(|to| rest = code.and_then(|it| it(bytes, arena, cipher, to)));
    if let Some(rest) = rest {
        return Ok((value, rest?));
    }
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

/// The number in a record's field, unless it is absent.
pub(super) fn number(layout: &Layout<'_>, record: &Value, field: &str) -> Option<i128> {
    let Value::Record(values) = record else { return None };
    match layout.fields().iter().zip(values).find(|(it, _)| it.name == field)? {
        (_, Value::Number(number)) => Some(*number),
        _ => None,
    }
}
