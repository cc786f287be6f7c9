//! Splits the inside of `#[wire(…)]` into words.
//!
//! syn cannot: a value such as `flags[].far` is not a Rust expression.

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use quote::ToTokens;

use crate::errors::Errors;

/// `key`, `key = value` or `key(value)`.
#[derive(Clone)]
pub struct Word {
    pub key: Ident,
    pub name: String,
    /// All that follows the key.
    pub rest: TokenStream,
    /// How many words of the same item come before it.
    pub position: usize,
}

impl ToTokens for Word {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        self.key.to_tokens(tokens);
        self.rest.to_tokens(tokens);
    }
}

/// Adds the words between the commas to `words`.
pub fn split(tokens: TokenStream, words: &mut Vec<Word>, errors: &Errors) {
    let tokens = ungroup(tokens);
    let mut unread = &tokens[..];
    while !unread.is_empty() {
        let mut end = 0;
        while unread.get(end).is_some_and(|token| punctuation(token) != Some(',')) {
            end += type_arguments(&unread[end..]).unwrap_or(1);
        }
        match &unread[..end] {
            [] => {}
            [TokenTree::Ident(key), rest @ ..] => words.push(Word {
                key: key.clone(),
                name: key.to_string(),
                rest: rest.iter().cloned().collect(),
                position: words.len(),
            }),
            [other, ..] => errors.add(other, "expected a word, such as `u8` or `count = u8`"),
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

pub fn punctuation(token: &TokenTree) -> Option<char> {
    if let TokenTree::Punct(punct) = token { Some(punct.as_char()) } else { None }
}

/// Removes the invisible groups that `macro_rules!` puts around what it substitutes.
fn ungroup(tokens: TokenStream) -> Vec<TokenTree> {
    let mut ungrouped = Vec::new();
    for token in tokens {
        match token {
            TokenTree::Group(group) if group.delimiter() == Delimiter::None => {
                ungrouped.extend(ungroup(group.stream()));
            }
            token => ungrouped.push(token),
        }
    }
    ungrouped
}
