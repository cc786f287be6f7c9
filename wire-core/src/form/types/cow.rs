//! A `Cow` borrows what lies in the payload as it is, and owns the rest. It never uses the arena.

use alloc::{borrow::Cow, string::String, vec::Vec};

use crate::form::bytes::ByteStorage;
use crate::form::sized::fills_as_list;
use crate::form::storage::ListStorage;
use crate::form::text::TextStorage;
use crate::form::wide::WideStorage;
use crate::reader::Span;
use crate::{Arena, Result};

#[diagnostic::do_not_recommend]
impl<'a: 'b, 'b, T: Clone> ListStorage<'a> for Cow<'b, [T]> {
    type Item = T;
    type Draft = Vec<T>;

    #[inline]
    fn finish(draft: Vec<T>, len: usize) -> Self {
        Self::Owned(Vec::finish(draft, len))
    }

    #[inline]
    fn borrow(bytes: &'a [u8], cast: fn(&[u8]) -> &[T]) -> Option<Self> {
        Some(Self::Borrowed(cast(bytes)))
    }
}

fills_as_list!(#[diagnostic::do_not_recommend] ['a: 'b, 'b] Cow<'b, [T]>: Clone, Cow<'b, [u8]>);

#[diagnostic::do_not_recommend]
impl<'a: 'b, 'b> ByteStorage<'a> for Cow<'b, [u8]> {
    fn zeros(len: usize, _: Option<&'a Arena>) -> Self {
        Self::Owned(Vec::zeros(len, None))
    }

    #[inline]
    fn from_span(span: Span<'a>, _: Option<&'a Arena>) -> Result<Self> {
        Ok(span.aligned().map_or_else(|| span.to_vec().into(), Cow::Borrowed))
    }
}

#[diagnostic::do_not_recommend]
impl<'a: 'b, 'b> TextStorage<'a> for Cow<'b, str> {
    const RAW: bool = false;

    #[inline]
    fn from_span(span: Span<'a>, _: Option<&'a Arena>) -> Result<Self> {
        match span.aligned() {
            Some(_) => TextStorage::from_span(span, None).map(Self::Borrowed),
            None => TextStorage::from_span(span, None).map(Self::Owned),
        }
    }
}

#[diagnostic::do_not_recommend]
impl<'a> WideStorage<'a> for Cow<'_, str> {
    #[inline]
    fn from_span(span: Span<'a>, _: Option<&'a Arena>) -> Result<Self> {
        <String as WideStorage>::from_span(span, None).map(Self::Owned)
    }
}

#[diagnostic::do_not_recommend]
impl<'a> WideStorage<'a> for Cow<'_, [u16]> {
    #[inline]
    fn from_span(span: Span<'a>, _: Option<&'a Arena>) -> Result<Self> {
        Ok(span.units().collect())
    }
}
