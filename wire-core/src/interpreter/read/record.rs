//! Reads the fields of a record, and checks those that are about a range of others.

use super::Reader;
use crate::interpreter::bits::Cursor;
use crate::interpreter::frame::{Frame, number_in};
use crate::interpreter::rules::{self, in_part};
use crate::layout::{Fence, Word};
use crate::normal::Node;
use crate::{Cause, Error, Governed, Result, Value};
use alloc::vec::Vec;
use core::mem::replace;

impl<'b> Reader<'b> {
    pub(super) fn fields(&mut self, record: Node<'_>, frame: &Frame) -> Result<Vec<Value>> {
        let (holder, own) = (self.cursor.msb, record.is_msb_first());
        let given = self.here(frame.given(record, number_in))?;
        let record = record.definition();
        let (mut values, mut starts) = (Vec::new(), Vec::from([self.position()]));
        self.cursor.msb = own;
        for (index, (field, node)) in record.fields().enumerate() {
            let frame = frame.fields(record, &given, &values);
            let value = match record.layout().and_then(|layout| layout.fence(index)) {
                Some(fence) => self.fenced(node, fence, &values, &starts, &frame),
                None => self.within(node, |reader| match field.word {
                    Some(word) => reader.run(node, word, &frame),
                    None => reader.node(node, &frame),
                }),
            };
            values.push(value?);
            starts.push(self.position());
        }
        self.check_ranges(record, &values, &starts)?;
        self.cursor.msb = holder;
        rules::check_boundary(own != holder, starts[0]..self.position()).map(|()| values)
    }

    /// Checks each `checksum` and `spans` of a record, given where its fields start and the last ends.
    fn check_ranges(&self, record: Node<'_>, values: &[Value], starts: &[usize]) -> Result<()> {
        for (index, (field, node)) in record.fields().enumerate() {
            let Value::Number(stated) = values[index] else { continue };
            let checked = match (field.checksum, field.spans) {
                (Some(checksum), _) => rules::checksum(checksum, index, starts, &self.cursor)
                    .and_then(|actual| rules::check_sum(actual, Some(stated))),
                (_, Some(range)) => rules::bytes_spanned(range, starts)
                    .and_then(|actual| rules::agree(Governed::Size, actual, Some(stated))),
                (None, None) => Ok(()),
            };
            checked.map_err(|cause| in_part(Error::new(cause, starts[index]), node))?;
        }
        Ok(())
    }

    /// A field whose `remaining` ends short of its enclosure's end, after these of its record.
    fn fenced(
        &mut self,
        node: Node<'_>,
        fence: Fence,
        values: &[Value],
        starts: &[usize],
        frame: &Frame,
    ) -> Result<Value> {
        let (position, left) = (self.position(), self.cursor.left());
        let (mut needed, mut room) = (fence.held as u128, left);
        let spans = fence.spans.and_then(|own| node.parent()?.fields().nth(own));
        if let Some((field, own)) = spans
            && let (Some(range), &Value::Number(stated)) = (field.spans, &values[own.position()])
        {
            let least = (position + fence.held - starts[range.start]).div_ceil(8) as i128;
            rules::agree(Governed::Size, least.max(stated), Some(stated))
                .map_err(|cause| in_part(Error::new(cause, starts[own.position()]), own))?;
            needed = (stated as u128).saturating_mul(8) - (position - starts[range.start]) as u128;
            room = needed.min(left as u128) as usize;
        }
        self.within(node, |reader| {
            // The last byte of a range need not be all its own.
            if needed > left as u128 + 7 || fence.held > left {
                return Err(reader.cursor.error(Cause::Truncated { needed, left }));
            }
            let outer = replace(&mut reader.cursor.end, position + room - fence.held);
            let value = reader
                .node(node, frame)
                .map_err(|error| if spans.is_some() { error.in_enclosure() } else { error })?;
            if let (1.., bytes @ 1..) = (fence.held, reader.cursor.left() / 8) {
                return Err(reader.cursor.error(Cause::Leftover { bytes }));
            }
            reader.cursor.end = outer;
            Ok(value)
        })
    }

    /// One run of a big-endian word, which is read from a copy of the word that is turned around.
    fn run(&mut self, node: Node<'_>, word: Word, frame: &Frame) -> Result<Value> {
        let start = self.position();
        let bits = self.here(rules::word_bits(node, word, start))?;
        self.cursor.skip(node.extent().min_bits)?;
        // No run of a word that is cut short can be read. The error comes from the one at the cut.
        if bits.end > self.cursor.end {
            return Ok(Value::Absent);
        }
        let turned =
            bits.clone().step_by(8).rev().map(|at| self.cursor.peek(at, 8) as u8).collect();
        let outer = replace(&mut self.cursor, Cursor::new(turned, bits.start, false));
        self.cursor.position = start;
        let value = self.node(node, frame);
        self.cursor = outer;
        if let Some(span) = self.spans.as_mut().and_then(|spans| spans.last_mut()) {
            span.bits = bits;
        }
        value
    }
}
