//! From a packet to the one type, of those that a program handles, that it holds.

use core::marker::PhantomData;

use super::address::PacketAddress;
use super::any_message::{AnyMessage, Identity};
use super::body::{Body, Options};
use super::index::Member;
use super::level::Level;
use crate::{Address, Arena, Message, Result, Wire};

/// What a packet can be decoded as: one message, or an enum of messages that derives `Dispatch`.
#[diagnostic::on_unimplemented(
    message = "a packet cannot be decoded as `{Self}`",
    note = "name a message, or an enum of messages with `#[derive(Dispatch)]`"
)]
pub trait Dispatch<'a>: Sized {
    /// The message that this is or holds, to log or to send on.
    fn as_message(&self) -> &dyn AnyMessage;

    /// Which variant has this address.
    #[doc(hidden)]
    fn __position(address: PacketAddress<'_>) -> Option<usize>;

    #[doc(hidden)]
    fn __level(position: usize) -> Level;

    #[doc(hidden)]
    fn __read(position: usize, body: Body<'a>, arena: &'a Arena) -> Result<Option<Self>>;
}

#[diagnostic::do_not_recommend]
impl<'a, T: Wire<'a> + Message> Dispatch<'a> for T {
    #[inline]
    fn as_message(&self) -> &dyn AnyMessage {
        self
    }

    #[inline]
    fn __position(address: PacketAddress<'_>) -> Option<usize> {
        address.matches(T::ADDRESS, const { Identity::of::<T>().channel }).then_some(0)
    }

    #[inline]
    fn __level(_: usize) -> Level {
        const { Level::of(T::LAYOUT) }
    }

    #[inline]
    fn __read(_: usize, body: Body<'a>, arena: &'a Arena) -> Result<Option<Self>> {
        body.read(arena).map(Some)
    }
}

/// The message that a variant of a derived enum holds.
// The derive's only bound on the type is here, so a type that is no message gives one error.
#[cfg_attr(not(debug_assertions), inline(always))]
pub const fn variant<'a, T: Wire<'a> + Message>() -> Variant<T, impl VariantCode<'a, T>> {
    Variant::<T, Generated> {
        address: T::ADDRESS,
        level: const { Level::of(T::LAYOUT) },
        code: PhantomData,
    }
}

/// A message type `T`. `C` reaches its code without naming `T`'s bounds again.
pub struct Variant<T, C> {
    address: Address<'static>,
    level: Level,
    code: PhantomData<fn() -> (T, C)>,
}

// Inlined without optimisation, every arm would keep its own copies of the enum on the stack.
impl<'a, T, C: VariantCode<'a, T>> Variant<T, C> {
    /// Its place in the enum's index.
    pub const fn member(self, label: &'static str, by_reference: bool) -> Member {
        Member {
            label,
            address: self.address,
            level: self.level,
            leaks: by_reference && core::mem::needs_drop::<T>(),
        }
    }

    /// Reads it into the enum.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn read<D>(
        self,
        body: Body<'a>,
        arena: &'a Arena,
        wrap: impl FnOnce(T) -> D,
    ) -> Result<Option<D>> {
        match C::read(body.bytes, body.options, arena) {
            Ok(message) => Ok(Some(wrap(message))),
            Err(error) => Err(error),
        }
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
        match C::keep(body.bytes, body.options, arena) {
            Ok(message) => Ok(Some(wrap(message))),
            Err(error) => Err(error),
        }
    }

    /// Gives it as an object.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn erase(self, message: &T) -> &dyn AnyMessage {
        C::erase(message)
    }
}

/// What a [`Variant`] needs of its message's generated code.
pub trait VariantCode<'a, T> {
    fn read(bytes: &'a [u8], options: Options<'a>, arena: &'a Arena) -> Result<T>;

    fn keep(bytes: &'a [u8], options: Options<'a>, arena: &'a Arena) -> Result<&'a T>;

    fn erase(message: &T) -> &dyn AnyMessage;
}

struct Generated;

// The readers stay out of line, so that an enum's `match` is small however many arms it has. The
// variant is made in the arm, where the compiler can see through to the caller's own `match`.
impl<'a, T: Wire<'a> + Message> VariantCode<'a, T> for Generated {
    #[inline(never)]
    fn read(bytes: &'a [u8], options: Options<'a>, arena: &'a Arena) -> Result<T> {
        Body { bytes, options }.read(arena)
    }

    #[inline(never)]
    fn keep(bytes: &'a [u8], options: Options<'a>, arena: &'a Arena) -> Result<&'a T> {
        let mark = arena.mark();
        let mut message = Some(Body { bytes, options }.read(arena)?);
        let kept = arena.alloc(1, |_| message.take().expect("one item is made once"));
        Ok(&kept.inspect_err(|_| arena.give_back(mark))?[0])
    }

    #[inline]
    fn erase(message: &T) -> &dyn AnyMessage {
        message
    }
}
