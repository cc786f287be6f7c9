//! The rules between a field's form and its type, as far as the type's spelling shows it.
//!
//! `wire_core::form` holds every type to the same rules. These come first because they can name the
//! fix exactly.

use syn::Type;

use super::form::{Form, FormKind::*};
use super::order::Code;
use crate::errors::report;
use crate::syntax::{Encoding, Seen, Width, see};

const BYTE: Width = Width::fixed(Encoding::Unsigned, 8);

pub fn check(form: &Form, ty: &Type) {
    let form = form.inside(&[Enciphered, Lazy, Bounded, Layer, Enclosed]);
    let (inner, own) = (form.inner.first().unwrap_or(form), &Nested.form());
    let mistake = match (form.kind, see(ty)) {
        (_, Seen::Derived) => "`Derived` stands alone as a field's type, even under a `when`",
        (With, _) | (_, Seen::Other) => return,
        (Defaulted, Seen::Option(_)) => {
            "a field with a `default` is always a value: remove the `Option`"
        }
        (Defaulted, _) => return check(inner, ty),
        (Magic | Align, _) => "this field has no value of its own: make it a `()`",
        (BySize, Seen::List(ty) | Seen::Array(ty))
            if inner.kind == Nested && matches!(see(ty), Seen::Number(BYTE)) =>
        {
            return;
        }
        (Optional, Seen::Option(ty))
        | (List | BySize, Seen::List(ty))
        | (Array, Seen::Array(ty)) => return check(inner, ty),
        (Optional, _) => "a field with a `when` may be absent: make it an `Option`",
        (_, Seen::Option(_)) => {
            "an `Option` needs a rule: add `when = u1`, `when = field` or `when = remaining`"
        }
        (List | BySize, Seen::Map(types)) => {
            let forms = if let [key, value] = &inner.inner[..] { [key, value] } else { [own; 2] };
            let members = forms.into_iter().zip(types);
            if !members.clone().any(|(form, ty)| form.kind == Nested && needs_words(ty)) {
                return members.for_each(|(form, ty)| check(form, ty));
            }
            "describe its keys and its values, as in `key(u8), value(wide)`"
        }
        (Tuple, Seen::Map(_)) => "a map needs its length: add `count = …` or `size = …`",
        (Tuple, Seen::Tuple(tuple)) if form.inner.len() == tuple.elems.len() => {
            return form.inner.iter().zip(&tuple.elems).for_each(|(form, ty)| check(form, ty));
        }
        (BySize, Seen::Tuple(_)) if inner.kind == Nested => return check(inner, ty),
        (BySize, Seen::Tuple(_)) => {
            "`size` with `tuple(…)` describes a list of tuples: for one, declare a struct"
        }
        (Nested, Seen::Tuple(_)) if !needs_words(ty) => return,
        (_, Seen::Tuple(tuple)) => {
            let count = tuple.elems.len();
            &format!(
                "describe each of these {count} members, as in `tuple(u8, (utf8, size = u8), _)`"
            )
        }
        (List | BySize, Seen::Array(_)) => {
            "an array states its own length: remove the `count` or `size`, or use a `&[T]`"
        }
        (Num | Nested | Select | Tuple, Seen::Array(ty)) => return check(form, ty),
        (Num | Nested | Select | Array | Tuple, Seen::List(_)) => {
            "a list needs its length: add `count = …` or `size = …`"
        }
        (BySize, Seen::Text) => "text with a `size` also needs `utf8` or `ascii`",
        (Nested | Num | List, Seen::Text) => {
            "text needs `wide`, `narrow`, `wide_terminated`, or `utf8` or `ascii` with a `size`"
        }
        (Nested, Seen::Bool) => "a width is never inferred: state it, as in `#[wire(u1)]`",
        (Nested, Seen::Number(own)) => {
            &format!("a width is never inferred: state it, as in `#[wire({own})]`")
        }
        (_, seen) => match form.number().and_then(|code| width_mistake(code, seen)) {
            Some(mistake) => return report(ty, mistake),
            None => return,
        },
    };
    report(ty, mistake);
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

fn width_mistake(code: &Code, ty: Seen<'_>) -> Option<String> {
    use Encoding::{Float, PackedFloat, Signed, Unsigned};
    let width = code.custom.is_none().then_some(code.width)?;
    let Seen::Number(own) = ty else {
        return (matches!(ty, Seen::Bool) && width.encoding != Unsigned).then(|| {
            format!("a `bool` cannot hold `{width}`: give it an unsigned width, such as `u1`")
        });
    };
    let needed = match width.encoding {
        PackedFloat => Width::fixed(Float, 32),
        _ => Width::fixed(width.encoding, width.bits.next_power_of_two().max(8)),
    };
    match (width.encoding, own.encoding) {
        (Unsigned | Signed, Float) => Some(format!(
            "a float needs `{own}` or `packed_float`; to send it as an integer, add `with = …`"
        )),
        (Unsigned, Signed) if !code.reinterpreted => Some(format!(
            "`{width}` is unsigned and `{own}` is signed: write `{}`, make the field `{needed}`, \
             or say why it is meant with `unsigned = \"reason\"`",
            Width { encoding: Signed, ..width }
        )),
        (Unsigned, Unsigned | Signed) | (Signed, Signed) if width.bits <= own.bits => None,
        _ if needed == own => None,
        _ => Some(format!("`{own}` cannot hold `{width}` exactly: make the field `{needed}`")),
    }
}
