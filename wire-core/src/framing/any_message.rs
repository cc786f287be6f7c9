//! Messages without their Rust types.

use core::fmt;

use super::body::is_open_ended;
use super::compile_time::{NameHash, find, same};
use super::level::Level;
use crate::{Address, Arena, Cipher, Error, Layout, Message, Result, Value, Visitor, Wire};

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
    pub(super) level: Level,
    name: &'static str,
    pub(super) address: Address<'static>,
    /// The channel, if every revision has the same. It saves hashing a name for each message.
    pub(super) channel: Option<NameHash>,
    /// Present only if padding could change what is read.
    pub(super) open_ended: Option<OpenEnded>,
}

/// How to read back a message that runs to the end of its body.
#[derive(Clone, Copy, Debug)]
pub(super) struct OpenEnded {
    pub layout: &'static Layout<'static>,
    pub visit_prefix: VisitPrefix,
}

/// [`Message::__visit_prefix`]
pub(super) type VisitPrefix = for<'a> fn(
    &'a [u8],
    &'a Arena,
    Option<&'a dyn Cipher>,
    &mut dyn Visitor,
) -> Option<Result<&'a [u8]>>;

impl Identity {
    pub(super) const fn of<'a, T: Wire<'a> + Message>() -> Self {
        let (address, mut channel, mut open_ended) = (T::ADDRESS, None, None);
        if let [first, rest @ ..] = address.revisions() {
            if find!(rest, |other| !same(other.route.channel, first.route.channel)).is_none() {
                channel = Some(NameHash::of(first.route.channel));
            }
            if is_open_ended(T::LAYOUT) {
                open_ended = Some(OpenEnded { layout: T::LAYOUT, visit_prefix: T::__visit_prefix });
            }
        }
        Self { level: Level::of(T::LAYOUT), name: T::NAME, address, channel, open_ended }
    }

    /// Says which type could not be sent.
    #[cold]
    pub(super) fn blame(&self, error: impl Into<Error>) -> Error {
        error.into().in_type(self.level.type_name)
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
        self.bit_len().div_ceil(8)
    }

    /// [`Wire::encode`].
    pub fn encode(&self, buffer: &mut [u8]) -> Result<usize> {
        self.__encode(buffer, None)
    }

    /// [`Wire::encode_with`].
    pub fn encode_with(&self, buffer: &mut [u8], cipher: Option<&dyn Cipher>) -> Result<usize> {
        self.__encode(buffer, cipher)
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
