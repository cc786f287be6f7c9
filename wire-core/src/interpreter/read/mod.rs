//! Bytes to a value.

mod leaf;
mod list;
mod record;

use alloc::{string::String, vec::Vec};
use core::{mem::replace, ops::Range};

use super::bits::{self, Cursor, MAX_BODY, invalid};
use super::frame::Frame;
use super::rules::{self, FREE_PARTS, PARTS_PER_BIT, in_part};
use super::trace::{Role, Span};
use crate::depth::Depth;
use crate::layout::{Fit, Int};
use crate::normal::{Amount, Choice, Kind, Layer, Node};
use crate::reader::Resize;
use crate::{Cause, Cipher, Error, Governed, Result, Value};

pub(super) struct Reader<'b> {
    cursor: Cursor<'b>,
    cipher: Option<&'b dyn Cipher>,
    parts_left: usize,
    resize: Resize,
    depth: Depth,
    /// Where the enclosure's last field that was present under `when = remaining` began.
    last_present: Option<usize>,
    /// What has been read, if that is wanted, and the path of what is being read.
    spans: Option<Vec<Span>>,
    path: String,
}

impl<'b> Reader<'b> {
    pub fn new(bytes: &'b [u8], cipher: Option<&'b dyn Cipher>) -> Self {
        let cursor = Cursor::new(bytes.into(), 0, false);
        let parts_left = cursor.left().saturating_mul(PARTS_PER_BIT).saturating_add(FREE_PARTS);
        let (resize, path) = (Resize::Freely, String::new());
        Self {
            cursor,
            cipher,
            parts_left,
            resize,
            depth: Depth::TOP,
            last_present: None,
            spans: None,
            path,
        }
    }

    pub fn traced(self) -> Self {
        Self { spans: Some(Vec::new()), ..self }
    }

    pub fn into_spans(self) -> Vec<Span> {
        self.spans.unwrap_or_default()
    }

    pub fn position(&self) -> usize {
        self.cursor.position
    }

    pub fn whole(&mut self, root: Node<'_>) -> Result<Value> {
        let value = self.body(root)?;
        self.check_end(root).map(|()| value)
    }

    pub fn body(&mut self, root: Node<'_>) -> Result<Value> {
        self.cursor.msb = root.is_msb_first();
        let value = Value::Record(self.fields(root, &Frame::default())?);
        if self.position() > MAX_BODY * 8 { Err(bits::too_long().into()) } else { Ok(value) }
    }

    fn here<T>(&self, result: Result<T, Cause>) -> Result<T> {
        result.map_err(|cause| self.cursor.error(cause))
    }

    /// Refuses the bytes that are left after what fills an enclosure. One that accepts them still
    /// does if only they made a field present.
    fn check_end(&self, content: Node<'_>) -> Result<()> {
        let (bytes, end) = (self.cursor.left() / 8, self.position() + self.cursor.left() % 8);
        self.here(match rules::accepts_trailing_bytes(content) {
            false if bytes > 0 => Err(Cause::Leftover { bytes }),
            true if self.last_present.is_some_and(|start| end < start + 8) => Err(Cause::Invisible),
            _ => Ok(()),
        })
    }

    fn require_resize(&self, needed: Resize) -> Result<()> {
        self.here(if self.resize < needed { Err(Cause::LengthNotKept) } else { Ok(()) })
    }

    /// This and what it calls to read a child keep few locals, so that deep values fit the stack.
    fn node(&mut self, node: Node<'_>, frame: &Frame) -> Result<Value> {
        let depth = self.enter(node)?;
        let value = match node.kind() {
            Kind::Int(int) => self.integer(node, int, frame),
            Kind::Leaf(leaf) => self.leaf(node, leaf, frame),
            Kind::Record(_) => self.fields(node, frame).map(Value::Record),
            Kind::Repeat(repeat) => self.list(node, repeat, frame),
            Kind::Choice(choice) => self.choice(node, choice, frame),
            Kind::Layer(Layer::Size(size)) => self.enclosure(node, size, frame),
            Kind::Layer(layer) => self.layer(node, layer, frame),
        };
        self.depth = depth;
        value
    }

