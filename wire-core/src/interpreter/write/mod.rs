//! A value to bytes.

mod ending;
mod leaf;
mod record;

use core::mem::replace;

use super::bits::{self, Sink, invalid};
use super::derived::{Fill, Governor, Guesses, Key, Need};
use super::rules::{self, at, mismatch};
use super::stack::Stack;
use crate::depth::Depth;
use crate::layout::{Fit, MOST_PADDED};
use crate::normal::{Amount, Kind, Layer, Node, Repeat};
use crate::{Cause, Cipher, Error, Governed, Result, Value};
use ending::Ending;

/// Each rehearsal settles at least the innermost of the numbers that depend on one another.
const MOST_REHEARSALS: usize = 1000;

/// An error that states no bit is at the end of the sink. What lies on the way to a child keeps few
/// locals, so that deep values fit the stack.
pub(super) struct Writer<'a> {
    sink: Sink,
    cipher: Option<&'a dyn Cipher>,
    stack: Stack<'a>,
    fill: Fill,
    pub guesses: Guesses<'a>,
    /// In a rehearsal nothing is checked that a guess could make wrong.
    rehearsing: bool,
    ending: Ending,
    depth: Depth,
}

/// Stands in for a cipher where only sizes and values matter.
pub(super) struct Clear;

impl Cipher for Clear {
    fn encipher_block(&self, _: &mut [u8; 8]) {}
    fn decipher_block(&self, _: &mut [u8; 8]) {}
}

/// How many bytes a part of a value takes, whatever its governors say.
pub(crate) fn measure(node: Node<'_>, value: &Value, stack: &Stack<'_>) -> Result<usize> {
    Ok(Writer::rehearsed(node, value, stack.inside(), None, Fill::Derived)?.sink.bytes.len())
}

impl<'a> Writer<'a> {
    pub fn body(root: Node<'a>, value: &'a Value, cipher: Option<&'a dyn Cipher>) -> Result<Sink> {
        let rehearsed = Self::rehearsed(root, value, Stack::default(), cipher, Fill::Absent)?;
        let mut writer = Self { cipher, rehearsing: false, ..rehearsed };
        writer.write(root, value).map(|()| writer.sink)
    }

    /// The writer whose guesses have settled.
    pub fn rehearsed(
        node: Node<'a>,
        value: &'a Value,
        stack: Stack<'a>,
        cipher: Option<&'a dyn Cipher>,
        fill: Fill,
    ) -> Result<Self> {
        let ((sink, guesses, ending), cipher) = (Default::default(), cipher.or(Some(&Clear)));
        let mut writer = Self {
            sink,
            cipher,
            stack,
            fill,
            guesses,
            rehearsing: true,
            ending,
            depth: Depth::TOP,
        };
        for _ in 0..MOST_REHEARSALS {
            writer.write(node, value)?;
            if writer.guesses.settle() {
                return Ok(writer);
            }
        }
        Err(invalid("its derived fields have no values that agree with one another").into())
    }

    /// Writes a value in place of all that was written before.
    fn write(&mut self, node: Node<'a>, value: &'a Value) -> Result<()> {
        (self.sink, self.ending) = Default::default();
        self.sink.msb = node.is_msb_first();
        let written = self.node(node, value).and_then(|()| self.check_end());
        written.map_err(|error| self.stack.locate(at(self.position())(error)))
    }

    fn position(&self) -> usize {
        self.sink.position
    }

    fn refuse_if(&self, broken: bool, cause: Cause) -> Result<()> {
        rules::refuse(broken && !self.rehearsing, cause)
    }

    /// Checks that a reader would see the enclosure's end as it was meant.
    fn check_end(&self) -> Result<()> {
        self.refuse_if(
            self.ending.byte_end(self.position()) < self.ending.reach,
            Cause::Invisible,
        )?;
        self.refuse_if(self.ending.is_passed(self.position()), Cause::Swallowed)
    }

