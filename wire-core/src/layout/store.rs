//! Memory for layouts that are built at run time.

use bumpalo::Bump;

use super::amount::Amount;
use super::layer::Layer;
use super::parts::{Choice, ChoiceKind, Leaf, Repeat, Sugar};
use super::shape::{Arm, Shape};

/// Owns the parts of layouts that are loaded from a file, for as long as they are in use.
#[derive(Debug, Default)]
pub struct Store(Bump);

impl Store {
    /// An empty store.
    pub fn new() -> Self {
        Self::default()
    }

    /// Keeps one part.
    pub fn keep<T: Copy>(&self, part: T) -> &T {
        self.0.alloc(part)
    }

    /// Keeps a copy of these parts.
    pub fn slice<T: Copy>(&self, parts: &[T]) -> &[T] {
        self.0.alloc_slice_copy(parts)
    }

    /// Keeps a copy of a name.
    pub fn text(&self, text: &str) -> &str {
        self.0.alloc_str(text)
    }

    /// A leaf that no one word stands for.
    pub fn leaf<'a>(&'a self, leaf: Leaf<'a>) -> Shape<'a> {
        Shape::Leaf(self.keep(leaf), None)
    }

    /// What `blob` stands for, under this length.
    pub fn blob<'a>(&'a self, length: Amount<'a>) -> Shape<'a> {
        Shape::Leaf(self.keep(Leaf::Bytes(length)), Some(Sugar::Blob))
    }

    /// A list that is not a bit array.
    pub fn list<'a>(&'a self, count: Amount<'a>, item: Shape<'a>) -> Shape<'a> {
        Shape::Repeat(self.keep(Repeat { count, bit_array: false }), self.keep(item))
    }

    /// A shape inside a layer.
    pub fn layer<'a>(&'a self, layer: Layer<'a>, inner: Shape<'a>) -> Shape<'a> {
        Shape::Layer(self.keep(layer), self.keep(inner))
    }

    /// A shape that is there unless the number is zero.
    pub fn option<'a>(&'a self, on: Amount<'a>, shape: Shape<'a>) -> Shape<'a> {
        let arms = [Arm::absent(&[0]), Arm::new(&[], shape)];
        Shape::Choice(self.keep(Choice { on, kind: ChoiceKind::Option }), self.slice(&arms))
    }

    /// A union of records.
    pub fn union<'a>(&'a self, name: &'a str, on: Amount<'a>, arms: &[Arm<'a>]) -> Shape<'a> {
        Shape::Choice(self.keep(Choice { on, kind: ChoiceKind::Union(name) }), self.slice(arms))
    }
}
