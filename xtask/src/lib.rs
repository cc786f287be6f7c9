//! The `wire` commands.

#![forbid(unsafe_code)]