    /// Counts a node against the limits, and gives the depth to go back to after it.
    fn enter(&mut self, node: Node<'_>) -> Result<Depth> {
        let too_many = invalid("the layout has too many parts that take no bits");
        self.parts_left = self.here(self.parts_left.checked_sub(1).ok_or(too_many))?;
        let depth = self.here(rules::depth_in(node, self.depth))?;
        Ok(replace(&mut self.depth, depth))
    }

    fn layer(&mut self, node: Node<'_>, layer: &Layer<'_>, frame: &Frame) -> Result<Value> {
        match *layer {
            Layer::Size(size) => self.enclosure(node, &size, frame),
            Layer::Cipher => self.enciphered(node.inner(), frame),
            Layer::Aligned => {
                self.padding(node, bits::spare(self.position()), Role::Alignment)?;
                self.node(node.inner(), frame)
            }
            Layer::PaddedTo(size) => {
                let (end, resize) = (
                    self.position() + self.cursor.need(size as u128 * 8)?,
                    self.resize.min(Resize::Shrink),
                );
                let outer = (replace(&mut self.cursor.end, end), replace(&mut self.resize, resize));
                let value = self.node(node.inner(), frame).map_err(Error::in_enclosure)?;
                self.padding(node, self.cursor.left(), Role::Alignment)?;
                (self.cursor.end, self.resize) = outer;
                Ok(value)
            }
            Layer::Width(bits) => {
                let bits = self.number(node, bits, Role::Size, frame)?;
                let int = self.here(rules::of_width(node.inner(), bits))?;
                int.map_or(Ok(0), |int| self.int(node.inner(), int, Role::Value)).map(Value::Number)
            }
        }
    }

    /// Reads the mark of a list or an option, if that is next.
    fn mark(&mut self, node: Node<'_>, mark: i128) -> Result<bool> {
        let (start, int) = (self.position(), self.here(rules::marked(node))?);
        match self.cursor.peek_int(int)? {
            next if node.inner().lead().is_some_and(|lead| lead.grows_to(next, mark)) => {
                return self.here(Err(Cause::ReadsAsMark { mark }));
            }
            next if next != mark => return Ok(false),
            _ => {}
        }
        self.cursor.int(int)?;
        if self.position() - start > bits::shortest(int, mark) {
            self.require_resize(Resize::Shrink)?;
        }
        self.note(
            node,
            start..self.position(),
            Role::Mark,
            Some(int.width()),
            &Value::Number(mark),
        );
        Ok(true)
    }

    /// Reads an item of a list or the value of an option, which must not shrink to any mark of that.
    fn beside_mark(&mut self, holder: Node<'_>, frame: &Frame) -> Result<Value> {
        let outer = self.resize;
        if rules::may_shrink_to_mark(holder) {
            self.resize = Resize::Never;
        }
        let value = self.node(holder.inner(), frame);
        self.resize = outer;
        value
    }

    /// A node's count, size, selector or flag, unless it is absent. `Remaining` counts whole bytes.
    fn number(
        &mut self,
        node: Node<'_>,
        amount: Amount<'_>,
        role: Role,
        frame: &Frame,
    ) -> Result<Option<i128>> {
        Ok(Some(match amount {
            Amount::Literal(amount) => amount as i128,
            Amount::Prefix { int, operation } => operation.apply(self.int(node, int, role)?),
            Amount::Expr(_) => return self.here(frame.number(node)),
            Amount::Remaining => (self.cursor.left() / 8) as i128,
            Amount::Terminated(mark) => (!self.mark(node, mark)?).into(),
            Amount::Continued => return Ok(None),
        }))
    }

    /// A count or a size, which is never absent or negative.
    fn length(
        &mut self,
        node: Node<'_>,
        amount: Amount<'_>,
        role: Role,
        frame: &Frame,
    ) -> Result<u128> {
        let start = self.position();
        let length = match self.number(node, amount, role, frame)? {
            Some(amount) => {
                let what = if role == Role::Count { Governed::Count } else { Governed::Size };
                rules::check_max(node, what, amount)
                    .and(amount.try_into().map_err(|_| Cause::NegativeAmount { amount }))
            }
            None => Err(Cause::GovernorAbsent),
        };
        length.map_err(|cause| Error::new(cause, start))
    }

