//! Messages without their Rust types.

use alloc::vec::Vec;
use core::fmt;

use super::Fault;
use super::body::Ending;
use super::buffer::Buffer;
use super::const_text::NameKey;
use crate::{Address, Cipher, Error, Layout, Message, Result, Value, Wire};

/// Any message, as an object. Every type with an `opcode` or a `revision` is one.
///
/// Links write `&dyn AnyMessage` as they write the type itself, so unlike messages can wait in one
/// queue, such as a `Vec<Box<dyn AnyMessage + Send>>`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a message",
    note = "give its declaration `#[wire(opcode = …, to_client)]`, or a `revision(…)`",
    note = "for a `Box<dyn AnyMessage>`, pass `&*boxed`"
)]
pub trait AnyMessage {
    // These have names of their own, or importing this trait would make `Wire`'s ambiguous.
    #[doc(hidden)]
    fn __identity(&self) -> &'static Identity;
    #[doc(hidden)]
    fn __layout(&self) -> &'static Layout<'static>;
    #[doc(hidden)]
    fn __bit_len(&self) -> usize;
    #[doc(hidden)]
    fn __encode(&self, buffer: &mut [u8], cipher: Option<&dyn Cipher>) -> Result<usize>;
    #[doc(hidden)]
    fn __to_value(&self) -> Value;
}

/// What a link needs to know of a type to send it. Unlike a layout, it links no doc comments.
#[derive(Clone, Copy, Debug)]
pub struct Identity {
    pub(super) type_name: &'static str,
    pub(super) name: &'static str,
    pub(super) address: Address<'static>,
    /// The channel, if every revision has the same. It saves a write from looking at names.
    pub(super) channel: Option<NameKey>,
    /// It reads on while there are bytes, so padding can change it.
    pub(super) open_ended: bool,
}

impl Identity {
    pub(super) const fn of<'a, T: Wire<'a> + Message>() -> Self {
        let (address, mut channel) = (T::ADDRESS, None);
        if let Address::Revisions([first, rest @ ..]) = address {
            let (key, mut others) = (NameKey::of(first.route.channel), rest);
            channel = Some(key);
            while let [revision, rest @ ..] = others {
                if NameKey::of(revision.route.channel).0 != key.0 {
                    channel = None;
                }
                others = rest;
            }
        }
        let open_ended = Ending::of(T::LAYOUT).open;
        Self { type_name: T::LAYOUT.name, name: T::NAME, address, channel, open_ended }
    }

    /// Says which type could not be sent.
    #[cold]
    pub(super) fn blame(&self, error: impl Into<Error>) -> Error {
        error.into().in_type(self.type_name)
    }
}

impl<'a, T: Wire<'a> + Message> AnyMessage for T {
    #[inline]
    fn __identity(&self) -> &'static Identity {
        const { &Identity::of::<T>() }
    }

    #[inline]
    fn __layout(&self) -> &'static Layout<'static> {
        T::LAYOUT
    }

    #[inline]
    fn __bit_len(&self) -> usize {
        self.bit_len()
    }

    #[inline]
    fn __encode(&self, buffer: &mut [u8], cipher: Option<&dyn Cipher>) -> Result<usize> {
        self.encode_with(buffer, cipher)
    }

    fn __to_value(&self) -> Value {
        self.to_value()
    }
}

impl dyn AnyMessage + '_ {
    /// [`Message::NAME`].
    pub fn name(&self) -> &'static str {
        self.__identity().name
    }

    /// [`Message::ADDRESS`].
    pub fn address(&self) -> Address<'static> {
        self.__identity().address
    }

    /// [`Wire::LAYOUT`].
    pub fn layout(&self) -> &'static Layout<'static> {
        self.__layout()
    }

    /// [`Wire::bit_len`].
    pub fn bit_len(&self) -> usize {
        self.__bit_len()
    }

    /// [`Wire::byte_len`].
    pub fn byte_len(&self) -> usize {
        byte_len(self)
    }

    /// [`Wire::encode`].
    pub fn encode(&self, buffer: &mut [u8]) -> Result<usize> {
        self.__encode(buffer, None)
    }

    /// [`Wire::encode_with`].
    pub fn encode_with(&self, buffer: &mut [u8], cipher: Option<&dyn Cipher>) -> Result<usize> {
        self.__encode(buffer, cipher)
    }

    /// Appends the body, and says how many bytes it took. On an error, `out` is as it was.
    pub fn append_with(&self, out: &mut Vec<u8>, cipher: Option<&dyn Cipher>) -> Result<usize> {
        let len = self.byte_len();
        out.append_with(len, |body| fill(self, body, cipher))?;
        Ok(len)
    }

    /// [`Wire::to_value`].
    pub fn to_value(&self) -> Value {
        self.__to_value()
    }
}

/// Only the name, as a field may be secret.
impl fmt::Debug for dyn AnyMessage + '_ {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct(self.name()).finish_non_exhaustive()
    }
}

#[inline]
pub(super) fn byte_len(message: &(impl AnyMessage + ?Sized)) -> usize {
    message.__bit_len().div_ceil(8)
}

/// Writes a message into exactly the bytes that it measured.
#[inline]
pub(super) fn fill(
    message: &(impl AnyMessage + ?Sized),
    body: &mut [u8],
    cipher: Option<&dyn Cipher>,
) -> Result<()> {
    match message.__encode(body, cipher)? {
        written if written == body.len() => Ok(()),
        written => {
            Err(message.__identity().blame(Fault::Mismeasured { measured: body.len(), written }))
        }
    }
}
