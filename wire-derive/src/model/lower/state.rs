//! What is known of a field while its words are read.

use std::cell::RefCell;

use crate::model::inputs::Input;
use crate::model::names::Names;
use crate::model::order::Code;
use crate::syntax::{FormAttrs, Word};

/// The words of a field, or those in one of its `each(…)` or members.
#[derive(Clone, Copy)]
pub struct Lowering<'l> {
    pub attrs: &'l FormAttrs,
    pub words: &'l [Word],
    pub names: Names<'l>,
    pub ty: &'l syn::Type,
    /// These are the field's own words, and its type has a `Box` outside any list.
    pub is_boxed: bool,
    pub found: &'l RefCell<Found>,
}

/// What the field's words give besides its form.
#[derive(Default)]
pub struct Found {
    pub inputs: Vec<Input>,
    pub passed: Vec<String>,
    /// The prefix of a union that has a `size` too. It comes before that, as a field of its own.
    pub selector: Option<Code>,
}
