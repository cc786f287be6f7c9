//! Messages without their Rust types.

use core::fmt;

use super::body::is_open_ended;
use super::by_layout::VisitPrefix;
use super::compile_time::{NameHash, find, same};
use crate::wire::value_of;
use crate::{Address, Cipher, Error, Layout, Message, Result, Scope, Value, Visitor, Wire};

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
    fn __bit_len(&self) -> usize;
    #[doc(hidden)]
    fn __encode(&self, buffer: &mut [u8], cipher: Option<&dyn Cipher>) -> Result<usize>;
    #[doc(hidden)]
    fn __visit(&self, visitor: &mut dyn Visitor);
}

/// What a link needs to know of a type to send it.
#[derive(Clone, Copy, Debug)]
pub struct Identity {
    name: &'static str,
    pub(super) address: Address<'static>,
    pub(super) layout: &'static Layout<'static>,
    /// The channel, if every revision has the same. It saves hashing a name for each message.
    pub(super) channel: Option<NameHash>,
    /// How to read it back. Present only if padding could change what is read.
    pub(super) read_back: Option<VisitPrefix>,
}

impl Identity {
    pub(super) const fn of<'a, T: Wire<'a> + Message>() -> Self {
        let (address, mut channel, mut read_back) = (T::ADDRESS, None, None);
        if let [first, rest @ ..] = address.revisions() {
            if find!(rest, |other| !same(other.route.channel, first.route.channel)).is_none() {
                channel = Some(NameHash::of(first.route.channel));
            }
            if is_open_ended(T::LAYOUT) {
                read_back = Some(T::__visit_prefix as VisitPrefix);
            }
        }
        Self { name: T::NAME, address, layout: T::LAYOUT, channel, read_back }
    }

    /// Says which type could not be sent.
    #[cold]
    pub(super) fn blame(&self, error: impl Into<Error>) -> Error {
        error.into().in_type(self.layout.name)
    }
}

impl<'a, T: Wire<'a> + Message> AnyMessage for T {
    #[inline]
    fn __identity(&self) -> &'static Identity {
        const { &Identity::of::<T>() }
    }

    #[inline]
    fn __bit_len(&self) -> usize {
        self.bit_len()
    }

    #[inline]
    fn __encode(&self, buffer: &mut [u8], cipher: Option<&dyn Cipher>) -> Result<usize> {
        self.encode_with(buffer, cipher)
    }

    fn __visit(&self, visitor: &mut dyn Visitor) {
        self.visit(visitor, Scope::EMPTY);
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
        self.__identity().layout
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
        value_of(self.layout(), &|visitor| self.__visit(visitor))
    }
}

/// Only the name, as a field may be secret.
impl fmt::Debug for dyn AnyMessage + '_ {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct(self.name()).finish_non_exhaustive()
    }
}
