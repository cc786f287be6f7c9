//! What a type passes down to its fields.

use std::cell::RefCell;

use proc_macro2::TokenStream;
use syn::Generics;

use super::order::Order;
use crate::errors::Errors;

/// What a type says about all its fields.
#[derive(Clone, Copy)]
pub struct TypeContext<'c> {
    pub order: &'c Order,
    pub given: &'c [String],
    pub generics: &'c Generics,
    /// The bytes of each `magic` so far that has no width.
    pub signatures: &'c RefCell<Vec<TokenStream>>,
    pub errors: &'c Errors,
}
