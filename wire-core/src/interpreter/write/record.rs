//! Writes the fields of a record, and works out those that are about a range of others.

use super::{Ending, Writer};
use crate::interpreter::derived::{Key, Need};
use crate::interpreter::frame::Frame;
use crate::interpreter::rules::{self, in_part, mismatch};
use crate::layout::FieldRange;
use crate::normal::{Node, Source};
use crate::{Error, Governed, Result, Value};
use alloc::vec::Vec;
use core::mem::replace;

impl<'a> Writer<'a> {
    pub(super) fn fields(
        &mut self,
        record: Node<'a>,
        values: &[Value],
        frame: &Frame,
    ) -> Result<()> {
        let (holder, own) = (self.sink.msb, record.is_msb_first());
        let given =
            self.here(frame.given(record, |value| self.current(Key::field(value), value)))?;
        let record = record.definition();
        let ranges = self.bounding_ranges(record, values)?;
        let (mut starts, mut outer) = (Vec::from([self.position()]), Vec::new());
        self.sink.msb = own;
        for (index, node) in record.children().enumerate() {
            self.start_field(index, &ranges, &mut outer);
            self.node(node, &values[index], &frame.fields(record, &given, &values[..index]))
                .map_err(|error| in_part(error, node))?;
            self.finish_field(record, node, starts[index], &ranges, &mut outer)?;
            starts.push(self.position());
        }
        self.ranges(record, values, &starts)?;
        self.sink.msb = holder;
        rules::check_boundary(own != holder && !self.rehearsing, starts[0]..self.position())
    }

    /// The ranges of a record's fields that bound a `remaining`, if these values are one for each field.
    fn bounding_ranges(&self, record: Node<'a>, values: &[Value]) -> Result<Vec<FieldRange>> {
        let layout = record.layout().filter(|layout| layout.fields().len() == values.len());
        let layout = self.here(layout.ok_or_else(mismatch))?;
        let fields = layout.fields().iter().enumerate();
        Ok(fields
            .filter_map(|(index, field)| field.spans.filter(|_| layout.bounds(index)))
            .collect())
    }

    /// A range that bounds a `remaining` has an ending of its own. `outer` keeps those around it.
    fn start_field(&mut self, index: usize, ranges: &[FieldRange], outer: &mut Vec<Ending>) {
        for _ in ranges.iter().filter(|range| range.start == index) {
            let may_be_cut = self.ending.may_be_cut || self.byte_end() != self.position();
            let inner = Ending { start: self.position(), may_be_cut, ..Ending::default() };
            outer.push(replace(&mut self.ending, inner));
        }
    }

    fn finish_field(
        &mut self,
        record: Node<'a>,
        node: Node<'a>,
        start: usize,
        ranges: &[FieldRange],
        outer: &mut Vec<Ending>,
    ) -> Result<()> {
        if let Some(word) = node.as_field().and_then(|field| field.word) {
            let word = self.here(rules::word_bits(node, word, start))?;
            if word.end == self.position() {
                self.sink.rewrite(word.start, <[u8]>::reverse);
            }
        }
        if let Some(fence) = record
            .layout()
            .and_then(|layout| layout.fence(node.position()))
            .filter(|fence| fence.held > 0)
        {
            self.note_end(8);
            self.ending.limit = self.ending.limit.map(|limit| limit.saturating_add(fence.held));
            self.ending.reach += if self.ending.reach == 0 { 0 } else { fence.held };
        }
        for _ in ranges.iter().filter(|range| range.end == node.position() + 1) {
            self.check_end()?;
            // The range's last byte may lie beyond the end of the enclosure.
            let limit = self.ending.limit.filter(|_| self.is_past_limit());
            let range = replace(&mut self.ending, outer.pop().unwrap_or_default());
            self.ending.reach = self.ending.reach.max(range.reach);
            self.ending.limit = self.ending.limit.into_iter().chain(limit).min();
        }
        Ok(())
    }

    /// Works out or checks each `spans` and `checksum` of a record, given where its fields start and
    /// the last ends.
    fn ranges(&mut self, record: Node<'a>, values: &[Value], starts: &[usize]) -> Result<()> {
        for (index, (field, node)) in record.fields().enumerate() {
            let (value, key) = (&values[index], Key::field(&values[index]));
            let sum = field
                .checksum
                .map(|it| rules::checksum(it, index, starts, &self.sink.cursor_at(0)));
            let checked = match (sum, field.spans, Source::of(node, None)) {
                (Some(Ok(sum)), _, Some(source)) if self.rehearsing => {
                    self.guesses.demand(key, source, Need::Exactly(sum))
                }
                (Some(sum), ..) if !self.rehearsing => {
                    sum.and_then(|sum| rules::check_sum(sum, self.current(key, value)))
                }
                (None, Some(range), Some(source)) => rules::bytes_spanned(range, starts)
                    .and_then(|actual| self.govern(key, value, source, Governed::Size, actual)),
                _ => Ok(()),
            };
            checked.map_err(|cause| in_part(Error::new(cause, starts[index]), node))?;
        }
        Ok(())
    }
}
