//! Holds a value to its bytes, and its type to the interpreter.

use std::fmt::Debug;

use wire_core::interpreter::Interpreter;
use wire_core::sample::Sampler;
use wire_core::{Arena, Wire};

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

#[track_caller]
fn agree<T: Wire<'static> + Debug>(bytes: &[u8]) {
    let interpreter = Interpreter::new(T::LAYOUT);
    match (decode::<T>(bytes), interpreter.decode(bytes)) {
        (Ok(own), Ok(read)) => {
            let value = own.to_value();
            assert_eq!(value, interpreter.rederive(&read).unwrap(), "{bytes:02x?}");
            assert_eq!(
                own.to_bytes().unwrap(),
                interpreter.encode(&value).unwrap(),
                "{bytes:02x?}"
            );
            assert_eq!(own.bit_len(), interpreter.bit_len(&value).unwrap(), "{bytes:02x?}");
        }
        (Err(_), Err(_)) => {}
        both => panic!("{bytes:02x?}: {both:?}"),
    }
}

/// The error for these bytes, which the interpreter refuses too.
#[track_caller]
pub fn refused<T: Wire<'static> + Debug>(text: &str) -> String {
    agree::<T>(&hex(text));
    decode::<T>(&hex(text)).unwrap_err().to_string()
}

/// The error for writing this value.
#[track_caller]
pub fn unwritable<'a>(value: impl Wire<'a>) -> String {
    value.to_bytes().unwrap_err().to_string()
}
