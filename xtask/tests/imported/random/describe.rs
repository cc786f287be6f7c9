//! All that a layout says, as text that leaves out type names, lines and the order of inputs.

use wire_core::layout::{
    Accepts, Amount, Field, Layout, Number, Presence, Selector, Shape, Text, TextForm,
};

pub fn layout(layout: &Layout<'_>) -> String {
    let fields: Vec<_> = layout.fields().iter().map(field).collect();
    let trailing = flag(layout.trailing_bytes, "trailing_bytes");
    format!("{:?}{trailing} {{ {} }}", layout.given, fields.join("; "))
}

fn flag(set: bool, word: &str) -> String {
    if set { format!(" {word}") } else { String::new() }
}

fn field(field: &Field<'_>) -> String {
    let labels = [
        flag(field.derived, "derived"),
        flag(field.flatten, "flatten"),
        flag(field.secret, "secret"),
        flag(!field.group.is_empty(), &field.group.join(".")),
        flag(field.word.is_some(), &format!("{:?}", field.word)),
        flag(field.unseen.is_some(), &format!("{:?}", field.unseen)),
    ];
    format!("{}: {}{}", field.wire_name(), shape(field.shape, field), labels.concat())
}

fn shape(described: Shape<'_>, field: &Field<'_>) -> String {
    let input = |index: usize| format!("{:?}", field.inputs[index]);
    let amount = |amount| match amount {
        Amount::Input(index) => input(index),
        amount => format!("{amount:?}"),
    };
    let nested = |nested: &Layout<'_>| {
        format!("pass {:?} to {}", &field.inputs[..nested.given.len()], layout(nested))
    };
    match described {
        // A `bool` lists the two values that one bit has anyway.
        Shape::Number(number @ Number { bits: 1, accepts: Accepts::Only([_, _]), .. }) => {
            format!("{:?}", Number { accepts: Accepts::Any, ..number })
        }
        Shape::Number(number) => format!("{number:?}"),
        Shape::Padding(bits) => format!("padding {bits}"),
        Shape::Bytes(size) => format!("bytes {}", amount(size)),
        Shape::Blob(blob) => format!("{blob:?}"),
        Shape::Text(Text { form: TextForm::Sized(charset, size), raw }) => {
            format!("{charset:?} {}{}", amount(size), flag(raw, "raw"))
        }
        Shape::Text(text) => format!("{:?}{}", text.form, flag(text.raw, "raw")),
        Shape::List(list) => {
            let (item, packed) = (shape(list.item, field), flag(list.bit_array, "bit_array"));
            format!("list {}{packed} of ({item})", amount(list.count))
        }
        Shape::Struct(layout) => nested(layout),
        Shape::Sized(sized) => {
            format!("sized {} ({})", amount(sized.size), shape(sized.shape, field))
        }
        Shape::Union(union) => {
            let selector = match union.selector {
                Selector::Input(index) => input(index),
                prefix => format!("{prefix:?}"),
            };
            let arms = union.arms.iter().map(|arm| {
                format!(
                    "{:?}{} => {}",
                    arm.cases,
                    flag(arm.cases.is_empty(), "default"),
                    nested(arm.layout)
                )
            });
            format!("union {selector} ({})", arms.collect::<Vec<_>>().join(", "))
        }
        Shape::Optional(optional) => {
            let presence = match optional.presence {
                Presence::Input(index) => input(index),
                presence => format!("{presence:?}"),
            };
            format!("optional {presence} ({})", shape(optional.shape, field))
        }
        Shape::Enciphered(inner) => format!("enciphered ({})", shape(*inner, field)),
    }
}
