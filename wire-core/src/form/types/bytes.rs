//! `bytes::Bytes`, wherever a `Vec<u8>` can stand. Reading copies them out of the payload.

use alloc::vec::Vec;

use bytes::Bytes;

use crate::form::amount::Measure;
use crate::form::bytes::ByteStorage;
use crate::form::nested::Nested;
use crate::form::sized::Fills;
use crate::form::storage::ListStorage;
use crate::reader::Span;
use crate::{Arena, Result};

#[diagnostic::do_not_recommend]
impl<'a> ByteStorage<'a> for Bytes {
    fn zeros(len: usize, _: Option<&'a Arena>) -> Self {
        Vec::zeros(len, None).into()
    }

    #[inline]
    fn from_span(span: Span<'a>, _: Option<&'a Arena>) -> Result<Self> {
        Ok(span.to_vec().into())
    }
}

#[diagnostic::do_not_recommend]
impl<Size: Measure> Fills<'_, Size, Nested> for Bytes {
    type Form = crate::form::Bytes<Size>;
}

#[diagnostic::do_not_recommend]
impl<'a> ListStorage<'a> for Bytes {
    type Item = u8;
    type Draft = Vec<u8>;

    #[inline]
    fn finish(draft: Vec<u8>, len: usize) -> Self {
        Vec::finish(draft, len).into()
    }
}
