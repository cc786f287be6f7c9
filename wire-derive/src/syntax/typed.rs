//! The types of the fields in `attrs.rs`, and how a word passes through darling to become one.

use std::ops::Deref;

use darling::FromMeta;
use darling::ast::NestedMeta;
use proc_macro2::{Ident, Literal, TokenStream, TokenTree};
use quote::TokenStreamExt;
use syn::parse::{Parse, ParseStream, Parser};
use syn::{MacroDelimiter, Meta, MetaList};

use super::values::{Name, Width, variant_name};
use super::words::Word;
use crate::errors::Errors;

/// The word as `key(position key rest)`, since darling accepts any tokens in parentheses.
pub fn to_meta(word: &Word) -> NestedMeta {
    let mut key = word.key.clone();
    if Width::is_like(&word.name) {
        // There are too many widths for a key each, so all go under the name of one.
        key = Ident::new("packed_float", key.span());
    }
    let mut tokens = TokenStream::new();
    tokens.append(Literal::usize_unsuffixed(word.position));
    tokens.append(word.key.clone());
    tokens.extend([word.rest.clone()]);
    let delimiter = MacroDelimiter::Paren(Default::default());
    NestedMeta::Meta(Meta::List(MetaList { path: key.into(), delimiter, tokens }))
}

/// Reverses [`to_meta`].
impl FromMeta for Word {
    fn from_meta(meta: &Meta) -> darling::Result<Self> {
        let mut tokens = meta.require_list()?.tokens.clone().into_iter();
        let position = tokens.next().and_then(|position| position.to_string().parse().ok());
        let (Some(position), Some(TokenTree::Ident(key))) = (position, tokens.next()) else {
            return Err(darling::Error::unsupported_format("list"));
        };
        Ok(Self { name: key.to_string(), key, rest: tokens.collect(), position })
    }
}

/// A word with no value.
pub struct Flag(Word);

impl FromMeta for Flag {
    fn from_meta(meta: &Meta) -> darling::Result<Self> {
        let word = Word::from_meta(meta)?;
        word.rest.is_empty().then_some(Self(word)).ok_or_else(|| darling::Error::too_many_items(0))
    }
}

impl Deref for Flag {
    type Target = Word;

    fn deref(&self) -> &Word {
        &self.0
    }
}

/// `key = T`. A malformed value is kept as `None`, so that the word still counts as stated.
#[derive(Clone)]
pub struct Value<T, const IN_PARENTHESES: bool = false> {
    word: Word,
    value: Option<T>,
}

/// `key(T)`.
pub type Arguments<T> = Value<T, true>;

impl<T: Parse, const IN_PARENTHESES: bool> FromMeta for Value<T, IN_PARENTHESES> {
    fn from_meta(meta: &Meta) -> darling::Result<Self> {
        Word::from_meta(meta).map(Self::new)
    }
}

impl<T: Parse, const IN_PARENTHESES: bool> Value<T, IN_PARENTHESES> {
    pub fn new(word: Word) -> Self {
        let parse = |input: ParseStream| {
            if IN_PARENTHESES {
                let inside;
                syn::parenthesized!(inside in input);
                return inside.parse();
            }
            input.parse::<syn::Token![=]>()?;
            input.parse()
        };
        Self { value: parse.parse2(word.rest.clone()).ok(), word }
    }
}

impl<T, const IN_PARENTHESES: bool> Deref for Value<T, IN_PARENTHESES> {
    type Target = Word;

    fn deref(&self) -> &Word {
        &self.word
    }
}

impl<T, const IN_PARENTHESES: bool> Value<T, IN_PARENTHESES> {
    /// The value. If it is malformed, reports that with `example` as a correct one.
    pub fn get(&self, example: &str, errors: &Errors) -> Option<&T> {
        if self.value.is_none() {
            let form = match IN_PARENTHESES {
                true => format!("`{}({example})`", self.name),
                false => format!("`{} = {example}`", self.name),
            };
            errors.add(&self.word, format!("expected a form such as {form}"));
        }
        self.value.as_ref()
    }
}

impl Value<Name> {
    pub fn text(&self, example: &str, errors: &Errors) -> Option<String> {
        self.get(example, errors).map(|name| name.0.clone())
    }

    /// The enum variant for a name that must be one of `choices`.
    pub fn variant(&self, choices: &[&str], errors: &Errors) -> Option<Ident> {
        let Name(name) = self.get(choices[0], errors)?;
        if !choices.contains(&name.as_str()) {
            let message = format!("`{}` is one of `{}`", self.name, choices.join("`, `"));
            return errors.refuse(&self.word, message);
        }
        Some(variant_name(name))
    }
}

/// Words that exclude each other, each read as a variant of the enum `T`.
pub struct Alternatives<T>(pub Vec<(Word, T)>);

impl<T> Default for Alternatives<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: FromMeta> FromMeta for Alternatives<T> {
    fn from_list(items: &[NestedMeta]) -> darling::Result<Self> {
        let read =
            |item| Ok((Word::from_nested_meta(item)?, T::from_list(std::slice::from_ref(item))?));
        items.iter().map(read).collect::<darling::Result<_>>().map(Self)
    }
}

impl<T> Alternatives<T> {
    /// The first, once the others have been refused.
    pub fn chosen(&self, errors: &Errors) -> Option<&(Word, T)> {
        one_of(self.0.iter().map(|(word, _)| Some(word)), errors);
        self.0.first()
    }
}

/// The first stated of several words that exclude each other. It refuses the others.
pub fn one_of<'w>(
    words: impl IntoIterator<Item = Option<&'w Word>>,
    errors: &Errors,
) -> Option<&'w Word> {
    let mut words: Vec<_> = words.into_iter().flatten().collect();
    words.sort_by_key(|word| word.position);
    let (first, others) = words.split_first()?;
    for other in others {
        let mistake = match other.name == first.name {
            true => "is stated twice".to_owned(),
            false => format!("contradicts `{}`", first.name),
        };
        refuse([*other], &format!("{mistake}: remove one"), errors);
    }
    Some(first)
}

/// Reports each word. `reason` finishes "`word` …".
pub fn refuse<'w>(words: impl IntoIterator<Item = &'w Word>, reason: &str, errors: &Errors) {
    for word in words {
        errors.add(word, format!("`{}` {reason}", word.name));
    }
}
