//! The trait that the derive implements.

#[cfg(alloc)]
use alloc::vec::Vec;

use crate::arena::Checkpoint;
#[cfg(alloc)]
use crate::body::add_zeros;
use crate::body::{BodyEnd, check_given, check_room, finish_writing, refused, start_reading};
use crate::layout::OrderUse;
use crate::reader::{Read, decoded};
use crate::writer::BodyContext;
use crate::{Arena, Cipher, Layout, Reader, Result, Scope, Visitor, Writer};

/// A type with a layout on the wire. `'a` is the life of the payload and arena that it may borrow.
///
/// Derive it: see the [attribute reference](macro@crate::Wire). It can also be implemented by hand,
/// for a type whose Rust form is far from its wire form. The checks then compare the declared
/// [`LAYOUT`](Self::LAYOUT), and the [interpreter](crate::interpreter) can hold the code to it.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no layout of its own",
    label = "this needs an attribute that says how it goes on the wire",
    note = "a number, bool or value enum needs a width, such as `#[wire(u8)]`; a union needs `select`",
    note = "a list needs `count` or `size`, an `Option` needs `when`, and text needs a kind such as `wide`",
    note = "a struct needs `#[derive(Wire)]`"
)]
pub trait Wire<'a>: Sized {
    /// What it is on the wire.
    const LAYOUT: &'static Layout<'static>;

    /// Its size in bits, if every value has the same.
    const FIXED_BITS: Option<usize> = Self::LAYOUT.extent().fixed_bits();

    /// Its [`Summary::order_use`](crate::layout::Summary::order_use), which must not depend on `LAYOUT`.
    #[doc(hidden)]
    const ORDER_USE: OrderUse = OrderUse::None;

    /// The value with zeros, empty lists and text, and arm 0: `..T::empty()` fills unused fields.
    /// A list or a number is larger where the declaration leaves no choice, as under `count = 3`.
    /// It does not solve a formula, so under `count = head.len - 1` those fields are yours to set.
    fn empty() -> Self;

    /// Reads its fields. `given` holds the numbers that its holder hands down.
    ///
    /// # Errors
    /// If the bits are not a value of this type.
    fn read(reader: &mut Reader<'a>, given: Scope<'_>) -> Result<Self>;

    /// [`read`](Self::read), as the library calls it.
    #[doc(hidden)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn __read(reader: &mut Reader<'a>, given: Scope<'_>) -> Read<Self> {
        decoded(Self::read(reader, given)?)
    }

    /// Writes its fields.
    ///
    /// # Errors
    /// If the value would not read back the same.
    fn write(&self, writer: &mut Writer<'_>, given: Scope<'_>) -> Result<()>;

    /// The bit at which it ends, when it starts at bit `start` of a body.
    fn end(&self, start: usize, given: Scope<'_>) -> usize;

    /// Shows a value for each field of [`LAYOUT`](Self::LAYOUT), in order.
    fn visit(&self, visitor: &mut dyn Visitor, given: Scope<'_>);

    /// What the `given` number with this index must be for this value. A hand-written type that
    /// can always say so marks its layout [`derives_given`](field@Layout::derives_given), and its
    /// holder can then pass it a [`Derived`] field.
    #[inline]
    fn demand(&self, _given: usize) -> Option<i128> {
        None
    }

    /// Reads a whole body, for a type that borrows nothing.
    ///
    /// # Errors
    /// If the bytes are not a value of this type, or any are left over.
    #[inline]
    fn decode(bytes: &'a [u8]) -> Result<Self>
    where
        Self: Owned,
    {
        decode_body(bytes, None, None, &[], 0)
    }

    /// Reads a whole body. What cannot be borrowed from `bytes` is unpacked into the arena.
    ///
    /// # Errors
    /// If the bytes are not a value of this type, any are left over, or the arena is full.
    #[inline]
    fn decode_in(bytes: &'a [u8], arena: &'a Arena) -> Result<Self> {
        decode_body(bytes, Some(arena), None, &[], 0)
    }

    /// [`decode_in`](Self::decode_in), with the cipher for any `enciphered` field.
    ///
    /// # Errors
    /// As `decode_in`, and if such a field has no cipher.
    #[inline]
    fn decode_with(
        bytes: &'a [u8],
        arena: &'a Arena,
        cipher: Option<&'a dyn Cipher>,
    ) -> Result<Self> {
        decode_body(bytes, Some(arena), cipher, &[], 0)
    }

    /// [`decode_in`](Self::decode_in), for a type with `given(…)`: these are its numbers, in order.
    ///
    /// # Errors
    /// As `decode_in`, and if the type names more numbers or fewer.
    #[inline]
    fn decode_given<const N: usize>(
        bytes: &'a [u8],
        arena: &'a Arena,
        given: [i128; N],
    ) -> Result<Self> {
        decode_body(bytes, Some(arena), None, &given.map(Some), 0)
    }

    /// Reads a value from the start of `bytes`, and returns it with the bytes after it.
    ///
    /// # Errors
    /// If the bytes do not start with a value of this type, or the arena is full.
    #[inline]
    fn decode_prefix(
        bytes: &'a [u8],
        arena: &'a Arena,
        cipher: Option<&'a dyn Cipher>,
    ) -> Result<(Self, &'a [u8])> {
        check_given(Self::LAYOUT, 0)?;
        let (mut reader, checkpoint) =
            (start_reading(bytes, Some(arena), cipher)?, Checkpoint::of(Some(arena)));
        match Self::__read(&mut reader, Scope::EMPTY) {
            Ok(read) => Ok((read.value, reader.rest())),
            Err(error) => Err(refused(error, Self::LAYOUT, checkpoint)),
        }
    }

    /// Writes a body at the start of `buffer`, and returns its size in bytes. The buffer need not
    /// be zeroed, and nothing past the body is touched.
    ///
    /// # Errors
    /// If a value does not fit or disagrees with what governs it, or the buffer is too small. The
    /// buffer then holds no body, but may have been written to.
    #[inline]
    fn encode(&self, buffer: &mut [u8]) -> Result<usize> {
        encode_body(self, buffer, None, &[])
    }

    /// [`encode`](Self::encode), with the cipher for any `enciphered` field.
    ///
    /// # Errors
    /// As `encode`, and if such a field has no cipher.
    #[inline]
    fn encode_with(&self, buffer: &mut [u8], cipher: Option<&dyn Cipher>) -> Result<usize> {
        encode_body(self, buffer, cipher, &[])
    }

    /// Appends a body to `out`, and returns its size in bytes.
    ///
    /// # Errors
    /// As [`encode`](Self::encode). `out` is then as it was.
    #[cfg(alloc)]
    #[inline]
    fn append_to(&self, out: &mut Vec<u8>) -> Result<usize> {
        let start = out.len();
        add_zeros(out, self.byte_len());
        self.encode(&mut out[start..]).inspect_err(|_| out.truncate(start))
    }

    /// The body, in a vector of its own.
    ///
    /// # Errors
    /// As [`encode`](Self::encode).
    #[cfg(alloc)]
    fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.append_to(&mut bytes).map(|_| bytes)
    }

    /// [`to_bytes`](Self::to_bytes), for a type with `given(…)`: these are its numbers, in order.
    ///
    /// # Errors
    /// As [`encode`](Self::encode), and if the type names more numbers or fewer.
    #[cfg(alloc)]
    fn to_bytes_given<const N: usize>(&self, given: [i128; N]) -> Result<Vec<u8>> {
        let given = given.map(Some);
        let mut bytes = alloc::vec![0; self.end(0, Scope::new(&given)).div_ceil(8)];
        encode_body(self, &mut bytes, None, &given).map(|_| bytes)
    }

    /// Its size in bits.
    #[inline]
    fn bit_len(&self) -> usize {
        match Self::FIXED_BITS {
            Some(bits) => bits,
            None => self.end(0, Scope::EMPTY),
        }
    }

    /// Its size in bytes.
    #[inline]
    fn byte_len(&self) -> usize {
        self.bit_len().div_ceil(8)
    }

    /// Its fields without their Rust types, as the interpreter would read them.
    #[cfg(alloc)]
    fn to_value(&self) -> crate::Value {
        value_of(Self::LAYOUT, &|visitor| self.visit(visitor, Scope::EMPTY))
    }
}

/// A [`Wire`] type that borrows nothing, so that it decodes without an arena. Derived with `Wire`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` borrows, so decoding it needs an arena",
    note = "use `decode_in(bytes, &arena)`"
)]
pub trait Owned {}

