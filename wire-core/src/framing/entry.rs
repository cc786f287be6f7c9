//! One message type of a registry, with its generated code behind a pointer.

use super::any_message::AnyMessage;
use super::body::longest;
use super::end::check_verified;
use super::packet::{Arrival, Origin, Packet};
use crate::arena::Checkpoint;
use crate::body::{BodyEnd, check_given, refused, start_reading};
#[cfg(feature = "tools")]
use crate::interpreter::{Compiled, RoundTrip};
use crate::{
    Address, Arena, Cipher, Layout, Message, Reader, Result, Revision, Scope, Version, Wire,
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
    end: BodyEnd,
    decode: Decode,
}

/// [`decode_as`], for one type at any lifetime.
type Decode = for<'a> fn(Reader<'a>, OnDecoded<'_, 'a>) -> Result<()>;

/// Takes a decoded message, and the reader that is at its end.
type OnDecoded<'v, 'a> = &'v mut dyn FnMut(&dyn AnyMessage, &Reader<'a>) -> Result<()>;

/// The only part of an entry that is compiled once for each type.
pub fn decode_as<'a, T: Wire<'a> + Message>(
    mut reader: Reader<'a>,
    on_decoded: OnDecoded<'_, 'a>,
) -> Result<()> {
    // No `?` or `map`, since each would be one more function to compile for every type.
    match T::__read(&mut reader, Scope::EMPTY) {
        Ok(ref read) => on_decoded(&read.value, &reader),
        Err(error) => Err(error),
    }
}

impl Entry {
    #[doc(hidden)]
    pub const fn new<'a, T: Wire<'a> + Message>(path: &'static str, decode: Decode) -> Self {
        let end = BodyEnd::of(T::LAYOUT, T::FIXED_BITS);
        Self { name: T::NAME, address: T::ADDRESS, layout: T::LAYOUT, path, end, decode }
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
        self.run(bytes, arena, cipher, 0, &mut Some(then))
    }

    /// Reads a packet's body with its link's key, and accepts the padding that its link does.
    pub fn decode_packet<'a, R>(
        &self,
        packet: &Packet<'a, impl Origin>,
        arena: &'a Arena,
        then: impl FnOnce(&dyn AnyMessage) -> R,
    ) -> Result<R> {
        let Arrival { key, padding, least_verified, .. } = packet.arrival();
        let then = &mut Some(then);
        check_verified(self.layout, least_verified)?;
        packet.check()?;
        longest(packet.body, padding, |bytes, padding| {
            self.run(bytes, arena, key.cipher(), padding, then)
        })
    }

    /// `then` is left in place unless the message is read, so that a caller can try other bytes.
    fn run<'a, R>(
        &self,
        bytes: &'a [u8],
        arena: &'a Arena,
        cipher: Option<&'a dyn Cipher>,
        padding: u8,
        then: &mut Option<impl FnOnce(&dyn AnyMessage) -> R>,
    ) -> Result<R> {
        check_given(self.layout, 0)?;
        self.end.check_size(self.layout, bytes, padding)?;
        let reader = start_reading(bytes, Some(arena), cipher)?;
        let (mark, mut read) = (Checkpoint::of(Some(arena)), None);
        let decoded = (self.decode)(reader, &mut |message, reader| {
            self.end.check_rest(reader, padding).map(|()| read = then.take().map(|it| it(message)))
        });
        decoded.map_err(|error| refused(error, self.layout, mark))?;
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
