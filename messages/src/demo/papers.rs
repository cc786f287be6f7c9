//! The versioned messages that carry a ship's papers: records of many sizes.

use wire_core::{Derived, Wire};

use super::Spot;

/// What the header's ship carries.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable)]
#[wire(revision("2.0.0.0".."4.0.0.0", command = 40))]
pub struct Manifest<'a> {
    /// The day of the month on which it was drawn up.
    #[wire(u5, group = date, be_word)]
    pub day: u8,
    /// The month.
    #[wire(u4, group = date, be_word)]
    pub month: u8,
    /// The year of the reign.
    #[wire(u7, group = date, be_word)]
    pub year: u8,
    /// Its title.
    #[wire(utf8, size = u8)]
    pub title: &'a str,
    /// The bytes that the lots take.
    #[wire(u8)]
    pub lot_bytes: Derived,
    /// The cargo.
    #[wire(size = lot_bytes)]
    pub lots: &'a [Lot<'a>],
    /// The bytes that the seal takes.
    #[wire(u8)]
    pub seal_bytes: Derived,
    /// Who vouches for it.
    #[wire(size = seal_bytes)]
    pub seal: Seal<'a>,
    /// Where it was loaded.
    #[wire(size = 4)]
    pub origin: Spot,
}

/// One lot of cargo.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lot<'a> {
    /// Which goods.
    #[wire(u16, be)]
    pub goods: u16,
    /// The length of the marks.
    #[wire(u8)]
    pub marks_size: Derived,
    /// The merchant's own marks.
    #[wire(size = marks_size)]
    pub marks: &'a [u8],
}

/// A harbour master's seal. It ends where its holder says.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seal<'a> {
    /// Which harbour.
    #[wire(u8)]
    pub harbour: u8,
    /// The signature.
    #[wire(size = remaining)]
    pub signature: &'a [u8],
}

/// What the header's ship has measured around it.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable)]
#[wire(revision("3.0.0.0".."4.0.0.0", command = 41))]
pub struct Survey<'a> {
    /// A bit for each instrument that gave a reading.
    #[wire(u8)]
    pub instruments: u8,
    /// Their readings, from the lowest bit up.
    #[wire(i32, count = instruments.count_ones())]
    pub readings: &'a [i32],
    /// The length of each row.
    #[wire(u4, group = grid.span)]
    pub width: u8,
    /// The number of rows.
    #[wire(u4, group = grid.span)]
    pub height: Derived,
    /// Soundings, from south to north.
    #[wire(count = height, pass(width), group = grid)]
    pub rows: &'a [Soundings<'a>],
    /// The tide at the start and at the end, in centimetres.
    #[wire(u16, count = 2)]
    pub tides: &'a [u16],
    /// The names of what is in sight.
    #[wire(count = remaining, each(utf8, size = terminated))]
    pub landmarks: &'a [&'a str],
}

/// One row of a [`Survey`].
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
#[wire(given(width))]
pub struct Soundings<'a> {
    /// Depths in fathoms, from west to east.
    #[wire(u8, count = width)]
    pub depths: &'a [u8],
}
