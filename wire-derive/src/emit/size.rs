//! The expression that adds up the size of some fields.

use std::ops::Range;

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::emitter::Emitter;
use crate::model::Field;

/// The variable that holds the size of what this field `spans`, once that has been added up.
pub fn bits(field: &Field<'_>) -> Ident {
    format_ident!("__bits{}", field.index)
}

impl Emitter<'_> {
    /// The bit at which these fields end, when they start at `__at`.
    ///
    /// With `measured` the slots are filled, and nothing that has been added up is added up again: in a
    /// type that holds itself, that would double the work at each level.
    pub fn end_of(&self, mut range: Range<usize>, measured: Option<&[&Field<'_>]>) -> TokenStream {
        let advanced = |bits| if bits == 0 { quote!(__at) } else { quote!(__at + #bits) };
        let (mut statements, mut certain) = (TokenStream::new(), 0);
        while let Some(field) = range.next().map(|index| &self.fields[index]) {
            let mut known = measured.into_iter().flatten().filter_map(|it| Some((it, it.spans()?)));
            if let Some((by, own)) =
                known.rfind(|(_, it)| it.start == field.index && it.end <= range.end)
            {
                let bits = bits(by);
                statements.extend(quote!(let __at = __at + #bits;));
                range.start = own.end;
            } else if let Some(bits) = field.certain_bits() {
                certain += bits;
            } else {
                let has_size =
                    field.form.holds_type() && field.inputs.iter().any(|it| it.derived.is_some());
                let needs_inputs = has_size && measured.is_some() || field.size_depends_on_inputs();
                let scope = if needs_inputs { self.scope(field) } else { field.scope_of(&[]) };
                let (codec, value, start) =
                    (self.codec(field), field.value(), advanced(std::mem::take(&mut certain)));
                statements.extend(quote!(let __at = #codec::end(#value, #start, #scope);));
            }
        }
        TokenStream::from_iter([statements, advanced(certain)])
    }

    /// The fields with `spans`, in the order in which they are added up: from the inside out.
    pub fn spanning(&self) -> Vec<&Field<'_>> {
        let mut spanning = Vec::from_iter(self.fields.iter().filter(|it| it.spans().is_some()));
        spanning.sort_by_key(|own| {
            // A range that has a varint needs that one's width, even if it is the shorter of the two.
            let others = self.fields.iter().filter(|it| it.index != own.index);
            let around = others.filter_map(Field::spans).filter(|it| it.contains(&own.index));
            let needs = around.filter(|_| own.form.fixed_width().is_none()).map(|it| it.len() - 1);
            needs.chain(own.spans().map(Range::len)).min()
        });
        spanning
    }
}
