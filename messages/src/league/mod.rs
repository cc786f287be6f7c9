//! League of Legends, clients 0.8.13.26 to 4.20.

pub mod headers;
mod link;

pub use link::*;
