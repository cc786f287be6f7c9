//! Bytes to a value. How each kind of node is read is in that kind's file.

use alloc::vec::Vec;
use core::ops::Range;

use super::bits::{self, Cursor, invalid};
use super::rules::{self, at};
use super::stack::Stack;
use super::trace::{Role, Span};
use crate::normal::{Int, Kind, Node};
use crate::reader::Resize;
use crate::{Cause, Cipher, Error, Result, Value};

/// A value that is read has at most this many parts, and [`PARTS_PER_BIT`] more for each bit of the
/// payload. Only a layout with a great many parts that take no bits comes near that.
const FREE_PARTS: usize = 1 << 16;
const PARTS_PER_BIT: usize = 16;

/// An error that states no bit is at the cursor. What lies on the way to a child keeps few locals, so
/// that deep values fit the stack.
pub(super) struct Reader<'a> {
    pub cursor: Cursor<'a>,
    pub cipher: Option<&'a dyn Cipher>,
    pub stack: Stack<'a>,
    parts_left: usize,
    pub resize: Resize,
    /// Where the enclosure's last field that was present under `when = remaining` began.
    pub last_present: Option<usize>,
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

    pub fn position(&self) -> usize {
        self.cursor.position
    }

    /// Refuses the bytes that are left after what fills an enclosure. One that accepts them still
    /// does if only they made a field present.
    pub fn check_end(&self, content: Node<'a>) -> Result<()> {
        let (bytes, end) = (self.cursor.left() / 8, self.position() + self.cursor.left() % 8);
        let cause = match content.accepts_trailing_bytes() {
            false if bytes > 0 => Cause::Leftover { bytes },
            true if self.last_present.is_some_and(|start| end < start + 8) => Cause::Invisible,
            _ => return Ok(()),
        };
        Err(Error::new(cause, self.position()))
    }

    pub fn node(&mut self, node: Node<'a>) -> Result<Value> {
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
            Kind::Layer(layer) => self.layer(node, layer),
        };
        self.stack.depth = depth;
        value
    }

    /// Reads a node from bytes that end at this bit. If that end is stated, more input would mend no error.
    pub fn enclosed(&mut self, node: Node<'a>, end: usize, is_stated: bool) -> Result<Value> {
        self.cursor.end = end;
        self.node(node).map_err(|error| if is_stated { error.in_enclosure() } else { error })
    }

    pub fn note(
        &mut self,
        node: Node<'a>,
        bits: Range<usize>,
        role: Role,
        int: Option<Int<'_>>,
        value: &Value,
    ) {
        if let Some(spans) = &mut self.spans {
            let prefix = int.filter(|_| role != Role::Value).map(Int::width);
            let (path, value) = (self.stack.path(), Some(value.clone()));
            spans.push(Span { path, bits, role, node: node.id(), prefix, value });
        }
    }

    /// Notes that a node's value is what has been read since bit `start`.
    pub fn noted(&mut self, node: Node<'a>, start: usize, value: Value) -> Value {
        self.note(node, start..self.position(), Role::Value, None, &value);
        value
    }

    pub fn require_resize(&self, needed: Resize) -> Result<()> {
        rules::refuse(self.resize < needed, Cause::LengthNotKept).map_err(at(self.position()))
    }
}
