//! Each check as one call.

use std::path::Path;

use wire_core::layout::Store;
use wire_facts::{CheckError, Report};

use crate::compare::{compare, compare_protodef};
use crate::{payload::Catalog, protodef::ProtoDef, schema::Schema};

/// Holds a registry against the schema in a folder, under the pins in a file, if any.
///
/// It is `Ok` only if the check passes, and the error prints the whole report, so a `#[test]` need
/// only unwrap it.
pub fn check<'a>(
    declarations: impl Into<Catalog<'a>>,
    schema: impl AsRef<Path>,
    pins: Option<&Path>,
) -> Result<Report, CheckError> {
    let store = Store::new();
    let schema = Schema::load(schema, &store).map_err(|it| CheckError::Reference(it.into()))?;
    compare(declarations, &schema).judge(pins)
}

/// The same as [`check`], against a ProtoDef folder.
pub fn check_protodef<'a>(
    declarations: impl Into<Catalog<'a>>,
    folder: impl AsRef<Path>,
    pins: Option<&Path>,
) -> Result<Report, CheckError> {
    let store = Store::new();
    compare_protodef(declarations, &ProtoDef::load(folder, &store)?).judge(pins)
}
