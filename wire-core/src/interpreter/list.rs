//! Lists.

use alloc::vec::Vec;
use core::mem::replace;

use super::rules::{at, mismatch, refuse};
use super::{amount::check_max, bits, mark::marked, reader::Reader, trace::Role, writer::Writer};
use crate::normal::{Amount, Int, Kind, Node, Repeat};
use crate::{Cause, Governed, Result, Value, layout::MOST_EMPTY_ITEMS};

impl<'a> Reader<'a> {
    pub(super) fn list(&mut self, list: Node<'a>, repeat: &Repeat<'a>) -> Result<Value> {
        let mut count = self.count(list, repeat)?;
        // Nothing is reserved: the list grows only by items that were really there.
        let (mut items, first, mut start) = (Vec::new(), self.position(), self.position());
        while self.has_item(list, &mut count, items.len() as u128)? {
            check_max(list, Governed::Count, items.len() as i128 + 1).map_err(at(first))?;
            self.stack.open_item(list, items.len())?;
            items.push(self.beside_mark(list)?);
            let is_stuck = replace(&mut start, self.position()) == start && count.is_none();
            refuse(is_stuck, Cause::EmptyItem)?;
            self.stack.close();
        }
        self.finish_list(list, items.len(), first).map(|()| Value::List(items))
    }

    fn finish_list(&mut self, list: Node<'a>, count: usize, first: usize) -> Result<()> {
        let end = self.position();
        check_empty_items(list, count as u128, end - first).map_err(at(first))?;
        let is_set = matches!(list.kind(), Kind::Repeat(repeat) if repeat.bit_array)
            && self.cursor.take(bits::spare(end - first) as u32)? != 0;
        refuse(is_set, Cause::SpareBitsSet).map_err(at(end))
    }

    /// How many items a list has, if that is known before them.
    fn count(&mut self, list: Node<'a>, repeat: &Repeat<'a>) -> Result<Option<u128>> {
        let count = match repeat.count {
            Amount::Remaining | Amount::Terminated(_) | Amount::Continued => return Ok(None),
            Amount::Literal(count) => return Ok(Some(count as u128)),
            Amount::Prefix { .. } | Amount::Expr(_) => self.length(list, Role::Count)?,
        };
        let left = self.cursor.left();
        let needed = count.saturating_mul(list.inner().extent().min_bits as u128);
        if needed > left as u128 {
            let count = count.try_into().unwrap_or(u64::MAX);
            return Err(Cause::CountTooLarge { count, needed, left }.into());
        }
        let checked = check_empty_items(list, count, left);
        checked.map(|()| Some(count)).map_err(|error| error.needing(count - left as u128))
    }

    /// Whether a list has an item with this index.
    fn has_item(&mut self, list: Node<'a>, count: &mut Option<u128>, index: u128) -> Result<bool> {
        Ok(match (*count, list.kind().amount()) {
            (Some(count), _) => index < count,
            (_, Some(Amount::Terminated(mark))) => !self.mark(list, mark)?,
            (_, Some(Amount::Continued)) => {
                let is_last = self.int(list, Int::flag(self.cursor.msb), Role::Flag)? == 0;
                *count = is_last.then_some(index + 1);
                true
            }
            _ => self.cursor.left() >= list.inner().extent().room_for_item(),
        })
    }
}

impl<'a> Writer<'a> {
    pub(super) fn list(&mut self, list: Node<'a>, items: &'a [Value]) -> Result<()> {
        self.state(list, Governed::Count, items.len() as i128)?;
        let first = self.position();
        for (index, item) in items.iter().enumerate() {
            let start = self.position();
            if matches!(list.kind(), Kind::Repeat(Repeat { count: Amount::Continued, .. })) {
                self.sink.put(1, (index + 1 < items.len()).into())?;
            }
            self.stack.open_item(list, index)?;
            self.beside_mark(list, item)?;
            self.refuse_if(self.position() == start && list.runs_to_end(), Cause::EmptyItem);
            self.stack.close();
        }
        self.finish_list(list, items, first)
    }

    fn finish_list(&mut self, list: Node<'a>, items: &[Value], first: usize) -> Result<()> {
        let Kind::Repeat(repeat) = list.kind() else { return Err(mismatch()) };
        match repeat.count {
            Amount::Terminated(mark) => self.sink.int(marked(list)?.int, mark)?,
            Amount::Continued => self.refuse_if(items.is_empty(), Cause::NoItems),
            _ => {}
        }
        let end = self.position();
        check_empty_items(list, items.len() as u128, end - first).map_err(at(first))?;
        self.sink.zeros(if repeat.bit_array { bits::spare(end - first) as u128 } else { 0 })?;
        if list.runs_to_end() {
            self.ending.keep_below(end.saturating_add(list.inner().extent().room_for_item()));
            let cause =
                Cause::SpareBitsReadAsItem { spare: self.ending.byte_end(self.position()) - end };
            self.refuse_if(self.ending.is_passed(self.position()), cause);
        }
        Ok(())
    }
}

/// Items that take no bits cost a sender nothing, so a list may have only so many.
fn check_empty_items(list: Node<'_>, count: u128, bits: usize) -> Result<()> {
    let is_literal = matches!(list.kind().amount(), Some(Amount::Literal(_)));
    let is_past = !is_literal && count > bits.max(MOST_EMPTY_ITEMS) as u128;
    refuse(is_past, Cause::TooManyEmptyItems { count: count as u64 })
}
