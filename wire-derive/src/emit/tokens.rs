//! Small pieces that all of the generated code uses.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

/// The variable that holds a field's value.
pub fn local(index: usize) -> Ident {
    format_ident!("__field{index}")
}

pub fn number(value: impl TryInto<i128>) -> Literal {
    Literal::i128_unsuffixed(value.try_into().unwrap_or(i128::MAX))
}

/// Inlining is what folds offsets into constants. Forcing it in debug builds would only slow them.
pub fn hot() -> TokenStream {
    quote!(#[cfg_attr(debug_assertions, inline)] #[cfg_attr(not(debug_assertions), inline(always))])
}
