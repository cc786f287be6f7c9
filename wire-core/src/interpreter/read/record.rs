//! Reads the fields of a record, and checks those that are about a range of others.

use alloc::{vec, vec::Vec};
use core::{mem::replace, ops::Range};

use super::Reader;
use crate::interpreter::bits::Cursor;
use crate::interpreter::rules::{self, at};
use crate::layout::Fence;
use crate::normal::Node;
use crate::{Cause, Governed, Result, Value};

impl<'a> Reader<'a> {
    pub(super) fn fields(&mut self, record: Node<'a>) -> Result<Vec<Value>> {
        self.stack.open(record, &[])?;
        let holder = replace(&mut self.cursor.msb, record.is_msb_first());
        let mut starts = vec![self.position()];
        for (index, node) in record.definition().children().enumerate() {
            self.stack.visit(Some(index));
            let value = match record.layout().and_then(|layout| layout.fence(index)) {
                Some(fence) => self.fenced(node, fence, &starts),
                None if let Some(word) = rules::word_bits(node, starts[index])? => {
                    self.run(node, word)
                }
                None => self.node(node),
            };
            self.stack.push(value?);
            starts.push(self.position());
        }
        for node in rules::ranged(record) {
            self.check_range(node, &starts).map_err(at(starts[node.position()]))?;
        }
        self.stack.visit(None);
        rules::check_boundary(replace(&mut self.cursor.msb, holder) != holder, &starts)?;
        Ok(self.stack.close().into_owned())
    }

    /// Checks a `checksum` or `spans`, given the bit at which each field starts and the last ends.
    fn check_range(&mut self, node: Node<'a>, starts: &[usize]) -> Result<()> {
        let Value::Number(stated) = self.stack.values()[node.position()] else { return Ok(()) };
        self.stack.visit(Some(node.position()));
        rules::check_range(node, rules::of_range(node, starts, &self.cursor)?, Some(stated))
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
            let checked = rules::agree(Governed::Size, least.max(stated), Some(stated));
            checked.inspect_err(|_| self.stack.visit(Some(own))).map_err(at(starts[own]))?;
            needed = (stated as u128).saturating_mul(8) - taken as u128;
            room = needed.min(left as u128) as usize;
        }
        // The last byte of a range need not be all its own.
        let is_short = needed > left as u128 + 7 || fence.held > left;
        rules::refuse(is_short, Cause::Truncated { needed, left })?;
        let value = self.enclosed(node, position + room - fence.held, fence.spans.is_some())?;
        let bytes = self.cursor.left() / 8;
        self.cursor.end = position + left;
        rules::refuse(fence.held > 0 && bytes > 0, Cause::Leftover { bytes }).map(|()| value)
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
