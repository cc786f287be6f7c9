//! Bytes to a value.

mod text;

use alloc::{string::String, vec::Vec};
use core::ops::Range;

use super::bits::{self, Cursor, Run};
use super::trace::{Role, Span, Step, Tracer};
use super::{
    FREE_PARTS, MAX_BODY, MAX_DEPTH, PARTS_PER_BIT, Site, accepts, agree, bytes_spanned,
    check_empty_items, check_nothing_given, in_field, invalid, too_deep, too_long,
};
use crate::layout::{
    Amount, Blob, Fit, Layout, List, Number, Optional, Presence, Selector, Shape, Sized, Union,
    Word,
};
use crate::reader::Resize;
use crate::{Cause, Cipher, Error, Governed, Result, Value};

pub(super) struct Reader<'a, 'b> {
    cursor: Cursor<'b>,
    cipher: Option<&'a dyn Cipher>,
    tracer: Option<Tracer<'a>>,
    depth: usize,
    parts_left: usize,
    resize: Resize,
    /// Where the enclosure's last field that was present under `when = remaining` began.
    last_present: Option<usize>,
}

impl<'a, 'b> Reader<'a, 'b> {
    pub fn new(bytes: &'b [u8], cipher: Option<&'a dyn Cipher>) -> Self {
        let cursor = Cursor::new(bytes.into(), 0);
        let parts_left = cursor.left().saturating_mul(PARTS_PER_BIT).saturating_add(FREE_PARTS);
        Self {
            cursor,
            cipher,
            tracer: None,
            depth: 0,
            parts_left,
            resize: Resize::Freely,
            last_present: None,
        }
    }

    pub fn traced(self, tracer: Tracer<'a>) -> Self {
        Self { tracer: Some(tracer), ..self }
    }

