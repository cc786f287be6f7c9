//! Small pieces that all of the generated code uses.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;

/// The variable that holds a field's value.
pub fn local(index: usize) -> Ident {
    format_ident!("__field{index}")
}

/// The variable that holds a field's number, as an `Option<i128>`.
pub fn slot(index: usize) -> Ident {
    format_ident!("__slot{index}")
}

pub fn number(value: impl TryInto<i128>) -> Literal {
    Literal::i128_unsuffixed(value.try_into().unwrap_or(i128::MAX))
}

/// `<Type as Scalar>`, with the span of the type.
pub fn as_scalar(ty: &syn::Type) -> TokenStream {
    quote_spanned!(ty.span()=> <#ty as __wire::Scalar>)
}

/// Whether the crate asks for calls in place of inlining. `wire_core::form::Shared` says why it would.
pub fn shares_calls() -> bool {
    std::env::var_os("WIRE_SHARED_CALLS").is_some()
}

/// Inlining is what folds offsets into constants. Forcing it in debug builds would only slow them.
pub fn hot() -> TokenStream {
    if shares_calls() {
        return quote!(#[inline]);
    }
    quote!(#[cfg_attr(debug_assertions, inline)] #[cfg_attr(not(debug_assertions), inline(always))])
}

/// An expression for the `i128` that goes with the pattern which `self` matches, if each is a known
/// `i64`. In that width the compiler looks it up in a table, and in a wider one it jumps.
pub fn table(
    patterns: &[TokenStream],
    numbers: impl Iterator<Item = Option<i128>>,
) -> Option<TokenStream> {
    let numbers = numbers.map(|number| number?.try_into().ok().map(Literal::i64_suffixed));
    let numbers: Vec<_> = numbers.collect::<Option<_>>()?;
    Some(quote!((match self { #(#patterns => #numbers,)* }) as __form::i128))
}
