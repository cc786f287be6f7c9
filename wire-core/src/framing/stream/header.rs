//! A frame's header as a list of numbers.

use core::ops::Range;

use super::field::HeaderField;
use crate::fault::Fault;
use crate::framing::compile_time::{each, same};
use crate::layout::{Code, Endian, Field, Int, Layout, MAX_CODE_LEN};
use crate::{Result, Wire};

const MAX_FIELDS: usize = 16;

/// A number for each field of a header.
pub(super) type HeaderValues = [u64; MAX_FIELDS];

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
pub struct FrameHeader {
    fields: [HeaderField; MAX_FIELDS],
    len: usize,
    /// How many of its fields are outer.
    pub(super) outer: usize,
    /// Its bytes if it is plain, and otherwise 0. A plain header is a size of up to four whole bytes and then
    /// an opcode of up to two, which may have any values.
    pub(super) plain_len: usize,
    /// Which of its fields is the size.
    pub size_index: usize,
    /// Which of its fields is the opcode.
    pub opcode_index: usize,
    /// Whether its bits fill each byte from the top.
    pub is_msb_first: bool,
    /// What the size counts.
    pub counts: Counts,
    /// How many bytes of that the size leaves out.
    pub uncounted: i32,
    /// The fields of the struct that declares it, if one does. They say what its numbers mean.
    pub declared: &'static [Field<'static>],
}

impl FrameHeader {
    const EMPTY: Self = Self {
        fields: [HeaderField::new("", Int::unsigned(8).code); MAX_FIELDS],
        len: 0,
        outer: 0,
        plain_len: 0,
        size_index: MAX_FIELDS,
        opcode_index: MAX_FIELDS,
        is_msb_first: false,
        counts: Counts::Rest,
        uncounted: 0,
        declared: &[],
    };

    /// A size and then an opcode, of so many bytes.
    pub(super) const fn plain(size_bytes: u8, opcode_bytes: u8, endian: Endian) -> Self {
        let mut header = Self { size_index: 0, opcode_index: 1, ..Self::EMPTY };
        header.add(HeaderField::new("size", Code::Fixed { bits: 8 * size_bytes as u32, endian }));
        header
            .add(HeaderField::new("opcode", Code::Fixed { bits: 8 * opcode_bytes as u32, endian }));
        header.counting(Counts::Rest, 0)
    }

    /// The header that a struct declares.
    pub(super) const fn of(layout: &Layout<'static>, size: &str, opcode: &str) -> Self {
        let is_msb_first = matches!(layout.is_msb_first(), Some(true));
        let mut header = Self { is_msb_first, declared: layout.fields(), ..Self::EMPTY };
        each!(layout.fields(), |field| {
            assert!(field.word.is_none(), "a header has no `be_word`: make it `msb_first`");
            let (is_size, is_opcode) = (same(field.name, size), same(field.name, opcode));
            if is_size {
                header.size_index = header.len;
            } else if is_opcode {
                header.opcode_index = header.len;
            }
            if is_size || is_opcode || field.shape.bare_int().is_some() {
                header.add(HeaderField::of(field, is_size || is_opcode));
            } else {
                header.add_bits(field);
            }
        });
        assert!(header.size_index < header.len, "the header has no field with the size's name");
        assert!(header.opcode_index < header.len, "the header has no field with the opcode's name");
        assert!(header.spare_bits(header.len) == 0, "a header is a whole number of bytes");
        header.counting(Counts::Rest, 0)
    }

    /// The same header, with a size that counts this and leaves out so many bytes of it.
    pub(super) const fn counting(self, counts: Counts, uncounted: i32) -> Self {
        let mut outer = if matches!(counts, Counts::Body) { self.len } else { self.size_index + 1 };
        while self.spare_bits(outer) != 0 {
            outer += 1;
        }
        let plain_len = match (self.fields(), self.size_index, uncounted) {
            ([size, opcode], 0, 0) => match (size.whole_bytes(), opcode.whole_bytes()) {
                (Some(size @ ..=4), Some(opcode @ ..=2)) => size + opcode,
                _ => 0,
            },
            _ => 0,
        };
        Self { counts, uncounted, outer, plain_len, ..self }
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
            let mut piece = HeaderField::new(
                field.name,
                Code::Fixed { bits: bits as u32, endian: Endian::Big },
            );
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

    /// The bytes of a plain header's size.
    #[inline]
    pub(super) fn size_len(&self) -> usize {
        self.fields[0].whole_bytes().unwrap_or(0)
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
        let mut values = HeaderValues::default();
        let outer_len = if self.outer == 1 { self.size_len() } else { self.plain_len };
        values[0] = frame.len() as u64 - self.len_stated_by(0, outer_len);
        values[1] = opcode.into();
        self.write(0..2, &values, frame).map(drop)
    }

    /// The least value of each field.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn blank(&self) -> HeaderValues {
        let mut values = HeaderValues::default();
        values.iter_mut().zip(self.fields()).for_each(|(value, field)| *value = field.least);
        values
    }

