//! Gathers all of a declaration's mistakes, so that they are reported at once.

use std::cell::RefCell;
use std::fmt::Display;

use quote::ToTokens;

/// The mistakes found so far.
#[derive(Default)]
pub struct Errors(RefCell<Vec<syn::Error>>);

impl Errors {
    /// Adds a mistake that points at the user's own tokens.
    pub fn add(&self, tokens: impl ToTokens, message: impl Display) {
        self.0.borrow_mut().push(syn::Error::new_spanned(tokens, message));
    }

    /// Adds a mistake, and gives the `None` that stands for one already reported.
    pub fn refuse<T>(&self, tokens: impl ToTokens, message: impl Display) -> Option<T> {
        self.add(tokens, message);
        None
    }

    pub fn count(&self) -> usize {
        self.0.borrow().len()
    }

    /// One `compile_error!` for each.
    pub fn into_tokens(self) -> proc_macro2::TokenStream {
        self.0.into_inner().into_iter().map(syn::Error::into_compile_error).collect()
    }
}

/// `; did you mean …?` with the closest of the names, if one is close.
pub fn suggestion<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let scored = names.into_iter().map(|name| (strsim::jaro_winkler(typed, name), name));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((score, name)) if score > 0.8 => format!("; did you mean `{name}`?"),
        _ => String::new(),
    }
}
