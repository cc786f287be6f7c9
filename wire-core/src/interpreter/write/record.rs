//! Writes the fields of a record, and works out those that are about a range of others.

use alloc::{vec, vec::Vec};
use core::mem::replace;

use super::{Ending, Writer};
use crate::interpreter::derived::{Key, Need};
use crate::interpreter::rules::{self, at, mismatch};
use crate::layout::Layout;
use crate::normal::Node;
use crate::{Result, Value};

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
            self.node(node, &values[index])?;
            self.stack.visit(None);
            self.finish_field(layout, node, starts[index])?;
            for _ in ranges.iter().filter(|range| range.end == index + 1) {
                self.close_range(outer.pop().unwrap_or_default());
            }
            starts.push(self.position());
        }
        self.state_ranges(record, values, &starts)?;
        self.check(rules::check_boundary(self.sink.msb != holder, &starts));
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
    fn finish_field(&mut self, layout: &Layout<'a>, node: Node<'a>, start: usize) -> Result<()> {
        if let Some(word) = rules::word_bits(node, start)?.filter(|it| it.end == self.position()) {
            self.sink.rewrite(word.start, <[u8]>::reverse);
        }
        if let Some(fence) = layout.fence(node.position()).filter(|fence| fence.held > 0) {
            self.ending.hold(self.sink.position, fence.held);
        }
        Ok(())
    }

    /// Works out and checks each `spans` and `checksum` of a record.
    fn state_ranges(&mut self, record: Node<'a>, values: &[Value], starts: &[usize]) -> Result<()> {
        for node in rules::ranged(record) {
            let (value, at_field) = (&values[node.position()], at(starts[node.position()]));
            self.stack.visit(Some(node.position()));
            let actual = rules::of_range(node, starts, &self.sink.cursor_at(0));
            let Some(actual) = self.check(actual.map_err(&at_field)) else { continue };
            let key = Some(Key::of(value, None));
            self.stack
                .guesses
                .demand(key, node.content(), Need::Exactly(actual))
                .map_err(&at_field)?;
            self.check(
                rules::check_range(node, actual, self.stack.number(value)).map_err(at_field),
            );
        }
        self.stack.visit(None);
        Ok(())
    }
}
