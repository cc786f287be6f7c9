//! The expression that adds up the size of some fields.

use std::ops::Range;

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::emitter::Emitter;

/// A range of fields, and the field that states its size.
pub struct Spanned {
    pub by: usize,
    pub range: Range<usize>,
}

impl Spanned {
    /// The variable that holds its size, once that has been added up.
    pub fn bits(&self) -> Ident {
        format_ident!("__bits{}", self.by)
    }
}

impl Emitter<'_> {
    /// The bit at which these fields end, when they start at `__at`.
    ///
    /// With `measured` the slots are filled, and nothing that has been added up is added up again: in a
    /// type that holds itself, that would double the work at each level.
    pub fn end_of(&self, mut range: Range<usize>, measured: Option<&[Spanned]>) -> TokenStream {
        let advanced = |bits| if bits == 0 { quote!(__at) } else { quote!(__at + #bits) };
        let (mut statements, mut certain) = (TokenStream::new(), 0);
        while let Some(field) = range.next().map(|index| &self.fields[index]) {
            let starts_here =
                |it: &&Spanned| it.range.start == field.index && it.range.end <= range.end;
            if let Some(spanned) = measured.into_iter().flatten().rfind(starts_here) {
                let bits = spanned.bits();
                statements.extend(quote!(let __at = __at + #bits;));
                range.start = spanned.range.end;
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

    /// The ranges with a `spans`, in the order in which they are added up: from the inside out.
    pub fn spanned(&self) -> Vec<Spanned> {
        let all = || {
            self.fields
                .iter()
                .filter_map(|it| Some(Spanned { by: it.index, range: it.spans()?.clone() }))
        };
        let mut spanned = Vec::from_iter(all());
        spanned.sort_by_key(|Spanned { by, range }| {
            // A range that has a varint needs that one's width, even if it is the shorter of the two.
            let varies = self.fields[*by].form.fixed_width().is_none();
            let around =
                all().filter(|other| varies && other.by != *by && other.range.contains(by));
            around.map(|other| other.range.len() - 1).fold(range.len(), usize::min)
        });
        spanned
    }
}
