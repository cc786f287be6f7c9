//! The statements that make a value: by reading it, or empty.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::slots::{self, Held};
use super::{Site, form, in_field, layout, local, number};
use crate::model::{Derivation, Field, Operation, Plain, Rule};
use crate::syntax::{Encoding, Primitive};

/// Reads each field into its [`local`].
pub fn fields(site: &Site<'_>) -> TokenStream {
    let mut statements = TokenStream::new();
    let mut in_run = false;
    for (index, field) in site.fields() {
        if !in_run && field.form.may_be_fixed() {
            statements.extend(open_run(site, index));
        }
        // After any other field the run may have ended. Where it has not, opening it again is free.
        in_run = field.certain_bits().is_some();

        let local = local(index);
        let value = field.plain().map_or_else(|| through_form(site, field), take);
        statements.extend(quote!(let #local = #value;));
        if let (Some(values), Some(bits)) = (layout::derivable_values(field), field.certain_bits())
        {
            let check =
                site.attempt(&quote!(#local.expect(#values, #bits, __reader)), &in_field(field));
            statements.extend(quote!(#check;));
        }
        if site.sequence.governs(index) {
            statements.extend(slots::fill(index, field, Held::ByValue));
        }
    }
    statements
}

fn open_run(site: &Site<'_>, first: usize) -> TokenStream {
    let layout = &site.layout;
    let certain: Option<usize> =
        site.sequence.fields[first..].iter().map(Field::certain_bits).sum();
    let bits =
        certain.map_or_else(|| quote!(const { #layout.run_bits(#first) }), |bits| quote!(#bits));
    let open = site.attempt(&quote!(__reader.open_at(#bits, const { #layout }, #first)), &quote!());
    quote!(#open;)
}

fn through_form(site: &Site<'_>, field: &Field<'_>) -> TokenStream {
    let (codec, scope) = (form::codec(field), slots::scope(field, Held::ByValue));
    site.attempt(&quote!(#codec::read(__reader, #scope)), &in_field(field))
}

fn take(Plain { width, ty }: Plain) -> TokenStream {
    let bits = number(width.bits);
    let Primitive::Number(own) = ty else { return quote!(__reader.take(1) != 0) };
    let name = format_ident!("{}", own.to_string());
    match own.encoding {
        Encoding::Unsigned => quote!(__reader.take(#bits) as __form::#name),
        Encoding::Signed => quote!(__reader.take_signed(#bits) as __form::#name),
        Encoding::Float | Encoding::PackedFloat => {
            quote!(__form::#name::from_bits(__reader.take(#bits) as _))
        }
    }
}

/// Sets each [`local`] to its empty value.
pub fn empty_fields(site: &Site<'_>) -> TokenStream {
    // A field that is present under a zero must be present in the empty value.
    let present_under_zero = |field: &Field<'_>| {
        let Some(Rule::Input(input)) = field.form.rule() else { return false };
        matches!(field.inputs[input].operation, Operation::Equals(_))
    };
    let needs_slots = site.fields().any(|(_, field)| present_under_zero(field));
    let mut statements = TokenStream::new();
    if needs_slots {
        statements.extend(quote!(let __given = __wire::Scope::EMPTY;));
    }
    for (index, field) in site.fields() {
        let (local, slot) = (local(index), slots::slot(index));
        if field.is_derived {
            let value = match field.derivation {
                Some(Derivation::Flags { absent: None, .. }) => quote!(Some::<__form::i128>(0)),
                _ => quote!(None::<__form::i128>),
            };
            statements.extend(needs_slots.then(|| quote!(let #slot = __form::#value;)));
            continue;
        }
        let value = match field.plain().map(|plain| plain.ty) {
            Some(Primitive::Bool) => quote!(false),
            Some(Primitive::Number(own)) if own.is_integer() => quote!(0),
            Some(Primitive::Number(_)) => quote!(0.0),
            None if present_under_zero(field) => {
                let (codec, scope) = (form::codec(field), slots::scope(field, Held::ByValue));
                quote!(#codec::empty_in(#scope))
            }
            None => {
                let codec = form::codec(field);
                quote!(#codec::empty())
            }
        };
        statements.extend(quote!(let #local = #value;));
        if needs_slots && site.sequence.governs(index) {
            statements.extend(slots::fill(index, field, Held::ByValue));
        }
    }
    statements
}
