//! The mark of an `until` or an `unless`, which stands in place of a value's first number.

use core::mem::replace;

use super::rules::{self, at};
use super::{bits::invalid, reader::Reader, trace::Role, writer::Writer};
use crate::normal::{Amount, Node};
use crate::{Cause, Result, Value, layout::Lead, reader::Resize};

impl<'a> Reader<'a> {
    /// Reads the mark of a list or an option, if that is next.
    pub(super) fn mark(&mut self, node: Node<'a>, mark: i128) -> Result<bool> {
        let lead = marked(node)?;
        let next = self.cursor.fork().int(lead.int)?;
        rules::refuse(lead.grows_to(next, mark), Cause::ReadsAsMark { mark })?;
        Ok(next == mark && self.int(node, lead.int.width(), Role::Mark)? == mark)
    }

    /// Reads an item of a list or the value of an option, which must not shrink to any mark of that.
    pub(super) fn beside_mark(&mut self, holder: Node<'a>) -> Result<Value> {
        let resize = if may_shrink_to_mark(holder) { Resize::Never } else { self.resize };
        let outer = replace(&mut self.resize, resize);
        self.node(holder.inner()).inspect(|_| self.resize = outer)
    }
}

impl<'a> Writer<'a> {
    /// Writes an item of a list or the value of an option, which must not begin with any mark of that.
    pub(super) fn beside_mark(&mut self, holder: Node<'a>, value: &'a Value) -> Result<()> {
        let start = self.position();
        self.node(holder.inner(), value).map(|()| self.check_mark(holder, start))
    }

    fn check_mark(&mut self, holder: Node<'a>, start: usize) {
        let Some(Amount::Terminated(mark)) = holder.kind().amount() else { return };
        let first = marked(holder).and_then(|it| self.sink.cursor_at(start).int(it.int));
        let checked = first.and_then(|it| rules::refuse(it == mark, Cause::ReadsAsMark { mark }));
        self.check(checked.map_err(at(start)));
    }
}

/// The number that a mark stands in place of, in a list or an option.
pub(super) fn marked(node: Node<'_>) -> Result<Lead<'_>> {
    Ok(node.inner().lead().ok_or(invalid("a mark has no first number to stand in place of"))?)
}

/// Whether what a list or an option holds would read as its mark, if it took a shorter form.
fn may_shrink_to_mark(node: Node<'_>) -> bool {
    let Some(Amount::Terminated(mark)) = node.kind().amount() else { return false };
    node.inner().lead().is_some_and(|lead| lead.may_shrink_to(mark))
}
