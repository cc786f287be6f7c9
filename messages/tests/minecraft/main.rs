//! Minecraft's declarations against the interpreter, recorded packets and npm's library.

#![cfg(feature = "minecraft")]

mod captures;
mod coverage;
mod library;
mod samples;
mod weaknesses;