    fn choice(&mut self, node: Node<'_>, choice: &Choice<'_>, frame: &Frame) -> Result<Value> {
        match self.pick(node, choice, frame)? {
            None => Ok(Value::Absent),
            Some((case, arm)) if !node.is_option() => self
                .within(arm, |reader| reader.fields(arm, frame))
                .map(|fields| Value::Arm { case, fields }),
            Some((_, arm)) => self
                .beside_mark(node, frame)
                .map(|value| if arm.is_filler() { Value::Record(Vec::new()) } else { value }),
        }
    }

    /// A choice's number and the arm that it picks, unless it is an option that is absent.
    fn pick<'n>(
        &mut self,
        node: Node<'n>,
        choice: &Choice<'_>,
        frame: &Frame,
    ) -> Result<Option<(i128, Node<'n>)>> {
        let start = self.position();
        if !node.is_option() {
            let case = self.number(node, choice.on, Role::Selector, frame)?;
            let case = self.here(case.ok_or(Cause::GovernorAbsent))?;
            return Ok(Some((
                case,
                self.here(node.arm(case).ok_or(Cause::UnknownSelector { case }))?,
            )));
        }
        let Some(value) = self.number(node, choice.on, Role::Flag, frame)? else { return Ok(None) };
        let arm =
            node.arm(value).ok_or_else(|| Error::new(Cause::UnlistedValue { value }, start))?;
        if arm == node.inner() && choice.on == Amount::Remaining {
            self.last_present = Some(start);
        }
        Ok((arm == node.inner()).then_some((value, arm)))
    }

    fn enclosure(&mut self, node: Node<'_>, amount: &Amount<'_>, frame: &Frame) -> Result<Value> {
        let size = self.length(node, *amount, Role::Size, frame)?;
        let end = self.position() + self.cursor.need(size.saturating_mul(8))?;
        let follows = node.fit() == Fit::Follows;
        let resize = self.resize.min(if follows { Resize::Shrink } else { Resize::Never });
        let outer = (
            replace(&mut self.cursor.end, end),
            replace(&mut self.resize, resize),
            self.last_present.take(),
        );
        let value = self.node(node.inner(), frame).map_err(|error| match amount {
            Amount::Remaining => error,
            _ => error.in_enclosure(),
        })?;
        self.check_filled(node, amount, size)?;
        self.cursor.position = end;
        (self.cursor.end, self.resize, self.last_present) = outer;
        Ok(value)
    }

    /// Checks any whole bytes that are left in an enclosure of this size.
    fn check_filled(&self, node: Node<'_>, amount: &Amount<'_>, size: u128) -> Result<()> {
        if self.cursor.left() < 8 {
            return Ok(());
        }
        if rules::accepts_trailing_bytes(node.inner()) && node.fit() != Fit::Follows {
            return self.here(rules::check_padding(*amount, size, 0));
        }
        self.check_end(node.inner()).and_then(|()| self.require_resize(Resize::Shrink))
    }

    /// Content of no fixed size takes the rest of its enclosure.
    fn enciphered(&mut self, content: Node<'_>, frame: &Frame) -> Result<Value> {
        let (start, bits) =
            (self.position(), content.extent().fixed_bits().unwrap_or(self.cursor.left()));
        let cipher =
            self.here(rules::check_blocks(bits).and(self.cipher.ok_or(Cause::NoCipher)))?;
        let mut clear = self.cursor.bytes(bits as u128 / 8)?;
        cipher.decipher(&mut clear);
        let clear = Cursor::new(clear.into(), start, self.cursor.msb);
        let outer = replace(&mut self.cursor, clear);
        let value =
            self.node(content, frame).and_then(|value| self.check_end(content).map(|()| value));
        self.cursor = outer;
        value
    }

    /// Reads a field or an arm.
    fn within<T>(
        &mut self,
        node: Node<'_>,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let outer = self.path.len();
        if let Some(name) = node.name().filter(|_| self.spans.is_some()) {
            self.path.extend([if outer == 0 { "" } else { "." }, name]);
        }
        let result = read(self).map_err(|error| in_part(error, node));
        self.path.truncate(outer);
        result
    }

    fn note(
        &mut self,
        node: Node<'_>,
        bits: Range<usize>,
        role: Role,
        prefix: Option<Int<'static>>,
        value: &Value,
    ) {
        if let Some(spans) = &mut self.spans {
            let (path, value) = (self.path.clone(), Some(value.clone()));
            spans.push(Span { path, bits, role, node: node.id(), prefix, value });
        }
    }
}
