//! The statements that make the empty value.
//!
//! Most fields are simply zero or empty. Where one field governs another and zero would not suit,
//! the first takes the least number that does, and the second is made to agree with it.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::emitter::Emitter;
use super::tokens::{local, slot};
use crate::model::{
    Amount, Derivation, Field, Form, FormKind, Input, Operation, Purpose, Reference, Sharing, uses,
};
use crate::syntax::{self, Range, Seen};

impl Emitter<'_> {
    /// Sets each [`local`] to its empty value, and gives the value that they make.
    pub fn empty(&self) -> TokenStream {
        let all_zero = self.fields.iter().flat_map(|it| &it.inputs).all(|it| self.suits_zero(it));
        let zeros = self.output.given.iter().map(|_| quote!(__form::Some(0)));
        let given = (!all_zero).then(|| quote!(let __given = __wire::Scope::new(&[#(#zeros),*]);));
        let statements = self.fields.iter().filter_map(|field| {
            let governs = !all_zero && self.sequence.governs(field);
            if field.is_derived() {
                let (slot, number) =
                    (slot(field.index), governs.then(|| self.empty_number(field))?);
                return Some(quote!(let #slot: __form::Option<__form::i128> = #number;));
            }
            let value = match field.plain() {
                _ if governs && !matches!(field.form.when(), Some(Amount::Input(_))) => {
                    let (codec, least) = (self.codec(field), self.least(field));
                    quote!(#codec::empty_as(#least))
                }
                Some(_) if matches!(field.seen, Seen::Bool) => quote!(false),
                Some(width) if width.is_integer() => quote!(0),
                Some(_) => quote!(0.0),
                None => self.empty_of_form(field, all_zero),
            };
            let (local, fill) = (local(field.index), governs.then(|| self.fill(field)));
            Some(quote!(let #local = #value; #fill))
        });
        let value = self.construct();
        quote!(#given #(#statements)* #value)
    }

    /// Whether its field's plain empty value agrees with this input, when nothing is worked out.
    fn suits_zero(&self, input: &Input) -> bool {
        let is_zero = match input.reference {
            Reference::Field(index) if input.derived.is_some() => {
                self.fields[index].form.range().is_none()
            }
            Reference::Field(index) => self.fields[index].plain().is_some(),
            Reference::Given(_) | Reference::Peer { .. } => true,
            Reference::Path { .. } | Reference::Constant(_) | Reference::Formula { .. } => false,
        };
        let is_sole = input.derived == Some(Sharing::Sole);
        let may_need_more = input.purpose == Purpose::Selector
            || input.purpose == Purpose::Size
                && self.fields[input.field].form.has(&[FormKind::BySize]);
        match &input.operation {
            Operation::Equals(_) | Operation::Within(_) => false,
            Operation::Linear(linear) => is_sole && linear.states_any() == Some(true),
            _ => is_sole || is_zero && !may_need_more,
        }
    }

    fn empty_number(&self, derived: &Field<'_>) -> TokenStream {
        match derived.derivation {
            Some(Derivation::Flags { absent: None, .. }) => quote!(__form::Some(0)),
            Some(Derivation::Exact { or_zero: false, .. }) => {
                let least = self.least(derived);
                match derived.form.number().and_then(|code| code.range.as_ref()) {
                    Some(Range { first, .. }) => {
                        quote!(::core::cmp::Ord::max(#least, __form::Some(#first)))
                    }
                    None => least,
                }
            }
            _ => quote!(__form::None),
        }
    }

    /// An expression for the least number that suits the counts, sizes and selectors that name a field.
    fn least(&self, governor: &Field<'_>) -> TokenStream {
        let needs = uses(self.fields, governor.index).filter_map(|input| {
            let (field, position) = (&self.fields[input.field], input.position);
            let is_measure = input.reference == Reference::Field(governor.index) && input.purpose != Purpose::Presence;
            let operation = match &input.operation {
                Operation::Equals(_) | Operation::Within(_) => return None,
                linear @ Operation::Linear(_) => linear,
                _ => &Operation::Value,
            };
            let codec = (is_measure && !field.is_derived()).then(|| self.codec(field))?;
            Some(quote!((#codec::demand(&#codec::empty(), #position, __wire::Scope::EMPTY), #operation)))
        });
        quote!(__form::least(&[#(#needs),*]))
    }

    fn empty_of_form(&self, field: &Field<'_>, all_zero: bool) -> TokenStream {
        let codec = self.codec(field);
        let may_have_items =
            field.form.nested().filter_map(Form::length).any(|length| match length {
                Amount::Literal(_) | Amount::Parameter(_) | Amount::Continued => true,
                Amount::Input(_) => !all_zero,
                Amount::Prefix(_, linear) => !linear.states_zero(),
                Amount::Remaining | Amount::Until(_) => false,
            });
        if !may_have_items && (all_zero || field.inputs.is_empty()) {
            return quote!(#codec::empty());
        }
        let scope = if all_zero { quote!(__wire::Scope::EMPTY) } else { self.scope(field) };
        // A `static` cannot depend on a type parameter, so such a field goes without an arena.
        if !may_have_items || !syntax::holds_slice(field.ty) || self.output.has_parameter(codec) {
            return quote!(#codec::empty_in(__form::EmptyHints::new(#scope, __form::None)));
        }
        let ty = syntax::with_lifetimes(field.ty.to_token_stream(), "static");
        quote!({
            static __EMPTY: __form::SharedEmpty<#ty> = __form::SharedEmpty::new();
            __EMPTY.get(|__arena| #codec::empty_in(__form::EmptyHints::new(#scope, __arena)))
        })
    }
}
