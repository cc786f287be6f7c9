//! The rules that several kinds of node share.

use super::bits::invalid;
use crate::normal::{Amount, Kind, Node};
use crate::{Cause, Error, Governed, Result, layout::MOST_PADDED};

/// Places an error at this bit, unless it states one.
pub(super) fn at(bit: usize) -> impl Fn(Error) -> Error {
    move |error| if error.bit_offset().is_none() { error.at_bit(bit) } else { error }
}

pub(super) fn refuse(broken: bool, cause: Cause) -> Result<()> {
    if broken { Err(cause.into()) } else { Ok(()) }
}

pub(super) fn mismatch() -> Error {
    invalid("the value is not of the shape that the layout has here").into()
}

pub(super) fn agree(what: Governed, actual: i128, stated: Option<i128>) -> Result<()> {
    refuse(stated != Some(actual), Cause::disagreement(what, actual, stated))
}

/// The bits of each thing that a node's size counts.
pub(super) fn unit_bits(node: Node<'_>) -> usize {
    if let Kind::Leaf(leaf) = node.kind() { leaf.unit().min_bits() } else { 8 }
}

/// Checks the limit on padding, for content of this length in a size that a field states.
pub(super) fn check_padding(size: Amount<'_>, stated: u128, length: usize) -> Result<()> {
    let is_past = matches!(size, Amount::Expr(_)) && stated > MOST_PADDED.max(length) as u128;
    refuse(is_past, Cause::TooMuchPadding)
}
