//! Splits the inside of `#[wire(…)]` into words.
//!
//! syn cannot: a value such as `flags[].far` is not a Rust expression.

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use quote::ToTokens;

use super::tokens::punctuation;
use crate::errors::report;

/// `key`, `key = value` or `key(value)`.
#[derive(Clone)]
pub struct Word {
    pub key: Ident,
    /// All that follows the key.
    pub rest: TokenStream,
}

impl ToTokens for Word {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.key.to_tokens(tokens);
        self.rest.to_tokens(tokens);
    }
}

/// Reports each word. `reason` finishes "`word` …".
pub fn forbid<'w>(words: impl IntoIterator<Item = impl Into<Option<&'w Word>>>, reason: &str) {
    for word in words.into_iter().filter_map(Into::into) {
        report(word, format!("`{}` {reason}", word.key));
    }
}

/// The first that is stated of several words that exclude each other. It reports the others.
pub fn one_of<'w>(words: impl IntoIterator<Item = Option<&'w Word>>) -> Option<&'w Word> {
    let mut words = words.into_iter().flatten();
    let first = words.next()?;
    for other in words {
        match other.key == first.key {
            true => forbid([other], "is stated twice: remove one"),
            false => forbid([other], &format!("contradicts `{}`: remove one", first.key)),
        }
    }
    Some(first)
}

/// Adds the words between the commas to `words`.
pub(super) fn split(tokens: TokenStream, words: &mut Vec<Word>) {
    let tokens = ungroup(tokens);
    let mut unread = &tokens[..];
    while !unread.is_empty() {
        let mut end = 0;
        while unread.get(end).is_some_and(|token| punctuation(token) != Some(',')) {
            end += type_arguments(&unread[end..]).unwrap_or(1);
        }
        match &unread[..end] {
            [] => {}
            [TokenTree::Ident(key), rest @ ..] => {
                words.push(Word { key: key.clone(), rest: rest.iter().cloned().collect() });
            }
            [other, ..] => report(other, "expected a word, such as `u8` or `count = u8`"),
        }
        unread = unread.get(end + 1..).unwrap_or_default();
    }
}

/// How many tokens a leading `<B, C>` takes. A `<` that compares has no `>` before the next `=`.
fn type_arguments(tokens: &[TokenTree]) -> Option<usize> {
    let (mut depth, mut past_comma) = (0, false);
    for (index, token) in tokens.iter().enumerate() {
        match punctuation(token) {
            Some('<') => depth += 1,
            _ if depth == 0 => return None,
            Some('>') if depth == 1 => return Some(index + 1),
            Some('>') => depth -= 1,
            Some(',') => past_comma = true,
            Some('=') if past_comma => return None,
            _ => {}
        }
    }
    None
}

/// Removes the invisible groups that `macro_rules!` puts around what it substitutes.
fn ungroup(tokens: TokenStream) -> Vec<TokenTree> {
    Vec::from_iter(tokens.into_iter().flat_map(|token| match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::None => ungroup(group.stream()),
        token => vec![token],
    }))
}
