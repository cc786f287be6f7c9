//! A `Uuid` is its 16 bytes in the order of RFC 9562, whatever the byte order around it.

use crate::form::amount::Literal;
use crate::form::bytes::{ByteStorage, Bytes};
use crate::form::sized::{ByteArray, Fills};
use crate::reader::Span;
use crate::{Arena, Layout, Owned, Reader, Result, Scope, Visitor, Wire, Writer};

/// Its declaration.
#[derive(Wire)]
#[wire(crate = crate)]
struct Uuid {
    #[wire(bytes)]
    bytes: uuid::Uuid,
}

#[diagnostic::do_not_recommend]
impl<'a> ByteStorage<'a> for uuid::Uuid {
    const LEN: Option<usize> = Some(16);

    #[inline]
    fn zeros(_: usize, _: Option<&'a Arena>) -> Self {
        Self::nil()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_span(span: Span<'a>, arena: Option<&'a Arena>) -> Result<Self> {
        ByteStorage::from_span(span, arena).map(Self::from_bytes)
    }
}

#[diagnostic::do_not_recommend]
impl Fills<'_, ByteArray, ByteArray> for uuid::Uuid {
    type Form = Bytes<Literal<16>>;
}

#[diagnostic::do_not_recommend]
impl<'a> Wire<'a> for uuid::Uuid {
    const LAYOUT: &'static Layout<'static> = Uuid::LAYOUT;

    #[inline]
    fn empty() -> Self {
        Self::nil()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, given: Scope<'_>) -> Result<Self> {
        Ok(Uuid::read(reader, given)?.bytes)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(&self, writer: &mut Writer<'_>, given: Scope<'_>) -> Result<()> {
        Uuid { bytes: *self }.write(writer, given)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(&self, start: usize, given: Scope<'_>) -> usize {
        Uuid { bytes: *self }.end(start, given)
    }

    fn visit(&self, visitor: &mut dyn Visitor, given: Scope<'_>) {
        Uuid { bytes: *self }.visit(visitor, given);
    }
}

#[diagnostic::do_not_recommend]
impl Owned for uuid::Uuid {}
