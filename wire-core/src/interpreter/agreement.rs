//! Holds a type's own code, generated or written by hand, against its layout.

use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::fmt;

use super::codec::Interpreter;
use crate::framing::{AnyMessage, Entry};
use crate::{Arena, Cause, Cipher, Error, Result, Value};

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

/// Gives any bytes to a message's code and to the interpreter, for a test or a fuzzer.
///
/// They must both refuse them, or read the same value. That value must then be measured and written
/// alike by both, and read back as itself.
pub fn compare(
    entry: &Entry,
    payload: &[u8],
    cipher: Option<&dyn Cipher>,
) -> Result<Agreed, Discrepancy> {
    judge(entry, payload, cipher).map_err(|fault| {
        let hex: String = payload.iter().map(|byte| format!("{byte:02x}")).collect();
        let name = entry.layout.name;
        let whole: Box<str> = format!("{name} on `{hex}`: {fault}").into();
        let shown = match entry.layout.extent().secret {
            true => {
                format!("{name} differs from the interpreter; `with_secrets()` says how").into()
            }
            false => whole.clone(),
        };
        Discrepancy { shown, whole }
    })
}

/// All that a type's code says of a value.
struct Account {
    value: Value,
    bit_len: usize,
    bytes: Result<Vec<u8>>,
}

fn judge(entry: &Entry, payload: &[u8], cipher: Option<&dyn Cipher>) -> Result<Agreed, String> {
    let interpreter = Interpreter::new(entry.layout).with_cipher(cipher);
    let arena = Arena::new();
    let account = |message: &dyn AnyMessage| {
        let mut bytes = Vec::new();
        let bytes = message.append_with(&mut bytes, cipher).map(|_| bytes);
        Account { value: message.to_value(), bit_len: message.bit_len(), bytes }
    };
    let (own, read) =
        match (entry.decode(payload, &arena, cipher, account), interpreter.decode(payload)) {
            (Ok(own), Ok(read)) => (own, read),
            (Err(compiled), Err(interpreted)) => {
                return Ok(Agreed::Refused { compiled, interpreted });
            }
            (Err(error), Ok(_)) if matches!(error.cause(), Cause::Unconvertible(_)) => {
                return Ok(Agreed::Unconvertible(error));
            }
            (Err(error), Ok(_)) => return Err(format!("only its own code refuses it: {error}")),
            (Ok(_), Err(error)) => return Err(format!("only the interpreter refuses it: {error}")),
        };
    let bytes = own.bytes.map_err(|error| format!("it reads, but does not write: {error}"))?;
    same("value", &own.value, interpreter.rederive(&read))?;
    same("size in bits", &own.bit_len, interpreter.bit_len(&own.value))?;
    same("bytes written", &bytes, interpreter.encode(&own.value))?;
    match entry.decode(&bytes, &arena, cipher, |message| message.to_value()) {
        Ok(value) if value == own.value => Ok(Agreed::Accepted { value, bytes }),
        again => Err(format!("it reads {:?}, and once written {again:?}", own.value)),
    }
}

fn same<T: PartialEq + fmt::Debug>(
    what: &str,
    own: &T,
    interpreted: Result<T>,
) -> Result<(), String> {
    match interpreted {
        Ok(interpreted) if interpreted == *own => Ok(()),
        other => Err(format!("the {what}: its own code has {own:?}, the interpreter {other:?}")),
    }
}
