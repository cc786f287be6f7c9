//! The statements that take a value apart: to write it, measure it or show it.
//!
//! Each expects the fields bound by [`Emitter::pattern`].

use proc_macro2::TokenStream;
use quote::quote;

use super::emitter::Emitter;
use super::slots::{self, Held, value};
use super::spans::Side;
use super::tokens::{local, number};
use super::{derived, size, spans};
use crate::model::{Derivation, Field, Plain};
use crate::syntax::{Encoding, Primitive};

pub fn write(emitter: &Emitter<'_>) -> TokenStream {
    let mut statements = derived::fill_all(emitter, &quote!(__writer.position()));
    for (index, field) in emitter.fields() {
        let statement = match field.plain() {
            Some(plain) => put(emitter, index, plain),
            None => {
                let (codec, value) = (emitter.codec(index), value(index, field));
                let scope = slots::scope(field, Held::ByReference);
                emitter.attempt(
                    &quote!(#codec::write(#value, __writer, #scope)),
                    &place(emitter, index, field),
                )
            }
        };
        let mark = spans::mark(emitter, index, Side::Write);
        let room = spans::leave_room(emitter, index);
        statements.extend(quote!(#mark #statement; #room));
    }
    statements.extend(spans::finish(emitter, Side::Write));
    statements
}

/// A derived number that does not fit is the fault of the field that it comes from.
fn place(emitter: &Emitter<'_>, index: usize, field: &Field<'_>) -> TokenStream {
    let Some(Derivation::Exact { field: governed, .. }) = field.derivation else {
        return emitter.in_field(index);
    };
    let governed = &emitter.sequence.fields[governed];
    let secret = (field.labels.secret || governed.labels.secret).then(|| quote!(.in_secret()));
    let (governor, governed) = (&field.name, &governed.name);
    quote!(.in_derived(#governor, #governed) #secret)
}

fn put(emitter: &Emitter<'_>, index: usize, Plain { width, ty }: Plain) -> TokenStream {
    let (local, bits) = (local(index), number(width.bits));
    let checked = match (width.encoding, ty) {
        (Encoding::Float, _) => return quote!(__writer.put(#local.to_bits() as _, #bits)),
        (Encoding::Signed, _) => quote!(signed),
        (_, Primitive::Number(own)) if width.bits < own.bits => quote!(unsigned),
        _ => return quote!(__writer.put(*#local as _, #bits)),
    };
    let place = emitter.in_field(index);
    emitter.attempt(&quote!(__writer.#checked(*#local as _, #bits)), &place)
}

/// An expression for the bit at which the fields end, when they start at `__at`.
pub fn end(emitter: &Emitter<'_>) -> TokenStream {
    let needs_slots = emitter.fields().any(|(_, field)| {
        slots::size_depends_on_inputs(field) || field.is_derived && !field.is_fixed_number()
    });
    let slots = needs_slots.then(|| derived::fill_all(emitter, &quote!(__at)));
    let measured = needs_slots.then(|| derived::spans(emitter));
    let end = size::end_of(emitter, 0..emitter.sequence.fields.len(), measured.as_deref());
    quote!(#slots #end)
}

pub fn visit(emitter: &Emitter<'_>) -> TokenStream {
    let mut statements = derived::fill_all(emitter, &quote!(0));
    for (index, field) in emitter.fields() {
        let local = local(index);
        statements.extend(match field.plain() {
            _ if matches!(field.derivation, Some(Derivation::Checksum(..))) => {
                quote!(__visitor.positional(); __visitor.absent();)
            }
            Some(plain) if plain.width.is_integer() => quote!(__visitor.number(*#local as _);),
            Some(_) => quote!(__visitor.number(#local.to_bits() as _);),
            None => {
                let (codec, value) = (emitter.codec(index), value(index, field));
                let scope = slots::scope(field, Held::ByReference);
                quote!(#codec::visit(#value, __visitor, #scope);)
            }
        });
    }
    statements
}
