//! The derives of `wire-core`.

#![forbid(unsafe_code)]
#![allow(clippy::large_enum_variant, reason = "a model is small, and lives for one expansion")]

mod dispatch;
mod emit;
mod errors;
mod model;
mod secret_debug;
mod syntax;
#[cfg(test)]
mod tests;

use proc_macro::TokenStream;
use syn::{DeriveInput, parse_macro_input};

// Documented where `wire-core` re-exports it, so that its examples can run.
#[allow(missing_docs)]
#[proc_macro_derive(Wire, attributes(wire))]
pub fn derive_wire(input: TokenStream) -> TokenStream {
    let input = syntax::parse_without_self(input.into());
    input.map_or_else(syn::Error::into_compile_error, |input| emit::expand(&input)).into()
}

// Documented where `wire-core` re-exports it.
#[allow(missing_docs)]
#[proc_macro_derive(Dispatch, attributes(wire))]
pub fn derive_dispatch(input: TokenStream) -> TokenStream {
    dispatch::expand(&parse_macro_input!(input as DeriveInput)).into()
}

/// Derives a `Debug` that prints `<secret>` for each field marked `#[wire(secret)]`.
#[proc_macro_derive(SecretDebug, attributes(wire))]
pub fn derive_secret_debug(input: TokenStream) -> TokenStream {
    secret_debug::expand(&parse_macro_input!(input as DeriveInput)).into()
}
