//! The numbers that fields take from each other.
//!
//! Each governing field has a *slot*: an `Option<i128>` that the reader fills as it goes, and the
//! writer works out before it starts. A field's scope is made from the slots that it names.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::emitter::Emitter;
use super::tokens::{local, slot};
use crate::model::{Amount, Field, Form, FormKind, Input, Number, Operation, Purpose, Reference};
use crate::syntax::with_lifetimes;

/// A [`local`] may be the field or a reference to it. Where its type is stated, `&` of either will do.
impl Emitter<'_> {
    /// Fills the slot of a field whose [`local`] is what its form reads.
    pub fn fill(&self, field @ Field { index, ty, .. }: &Field<'_>) -> TokenStream {
        let (slot, local) = (slot(*index), local(*index));
        if field.plain().is_some() {
            return quote!(let #slot = __form::Some(<#ty as __wire::Scalar>::to_number(&#local)););
        }
        let codec = self.codec(field);
        quote!(let #slot = #codec::number(&#local);)
    }

    /// What adds this field to an error's path, says where a formula had no result, and hides any
    /// secret that the error could show.
    pub fn in_field(&self, field: &Field<'_>) -> TokenStream {
        let (layout, Field { index, name, inputs, .. }) = (&self.layout, field);
        let references = || inputs.iter().flat_map(|input| input.references());
        let is_secret = |it: &Reference| matches!(*it, Reference::Field(named) if self.fields[named].labels.secret);
        let is_inside =
            |it: &Reference| matches!(it, Reference::Peer { .. } | Reference::Path { .. });
        let secret = if field.labels.secret || references().any(is_secret) {
            quote!(.in_secret())
        } else if field.hashes().is_some() || references().any(is_inside) {
            // Only the other field's type knows whether it has secrets.
            quote!(.in_secret_if(#layout.could_show_secret(&#layout.fields()[#index])))
        } else {
            quote!()
        };
        let measures = inputs.iter().filter(|input| input.purpose != Purpose::Presence);
        let undefined = measures.map(|input| self.undefined(input));
        quote!(#(#undefined)* #secret.in_field(#name))
    }

    /// An expression for the field's `Scope`.
    pub fn scope(&self, field: &Field<'_>) -> TokenStream {
        let (mut numbers, mut lists, mut peers) = (Vec::new(), Vec::new(), Vec::new());
        for input @ Input { position, .. } in &field.inputs {
            let (number, own) = (self.evaluate(input), peer_lists(input));
            peers.extend((!own.is_empty()).then(|| quote!(#position => #number)));
            numbers.push(if own.is_empty() { number } else { quote!(__form::None) });
            lists.extend(own.into_iter().map(|list| self.peer_list(list, quote!(most_peers))));
        }
        let mut scope = field.scope_of(&numbers);
        scope.extend((!peers.is_empty()).then(|| {
            quote!(.with_peers(
                &[#(#lists),*],
                &|__input, __item| match __input { #(#peers,)* _ => __form::None }
            ))
        }));
        scope
    }

    /// A call of this method of `PeerList`, on the field with this index.
    fn peer_list(&self, index: usize, method: TokenStream) -> TokenStream {
        let (local, ty) = (local(index), with_lifetimes(self.fields[index].value_type(), "_"));
        quote!(<#ty as __form::PeerList>::#method(&#local))
    }

    /// The calls that tell an error whether each part of a formula has no result.
    fn undefined(&self, number: &Number) -> Option<TokenStream> {
        let Reference::Formula { operator, operands } = &number.reference else { return None };
        let is_partial =
            ["Divide", "Remainder", "ShiftLeft", "ShiftRight"].iter().any(|it| operator == it);
        let own = (is_partial && peer_lists(number).is_empty()).then(|| {
            let [left, right] = operands.each_ref().map(|it| self.evaluate(it));
            quote!(.in_formula(__form::Operator::#operator.is_undefined(#left, #right)))
        });
        let parts = operands.iter().rev().map(|part| self.undefined(part));
        Some(quote!(#own #(#parts)*))
    }

    /// An expression for a number, as an `Option<i128>`.
    fn evaluate(&self, Number { reference, operation }: &Number) -> TokenStream {
        let number = match reference {
            Reference::Field(index) => slot(*index).into_token_stream(),
            Reference::Given(index) => quote!(__given.get(#index)),
            Reference::Peer { list, field } => {
                let (list, field) = (self.peer_list(*list, quote!(items)), field.iter());
                quote!(__form::Governs::governs(&(*#list.get(__item)?) #(.#field)*))
            }
            Reference::Path { field, members } => {
                let holder = local(*field);
                quote!(__form::Governs::governs(&#holder #(.#members)*))
            }
            Reference::Constant(constant) => {
                quote!(__form::Some(#constant))
            }
            Reference::Formula { operator, operands } => {
                let [left, right] = operands.each_ref().map(|operand| self.evaluate(operand));
                quote!(__form::Operator::#operator.apply(#left, #right))
            }
        };
        let result = match operation {
            Operation::Value => return number,
            Operation::Equals(values) => {
                quote!((#(__n == #values)||*) as __form::i128)
            }
            operation => quote!((#operation).apply(__n)),
        };
        quote!(match #number { __form::Some(__n) => __form::Some(#result), _ => __form::None })
    }
}

impl Field<'_> {
    /// A reference to what its form writes.
    pub(super) fn value(&self) -> TokenStream {
        if !self.is_derived() {
            return local(self.index).into_token_stream();
        }
        let (slot, ty) = (slot(self.index), self.slot_type());
        if self.form.when().is_some() {
            quote!(&<#ty>::optional(#slot))
        } else {
            quote!(&<#ty>::new(#slot))
        }
    }

    pub(super) fn size_depends_on_inputs(&self) -> bool {
        let is_stated = |form: &Form| matches!(form.padded_size(), Some(&Amount::Input(input)) if self.inputs[input].derived.is_none());
        !self.passed.is_empty()
            || self.form.has(&[FormKind::OfWidth, FormKind::Defaulted])
            || self.form.nested().any(is_stated)
    }

    /// An expression for a `Scope` of these numbers. Only another declared type or an `align` needs its
    /// holder's.
    pub(super) fn scope_of(&self, numbers: &[TokenStream]) -> TokenStream {
        match numbers {
            [] if self.form.may_align() => quote!(__given.inner(__form::NO_INPUTS)),
            _ if self.form.may_align() => quote!(__given.inner(&[#(#numbers),*])),
            [] => quote!(__wire::Scope::EMPTY),
            _ => quote!(__wire::Scope::new(&[#(#numbers),*])),
        }
    }
}

/// The lists from whose items the number is worked out.
fn peer_lists(number: &Number) -> Vec<usize> {
    let list =
        |it: &Reference| if let Reference::Peer { list, .. } = it { Some(*list) } else { None };
    number.references().into_iter().filter_map(list).collect()
}