    /// The value of each field in the struct that declares it.
    pub(super) fn values_of<'h, H: Wire<'h>>(&self, given: &H) -> Result<HeaderValues> {
        let (mut bytes, mut values) = ([0; MAX_FIELDS * MAX_CODE_LEN], HeaderValues::default());
        let len = given.encode(&mut bytes)?;
        match self.read(self.len, &bytes[..len], &mut values)? {
            Some(read) if read == len => Ok(values),
            _ => Err(Fault::WrongHeader { header: H::LAYOUT.name }.into()),
        }
    }

    #[inline]
    pub(super) fn check_opcode(&self, opcode: u16) -> Result<()> {
        let fits = u64::from(opcode) <= self.fields[self.opcode_index].most;
        if fits { Ok(()) } else { Err(Fault::OpcodeDoesNotFit { opcode }.into()) }
    }

    /// Reads the first `count` fields, and gives the bytes that they took. `None` if the bytes end first.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn read(&self, count: usize, bytes: &[u8], values: &mut HeaderValues) -> Result<Option<usize>> {
        let mut at = 0;
        for_fields!(index in 0..count, {
            let Some(value) = self.fields[index].read(bytes, &mut at, self.is_msb_first)? else {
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
        let mut values = HeaderValues::default();
        let outer_len = self.read(self.outer, bytes, &mut values)?;
        Ok(outer_len.map(|len| (self.len_stated_by(values[self.size_index], len), len)))
    }

    /// Splits a whole frame, with no layers, into its opcode and its body.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn split<'a>(&self, frame: &'a [u8]) -> Result<(u16, &'a [u8])> {
        let mut values = HeaderValues::default();
        let Some(len) = self.read(self.len, frame, &mut values)? else {
            Err(Fault::ContentCutShort)?
        };
        let (field, value) = (self.fields[self.opcode_index].name, values[self.opcode_index]);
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
        values: &HeaderValues,
        out: &mut [u8],
    ) -> Result<usize> {
        let mut at = 0;
        for_fields!(index in fields, {
            self.fields[index].write(values[index], out, &mut at, self.is_msb_first)?;
        });
        Ok(at / 8)
    }

    /// The length of a frame that has this size, and this many bytes of outer fields.
    #[inline]
    const fn len_stated_by(&self, size: u64, outer_len: usize) -> u64 {
        let outer_len = if matches!(self.counts, Counts::Frame) { 0 } else { outer_len as u64 };
        size.saturating_add(outer_len).saturating_add_signed(self.uncounted as i64)
    }

    /// Sets the size for content of this length, and gives the bytes that the outer fields then take. It
    /// refuses a frame that is over the limit, or too long for the size to state.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn set_size(
        &self,
        values: &mut HeaderValues,
        content_len: usize,
        limit: usize,
    ) -> Result<usize> {
        let HeaderField { name: field, least, most, .. } = self.fields[self.size_index];
        let (counts_itself, mut counted) = (self.counts == Counts::Frame, 0);
        if counts_itself {
            values[self.size_index] = least;
            counted = self.write(0..self.outer, values, &mut [])?;
        }
        // A size that counts itself may grow by doing so.
        let outer_len = loop {
            let size =
                ((content_len + counted) as u64).checked_add_signed(-i64::from(self.uncounted));
            let Some(size) = size else { Err(Fault::MalformedHeader { field, most })? };
            values[self.size_index] = size.min(most);
            match self.write(0..self.outer, values, &mut [])? {
                len if counts_itself && len > counted => counted = len,
                len => break len,
            }
        };
        let size = (outer_len + content_len) as u64;
        let limit = self.len_stated_by(most, outer_len).min(limit as u64) as usize;
        if size > limit as u64 { Err(Fault::FrameTooLarge { size, limit })? } else { Ok(outer_len) }
    }
}
