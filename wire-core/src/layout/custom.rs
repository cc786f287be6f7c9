//! The parts of a layout that are a user's own code. Each is known by its name.

/// The most bytes that a number takes in a user's own code.
pub const MAX_CODE_LEN: usize = 16;

/// A [`NumberCode`](crate::NumberCode), without its type.
#[derive(Clone, Copy, Debug)]
pub struct CustomCode {
    /// What tools call it.
    pub name: &'static str,
    /// How many bits its numbers have.
    pub bits: u32,
    /// Its `read`.
    pub read: fn(&mut dyn FnMut() -> Option<u8>) -> Option<i128>,
    /// Its `write`.
    pub write: fn(i128, &mut [u8; MAX_CODE_LEN]) -> Option<usize>,
}

impl PartialEq for CustomCode {
    fn eq(&self, other: &Self) -> bool {
        (self.name, self.bits) == (other.name, other.bits)
    }
}

impl Eq for CustomCode {}

/// The `T` of `checksum = T`, without its type.
#[derive(Clone, Copy, Debug)]
pub struct Algorithm {
    /// The type, as it was spelt.
    pub name: &'static str,
    /// The hash of up to three parts, one after another.
    pub hash: fn(&[&[u8]]) -> u64,
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
