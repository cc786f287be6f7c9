//! The expression that adds up the size of some fields.

use std::ops::Range;

use proc_macro2::TokenStream;
use quote::quote;

use super::emitter::Emitter;
use super::slots::{self, Held, value};

/// The bit at which these fields end, when they start at `__at`. The slots must be filled.
pub fn end_of(emitter: &Emitter<'_>, fields: Range<usize>) -> TokenStream {
    let (mut statements, mut certain) = (TokenStream::new(), 0);
    for (index, field) in emitter.fields().filter(|(index, _)| fields.contains(index)) {
        if let Some(bits) = field.certain_bits() {
            certain += bits;
            continue;
        }
        let (codec, value) = (emitter.codec(index), value(index, field));
        let scope = match slots::size_depends_on_inputs(field) {
            true => slots::scope(field, Held::ByReference),
            false => quote!(__wire::Scope::EMPTY),
        };
        let start = advanced(std::mem::take(&mut certain));
        statements.extend(quote!(let __at = #codec::end(#value, #start, #scope);));
    }
    let end = advanced(certain);
    quote!(#statements #end)
}

fn advanced(bits: usize) -> TokenStream {
    if bits == 0 { quote!(__at) } else { quote!(__at + #bits) }
}
