//! A frame's header as a list of numbers.

use core::ops::Range;

use super::field::HeaderField;
use crate::Result;
use crate::fault::Fault;
use crate::framing::compile_time::{each, same};
use crate::layout::{Code, Endian, Field, Int, Layout, MAX_CODE_LEN};

const MAX_FIELDS: usize = 16;

/// The most bytes that a header can have.
pub(super) const MAX_HEADER_LEN: usize = MAX_FIELDS * MAX_CODE_LEN;

/// A number for each field of a header.
pub(super) type Values = [u64; MAX_FIELDS];

/// `for index in indices`, with the first two turns outside the loop. Most headers have two fields, and the
/// compiler folds a constant format's into plain loads and stores only if no loop is left.
macro_rules! for_fields {
    ($index:ident in $indices:expr, $body:block) => {
        let mut indices = $indices;
        if let Some($index) = indices.next() $body
        if let Some($index) = indices.next() $body
        for $index in indices $body
    };
}

/// What a frame's size counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counts {
    /// All that follows the size.
    Rest,
    /// The whole frame.
    Frame,
    /// All that follows the header.
    Body,
}

/// What comes before the body in each frame.
///
/// Its **outer** fields delimit the frame. Its **inner** ones and the body are the frame's content, which
/// layers may transform.
#[derive(Clone, Copy, Debug)]
pub struct Header {
    fields: [HeaderField; MAX_FIELDS],
    len: usize,
    /// How many of them are outer.
    pub(super) outer: usize,
    size: usize,
    opcode: usize,
    msb_first: bool,
    counts: Counts,
    declared: &'static [Field<'static>],
    pub(super) uncounted: i32,
}

impl Header {
    /// A size and then an opcode.
    pub(super) const fn new(size: HeaderField, opcode: HeaderField) -> Self {
        let mut fields = [opcode; MAX_FIELDS];
        fields[0] = size;
        Self {
            fields,
            len: 2,
            outer: 1,
            size: 0,
            opcode: 1,
            msb_first: false,
            declared: &[],
            counts: Counts::Rest,
            uncounted: 0,
        }
    }

    /// The header that a struct declares.
    pub(super) const fn of(layout: &Layout<'static>, size: &str, opcode: &str) -> Self {
        let blank = HeaderField::new("", Int::unsigned(8).code);
        let mut header =
            Self { len: 0, size: MAX_FIELDS, opcode: MAX_FIELDS, ..Self::new(blank, blank) };
        header.declared = layout.fields();
        header.msb_first = matches!(layout.is_msb_first(), Some(true));
        each!(layout.fields(), |field| {
            assert!(field.word.is_none(), "a header has no `be_word`: make it `msb_first`");
            let (is_size, is_opcode) = (same(field.name, size), same(field.name, opcode));
            if is_size {
                header.size = header.len;
            } else if is_opcode {
                header.opcode = header.len;
            }
            if is_size || is_opcode || field.shape.bare_int().is_some() {
                header.add(HeaderField::of(field, is_size || is_opcode));
            } else {
                header.add_bits(field);
            }
        });
        assert!(header.size < header.len, "the header has no field with the size's name");
        assert!(header.opcode < header.len, "the header has no field with the opcode's name");
        assert!(header.spare_bits(header.len) == 0, "a header is a whole number of bytes");
        header.counting(Counts::Rest)
    }

    /// The same header, with a size that counts this.
    pub(super) const fn counting(self, counts: Counts) -> Self {
        let mut outer = if matches!(counts, Counts::Body) { self.len } else { self.size + 1 };
        while self.spare_bits(outer) != 0 {
            outer += 1;
        }
        Self { counts, outer, ..self }
    }

    const fn add(&mut self, field: HeaderField) {
        assert!(self.len < MAX_FIELDS, "a header has at most 16 fields of up to 64 bits");
        let is_aligned = matches!(field.code, Code::Fixed { .. }) || self.spare_bits(self.len) == 0;
        assert!(is_aligned, "a varint in a header starts on a byte boundary");
        self.fields[self.len] = field;
        self.len += 1;
    }

