//! The types of the fields of a struct of words, and how a word passes through darling to become one.

use std::ops::Deref;

use darling::FromMeta;
use darling::ast::NestedMeta;
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::parse::{Parse, ParseStream, Parser};
use syn::{MacroDelimiter, Meta, MetaList};

use super::values::{Name, Width, variant_name};
use super::words::Word;
use crate::errors::refuse;

/// The word as `key(word)`, since darling accepts any tokens in parentheses.
pub(super) fn to_meta(word: &Word) -> NestedMeta {
    // There are too many widths for a key each, so all go under the name of one.
    let width = Width::is_like(&word.key).then(|| Ident::new("packed_float", word.key.span()));
    let path = width.unwrap_or_else(|| word.key.clone()).into();
    let delimiter = MacroDelimiter::Paren(Default::default());
    NestedMeta::Meta(Meta::List(MetaList { path, delimiter, tokens: quote!(#word) }))
}

/// Reverses [`to_meta`].
fn to_word(meta: &Meta) -> darling::Result<Word> {
    let mut tokens = meta.require_list()?.tokens.clone().into_iter();
    match tokens.next() {
        Some(TokenTree::Ident(key)) => Ok(Word { key, rest: tokens.collect() }),
        _ => Err(darling::Error::unsupported_format("list")),
    }
}

/// A field of this type is a word with no value.
impl FromMeta for Word {
    fn from_meta(meta: &Meta) -> darling::Result<Self> {
        let word = to_word(meta)?;
        if word.rest.is_empty() { Ok(word) } else { Err(darling::Error::too_many_items(0)) }
    }
}

/// `key = T`. A malformed value is kept as `None`, so that the word still counts as stated.
#[derive(Clone)]
pub struct Keyed<T, const IN_PARENTHESES: bool = false> {
    word: Word,
    pub value: Option<T>,
}

/// `key(T)`.
pub type Arguments<T> = Keyed<T, true>;

impl<T: Parse, const IN_PARENTHESES: bool> FromMeta for Keyed<T, IN_PARENTHESES> {
    fn from_meta(meta: &Meta) -> darling::Result<Self> {
        let word = to_word(meta)?;
        let parse = |input: ParseStream| {
            if IN_PARENTHESES {
                let inside;
                syn::parenthesized!(inside in input);
                return inside.parse();
            }
            input.parse::<syn::Token![=]>()?;
            input.parse()
        };
        Ok(Self { value: parse.parse2(word.rest.clone()).ok(), word })
    }
}

impl<T, const IN_PARENTHESES: bool> Deref for Keyed<T, IN_PARENTHESES> {
    type Target = Word;

    fn deref(&self) -> &Word {
        &self.word
    }
}

impl<T, const IN_PARENTHESES: bool> ToTokens for Keyed<T, IN_PARENTHESES> {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.word.to_tokens(tokens);
    }
}

impl<T, const IN_PARENTHESES: bool> Keyed<T, IN_PARENTHESES> {
    /// The value. If it is malformed, reports that with `example` as a correct one.
    pub fn get(&self, example: &str) -> Option<&T> {
        self.value.as_ref().or_else(|| {
            let value =
                if IN_PARENTHESES { format!("({example})") } else { format!(" = {example}") };
            refuse(self, format!("expected a form such as `{}{value}`", self.key))
        })
    }
}

/// The text of a word whose value is a name, if it is stated.
pub fn text(word: &Option<Keyed<Name>>, example: &str) -> Option<String> {
    Some(word.as_ref()?.get(example)?.0.clone())
}

/// The enum variant for a name that must be one of `choices`, if it is stated.
pub fn variant(word: &Option<Keyed<Name>>, choices: &[&str]) -> Option<Ident> {
    let (name, word) = (text(word, choices[0])?, word.as_ref()?);
    if !choices.contains(&name.as_str()) {
        return refuse(word, format!("`{}` is one of `{}`", word.key, choices.join("`, `")));
    }
    Some(variant_name(&name))
}

/// The variant of `Verified` that a `verified = …` names, if it is stated.
pub fn verified(word: &Option<Keyed<Name>>) -> Option<Ident> {
    variant(word, &["layout", "meaning", "live"])
}

/// Words that exclude each other, each read as a variant of the enum `T`.
pub struct Alternatives<T>(pub Vec<(Word, T)>);

impl<T: FromMeta> FromMeta for Alternatives<T> {
    fn from_list(items: &[NestedMeta]) -> darling::Result<Self> {
        let read = |item: &NestedMeta| match item {
            NestedMeta::Meta(meta) => {
                Ok((to_word(meta)?, T::from_list(std::slice::from_ref(item))?))
            }
            _ => Err(darling::Error::unsupported_format("literal")),
        };
        items.iter().map(read).collect::<darling::Result<_>>().map(Self)
    }
}
