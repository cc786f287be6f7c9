//! The fields of a record, with those that are about a range of others.

use alloc::{vec, vec::Vec};
use core::{mem::replace, ops::Range};

use super::bits::{Cursor, invalid};
use super::derived::{Need, NumberId};
use super::rules::{agree, at, mismatch, refuse};
use super::{ending::Ending, reader::Reader, writer::Writer};
use crate::layout::Fence;
use crate::{Cause, Governed, Result, Value, normal::Node};

impl<'a> Reader<'a> {
    pub(super) fn fields(&mut self, record: Node<'a>) -> Result<Vec<Value>> {
        self.stack.open(record, &[])?;
        let holder = replace(&mut self.cursor.msb, record.is_msb_first());
        let mut starts = vec![self.position()];
        for (index, node) in record.definition().children().enumerate() {
            self.stack.visit(Some(index));
            let value = match node.fence() {
                Some(fence) => self.fenced(node, fence, &starts),
                None if let Some(word) = word_bits(node, starts[index])? => self.run(node, word),
                None => self.node(node),
            };
            self.stack.push(value?);
            starts.push(self.position());
        }
        for node in ranged(record) {
            self.check_range(node, &starts).map_err(at(starts[node.position()]))?;
        }
        self.stack.visit(None);
        check_boundary(replace(&mut self.cursor.msb, holder) != holder, &starts)?;
        Ok(self.stack.close().into_owned())
    }

    /// Checks a `checksum` or `spans`, given the bit at which each field starts and the last ends.
    fn check_range(&mut self, node: Node<'a>, starts: &[usize]) -> Result<()> {
        let Value::Number(stated) = self.stack.values()[node.position()] else { return Ok(()) };
        self.stack.visit(Some(node.position()));
        check_range(node, of_range(node, starts, &self.cursor)?, Some(stated))
    }

    /// A field whose `remaining` ends short of its enclosure's end.
    fn fenced(&mut self, node: Node<'a>, fence: Fence, starts: &[usize]) -> Result<Value> {
        let (position, left) = (self.position(), self.cursor.left());
        let (mut needed, mut room) = (fence.held as u128, left);
        if let Some(own) = fence.spans
            && let Some(range) = node.parent().and_then(|it| it.child(own)?.as_field()?.spans)
            && let Value::Number(stated) = self.stack.values()[own]
        {
            let taken = position - starts[range.start];
            let least = (taken + fence.held).div_ceil(8) as i128;
            let checked = agree(Governed::Size, least.max(stated), Some(stated));
            checked.inspect_err(|_| self.stack.visit(Some(own))).map_err(at(starts[own]))?;
            needed = (stated as u128).saturating_mul(8) - taken as u128;
            room = needed.min(left as u128) as usize;
        }
        // The last byte of a range need not be all its own.
        let is_short = needed > left as u128 + 7 || fence.held > left;
        refuse(is_short, Cause::Truncated { needed, left })?;
        let value = self.enclosed(node, position + room - fence.held, fence.spans.is_some())?;
        let bytes = self.cursor.left() / 8;
        self.cursor.end = position + left;
        refuse(fence.held > 0 && bytes > 0, Cause::Leftover { bytes }).map(|()| value)
    }

    /// One run of a big-endian word, which is read from a copy of the word that is turned around.
    fn run(&mut self, node: Node<'a>, bits: Range<usize>) -> Result<Value> {
        let start = self.cursor.skip(node.extent().min_bits as u128)?.start;
        // No run of a word that is cut short can be read. The error comes from the one at the cut.
        if bits.end > self.cursor.end {
            return Ok(Value::Absent);
        }
        let turned = self.cursor.covered(bits.clone()).into_iter().rev().collect();
        let outer = replace(&mut self.cursor, Cursor::new(turned, bits.start, false));
        self.cursor.position = start;
        let value = self.node(node);
        if let Some(span) = self.spans.as_mut().and_then(|spans| spans.last_mut()) {
            span.bits = bits;
        }
        value.inspect(|_| self.cursor = outer)
    }
}

impl<'a> Writer<'a> {
    pub(super) fn fields(&mut self, record: Node<'a>, values: &'a [Value]) -> Result<()> {
        self.stack.open(record, values)?;
        let layout = record.layout().filter(|layout| layout.fields().len() == values.len());
        let layout = layout.ok_or_else(mismatch)?;
        let holder = replace(&mut self.sink.msb, record.is_msb_first());
        // A range that bounds a `remaining` has an ending of its own. `outer` keeps those around it.
        let bounding = |index: usize| layout.fields()[index].spans.filter(|_| layout.bounds(index));
        let ranges: Vec<_> = (0..values.len()).filter_map(bounding).collect();
        let (mut starts, mut outer) = (vec![self.position()], Vec::new());
        for (index, node) in record.definition().children().enumerate() {
            for _ in ranges.iter().filter(|range| range.start == index) {
                let inner = self.ending.range(starts[index]);
                outer.push(replace(&mut self.ending, inner));
            }
            self.stack.visit(Some(index));
            let fence = node.fence().filter(|fence| fence.held > 0);
            let earlier = fence.and_then(|_| self.ending.limit.take());
            self.node(node, &values[index])?;
            self.stack.visit(None);
            self.finish_field(node, starts[index], earlier)?;
            for _ in ranges.iter().filter(|range| range.end == index + 1) {
                self.close_range(outer.pop().unwrap_or_default());
            }
            starts.push(self.position());
        }
        self.state_ranges(record, values, &starts)?;
        self.check(check_boundary(self.sink.msb != holder, &starts));
        self.sink.msb = holder;
        self.stack.close();
        Ok(())
    }

