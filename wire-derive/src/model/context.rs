//! What a type passes down to its fields.

use super::order::Order;
use crate::errors::Errors;

/// What a type says about all its fields.
#[derive(Clone, Copy)]
pub struct TypeContext<'c> {
    pub order: Order,
    pub given: &'c [String],
    pub errors: &'c Errors,
}
