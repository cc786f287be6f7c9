//! The statements that take a value apart: to write it, measure it or show it.
//!
//! Each expects the fields bound by [`Site::pattern`].

use std::ops::Range;

use proc_macro2::TokenStream;
use quote::quote;

use super::slots::{self, Held};
use super::{Site, form, local, number, spans};
use crate::model::{Derivation, Field, Plain};
use crate::syntax::{Encoding, Primitive};

pub fn write(site: &Site<'_>) -> TokenStream {
    let mut statements = slots::fill_all(site);
    for (index, field) in site.fields() {
        let statement = match field.plain() {
            Some(plain) => put(site, index, plain),
            None => {
                let (codec, value) = (form::codec(field), value(index, field));
                let scope = slots::scope(field, Held::ByReference);
                site.attempt(
                    &quote!(#codec::write(#value, __writer, #scope)),
                    &place(site, index, field),
                )
            }
        };
        let mark = spans::mark(site, index, &quote!(__writer));
        statements.extend(quote!(#mark #statement;));
    }
    statements.extend(spans::check(site, &quote!(__writer)));
    statements
}

/// A derived number that does not fit is the fault of the field that it comes from.
fn place(site: &Site<'_>, index: usize, field: &Field<'_>) -> TokenStream {
    let Some(Derivation::Exact { field: governed, .. }) = field.derivation else {
        return site.in_field(index);
    };
    let governed = &site.sequence.fields[governed];
    let secret = (field.labels.secret || governed.labels.secret).then(|| quote!(.in_secret()));
    let (governor, governed) = (&field.name, &governed.name);
    quote!(.in_derived(#governor, #governed) #secret)
}

/// A reference to what the field's form writes.
fn value(index: usize, field: &Field<'_>) -> TokenStream {
    let (local, slot, ty) = (local(index), slots::slot(index), form::slot_type(field));
    match field.form.rule() {
        _ if !field.is_derived => quote!(#local),
        Some(_) => quote!(&<#ty>::optional(#slot)),
        None => quote!(&<#ty>::new(#slot)),
    }
}

fn put(site: &Site<'_>, index: usize, Plain { width, ty }: Plain) -> TokenStream {
    let (local, bits) = (local(index), number(width.bits));
    let checked = match (width.encoding, ty) {
        (Encoding::Float, _) => return quote!(__writer.put(#local.to_bits() as _, #bits)),
        (Encoding::Signed, _) => quote!(signed),
        (_, Primitive::Number(own)) if width.bits < own.bits => quote!(unsigned),
        _ => return quote!(__writer.put(*#local as _, #bits)),
    };
    let place = site.in_field(index);
    site.attempt(&quote!(__writer.#checked(*#local as _, #bits)), &place)
}

/// An expression for the bit at which the fields end, when they start at `__at`.
pub fn end(site: &Site<'_>) -> TokenStream {
    let needs_slots = site.fields().any(|(_, field)| {
        slots::size_depends_on_inputs(field) || field.is_derived && field.certain_bits().is_none()
    });
    let slots = needs_slots.then(|| slots::fill_all(site));
    let end = end_of(site, 0..site.sequence.fields.len());
    quote!(#slots #end)
}

/// The same for some of the fields, once the slots are filled.
pub fn end_of(site: &Site<'_>, fields: Range<usize>) -> TokenStream {
    let (mut statements, mut certain) = (TokenStream::new(), 0);
    for (index, field) in site.fields().filter(|(index, _)| fields.contains(index)) {
        if let Some(bits) = field.certain_bits() {
            certain += bits;
            continue;
        }
        let (codec, value) = (form::codec(field), value(index, field));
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

pub fn visit(site: &Site<'_>) -> TokenStream {
    let mut statements = slots::fill_all(site);
    for (index, field) in site.fields() {
        let local = local(index);
        statements.extend(match field.plain() {
            Some(plain) if plain.width.is_integer() => quote!(__visitor.number(*#local as _);),
            Some(_) => quote!(__visitor.number(#local.to_bits() as _);),
            None => {
                let (codec, value) = (form::codec(field), value(index, field));
                let scope = slots::scope(field, Held::ByReference);
                quote!(#codec::visit(#value, __visitor, #scope);)
            }
        });
    }
    statements
}
