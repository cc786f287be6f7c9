//! The interpreter and the sampler, on declared layouts and on ones built at run time.

mod declarations;
mod limits;
mod reading;
mod samples;
mod writing;

use wire_core::{Cipher, Value};

fn number(value: i128) -> Value {
    Value::Number(value)
}

fn numbers<const N: usize>(values: [i128; N]) -> Value {
    Value::List(values.map(Value::Number).into())
}

fn record<const N: usize>(fields: [Value; N]) -> Value {
    Value::Record(fields.into())
}

fn bytes(bytes: &[u8]) -> Value {
    Value::Bytes(bytes.into())
}

/// A cipher that is easy to work out by hand: it adds 1 to each byte.
struct AddOne;

impl Cipher for AddOne {
    fn encipher_block(&self, block: &mut [u8; 8]) {
        *block = block.map(|byte| byte.wrapping_add(1));
    }

    fn decipher_block(&self, block: &mut [u8; 8]) {
        *block = block.map(|byte| byte.wrapping_sub(1));
    }
}
