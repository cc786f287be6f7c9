//! Holds a value to its bytes, and its type to the interpreter.

use std::{fmt::Debug, marker::PhantomData};

use wire_core::interpreter::{Agreed, Compiled, RoundTrip, compare};
use wire_core::sample::Sampler;
use wire_core::{Arena, Cipher, Layout, Wire};

fn keep<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

pub fn hex(text: &str) -> Vec<u8> {
    text.split_whitespace().map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect()
}

fn decode<T: Wire<'static>>(bytes: &[u8]) -> wire_core::Result<T> {
    T::decode_in(keep(bytes.to_vec()), keep(Arena::new()))
}

/// The value and the bytes give each other. So do the type's samples, and the interpreter agrees on
/// the bytes with any one bit changed or any end cut off.
#[track_caller]
pub fn both_ways<T: Wire<'static> + PartialEq + Debug>(value: T, text: &str) {
    let bytes = hex(text);
    assert_eq!(value.to_bytes().unwrap(), bytes);
    assert_eq!(decode::<T>(&bytes).unwrap(), value);
    for len in 0..bytes.len() {
        assert!(value.encode(&mut vec![0; len]).is_err());
        agree::<T>(&bytes[..len]);
    }
    agree::<T>(&bytes);
    for bit in 0..bytes.len() * 8 {
        let mut changed = bytes.clone();
        changed[bit / 8] ^= 1 << (bit % 8);
        agree::<T>(&changed);
    }
    for sample in Sampler::new(T::LAYOUT).unwrap().covering(1).unwrap() {
        assert_eq!(decode::<T>(&sample.bytes).unwrap().to_bytes().unwrap(), sample.bytes);
        agree::<T>(&sample.bytes);
    }
}

/// The code of a type that need not be a message.
struct Code<T>(PhantomData<T>);

impl<T: Wire<'static>> Compiled for Code<T> {
    fn layout(&self) -> &Layout<'_> {
        T::LAYOUT
    }

    fn round_trip(&self, payload: &[u8], _: Option<&dyn Cipher>) -> wire_core::Result<RoundTrip> {
        let own = decode::<T>(payload)?;
        Ok(RoundTrip { value: own.to_value(), bit_len: own.bit_len(), bytes: own.to_bytes() })
    }
}

/// The type and the interpreter both refuse the bytes, or both read and write the same value.
#[track_caller]
pub fn agree<T: Wire<'static>>(bytes: &[u8]) -> Agreed {
    compare(&Code::<T>(PhantomData), bytes, None).unwrap()
}

/// The error for these bytes, which the interpreter refuses too.
#[track_caller]
pub fn refused<T: Wire<'static> + Debug>(text: &str) -> String {
    match agree::<T>(&hex(text)) {
        Agreed::Refused { compiled, .. } => compiled.to_string(),
        other => panic!("{other:?}"),
    }
}

/// The error for writing this value.
#[track_caller]
pub fn unwritable<'a>(value: impl Wire<'a>) -> String {
    value.to_bytes().unwrap_err().to_string()
}
