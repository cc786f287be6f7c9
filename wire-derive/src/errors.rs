//! Gathers all of a declaration's mistakes, so that they are reported at once.
//!
//! As with the compiler's own diagnostics, any stage can report one and go on. A function that
//! returns `None` for a mistake has reported it.

use std::cell::RefCell;
use std::fmt::Display;

use proc_macro2::TokenStream;
use quote::ToTokens;

thread_local! {
    static REPORTED: RefCell<Vec<syn::Error>> = const { RefCell::new(Vec::new()) };
}

/// Reports a mistake that points at the user's own tokens.
pub fn report(tokens: impl ToTokens, message: impl Display) {
    let error = syn::Error::new_spanned(tokens, message);
    REPORTED.with_borrow_mut(|reported| reported.push(error));
}

/// Reports a mistake, and gives the `None` that stands for it.
pub fn refuse<T>(tokens: impl ToTokens, message: impl Display) -> Option<T> {
    report(tokens, message);
    None
}

/// The result of `work`, and whether it reported nothing.
pub fn watch<T>(work: impl FnOnce() -> T) -> (T, bool) {
    let before = REPORTED.with_borrow(Vec::len);
    (work(), REPORTED.with_borrow(Vec::len) == before)
}

/// The result of `work`, unless it reported a mistake.
pub fn sound<T>(work: impl FnOnce() -> Option<T>) -> Option<T> {
    let (result, is_sound) = watch(work);
    result.filter(|_| is_sound)
}

/// Takes the mistakes that `work` reports, as one `compile_error!` each.
pub fn gather<T>(work: impl FnOnce() -> T) -> (T, TokenStream) {
    let outer = REPORTED.take();
    (work(), REPORTED.replace(outer).into_iter().map(syn::Error::into_compile_error).collect())
}