    fn close_range(&mut self, outer: Ending) {
        let range = replace(&mut self.ending, outer);
        self.check(range.check(self.position()));
        self.ending.absorb(range, self.sink.position);
    }

    /// Turns a big-endian word around after its last run, and leaves room for the fields behind a fence.
    fn finish_field(
        &mut self,
        node: Node<'a>,
        start: usize,
        earlier_limit: Option<usize>,
    ) -> Result<()> {
        if let Some(word) = word_bits(node, start)?.filter(|it| it.end == self.position()) {
            self.sink.rewrite(word.start, <[u8]>::reverse);
        }
        if let Some(fence) = node.fence().filter(|fence| fence.held > 0) {
            self.ending.hold(self.sink.position, fence.held, earlier_limit);
        }
        Ok(())
    }

    /// Works out and checks each `spans` and `checksum` of a record.
    fn state_ranges(&mut self, record: Node<'a>, values: &[Value], starts: &[usize]) -> Result<()> {
        for node in ranged(record) {
            let (value, at_field) = (&values[node.position()], at(starts[node.position()]));
            self.stack.visit(Some(node.position()));
            let actual = of_range(node, starts, &self.sink.cursor_at(0));
            let Some(actual) = self.check(actual.map_err(&at_field)) else { continue };
            let key = Some(NumberId::of(value, None));
            self.stack
                .guesses
                .demand(key, node.content(), Need::Exactly(actual))
                .map_err(&at_field)?;
            self.check(check_range(node, actual, self.stack.number(value)).map_err(at_field));
        }
        self.stack.visit(None);
        Ok(())
    }
}

/// The bits of the big-endian word that has the field at `position`, if that is a run of one.
fn word_bits(run: Node<'_>, position: usize) -> Result<Option<Range<usize>>> {
    let Some(word) = run.as_field().and_then(|field| field.word) else { return Ok(None) };
    let (offset, size) = (word.offset as usize, word.bytes as usize * 8);
    let fits = run.extent().fixed_bits().is_some_and(|bits| bits <= size.saturating_sub(offset));
    refuse(
        !fits || offset > position,
        invalid("a big-endian word is made of neighbouring numbers"),
    )?;
    Ok(Some(position - offset..position - offset + size))
}

/// Checks that a record of the other bit order than its holder's took whole bytes.
fn check_boundary(crosses: bool, starts: &[usize]) -> Result<()> {
    let &[start, .., end] = starts else { return Ok(()) };
    let is_off = crosses && start != end && !(start | end).is_multiple_of(8);
    refuse(is_off, Cause::ORDER_OFF_BOUNDARY).map_err(at(start))
}

/// The fields of a record that have a `checksum` or `spans`.
fn ranged(record: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let is_ranged =
        |it: &Node<'_>| it.as_field().is_some_and(|it| it.checksum.is_some() || it.spans.is_some());
    record.definition().children().filter(is_ranged)
}

/// What such a field must hold, given the bit at which each field starts and the last ends.
fn of_range(node: Node<'_>, starts: &[usize], cursor: &Cursor<'_>) -> Result<i128> {
    let field = node.as_field().ok_or_else(mismatch)?;
    let range = field.checksum.map(|checksum| checksum.over).or(field.spans);
    let ends = range.and_then(|range| starts.get(range.start).zip(starts.get(range.end)));
    let dangling = invalid("it spans fields that its layout does not have");
    let (&start, &end) = ends.filter(|(start, end)| start <= end).ok_or(dangling)?;
    let Some(checksum) = field.checksum else { return Ok((end - start).div_ceil(8) as i128) };
    let own = starts[node.position()]..starts[node.position() + 1];
    let is_aligned = (own.start | own.end | start | end).is_multiple_of(8);
    refuse(!is_aligned || !matches!(own.len(), 8..=64), Cause::CHECKSUM_OFF_BOUNDARY)?;
    let mut bytes = cursor.covered(start..end);
    if checksum.over.contains(node.position()) {
        bytes[(own.start - start) / 8..(own.end - start) / 8].fill(0);
    }
    Ok(i128::from((checksum.algorithm.hash)(&[&bytes])) % (1 << own.len()))
}

/// Checks that such a field states what it must.
fn check_range(node: Node<'_>, actual: i128, stated: Option<i128>) -> Result<()> {
    if node.as_field().is_some_and(|field| field.checksum.is_none()) {
        return agree(Governed::Size, actual, stated);
    }
    let wrong = Cause::WrongChecksum { stated: stated.unwrap_or(0) as u64, actual: actual as u64 };
    refuse(stated != Some(actual), wrong)
}
