//! The schema check as one call.

use std::{fmt, path::Path};

use wire_core::layout::Store;
use wire_facts::Report;

use crate::{
    compare::compare,
    payload::Catalog,
    schema::{Schema, SchemaError},
};

/// Holds a registry against the schema in a folder, under the pins in a file, if any.
///
/// It is `Ok` only if the check passes, and the error prints the whole report, so a `#[test]` need
/// only unwrap it.
pub fn check<'a>(
    declarations: impl Into<Catalog<'a>>,
    schema: impl AsRef<Path>,
    pins: Option<&Path>,
) -> Result<Report, CheckError> {
    Ok(compare(declarations, &Schema::load(schema, &Store::new())?).judge(pins)?)
}

/// Why a schema check did not pass.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// The schema cannot be read, or breaks the format's rules.
    #[error(transparent)]
    Schema(#[from] SchemaError),
    /// The pins cannot be read, or the declarations disagree.
    #[error(transparent)]
    Check(#[from] wire_facts::CheckError),
}

// `unwrap` and a test that returns the error print this form, so it reads the same.
impl fmt::Debug for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
