//! Writes the fields of a record, and works out those that are about a range of others.

use alloc::{vec, vec::Vec};
use core::mem::replace;

use super::Writer;
use crate::interpreter::derived::{Governor, Key, Need};
use crate::interpreter::rules::{self, at, mismatch};
use crate::interpreter::stack::number_in;
use crate::layout::{FieldRange, Layout};
use crate::normal::{Node, Source};
use crate::{Governed, Result, Value};

impl<'a> Writer<'a> {
    pub(super) fn fields(&mut self, record: Node<'a>, values: &'a [Value]) -> Result<()> {
        self.stack.open(record, values, |value| self.guesses.number_in(value))?;
        let layout =
            record.layout().filter(|it| it.fields().len() == values.len()).ok_or_else(mismatch)?;
        let holder = replace(&mut self.sink.msb, record.is_msb_first());
        // A range that bounds a `remaining` has an ending of its own. `outer` keeps those around it.
        let (ranges, mut outer) = (bounding_ranges(layout), Vec::new());
        // The bit at which each field starts, and the last ends.
        let mut starts = vec![self.position()];
        for (index, node) in record.definition().children().enumerate() {
            for _ in ranges.iter().filter(|range| range.start == index) {
                let inner = self.ending.range(starts[index]);
                outer.push(replace(&mut self.ending, inner));
            }
            self.stack.visit(Some(index));
            self.node(node, &values[index])?;
            self.stack.visit(None);
            self.finish_field(layout, node, starts[index])?;
            for _ in ranges.iter().filter(|range| range.end == index + 1) {
                self.check_end()?;
                let range = replace(&mut self.ending, outer.pop().unwrap_or_default());
                self.ending.absorb(range, self.sink.position);
            }
            starts.push(self.position());
        }
        self.state_ranges(record, values, &starts)?;
        rules::check_boundary(
            replace(&mut self.sink.msb, holder) != holder && !self.rehearsing,
            &starts,
        )?;
        self.stack.close();
        Ok(())
    }

    /// Turns a big-endian word around after its last run, and leaves room for the fields behind a fence.
    fn finish_field(&mut self, layout: &Layout<'a>, node: Node<'a>, start: usize) -> Result<()> {
        if let Some(word) = layout.fields()[node.position()].word
            && let word = rules::word_bits(node, word, start)?
            && word.end == self.position()
        {
            self.sink.rewrite(word.start, <[u8]>::reverse);
        }
        if let Some(fence) = layout.fence(node.position()).filter(|fence| fence.held > 0) {
            self.ending.hold(self.sink.position, fence.held);
        }
        Ok(())
    }

    /// Works out or checks each `spans` and `checksum` of a record.
    fn state_ranges(&mut self, record: Node<'a>, values: &[Value], starts: &[usize]) -> Result<()> {
        for (index, ((field, node), value)) in record.definition().fields().zip(values).enumerate()
        {
            let Some(actual) = rules::of_range(field, index, starts, &self.sink.cursor_at(0))
            else {
                continue;
            };
            let Some(source) = Source::of(node, None) else { continue };
            let governor = Governor { source, key: Key::of(value, None), own: number_in(value) };
            let checked = match (field.checksum, actual) {
                (None, size) => size.and_then(|size| self.govern(governor, Governed::Size, size)),
                (_, sum) if self.rehearsing => {
                    sum.map_or(Ok(()), |it| self.guesses.demand(governor, Need::Exactly(it)))
                }
                (_, sum) => {
                    sum.and_then(|it| rules::check_range(field, it, self.guesses.number_in(value)))
                }
            };
            checked.inspect_err(|_| self.stack.visit(Some(index))).map_err(at(starts[index]))?;
        }
        Ok(())
    }
}

/// The ranges of a layout's fields that bound a `remaining`.
fn bounding_ranges(layout: &Layout<'_>) -> Vec<FieldRange> {
    let fields = layout.fields().iter().enumerate();
    fields.filter_map(|(index, field)| field.spans.filter(|_| layout.bounds(index))).collect()
}
