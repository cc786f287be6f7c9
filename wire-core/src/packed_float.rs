//! The 16-bit packed float.
//!
//! It has binary16's sign, 5 exponent bits and 10 fraction bits, but no infinity or NaN: exponent 31
//! is an ordinary range, so the largest magnitude is 131008.

/// How far an `f32`'s fraction reaches below a packed one's.
const DROPPED_BITS: u32 = 13;
/// The difference between the two exponent biases, where an `f32` keeps its exponent.
const REBIAS: u32 = (127 - 15) << 23;
/// The bits of 2^-14, the smallest magnitude with an exponent of its own.
const SMALLEST_NORMAL: u32 = REBIAS + (1 << 23);
/// 2^-24, the step between the magnitudes below that.
const STEP: f32 = 1.0 / (1 << 24) as f32;

/// The value of these bits. It is exact.
#[inline]
pub fn unpack(packed: u16) -> f32 {
    let magnitude = u32::from(packed & 0x7fff);
    let bits = if magnitude < 0x400 {
        (magnitude as f32 * STEP).to_bits()
    } else {
        (magnitude << DROPPED_BITS) + REBIAS
    };
    f32::from_bits(u32::from(packed & 0x8000) << 16 | bits)
}

/// The nearest packed value, with ties away from zero. Magnitudes under 2^-24 become a signed zero.
/// Those from 131040 up, infinities and NaN do not fit.
#[inline]
pub fn pack(value: f32) -> Option<u16> {
    let sign = (value.to_bits() >> 16) as u16 & 0x8000;
    let bits = value.to_bits() & 0x7fff_ffff;
    let magnitude = if bits >= SMALLEST_NORMAL {
        (bits - REBIAS + (1 << (DROPPED_BITS - 1))) >> DROPPED_BITS
    } else if bits >= STEP.to_bits() {
        let half_steps = (f32::from_bits(bits) / STEP * 2.0) as u32;
        half_steps.div_ceil(2)
    } else {
        0
    };
    (magnitude <= 0x7fff).then_some(sign | magnitude as u16)
}
