//! Writes a list.

use super::Writer;
use crate::interpreter::bits::{self};
use crate::interpreter::frame::Frame;
use crate::interpreter::rules::{self};
use crate::normal::{Amount, Node, Repeat};
use crate::{Cause, Error, Governed, Result, Value};

impl<'a> Writer<'a> {
    pub(super) fn list(
        &mut self,
        list: Node<'a>,
        repeat: &Repeat<'a>,
        items: &[Value],
        frame: &Frame,
    ) -> Result<()> {
        self.amount(list, Governed::Count, items.len() as i128, frame)?;
        let first = self.position();
        for (index, item) in items.iter().enumerate() {
            let start = self.position();
            let written = match self.start_item(list, index, items.len(), frame) {
                Ok(frame) => self.node(list.inner(), item, &frame),
                Err(error) => Err(error),
            };
            written
                .and_then(|()| self.check_item(list, start))
                .map_err(|error| error.in_item(index))?;
        }
        self.finish_list(list, repeat, items, first)
    }

    fn start_item<'f, 'v>(
        &mut self,
        list: Node<'a>,
        index: usize,
        len: usize,
        frame: &'f Frame<'_, 'v>,
    ) -> Result<Frame<'f, 'v>> {
        if list.kind().amount() == Some(Amount::Continued) {
            self.sink.put(1, (index + 1 < len).into())?;
        }
        self.here(frame.item(list, index))
    }

    /// Refuses an item that began at bit `start`, if a reader would not see it as one.
    fn check_item(&self, list: Node<'a>, start: usize) -> Result<()> {
        let to_end = list.kind().amount() == Some(Amount::Remaining);
        self.refuse_if(to_end && self.position() == start, Cause::EmptyItem)?;
        self.check_mark(list, start)
    }

    fn finish_list(
        &mut self,
        list: Node<'a>,
        repeat: &Repeat<'a>,
        items: &[Value],
        first: usize,
    ) -> Result<()> {
        let to_end = repeat.count == Amount::Remaining;
        match repeat.count {
            Amount::Terminated(mark) => self.mark(list, mark)?,
            count => {
                self.refuse_if(count == Amount::Continued && items.is_empty(), Cause::NoItems)?
            }
        }
        let end = self.position();
        rules::check_empty_items(repeat.count, items.len() as u128, end - first)
            .map_err(|cause| Error::new(cause, first))?;
        if to_end {
            self.note_end(list.inner().extent().room_for_item());
        }
        self.sink.zeros(if repeat.bit_array { bits::spare(end - first) as u128 } else { 0 })?;
        self.refuse_if(
            to_end && self.is_past_end(),
            Cause::SpareBitsReadAsItem { spare: self.byte_end() - end },
        )
    }
}
