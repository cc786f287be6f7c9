//! The cipher of the random layouts.

use wire_core::Cipher;

/// A cipher in which every byte of a block, and its place, matters.
pub struct Scrambler;

impl Cipher for Scrambler {
    fn encipher_block(&self, block: &mut [u8; 8]) {
        *block = (!u64::from_le_bytes(*block)).rotate_left(13).to_le_bytes();
    }

    fn decipher_block(&self, block: &mut [u8; 8]) {
        *block = (!u64::from_le_bytes(*block).rotate_right(13)).to_le_bytes();
    }
}
