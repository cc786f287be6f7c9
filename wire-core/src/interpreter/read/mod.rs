//! Bytes to a value.

mod leaf;
mod record;

use alloc::vec::Vec;
use core::mem::replace;

use super::bits::{self, Cursor, invalid};
use super::rules::{self, FREE_PARTS, PARTS_PER_BIT, at};
use super::stack::Stack;
use super::trace::{Role, Span};
use crate::layout::Fit;
use crate::normal::{Amount, Int, Kind, Layer, Node, Repeat};
use crate::reader::Resize;
use crate::{Cause, Cipher, Error, Governed, Result, Value};

/// An error that states no bit is at the cursor. What lies on the way to a child keeps few locals, so
/// that deep values fit the stack.
pub(super) struct Reader<'a> {
    pub cursor: Cursor<'a>,
    cipher: Option<&'a dyn Cipher>,
    stack: Stack<'a>,
    parts_left: usize,
    resize: Resize,
    /// Where the enclosure's last field that was present under `when = remaining` began.
    last_present: Option<usize>,
    /// What has been read, if that is wanted.
    pub spans: Option<Vec<Span>>,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8], cipher: Option<&'a dyn Cipher>, spans: Option<Vec<Span>>) -> Self {
        let cursor = Cursor::new(bytes.into(), 0, false);
        let parts_left = cursor.left().saturating_mul(PARTS_PER_BIT).saturating_add(FREE_PARTS);
        let (stack, resize) = (Stack::default(), Resize::Freely);
        Self { cursor, cipher, stack, parts_left, resize, last_present: None, spans }
    }

    /// Reads a value that takes all the bytes.
    pub fn whole(&mut self, root: Node<'a>) -> Result<Value> {
        let value = self.body(root)?;
        self.check_end(root).map(|()| value)
    }

    /// Reads a value from the start of the bytes.
    pub fn body(&mut self, root: Node<'a>) -> Result<Value> {
        self.cursor.msb = root.is_msb_first();
        let fields = self.fields(root).map_err(|it| self.stack.locate(at(self.position())(it)))?;
        bits::check_body(self.position() as u128).map(|()| Value::Record(fields))
    }

    fn position(&self) -> usize {
        self.cursor.position
    }

    /// Refuses the bytes that are left after what fills an enclosure. One that accepts them still
    /// does if only they made a field present.
    fn check_end(&self, content: Node<'a>) -> Result<()> {
        let (bytes, end) = (self.cursor.left() / 8, self.position() + self.cursor.left() % 8);
        let cause = match content.accepts_trailing_bytes() {
            false if bytes > 0 => Cause::Leftover { bytes },
            true if self.last_present.is_some_and(|start| end < start + 8) => Cause::Invisible,
            _ => return Ok(()),
        };
        Err(Error::new(cause, self.position()))
    }

    fn node(&mut self, node: Node<'a>) -> Result<Value> {
        let too_many = || Error::from(invalid("the layout has too many parts that take no bits"));
        self.parts_left = self.parts_left.checked_sub(1).ok_or_else(too_many)?;
        let depth = self.stack.enter(node)?;
        let value = match node.kind() {
            Kind::Int(int) => self.integer(node, int),
            Kind::Leaf(leaf) => self.leaf(node, leaf),
            Kind::Record(_) => self.fields(node).map(Value::Record),
            Kind::Repeat(repeat) => self.list(node, repeat),
            Kind::Choice(_) if node.is_option() => self.option(node),
            Kind::Choice(_) => self.union(node),
            Kind::Layer(Layer::Size(_) | Layer::PaddedTo(_)) => self.enclosure(node),
            Kind::Layer(Layer::Cipher) => self.enciphered(node.inner()),
            Kind::Layer(Layer::Width(_)) => self.of_width(node),
            Kind::Layer(Layer::Aligned) => self
                .padding(node, bits::spare(self.position()), Role::Alignment)
                .and_then(|_| self.node(node.inner())),
        };
        self.stack.depth = depth;
        value
    }

    fn union(&mut self, node: Node<'a>) -> Result<Value> {
        let (case, arm) = rules::selected(node, self.number(node, Role::Selector)?)?;
        self.fields(arm).map(|fields| Value::Arm { case, fields })
    }

    fn option(&mut self, node: Node<'a>) -> Result<Value> {
        let start = self.position();
        let Some(value) = self.number(node, Role::Flag)? else { return Ok(Value::Absent) };
        let unlisted = || Error::new(Cause::UnlistedValue { value }, start);
        if node.arm(value).ok_or_else(unlisted)? != node.inner() {
            return Ok(Value::Absent);
        } else if node.runs_to_end() {
            self.last_present = Some(start);
        }
        let value = self.beside_mark(node)?;
        Ok(if node.inner().is_filler() { Value::Record(Vec::new()) } else { value })
    }

    /// Reads an item of a list or the value of an option, which must not shrink to any mark of that.
    fn beside_mark(&mut self, holder: Node<'a>) -> Result<Value> {
        let resize = if rules::may_shrink_to_mark(holder) { Resize::Never } else { self.resize };
        let outer = replace(&mut self.resize, resize);
        self.node(holder.inner()).inspect(|_| self.resize = outer)
    }

    fn list(&mut self, list: Node<'a>, repeat: &Repeat<'a>) -> Result<Value> {
        let mut count = self.count(list, repeat)?;
        // Nothing is reserved: the list grows only by items that were really there.
        let (mut items, first, mut start) = (Vec::new(), self.position(), self.position());
        while self.has_item(list, &mut count, items.len() as u128)? {
            rules::check_max(list, Governed::Count, items.len() as i128 + 1).map_err(at(first))?;
            self.stack.open_item(list, items.len())?;
            items.push(self.beside_mark(list)?);
            let is_stuck = replace(&mut start, self.position()) == start && count.is_none();
            rules::refuse(is_stuck, Cause::EmptyItem)?;
            self.stack.close();
        }
        self.finish_list(list, items.len(), first).map(|()| Value::List(items))
    }

    fn finish_list(&mut self, list: Node<'a>, count: usize, first: usize) -> Result<()> {
        let end = self.position();
        rules::check_empty_items(list, count as u128, end - first).map_err(at(first))?;
        let is_set = matches!(list.kind(), Kind::Repeat(repeat) if repeat.bit_array)
            && self.cursor.take(bits::spare(end - first) as u32)? != 0;
        rules::refuse(is_set, Cause::SpareBitsSet).map_err(at(end))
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
        let checked = rules::check_empty_items(list, count, left);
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

    /// Reads a node from bytes that end at this bit. If that end is stated, more input would mend no error.
    fn enclosed(&mut self, node: Node<'a>, end: usize, is_stated: bool) -> Result<Value> {
        self.cursor.end = end;
        self.node(node).map_err(|error| if is_stated { error.in_enclosure() } else { error })
    }

    /// What fills a size, or is padded to one.
    fn enclosure(&mut self, node: Node<'a>) -> Result<Value> {
        let size = match node.kind() {
            &Kind::Layer(Layer::PaddedTo(size)) => size as u128,
            _ => self.length(node, Role::Size)?,
        };
        let end = self.cursor.ahead(size.saturating_mul(8))?.end;
        let resize = if node.fit() == Fit::Follows { Resize::Shrink } else { Resize::Never };
        let outer = (end, self.cursor.end, self.resize, self.last_present.take());
        self.resize = self.resize.min(resize);
        let value = self.enclosed(node.inner(), end, !node.runs_to_end())?;
        self.check_filled(node, size)?;
        (self.cursor.position, self.cursor.end, self.resize, self.last_present) = outer;
        Ok(value)
    }

    /// Checks what is left in an enclosure of this size.
    fn check_filled(&mut self, node: Node<'a>, size: u128) -> Result<()> {
        let is_padded = node.inner().accepts_trailing_bytes() && node.fit() != Fit::Follows;
        match node.kind().amount() {
            None => self.padding(node, self.cursor.left(), Role::Alignment).map(drop),
            _ if self.cursor.left() < 8 => Ok(()),
            Some(amount) if is_padded => rules::check_padding(amount, size, 0),
            _ => self.check_end(node.inner()).and_then(|()| self.require_resize(Resize::Shrink)),
        }
    }

    /// Content of no fixed size takes the rest of its enclosure.
    fn enciphered(&mut self, content: Node<'a>) -> Result<Value> {
        let (start, bits) = (self.position(), content.extent().fixed_bits());
        let bits = bits.unwrap_or(self.cursor.left());
        rules::check_blocks(bits)?;
        let cipher = self.cipher.ok_or(Cause::NoCipher)?;
        let mut clear = self.cursor.bytes(bits as u128 / 8)?;
        cipher.decipher(&mut clear);
        let clear = Cursor::new(clear.into(), start, self.cursor.msb);
        let (outer, value) = (replace(&mut self.cursor, clear), self.node(content)?);
        self.check_end(content)?;
        self.cursor = outer;
        Ok(value)
    }
}
