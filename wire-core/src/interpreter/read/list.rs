//! Reads a list.

use super::Reader;
use crate::interpreter::bits::{self};
use crate::interpreter::frame::Frame;
use crate::interpreter::rules::{self};
use crate::interpreter::trace::Role;
use crate::layout::Int;
use crate::normal::{Amount, Node, Repeat};
use crate::{Cause, Error, Governed, Result, Value};
use alloc::{format, vec::Vec};

/// How far a list has been read.
struct Progress {
    /// How many items it has, once that is known.
    count: Option<u128>,
    /// Where its first item starts, and where the last one so far did.
    first: usize,
    last: Option<usize>,
}

impl<'b> Reader<'b> {
    pub(super) fn list(
        &mut self,
        list: Node<'_>,
        repeat: &Repeat<'_>,
        frame: &Frame,
    ) -> Result<Value> {
        let mut progress = self.start_list(list, repeat, frame)?;
        // Nothing is reserved: the list grows only by items that were really there.
        let (mut items, path) = (Vec::new(), self.path.len());
        while let Some(frame) = self.next_item(list, repeat, &mut progress, items.len(), frame)? {
            match self.beside_mark(list, &frame) {
                Ok(item) => items.push(item),
                Err(error) => return Err(error.in_item(items.len())),
            }
            self.path.truncate(path);
        }
        self.finish_list(repeat, items, progress.first)
    }

    fn start_list(
        &mut self,
        list: Node<'_>,
        repeat: &Repeat<'_>,
        frame: &Frame,
    ) -> Result<Progress> {
        let count = match repeat.count {
            Amount::Remaining | Amount::Terminated(_) | Amount::Continued => None,
            Amount::Literal(count) => Some(count as u128),
            amount => {
                let count = self.length(list, amount, Role::Count, frame)?;
                let (needed, left) = (
                    count.saturating_mul(list.inner().extent().min_bits as u128),
                    self.cursor.left(),
                );
                if needed > left as u128 {
                    let count = count.try_into().unwrap_or(u64::MAX);
                    return Err(self.cursor.error(Cause::CountTooLarge { count, needed, left }));
                }
                self.here(rules::check_empty_items(amount, count, left))
                    .map_err(|error| error.needing(count - left as u128))?;
                Some(count)
            }
        };
        Ok(Progress { count, first: self.position(), last: None })
    }

    /// The frame of the item with this index, unless the list ends before it.
    fn next_item<'f, 'v>(
        &mut self,
        list: Node<'_>,
        repeat: &Repeat<'_>,
        progress: &mut Progress,
        index: usize,
        frame: &'f Frame<'_, 'v>,
    ) -> Result<Option<Frame<'f, 'v>>> {
        if progress.count.is_none()
            && progress.last.replace(self.position()) == Some(self.position())
        {
            return Err(self.cursor.error(Cause::EmptyItem).in_item(index - 1));
        }
        let has_item = match (progress.count, repeat.count) {
            (Some(count), _) => (index as u128) < count,
            (_, Amount::Terminated(mark)) => !self.mark(list, mark)?,
            (_, Amount::Continued) => {
                let is_last = self.int(list, Int::flag(self.cursor.msb), Role::Flag)? == 0;
                progress.count = is_last.then_some(index as u128 + 1);
                true
            }
            _ => self.cursor.left() >= list.inner().extent().room_for_item(),
        };
        if !has_item {
            return Ok(None);
        }
        rules::check_max(list, Governed::Count, index as i128 + 1)
            .map_err(|cause| Error::new(cause, progress.first))?;
        if self.spans.is_some() {
            self.path += &format!("[{index}]");
        }
        self.here(frame.item(list, index)).map(Some).map_err(|error| error.in_item(index))
    }

    fn finish_list(
        &mut self,
        repeat: &Repeat<'_>,
        items: Vec<Value>,
        first: usize,
    ) -> Result<Value> {
        let end = self.position();
        rules::check_empty_items(repeat.count, items.len() as u128, end - first)
            .map_err(|cause| Error::new(cause, first))?;
        if repeat.bit_array && self.cursor.take(bits::spare(end - first) as u32)? != 0 {
            return Err(Error::new(Cause::SpareBitsSet, end));
        }
        Ok(Value::List(items))
    }
}