    pub fn into_spans(self) -> Vec<Span<'a>> {
        self.tracer.unwrap_or_default().spans
    }

    pub fn position(&self) -> usize {
        self.cursor.position
    }

    pub fn whole(&mut self, layout: &'a Layout<'a>) -> Result<Value> {
        let value = self.body(layout)?;
        if layout.trailing_bytes { self.check_trailing() } else { self.check_filled() }?;
        Ok(value)
    }

    /// Accepts the bytes that are left, unless only they made a field present.
    fn check_trailing(&self) -> Result<()> {
        match self.last_present {
            Some(start) if self.position() + self.cursor.left() % 8 < start + 8 => {
                Err(self.cursor.error(Cause::Invisible))
            }
            _ => Ok(()),
        }
    }

    pub fn body(&mut self, layout: &'a Layout<'a>) -> Result<Value> {
        check_nothing_given(layout)?;
        let value = self.fields(layout, None)?;
        if self.position() > MAX_BODY * 8 {
            Err(too_long().into())
        } else {
            Ok(Value::Record(value))
        }
    }

    fn require_resize(&self, needed: Resize) -> Result<()> {
        if self.resize < needed { Err(self.cursor.error(Cause::LengthNotKept)) } else { Ok(()) }
    }

    fn check_filled(&self) -> Result<()> {
        match self.cursor.left() / 8 {
            0 => Ok(()),
            bytes => Err(self.cursor.error(Cause::Leftover { bytes })),
        }
    }

    fn fields(&mut self, layout: &'a Layout<'a>, holder: Option<&Site>) -> Result<Vec<Value>> {
        if let Some(holder) = holder {
            holder.check_given(layout).map_err(|cause| self.cursor.error(cause))?;
        }
        let mut values = Vec::with_capacity(layout.fields().len());
        let mut starts = Vec::from([self.position()]);
        for field in layout.fields() {
            let site = Site::new(layout, field, &values, holder);
            let name = if layout.is_selecting_enum() { "" } else { field.name };
            let step = Step::Field { name, secret: field.secret };
            let value = self.within(step, |reader| match field.word {
                Some(word) => reader.run(field.shape, word),
                None => reader.shape(field.shape, &site),
            });
            values.push(value.map_err(|error| in_field(error, layout, field))?);
            starts.push(self.position());
        }
        for ((field, value), &start) in layout.fields().iter().zip(&values).zip(&starts) {
            if let (Some(range), &Value::Number(stated)) = (field.spans, value) {
                bytes_spanned(range, &starts)
                    .and_then(|actual| agree(Governed::Size, actual, stated))
                    .map_err(|cause| in_field(Error::new(cause, start), layout, field))?;
            }
        }
        Ok(values)
    }

    fn shape(&mut self, shape: Shape<'a>, site: &Site) -> Result<Value> {
        if self.depth > MAX_DEPTH {
            return Err(self.cursor.error(too_deep()));
        }
        let too_many = invalid("the layout has too many parts that take no bits");
        self.parts_left =
            self.parts_left.checked_sub(1).ok_or_else(|| self.cursor.error(too_many))?;
        self.depth += 1;
        let value = match shape {
            Shape::Number(number) => self.number(number, Role::Value).map(Value::Number),
            Shape::Padding(bits) => self.padding(bits, Role::Value).map(|()| Value::Absent),
            Shape::Bytes(size) => self.size(size, site).and_then(|size| self.bytes(size, shape)),
            Shape::Blob(blob) => self.blob(blob),
            Shape::Text(text) => self.text(text, site),
            Shape::List(list) => self.list(list, site),
            Shape::Struct(layout) => self.fields(layout, Some(site)).map(Value::Record),
            Shape::Sized(sized) => self.enclosure(sized, site),
            Shape::Union(union) => self.union(union, site),
            Shape::Optional(optional) => self.optional(optional, site),
            Shape::Enciphered(shape) => self.enciphered(*shape, site),
        };
        self.depth -= 1;
        value
    }

    fn number(&mut self, number: Number<'a>, role: Role) -> Result<i128> {
        let start = self.position();
        let width = bits::width(number).map_err(|cause| self.cursor.error(cause))?;
        let value = bits::from_wire(number, self.cursor.take(width)?);
        self.accept(number, value, role, start..self.position())
    }

    fn accept(
        &mut self,
        number: Number<'a>,
        value: i128,
        role: Role,
        bits: Range<usize>,
    ) -> Result<i128> {
        let start = bits.start;
        if let Some(tracer) = &mut self.tracer {
            tracer.note(bits, role, Shape::Number(number), &Value::Number(value));
        }
        match accepts(number, value) {
            true => Ok(value),
            false => Err(Error::new(Cause::UnlistedValue { value }, start)),
        }
    }

    /// One run of a big-endian word. The cursor passes the word run by run.
    fn run(&mut self, shape: Shape<'a>, word: Word) -> Result<Value> {
        let Run { word_start: start, width, .. } =
            bits::place_in_word(shape, word, self.position(), self.cursor.origin)
                .map_err(|cause| self.cursor.error(cause))?;
        let (word_bits, offset) = (u32::from(word.bytes) * 8, u32::from(word.offset));
        let is_cut = self.cursor.need((word_bits - offset).into()).is_err();
        self.cursor.skip(width as usize)?;
        // No run of a word that is cut short can be read. The error comes from the one at the cut.
        let (Shape::Number(number), false) = (shape, is_cut) else { return Ok(Value::Absent) };
        let whole = bits::swap(self.cursor.peek(start, word_bits), word_bits);
        let raw = whole >> offset & u64::MAX >> (64 - width);
        let value = bits::from_wire(bits::as_run(number), raw);
        self.accept(number, value, Role::Value, start..start + word_bits as usize)
            .map(Value::Number)
    }

    fn padding(&mut self, bits: usize, role: Role) -> Result<()> {
        let start = self.position();
        self.cursor.skip(bits)?;
        self.note(start, role, Shape::Padding(bits), &Value::Absent);
        Ok(())
    }

    /// A count or a size, unless it is `remaining`.
    fn amount(&mut self, amount: Amount, role: Role, site: &Site) -> Result<Option<u128>> {
        let amount = match amount {
            Amount::Literal(amount) => amount as i128,
            Amount::Prefix(prefix) => self.number(prefix.number(), role)?,
            Amount::Input(index) => self.governor(index, site)?,
            Amount::Remaining => return Ok(None),
        };
        not_negative(amount, self.position()).map(Some)
    }

    fn size(&mut self, size: Amount, site: &Site) -> Result<u128> {
        Ok(self.amount(size, Role::Size, site)?.unwrap_or(self.cursor.left() as u128 / 8))
    }

    fn governor(&self, index: usize, site: &Site) -> Result<i128> {
        self.input(index, site)?.ok_or_else(|| self.cursor.error(Cause::GovernorAbsent))
    }

    fn input(&self, index: usize, site: &Site) -> Result<Option<i128>> {
        site.input(index).map_err(|cause| self.cursor.error(cause))
    }

    fn bytes(&mut self, size: u128, shape: Shape<'a>) -> Result<Value> {
        let start = self.position();
        let value = Value::Bytes(self.cursor.bytes(size)?);
        self.note(start, Role::Value, shape, &value);
        Ok(value)
    }

    fn blob(&mut self, blob: Blob) -> Result<Value> {
        if blob.aligned && !self.position().is_multiple_of(8) {
            self.padding(8 - self.position() % 8, Role::Alignment)?;
        }
        let start = self.position();
        let length = self.number(blob.length.number(), Role::Size)?;
        let own = if blob.counts_itself { blob.length.bits / 8 } else { 0 };
        self.bytes(not_negative(length - i128::from(own), start)?, Shape::Blob(blob))
    }

    fn list(&mut self, list: &'a List<'a>, site: &Site) -> Result<Value> {
        let count = self.amount(list.count, Role::Count, site)?;
        let (extent, literal) = (list.item.extent(), matches!(list.count, Amount::Literal(_)));
        if let Some(count) = count.filter(|_| !literal) {
            let needed = count.saturating_mul(extent.min_bits as u128);
            let left = self.cursor.left();
            if needed > left as u128 {
                let count = count as u64;
                return Err(self.cursor.error(Cause::CountTooLarge { count, needed, left }));
            }
            check_empty_items(list, count, left).map_err(|cause| self.cursor.error(cause))?;
        }
        let first = self.position();
        // Nothing is reserved: the list grows only by items that were really there.
        let mut items = Vec::new();
        while match count {
            Some(count) => (items.len() as u128) < count,
            None => self.cursor.left() >= extent.room_for_item(),
        } {
            let (index, start) = (items.len(), self.position());
            let item = self.within(Step::Item(index), |reader| {
                let item = reader.shape(list.item, &site.item(index))?;
                match count.is_some() || reader.position() > start {
                    true => Ok(item),
                    false => Err(reader.cursor.error(Cause::EmptyItem)),
                }
            });
            items.push(item.map_err(|error| error.in_item(index))?);
        }
        check_empty_items(list, items.len() as u128, self.position() - first)
            .map_err(|cause| Error::new(cause, first))?;
        if list.bit_array {
            let start = self.position();
            if self.cursor.take(bits::spare(start - first) as u32)? != 0 {
                return Err(Error::new(Cause::SpareBitsSet, start));
            }
        }
        Ok(Value::List(items))
    }

    fn enclosure(&mut self, sized: &'a Sized<'a>, site: &Site) -> Result<Value> {
        let size = self.size(sized.size, site)?;
        let end = self.position() + self.cursor.need(size.saturating_mul(8))?;
        let outer_end = core::mem::replace(&mut self.cursor.end, end);
        let (follows, outer_resize) = (site.fit(sized.size) == Fit::Follows, self.resize);
        self.resize = if follows { outer_resize.min(Resize::Shrink) } else { Resize::Never };
        let outer_present = self.last_present.take();
        let value = self.shape(sized.shape, site)?;
        if !sized.shape.accepts_trailing_bytes() {
            self.check_filled()?;
        } else if self.cursor.left() >= 8 && follows {
            self.require_resize(Resize::Shrink)?;
            self.check_trailing()?;
        } else if self.cursor.left() >= 8 {
            super::text::check_padding(sized.size, size, 0)
                .map_err(|cause| self.cursor.error(cause))?;
        }
        (self.resize, self.last_present) = (outer_resize, outer_present);
        (self.cursor.position, self.cursor.end) = (end, outer_end);
        Ok(value)
    }

    fn union(&mut self, union: &'a Union<'a>, site: &Site) -> Result<Value> {
        let case = match union.selector {
            Selector::Prefix(prefix) => self.number(prefix.number(), Role::Selector)?,
            Selector::Input(index) => self.governor(index, site)?,
        };
        let unknown = || self.cursor.error(Cause::UnknownSelector { case });
        let arm = union.arm(case).ok_or_else(unknown)?.layout;
        let step = Step::Field { name: arm.name, secret: false };
        let fields = self.within(step, |reader| reader.fields(arm, Some(site)));
        let fields = fields.map_err(|error| error.in_field(String::from(arm.name)))?;
        Ok(Value::Arm { case, fields })
    }

    fn optional(&mut self, optional: &'a Optional<'a>, site: &Site) -> Result<Value> {
        let start = self.position();
        let present = match optional.presence {
            Presence::Prefix { flag, present } => match self.number(flag.number(), Role::Flag)? {
                value if value == present.into() => true,
                value if value == (present == 0).into() => false,
                value => return Err(Error::new(Cause::UnlistedValue { value }, start)),
            },
            Presence::Input(index) => self.input(index, site)?.is_some_and(|number| number != 0),
            Presence::Remaining => self.cursor.left() >= 8,
        };
        if !present {
            return Ok(Value::Absent);
        }
        if optional.presence == Presence::Remaining {
            self.last_present = Some(start);
        }
        let value = self.shape(optional.shape, site)?;
        Ok(if let Shape::Padding(_) = optional.shape { Value::Record(Vec::new()) } else { value })
    }

    fn enciphered(&mut self, shape: Shape<'a>, site: &Site) -> Result<Value> {
        let start = self.position();
        // A shape of no fixed size takes the rest of its enclosure.
        let bits = shape.extent().fixed_bits().unwrap_or(self.cursor.left());
        let size = bits::cipher_blocks(bits).map_err(|cause| self.cursor.error(cause))?;
        let cipher = self.cipher.ok_or_else(|| self.cursor.error(Cause::NoCipher))?;
        let mut clear = self.cursor.bytes(size as u128)?;
        cipher.decipher(&mut clear);
        let outer = core::mem::replace(&mut self.cursor, Cursor::new(clear.into(), start));
        let value = self.shape(shape, site).and_then(|value| self.check_filled().map(|()| value));
        self.cursor = outer;
        value
    }

    fn within<T>(&mut self, step: Step<'_>, read: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.tracer.as_mut().map(|tracer| tracer.enter(step));
        let result = read(self);
        if let Some((tracer, mark)) = self.tracer.as_mut().zip(mark) {
            tracer.leave(mark);
        }
        result
    }

    fn note(&mut self, start: usize, role: Role, shape: Shape<'a>, value: &Value) {
        if let Some(tracer) = &mut self.tracer {
            tracer.note(start..self.cursor.position, role, shape, value);
        }
    }
}

fn not_negative(amount: i128, bit: usize) -> Result<u128> {
    amount.try_into().map_err(|_| Error::new(Cause::NegativeAmount { amount }, bit))
}
