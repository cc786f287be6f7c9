//! The check of each field with `spans`, which reading and writing share.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::emitter::Emitter;
use super::slots;
use crate::model::Derivation;

fn start(index: usize) -> Ident {
    format_ident!("__start{index}")
}

/// Keeps the bit at which this field starts, or the fields end, if a check needs it.
pub fn mark(emitter: &Emitter<'_>, index: usize, cursor: &TokenStream) -> Option<TokenStream> {
    let is_needed = emitter.fields().any(|(own, field)| {
        matches!(&field.derivation, Some(Derivation::Spans(range)) if [own, range.start, range.end].contains(&index))
    });
    let start = start(index);
    is_needed.then(|| quote!(let #start = #cursor.position();))
}

/// The checks, once the cursor has passed every field.
pub fn check(emitter: &Emitter<'_>, cursor: &TokenStream) -> TokenStream {
    let mut statements = mark(emitter, emitter.sequence.fields.len(), cursor).unwrap_or_default();
    for (index, field) in emitter.fields() {
        let Some(Derivation::Spans(range)) = &field.derivation else { continue };
        let (slot, bits) = (slots::slot(index), [index, range.start, range.end].map(start));
        let check = emitter
            .attempt(&quote!(__form::check_spans(#slot, #(#bits),*)), &emitter.in_field(index));
        statements.extend(quote!(#check;));
    }
    statements
}