    /// Adds what is not a number, in pieces of up to 64 bits.
    const fn add_bits(&mut self, field: &Field<'static>) {
        let Some(mut left) = field.shape.extent().fixed_bits() else {
            panic!("a header's fields are numbers, or have a fixed size")
        };
        let mut magic = field.shape.magic();
        while left > 0 {
            let bits = if left > 64 { 64 } else { left };
            let mut piece =
                HeaderField::new(field.name, Int::fixed(bits as u32, false, Endian::Big).code);
            if let Some(bytes) = magic {
                let (these, later) = bytes.split_at(bits / 8);
                each!(these, |byte| piece.least = piece.least << 8 | *byte as u64);
                (piece.most, magic) = (piece.least, Some(later));
            }
            self.add(piece);
            left -= bits;
        }
    }

    /// The bits past a byte boundary, after this many fields.
    const fn spare_bits(&self, fields: usize) -> u32 {
        let mut sum = 0;
        each!(
            self.fields.split_at(fields).0,
            |field| if let Code::Fixed { bits, .. } = field.code {
                sum += bits;
            }
        );
        sum % 8
    }

    /// Its numbers, in wire order.
    #[inline]
    pub const fn fields(&self) -> &[HeaderField] {
        self.fields.split_at(self.len).0
    }

    /// The fields up to the byte in which the size ends. If the size counts the body alone, all of them.
    #[inline]
    pub const fn outer(&self) -> &[HeaderField] {
        self.fields.split_at(self.outer).0
    }

    /// The other fields.
    pub const fn inner(&self) -> &[HeaderField] {
        self.fields().split_at(self.outer).1
    }

