//! From a packet to the one type, of those that a program handles, that it holds.

use core::mem::needs_drop;

use super::any_message::{AnyMessage, Identity};
use super::body::PacketBody;
use super::index::Member;
use super::packet_address::PacketAddress;
use crate::arena::Checkpoint;
use crate::{Message, Result, Wire};

/// What a packet can be decoded as: one message, or an enum of messages that derives `Dispatch`.
#[diagnostic::on_unimplemented(
    message = "a packet cannot be decoded as `{Self}`",
    note = "name a message, or an enum of messages with `#[derive(Dispatch)]`"
)]
pub trait Dispatch<'a>: Sized {
    /// The message that this is or holds, to log or to send on.
    fn as_message(&self) -> &dyn AnyMessage;

    #[doc(hidden)]
    const __MEMBERS: &'static [Member];

    /// Which member has this address.
    #[doc(hidden)]
    fn __position(address: PacketAddress<'_>) -> Option<usize>;

    #[doc(hidden)]
    fn __read(position: usize, body: &PacketBody<'a>) -> Result<Option<Self>>;
}

#[diagnostic::do_not_recommend]
impl<'a, T: Wire<'a> + Message> Dispatch<'a> for T {
    const __MEMBERS: &'static [Member] = &[T::MEMBER];

    #[inline]
    fn as_message(&self) -> &dyn AnyMessage {
        self
    }

    #[inline]
    fn __position(address: PacketAddress<'_>) -> Option<usize> {
        address.matches(T::ADDRESS, const { Identity::of::<T>().channel }).then_some(0)
    }

    #[inline]
    fn __read(_: usize, body: &PacketBody<'a>) -> Result<Option<Self>> {
        body.read().map(Some)
    }
}

/// All that a derived enum needs of a variant's message, so that a type which is no message gives one error.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a message",
    note = "give its declaration `#[wire(opcode = …, to_client)]`, or a `revision(…)`"
)]
pub trait Variant<'a>: Sized {
    /// Its place in the enum's index.
    const MEMBER: Member;

    /// Reads it into the enum.
    fn by_value<D: Dispatch<'a>>(
        body: &PacketBody<'a>,
        wrap: impl FnOnce(Self) -> D,
    ) -> Result<Option<D>>;

    /// Reads it into the arena, and a reference to it into the enum.
    fn by_reference<D>(
        body: &PacketBody<'a>,
        wrap: impl FnOnce(&'a Self) -> D,
    ) -> Result<Option<D>>
    where
        Self: 'a;

    /// Gives it as an object.
    fn erase(&self) -> &dyn AnyMessage;
}

// Inlined without optimisation, every arm would keep its own copies of the enum on the stack.
#[diagnostic::do_not_recommend]
impl<'a, T: Wire<'a> + Message> Variant<'a> for T {
    const MEMBER: Member =
        Member { label: "", address: T::ADDRESS, layout: T::LAYOUT, leaks: needs_drop::<T>() };

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn by_value<D: Dispatch<'a>>(
        body: &PacketBody<'a>,
        wrap: impl FnOnce(T) -> D,
    ) -> Result<Option<D>> {
        // A call gives the message back through memory, and moving it from there stalls the processor.
        let is_small = const { D::__MEMBERS.len() <= 16 };
        match if is_small { body.read() } else { read(body) } {
            Ok(message) => Ok(Some(wrap(message))),
            Err(error) => Err(error),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn by_reference<D>(body: &PacketBody<'a>, wrap: impl FnOnce(&'a T) -> D) -> Result<Option<D>>
    where
        T: 'a,
    {
        match keep(body) {
            Ok(message) => Ok(Some(wrap(message))),
            Err(error) => Err(error),
        }
    }

    #[inline]
    fn erase(&self) -> &dyn AnyMessage {
        self
    }
}

// The readers stay out of line, so that an enum's `match` is small however many arms it has. The
// variant is made in the arm, where the compiler can see through to the caller's own `match`.
#[inline(never)]
fn read<'a, T: Wire<'a> + Message>(body: &PacketBody<'a>) -> Result<T> {
    body.read()
}

#[inline(never)]
fn keep<'a, T: Wire<'a> + Message>(body: &PacketBody<'a>) -> Result<&'a T> {
    let (arena, mark) = (body.arena, Checkpoint::of(Some(body.arena)));
    let mut message = Some(body.read()?);
    let kept = arena.alloc(1, |_| message.take().expect("one item is made once"));
    Ok(&kept.inspect_err(|_| mark.give_back())?[0])
}