/// A field that the writer fills in from what it governs: a count, a size, a flag or a selector.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Derived;

/// Up to `padding` bytes may follow the body.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(crate) fn decode_body<'a, T: Wire<'a>>(
    bytes: &'a [u8],
    arena: Option<&'a Arena>,
    cipher: Option<&'a dyn Cipher>,
    given: &[Option<i128>],
    padding: u8,
) -> Result<T> {
    check_given(T::LAYOUT, given.len())?;
    let ending = const { BodyEnd::of(T::LAYOUT, T::FIXED_BITS) };
    ending.check_size(T::LAYOUT, bytes, padding)?;
    let mut reader = start_reading(bytes, arena, cipher)?;
    let checkpoint = Checkpoint::of(arena);
    let error = match T::__read(&mut reader, Scope::new(given)) {
        Ok(read) => match ending.check_rest(&reader, padding) {
            Ok(()) => return Ok(read.value),
            Err(error) => error,
        },
        Err(error) => error,
    };
    Err(refused(error, T::LAYOUT, checkpoint))
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn encode_body<'a, T: Wire<'a>>(
    value: &T,
    buffer: &mut [u8],
    cipher: Option<&dyn Cipher>,
    given: &[Option<i128>],
) -> Result<usize> {
    check_given(T::LAYOUT, given.len())?;
    check_room(T::LAYOUT, T::FIXED_BITS, buffer)?;
    let context = BodyContext::new(0, cipher);
    let mut writer = Writer::new(buffer, 0, &context);
    let written = value.write(&mut writer, Scope::new(given));
    finish_writing(written, writer, T::LAYOUT)
}

/// The value whose fields `visit` shows. It is not generic, so that it is compiled once.
#[cfg(alloc)]
pub(crate) fn value_of(_layout: &Layout<'_>, visit: &dyn Fn(&mut dyn Visitor)) -> crate::Value {
    let (value, _is_positional) = crate::Value::gather(|visitor| {
        visitor.begin(crate::Container::Record);
        visit(visitor);
        visitor.end();
    });
    #[cfg(feature = "tools")]
    if _is_positional {
        return crate::interpreter::Interpreter::new(_layout).rederive(&value).unwrap_or(value);
    }
    value
}
