//! The pages whose Rust examples are doctests. The attribute reference is `wire-core`'s rustdoc, and
//! is tested there.

#[doc = include_str!("../README.md")]
mod readme {}

#[doc = include_str!("checks.md")]
mod checks {}

#[doc = include_str!("commands.md")]
mod commands {}

#[doc = include_str!("connections.md")]
mod connections {}

#[doc = include_str!("cookbook.md")]
mod cookbook {}

#[doc = include_str!("framing.md")]
mod framing {}

#[doc = include_str!("guarantees.md")]
mod guarantees {}

#[doc = include_str!("migrating.md")]
mod migrating {}

#[doc = include_str!("server.md")]
mod server {}

#[doc = include_str!("tutorial.md")]
mod tutorial {}

#[doc = include_str!("types.md")]
mod types {}
