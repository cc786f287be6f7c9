//! What a field must know of a type to hold it.

#[derive(Clone)]
pub struct Part {
    pub name: String,
    pub order: Order,
    pub selection: Selection,
    /// It has `given(outer)`.
    pub is_given: bool,
    /// It, or a type that it holds, has a reference.
    pub borrows: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Unstated,
    Little,
    Big,
    MsbFirst,
}

/// What picks an arm.
#[derive(Clone, Copy, PartialEq)]
pub enum Selection {
    /// It is a struct.
    None,
    /// A selector of its own, unless its holder has one.
    Own,
    /// A number of its holder's.
    Number,
    /// Text of its holder's.
    Text,
}
