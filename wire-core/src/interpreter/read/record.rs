//! Reads the fields of a record, and checks those that are about a range of others.

use alloc::{vec, vec::Vec};
use core::mem::replace;

use super::Reader;
use crate::interpreter::bits::Cursor;
use crate::interpreter::rules::{self, at};
use crate::interpreter::stack::number_in;
use crate::layout::{Fence, Word};
use crate::normal::Node;
use crate::{Cause, Governed, Result, Value};

impl<'a> Reader<'a> {
    pub(super) fn fields(&mut self, record: Node<'a>) -> Result<Vec<Value>> {
        self.stack.open(record, &[], number_in)?;
        let holder = replace(&mut self.cursor.msb, record.is_msb_first());
        // The bit at which each field starts, and the last ends.
        let mut starts = vec![self.position()];
        for (field, node) in record.definition().fields() {
            self.stack.visit(Some(node.position()));
            let value = match (record.layout().and_then(|it| it.fence(node.position())), field.word)
            {
                (Some(fence), _) => self.fenced(record, node, fence, &starts),
                (_, Some(word)) => self.run(node, word),
                (None, None) => self.node(node),
            };
            self.stack.push(value?);
            starts.push(self.position());
        }
        self.check_ranges(record, &starts)?;
        rules::check_boundary(replace(&mut self.cursor.msb, holder) != holder, &starts)?;
        Ok(self.stack.close().into_owned())
    }

    /// Checks each `checksum` and `spans` of a record.
    fn check_ranges(&mut self, record: Node<'a>, starts: &[usize]) -> Result<()> {
        for (index, (field, _)) in record.definition().fields().enumerate() {
            if let Some(actual) = rules::of_range(field, index, starts, &self.cursor)
                && let Value::Number(stated) = self.stack.values()[index]
            {
                let checked =
                    actual.and_then(|actual| rules::check_range(field, actual, Some(stated)));
                checked
                    .inspect_err(|_| self.stack.visit(Some(index)))
                    .map_err(at(starts[index]))?;
            }
        }
        Ok(())
    }

    /// A field whose `remaining` ends short of its enclosure's end.
    fn fenced(
        &mut self,
        record: Node<'a>,
        node: Node<'a>,
        fence: Fence,
        starts: &[usize],
    ) -> Result<Value> {
        let end = self.fence_end(record, fence, starts)?;
        let outer = replace(&mut self.cursor.end, end);
        let value = self
            .node(node)
            .map_err(|it| if fence.spans.is_some() { it.in_enclosure() } else { it })?;
        let bytes = self.cursor.left() / 8;
        self.cursor.end = outer;
        rules::refuse(fence.held > 0 && bytes > 0, Cause::Leftover { bytes }).map(|()| value)
    }

    fn fence_end(&mut self, record: Node<'a>, fence: Fence, starts: &[usize]) -> Result<usize> {
        let (position, left) = (self.position(), self.cursor.left());
        let (mut needed, mut room) = (fence.held as u128, left);
        if let Some(own) = fence.spans
            && let Some(range) = record.layout().and_then(|layout| layout.fields()[own].spans)
            && let Value::Number(stated) = self.stack.values()[own]
        {
            let taken = position - starts[range.start];
            let least = (taken + fence.held).div_ceil(8) as i128;
            let checked = rules::agree(Governed::Size, least.max(stated), Some(stated));
            checked.inspect_err(|_| self.stack.visit(Some(own))).map_err(at(starts[own]))?;
            needed = (stated as u128).saturating_mul(8) - taken as u128;
            room = needed.min(left as u128) as usize;
        }
        // The last byte of a range need not be all its own.
        rules::refuse(
            needed > left as u128 + 7 || fence.held > left,
            Cause::Truncated { needed, left },
        )?;
        Ok(position + room - fence.held)
    }

    /// One run of a big-endian word, which is read from a copy of the word that is turned around.
    fn run(&mut self, node: Node<'a>, word: Word) -> Result<Value> {
        let bits = rules::word_bits(node, word, self.position())?;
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
