//! Expected bytes from the rules, and the checks that every example goes through.

use std::fmt::Debug;

use wire_core::interpreter::Interpreter;
use wire_core::{Arena, Error, Wire};

/// A value in a width.
pub type Leaf = (u32, u64);

/// The rule itself, a bit at a time: each value lowest bit first, each byte from its lowest bit.
pub fn bits(leaves: &[Leaf]) -> Vec<u8> {
    let bits: Vec<u8> = leaves
        .iter()
        .flat_map(|&(width, value)| (0..width).map(move |bit| (value >> bit & 1) as u8))
        .collect();
    bits.chunks(8).map(|byte| byte.iter().rev().fold(0, |all, bit| all << 1 | bit)).collect()
}

/// Leaves for these bytes.
pub fn octets(bytes: &[u8]) -> Vec<Leaf> {
    bytes.iter().map(|&byte| (8, byte.into())).collect()
}

/// Leaked, so that one helper serves types with and without a lifetime.
pub fn decode<T: Wire<'static>>(bytes: &[u8]) -> Result<T, Error> {
    T::decode_in(bytes.to_vec().leak(), Box::leak(Box::new(Arena::new())))
}

/// The value writes exactly these leaves and reads back from them, as it does for the interpreter.
#[track_caller]
pub fn travels_as<T: Wire<'static> + PartialEq + Debug>(value: &T, leaves: &[Leaf]) {
    let expected = bits(leaves);
    let mut buffer = vec![0xff; expected.len() + 16];
    assert_eq!(value.encode(&mut buffer), Ok(expected.len()));
    assert_eq!(buffer, [&expected[..], &[0xff; 16]].concat());
    assert_eq!(value.to_bytes().as_ref(), Ok(&expected));
    assert_eq!(value.bit_len(), leaves.iter().map(|&(width, _)| width as usize).sum::<usize>());
    assert_eq!(decode::<T>(&expected).as_ref(), Ok(value));
    assert_eq!(Interpreter::new(T::LAYOUT).decode(&expected), Ok(value.to_value()));
}

/// The message for a payload that neither the generated code nor the interpreter accepts.
#[track_caller]
pub fn unreadable<T: Wire<'static> + Debug>(leaves: &[Leaf]) -> String {
    let bytes = bits(leaves);
    Interpreter::new(T::LAYOUT).decode(&bytes).unwrap_err();
    decode::<T>(&bytes).unwrap_err().to_string()
}

/// The message for a value that cannot be written.
#[track_caller]
pub fn unwritable<'a>(value: &impl Wire<'a>) -> String {
    value.to_bytes().unwrap_err().to_string()
}
