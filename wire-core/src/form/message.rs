//! What a derived `Message` calls.

use super::codec::Codec;
use super::nested::Nested;
use crate::{Arena, Cipher, Result, Scope, Visitor, Wire};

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
