//! `heapless::Vec` and `heapless::String`, which need no allocator. More than they hold is an error.

use heapless::{LenType, String, Vec};

use crate::form::bytes::ByteStorage;
use crate::form::sized::fills_as_list;
use crate::form::storage::{Draft, ListStorage};
use crate::form::text::{TextStorage, invalid};
use crate::form::wide::WideStorage;
use crate::reader::Span;
use crate::{Arena, Cause, Result};

const OVER_CAPACITY: Cause = Cause::Unconvertible("it is longer than the capacity of its type");

impl<'a, T, const N: usize, L: LenType> Draft<'a, T> for Vec<T, N, L> {
    const CAPACITY: usize = N;

    #[inline]
    fn grow(
        &mut self,
        len: usize,
        mut item: impl FnMut(usize) -> T,
        _: Option<&'a Arena>,
    ) -> Result<()> {
        (self.len()..len)
            .try_for_each(|index| self.push(item(index)).map_err(|_| OVER_CAPACITY.into()))
    }
}

#[diagnostic::do_not_recommend]
impl<'a, T, const N: usize, L: LenType> ListStorage<'a> for Vec<T, N, L> {
    type Item = T;
    type Draft = Self;

    #[inline]
    fn finish(mut draft: Self, len: usize) -> Self {
        draft.truncate(len);
        draft
    }
}

fills_as_list!(#[diagnostic::do_not_recommend] ['a, const N: usize, L: LenType] Vec<T, N, L>, Vec<u8, N, L>);

#[diagnostic::do_not_recommend]
impl<'a, const N: usize, L: LenType> ByteStorage<'a> for Vec<u8, N, L> {
    fn zeros(len: usize, _: Option<&'a Arena>) -> Self {
        core::iter::repeat_n(0, len.min(N)).collect()
    }

    #[inline]
    fn from_span(span: Span<'a>, _: Option<&'a Arena>) -> Result<Self> {
        let mut bytes = Self::new();
        bytes.resize(span.len(), 0).map_err(|_| OVER_CAPACITY)?;
        span.copy_to(&mut bytes);
        Ok(bytes)
    }
}

#[diagnostic::do_not_recommend]
impl<'a, const N: usize, L: LenType> TextStorage<'a> for String<N, L> {
    const RAW: bool = false;

    #[inline]
    fn from_span(span: Span<'a>, _: Option<&'a Arena>) -> Result<Self> {
        if span.aligned().is_some() && span.len() <= N {
            let text: &str = TextStorage::from_span(span, None)?;
            return Ok(text.try_into().map_err(|_| OVER_CAPACITY)?);
        }
        Self::from_utf8(ByteStorage::from_span(span, None)?).map_err(|_| invalid("UTF-8"))
    }
}

#[diagnostic::do_not_recommend]
impl<'a, const N: usize, L: LenType> WideStorage<'a> for String<N, L> {
    fn from_span(span: Span<'a>, _: Option<&'a Arena>) -> Result<Self> {
        let mut text = Self::new();
        for character in char::decode_utf16(span.units()) {
            let character = character.map_err(|_| invalid("UTF-16: it has a lone surrogate"))?;
            text.push(character).map_err(|_| OVER_CAPACITY)?;
        }
        Ok(text)
    }
}

#[diagnostic::do_not_recommend]
impl<'a, const N: usize, L: LenType> WideStorage<'a> for Vec<u16, N, L> {
    fn from_span(span: Span<'a>, _: Option<&'a Arena>) -> Result<Self> {
        let units = span.units();
        if units.len() > N { Err(OVER_CAPACITY.into()) } else { Ok(units.collect()) }
    }
}
