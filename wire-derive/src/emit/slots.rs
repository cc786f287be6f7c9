//! The numbers that fields take from each other.
//!
//! Each governing field has a *slot*: an `Option<i128>` that the reader fills as it goes, and the
//! writer works out before it starts. A field's scope is made from the slots that it names.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote};

use super::tokens::local;
use super::{form, layout};
use crate::model::{Amount, Field, Form, Number, Operation, Reference, Role};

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
    let is_stated = |size: &Amount| matches!(*size, Amount::Input(input) if field.inputs[input].derived.is_none());
    let depends = |form: &Form| {
        matches!(form, Form::OfWidth { .. } | Form::Defaulted { .. })
            || form.padded_size().is_some_and(is_stated)
    };
    !field.passed.is_empty() || field.form.nested().any(depends)
}

/// An expression for a `Scope` of these numbers. Only another declared type or an `align` needs its
/// holder's.
pub fn scope_of(field: &Field<'_>, numbers: &[TokenStream]) -> TokenStream {
    match numbers {
        _ if field.form.may_align() => quote!(__given.inner(&[#(#numbers),*])),
        [] => quote!(__wire::Scope::EMPTY),
        _ => quote!(__wire::Scope::new(&[#(#numbers),*])),
    }
}

/// An expression for the field's `Scope`.
pub fn scope(field: &Field<'_>, held: Held) -> TokenStream {
    let (mut numbers, mut lengths, mut peers) = (Vec::new(), Vec::new(), Vec::new());
    for (position, input) in field.inputs.iter().enumerate() {
        let (number, before) = (evaluate(input, held), lengths.len());
        for reference in input.references() {
            if let Reference::Peer { list, .. } = reference {
                let list = held.reference(*list);
                lengths.push(quote!(__form::PeerList::most_peers(#list)));
            }
        }
        let is_of_item = lengths.len() > before;
        peers.extend(is_of_item.then(|| quote!(#position => #number)));
        numbers.push(if is_of_item { quote!(__form::None) } else { number });
    }
    let peers = (!peers.is_empty()).then(|| {
        quote! {
            .with_peers(&[#(#lengths),*], &|__input, __item| match __input { #(#peers,)* _ => __form::None })
        }
    });
    let scope = scope_of(field, &numbers);
    quote!(#scope #peers)
}

/// Expressions that each say whether a part of one of the field's formulas has no result.
pub fn undefined(field: &Field<'_>) -> Vec<TokenStream> {
    let is_of_item =
        |number: &Number| number.references().iter().any(|it| matches!(it, Reference::Peer { .. }));
    let inputs = field.inputs.iter().filter(|input| input.role != Role::Presence);
    let (mut pending, mut tests) = (Vec::from_iter(inputs.map(|it| &it.number)), Vec::new());
    while let Some(number) = pending.pop() {
        let Reference::Formula { operator, operands } = &number.reference else { continue };
        pending.extend(&**operands);
        let is_partial =
            ["Divide", "Remainder", "ShiftLeft", "ShiftRight"].iter().any(|it| operator == it);
        if is_partial && !is_of_item(number) {
            let [left, right] = operands.each_ref().map(|it| evaluate(it, Held::ByValue));
            tests.push(quote!(__form::Operator::#operator.is_undefined(#left, #right)));
        }
    }
    tests
}

/// An expression for a number, as an `Option<i128>`.
fn evaluate(Number { reference, operation }: &Number, held: Held) -> TokenStream {
    let number = match reference {
        Reference::Field(index) => slot(*index).into_token_stream(),
        Reference::Given(index) => quote!(__given.get(#index)),
        Reference::Peer { list, field } => {
            let (list, field) = (held.reference(*list), field.iter());
            quote!(__form::Governor::governs(&(*__form::PeerList::items(#list).get(__item)?) #(.#field)*))
        }
        Reference::Path { field, members } => {
            let holder = local(*field);
            quote!(__form::Governor::governs(&#holder #(.#members)*))
        }
        Reference::Constant(constant) => {
            let constant = constant.expression();
            quote!(__form::Some(#constant))
        }
        Reference::Formula { operator, operands } => {
            let [left, right] = operands.each_ref().map(|operand| evaluate(operand, held));
            quote!(__form::Operator::#operator.apply(#left, #right))
        }
    };
    let result = match operation {
        Operation::Value => return number,
        Operation::Equals(values) => {
            let values = values.iter().map(|value| value.expression());
            quote!((#(__n == #values)||*) as __form::i128)
        }
        operation => {
            let operation = layout::operation(operation);
            quote!((#operation).apply(__n))
        }
    };
    quote!(match #number { __form::Some(__n) => __form::Some(#result), _ => __form::None })
}
