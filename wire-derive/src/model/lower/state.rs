//! What is known of a field while its words are read.

use std::cell::RefCell;

use crate::model::inputs::Input;
use crate::model::names::FieldScope;
use crate::model::order::Code;

/// Where the words of a field stand, or those in one of its `each(…)` or members.
#[derive(Clone, Copy)]
pub struct Lowering<'l> {
    pub names: FieldScope<'l>,
    pub ty: &'l syn::Type,
    /// These are the field's own words, and its type has a `Box` outside any list.
    pub is_boxed: bool,
    pub collected: &'l RefCell<Collected>,
}

/// What the field's words give besides its form.
#[derive(Default)]
pub struct Collected {
    pub inputs: Vec<Input>,
    pub passed: Vec<String>,
    /// The prefix of a union that has a `size` too. It comes before that, as a field of its own.
    pub selector: Option<Code>,
}
