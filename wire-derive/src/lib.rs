//! The derives of `wire-core`.

#![forbid(unsafe_code)]
