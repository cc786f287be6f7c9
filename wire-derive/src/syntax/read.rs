//! Reads `#[wire(…)]` into a struct with a field for each word, and reports the words that do not fit.

use std::ops::Deref;

use darling::FromMeta;
use proc_macro2::TokenStream;
use syn::{Attribute, Expr, ExprLit, Lit, Meta};

use super::typed::to_meta;
use super::words::{Word, forbid, split};
use crate::errors::{refuse, report, watch};

/// Says where a word goes, if any item takes it. The model has the words, so it implements this.
pub trait Placed {
    fn place(&self) -> Option<&'static str>;
}

/// The words of one item.
pub struct Attrs<T> {
    pub typed: T,
    /// The same words, in the order written.
    pub words: Vec<Word>,
    /// None of them had to be dropped or repaired.
    pub is_spelt_right: bool,
}

impl<T> Deref for Attrs<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.typed
    }
}

impl<T: FromMeta> Attrs<T> {
    /// Reads every `#[wire(…)]` among these attributes.
    pub fn of(attributes: &[Attribute]) -> Self {
        Self::read(|words| {
            for attribute in attributes.iter().filter(|it| it.path().is_ident("wire")) {
                match &attribute.meta {
                    Meta::List(list) => split(list.tokens.clone(), words),
                    other => report(other, "expected words in parentheses, such as `#[wire(u8)]`"),
                }
            }
        })
    }

    /// Reads the words in a word's parentheses, followed by `inherited`.
    pub fn nested(tokens: &TokenStream, inherited: Vec<Word>) -> Self {
        Self::read(|words| {
            split(tokens.clone(), words);
            words.extend(inherited);
        })
    }

    fn read(find: impl FnOnce(&mut Vec<Word>)) -> Self {
        let mut words = Vec::new();
        let ((), is_spelt_right) = watch(|| find(&mut words));
        if let Ok(typed) = parse(&words) {
            return Self { typed, words, is_spelt_right };
        }
        // darling gives all or nothing, and the sound words must still be checked.
        let mut sound = Vec::new();
        for word in words {
            sound.extend(Self::repair(word, &sound));
        }
        let typed = parse(&sound).expect("each of these words has been accepted");
        Self { typed, words: sound, is_spelt_right: false }
    }

    /// Reports what is wrong with the word, if anything, and gives what can be kept of it.
    fn repair(word: Word, earlier: &[Word]) -> Option<Word> {
        let (name, bare) = (&word.key, Word { rest: TokenStream::new(), ..word.clone() });
        if let Err(unknown) = parse::<T>([&bare]) {
            let message = match bare.place() {
                Some(place) => format!("`{name}` goes {place}, not here"),
                None => format!("unknown word `{name}`{}", suggestion(&unknown)),
            };
            refuse(&word.key, message)
        } else if parse::<T>(earlier.iter().chain([&bare])).is_err() {
            refuse(&word, format!("`{name}` is stated twice: remove one"))
        } else if accepts::<T>(&word) {
            Some(word)
        } else {
            forbid([&word], "takes no value; is a comma missing?");
            Some(bare)
        }
    }

    /// Reports every word but the `allowed`. `reason` finishes "`word` …".
    pub fn allow_only(&self, allowed: &[Option<&Word>], reason: &str) {
        let is_allowed = |word: &Word| allowed.iter().flatten().any(|it| it.key == word.key);
        forbid(self.words.iter().filter(|word| !is_allowed(word)), reason);
    }
}

fn parse<'w, T: FromMeta>(words: impl IntoIterator<Item = &'w Word>) -> darling::Result<T> {
    T::from_list(&Vec::from_iter(words.into_iter().map(to_meta)))
}

/// Whether `T` has a field for the word.
pub fn accepts<T: FromMeta>(word: &Word) -> bool {
    parse::<T>([word]).is_ok()
}

/// The closest known word, which darling gives only as part of its message.
pub fn suggestion(unknown: &darling::Error) -> String {
    let message = unknown.to_string();
    let closest = message.split_once("Did you mean `").and_then(|(_, rest)| rest.split_once('`'));
    closest.map(|(word, _)| format!("; did you mean `{word}`?")).unwrap_or_default()
}

/// The text of the doc comments among these attributes.
pub fn doc(attributes: &[Attribute]) -> String {
    let docs = attributes.iter().filter(|attribute| attribute.path().is_ident("doc"));
    let lines = docs.filter_map(|attribute| {
        let value = &attribute.meta.require_name_value().ok()?.value;
        let Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) = value else { return None };
        let line = line.value();
        Some(line.strip_prefix(' ').unwrap_or(&line).to_owned())
    });
    Vec::from_iter(lines).join("\n")
}
