//! Other crates, each in the fastest idiomatic form that we found for it.
//!
//! Those that are called by hand reuse their storage, as the yardstick does. The derives return
//! owned values, as they have no other form. All of them write into the caller's buffer.

pub(crate) mod bin_proto;
pub(crate) mod binrw;
mod bitstream_io;
mod bitter;
pub(crate) mod deku;

use super::movement::{Movement, Step};
use super::{ContenderCases, Corpora};

pub(super) fn cases(corpora: &Corpora) -> [ContenderCases; 5] {
    [deku::cases, bin_proto::cases, binrw::cases, bitstream_io::cases, bitter::cases]
        .map(|cases| cases(corpora))
}

/// The byte of Movement's flags for up to four steps.
#[inline]
fn flag_byte(four: &[Step]) -> u8 {
    let pair = |step: &Step| u8::from(step.x.relative) | u8::from(step.z.relative) << 1;
    four.iter().rfold(0, |flags, step| flags << 2 | pair(step))
}

/// Whether the x and the z of the step with this index are relative.
#[inline]
fn flags_of(flag_bytes: &[u8], index: usize) -> [bool; 2] {
    let pair = flag_bytes[index / 4] >> (index % 4 * 2);
    [pair & 1 != 0, pair & 2 != 0]
}

/// Movement's first byte: the flag of the token, and the number of points.
fn header_byte(movement: &Movement<'_>) -> u8 {
    u8::from(movement.teleport_token.is_some()) | (movement.steps.len() as u8 + 1) << 1
}

/// The number of steps that a header byte gives. A path has at least one point.
#[inline]
fn step_count(header: u8) -> usize {
    usize::from(header >> 1).saturating_sub(1)
}

/// `From` a workload's type for a peer's own, where the two have the same fields.
macro_rules! same_fields {
    ($name:ident: $($field:ident)+) => {
        impl From<crate::codecs::workloads::$name> for $name {
            fn from(message: crate::codecs::workloads::$name) -> Self {
                Self { $($field: message.$field.into()),+ }
            }
        }
    };
}
use same_fields;

/// `From` the workloads' types for a derive's `Movement`, which keeps its header and flags as bytes.
macro_rules! movement_as_bytes {
    () => {
        impl From<crate::codecs::movement::Movement<'_>> for Movement {
            fn from(movement: crate::codecs::movement::Movement<'_>) -> Self {
                Self {
                    header: super::header_byte(&movement),
                    unit: movement.unit,
                    teleport_token: movement.teleport_token,
                    flags: movement.steps.chunks(4).map(super::flag_byte).collect(),
                    first_x: movement.first_x,
                    first_z: movement.first_z,
                    steps: movement.steps.to_vec().into(),
                }
            }
        }
    };
}
use movement_as_bytes;

/// Storage for wide text that is read a unit at a time.
#[derive(Default)]
struct WideText {
    units: Vec<u16>,
    text: String,
}

impl WideText {
    #[inline]
    fn transcode(&mut self) -> Option<&str> {
        self.text.clear();
        for character in char::decode_utf16(self.units.iter().copied()) {
            self.text.push(character.ok()?);
        }
        Some(&self.text)
    }
}

/// The length of text in UTF-16 units.
#[inline]
fn unit_count(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.encode_utf16().count() }
}
