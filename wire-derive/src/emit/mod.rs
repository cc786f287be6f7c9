//! Writes the impls.
//!
//! Thousands of types derive `Wire`, so every token costs build time: logic belongs in `wire-core`.
//! All output sits in an anonymous `const`, where `__wire` is the core crate and `__form` its
//! `form` module, which also re-exports what it needs of the prelude. Locals start with `__`.

mod checks;
mod derived;
mod emitter;
mod empty;
mod expand;
mod form;
mod layout;
mod message;
mod methods;
mod output;
mod scalar;
mod size;
mod slots;
mod spans;
mod tokens;
mod union;

pub use expand::expand;
