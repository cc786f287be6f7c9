//! Reads and writes values from a layout alone.
//!
//! It serves what has no compiled declaration, and it is the second implementation that generated
//! code is tested against. So it is written to be plain and not fast, and it shares no reader or
//! writer with the derive.
//!
//! ```
//! use wire_core::Value;
//! use wire_core::interpreter::Interpreter;
//! use wire_core::layout::{Encoding, Field, Layout, Number, Shape};
//!
//! let fields = [
//!     Field::new("kind", 0, Shape::Number(Number::new(Encoding::Unsigned, 3))),
//!     Field::new("step", 0, Shape::Number(Number::new(Encoding::Signed, 5))),
//! ];
//! let layout = Layout::new("Move", &fields);
//! let interpreter = Interpreter::new(&layout);
//!
//! let value = interpreter.decode(&[0b11111_010])?;
//! assert_eq!(value, Value::Record(vec![Value::Number(2), Value::Number(-1)]));
//! assert_eq!(interpreter.encode(&value)?, [0b11111_010]);
//! # Ok::<(), wire_core::Error>(())
//! ```

mod agreement;
mod bits;
mod governors;
mod read;
mod site;
mod text;
mod trace;
mod write;

use alloc::{string::String, vec::Vec};

pub use agreement::{Agreed, Discrepancy, compare};
pub use site::Site;
pub use text::is_valid_text;
pub use trace::{Leaf, Role, Span, Trace};

pub(crate) use governors::{accepts, apply, listed, preimages};
pub(crate) use write::measure;

use crate::layout::{Amount, Field, FieldRange, List, MOST_EMPTY_ITEMS};
use crate::{Cause, Cipher, Error, Governed, Layout, Result, Value};
use governors::{Fill, Governors};
use read::Reader;
use trace::Tracer;
use write::Writer;

/// How many lists, structs, unions, options and enclosures may be inside one another.
pub const MAX_DEPTH: usize = 200;

/// The largest body that is read or written, in bytes.
pub const MAX_BODY: usize = 64 << 20;

/// A value that is read has at most this many parts, and [`PARTS_PER_BIT`] more for each bit of the
/// payload. Only a layout with a great many parts that take no bits comes near that.
pub const FREE_PARTS: usize = 1 << 16;

/// See [`FREE_PARTS`].
pub const PARTS_PER_BIT: usize = 16;

/// The codec of one layout.
#[derive(Clone, Copy)]
pub struct Interpreter<'a> {
    layout: &'a Layout<'a>,
    cipher: Option<&'a dyn Cipher>,
}

impl<'a> Interpreter<'a> {
    /// The codec of this layout, with no cipher.
    pub fn new(layout: &'a Layout<'a>) -> Self {
        Self { layout, cipher: None }
    }

    /// The layout that it reads and writes by.
    pub fn layout(&self) -> &'a Layout<'a> {
        self.layout
    }

    /// Sets the cipher of its enciphered fields.
    pub fn with_cipher(self, cipher: Option<&'a dyn Cipher>) -> Self {
        Self { cipher, ..self }
    }

    /// Reads a whole body. Derived fields have the values that were on the wire.
    pub fn decode(&self, bytes: &[u8]) -> Result<Value> {
        Reader::new(bytes, self.cipher).whole(self.layout).map_err(|error| self.named(error))
    }

