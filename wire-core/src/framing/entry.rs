//! One message type of a registry, with its generated code behind a pointer.

use super::any_message::AnyMessage;
use super::level::Level;
use super::packet::{Origin, Packet};
use crate::arena::Mark;
#[cfg(feature = "tools")]
use crate::interpreter::{Compiled, RoundTrip};
use crate::wire::{BodyEnd, refused, start_reading};
use crate::{
    Address, Arena, Cause, Cipher, Layout, Message, Reader, Result, Revision, Scope, Version, Wire,
};

/// One message type of a [`Registry`](super::Registry).
///
/// Its `decode` methods run the type's generated code. The message lives on the stack, so they pass
/// a reference to a closure, and use no heap.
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
    decode: Decode,
}

/// [`decode_as`], for one type at any lifetime.
type Decode = for<'a> fn(DecodeInput<'a>, Receiver<'_, 'a>) -> Result<()>;

/// Takes a decoded message, and the reader that is at its end.
type Receiver<'v, 'a> = &'v mut dyn FnMut(&dyn AnyMessage, &Reader<'a>) -> Result<()>;

/// What to decode.
pub struct DecodeInput<'a> {
    bytes: &'a [u8],
    arena: &'a Arena,
    cipher: Option<&'a dyn Cipher>,
}

/// All of an entry that is compiled once for each type. It has the only copy of the type's reader.
pub fn decode_as<'a, T: Wire<'a> + Message>(
    input: DecodeInput<'a>,
    receiver: Receiver<'_, 'a>,
) -> Result<()> {
    let mut reader = start_reading(input.bytes, Some(input.arena), input.cipher)?;
    // No `?` or `map`, since each would be one more function to compile for every type.
    match T::read(&mut reader, Scope::EMPTY) {
        Ok(ref message) => receiver(message, &reader),
        Err(error) => Err(error),
    }
}

impl Entry {
    #[doc(hidden)]
    pub const fn new(
        path: &'static str,
        name: &'static str,
        address: Address<'static>,
        layout: &'static Layout<'static>,
        decode: Decode,
    ) -> Self {
        Self { name, address, layout, path, decode }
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
        let end = BodyEnd::of(self.layout, self.layout.extent().fixed_bits());
        end.check_size(self.layout, bytes)?;
        Ok(self.run(DecodeInput { bytes, arena, cipher }, Some(end), then)?.0)
    }

    /// Reads from the start of the bytes, and also gives those after the message.
    pub fn decode_prefix<'a, R>(
        &self,
        bytes: &'a [u8],
        arena: &'a Arena,
        cipher: Option<&'a dyn Cipher>,
        then: impl FnOnce(&dyn AnyMessage) -> R,
    ) -> Result<(R, &'a [u8])> {
        self.run(DecodeInput { bytes, arena, cipher }, None, then)
    }

    /// Reads a packet's body with its link's key, and accepts the padding that its link does.
    pub fn decode_packet<'a, R>(
        &self,
        packet: &Packet<'a, impl Origin>,
        arena: &'a Arena,
        then: impl FnOnce(&dyn AnyMessage) -> R,
    ) -> Result<R> {
        Level::of(self.layout).require(packet.least_verified())?;
        let options = packet.readable_body().options;
        let cipher = options.key.cipher();
        if options.padding == 0 {
            return packet.check().and_then(|()| self.decode(packet.body(), arena, cipher, then));
        }
        // `then` can run only once, so a first pass finds how much of the body is to be read.
        let mark = arena.mark();
        let bytes =
            packet.read_with(self.layout, |it| self.decode_prefix(it, arena, cipher, |_| it));
        let bytes = bytes.inspect_err(|_| arena.give_back(mark))?;
        Ok(self.decode_prefix(bytes, arena, cipher, then)?.0)
    }

    fn run<'a, R>(
        &self,
        input: DecodeInput<'a>,
        end: Option<BodyEnd>,
        then: impl FnOnce(&dyn AnyMessage) -> R,
    ) -> Result<(R, &'a [u8])> {
        let (mut then, mut read) = (Some(then), None);
        let (arena, mark) = (Some(input.arena), Mark::of(Some(input.arena)));
        let decoded = match self.layout.given.len() {
            0 => (self.decode)(input, &mut |message, reader| {
                end.map_or(Ok(()), |end| end.check_rest(reader))?;
                read = then.take().map(|then| (then(message), reader.rest()));
                Ok(())
            }),
            needed => Err(Cause::NotGiven { needed, supplied: 0 }.into()),
        };
        decoded.map_err(|error| refused(error, self.layout, arena, mark))?;
        Ok(read.expect("a message that was read has been passed on"))
    }
}

#[cfg(feature = "tools")]
impl Compiled for Entry {
    fn layout(&self) -> &Layout<'_> {
        self.layout
    }

    fn round_trip(&self, payload: &[u8], cipher: Option<&dyn Cipher>) -> Result<RoundTrip> {
        self.decode(payload, &Arena::new(), cipher, |message| {
            let mut bytes = alloc::vec::Vec::new();
            let bytes = message.append_with(&mut bytes, cipher).map(|_| bytes);
            RoundTrip { value: message.to_value(), bit_len: message.bit_len(), bytes }
        })
    }
}
