//! How many nodes a layout would lower to, so that no literal count or list of cases exhausts memory.

use crate::layout::{Amount, Input, Layout, Operation, Presence, Shape, Text, TextForm};

/// Roughly how many nodes its tree has with every fixed array and every case written out.
pub(super) fn of_layout(layout: &Layout<'_>) -> usize {
    let fields = layout.fields().iter().map(|field| of_shape(field.shape, field.inputs));
    fields.fold(0, usize::saturating_add)
}

fn of_shape(shape: Shape<'_>, inputs: &[Input<'_>]) -> usize {
    let times = |amount| if let Amount::Literal(count) = amount { count } else { 1 };
    let nodes = match shape {
        Shape::Padding(bits) => bits / 64,
        Shape::Bytes(size) | Shape::Text(Text { form: TextForm::Sized(_, size), .. }) => {
            times(size)
        }
        Shape::Number(_) | Shape::Blob(_) | Shape::Text(_) => 1,
        Shape::List(list) => times(list.count).saturating_mul(of_shape(list.item, inputs)),
        Shape::Struct(layout) => of_layout(layout),
        Shape::Sized(sized) => times(sized.size).max(of_shape(sized.shape, inputs)),
        Shape::Union(union) => {
            let arms = union.arms.iter();
            arms.map(|arm| of_layout(arm.layout).saturating_mul(arm.cases.len().max(1)))
                .fold(0, usize::saturating_add)
        }
        Shape::Optional(optional) => {
            let rule = match optional.presence {
                Presence::Input(index) => inputs.get(index).map(|input| input.operation),
                _ => None,
            };
            let cases = if let Some(Operation::Equals(cases)) = rule { cases.len() } else { 1 };
            cases.max(1).saturating_mul(of_shape(optional.shape, inputs))
        }
        Shape::Enciphered(shape) => of_shape(*shape, inputs),
    };
    // Even what has no nodes takes time to repeat.
    nodes.max(1)
}
