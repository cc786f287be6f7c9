//! The constructs that no reference can state, so that no check or export passes over one.
//!
//! The references' formats are fixed, so a code or a layer is foreign unless it is listed here.

use alloc::{format, string::String};

use super::segment::View;
use crate::layout::Operation;
use crate::normal::{Amount, Cases, Code, Int, Kind, Layer, Leaf, Node, Operand, applied};

/// What a node has that the view's kind of reference has no way to say, in words.
pub(super) fn foreign(node: Node<'_>, view: View) -> Option<String> {
    let splits_byte = |bits: usize| {
        let is_split = !bits.is_multiple_of(8) && node.is_msb_first();
        is_split.then(|| "`msb_first` bits that split a byte".into())
    };
    let number = |int: Int<'_>| match int.code {
        Code::Fixed { bits: 65.., .. } => Some("a number of over 64 bits".into()),
        Code::Fixed { bits, .. } => splits_byte(bits as usize),
        Code::ShortOrLong => None,
        Code::Text => Some("a selector that is text".into()),
        _ => Some(format!("the code `{int}`")),
    };
    let own = match *node.kind() {
        Kind::Int(int) => number(int),
        Kind::Leaf(Leaf::Padding(bits)) => splits_byte(bits),
        Kind::Leaf(Leaf::Align(bytes)) => Some(format!("`align = {bytes}`")),
        // A table sees only the units of these.
        Kind::Leaf(Leaf::Text(text)) if view == View::Fields && node.sugar().is_none() => {
            let counted = text.counts_terminator.then(|| "a size that counts a terminator".into());
            text.encoding.is_wide().then(|| format!("`{}` text", text.encoding)).or(counted)
        }
        Kind::Record(_) => (node.definition() != node).then(|| "a type that holds itself".into()),
        Kind::Choice(_) => node.arms().find_map(|(cases, _)| {
            matches!(cases, Cases::Ranges(_)).then(|| "a range of cases".into())
        }),
        Kind::Layer(Layer::Width(_)) => Some("a width that `bits` gives".into()),
        Kind::Layer(Layer::Size(_) | Layer::Cipher | Layer::Aligned) | Kind::Repeat(_) => None,
        Kind::Layer(layer) => Some(format!("`{layer}`")),
        Kind::Leaf(Leaf::Float(_) | Leaf::Text(_) | Leaf::Bytes(_)) => None,
        Kind::Leaf(Leaf::Magic(_) | Leaf::Nothing) => None,
    };
    own.or_else(|| node.kind().amount()?.prefix().and_then(number)).or_else(|| amount(node))
}

fn amount(node: Node<'_>) -> Option<String> {
    match (node.kind().amount()?, node.source()) {
        (Amount::Literal(_) | Amount::Remaining, _) => None,
        (Amount::Terminated(0), _) if matches!(node.kind(), Kind::Leaf(Leaf::Text(_))) => None,
        (Amount::Terminated(mark), _) => Some(format!("the mark {mark}")),
        (Amount::Continued, _) => Some("`count = continued`".into()),
        (_, Some(source)) => source.operations.into_iter().find_map(|operation| match operation {
            Operation::Linear { .. } | Operation::Mask(_) | Operation::Within(_) => {
                Some(format!("the arithmetic `{}`", applied("n", operation)))
            }
            Operation::Value | Operation::Minus(_) | Operation::SaturatingMinus(_) => None,
            Operation::CountOnes | Operation::Equals(_) => None,
        }),
        // Without either, it names a float or a number from outside the root, as tree text may.
        (Amount::Expr(_), None) => {
            let mut unknown =
                |operand: &Operand<'_>| operand.source().map_or(Ok(None), |_| Err(()));
            let is_constant = matches!(node.expr()?.evaluate(&mut unknown), Ok(Some(_)));
            (is_constant || !node.sources().is_empty()).then(|| "a formula".into())
        }
        (Amount::Prefix { .. }, None) => None,
    }
}
