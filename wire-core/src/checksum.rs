//! Checksums, for `#[wire(checksum = …)]`. Any other [`Hasher`] that has a `Default` serves too.

use core::hash::Hasher;

/// The checksum of IPv4, ICMP, UDP and TCP (RFC 1071), for a big-endian `u16`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Internet {
    /// The sum of little-endian words, which is that of big-endian ones with its bytes swapped.
    sum: u64,
    /// An odd number of bytes has been written.
    is_odd: bool,
}

impl Hasher for Internet {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn write(&mut self, bytes: &[u8]) {
        let (words, tail) = bytes.as_chunks();
        let words = words.iter().map(|word| u64::from_le_bytes(*word));
        let sum = words.fold(crate::reader::load_short(tail), add);
        self.sum = add(self.sum, if self.is_odd { sum.rotate_left(8) } else { sum });
        self.is_odd ^= bytes.len() % 2 == 1;
    }

    #[inline]
    fn finish(&self) -> u64 {
        (!fold(self.sum).swap_bytes()).into()
    }
}

/// Adds in ones' complement.
#[inline]
fn add(left: u64, right: u64) -> u64 {
    let (sum, carry) = left.overflowing_add(right);
    sum + u64::from(carry)
}

/// The ones' complement sum of the four 16-bit parts.
#[inline]
fn fold(sum: u64) -> u16 {
    let (half, carry) = (sum as u32).overflowing_add((sum >> 32) as u32);
    let half = half + u32::from(carry);
    let (quarter, carry) = (half as u16).overflowing_add((half >> 16) as u16);
    quarter + u16::from(carry)
}
