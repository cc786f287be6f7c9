//! One message type of a registry, with its generated code behind a pointer.

use super::AnyMessage;
use super::body::{Body, Ending};
use super::channels::Packet;
use crate::{Address, Arena, Cipher, Error, Layout, Message, Result, Revision, Version, Wire};

/// One message type of a [`Registry`](super::Registry).
///
/// Its `decode` methods run the type's generated code. The message lives on the stack, so they lend
/// it to a closure, and use no heap.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// The message's name. Types that are its layouts at different versions share it.
    pub name: &'static str,
    /// How it is addressed.
    pub address: Address<'static>,
    /// Its body. The layout's name is the type's.
    pub layout: &'static Layout<'static>,
    /// The type, as the registry lists it.
    pub(super) path: &'static str,
    show: Show,
}

/// [`show`], for one type at any lifetime.
type Show = for<'a> fn(Input<'a>, Viewer<'_, 'a>) -> Result<()>;

/// Is lent a message, and the bytes after it.
type Viewer<'v, 'a> = &'v mut dyn FnMut(&dyn AnyMessage, &'a [u8]);

/// What to decode.
pub struct Input<'a> {
    bytes: &'a [u8],
    arena: &'a Arena,
    cipher: Option<&'a dyn Cipher>,
    /// A whole body has its own path through the generated code, and tests must reach that one.
    whole: bool,
}

/// All of an entry that is compiled once for each type.
pub fn show<'a, T: Wire<'a> + Message>(input: Input<'a>, viewer: Viewer<'_, 'a>) -> Result<()> {
    // No `?` or `map`, since each would be one more function to compile for every type.
    if input.whole {
        match T::decode_with(input.bytes, input.arena, input.cipher) {
            Ok(ref message) => viewer(message, &[]),
            Err(error) => return Err(error),
        }
    } else {
        match T::decode_prefix(input.bytes, input.arena, input.cipher) {
            Ok((ref message, rest)) => viewer(message, rest),
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

impl Entry {
    #[doc(hidden)]
    pub const fn new(
        path: &'static str,
        name: &'static str,
        address: Address<'static>,
        layout: &'static Layout<'static>,
        show: Show,
    ) -> Self {
        Self { name, address, layout, path, show }
    }

    /// Its revisions: none, if it has an opcode.
    pub const fn revisions(&self) -> &'static [Revision<'static>] {
        self.address.revisions()
    }

    /// The revision that covers a version.
    pub fn revision_at(&self, version: Version) -> Option<&'static Revision<'static>> {
        self.address.revision_at(version)
    }

    /// Reads a whole body, as [`Wire::decode_with`] does.
    pub fn decode<'a, R>(
        &self,
        bytes: &'a [u8],
        arena: &'a Arena,
        cipher: Option<&'a dyn Cipher>,
        then: impl FnOnce(&dyn AnyMessage) -> R,
    ) -> Result<R> {
        Ok(self.lend(Input { bytes, arena, cipher, whole: true }, then)?.0)
    }

    /// Reads from the start of the bytes, and also gives those after the message.
    pub fn decode_prefix<'a, R>(
        &self,
        bytes: &'a [u8],
        arena: &'a Arena,
        cipher: Option<&'a dyn Cipher>,
        then: impl FnOnce(&dyn AnyMessage) -> R,
    ) -> Result<(R, &'a [u8])> {
        self.lend(Input { bytes, arena, cipher, whole: false }, then)
    }

    /// Reads a packet's body with its link's key, and accepts the padding that its link does.
    pub fn decode_packet<'a, R>(
        &self,
        packet: &Packet<'a>,
        arena: &'a Arena,
        then: impl FnOnce(&dyn AnyMessage) -> R,
    ) -> Result<R> {
        let body @ Body { bytes, terms } = packet.padded_body();
        let cipher = terms.cipher();
        if terms.padding == 0 {
            return self.decode(bytes, arena, cipher, then);
        }
        let (ending, mut then, mut result) = (Ending::of(self.layout), Some(then), None);
        let blame = |error: Error| error.in_type(self.layout.name);
        body.read_with(ending, blame, |bytes| {
            let mut after = bytes;
            (self.show)(Input { bytes, arena, cipher, whole: false }, &mut |message, rest| {
                after = rest;
                if body.may_end(ending, bytes, rest) {
                    result = then.take().map(|then| then(message));
                }
            })?;
            Ok(((), after))
        })?;
        Ok(result.expect("a message that ends where it may has been shown"))
    }

    fn lend<'a, R>(
        &self,
        input: Input<'a>,
        then: impl FnOnce(&dyn AnyMessage) -> R,
    ) -> Result<(R, &'a [u8])> {
        let (mut then, mut read) = (Some(then), None);
        (self.show)(input, &mut |message, rest| {
            read = then.take().map(|then| (then(message), rest));
        })?;
        Ok(read.expect("a message that was read has been shown"))
    }
}
