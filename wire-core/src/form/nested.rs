//! A type with a layout of its own, inside another.

use super::codec::{Codec, Element};
use super::order::OuterOrder;
use crate::layout::{Shape, Summary};
use crate::reader::Read;
use crate::{Container, Reader, Result, Scope, Visitor, Wire, Writer};

/// No attribute.
pub struct Nested;

impl Element for Nested {}

impl<'a, T: Wire<'a>> Codec<'a, T> for Nested {
    const SHAPE: Shape<'static> = Shape::Record(T::LAYOUT);
    const SUMMARY: Summary = Summary { is_type: true, order_use: T::ORDER_USE };

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> T {
        T::empty()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<T> {
        let (start, own) = (reader.position(), const { T::LAYOUT.is_msb_first() });
        let outer = OuterOrder::enter(&mut reader.msb, own, start);
        let read = T::__read(reader, scope)?;
        let end = reader.position();
        outer.leave(&mut reader.msb, end)?;
        Ok(read)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(value: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        let (start, own) = (writer.position(), const { T::LAYOUT.is_msb_first() });
        let outer = OuterOrder::enter(&mut writer.msb, own, start);
        value.write(writer, scope)?;
        let end = writer.position();
        outer.leave(&mut writer.msb, end)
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
