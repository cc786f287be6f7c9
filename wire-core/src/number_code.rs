//! A user's own way to write a number.

use crate::layout::MAX_CODE_LEN;

/// A code for numbers that takes whole bytes, for `#[wire(code = …)]` and `count = code(…)`.
///
/// ```
/// use wire_core::{NumberCode, Wire};
///
/// /// RFC 9000: the top two bits say whether it takes 1, 2, 4 or 8 bytes.
/// struct Quic;
///
/// impl NumberCode for Quic {
///     const NAME: &str = "quic";
///     const BITS: u32 = 62;
///
///     fn read(next: &mut dyn FnMut() -> Option<u8>) -> Option<i128> {
///         let first = next()?;
///         (1..1 << (first >> 6)).try_fold(i128::from(first & 0x3f), |n, _| Some(n << 8 | i128::from(next()?)))
///     }
///
///     fn write(number: i128, out: &mut [u8; 16]) -> Option<usize> {
///         let tag = (0..4).find(|tag| number >> ((8 << tag) - 2) == 0)?;
///         let len = 1 << tag;
///         out[..len].copy_from_slice(&number.to_be_bytes()[16 - len..]);
///         out[0] |= tag << 6;
///         Some(len)
///     }
/// }
///
/// #[derive(Wire, Debug, PartialEq)]
/// struct Crypto {
///     #[wire(code = Quic)]        offset: u64,
///     #[wire(size = code(Quic))]  data: Vec<u8>,
/// }
///
/// let bytes = [0x7b, 0xbd, 0x01, 0xaa];
/// assert_eq!(Crypto::decode(&bytes)?, Crypto { offset: 15293, data: vec![0xaa] });
/// assert_eq!(Crypto::decode(&bytes)?.to_bytes()?, bytes);
/// # Ok::<(), wire_core::Error>(())
/// ```
pub trait NumberCode {
    /// What errors and tools call it.
    const NAME: &'static str;
    /// How many bits its numbers have, 1 to 64. The field's type must hold them all.
    const BITS: u32;
    /// Whether they are signed.
    const SIGNED: bool = false;

    /// Reads a number, or refuses its bytes. `next` gives each byte, and nothing at the end.
    fn read(next: &mut dyn FnMut() -> Option<u8>) -> Option<i128>;

    /// Writes the shortest form of a number at the start of `out`, and gives its length: at least 1.
    /// It may refuse a number that the code has no form for.
    fn write(number: i128, out: &mut [u8; MAX_CODE_LEN]) -> Option<usize>;
}
