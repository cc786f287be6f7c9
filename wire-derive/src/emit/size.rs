//! The expression that adds up the size of some fields.

use std::ops::Range;

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::emitter::Emitter;
use super::slots::{self, Held, value};

/// A range of fields that has been added up already, into [`bits`] of the field that spans it.
pub struct Measured {
    pub own: usize,
    pub range: Range<usize>,
}

pub fn bits(own: usize) -> Ident {
    format_ident!("__bits{own}")
}

/// The bit at which these fields end, when they start at `__at`.
///
/// With `measured` the slots are filled, and nothing that has been added up is added up again: in a
/// type that holds itself, that would double the work at each level.
pub fn end_of(
    emitter: &Emitter<'_>,
    fields: Range<usize>,
    measured: Option<&[Measured]>,
) -> TokenStream {
    let (mut statements, mut certain, mut index) = (TokenStream::new(), 0, fields.start);
    while index < fields.end {
        let field = &emitter.sequence.fields[index];
        let starts_here = |it: &&Measured| it.range.start == index && it.range.end <= fields.end;
        if let Some(Measured { own, range }) = measured.into_iter().flatten().rfind(starts_here) {
            let bits = bits(*own);
            statements.extend(quote!(let __at = __at + #bits;));
            index = range.end;
            continue;
        }
        if let Some(width) =
            field.form.fixed_width().filter(|_| field.certain_bits().is_some() || field.is_derived)
        {
            certain += width.bits as usize;
        } else {
            let (codec, value) = (emitter.codec(index), value(index, field));
            let has_size = measured.is_some()
                && field.form.holds_type()
                && field.inputs.iter().any(|it| it.derived.is_some());
            let scope = match has_size || slots::size_depends_on_inputs(field) {
                true => slots::scope(field, Held::ByReference),
                false => slots::scope_of(field, &[]),
            };
            let start = advanced(std::mem::take(&mut certain));
            statements.extend(quote!(let __at = #codec::end(#value, #start, #scope);));
        }
        index += 1;
    }
    let end = advanced(certain);
    quote!(#statements #end)
}

fn advanced(bits: usize) -> TokenStream {
    if bits == 0 { quote!(__at) } else { quote!(__at + #bits) }
}
