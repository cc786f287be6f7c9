//! The `wire` commands.

#![forbid(unsafe_code)]

pub mod import;
