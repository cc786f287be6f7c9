//! What a type passes down to its fields.

use std::cell::RefCell;

use proc_macro2::{Ident, TokenStream};
use quote::format_ident;
use syn::Generics;

use super::order::Order;
use crate::errors::Errors;

/// What a type says about all its fields.
#[derive(Clone, Copy)]
pub struct TypeContext<'c> {
    pub order: &'c Order,
    pub given: &'c [String],
    pub generics: &'c Generics,
    /// What its fields need declared beside the impls.
    pub items: &'c RefCell<Vec<TokenStream>>,
    pub errors: &'c Errors,
}

impl TypeContext<'_> {
    /// Adds an item under a name of its own, and gives that name.
    pub fn declare(&self, item: impl FnOnce(&Ident) -> TokenStream) -> Ident {
        let name = format_ident!("__ITEM{}", self.items.borrow().len());
        self.items.borrow_mut().push(item(&name));
        name
    }
}
