//! From a packet to the one type, of those that a program handles, that it holds.

use super::AnyMessage;
use super::body::Body;
use super::index::Lookup;
use crate::{Address, Arena, Message, Result, Wire};

/// What a packet can be decoded as: one message, or an enum of messages that derives `Dispatch`.
#[diagnostic::on_unimplemented(
    message = "a packet cannot be decoded as `{Self}`",
    note = "name a message, or an enum of messages with `#[derive(Dispatch)]`"
)]
pub trait Dispatch<'a>: Sized {
    /// The message that this is or holds, to log or to send on.
    fn as_message(&self) -> &dyn AnyMessage;

    /// Which variant the packet is.
    #[doc(hidden)]
    fn __position(packet: &impl Addressed) -> Option<usize>;

    #[doc(hidden)]
    fn __read(position: usize, body: &Body<'a>, arena: &'a Arena) -> Result<Option<Self>>;
}

/// A packet, as far as finding its type goes.
pub trait Addressed {
    /// The position of its type in an index.
    fn position(&self, lookup: Lookup<'_>) -> Option<usize>;

    /// Whether its type has this address.
    fn has_address(&self, address: &Address<'_>) -> bool;
}

#[diagnostic::do_not_recommend]
impl<'a, T: Wire<'a> + Message> Dispatch<'a> for T {
    #[inline]
    fn as_message(&self) -> &dyn AnyMessage {
        self
    }

    #[inline]
    fn __position(packet: &impl Addressed) -> Option<usize> {
        packet.has_address(&T::ADDRESS).then_some(0)
    }

    #[inline]
    fn __read(_: usize, body: &Body<'a>, arena: &'a Arena) -> Result<Option<Self>> {
        body.read(arena).map(Some)
    }
}

#[inline]
pub(super) fn dispatch<'a, D: Dispatch<'a>>(
    packet: &impl Addressed,
    body: &Body<'a>,
    arena: &'a Arena,
) -> Result<Option<D>> {
    match D::__position(packet) {
        Some(position) => D::__read(position, body, arena),
        None => Ok(None),
    }
}

/// Reads one variant of a derived enum.
// Out of line, so that the enum's `match` is a jump table with no stack frame, whatever its size.
#[inline(never)]
pub fn variant<'a, T: Wire<'a> + Message, D>(
    body: &Body<'a>,
    arena: &'a Arena,
    wrap: impl FnOnce(T) -> D,
) -> Result<Option<D>> {
    match body.read(arena) {
        Ok(message) => Ok(Some(wrap(message))),
        Err(error) => Err(error),
    }
}

/// Shows one variant of a derived enum as an object.
#[inline]
pub fn erase<'a, T: Wire<'a> + Message>(message: &T) -> &dyn AnyMessage {
    message
}
