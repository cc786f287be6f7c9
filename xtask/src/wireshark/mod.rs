//! The Lua dissector that `export --wireshark` writes: tables of one protocol, and a fixed runtime
//! that walks them. The files in `runtime` say what each key of a table means.

mod amounts;
mod constructs;
mod fields;
mod framing;
mod lua;
mod records;
mod script;

pub(crate) use script::{MARK, Script};
