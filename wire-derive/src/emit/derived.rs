//! The statements that work out each `Derived` field, and every other slot, before writing.

use proc_macro2::TokenStream;
use quote::quote;

use super::emitter::Emitter;
use super::size;
use super::slots::{Held, fill, scope, size_depends_on_inputs, slot};
use super::tokens::{local, number};
use crate::model::{Derivation, Field, Role};

/// Fills every slot from a whole value.
pub fn fill_all(emitter: &Emitter<'_>) -> TokenStream {
    let [mut first, mut sizes, mut spans] = [(); 3].map(|()| TokenStream::new());
    for (index, field) in emitter.fields() {
        let Some(derivation) = &field.derivation else {
            let governs = emitter.sequence.governs(index);
            first.extend(governs.then(|| fill(index, field, Held::ByReference)));
            continue;
        };
        let (slot, value) = (slot(index), derive(emitter, derivation));
        // A size can depend on other slots, so it comes after them.
        let later = match *derivation {
            Derivation::Exact { field, input, .. }
                if needs_scope(&emitter.sequence.fields[field], input) =>
            {
                &mut sizes
            }
            Derivation::Spans(_) => &mut spans,
            _ => {
                first.extend(quote!(let #slot = #value;));
                continue;
            }
        };
        first.extend(quote!(let #slot = __form::None::<__form::i128>;));
        later.extend(quote!(let #slot = #value;));
    }
    quote!(#first #sizes #spans)
}

fn needs_scope(governed: &Field<'_>, input: usize) -> bool {
    governed.inputs[input].role == Role::Size
        && governed.inputs.len() > 1
        && size_depends_on_inputs(governed)
}

fn derive(emitter: &Emitter<'_>, derivation: &Derivation) -> TokenStream {
    let demand = |index: usize, input: usize| {
        let field = &emitter.sequence.fields[index];
        let (codec, local) = (emitter.codec(index), local(index));
        let scope = match needs_scope(field, input) {
            true => scope(field, Held::ByReference),
            false => quote!(__wire::Scope::EMPTY),
        };
        quote!(#codec::demand(#local, #input, #scope))
    };
    match derivation {
        Derivation::Exact { field, input, plus: 0, or_zero: false } => demand(*field, *input),
        Derivation::Exact { field, input, plus, or_zero } => {
            let (demand, plus) = (demand(*field, *input), number(*plus));
            let absent = if *or_zero { quote!(Some(0)) } else { quote!(None) };
            quote!(match #demand { __form::Some(__n) => __form::Some(__n + #plus), _ => __form::#absent })
        }
        Derivation::Spans(range) => {
            let end = size::end_of(emitter, range.clone());
            quote!({ let __at: __form::usize = 0; __form::Some({ #end }.div_ceil(8) as __form::i128) })
        }
        Derivation::Flags { flags, absent } => {
            let present = flags.iter().map(|flag| demand(flag.field, flag.input));
            let values = flags.iter().map(|flag| number(flag.value));
            let absent = number(absent.unwrap_or(0));
            quote!(__form::Some::<__form::i128>(#(if let __form::Some(1) = #present { #values } else)* { #absent }))
        }
    }
}
