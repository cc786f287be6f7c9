//! The messages that carry another.
//!
//! A payload is a 16-bit opcode and that message's body. Where it is enciphered, the cipher is the
//! server's: these declarations hand the bytes over as they came, and a framer that has been given it with
//! `set_envelope_cipher` gives the message inside.

use wire_core::{SecretDebug, Wire};

/// An enciphered message from the server.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0076, to_client)]
pub struct Server0076<'a> {
    #[wire(blob = u32, counts_itself)]
    pub payload: &'a [u8],
}

/// An enciphered message from the client.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0244, to_server, verified = layout)]
pub struct Client0244<'a> {
    #[wire(blob = u32, counts_itself)]
    pub payload: &'a [u8],
}

/// A message from the client, in the clear.
#[derive(Wire, Clone, Copy, SecretDebug, PartialEq)]
#[wire(opcode = 0x025C, to_server, verified = layout)]
pub struct Client025C<'a> {
    /// It is secret because the message in it may hold a key.
    #[wire(blob = u32, counts_itself, secret)]
    pub payload: &'a [u8],
}

/// A message from the client, in the clear, after five bits and the rest of their byte.
#[derive(Wire, Clone, Copy, SecretDebug, PartialEq)]
#[wire(opcode = 0x038C, to_server, verified = layout)]
pub struct Client038C<'a> {
    #[wire(u5)]
    pub unknown0: u8,
    /// It is secret because the message in it may hold a key.
    #[wire(blob = u32, counts_itself, aligned, secret)]
    pub payload: &'a [u8],
}

/// An enciphered message from the server.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x03DC, to_client)]
pub struct Server03DC<'a> {
    #[wire(blob = u32, counts_itself)]
    pub payload: &'a [u8],
}
