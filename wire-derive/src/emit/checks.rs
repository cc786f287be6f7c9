//! The assertions for the rules that need to see inside a type.
//!
//! Each sits in a free `const`, which `cargo check` evaluates; one in an impl would wait for a use.
//! Only a generic type's must wait.

use proc_macro2::{Group, Ident, Span, TokenStream, TokenTree};
use quote::{ToTokens, quote, quote_spanned};
use syn::DeriveInput;

use super::form;
use crate::model::{Field, Sequence};

#[derive(Default)]
pub struct Checks {
    /// Items.
    pub free: TokenStream,
    /// Statements for the start of the `const` that holds the layout, which is then `__layout`.
    pub deferred: TokenStream,
    /// Predicates that the impl needs.
    pub bounds: Vec<TokenStream>,
}

/// One use of a form on a type.
pub struct Subject<'s> {
    pub form: TokenStream,
    pub ty: TokenStream,
    pub span: Span,
    pub index: usize,
    pub passed: &'s [String],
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
            select: quote!([#index].layout),
        }
    }

    /// The layout, as the impl names it.
    pub fn layout(&self) -> TokenStream {
        let Self { owner, constant, select } = self;
        quote!(<Self as #owner<'__w>>::#constant #select)
    }
}

impl Checks {
    pub fn add_sequence(&mut self, input: &DeriveInput, sequence: &Sequence<'_>, holder: &Holder) {
        let needs_check = |field: &Field<'_>| {
            field.certain_bits().is_none() || field.labels.values.is_some() || field.labels.flatten
        };
        for (index, field) in sequence.fields.iter().enumerate().filter(|(_, f)| needs_check(f)) {
            let (form, ty, span) =
                (form::form_of(field), form::value_type(field), form::span_of(field));
            self.add(input, &Subject { form, ty, span, index, passed: &field.passed }, holder);
        }
        let skipped = sequence.skipped.iter().map(|field| (field.ty, quote!(__form::Default)));
        let kept = sequence.selector.iter().map(|field| (field.ty, quote!(__wire::Scalar)));
        for (ty, bound) in skipped.chain(kept) {
            if mentions_parameter(ty.to_token_stream(), input) {
                self.bounds.push(quote!(#ty: #bound));
            }
        }
    }

    pub fn add(
        &mut self,
        input: &DeriveInput,
        Subject { form, ty, span, index, passed }: &Subject<'_>,
        holder: &Holder,
    ) {
        let select = &holder.select;
        let check = |problem: &TokenStream, layout: &TokenStream| quote_spanned!(*span=> __form::check(#problem, #layout #select, #index, &[#(#passed),*]));
        if mentions_parameter(quote!(#form #ty), input) {
            self.bounds.push(quote!(#form: __form::Codec<'__w, #ty>));
            let check =
                check(&quote!(<#form as __form::Codec<'__w, #ty>>::PROBLEM), &quote!(__layout));
            return self.deferred.extend(quote!(#check;));
        }
        let (form, ty) = (with_static_lifetimes(form), with_static_lifetimes(ty));
        let problem = quote_spanned!(*span=> <#form as __form::Codec<'static, #ty>>::PROBLEM);
        let free = if is_generic(input) {
            let check = check(&quote!(__form::None), &quote!(__layout));
            self.deferred.extend(quote!(#check;));
            quote_spanned!(*span=> __form::refuse(#problem))
        } else {
            let name = &input.ident;
            let lifetimes = input.generics.lifetimes().map(|_| quote!('static));
            let Holder { owner, constant, .. } = holder;
            check(&problem, &quote!(<#name<#(#lifetimes),*> as #owner<'static>>::#constant))
        };
        self.free.extend(quote!(const _: () = #free;));
    }

    /// The value of the `const` that holds the layout.
    pub fn guard(&self, value: TokenStream) -> TokenStream {
        let deferred = &self.deferred;
        if deferred.is_empty() {
            value
        } else {
            quote!({ let __layout = const { #value }; #deferred __layout })
        }
    }
}

fn is_generic(input: &DeriveInput) -> bool {
    input.generics.params.len() > input.generics.lifetimes().count()
}

fn mentions_parameter(tokens: TokenStream, input: &DeriveInput) -> bool {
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

fn with_static_lifetimes(ty: &TokenStream) -> TokenStream {
    let mut after_apostrophe = false;
    let replaced = ty.clone().into_iter().map(|token| {
        let is_lifetime = after_apostrophe;
        after_apostrophe = matches!(&token, TokenTree::Punct(punct) if punct.as_char() == '\'');
        match token {
            TokenTree::Ident(name) if is_lifetime => Ident::new("static", name.span()).into(),
            TokenTree::Group(old) => {
                let mut group = Group::new(old.delimiter(), with_static_lifetimes(&old.stream()));
                group.set_span(old.span());
                group.into()
            }
            token => token,
        }
    });
    replaced.collect()
}
