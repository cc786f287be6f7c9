//! The type that impls are written for, and what those turn out to need.

use std::cell::RefCell;
use std::collections::HashMap;

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};

use crate::model::Declaration;
use crate::syntax::mentions;

pub struct Output<'d> {
    pub declaration: &'d Declaration<'d>,
    pub needs: RefCell<Needs>,
}

#[derive(Default)]
pub struct Needs {
    /// The number of each form's alias, by the form's spelling.
    aliases: HashMap<String, usize>,
    /// Assertions, each in a free `const`. `cargo check` evaluates those, and not one in an impl.
    pub checks: TokenStream,
    /// The assertions that must wait for a generic type's arguments, about `__layout`.
    deferred: TokenStream,
    /// Predicates for the impls that read and write.
    pub bounds: Vec<TokenStream>,
}

impl<'d> std::ops::Deref for Output<'d> {
    type Target = Declaration<'d>;

    fn deref(&self) -> &Self::Target {
        self.declaration
    }
}

impl Output<'_> {
    /// Whether it has a type parameter or a `const` one.
    pub fn is_generic(&self) -> bool {
        self.input.generics.params.len() > self.input.generics.lifetimes().count()
    }

    /// Whether these tokens name one of those.
    pub fn has_parameter(&self, tokens: impl ToTokens) -> bool {
        let generics = &self.input.generics;
        let types = generics.type_params().map(|it| &it.ident);
        let names = Vec::from_iter(types.chain(generics.const_params().map(|it| &it.ident)));
        self.is_generic() && mentions(tokens.into_token_stream(), &|name| names.contains(&name))
    }

    /// A name for a form. Each number in one costs the compiler a `const` wherever it is spelt.
    pub fn alias(&self, form: TokenStream, span: Span) -> TokenStream {
        let aliases = &mut self.needs.borrow_mut().aliases;
        let next = aliases.len();
        let index = *aliases.entry(form.to_string()).or_insert(next);
        let name = format_ident!("__Form{index}", span = span);
        self.items.borrow_mut().extend((index == next).then(|| quote!(type #name = #form;)));
        name.into_token_stream()
    }

    pub fn assert(&self, span: Span, call: TokenStream, must_wait: bool) {
        let needs = &mut self.needs.borrow_mut();
        match must_wait {
            true => needs.deferred.extend(quote_spanned!(span=> __form::#call;)),
            false => needs.checks.extend(quote_spanned!(span=> const _: () = __form::#call;)),
        }
    }

    /// Asserts a rule about the constant that the type has from the trait `owner`.
    pub fn assert_own(&self, rule: TokenStream, owner: TokenStream, name: TokenStream) {
        let (span, constant) = (self.input.ident.span(), self.own_constant(owner, name));
        self.assert(
            span,
            quote_spanned!(span=> refuse(__form::#rule(#constant))),
            self.is_generic(),
        );
    }

    /// How an assertion names that constant.
    pub fn own_constant(&self, owner: TokenStream, name: TokenStream) -> TokenStream {
        if self.is_generic() {
            return quote!(__layout);
        }
        let (ty, lifetimes) =
            (&self.input.ident, self.input.generics.lifetimes().map(|_| quote!('_)));
        quote!(<#ty<#(#lifetimes),*> as #owner>::#name)
    }

    /// A reference to this value, for that constant, once the assertions that waited for it hold.
    ///
    /// The variable also keeps the compiler from making a second constant of it, and checking both.
    pub fn asserted(&self, value: TokenStream) -> TokenStream {
        let deferred = std::mem::take(&mut self.needs.borrow_mut().deferred);
        let checks = (!deferred.is_empty()).then(|| quote!(let __layout = &__value; #deferred));
        quote!(&{ let __value = #value; #checks __value })
    }

    /// `impl<…> Trait for Type<…> where …`
    pub fn header(&self, owner: TokenStream, bounds: &[TokenStream]) -> TokenStream {
        self.header_with(&self.input.generics, owner, bounds)
    }

    /// The same for a trait that reads a payload, which outlives all that the type borrows.
    pub fn reading_header(&self, owner: TokenStream) -> TokenStream {
        let mut generics = self.input.generics.clone();
        let borrowed = self.input.generics.lifetimes().map(|parameter| &parameter.lifetime);
        generics.params.insert(0, syn::parse_quote!('__w: #(#borrowed)+*));
        self.header_with(&generics, quote!(#owner<'__w>), &self.needs.borrow().bounds)
    }

    fn header_with(
        &self,
        all: &syn::Generics,
        owner: TokenStream,
        bounds: &[TokenStream],
    ) -> TokenStream {
        let (name, (_, arguments, own)) = (&self.input.ident, self.input.generics.split_for_impl());
        let (parameters, own) = (all.split_for_impl().0, own.iter().flat_map(|it| &it.predicates));
        quote!(#[automatically_derived] impl #parameters #owner for #name #arguments where #(#own,)* #(#bounds,)*)
    }
}
