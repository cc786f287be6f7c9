//! The numbers that fields take from each other.
//!
//! Each governing field has a *slot*: an `Option<i128>` that the reader fills as it goes, and the
//! writer works out before it starts. A field's scope is made from the slots that it names.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::{Site, form, local, number, write};
use crate::model::{Amount, Derivation, Field, Form, Input, Operation, Reference, Role};

pub fn slot(index: usize) -> Ident {
    format_ident!("__slot{index}")
}

/// How each [`local`] holds its field.
#[derive(Clone, Copy)]
pub enum Held {
    ByValue,
    ByReference,
}

impl Held {
    fn reference(self, index: usize) -> TokenStream {
        let local = local(index);
        match self {
            Self::ByValue => quote!(&#local),
            Self::ByReference => quote!(#local),
        }
    }
}

/// Fills the slot of a field whose [`local`] is what its form reads.
pub fn fill(index: usize, field: &Field<'_>, held: Held) -> TokenStream {
    let (slot, value) = (slot(index), held.reference(index));
    if field.plain().is_some() {
        return quote!(let #slot = __form::Some(*#value as __form::i128););
    }
    let codec = form::codec(field);
    quote!(let #slot = #codec::number(#value);)
}

/// Fills every slot from a whole value.
pub fn fill_all(site: &Site<'_>) -> TokenStream {
    let [mut first, mut sizes, mut spans] = [(); 3].map(|()| TokenStream::new());
    for (index, field) in site.fields() {
        let slot = slot(index);
        match &field.derivation {
            None if site.sequence.governs(index) => {
                first.extend(fill(index, field, Held::ByReference))
            }
            None => {}
            // A size can depend on other slots, so it comes after them.
            Some(derivation @ Derivation::Exact { field: governed, input, .. })
                if needs_scope(&site.sequence.fields[*governed], *input) =>
            {
                let value = derive(site, derivation);
                first.extend(quote!(let #slot = __form::None::<__form::i128>;));
                sizes.extend(quote!(let #slot = #value;));
            }
            Some(derivation @ Derivation::Spans(_)) => {
                let value = derive(site, derivation);
                first.extend(quote!(let #slot = __form::None::<__form::i128>;));
                spans.extend(quote!(let #slot = #value;));
            }
            Some(derivation) => {
                let value = derive(site, derivation);
                first.extend(quote!(let #slot = #value;));
            }
        }
    }
    quote!(#first #sizes #spans)
}

fn needs_scope(governed: &Field<'_>, input: usize) -> bool {
    governed.inputs[input].role == Role::Size
        && governed.inputs.len() > 1
        && size_depends_on_inputs(governed)
}

pub fn size_depends_on_inputs(field: &Field<'_>) -> bool {
    let is_stated =
        |size| matches!(size, Amount::Input(input) if field.inputs[input].derived.is_none());
    !field.passed.is_empty() || field.form.nested().filter_map(Form::padded_size).any(is_stated)
}

fn derive(site: &Site<'_>, derivation: &Derivation) -> TokenStream {
    let demand = |index: usize, input: usize| {
        let field = &site.sequence.fields[index];
        let (codec, local) = (form::codec(field), local(index));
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
            let end = write::end_of(site, range.clone());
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

/// An expression for the field's `Scope`.
pub fn scope(field: &Field<'_>, held: Held) -> TokenStream {
    if field.inputs.is_empty() {
        return quote!(__wire::Scope::EMPTY);
    }
    let (mut numbers, mut lengths, mut peers) = (Vec::new(), Vec::new(), Vec::new());
    for (position, input) in field.inputs.iter().enumerate() {
        numbers.push(match &input.reference {
            Reference::Field(index) => {
                let slot = slot(*index);
                operate(input, &quote!(#slot))
            }
            Reference::Given(index) => operate(input, &quote!(__given.get(#index))),
            Reference::Peer { list, field } => {
                let (list, field) = (held.reference(*list), field.iter());
                let items = quote!(__form::PeerList::items(#list));
                let governs =
                    quote!(__form::Governor::governs(&(*#items.get(__item)?) #(.#field)*));
                let number = operate(input, &governs);
                peers.push(quote!(#position => #number));
                lengths.push(quote!(#items.len()));
                quote!(__form::None)
            }
        });
    }
    let peers = (!peers.is_empty()).then(|| {
        quote! {
            .with_peers(&[#(#lengths),*], &|__input, __item| match __input { #(#peers,)* _ => __form::None })
        }
    });
    quote!(__wire::Scope::new(&[#(#numbers),*]) #peers)
}

fn operate(input: &Input, number: &TokenStream) -> TokenStream {
    let result = match &input.operation {
        Operation::Value => return number.clone(),
        Operation::Minus(less) => quote!(__form::Operation::Minus(#less).apply(__n)),
        Operation::SaturatingMinus(less) => {
            quote!(__form::Operation::SaturatingMinus(#less).apply(__n))
        }
        Operation::CountOnes => quote!(__form::Operation::CountOnes.apply(__n)),
        Operation::Equals(values) => quote!(match __n { #(#values)|* => 1, _ => 0 }),
    };
    quote!(match #number { __form::Some(__n) => __form::Some(#result), _ => __form::None })
}