    fn node(&mut self, node: Node<'a>, value: &'a Value) -> Result<()> {
        let (start, stopped) = (self.position(), self.ending.stopped);
        let depth = rules::descend(&mut self.depth, node)?;
        match (node.kind(), value) {
            (Kind::Int(int), _) => self.int(node, int, value),
            (Kind::Leaf(leaf), _) => self.leaf(node, leaf, value),
            (Kind::Record(_), Value::Record(values)) => self.fields(node, values),
            (Kind::Repeat(repeat), Value::List(items)) => self.list(node, repeat, items),
            (Kind::Choice(_), _) if node.is_option() => self.option(node, value),
            (Kind::Choice(_), Value::Arm { case, fields }) => self.union(node, *case, fields),
            (Kind::Layer(Layer::Size(size)), _) => self.enclosure(node, size, value),
            (Kind::Layer(Layer::PaddedTo(size)), _) => self.padded(node.inner(), *size, value),
            (Kind::Layer(Layer::Cipher), _) => self.enciphered(node.inner(), value),
            (Kind::Layer(Layer::Width(_)), _) => self.of_width(node, value),
            (Kind::Layer(Layer::Aligned), _) => self
                .sink
                .zeros(bits::spare(start) as u128)
                .and_then(|()| self.node(node.inner(), value)),
            (Kind::Record(_) | Kind::Repeat(_) | Kind::Choice(_), _) => Err(mismatch()),
        }?;
        self.depth = depth;
        self.leave(node, start, stopped)
    }

    /// Notes what the end of a node that began at bit `start` means for the end of its enclosure.
    fn leave(&mut self, node: Node<'a>, start: usize, stopped: bool) -> Result<()> {
        // An option and a list that run to the end say for themselves where a reader would go on.
        if let Kind::Leaf(_) | Kind::Layer(_) = node.kind()
            && node.kind().amount() == Some(Amount::Remaining)
        {
            self.ending.keep_below(self.position() + rules::unit_bits(node));
        }
        self.refuse_if(stopped && self.ending.is_passed(self.position()), Cause::AfterStop)
            .map_err(at(start))
    }

    fn union(&mut self, node: Node<'a>, case: i128, fields: &'a [Value]) -> Result<()> {
        let (_, arm) = rules::selected(node, Some(case))?;
        self.state(node, Governed::Selector, case)?;
        self.fields(arm, fields)
    }

    fn option(&mut self, node: Node<'a>, value: &'a Value) -> Result<()> {
        let start = self.position();
        if self.rule(node, *value != Value::Absent)? {
            self.node(node.inner(), value)?;
            self.check_mark(node, start)?;
        }
        Ok(())
    }

    /// Writes or checks the rule of an option, and says whether a value follows.
    fn rule(&mut self, node: Node<'a>, present: bool) -> Result<bool> {
        let arm = node.child(present.into()).unwrap_or(node);
        match node.kind().amount() {
            Some(Amount::Prefix { int, .. }) => {
                self.sink.int(int, *arm.some_cases().first().unwrap_or(&0))?
            }
            Some(Amount::Remaining) if present => {
                self.refuse_if(self.ending.stopped, Cause::AfterStop)?;
                self.ending.reach = self.position() + 8;
            }
            Some(Amount::Remaining) => {
                self.ending.stopped = true;
                self.ending.keep_below(self.position() + 8);
            }
            Some(Amount::Terminated(_)) if present => {}
            Some(Amount::Terminated(mark)) => self.sink.int(rules::marked(node)?.int, mark)?,
            _ => {
                let holds = self.stated(node)?.is_some_and(|case| node.inner().is_picked_by(case));
                if let Some(governor) = self.governor(node)?.filter(|_| !node.is_derived()) {
                    self.guesses.demand(governor, Need::Arm(arm))?;
                }
                // These have no value of their own to say that they are there.
                if holds
                    && (node.is_derived() || node.inner().is_option() || node.inner().is_filler())
                {
                    return Ok(true);
                }
                self.refuse_if(holds != present, Cause::PresenceDisagrees { present })?;
            }
        }
        Ok(present)
    }

    /// Refuses what has just been written from bit `start`, if it begins with the node's mark.
    fn check_mark(&self, node: Node<'a>, start: usize) -> Result<()> {
        let (Some(Amount::Terminated(mark)), false) = (node.kind().amount(), self.rehearsing)
        else {
            return Ok(());
        };
        let first = self.sink.cursor_at(start).int(rules::marked(node)?.int)?;
        rules::refuse(first == mark, Cause::ReadsAsMark { mark }).map_err(at(start))
    }

