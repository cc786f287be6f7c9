//! Spells out `Self`, which means nothing in a free `const` or in the argument of a form.

use std::borrow::Cow;

use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{Attribute, Data, DeriveInput, Meta};

use super::types::mentions;

/// The declaration, with its type's name in place of `Self` in its fields' types and its words.
pub fn without_self(input: &DeriveInput) -> Cow<'_, DeriveInput> {
    let (variants, fields): (Vec<_>, Vec<_>) = match &input.data {
        Data::Struct(data) => (Vec::new(), data.fields.iter().collect()),
        Data::Enum(data) => (
            data.variants.iter().collect(),
            data.variants.iter().flat_map(|it| &it.fields).collect(),
        ),
        Data::Union(_) => return Cow::Borrowed(input),
    };
    let attributes =
        variants.iter().flat_map(|it| &it.attrs).chain(fields.iter().flat_map(|it| &it.attrs));
    let words = attributes.filter_map(|it| Some(it.meta.require_list().ok()?.tokens.clone()));
    if !words
        .chain(fields.iter().map(|field| field.ty.to_token_stream()))
        .any(|it| mentions(it, "Self"))
    {
        return Cow::Borrowed(input);
    }

    let (name, arguments) = (&input.ident, input.generics.split_for_impl().1.to_token_stream());
    let in_words = |attributes: &mut Vec<Attribute>| {
        for attribute in attributes {
            if let Meta::List(list) = &mut attribute.meta {
                list.tokens = replace(list.tokens.clone(), name, &quote!());
            }
        }
    };
    let in_field = |field: &mut syn::Field| {
        in_words(&mut field.attrs);
        if let Ok(ty) = syn::parse2(replace(field.ty.to_token_stream(), name, &arguments)) {
            field.ty = ty;
        }
    };
    let mut spelt = input.clone();
    match &mut spelt.data {
        Data::Struct(data) => data.fields.iter_mut().for_each(in_field),
        Data::Enum(data) => data.variants.iter_mut().for_each(|variant| {
            in_words(&mut variant.attrs);
            variant.fields.iter_mut().for_each(in_field);
        }),
        Data::Union(_) => {}
    }
    Cow::Owned(spelt)
}

fn replace(tokens: TokenStream, name: &Ident, arguments: &TokenStream) -> TokenStream {
    let replaced = tokens.into_iter().map(|token| match token {
        TokenTree::Ident(own) if own == "Self" => {
            let mut name = name.clone();
            name.set_span(own.span());
            quote!(#name #arguments)
        }
        TokenTree::Group(old) => {
            let mut group = Group::new(old.delimiter(), replace(old.stream(), name, arguments));
            group.set_span(old.span());
            group.into_token_stream()
        }
        token => token.into(),
    });
    replaced.collect()
}
