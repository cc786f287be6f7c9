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
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        // A sum of this many words cannot overflow.
        for part in bytes.chunks(1 << 30) {
            let (words, tail) = part.as_chunks();
            let sum = words.iter().map(|word| u64::from(u32::from_le_bytes(*word))).sum::<u64>();
            let sum = sum + crate::reader::load_short(tail);
            self.sum += if self.is_odd { fold(sum).swap_bytes() } else { fold(sum) } as u64;
            self.is_odd ^= part.len() % 2 == 1;
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        (!fold(self.sum).swap_bytes()).into()
    }
}

/// The ones' complement sum of the four 16-bit parts.
#[inline]
fn fold(sum: u64) -> u16 {
    let (half, carry) = (sum as u32).overflowing_add((sum >> 32) as u32);
    let half = half + u32::from(carry);
    let (quarter, carry) = (half as u16).overflowing_add((half >> 16) as u16);
    quarter + u16::from(carry)
}