    fn list(&mut self, list: Node<'a>, repeat: &Repeat<'a>, items: &'a [Value]) -> Result<()> {
        self.state(list, Governed::Count, items.len() as i128)?;
        let first = self.position();
        for (index, item) in items.iter().enumerate() {
            let start = self.position();
            if let Amount::Continued = repeat.count {
                self.sink.put(1, (index + 1 < items.len()).into())?;
            }
            self.stack.open_item(list, index)?;
            self.node(list.inner(), item)?;
            self.refuse_if(
                repeat.count == Amount::Remaining && self.position() == start,
                Cause::EmptyItem,
            )?;
            self.check_mark(list, start)?;
            self.stack.close();
        }
        self.finish_list(list, repeat, items.len(), first)
    }

    fn finish_list(
        &mut self,
        list: Node<'a>,
        repeat: &Repeat<'a>,
        count: usize,
        first: usize,
    ) -> Result<()> {
        match repeat.count {
            Amount::Terminated(mark) => self.sink.int(rules::marked(list)?.int, mark)?,
            amount => self.refuse_if(amount == Amount::Continued && count == 0, Cause::NoItems)?,
        }
        let end = self.position();
        rules::check_empty_items(repeat.count, count as u128, end - first).map_err(at(first))?;
        self.sink.zeros(if repeat.bit_array { bits::spare(end - first) as u128 } else { 0 })?;
        if repeat.count != Amount::Remaining {
            return Ok(());
        }
        self.ending.keep_below(end.saturating_add(list.inner().extent().room_for_item()));
        let spare = self.ending.byte_end(self.position()) - end;
        self.refuse_if(self.ending.is_passed(self.position()), Cause::SpareBitsReadAsItem { spare })
    }

    fn enclosure(&mut self, node: Node<'a>, size: &Amount<'a>, value: &'a Value) -> Result<()> {
        let (start, key) = (self.position(), Key::of(value, Some(node)));
        if let Amount::Prefix { int, .. } = size {
            self.sink.int(*int, self.guesses.reach(key, *int))?;
        }
        let outer = replace(&mut self.ending, Ending::from(self.sink.position));
        self.node(node.inner(), value)?;
        let size = self.finish_enclosure(node)?;
        self.ending = outer;
        let stated = match node.source().filter(|source| source.node == node) {
            Some(source) => rules::check_max(node, Governed::Size, size).and_then(|()| {
                self.govern(Governor { source, key, own: None }, Governed::Size, size)
            }),
            None => self.state(node, Governed::Size, size),
        };
        stated.map_err(at(start))
    }

    /// Pads an enclosure, and gives its size.
    fn finish_enclosure(&mut self, node: Node<'a>) -> Result<i128> {
        let first = self.ending.start;
        if rules::accepts_trailing_bytes(node.inner())
            && node.fit() == Fit::Stated
            && let Some(size) =
                self.stated(node)?.filter(|it| (0..=MOST_PADDED as i128).contains(it))
        {
            self.sink.zeros((first + size as usize * 8).saturating_sub(self.position()) as u128)?;
        }
        self.check_end()?;
        self.sink.zeros(bits::spare(self.position() - first) as u128)?;
        Ok(((self.position() - first) / 8) as i128)
    }

    fn padded(&mut self, content: Node<'a>, size: usize, value: &'a Value) -> Result<()> {
        let start = self.position();
        self.node(content, value)?;
        let bits = self.position() - start;
        let actual = bits.div_ceil(8).max(size) as i128;
        rules::agree(Governed::Size, actual, Some(size as i128)).map_err(at(start))?;
        self.sink.zeros(size as u128 * 8 - bits as u128)
    }

    fn enciphered(&mut self, content: Node<'a>, value: &'a Value) -> Result<()> {
        let (start, cipher) =
            (self.position(), self.cipher.ok_or_else(|| Error::from(Cause::NoCipher))?);
        self.node(content, value)?;
        rules::check_blocks(self.position() - start).map_err(at(start))?;
        if !content.extent().fixed {
            self.ending.keep_below(self.position() + 1);
        }
        self.sink.rewrite(start, |bytes| cipher.encipher(bytes));
        Ok(())
    }
}
