//! What is known of a field while its words are read.

use crate::model::inputs::Input;
use crate::model::names::Names;
use crate::model::order::{Code, Order};

pub struct Lowering<'l> {
    pub names: Names<'l>,
    pub ty: &'l syn::Type,
    /// Its type has a `Box` outside any list, which no form has been made for yet.
    pub is_boxed: bool,
    pub inputs: Vec<Input>,
    pub passed: Vec<String>,
    /// The prefix of a union that has a `size` too. It comes before that, as a field of its own.
    pub selector: Option<Code>,
}

/// What the words of a field or an `each(…)` inherit from those around them.
#[derive(Clone)]
pub struct Level {
    pub order: Order,
    pub in_list: bool,
}