    /// Reads a value from the start of the bytes, and gives the bytes after it.
    pub fn decode_prefix<'b>(&self, bytes: &'b [u8]) -> Result<(Value, &'b [u8])> {
        let mut reader = Reader::new(bytes, self.cipher);
        let value = reader.body(self.layout).map_err(|error| self.named(error))?;
        Ok((value, &bytes[reader.position().div_ceil(8)..]))
    }

    /// Reads a whole body, and says where each part of it was.
    pub fn trace(&self, bytes: &[u8]) -> Trace<'a> {
        self.traced(bytes, Tracer::default())
    }

    /// As [`trace`](Self::trace), but the spans of secret fields have their values too.
    pub fn trace_with_secrets(&self, bytes: &[u8]) -> Trace<'a> {
        self.traced(bytes, Tracer::showing_secrets())
    }

    fn traced(&self, bytes: &[u8], tracer: Tracer<'a>) -> Trace<'a> {
        let mut reader = Reader::new(bytes, self.cipher).traced(tracer);
        let result = reader.whole(self.layout).map_err(|error| self.named(error));
        Trace { spans: reader.into_spans(), result }
    }

    /// Writes a body. A derived field that is [`Value::Absent`] is filled in from what it governs.
    /// One that holds a number is checked, like any other field that governs.
    pub fn encode(&self, value: &Value) -> Result<Vec<u8>> {
        self.write(value, Writer::new(self.cipher)).map(Writer::into_bytes)
    }

    /// How many bits the value takes.
    pub fn bit_len(&self, value: &Value) -> Result<usize> {
        self.write(value, Writer::in_the_clear()).map(|writer| writer.position())
    }

    /// All that is written for the value, in order, with the counts, selectors and flags that have
    /// no field of their own.
    pub fn leaves(&self, value: &Value) -> Result<Vec<Leaf>> {
        self.write(value, Writer::in_the_clear().keeping_leaves()).map(Writer::into_leaves)
    }

    /// The value with its absent derived fields filled in, as [`encode`](Self::encode) writes them.
    pub fn complete(&self, value: &Value) -> Result<Value> {
        Ok(self.solve(value, Fill::Absent)?.fill(value))
    }

    /// The value with every derived field worked out afresh, as a declared type has it. That differs
    /// from what was read where a sender padded text or chose a longer form than it needed.
    pub fn rederive(&self, value: &Value) -> Result<Value> {
        Ok(self.solve(value, Fill::Derived)?.fill(value))
    }

    /// No size depends on a governor that is filled in, so a rehearsal finds them all.
    fn solve<'v>(&self, value: &'v Value, fill: Fill) -> Result<Governors<'v>>
    where
        'a: 'v,
    {
        let mut rehearsal = Writer::in_the_clear().with_governors(Governors::open(fill));
        rehearsal.body(self.layout, value).map_err(|error| self.named(error))?;
        Ok(rehearsal.into_governors().settle())
    }

    fn write<'v>(&self, value: &'v Value, writer: Writer<'v>) -> Result<Writer<'v>>
    where
        'a: 'v,
    {
        let mut writer = writer.with_governors(self.solve(value, Fill::Absent)?);
        writer.body(self.layout, value).map_err(|error| self.named(error))?;
        Ok(writer)
    }

    fn named(&self, error: Error) -> Error {
        match self.layout.name {
            "" => error,
            name => error.in_type(String::from(name)),
        }
    }
}

/// A layout or a value that breaks the model's own rules. No declaration gives one.
fn invalid(what: &'static str) -> Cause {
    Cause::Invalid(what.into())
}

fn too_long() -> Cause {
    Cause::Invalid(alloc::format!("the body would be longer than {MAX_BODY} bytes").into())
}

/// A body has no holder to hand anything down.
fn check_nothing_given(layout: &Layout<'_>) -> Result<(), Cause> {
    match layout.given.len() {
        0 => Ok(()),
        needed => Err(Cause::NotGiven { needed, supplied: 0 }),
    }
}

/// Items that take no bits cost a sender nothing, so a list may have only so many.
fn check_empty_items(list: &List<'_>, count: u128, bits: usize) -> Result<(), Cause> {
    if matches!(list.count, Amount::Literal(_)) || count <= bits.max(MOST_EMPTY_ITEMS) as u128 {
        return Ok(());
    }
    Err(Cause::TooManyEmptyItems { count: count as u64 })
}

/// The bytes that a range of fields takes, given the bit at which each starts and the last ends.
fn bytes_spanned(range: FieldRange, starts: &[usize]) -> Result<i128, Cause> {
    let ends = starts.get(range.start).zip(starts.get(range.end));
    let bits = ends.and_then(|(start, end)| end.checked_sub(*start));
    Ok(bits.ok_or(invalid("it spans fields that its layout does not have"))?.div_ceil(8) as i128)
}

fn agree(what: Governed, actual: i128, stated: i128) -> Result<(), Cause> {
    if actual == stated { Ok(()) } else { Err(Cause::Disagreement { what, actual, stated }) }
}

pub(crate) fn too_deep() -> Cause {
    Cause::Invalid(alloc::format!("the layout is nested more than {MAX_DEPTH} deep").into())
}

/// Says which of a layout's fields an error came out of.
pub(crate) fn in_field(error: Error, layout: &Layout<'_>, field: &Field<'_>) -> Error {
    let error = if layout.could_show_secret(field) { error.in_secret() } else { error };
    if layout.is_selecting_enum() { error } else { error.in_field(String::from(field.name)) }
}
