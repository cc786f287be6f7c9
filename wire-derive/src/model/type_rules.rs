//! The rules between a field's form and its type, as far as the type's spelling shows it.
//!
//! `wire_core::form` holds every type to the same rules. These come first because they can name the
//! fix exactly.

use syn::Type;

use super::form::Form;
use crate::errors::Errors;
use crate::syntax::{Encoding, Primitive, Seen, Width, see};

const BYTE: Primitive = Primitive::Number(Width::fixed(Encoding::Unsigned, 8));

pub fn check(form: &Form, ty: &Type, errors: &Errors) {
    let message = match (form, see(ty)) {
        (_, Seen::Derived) => {
            "`Derived` stands alone as a field's type, even under a `when`".to_owned()
        }
        (Form::With { .. }, _) | (_, Seen::Other) => return,
        (
            Form::Enciphered(inner)
            | Form::Lazy(inner)
            | Form::Bounded(_, inner)
            | Form::PaddedTo(_, inner)
            | Form::Enclosed { inner, .. },
            _,
        ) => return check(inner, ty, errors),
        (Form::Optional { inner, .. }, Seen::Option(ty)) => return check(inner, ty, errors),
        (Form::Defaulted { .. }, Seen::Option(_)) => {
            "a field with a `default` is always a value: remove the `Option`".into()
        }
        (Form::Defaulted { inner, .. }, _) => return check(inner, ty, errors),
        (Form::Magic { .. } | Form::MagicBytes(_) | Form::Align(_), _) => {
            "this field has no value of its own: make it a `()`".into()
        }
        (Form::Optional { .. }, _) => {
            "a field with a `when` may be absent: make it an `Option`".into()
        }
        (_, Seen::Option(_)) => {
            "an `Option` needs a rule: add `when = u1`, `when = field` or `when = remaining`".into()
        }
        (Form::BySize { item, .. }, Seen::List(ty) | Seen::Array(ty))
            if matches!((&**item, see(ty)), (Form::Nested, Seen::Primitive(BYTE))) =>
        {
            return;
        }
        (Form::List { item, .. } | Form::BySize { item, .. }, Seen::List(ty))
        | (Form::Array(item), Seen::Array(ty)) => return check(item, ty, errors),
        (Form::List { item, .. } | Form::BySize { item, .. }, Seen::Map(types)) => {
            let forms = match &**item {
                Form::Tuple { members, .. } if let [key, value] = &members[..] => [key, value],
                _ => [&Form::Nested; 2],
            };
            let members = forms.into_iter().zip(types);
            if !members.clone().any(|(form, ty)| matches!(form, Form::Nested) && needs_words(ty)) {
                return members.for_each(|(form, ty)| check(form, ty, errors));
            }
            "describe its keys and its values, as in `key(u8), value(wide)`".into()
        }
        (Form::Tuple { .. }, Seen::Map(_)) => {
            "a map needs its length: add `count = …` or `size = …`".into()
        }
        (Form::Tuple { members, .. }, Seen::Tuple(tuple)) if members.len() == tuple.elems.len() => {
            return members.iter().zip(&tuple.elems).for_each(|(form, ty)| check(form, ty, errors));
        }
        (Form::BySize { item, .. }, Seen::Tuple(_)) if matches!(**item, Form::Nested) => {
            return check(item, ty, errors);
        }
        (Form::BySize { .. }, Seen::Tuple(_)) => {
            "`size` with `tuple(…)` describes a list of tuples: for one, declare a struct".into()
        }
        (Form::Nested, Seen::Tuple(tuple)) if !tuple.elems.iter().any(needs_words) => {
            return;
        }
        (_, Seen::Tuple(tuple)) => format!(
            "describe each of these {} members, as in `tuple(u8, (utf8, size = u8), _)`",
            tuple.elems.len()
        ),
        (Form::List { .. } | Form::BySize { .. }, Seen::Array(_)) => {
            "an array states its own length: remove the `count` or `size`, or use a `&[T]`".into()
        }
        (
            Form::Number { .. } | Form::Nested | Form::Select { .. } | Form::Tuple { .. },
            Seen::Array(ty),
        ) => {
            return check(form, ty, errors);
        }
        (
            Form::Number { .. }
            | Form::Nested
            | Form::Select { .. }
            | Form::Array(_)
            | Form::Tuple { .. },
            Seen::List(_),
        ) => "a list needs its length: add `count = …` or `size = …`".into(),
        (Form::BySize { .. }, Seen::Text) => {
            "text with a `size` also needs `utf8` or `ascii`".into()
        }
        (Form::Nested | Form::Number { .. } | Form::List { .. }, Seen::Text) => {
            "text needs `wide`, `narrow`, `wide_terminated`, or `utf8` or `ascii` with a `size`"
                .into()
        }
        (Form::Nested, Seen::Primitive(primitive)) => {
            let example = match primitive {
                Primitive::Bool => "u1".to_owned(),
                Primitive::Number(own) => own.to_string(),
            };
            format!("a width is never inferred: state it, as in `#[wire({example})]`")
        }
        (Form::Number { code, reinterpreted, .. }, Seen::Primitive(primitive))
            if code.custom.is_none() =>
        {
            let Some(message) = width_mistake(code.width, *reinterpreted, primitive) else {
                return;
            };
            message
        }
        _ => return,
    };
    errors.add(ty, message);
}

/// Whether it plainly has no layout of its own.
fn needs_words(ty: &Type) -> bool {
    match see(ty) {
        Seen::Other => false,
        Seen::Array(item) => needs_words(item),
        Seen::Tuple(tuple) => tuple.elems.iter().any(needs_words),
        _ => true,
    }
}

fn width_mistake(width: Width, reinterpreted: bool, ty: Primitive) -> Option<String> {
    use Encoding::{Float, PackedFloat, Signed, Unsigned};
    let Primitive::Number(own) = ty else {
        let message =
            format!("a `bool` cannot hold `{width}`: give it an unsigned width, such as `u1`");
        return (width.encoding != Unsigned).then_some(message);
    };
    let needed = match width.encoding {
        PackedFloat => Width::fixed(Float, 32),
        _ => Width::fixed(width.encoding, width.bits.next_power_of_two().max(8)),
    };
    match (width.encoding, own.encoding) {
        (Unsigned | Signed, Float) => Some(format!(
            "a float needs `{own}` or `packed_float`; to send it as an integer, add `with = …`"
        )),
        (Unsigned, Signed) if !reinterpreted => Some(format!(
            "`{width}` is unsigned and `{own}` is signed: write `{}`, make the field `{needed}`, \
             or say why it is meant with `unsigned = \"reason\"`",
            Width { encoding: Signed, ..width }
        )),
        (Unsigned, Unsigned | Signed) | (Signed, Signed) if width.bits <= own.bits => None,
        _ if needed == own => None,
        _ => Some(format!("`{own}` cannot hold `{width}` exactly: make the field `{needed}`")),
    }
}
