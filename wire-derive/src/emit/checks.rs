//! The assertions for the rules that need to see inside a type.
//!
//! Each sits in a free `const`, which `cargo check` evaluates; one in an impl would wait for a use.
//! Only a generic type's must wait.

use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use syn::DeriveInput;
use syn::spanned::Spanned;

use super::form;
use crate::model::{Derivation, Field, Form, Role, Sequence};

#[derive(Default)]
pub struct Checks {
    /// Items.
    pub free: TokenStream,
    /// Statements for the start of the `const` that holds the layout, which is then `__layout`.
    pub deferred: TokenStream,
    /// Predicates that the impl needs.
    pub bounds: Vec<TokenStream>,
}

/// The associated `const` in which a layout is found.
pub struct Holder {
    /// The trait.
    owner: TokenStream,
    constant: TokenStream,
    /// What turns the constant into the layout.
    select: TokenStream,
}

impl Holder {
    pub fn of_type() -> Self {
        Self { owner: quote!(__wire::Wire), constant: quote!(LAYOUT), select: quote!() }
    }

    pub fn of_arm(index: usize) -> Self {
        Self {
            owner: quote!(__form::Union),
            constant: quote!(ARMS),
            select: quote!([#index].layout()),
        }
    }

    /// The layout, as the impl names it.
    pub fn layout(&self) -> TokenStream {
        let Self { owner, constant, select } = self;
        quote!(<Self as #owner<'__w>>::#constant #select)
    }
}

impl Checks {
    /// With no holder there is no layout, so each field is checked alone.
    pub fn add_sequence(
        &mut self,
        input: &DeriveInput,
        sequence: &Sequence<'_>,
        holder: Option<&Holder>,
    ) {
        for (index, field) in sequence.fields.iter().enumerate() {
            let labelled = field.labels.values.is_some() || field.labels.flatten;
            if !field.mistyped && (field.certain_bits().is_none() || labelled) {
                self.add(input, field, index, holder);
            }
            if let Some(Derivation::Exact { field, input: position, .. }) = field.derivation
                && sequence.fields[field].inputs[position].role == Role::Passed
            {
                self.add_derivation(input, &sequence.fields[field]);
            }
        }
        let skipped = sequence.skipped.iter().map(|field| (field.ty, quote!(__form::Default)));
        let kept = sequence.selector.iter().map(|field| (field.ty, quote!(__wire::Scalar)));
        for (ty, bound) in skipped.chain(kept) {
            if mentions_parameter(ty.to_token_stream(), input) {
                self.bounds.push(quote!(#ty: #bound));
            }
        }
    }

    fn add(
        &mut self,
        input: &DeriveInput,
        field: &Field<'_>,
        index: usize,
        holder: Option<&Holder>,
    ) {
        let (span, codec, passed) = (field.ty.span(), form::codec(field), &field.passed);
        let (mut problem, inner) =
            (quote_spanned!(span=> #codec::PROBLEM), quote_spanned!(span=> &#codec::INNERMOST));
        if mentions_parameter(codec, input) {
            let (form, ty) = (form::form_of(field), form::value_type(field));
            self.bounds.push(quote!(#form: __form::Codec<'__w, #ty>));
        } else if is_generic(input) || holder.is_none() {
            self.free.extend(quote_spanned!(span=> const _: () = __form::refuse(#problem);));
            problem = quote!(__form::None);
        }

        let Some(Holder { owner, constant, select }) = holder else { return };
        let check = |layout: TokenStream| quote_spanned!(span=> __form::check(#problem, #inner, #layout #select, #index, &[#(#passed),*]););
        if is_generic(input) {
            self.deferred.extend(check(quote!(__layout)));
        } else {
            let name = &input.ident;
            let lifetimes = input.generics.lifetimes().map(|_| quote!('_));
            let check = check(quote!(<#name<#(#lifetimes),*> as #owner<'_>>::#constant));
            self.free.extend(quote!(const _: () = #check));
        }
    }

    fn add_derivation(&mut self, input: &DeriveInput, field: &Field<'_>) {
        let codec = form::codec(field);
        let shape =
            if matches!(field.form, Form::Lazy(_)) { quote!(INNERMOST) } else { quote!(SHAPE) };
        let check = quote_spanned! {field.ty.span()=>
            __form::refuse(__form::derivation_problem(&#codec::#shape));
        };
        if mentions_parameter(codec, input) {
            self.deferred.extend(check);
        } else {
            self.free.extend(quote!(const _: () = #check));
        }
    }

    /// Adds a rule about one of the type's own constants, which is spelt `Trait>::CONSTANT`.
    pub fn add_own(&mut self, input: &DeriveInput, rule: &TokenStream, constant: &TokenStream) {
        let (name, lifetimes) = (&input.ident, input.generics.lifetimes().map(|_| quote!('_)));
        if is_generic(input) {
            self.deferred.extend(quote!(__form::refuse(#rule(__layout));));
        } else {
            self.free.extend(quote_spanned!(name.span()=> const _: () = __form::refuse(#rule(<#name<#(#lifetimes),*> as #constant));));
        }
    }

    /// The value of the `const` that holds the layout.
    pub fn guard(&self, value: TokenStream) -> TokenStream {
        let deferred = &self.deferred;
        if deferred.is_empty() {
            value
        } else {
            quote!({ let __layout = #value; #deferred __layout })
        }
    }
}

fn is_generic(input: &DeriveInput) -> bool {
    input.generics.params.len() > input.generics.lifetimes().count()
}

pub fn mentions_parameter(tokens: TokenStream, input: &DeriveInput) -> bool {
    let generics = &input.generics;
    is_generic(input)
        && tokens.into_iter().any(|token| match token {
            TokenTree::Group(group) => mentions_parameter(group.stream(), input),
            TokenTree::Ident(name) => {
                generics.type_params().any(|parameter| parameter.ident == name)
                    || generics.const_params().any(|parameter| parameter.ident == name)
            }
            _ => false,
        })
}
