//! The one model of what is on the wire.
//!
//! A declaration, a facts tree and a schema revision all become a [`Layout`], and every tool works
//! from that. The model borrows, so that the derive can build it in a `const` and a loader can build
//! it in a [`Store`].

mod extent;
mod fit;
mod input;
mod names;
mod shape;
mod store;

pub use extent::{Extent, Tail};
pub use fit::Fit;
pub(crate) use fit::{MOST_EMPTY_ITEMS, MOST_PADDED};
pub use input::{Amount, FieldPath, Input, Operation, Prefix, Reference};
pub use names::{camel_case, snake_case, unnamed_arm};
pub use shape::{
    Accepts, Arm, Blob, Charset, Encoding, Endian, List, NamedValue, Number, Optional, Presence,
    Selector, Shape, Sized, Text, TextForm, Union,
};
pub use store::Store;

/// A sequence of fields: a message body, a struct, or an arm of a union.
///
/// It displays as tree text, such as `14 4 w 3 [3:18]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout<'a> {
    /// The type's or the arm's name.
    pub name: &'a str,
    /// Its doc comment.
    pub doc: &'a str,
    /// The file that declares it, or nothing.
    pub file: &'a str,
    /// The line of its name in that file, or 0.
    pub line: u32,
    /// How far it has been checked.
    pub verified: Verified,
    /// Whether a body may have bytes after the last field.
    pub trailing_bytes: bool,
    /// Names of the numbers that its holder hands down: the holding field's first inputs.
    pub given: &'a [&'a str],
    /// Its value says what those numbers are, so its holder can derive them.
    pub derives_given: bool,
    fields: &'a [Field<'a>],
    // Kept so that measuring a holder does not walk everything below it again.
    extent: Extent,
}

impl<'a> Layout<'a> {
    /// A layout of these fields, in wire order.
    pub const fn new(name: &'a str, fields: &'a [Field<'a>]) -> Self {
        Self {
            name,
            doc: "",
            file: "",
            line: 0,
            verified: Verified::No,
            trailing_bytes: false,
            given: &[],
            derives_given: false,
            fields,
            extent: Extent::of_sequence(fields),
        }
    }

    /// Says where it is declared.
    pub const fn at(self, file: &'a str, line: u32) -> Self {
        Self { file, line, ..self }
    }

    /// Sets [`doc`](field@Self::doc).
    pub const fn doc(self, doc: &'a str) -> Self {
        Self { doc, ..self }
    }

    /// Sets [`verified`](field@Self::verified).
    pub const fn verified(self, verified: Verified) -> Self {
        Self { verified, ..self }
    }

    /// Sets [`trailing_bytes`](field@Self::trailing_bytes).
    pub const fn trailing_bytes(self) -> Self {
        Self { trailing_bytes: true, ..self }
    }

    /// Sets [`given`](field@Self::given).
    pub const fn given(self, given: &'a [&'a str]) -> Self {
        Self { given, ..self }
    }

    /// Sets [`derives_given`](field@Self::derives_given).
    pub const fn derives_given(self) -> Self {
        Self { derives_given: true, ..self }
    }

    /// The fields that are on the wire, in order.
    pub const fn fields(&self) -> &'a [Field<'a>] {
        self.fields
    }

    /// Whether it is the layout of an enum with `select` on itself. Its one field is then the union,
    /// which has no name in Rust or in a path.
    pub fn is_selecting_enum(&self) -> bool {
        matches!(self.fields, [Field { name: "0", shape: Shape::Union(_), .. }])
    }

    /// Whether an error in this field could show a secret: its own, or one that it takes a number
    /// from.
    pub const fn could_show_secret(&self, field: &Field<'_>) -> bool {
        let (mut inputs, mut secret) = (field.inputs, field.secret);
        while let [input, rest @ ..] = inputs {
            if let Reference::Field(index) | Reference::Peer { list: index, .. } = input.reference
                && index < self.fields.len()
            {
                secret |= self.fields[index].secret || self.fields[index].shape.extent().secret;
            }
            inputs = rest;
        }
        secret
    }

    /// What is known of its size without a value.
    pub const fn extent(&self) -> Extent {
        self.extent
    }
}

/// One named part of a [`Layout`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field<'a> {
    /// Its name in Rust, without any `r#`. A tuple field is named by its position, except that the
    /// only one on the wire in a variant takes the variant's name in snake case.
    pub name: &'a str,
    /// Its name in schemas and JSON, where that is not `name` in camel case.
    pub rename: Option<&'a str>,
    /// Its doc comment.
    pub doc: &'a str,
    /// Its line in the layout's file, or 0.
    pub line: u32,
    /// What it is on the wire.
    pub shape: Shape<'a>,
    /// The numbers that its shape takes from elsewhere. Those handed down to a nested layout's
    /// [`given`](field@Layout::given) come first.
    pub inputs: &'a [Input<'a>],
    /// The bit words and records that it is labelled with, outermost first, in snake case.
    pub group: &'a [&'a str],
    /// Its place in a big-endian bit word.
    pub word: Option<Word>,
    /// The writer fills it in from what it governs.
    pub derived: bool,
    /// The fields of its layout whose size in bytes it states.
    pub spans: Option<FieldRange>,
    /// A nested struct's fields count as the holder's own.
    pub flatten: bool,
    /// Hidden in dumps and errors.
    pub secret: bool,
    /// The side of its presence that has never been observed.
    pub unseen: Option<Unseen>,
    /// How far it has been checked.
    pub verified: Verified,
}

impl<'a> Field<'a> {
    /// A field with no labels.
    pub const fn new(name: &'a str, line: u32, shape: Shape<'a>) -> Self {
        Self {
            name,
            rename: None,
            doc: "",
            line,
            shape,
            inputs: &[],
            group: &[],
            word: None,
            derived: false,
            spans: None,
            flatten: false,
            secret: false,
            unseen: None,
            verified: Verified::No,
        }
    }

    /// Its name in schemas and JSON.
    pub fn wire_name(&self) -> alloc::string::String {
        self.rename.map_or_else(|| camel_case(self.name), Into::into)
    }
}

/// Neighbouring fields of a layout, by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldRange {
    /// The first.
    pub start: usize,
    /// The one after the last.
    pub end: usize,
}

/// Where a run sits in a big-endian word. The word's runs are neighbouring fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    /// The word's size, 1 to 8.
    pub bytes: u8,
    /// Bits of the word below this run.
    pub offset: u8,
}

/// A side of a presence rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unseen {
    /// The field has never been seen present.
    Present,
    /// The field has never been seen absent.
    Absent,
}

/// How far a declaration has been checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verified {
    /// Nobody has said.
    No,
    /// Its bits match the client's.
    Layout,
    /// What they mean is established too.
    Meaning,
    /// It has been used with a real client.
    Live,
}
