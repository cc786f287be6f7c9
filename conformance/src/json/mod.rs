//! Values as JSON, in the form that the vectors have.
//!
//! | Layout | JSON |
//! |---|---|
//! | Integer under 64 bits, flag, enumerated value | A number |
//! | 64-bit integer | A decimal string |
//! | Float | A number, `"Infinity"`, `"-Infinity"`, or a NaN's bits as `"NaN:0x7fc00000"` |
//! | Bytes, blob | Lower-case hex |
//! | Text | A string, without its padding or terminator |
//! | Text that is not valid in its encoding | `{"hex": "ff00"}`, or `{"units": [55296]}` if wide |
//! | Struct, `group` | An object; the fields of a `flatten` struct join their holder's |
//! | List | An array |
//! | Union | See [`Form::VERSIONED`] and [`Form::OPCODE`] |
//! | Absent, or a group whose fields all are | `null` |
//! | Padding | Nothing |
//! | Secret | `"<secret>"`, unless [shown](Form::showing_secrets) |
//!
//! Keys are [wire names](wire_core::layout::Field::wire_name). Derived fields are there on output,
//! and may be left out on input. There an enumerated value or a `case` may also be its name.

mod input;
mod output;
mod places;
mod scalar;

use serde_json::{Map, Value as Json};
use wire_core::{Layout, Value};

pub use scalar::scalar;

/// What stands for the value of a secret field.
pub const SECRET: &str = "<secret>";

/// A JSON object.
pub type Object = Map<String, Json>;

/// How values are spelt as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    dissolves_unions: bool,
    shows_secrets: bool,
    passes_over_numbers: bool,
}

impl Form {
    /// For protocols with one version. A union is `{"case": 2, "fields": {…}}`.
    pub const OPCODE: Self =
        Self { dissolves_unions: false, shows_secrets: false, passes_over_numbers: false };

    /// For protocols with a schema, where a choice is a run of optional fields. A union dissolves
    /// into its holder: its arm's fields, and `null` for those of the other arms. A selector that
    /// has no field of its own takes the union's name.
    ///
    /// Where that would lose something, a union is as in [`OPCODE`](Self::OPCODE): as a list's item,
    /// or where its fields' names are taken.
    pub const VERSIONED: Self = Self { dissolves_unions: true, ..Self::OPCODE };

    /// The same, with the values of secret fields.
    pub const fn showing_secrets(self) -> Self {
        Self { shows_secrets: true, ..self }
    }

    /// The same, but on input an unknown key is no error if it holds a whole number.
    pub(crate) const fn passing_over_numbers(self) -> Self {
        Self { passes_over_numbers: true, ..self }
    }

    /// A layout's value as JSON.
    pub fn to_json(self, layout: &Layout<'_>, value: &Value) -> Result<Object, JsonError> {
        let Value::Record(values) = value else { return Err(Fault::Mismatch.into()) };
        self.put_object(layout, values)
    }

    /// The value that this JSON stands for. A derived field that is left out is
    /// [`Value::Absent`], for the interpreter's writer to fill in. That writer also checks that
    /// fields agree with those that govern them.
    pub fn from_json(self, layout: &Layout<'_>, object: &Object) -> Result<Value, JsonError> {
        self.take_object(layout, object.clone(), None).map(Value::Record)
    }

    /// As [`from_json`](Self::from_json), but it takes this layout's keys out of the object and
    /// leaves the others, as for a header whose fields share an object with its body's.
    pub fn take_from(self, layout: &Layout<'_>, object: &mut Object) -> Result<Value, JsonError> {
        self.take_body(layout, object, None).map(Value::Record)
    }
}

/// JSON that is not a value of the layout, or the reverse. It displays as `items[2].slot: missing`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{path}{}{fault}", if path.is_empty() { "" } else { ": " })]
pub struct JsonError {
    /// The keys and indices that lead to the fault.
    pub path: String,
    /// What is wrong there.
    pub fault: Fault,
}

/// What is wrong with some JSON.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it and its fields are")]
pub enum Fault {
    #[error("missing")]
    Missing,
    #[error("the layout has no such field")]
    Unknown,
    #[error("it belongs to an arm or an option that is not there, so it must be null")]
    NotNull,
    #[error("expected {expected}, found {found}")]
    Expected { expected: &'static str, found: String },
    #[error("{value} does not fit {width}")]
    DoesNotFit { value: String, width: String },
    #[error("{0}")]
    Wire(wire_core::Error),
    #[error("the fields given do not tell which arm of `{0}` is meant: give its selector")]
    UnclearArm(String),
    #[error("the secret's value is hidden here: give the value itself")]
    Hidden,
    #[error("its value, which is secret, does not fit its declaration")]
    Secret,
    #[error("two fields have this name")]
    Duplicate,
    #[error("the value is not of the shape that the layout has here")]
    Mismatch,
}

impl From<Fault> for JsonError {
    fn from(fault: Fault) -> Self {
        Self { path: String::new(), fault }
    }
}

impl JsonError {
    fn in_key(self, key: &str) -> Self {
        let dot = if self.path.is_empty() || self.path.starts_with('[') { "" } else { "." };
        Self { path: format!("{key}{dot}{}", self.path), ..self }
    }

    fn in_keys(self, keys: &[String]) -> Self {
        keys.iter().rev().fold(self, |error, key| error.in_key(key))
    }

    fn in_item(self, index: usize) -> Self {
        self.in_key(&format!("[{index}]"))
    }

    /// Drops any value that the fault would show.
    fn in_secret(self) -> Self {
        match self.fault {
            Fault::Expected { .. } | Fault::DoesNotFit { .. } | Fault::Wire(_) => {
                Self { fault: Fault::Secret, ..self }
            }
            _ => self,
        }
    }
}

fn expected(expected: &'static str, found: &Json) -> Fault {
    let found = match found {
        Json::Array(_) => "an array".into(),
        Json::Object(_) => "an object".into(),
        Json::String(text) if text.len() > 40 => "a long string".into(),
        short => short.to_string(),
    };
    Fault::Expected { expected, found }
}
