//! A value to bytes.

mod choice;
mod text;

use alloc::vec::Vec;

use super::bits::{self, Sink};
use super::governors::{Fill, Governors, Need, Stated};
use super::site::Source;
use super::{
    Leaf, MAX_DEPTH, Site, accepts, agree, bytes_spanned, check_empty_items, check_nothing_given,
    in_field, invalid, too_deep,
};
use crate::layout::{
    Amount, Blob, Encoding, Fit, Layout, List, MOST_PADDED, Number, Shape, Sized, Word,
};
use crate::{Cause, Cipher, Error, Governed, Result, Value};

#[derive(Default)]
pub(super) struct Writer<'v> {
    sink: Sink,
    cipher: Option<&'v dyn Cipher>,
    governors: Governors<'v>,
    leaves: Option<Vec<Leaf>>,
    ending: Ending,
    depth: usize,
}

/// What has been written that depends on where the nearest enclosure ends.
#[derive(Default)]
struct Ending {
    /// Where the enclosure begins.
    start: usize,
    /// A field under `when = remaining` was absent.
    stopped: bool,
    /// The end must stay below this bit, or a field that runs to the end would read more.
    limit: Option<usize>,
    /// Where the last present one began.
    last_present: Option<usize>,
}

/// Stands in for a cipher where only sizes and values matter.
struct Clear;

impl Cipher for Clear {
    fn encipher_block(&self, _: &mut [u8; 8]) {}
    fn decipher_block(&self, _: &mut [u8; 8]) {}
}

/// How many bits a part of a value takes, whatever its governors say.
pub(crate) fn measure<'v>(
    shape: Shape<'v>,
    value: &'v Value,
    site: &Site<'_, 'v>,
) -> Result<usize> {
    let mut writer = Writer::in_the_clear().with_governors(Governors::open(Fill::Unchecked));
    writer.shape(shape, value, site)?;
    Ok(writer.position())
}

impl<'v> Writer<'v> {
    pub fn new(cipher: Option<&'v dyn Cipher>) -> Self {
        Self { cipher, ..Self::default() }
    }

    pub fn in_the_clear() -> Self {
        Self::new(Some(&Clear))
    }

    pub fn with_governors(self, governors: Governors<'v>) -> Self {
        Self { governors, ..self }
    }

    pub fn keeping_leaves(self) -> Self {
        Self { leaves: Some(Vec::new()), ..self }
    }

    pub fn position(&self) -> usize {
        self.sink.position
    }

    pub fn into_bytes(self) -> Vec<u8> {
        self.sink.bytes
    }

    pub fn into_leaves(self) -> Vec<Leaf> {
        self.leaves.unwrap_or_default()
    }

