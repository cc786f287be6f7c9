//! What a derived `Wire` and `Message` call.

use super::codec::Codec;
use super::nested::Nested;
use crate::{Arena, Cipher, Reader, Result, Scope, Visitor, Wire};

/// The body of `Wire::read`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub fn read<'a, T: Wire<'a>>(reader: &mut Reader<'a>, given: Scope<'_>) -> Result<T> {
    Ok(T::__read(reader, given)?.value)
}

/// The body of `Message::__visit_prefix`.
pub fn visit_prefix<'a, T: Wire<'a>>(
    bytes: &'a [u8],
    arena: &'a Arena,
    cipher: Option<&'a dyn Cipher>,
    visitor: &mut dyn Visitor,
) -> Result<&'a [u8]> {
    let (message, rest) = T::decode_prefix(bytes, arena, cipher)?;
    <Nested as Codec<'a, T>>::visit(&message, visitor, Scope::EMPTY);
    Ok(rest)
}
