//! Splits `#[wire(…)]` into words, and knows which words go where.

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use quote::ToTokens;
use syn::parse::{Parse, ParseStream, Parser};
use syn::{Attribute, Meta};

use super::Width;
use crate::errors::{Errors, NO_CONSTANTS, is_constant, suggestion};

/// Where words can stand.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Type,
    Revision,
    Variant,
    Field,
    Each,
}

const ROUTING: &str = "to_client to_server command channel also_on reliable unreliable unsequenced";
const FORM: &str = "packed_float be le unsigned pad with wide narrow wide_terminated utf8 ascii \
    bytes blob aligned counts_itself count size bit_array select when equals each pass enciphered";

impl Place {
    const ALL: [Self; 3] = [Self::Field, Self::Type, Self::Variant];

    fn words(self) -> impl Iterator<Item = &'static str> {
        let lists = match self {
            Self::Type => [
                ROUTING,
                "opcode revision message trailing_bytes be le given select transparent verified crate",
            ],
            Self::Revision => [ROUTING, ""],
            Self::Variant => ["case default value other name", ""],
            Self::Field => [
                FORM,
                "skip selector spans group be_word flatten name values unseen secret verified",
            ],
            Self::Each => [FORM, ""],
        };
        lists.into_iter().flat_map(str::split_whitespace)
    }

    fn has(self, word: &str) -> bool {
        self.words().any(|own| own == word)
            || matches!(self, Self::Field | Self::Each) && Width::is_like(word)
    }

    fn describe(self) -> &'static str {
        match self {
            Self::Type => "on a struct or enum",
            Self::Revision => "in a `revision(…)`",
            Self::Variant => "on a variant",
            Self::Field => "on a field",
            Self::Each => "in an `each(…)`",
        }
    }
}

/// `key`, `key = value` or `key(value)`.
#[derive(Clone)]
pub struct Word {
    pub key: Ident,
    pub name: String,
    /// All that follows the key.
    rest: TokenStream,
}

impl ToTokens for Word {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.key.to_tokens(tokens);
        self.rest.to_tokens(tokens);
    }
}

impl Word {
    /// The `T` of `key = T`. `example` shows one, should there be a mistake.
    pub fn value<T: Parse>(&self, example: &str, errors: &Errors) -> Option<T> {
        self.value_with(T::parse, example, errors)
    }

    pub fn value_with<T>(
        &self,
        parse: impl FnOnce(ParseStream) -> syn::Result<T>,
        example: &str,
        errors: &Errors,
    ) -> Option<T> {
        let after_equals = |input: ParseStream| {
            input.parse::<syn::Token![=]>()?;
            parse(input)
        };
        let value = after_equals.parse2(self.rest.clone()).ok();
        if value.is_none() {
            let hint = self.hint();
            errors.add(self, format!("expected a form such as `{} = {example}`{hint}", self.name));
        }
        value
    }

    /// What to do instead, where a value is something that people often try.
    fn hint(&self) -> &'static str {
        let has = |test: fn(&TokenTree) -> bool| self.rest.clone().into_iter().any(|it| test(&it));
        if has(|token| matches!(token, TokenTree::Punct(punct) if punct.as_char() == '&')) {
            "; to test one bit of a mask, declare the mask's bits as `u1` fields"
        } else if has(
            |token| matches!(token, TokenTree::Ident(name) if is_constant(&name.to_string())),
        ) {
            NO_CONSTANTS
        } else {
            ""
        }
    }

    /// What `parse` makes of the inside of `key(…)`.
    pub fn inside<T>(
        &self,
        parse: impl FnOnce(ParseStream) -> syn::Result<T>,
        example: &str,
        errors: &Errors,
    ) -> Option<T> {
        let in_parentheses = |input: ParseStream| {
            let inside;
            syn::parenthesized!(inside in input);
            parse(&inside)
        };
        let value = in_parentheses.parse2(self.rest.clone()).ok();
        if value.is_none() {
            errors.add(self, format!("expected a form such as `{}({example})`", self.name));
        }
        value
    }

    /// Refuses a value.
    pub fn expect_bare(&self, errors: &Errors) {
        if !self.rest.is_empty() {
            errors.add(self, format!("`{}` takes no value; is a comma missing?", self.name));
        }
    }
}

