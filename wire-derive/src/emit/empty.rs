//! The statements that make the empty value.
//!
//! Most fields are simply zero or empty. Where one field governs another and zero would not suit,
//! the first takes the least number that does, and the second is made to agree with it.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::checks::mentions_parameter;
use super::emitter::Emitter;
use super::slots::{self, Held};
use super::tokens::local;
use super::{form, layout};
use crate::model::{Amount, Derivation, Field, Form, Input, Operation, Reference, Role, Sharing};
use crate::syntax::{self, Primitive};

/// Sets each [`local`] to its empty value.
pub fn fields(emitter: &Emitter<'_>) -> TokenStream {
    let inputs = emitter
        .fields()
        .flat_map(|(_, field)| field.inputs.iter().map(move |input| (field, input)));
    let all_zero = inputs.into_iter().all(|(field, input)| suits_zero(emitter, field, input));
    let zeros = emitter.declaration.given.iter().map(|_| quote!(__form::Some(0)));
    let mut statements = TokenStream::new();
    if !all_zero {
        statements.extend(quote!(let __given = __wire::Scope::new(&[#(#zeros),*]);));
    }
    for (index, field) in emitter.fields() {
        let (local, slot) = (local(index), slots::slot(index));
        let governs = !all_zero && emitter.sequence.governs(index);
        if field.is_derived {
            let number = governs.then(|| derived_number(emitter, index, field));
            statements.extend(
                number.map(|number| quote!(let #slot: __form::Option<__form::i128> = #number;)),
            );
            continue;
        }
        let value = match field.plain().map(|plain| plain.ty) {
            _ if governs && !matches!(field.form.when(), Some(Amount::Input(_))) => {
                let (codec, least) = (form::codec(field), least(emitter, index));
                quote!(#codec::empty_as(#least))
            }
            Some(Primitive::Bool) => quote!(false),
            Some(Primitive::Number(own)) if own.is_integer() => quote!(0),
            Some(Primitive::Number(_)) => quote!(0.0),
            None => through_form(emitter, field, all_zero),
        };
        statements.extend(quote!(let #local = #value;));
        statements.extend(governs.then(|| slots::fill(index, field, Held::ByValue)));
    }
    statements
}

/// Whether the field's plain empty value agrees with this input, when nothing is worked out.
fn suits_zero(emitter: &Emitter<'_>, field: &Field<'_>, input: &Input) -> bool {
    let is_zero = match input.reference {
        Reference::Field(index) => {
            let governor = &emitter.sequence.fields[index];
            let has_range = governor
                .form
                .nested()
                .any(|form| matches!(form, Form::Number { range: Some(_), .. }));
            input.derived.is_some() && !has_range || governor.plain().is_some()
        }
        Reference::Given(_) | Reference::Peer { .. } => true,
        Reference::Path { .. } | Reference::Constant(_) | Reference::Formula { .. } => false,
    };
    let may_need_more = input.role == Role::Selector
        || input.role == Role::Size
            && field.form.nested().any(|form| matches!(form, Form::BySize { .. }));
    match &input.operation {
        Operation::Equals(_) | Operation::Within(_) => false,
        Operation::Linear(linear) => {
            input.derived == Some(Sharing::Sole) && linear.states_any() == Some(true)
        }
        _ if input.derived == Some(Sharing::Sole) => true,
        Operation::Value
        | Operation::SaturatingMinus(_)
        | Operation::CountOnes
        | Operation::Mask(_) => is_zero && !may_need_more,
    }
}

fn derived_number(emitter: &Emitter<'_>, index: usize, field: &Field<'_>) -> TokenStream {
    match &field.derivation {
        Some(Derivation::Flags { absent: None, .. }) => quote!(__form::Some(0)),
        Some(Derivation::Exact { or_zero: false, .. }) => {
            match (&field.form, least(emitter, index)) {
                (Form::Number { range: Some(range), .. }, least) => {
                    let first = range.first.expression();
                    quote!(::core::cmp::Ord::max(#least, __form::Some(#first)))
                }
                (_, least) => least,
            }
        }
        _ => quote!(__form::None),
    }
}

/// An expression for the least number that suits the counts, sizes and selectors that name a field.
fn least(emitter: &Emitter<'_>, governor: usize) -> TokenStream {
    let mut needs = Vec::new();
    for (_, field) in emitter.fields().filter(|(_, field)| !field.is_derived) {
        for (position, input) in field.inputs.iter().enumerate() {
            let operation = match &input.operation {
                _ if input.reference != Reference::Field(governor)
                    || input.role == Role::Presence =>
                {
                    continue;
                }
                linear @ Operation::Linear(_) => layout::operation(linear),
                Operation::Equals(_) | Operation::Within(_) => continue,
                _ => layout::operation(&Operation::Value),
            };
            let codec = form::codec(field);
            needs.push(
                quote!((#codec::demand(&#codec::empty(), #position, __wire::Scope::EMPTY), #operation)),
            );
        }
    }
    quote!(__form::least(&[#(#needs),*]))
}

fn through_form(emitter: &Emitter<'_>, field: &Field<'_>, all_zero: bool) -> TokenStream {
    let codec = form::codec(field);
    let may_have_items = field.form.nested().filter_map(Form::length).any(|length| match length {
        Amount::Literal(_) | Amount::Parameter(_) | Amount::Continued => true,
        Amount::Input(_) => !all_zero,
        Amount::Prefix(_, linear) => linear.plus.value.is_none_or(|plus| plus > 0),
        Amount::Remaining | Amount::Until(_) => false,
    });
    if !may_have_items && (all_zero || field.inputs.is_empty()) {
        return quote!(#codec::empty());
    }
    let scope =
        if all_zero { quote!(__wire::Scope::EMPTY) } else { slots::scope(field, Held::ByValue) };
    let make = |arena| quote!(#codec::empty_in(__form::Blank::new(#scope, #arena)));
    // A `static` cannot depend on a type parameter, so such a field goes without an arena.
    let ty = field.ty.to_token_stream();
    if !may_have_items
        || !syntax::holds_slice(field.ty)
        || mentions_parameter(codec.clone(), emitter.declaration.input)
    {
        return make(quote!(__form::None));
    }
    let (ty, make) = (form::with_lifetimes(&ty, "static"), make(quote!(__arena)));
    quote!({
        static __EMPTY: __form::SharedEmpty<#ty> = __form::SharedEmpty::new();
        __EMPTY.get(|__arena| #make)
    })
}
