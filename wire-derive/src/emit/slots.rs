//! The numbers that fields take from each other.
//!
//! Each governing field has a *slot*: an `Option<i128>` that the reader fills as it goes, and the
//! writer works out before it starts. A field's scope is made from the slots that it names.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::form;
use super::tokens::local;
use crate::model::{Amount, Field, Form, Input, Operation, Reference};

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

/// A reference to what the field's form writes.
pub fn value(index: usize, field: &Field<'_>) -> TokenStream {
    let (local, slot, ty) = (local(index), slot(index), form::slot_type(field));
    match field.form.when() {
        _ if !field.is_derived => quote!(#local),
        Some(_) => quote!(&<#ty>::optional(#slot)),
        None => quote!(&<#ty>::new(#slot)),
    }
}

pub fn size_depends_on_inputs(field: &Field<'_>) -> bool {
    let is_stated =
        |size| matches!(size, Amount::Input(input) if field.inputs[input].derived.is_none());
    !field.passed.is_empty() || field.form.nested().filter_map(Form::padded_size).any(is_stated)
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
                lengths.push(quote!(__form::PeerList::most_peers(#list)));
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