/// The words of one place that have not been taken yet.
pub struct Words<'e> {
    words: Vec<Word>,
    errors: &'e Errors,
}

impl<'e> Words<'e> {
    /// The words of every `#[wire(…)]` among these attributes.
    pub fn of(attributes: &[Attribute], place: Place, errors: &'e Errors) -> Self {
        let mut words = Self { words: Vec::new(), errors };
        for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("wire")) {
            match &attribute.meta {
                Meta::List(list) => words.split(list.tokens.clone(), place),
                other => errors.add(other, "expected words in parentheses, such as `#[wire(u8)]`"),
            }
        }
        words
    }

    pub fn parse(tokens: TokenStream, place: Place, errors: &'e Errors) -> Self {
        let mut words = Self { words: Vec::new(), errors };
        words.split(tokens, place);
        words
    }

    fn split(&mut self, tokens: TokenStream, place: Place) {
        let mut tokens = ungroup(tokens).into_iter().peekable();
        while tokens.peek().is_some() {
            // A comma between angle brackets belongs to a type.
            let mut depth = 0;
            let mut word = tokens.by_ref().take_while(|token| {
                let TokenTree::Punct(punct) = token else { return true };
                depth += i32::from(punct.as_char() == '<') - i32::from(punct.as_char() == '>');
                punct.as_char() != ',' || depth > 0
            });
            let Some(first) = word.next() else { continue };
            let rest = word.collect();
            match first {
                TokenTree::Ident(key) => {
                    self.admit(Word { name: key.to_string(), key, rest }, place)
                }
                other => self.errors.add(other, "expected a word, such as `u8` or `count = u8`"),
            }
        }
    }

    fn admit(&mut self, word: Word, place: Place) {
        let name = &word.name;
        if place.has(name) {
            return self.put(word);
        }
        let message = match Place::ALL.into_iter().find(|other| other.has(name)) {
            Some(other) => format!("`{name}` goes {}, not {}", other.describe(), place.describe()),
            None => format!("unknown word `{name}`{}", suggestion(name, place.words())),
        };
        self.errors.add(word.key, message);
    }

    pub fn put(&mut self, word: Word) {
        if self.has(&word.name) && !matches!(&*word.name, "revision" | "also_on") {
            self.errors.add(&word, format!("`{}` is stated twice: remove one", word.name));
        } else {
            self.words.push(word);
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.words.iter().any(|word| word.name == name)
    }

    pub fn take(&mut self, name: &str) -> Option<Word> {
        let index = self.words.iter().position(|word| word.name == name)?;
        Some(self.words.remove(index))
    }

    pub fn take_all(&mut self, mut wanted: impl FnMut(&str) -> bool) -> Vec<Word> {
        self.words.extract_if(.., |word| wanted(&word.name)).collect()
    }

    /// A word that has no value.
    pub fn flag(&mut self, name: &str) -> Option<Word> {
        self.take(name).inspect(|word| word.expect_bare(self.errors))
    }

    /// The one of several words that exclude each other.
    pub fn one_of(&mut self, wanted: impl FnMut(&str) -> bool) -> Option<Word> {
        let mut words = self.take_all(wanted).into_iter();
        let first = words.next()?;
        for other in words {
            let message = format!("`{}` contradicts `{}`: remove one", other.name, first.name);
            self.errors.add(other, message);
        }
        Some(first)
    }

    /// Refuses each word that was not taken. `reason` finishes "`word` …".
    pub fn refuse_rest(self, reason: impl Fn(&str) -> &'static str) {
        for word in self.words {
            self.errors.add(&word, format!("`{}` {}", word.name, reason(&word.name)));
        }
    }
}

/// Removes the invisible groups that `macro_rules!` puts around what it substitutes.
fn ungroup(tokens: TokenStream) -> TokenStream {
    let ungrouped = tokens.into_iter().map(|token| match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => ungroup(group.stream()),
        token => token.into(),
    });
    ungrouped.collect()
}
