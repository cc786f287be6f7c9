//! A map's own code puts its entries in the order of its keys' Rust type, which a layout cannot say.

use super::codec::Interpreter;
use crate::normal::{Kind, Node};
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
        sort_entries(root, &mut value);
        // A derived field, such as a checksum, may depend on the order.
        interpreter.rederive(&value)
    })
}

fn sort_entries(node: Node<'_>, value: &mut Value) {
    match (node.kind(), value) {
        (Kind::Record(_), Value::Record(fields) | Value::Arm { fields, .. }) => {
            node.definition()
                .children()
                .zip(fields)
                .for_each(|(node, field)| sort_entries(node, field));
        }
        (Kind::Repeat(_), Value::List(items)) => {
            items.iter_mut().for_each(|item| sort_entries(node.inner(), item));
            if is_map(node) {
                items.sort_unstable();
            }
        }
        (Kind::Choice(_), value) if node.is_option() => sort_entries(node.inner(), value),
        (Kind::Choice(_), value @ &mut Value::Arm { case, .. }) => {
            node.arm(case).into_iter().for_each(|arm| sort_entries(arm, value));
        }
        (Kind::Layer(_), value) => sort_entries(node.inner(), value),
        _ => {}
    }
}