    /// The fields of the struct that declares it, if one does. They say what its numbers mean.
    pub const fn declared(&self) -> &'static [Field<'static>] {
        self.declared
    }

    /// Which of its fields is the size.
    #[inline]
    pub const fn size_index(&self) -> usize {
        self.size
    }

    /// Which of its fields is the opcode.
    #[inline]
    pub const fn opcode_index(&self) -> usize {
        self.opcode
    }

    /// Whether its bits fill each byte from the top.
    pub const fn is_msb_first(&self) -> bool {
        self.msb_first
    }

    /// What the size counts.
    pub const fn counts(&self) -> Counts {
        self.counts
    }

    /// How many bytes of that the size leaves out.
    pub const fn uncounted(&self) -> i32 {
        self.uncounted
    }

    /// Its bytes if it is plain, and otherwise 0. A plain header is a size of up to four whole bytes and then
    /// an opcode of up to two, which may have any values.
    #[inline]
    pub(super) const fn plain_len(&self) -> usize {
        match (self.fields(), self.size, self.uncounted) {
            ([size, opcode], 0, 0) => match (size.whole_bytes(), opcode.whole_bytes()) {
                (Some(size @ ..=4), Some(opcode @ ..=2)) => size + opcode,
                _ => 0,
            },
            _ => 0,
        }
    }

    /// The bytes of a plain header's size.
    #[inline]
    pub(super) fn size_len(&self) -> usize {
        self.fields[0].whole_bytes().unwrap_or(0)
    }

    /// The bytes of a plain header's outer fields.
    #[inline]
    pub(super) fn plain_outer_len(&self) -> usize {
        if self.outer == 1 { self.size_len() } else { self.plain_len() }
    }

    /// Splits what follows a plain header's size into the opcode and the body.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read_opcode<'a>(&self, content: &'a [u8]) -> Option<(u16, &'a [u8])> {
        let mut at = 0;
        let opcode = self.fields[1].read(content, &mut at, false).ok()??;
        Some((opcode as u16, &content[at / 8..]))
    }

    /// Writes a plain header at the start of a whole frame.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn write_plain(&self, opcode: u16, frame: &mut [u8]) -> Result<()> {
        let mut values = Values::default();
        values[0] = frame.len() as u64 - self.frame_len(0, self.plain_outer_len());
        values[1] = opcode.into();
        self.write(0..2, &values, frame).map(drop)
    }

    /// The least value of each field.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn blank(&self) -> Values {
        let mut values = Values::default();
        values.iter_mut().zip(self.fields()).for_each(|(value, field)| *value = field.least);
        values
    }

    #[inline]
    pub(super) fn check_opcode(&self, opcode: u16) -> Result<()> {
        let fits = u64::from(opcode) <= self.fields[self.opcode].most;
        if fits { Ok(()) } else { Err(Fault::OpcodeDoesNotFit { opcode }.into()) }
    }

    /// Reads the first `count` fields, and gives the bytes that they took. `None` if the bytes end first.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn read(
        &self,
        count: usize,
        bytes: &[u8],
        values: &mut Values,
    ) -> Result<Option<usize>> {
        let mut at = 0;
        for_fields!(index in 0..count, {
            let Some(value) = self.fields[index].read(bytes, &mut at, self.msb_first)? else {
                return Ok(None);
            };
            values[index] = value;
        });
        Ok(Some(at / 8))
    }

    /// The length that the frame at the start of these bytes states, and that of its outer fields, once they
    /// are there.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn stated_len(&self, bytes: &[u8]) -> Result<Option<(u64, usize)>> {
        let mut values = Values::default();
        let outer_len = self.read(self.outer, bytes, &mut values)?;
        Ok(outer_len.map(|len| (self.frame_len(values[self.size], len), len)))
    }

    /// Splits a whole frame, with no layers, into its opcode and its body.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn split<'a>(&self, frame: &'a [u8]) -> Result<(u16, &'a [u8])> {
        let mut values = Values::default();
        let Some(len) = self.read(self.len, frame, &mut values)? else {
            Err(Fault::ContentCutShort)?
        };
        let (field, value) = (self.fields[self.opcode].name, values[self.opcode]);
        match u16::try_from(value) {
            Ok(opcode) => Ok((opcode, &frame[len..])),
            Err(_) => {
                Err(Fault::HeaderOutOfRange { field, value, least: 0, most: u16::MAX.into() })?
            }
        }
    }

    /// Writes some fields to zeroed bytes, and says how many they take. With no room it only measures.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn write(
        &self,
        fields: Range<usize>,
        values: &Values,
        out: &mut [u8],
    ) -> Result<usize> {
        let mut at = 0;
        for_fields!(index in fields, {
            self.fields[index].write(values[index], out, &mut at, self.msb_first)?;
        });
        Ok(at / 8)
    }

    /// The length of a frame that has this size, and this many bytes of outer fields.
    #[inline]
    pub(super) const fn frame_len(&self, size: u64, outer_len: usize) -> u64 {
        let outer_len = if matches!(self.counts, Counts::Frame) { 0 } else { outer_len as u64 };
        size.saturating_add(outer_len).saturating_add_signed(self.uncounted as i64)
    }

    /// Sets the size for content of this length, and gives the bytes that the outer fields then take.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn set_size(&self, values: &mut Values, content_len: usize) -> Result<usize> {
        let HeaderField { name: field, least, most, .. } = self.fields[self.size];
        let (counts_itself, mut counted) = (self.counts == Counts::Frame, 0);
        if counts_itself {
            values[self.size] = least;
            counted = self.write(0..self.outer, values, &mut [])?;
        }
        // A size that counts itself may grow by doing so.
        loop {
            let size =
                ((content_len + counted) as u64).checked_add_signed(-i64::from(self.uncounted));
            let Some(size) = size else { Err(Fault::MalformedHeader { field, most })? };
            values[self.size] = size;
            match self.write(0..self.outer, values, &mut [])? {
                len if counts_itself && len > counted => counted = len,
                len => return Ok(len),
            }
        }
    }
}
