//! Holds a type's own code, generated or written by hand, against its layout.

use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::fmt;

use super::codec::Interpreter;
use super::maps;
use crate::normal::Node;
use crate::{Cause, Cipher, Error, Layout, Result, Value};

/// What a type's code and the interpreter both made of a payload.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Agreed {
    /// Both read it.
    Accepted {
        /// The value, with its derived fields as they are written.
        value: Value,
        /// The value written again. It lacks any padding that the payload had.
        bytes: Vec<u8>,
    },
    /// Both refused it. Of several faults, each may name a different one.
    Refused {
        /// The error of the type's code.
        compiled: Error,
        /// The interpreter's.
        interpreted: Error,
    },
    /// It keeps to the layout, and a `with =` conversion refused a value, which a layout cannot say.
    Unconvertible(Error),
}

/// How a type's code and the interpreter differ. It displays with the payload and the values, unless
/// the message has a secret.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{shown}")]
pub struct Discrepancy {
    shown: Box<str>,
    whole: Box<str>,
}

impl Discrepancy {
    /// Its text with the payload and the values, secret or not.
    pub fn with_secrets(&self) -> &str {
        &self.whole
    }
}

// `unwrap` prints this form, so it reads the same.
impl fmt::Debug for Discrepancy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Gives any bytes to the code of a registry's [`Entry`](crate::framing::Entry) and to the interpreter,
/// for a test or a fuzzer.
///
/// They must both refuse them, or read the same value. That value must then be measured and written
/// alike by both, and read back as itself.
pub fn compare(
    entry: &impl Compiled,
    payload: &[u8],
    cipher: Option<&dyn Cipher>,
) -> Result<Agreed, Discrepancy> {
    judge(entry, payload, cipher).map_err(|fault| {
        let hex: String = payload.iter().map(|byte| format!("{byte:02x}")).collect();
        let name = entry.layout().name;
        let whole: Box<str> = format!("{name} on `{hex}`: {fault}").into();
        let hidden = format!("{name} differs from the interpreter; `with_secrets()` says how");
        let shown = if entry.layout().has_secret() { hidden.into() } else { whole.clone() };
        Discrepancy { shown, whole }
    })
}

/// A type's own code, as an entry of a registry has it.
pub trait Compiled {
    /// The layout that it claims.
    fn layout(&self) -> &Layout<'_>;

    /// Reads a whole body, and writes it again.
    fn round_trip(&self, payload: &[u8], cipher: Option<&dyn Cipher>) -> Result<RoundTrip>;
}

impl<T: Compiled> Compiled for &T {
    fn layout(&self) -> &Layout<'_> {
        T::layout(self)
    }

    fn round_trip(&self, payload: &[u8], cipher: Option<&dyn Cipher>) -> Result<RoundTrip> {
        T::round_trip(self, payload, cipher)
    }
}

/// All that a type's code says of a value that it has read.
pub struct RoundTrip {
    /// Its `to_value`.
    pub value: Value,
    /// Its `bit_len`.
    pub bit_len: usize,
    /// What it writes.
    pub bytes: Result<Vec<u8>>,
}

fn judge(
    entry: &impl Compiled,
    payload: &[u8],
    cipher: Option<&dyn Cipher>,
) -> Result<Agreed, String> {
    let interpreter = Interpreter::new(entry.layout()).with_cipher(cipher);
    let (own, read) = match (entry.round_trip(payload, cipher), interpreter.decode(payload)) {
        (Ok(own), Ok(read)) => (own, read),
        (Err(compiled), Err(interpreted)) => return Ok(Agreed::Refused { compiled, interpreted }),
        (Err(error), Ok(_)) if matches!(error.cause(), Cause::Unconvertible(_)) => {
            return Ok(Agreed::Unconvertible(error));
        }
        (Err(error), Ok(_)) => return Err(format!("only its own code refuses it: {error}")),
        (Ok(_), Err(error)) => return Err(format!("only the interpreter refuses it: {error}")),
    };
    let bytes = own.bytes.map_err(|error| format!("it reads, but does not write: {error}"))?;
    let unsound = |error| format!("its value is unsound: {error}");
    let sorted = |value| maps::sorted(&interpreter, value);
    // A type makes its value without a cipher, and a checksum may cover what that changes.
    let is_sum = |node: Node<'_>| node.as_field().is_some_and(|field| field.checksum.is_some());
    let summed = match cipher.map(|_| interpreter.run(|root| Ok(root.walk().any(is_sum)))) {
        Some(Ok(true)) => interpreter.rederive(&own.value).map_err(unsound)?,
        _ => own.value.clone(),
    };
    let value = sorted(summed.clone()).map_err(unsound)?;
    same("value", &value, interpreter.rederive(&read).and_then(sorted))?;
    same("size in bits", &own.bit_len, interpreter.bit_len(&summed))?;
    same("bytes written", &bytes, interpreter.encode(&summed))?;
    match entry.round_trip(&bytes, cipher).map(|again| again.value) {
        Ok(value) if value == own.value => Ok(Agreed::Accepted { value, bytes }),
        again => Err(format!("it reads {:?}, and once written {again:?}", own.value)),
    }
}

fn same<T: PartialEq + fmt::Debug>(what: &str, own: &T, other: Result<T>) -> Result<(), String> {
    match other {
        Ok(interpreted) if interpreted == *own => Ok(()),
        other => Err(format!("the {what}: its own code has {own:?}, the interpreter {other:?}")),
    }
}
