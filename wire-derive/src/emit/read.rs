//! The statements that read a value.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::emitter::Emitter;
use super::slots::{self, Held};
use super::spans::Side;
use super::tokens::{local, number};
use super::{layout, spans};
use crate::model::{Field, Plain};
use crate::syntax::{Encoding, Primitive};

/// Reads each field into its [`local`].
pub fn fields(emitter: &Emitter<'_>) -> TokenStream {
    let mut statements = TokenStream::new();
    let mut in_run = false;
    for (index, field) in emitter.fields() {
        statements.extend(spans::mark(emitter, index, Side::Read));
        if !in_run && field.form.may_be_fixed() {
            statements.extend(open_run(emitter, index));
        }
        // After any other field the run may have ended. Where it has not, opening it again is free.
        in_run = field.is_fixed_number();

        let local = local(index);
        let value = field.plain().map_or_else(|| through_form(emitter, index, field), take);
        let values = layout::derivable_values(field).map(|values| quote!(expect(#values, __from)));
        match values.or_else(|| {
            layout::derivable_flags(field).map(|mask| quote!(expect_flags(#mask, __from)))
        }) {
            Some(expect) => {
                let check = emitter.attempt(&quote!(#local.#expect), &emitter.in_field(index));
                statements
                    .extend(quote!(let __from = __reader.position(); let #local = #value; #check;));
            }
            None => statements.extend(quote!(let #local = #value;)),
        }
        if emitter.sequence.governs(index) || field.ranged.is_some() {
            statements.extend(slots::fill(index, field, Held::ByValue));
        }
    }
    statements.extend(spans::finish(emitter, Side::Read));
    statements
}

fn open_run(emitter: &Emitter<'_>, first: usize) -> TokenStream {
    let layout = &emitter.layout;
    let certain: Option<usize> =
        emitter.sequence.fields[first..].iter().map(Field::certain_bits).sum();
    let bits =
        certain.map_or_else(|| quote!(const { #layout.run_bits(#first) }), |bits| quote!(#bits));
    let open =
        emitter.attempt(&quote!(__reader.open_at(#bits, const { #layout }, #first)), &quote!());
    quote!(#open;)
}

fn through_form(emitter: &Emitter<'_>, index: usize, field: &Field<'_>) -> TokenStream {
    let (codec, scope) = (emitter.codec(index), slots::scope(field, Held::ByValue));
    let read = spans::read_fenced(emitter, index, &scope)
        .unwrap_or_else(|| quote!(#codec::read(__reader, #scope)));
    emitter.attempt(&read, &emitter.in_field(index))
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
