//! From a packet to the one type, of those that a program handles, that it holds.

use core::marker::PhantomData;

use super::AnyMessage;
use super::any_message::Identity;
use super::body::{Body, Terms};
use super::index::Member;
use super::lookup::Lookup;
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
    fn __read(position: usize, body: Body<'a>, arena: &'a Arena) -> Result<Option<Self>>;
}

/// A packet, as far as finding its type goes.
pub trait Addressed {
    /// The position of its type in an index.
    fn position(&self, lookup: Lookup) -> Option<usize>;

    /// Whether it is of this type.
    fn is(&self, identity: &Identity) -> bool;
}

#[diagnostic::do_not_recommend]
impl<'a, T: Wire<'a> + Message> Dispatch<'a> for T {
    #[inline]
    fn as_message(&self) -> &dyn AnyMessage {
        self
    }

    #[inline]
    fn __position(packet: &impl Addressed) -> Option<usize> {
        packet.is(const { &Identity::of::<T>() }).then_some(0)
    }

    #[inline]
    fn __read(_: usize, body: Body<'a>, arena: &'a Arena) -> Result<Option<Self>> {
        body.read(arena).map(Some)
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn dispatch<'a, D: Dispatch<'a>>(
    packet: &impl Addressed,
    body: Body<'a>,
    arena: &'a Arena,
) -> Result<Option<D>> {
    match D::__position(packet) {
        Some(position) => D::__read(position, body, arena),
        None => Ok(None),
    }
}

/// The message that a variant of a derived enum holds.
// The derive's only demand on the type is made here, so a type that is no message gives one error.
#[cfg_attr(not(debug_assertions), inline(always))]
pub const fn variant<'a, T: Wire<'a> + Message>() -> Variant<T, impl Code<'a, T>> {
    Variant::<T, Generated> { address: T::ADDRESS, code: PhantomData }
}

/// A message type `T`, with `C` as the proof that it is one.
pub struct Variant<T, C> {
    address: Address<'static>,
    code: PhantomData<fn() -> (T, C)>,
}

// Inlined without optimisation, every arm would keep its own copies of the enum on the stack.
impl<'a, T, C: Code<'a, T>> Variant<T, C> {
    /// Its place in the enum's index.
    pub const fn member(self, label: &'static str) -> Member {
        Member { label, address: self.address, leaks: false }
    }

    /// Reads it into the enum.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn read<D>(
        self,
        body: Body<'a>,
        arena: &'a Arena,
        wrap: impl FnOnce(T) -> D,
    ) -> Result<Option<D>> {
        match C::read(body.bytes, body.terms, arena) {
            Ok(message) => Ok(Some(wrap(message))),
            Err(error) => Err(error),
        }
    }

    /// As [`member`](Self::member), for a variant that holds a reference.
    pub const fn member_by_reference(self, label: &'static str) -> Member {
        Member { leaks: core::mem::needs_drop::<T>(), ..self.member(label) }
    }

    /// Reads it into the arena, and a reference to it into the enum.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn read_by_reference<D>(
        self,
        body: Body<'a>,
        arena: &'a Arena,
        wrap: impl FnOnce(&'a T) -> D,
    ) -> Result<Option<D>>
    where
        T: 'a,
    {
        match C::keep(body.bytes, body.terms, arena) {
            Ok(message) => Ok(Some(wrap(message))),
            Err(error) => Err(error),
        }
    }

    /// Shows it as an object.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn erase(self, message: &T) -> &dyn AnyMessage {
        C::erase(message)
    }
}

/// What a [`Variant`] needs of its message's generated code.
pub trait Code<'a, T> {
    /// See [`Variant::read`].
    fn read(bytes: &'a [u8], terms: Terms<'a>, arena: &'a Arena) -> Result<T>;

    /// See [`Variant::read_by_reference`].
    fn keep(bytes: &'a [u8], terms: Terms<'a>, arena: &'a Arena) -> Result<&'a T>
    where
        T: 'a;

    /// See [`Variant::erase`].
    fn erase(message: &T) -> &dyn AnyMessage;
}

struct Generated;

// The readers stay out of line, so that an enum's `match` is small however many arms it has. The
// variant is made in the arm, where the compiler can see through to the caller's own `match`.
impl<'a, T: Wire<'a> + Message> Code<'a, T> for Generated {
    #[inline(never)]
    fn read(bytes: &'a [u8], terms: Terms<'a>, arena: &'a Arena) -> Result<T> {
        Body { bytes, terms }.read(arena)
    }

    #[inline(never)]
    fn keep(bytes: &'a [u8], terms: Terms<'a>, arena: &'a Arena) -> Result<&'a T>
    where
        T: 'a,
    {
        let mut message = Some(Body { bytes, terms }.read(arena)?);
        Ok(&arena.alloc(1, |_| message.take().expect("one item is made once"))?[0])
    }

    #[inline]
    fn erase(message: &T) -> &dyn AnyMessage {
        message
    }
}
