//! A selector that travels as text.

use core::{marker::PhantomData, ops::Deref};

use super::choice::Union;
use super::codec::{Codec, Problem, first_problem, forward, problem_if};
use super::number::Slot;
use super::text::TextStorage;
use super::wide::WideStorage;
use crate::layout::{Accepts, Arm, Code, Int, NamedValue, Shape, UNLISTED_NAME};
use crate::reader::{Read, Span, decoded};
use crate::{Arena, Cause, Error, Reader, Result, Scalar, Scope, Visitor, Writer};

/// The text `F`, on the `Derived` field that selects the union `U`.
pub struct Named<F, U>(PhantomData<(F, U)>);

/// The text `F`, on a plain field that selects the union `U`.
pub struct PlainName<F, U>(PhantomData<(F, U)>);

const fn has_default(mut arms: &[Arm<'_>]) -> bool {
    while let [arm, later @ ..] = arms {
        if arm.cases.is_empty() {
            return true;
        }
        arms = later;
    }
    false
}

/// The number that the text which selects a union stands for.
const fn selector(names: &'static [NamedValue<'static>], has_default: bool) -> Int<'static> {
    let accepts = if has_default { Accepts::Any } else { Accepts::Named };
    Int { code: Code::Text, signed: false, values: names, accepts }
}

/// One of a union's names. It is found where it lies in the payload, so it needs no memory.
pub struct CaseText<U>(NamedValue<'static>, PhantomData<U>);

impl<'a, U: Union<'a>> CaseText<U> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn find(is_it: impl Fn(&NamedValue<'_>) -> bool) -> Option<Self> {
        U::NAMES.iter().find(|named| is_it(named)).map(|named| Self(*named, PhantomData))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn spelt(text: &[u8]) -> Option<Self> {
        Self::find(|named| named.name.as_bytes() == text)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn of(slot: &Slot) -> Self {
        Self::find(|named| named.value == slot.to_number()).unwrap_or_default()
    }
}

impl<U> Default for CaseText<U> {
    fn default() -> Self {
        Self(NamedValue { name: "", value: 0, of: "" }, PhantomData)
    }
}

impl<U> Deref for CaseText<U> {
    type Target = str;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn deref(&self) -> &str {
        self.0.name
    }
}

#[diagnostic::do_not_recommend]
impl<'a, U: Union<'a>> TextStorage<'a> for CaseText<U> {
    const RAW: bool = false;
    const IS_ASCII: bool = {
        let mut names = U::NAMES;
        while let [first, later @ ..] = names
            && first.name.is_ascii()
        {
            names = later;
        }
        names.is_empty()
    };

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
impl<'a, U: Union<'a>> WideStorage<'a> for CaseText<U> {
    fn from_span(span: Span<'a>, _: Option<&'a Arena>) -> Result<Self> {
        Self::find(|named| span.units().eq(named.name.encode_utf16()))
            .ok_or_else(|| Cause::UnknownName.into())
    }
}

impl<'a, U: Union<'a>, F: Codec<'a, CaseText<U>>> Codec<'a, Slot> for Named<F, U> {
    const SHAPE: Shape<'static> = Shape::Named(&selector(U::NAMES, false), &F::SHAPE);
    const PROBLEM: Problem = first_problem(&[
        F::PROBLEM,
        problem_if(
            !U::NAMES.is_empty() && has_default(U::ARMS),
            "the `default` arm cannot say what this text was: make the field a `&str` or a `String`",
        ),
    ]);

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn empty() -> Slot {
        Slot::new(None)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<Slot> {
        decoded(Slot::new(Some(F::read(reader, scope)?.value.0.value)))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(slot: &Slot, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        F::write(&CaseText::of(slot), writer, scope)
    }

    fn visit(slot: &Slot, visitor: &mut dyn Visitor, _: Scope<'_>) {
        visitor.number(slot.to_number());
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn end(slot: &Slot, start: usize, scope: Scope<'_>) -> usize {
        F::end(&CaseText::of(slot), start, scope)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn number(slot: &Slot) -> Option<i128> {
        Some(slot.to_number())
    }
}

impl<'a, T: TextStorage<'a>, U: Union<'a>, F: Codec<'a, T>> Codec<'a, T> for PlainName<F, U> {
    const SHAPE: Shape<'static> =
        Shape::Named(&selector(U::NAMES, has_default(U::ARMS)), &F::SHAPE);
    const PROBLEM: Problem = F::PROBLEM;

    forward!(F, T: end);

    fn empty() -> T {
        F::empty()
    }

    fn empty_as(number: Option<i128>) -> T {
        let name = CaseText::<U>::of(&Slot::new(number)).0.name;
        T::from_span(Span::new(name.as_bytes(), 0, false), None).unwrap_or_default()
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(reader: &mut Reader<'a>, scope: Scope<'_>) -> Read<T> {
        let (start, text) = (reader.position(), F::read(reader, scope)?);
        check_listed::<U>(text.value.text_bytes(), start)?;
        Ok(text)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(text: &T, writer: &mut Writer<'_>, scope: Scope<'_>) -> Result<()> {
        check_listed::<U>(text.text_bytes(), writer.position())?;
        F::write(text, writer, scope)
    }

    fn visit(text: &T, visitor: &mut dyn Visitor, scope: Scope<'_>) {
        match Self::number(text) {
            Some(listed @ 0..) => visitor.number(listed),
            _ => F::visit(text, visitor, scope),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn number(text: &T) -> Option<i128> {
        Some(CaseText::<U>::spelt(text.text_bytes()).map_or(UNLISTED_NAME, |name| name.0.value))
    }
}

/// Refuses the text at this bit, if it picks no arm.
#[cfg_attr(not(debug_assertions), inline(always))]
fn check_listed<'a, U: Union<'a>>(text: &[u8], bit: usize) -> Result<()> {
    if const { has_default(U::ARMS) } || CaseText::<U>::spelt(text).is_some() {
        return Ok(());
    }
    Err(Error::new(Cause::UnknownName, bit))
}