    pub fn into_governors(self) -> Governors<'v> {
        self.governors
    }

    pub fn body(&mut self, layout: &'v Layout<'v>, value: &'v Value) -> Result<()> {
        let Value::Record(values) = value else { return Err(self.mismatch()) };
        check_nothing_given(layout)?;
        self.fields(layout, values, None)?;
        self.check_ending(bits::spare(self.position()))
    }

    /// Notes that a reader would go on here if this many more bits were left in the enclosure.
    fn note_end(&mut self, bits: usize) {
        let limit = self.position().saturating_add(bits);
        self.ending.limit = Some(self.ending.limit.map_or(limit, |earlier| earlier.min(limit)));
    }

    /// Whether what has been written since a noted end would make a reader go on there.
    fn is_past_end(&self) -> bool {
        let end = self.position() + bits::spare(self.position() - self.ending.start);
        self.ending.limit.is_some_and(|limit| end >= limit)
    }

    /// Checks that a reader would see the enclosure's end as it was meant, with these bits to go.
    fn check_ending(&self, spare: usize) -> Result<()> {
        match self.ending.last_present {
            Some(start) if self.position() + spare < start + 8 => {
                Err(self.sink.error(Cause::Invisible))
            }
            _ if self.is_past_end() => Err(self.sink.error(Cause::Swallowed)),
            _ => Ok(()),
        }
    }

    fn fields(
        &mut self,
        layout: &'v Layout<'v>,
        values: &'v [Value],
        holder: Option<&Site<'_, 'v>>,
    ) -> Result<()> {
        if values.len() != layout.fields().len() {
            return Err(self.mismatch());
        }
        if let Some(holder) = holder {
            holder.check_given(layout).map_err(|cause| self.sink.error(cause))?;
        }
        let mut starts = Vec::from([self.position()]);
        for (index, (field, value)) in layout.fields().iter().zip(values).enumerate() {
            let site = Site::new(layout, field, &values[..index], holder);
            let written = match field.word {
                Some(word) => self.run(field.shape, word, value, &site),
                None => self.shape(field.shape, value, &site),
            };
            written.map_err(|error| in_field(error, layout, field))?;
            starts.push(self.position());
        }
        for ((field, value), &start) in layout.fields().iter().zip(values).zip(&starts) {
            let Some(range) = field.spans else { continue };
            let source = Source { field, value, operations: Vec::new() };
            bytes_spanned(range, &starts)
                .and_then(|actual| self.govern_by(Some(source), Governed::Size, actual))
                .map_err(|cause| in_field(Error::new(cause, start), layout, field))?;
        }
        Ok(())
    }

    fn shape(&mut self, shape: Shape<'v>, value: &'v Value, site: &Site<'_, 'v>) -> Result<()> {
        if self.depth > MAX_DEPTH {
            return Err(self.sink.error(too_deep()));
        }
        let (start, stopped) = (self.position(), self.ending.stopped);
        self.depth += 1;
        match (shape, value) {
            (Shape::Number(number), _) => self.own_number(number, value, site),
            (Shape::Padding(bits), Value::Absent | Value::Record(_)) => self.padding(bits),
            (Shape::Bytes(size), Value::Bytes(bytes)) => self
                .amount(size, Governed::Size, bytes.len(), site)
                .and_then(|()| self.bytes(bytes))
                .map(|()| self.note_rest(size)),
            (Shape::Blob(blob), Value::Bytes(bytes)) => self.blob(blob, bytes),
            (Shape::Text(text), _) => self.text(text, value, site),
            (Shape::List(list), Value::List(items)) => self.list(list, items, site),
            (Shape::Struct(layout), Value::Record(values)) => {
                self.fields(layout, values, Some(site))
            }
            (Shape::Sized(sized), _) => self.enclosure(sized, value, site),
            (Shape::Union(union), Value::Arm { case, fields }) => {
                self.union(union, *case, fields, site)
            }
            (Shape::Optional(optional), _) => self.optional(optional, value, site),
            (Shape::Enciphered(shape), _) => self.enciphered(*shape, value, site),
            _ => Err(self.mismatch()),
        }?;
        self.depth -= 1;
        match stopped && self.is_past_end() {
            true => Err(Error::new(Cause::AfterStop, start)),
            false => Ok(()),
        }
    }

    /// A number that has a field, or is an item.
    fn own_number(&mut self, number: Number<'v>, value: &Value, site: &Site) -> Result<()> {
        if self.governors.fills(site.field(), value) {
            let settled = self.governors.reach(number, value);
            return self.number(number, settled.unwrap_or(0));
        }
        match *value {
            Value::Number(value) if number.holds(value) && !accepts(number, value) => {
                Err(self.sink.error(Cause::UnlistedValue { value }))
            }
            Value::Number(value) => self.number(number, value),
            _ => Err(self.mismatch()),
        }
    }

    fn number(&mut self, number: Number<'_>, value: i128) -> Result<()> {
        let raw = bits::to_wire(number, value).map_err(|cause| self.sink.error(cause))?;
        self.note(|| leaf(number, value));
        self.sink.put(number.bits, raw)
    }

    /// One run of a big-endian word, whose bytes are reversed once they are all there.
    fn run(
        &mut self,
        shape: Shape<'v>,
        word: Word,
        value: &'v Value,
        site: &Site<'_, 'v>,
    ) -> Result<()> {
        let run = bits::place_in_word(shape, word, self.position(), 0);
        let run = run.map_err(|cause| self.sink.error(cause))?;
        match shape {
            Shape::Number(number) => {
                self.shape(Shape::Number(bits::as_run(number)), value, site)?
            }
            padding => self.shape(padding, value, site)?,
        }
        if run.is_last {
            self.sink.rewrite(run.word_start, <[u8]>::reverse);
        }
        Ok(())
    }

    fn padding(&mut self, bits: usize) -> Result<()> {
        self.sink.zeros(bits as u128)?;
        if let Some(leaves) = &mut self.leaves {
            let widths = (0..bits).step_by(64).map(|done| (bits - done).min(64) as u32);
            leaves.extend(widths.map(|width| Leaf::Bits { width, value: 0 }));
        }
        Ok(())
    }

    /// Writes or checks the count or size of something that has `actual`.
    fn amount(
        &mut self,
        amount: Amount,
        what: Governed,
        actual: usize,
        site: &Site<'_, 'v>,
    ) -> Result<()> {
        let checked = match amount {
            Amount::Prefix(prefix) => return self.number(prefix.number(), actual as i128),
            Amount::Literal(stated) => agree(what, actual as i128, stated as i128),
            Amount::Input(index) => self.govern(index, what, actual as i128, site),
            Amount::Remaining => Ok(()),
        };
        checked.map_err(|cause| self.sink.error(cause))
    }

    /// Notes the end of bytes or text, if they run to the end of their enclosure.
    fn note_rest(&mut self, size: Amount) {
        if size == Amount::Remaining {
            self.note_end(8);
        }
    }

    fn govern(
        &mut self,
        index: usize,
        what: Governed,
        actual: i128,
        site: &Site<'_, 'v>,
    ) -> Result<(), Cause> {
        self.govern_by(site.source(index)?, what, actual)
    }

    fn govern_by(
        &mut self,
        source: Option<Source<'v>>,
        what: Governed,
        actual: i128,
    ) -> Result<(), Cause> {
        match self.consult(source, Need::Exactly(actual))? {
            Stated::Number(amount @ ..0) if what != Governed::Selector => {
                Err(Cause::NegativeAmount { amount })
            }
            Stated::Number(stated) => agree(what, actual, stated),
            Stated::Absent => Err(Cause::GovernorAbsent),
            Stated::Open => Ok(()),
        }
    }

    /// What an input comes to. One that is open is told what is needed of it.
    fn consult(&mut self, source: Option<Source<'v>>, need: Need) -> Result<Stated, Cause> {
        let stated = self.governors.stated(source.as_ref());
        if let (Stated::Open, Some(source)) = (&stated, source) {
            self.governors.demand(source, need)?;
        }
        Ok(stated)
    }

    fn bytes(&mut self, bytes: &[u8]) -> Result<()> {
        let byte = Number::new(Encoding::Unsigned, 8);
        bytes.iter().try_for_each(|&value| self.number(byte, value.into()))
    }

    fn blob(&mut self, blob: Blob, bytes: &[u8]) -> Result<()> {
        if blob.aligned {
            self.padding(bits::spare(self.position()))?;
        }
        let own = if blob.counts_itself { blob.length.bits / 8 } else { 0 };
        self.number(blob.length.number(), bytes.len() as i128 + i128::from(own))?;
        self.bytes(bytes)
    }

    fn list(&mut self, list: &'v List<'v>, items: &'v [Value], site: &Site<'_, 'v>) -> Result<()> {
        self.amount(list.count, Governed::Count, items.len(), site)?;
        let first = self.position();
        for (index, item) in items.iter().enumerate() {
            let start = self.position();
            self.shape(list.item, item, &site.item(index)).map_err(|error| error.in_item(index))?;
            if self.position() == start && list.count == Amount::Remaining {
                return Err(self.sink.error(Cause::EmptyItem).in_item(index));
            }
        }
        let end = self.position();
        check_empty_items(list, items.len() as u128, end - first)
            .map_err(|cause| Error::new(cause, first))?;
        if list.count == Amount::Remaining {
            self.note_end(list.item.extent().room_for_item());
        }
        self.padding(if list.bit_array { bits::spare(end - first) } else { 0 })?;
        if list.count == Amount::Remaining && self.is_past_end() {
            let spare = self.position() - end + bits::spare(self.position() - self.ending.start);
            return Err(self.sink.error(Cause::SpareBitsReadAsItem { spare }));
        }
        Ok(())
    }

    /// The size that a literal or a plain number states, where a struct is padded up to it.
    fn padded_size(&self, sized: &Sized<'v>, site: &Site<'_, 'v>) -> Option<usize> {
        match sized.size {
            size if !sized.shape.accepts_trailing_bytes() || site.fit(size) != Fit::Stated => None,
            Amount::Literal(size) => Some(size),
            Amount::Input(index) => {
                match self.governors.stated(site.source(index).ok()?.as_ref()) {
                    Stated::Number(size) => {
                        size.try_into().ok().filter(|&size| size <= MOST_PADDED)
                    }
                    Stated::Absent | Stated::Open => None,
                }
            }
            Amount::Prefix(_) | Amount::Remaining => None,
        }
    }

    fn enclosure(
        &mut self,
        sized: &Sized<'v>,
        value: &'v Value,
        site: &Site<'_, 'v>,
    ) -> Result<()> {
        let (start, prefix_leaf) = (self.position(), self.leaves.as_ref().map_or(0, Vec::len));
        if let Amount::Prefix(prefix) = sized.size {
            self.number(prefix.number(), 0)?;
        }
        let first = self.position();
        let outer =
            core::mem::replace(&mut self.ending, Ending { start: first, ..Ending::default() });
        self.shape(sized.shape, value, site)?;
        let padded_end = first + self.padded_size(sized, site).unwrap_or(0) * 8;
        self.padding(padded_end.saturating_sub(self.position()))?;
        let spare = bits::spare(self.position() - first);
        self.check_ending(spare)?;
        self.ending = outer;
        self.padding(spare)?;
        self.note_rest(sized.size);

        let size = ((self.position() - first) / 8) as i128;
        let checked = match sized.size {
            Amount::Prefix(prefix) => bits::to_wire(prefix.number(), size).map(|raw| {
                self.sink.replace(start, prefix.bits, raw);
                if let Some(leaves) = &mut self.leaves {
                    leaves[prefix_leaf] = leaf(prefix.number(), size);
                }
            }),
            Amount::Literal(stated) => agree(Governed::Size, size, stated as i128),
            Amount::Input(index) => self.govern(index, Governed::Size, size, site),
            Amount::Remaining => Ok(()),
        };
        checked.map_err(|cause| Error::new(cause, start))
    }

    fn enciphered(
        &mut self,
        shape: Shape<'v>,
        value: &'v Value,
        site: &Site<'_, 'v>,
    ) -> Result<()> {
        let start = self.position();
        let cipher = self.cipher.ok_or_else(|| self.sink.error(Cause::NoCipher))?;
        self.shape(shape, value, site)?;
        bits::cipher_blocks(self.position() - start).map_err(|cause| Error::new(cause, start))?;
        if !shape.extent().fixed {
            self.note_end(1);
        }
        self.sink.rewrite(start, |bytes| cipher.encipher(bytes));
        Ok(())
    }

    fn note(&mut self, leaf: impl FnOnce() -> Leaf) {
        if let Some(leaves) = &mut self.leaves {
            leaves.push(leaf());
        }
    }

    fn mismatch(&self) -> Error {
        self.sink.error(invalid("the value is not of the shape that the layout has here"))
    }
}

fn leaf(number: Number<'_>, value: i128) -> Leaf {
    match number.encoding {
        Encoding::PackedFloat => Leaf::PackedFloat(value as u16),
        _ => Leaf::Bits { width: number.bits, value: value.rem_euclid(1 << number.bits) as u64 },
    }
}
