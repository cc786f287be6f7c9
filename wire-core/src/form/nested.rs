//! A type with a layout of its own, inside another.

use super::codec::{Codec, Element};
use crate::layout::Shape;
use crate::{Container, Reader, Result, Scope, Visitor, Wire, Writer};

/// No attribute.
pub struct Nested;

impl Element for Nested {}

impl<'a, T: Wire<'a>> Codec<'a, T> for Nested {
    const SHAPE: Shape<'static> = Shape::Record(T::LAYOUT);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> T {
        T::empty()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Result<T> {
        T::read(reader, scope)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        value.write(writer, scope)
    }

    fn visit(value: &T, visitor: &mut dyn Visitor, scope: Scope<'_>) {
        visitor.begin(Container::Record);
        value.visit(visitor, scope);
        visitor.end();
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(value: &T, start: usize, scope: Scope<'_>) -> usize {
        match T::FIXED_BITS {
            Some(bits) => start + bits,
            None => value.end(start, scope),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn demand(value: &T, input: usize, _: Scope<'_>) -> Option<i128> {
        value.demand(input)
    }
}
