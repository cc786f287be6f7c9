//! Searches and replacements in a user's tokens, at any depth.

use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::DeriveInput;

pub fn punctuation(token: &TokenTree) -> Option<char> {
    if let TokenTree::Punct(punct) = token { Some(punct.as_char()) } else { None }
}

/// Whether these tokens have a name that `is_wanted`.
pub fn mentions(tokens: TokenStream, is_wanted: &impl Fn(&Ident) -> bool) -> bool {
    tokens.into_iter().any(|token| match token {
        TokenTree::Group(group) => mentions(group.stream(), is_wanted),
        token => matches!(token, TokenTree::Ident(name) if is_wanted(&name)),
    })
}

/// The same brackets, in the same place, around other tokens.
pub fn regroup(old: &Group, tokens: TokenStream) -> TokenTree {
    let mut group = Group::new(old.delimiter(), tokens);
    group.set_span(old.span());
    group.into()
}

/// The type, with this name for each of its lifetimes.
pub fn with_lifetimes(ty: TokenStream, lifetime: &str) -> TokenStream {
    let mut last = None;
    TokenStream::from_iter(ty.into_iter().map(|token| {
        match (std::mem::replace(&mut last, punctuation(&token)), token) {
            (Some('\''), TokenTree::Ident(name)) if name != "static" => {
                Ident::new(lifetime, name.span()).into()
            }
            (_, TokenTree::Group(old)) => regroup(&old, with_lifetimes(old.stream(), lifetime)),
            (_, token) => token,
        }
    }))
}

/// A declaration with `Self` spelt out, since that means nothing in a free `const` or in a form.
pub fn parse_without_self(tokens: TokenStream) -> syn::Result<DeriveInput> {
    let input: DeriveInput = syn::parse2(tokens.clone())?;
    if !tokens.to_string().contains("Self") {
        return Ok(input);
    }
    let arguments = input.generics.split_for_impl().1.to_token_stream();
    let spelt = syn::parse2::<DeriveInput>(spell_self(tokens, &input.ident, &arguments));
    Ok(if let Ok(spelt) = spelt { DeriveInput { data: spelt.data, ..input } } else { input })
}

/// The arguments are left out inside an attribute, and before `::`.
fn spell_self(tokens: TokenStream, name: &Ident, arguments: &TokenStream) -> TokenStream {
    let (tokens, none) = (Vec::from_iter(tokens), &TokenStream::new());
    TokenStream::from_iter(tokens.iter().enumerate().map(|(index, token)| {
        let is_at = |index: usize, mark| tokens.get(index).and_then(punctuation) == Some(mark);
        let is_bare = is_at(index.wrapping_sub(1), '#') || is_at(index + 1, ':');
        let (mut own, arguments) = (name.clone(), if is_bare { none } else { arguments });
        own.set_span(token.span());
        match token {
            TokenTree::Ident(word) if word == "Self" => quote!(#own #arguments),
            TokenTree::Group(old) => regroup(old, spell_self(old.stream(), name, arguments)).into(),
            token => token.clone().into(),
        }
    }))
}
