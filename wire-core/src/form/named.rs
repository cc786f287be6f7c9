//! A selector that travels as text.

use core::marker::PhantomData;

use super::choice::Union;
use super::codec::{Codec, Problem};
use super::number::Slot;
use super::text::{TextBytes, TextStorage};
use super::wide::{WideSource, WideStorage};
use crate::layout::{Accepts, Code, Int, NamedValue, Shape};
use crate::reader::Span;
use crate::{Arena, Cause, Reader, Result, Scalar, Scope, Visitor, Writer};

/// The text `F`, on the `Derived` field that selects the union `U`.
pub struct Named<F, U>(PhantomData<(F, U)>);

/// One of a union's names. It is found where it lies in the payload, so it needs no memory.
pub struct Name<U>(NamedValue<'static>, PhantomData<U>);

impl<'a, U: Union<'a>> Name<U> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn find(is_it: impl Fn(&NamedValue<'_>) -> bool) -> Option<Self> {
        U::NAMES.iter().find(|named| is_it(named)).map(|named| Self(*named, PhantomData))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn of(slot: &Slot) -> Self {
        Self::find(|named| named.value == slot.to_number()).unwrap_or_default()
    }
}

impl<U> Default for Name<U> {
    fn default() -> Self {
        Self(NamedValue { name: "", value: 0, of: "" }, PhantomData)
    }
}

impl<U> TextBytes for Name<U> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn text_bytes(&self) -> &[u8] {
        self.0.name.as_bytes()
    }
}

#[diagnostic::do_not_recommend]
impl<'a, U: Union<'a>> TextStorage<'a> for Name<U> {
    const RAW: bool = false;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn from_span(span: Span<'a>, _: Option<&'a Arena>) -> Result<Self> {
        let found = Self::find(|named| match span.aligned() {
            Some(bytes) => bytes == named.name.as_bytes(),
            None => span.iter().eq(named.name.bytes()),
        });
        found.ok_or_else(|| Cause::UnknownName.into())
    }
}

#[diagnostic::do_not_recommend]
impl<'a, U: Union<'a>> WideStorage<'a> for Name<U> {
    const RAW: bool = false;

    fn from_span(span: Span<'a>, _: Option<&'a Arena>) -> Result<Self> {
        Self::find(|named| span.units().eq(named.name.encode_utf16()))
            .ok_or_else(|| Cause::UnknownName.into())
    }

    fn source(&self) -> WideSource<'_> {
        WideSource::Unicode(self.0.name)
    }
}

impl<'a, U: Union<'a>, F: Codec<'a, Name<U>>> Codec<'a, Slot> for Named<F, U> {
    const SHAPE: Shape<'static> = Shape::Named(
        &Int { code: Code::Text, signed: false, values: U::NAMES, accepts: Accepts::Named },
        &F::SHAPE,
    );
    const PROBLEM: Problem = F::PROBLEM;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> Slot {
        Slot::new(None)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Result<Slot> {
        Ok(Slot::new(Some(F::read(reader, scope)?.0.value)))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(slot: &Slot, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        F::write(&Name::of(slot), writer, scope)
    }

    fn visit(slot: &Slot, visitor: &mut dyn Visitor, _: Scope<'_>) {
        visitor.number(slot.to_number());
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(slot: &Slot, start: usize, scope: Scope<'_>) -> usize {
        F::end(&Name::of(slot), start, scope)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn number(slot: &Slot) -> Option<i128> {
        Some(slot.to_number())
    }
}
