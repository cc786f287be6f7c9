//! A map's own code puts its entries in the order of its keys' Rust type, which a layout cannot say.

use super::codec::Interpreter;
use crate::normal::Node;
use crate::{Result, Value};

pub(crate) fn has_map(root: Node<'_>) -> bool {
    root.walk().any(is_map)
}

fn is_map(node: Node<'_>) -> bool {
    node.is_list() && node.inner().layout().is_some_and(|layout| layout.is_entry)
}

/// The value with the entries of each map in one order, so that equal maps are equal values.
pub(super) fn sorted(interpreter: &Interpreter<'_>, mut value: Value) -> Result<Value> {
    interpreter.run(|root| {
        if !has_map(root) {
            return Ok(value);
        }
        root.visit(&mut value, &mut |node, value| match value {
            Value::List(entries) if is_map(node) => entries.sort_unstable(),
            _ => {}
        });
        // A derived field, such as a checksum, may depend on the order.
        interpreter.rederive(&value)
    })
}
