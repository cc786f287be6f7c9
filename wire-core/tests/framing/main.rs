//! Registries, dispatch, frames, headers and containers. Expected bytes are worked out by hand.

mod allocation;
mod build_errors;
mod cipher;
#[cfg(feature = "tokio")]
mod codec;
mod declared_headers;
mod dispatch;
mod envelopes;
mod frames;
mod headers;
mod hostile;
mod layers;
mod memory;
mod odd_tables;
mod own_transport;
mod packing;
mod padding;
mod registry;
mod secrets;
mod sending;
#[cfg(all(feature = "cfb8", feature = "zlib"))]
mod states;
mod streamed;
mod unpacking;
mod verified;
mod versioned;
mod versions;

/// Bytes from hex, in which spaces mean nothing.
fn bytes(hex: &str) -> Vec<u8> {
    hex::decode(hex.replace(' ', "")).unwrap()
}

/// The text of an error.
#[track_caller]
fn refusal<T>(result: wire_core::Result<T>) -> String {
    result.map(drop).unwrap_err().to_string()
}
