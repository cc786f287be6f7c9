//! JSON that is not what it should be.

use serde_json::Value as Json;
use wire_core::Cause;

/// What is wrong with some JSON, and where. It displays as `items[2].slot: missing`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{path}{}{fault}", if path.is_empty() { "" } else { ": " })]
pub struct JsonError {
    /// The keys and indices that lead to the fault.
    pub path: String,
    pub fault: JsonFault,
}

pub(super) type Result<T> = std::result::Result<T, JsonError>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum JsonFault {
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
    #[error(transparent)]
    Wire(wire_core::Error),
    #[error("the fields given do not tell which arm of `{0}` is meant: give its selector")]
    UnclearArm(String),
    #[error("the secret's value is hidden here: give the value itself")]
    Hidden,
    #[error("{0}")]
    Other(String),
}

impl JsonFault {
    pub(super) fn expected(expected: &'static str, found: &Json) -> Self {
        let found = match found {
            Json::Array(_) => "an array".into(),
            Json::Object(_) => "an object".into(),
            Json::String(text) if text.len() > 40 => "a long string".into(),
            short => short.to_string(),
        };
        Self::Expected { expected, found }
    }
}

impl From<Cause> for JsonFault {
    fn from(cause: Cause) -> Self {
        Self::Wire(cause.into())
    }
}

impl<T: Into<JsonFault>> From<T> for JsonError {
    fn from(fault: T) -> Self {
        Self { path: String::new(), fault: fault.into() }
    }
}

impl JsonError {
    /// A fault that no caller needs to tell from others.
    pub fn new(cause: impl ToString) -> Self {
        JsonFault::Other(cause.to_string()).into()
    }

    pub(crate) fn in_key(self, key: &str) -> Self {
        let dot = if self.path.is_empty() || self.path.starts_with('[') { "" } else { "." };
        Self { path: format!("{key}{dot}{}", self.path), ..self }
    }

    pub(super) fn in_item(self, index: usize) -> Self {
        self.in_key(&format!("[{index}]"))
    }

    /// Drops any value that the fault would show.
    pub(super) fn in_secret(self) -> Self {
        let shows_value = matches!(
            self.fault,
            JsonFault::Expected { .. } | JsonFault::DoesNotFit { .. } | JsonFault::Wire(_)
        );
        if shows_value { Self { fault: Cause::Secret.into(), ..self } } else { self }
    }
}
