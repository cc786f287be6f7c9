//! A value to bytes.

mod ending;
mod leaf;
mod record;

use core::mem::replace;

use super::bits::{self, Sink, invalid};
use super::derived::{Key, Need};
use super::rules::{self, at, mismatch};
use super::stack::Stack;
use crate::layout::{Fit, MOST_PADDED};
use crate::normal::{Amount, Kind, Layer, Node, Repeat};
use crate::{Cause, Cipher, Error, Governed, Result, Value};
use ending::Ending;

/// Each pass settles at least the innermost of the numbers that depend on one another.
const MOST_PASSES: usize = 1000;

/// An error that states no bit is at the end of the sink. What lies on the way to a child keeps few
/// locals, so that deep values fit the stack.
#[derive(Default)]
pub(super) struct Writer<'a> {
    pub sink: Sink,
    pub cipher: Option<&'a dyn Cipher>,
    pub stack: Stack<'a>,
    /// Every derived field is worked out, and not only those that are absent.
    pub rederives: bool,
    pub ending: Ending,
    /// The first rule that this pass has broken. A better guess may mend that, so the pass goes on.
    pub refusal: Option<Error>,
}

/// What a literal, an expression or a guessed prefix says of a node that begins at bit `start`.
struct Governor<'a> {
    node: Node<'a>,
    start: usize,
    /// The amount, unless it is absent.
    stated: Option<i128>,
    /// The number behind that, if the writer fills it in.
    filled: Option<Key>,
}

/// How many bytes a part of a value takes, whatever its governors say.
pub(crate) fn measure(node: Node<'_>, value: &Value, stack: &Stack<'_>) -> Result<usize> {
    let writer = Writer { stack: stack.inside(), rederives: true, ..Writer::default() };
    Ok(writer.settled(node, value)?.sink.bytes.len())
}

impl<'a> Writer<'a> {
    pub fn body(root: Node<'a>, value: &'a Value, cipher: Option<&'a dyn Cipher>) -> Result<Sink> {
        let writer = Self { cipher, ..Self::default() }.settled(root, value)?;
        writer.refusal.map_or(Ok(writer.sink), Err)
    }

    /// Writes a value again and again, until its guesses stay as they are.
    pub fn settled(mut self, node: Node<'a>, value: &'a Value) -> Result<Self> {
        for _ in 0..MOST_PASSES {
            (self.sink, self.ending, self.refusal) = Default::default();
            self.sink.msb = node.is_msb_first();
            self.node(node, value)
                .map_err(|error| self.stack.locate(at(self.position())(error)))?;
            self.check(self.ending.check(self.position()));
            if self.stack.guesses.settle() {
                return Ok(self);
            }
        }
        Err(invalid("its derived fields have no values that agree with one another").into())
    }

    fn position(&self) -> usize {
        self.sink.position
    }

    /// Keeps an error as the pass's refusal, if it is the first.
    fn check<T>(&mut self, result: Result<T>) -> Option<T> {
        let locate = |error| self.stack.locate(at(self.sink.position)(error));
        result.map_err(|error| _ = self.refusal.get_or_insert_with(|| locate(error))).ok()
    }

    fn refuse_if(&mut self, broken: bool, cause: Cause) {
        self.check(rules::refuse(broken, cause));
    }

    fn refuse_at(&mut self, bit: usize, cause: Cause) {
        self.refusal.get_or_insert_with(|| self.stack.locate(Error::new(cause, bit)));
    }

    fn node(&mut self, node: Node<'a>, value: &'a Value) -> Result<()> {
        let (start, stopped, depth) =
            (self.position(), self.ending.stopped, self.stack.enter(node)?);
        match (node.kind(), value) {
            (Kind::Int(int), _) => self.int(node, int, value),
            (Kind::Leaf(leaf), _) => self.leaf(node, leaf, value),
            (Kind::Record(_), Value::Record(values)) => self.fields(node, values),
            (Kind::Repeat(_), Value::List(items)) => self.list(node, items),
            (Kind::Choice(_), _) if node.is_option() => self.option(node, value),
            (Kind::Choice(_), Value::Arm { case, fields }) => self.union(node, *case, fields),
            (Kind::Layer(Layer::Size(_)), _) => self.enclosure(node, value),
            (Kind::Layer(Layer::Width(_)), _) => self.of_width(node, value),
            (Kind::Layer(layer), _) => self.around(node.inner(), layer, value),
            (Kind::Record(_) | Kind::Repeat(_) | Kind::Choice(_), _) => Err(mismatch()),
        }?;
        self.stack.depth = depth;
        self.leave(node, start, stopped);
        Ok(())
    }

    /// Notes what the end of a node that began at bit `start` means for the end of its enclosure.
    fn leave(&mut self, node: Node<'a>, start: usize, stopped: bool) {
        // An option and a list that run to the end say for themselves where a reader would go on.
        if node.runs_to_end() && !node.is_option() && !node.is_list() {
            self.ending.keep_below(self.position() + rules::unit_bits(node));
        }
        if stopped && self.ending.is_passed(self.position()) {
            self.refuse_at(start, Cause::AfterStop);
        }
    }

    fn union(&mut self, node: Node<'a>, case: i128, fields: &'a [Value]) -> Result<()> {
        let (_, arm) = rules::selected(node, Some(case))?;
        self.state(node, Governed::Selector, case)?;
        self.fields(arm, fields)
    }

    fn option(&mut self, node: Node<'a>, value: &'a Value) -> Result<()> {
        let follows = self.rule(node, *value != Value::Absent)?;
        if follows { self.beside_mark(node, value) } else { Ok(()) }
    }

    /// Writes or checks the rule of an option, and says whether a value follows.
    fn rule(&mut self, node: Node<'a>, present: bool) -> Result<bool> {
        let (arm, inner) = (node.child(present.into()).unwrap_or(node), node.inner());
        match node.kind().amount() {
            Some(Amount::Prefix { int, .. }) => {
                self.sink.int(int, arm.some_cases().first().copied().unwrap_or(0))?
            }
            Some(Amount::Remaining) => {
                self.refuse_if(present && self.ending.stopped, Cause::AfterStop);
                self.ending.may_stop(self.position(), present);
            }
            Some(Amount::Terminated(_)) if present => {}
            Some(Amount::Terminated(mark)) => self.sink.int(rules::marked(node)?.int, mark)?,
            _ => {
                let governor = self.governor(node)?;
                let holds = governor.stated.is_some_and(|case| inner.is_picked_by(case));
                let filled = governor.filled.filter(|_| !node.is_derived());
                self.stack.guesses.demand(filled, node, Need::Arm(arm))?;
                // These have no value of their own to say that they are there.
                if holds && (node.is_derived() || inner.is_option() || inner.is_filler()) {
                    return Ok(true);
                }
                self.refuse_if(holds != present, Cause::PresenceDisagrees { present });
            }
        }
        Ok(present)
    }

    /// Writes an item of a list or the value of an option, which must not begin with any mark of that.
    fn beside_mark(&mut self, holder: Node<'a>, value: &'a Value) -> Result<()> {
        let start = self.position();
        self.node(holder.inner(), value).map(|()| self.check_mark(holder, start))
    }

    fn check_mark(&mut self, holder: Node<'a>, start: usize) {
        let Some(Amount::Terminated(mark)) = holder.kind().amount() else { return };
        let first = rules::marked(holder).and_then(|it| self.sink.cursor_at(start).int(it.int));
        let checked = first.and_then(|it| rules::refuse(it == mark, Cause::ReadsAsMark { mark }));
        self.check(checked.map_err(at(start)));
    }

    fn list(&mut self, list: Node<'a>, items: &'a [Value]) -> Result<()> {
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
            Amount::Terminated(mark) => self.sink.int(rules::marked(list)?.int, mark)?,
            Amount::Continued => self.refuse_if(items.is_empty(), Cause::NoItems),
            _ => {}
        }
        let end = self.position();
        rules::check_empty_items(list, items.len() as u128, end - first).map_err(at(first))?;
        self.sink.zeros(if repeat.bit_array { bits::spare(end - first) as u128 } else { 0 })?;
        if list.runs_to_end() {
            self.ending.keep_below(end.saturating_add(list.inner().extent().room_for_item()));
            let cause =
                Cause::SpareBitsReadAsItem { spare: self.ending.byte_end(self.position()) - end };
            self.refuse_if(self.ending.is_passed(self.position()), cause);
        }
        Ok(())
    }

    fn enclosure(&mut self, node: Node<'a>, value: &'a Value) -> Result<()> {
        let governor = self.size_governor(node, value)?;
        let outer = replace(&mut self.ending, Ending::at(self.sink.position));
        self.node(node.inner(), value)?;
        self.finish_enclosure(governor, outer)
    }

    /// The governor of an enclosure, after writing a guess for any prefix.
    fn size_governor(&mut self, node: Node<'a>, value: &Value) -> Result<Governor<'a>> {
        let Some(Amount::Prefix { int, operation }) = node.kind().amount() else {
            return self.governor(node);
        };
        let (start, key) = (self.position(), Key::of(value, Some(node)));
        let guess = self.stack.guesses.reach(key, int);
        self.sink.int(int, guess)?;
        Ok(Governor { node, start, stated: Some(operation.apply(guess)), filled: Some(key) })
    }

    fn finish_enclosure(&mut self, governor: Governor<'a>, outer: Ending) -> Result<()> {
        let (node, inner) = (governor.node, replace(&mut self.ending, outer));
        let first = inner.start;
        if let Some(size) = governor.stated.filter(|size| (0..=MOST_PADDED as i128).contains(size))
            && node.inner().accepts_trailing_bytes()
            && node.fit() == Fit::Stated
        {
            self.sink.zeros((first + size as usize * 8).saturating_sub(self.position()) as u128)?;
        }
        self.check(inner.check(self.position()));
        self.sink.zeros(bits::spare(self.position() - first) as u128)?;
        self.govern(governor, Governed::Size, ((self.position() - first) / 8) as i128)
    }

    /// Writes the content of a layer that has no amount.
    fn around(&mut self, content: Node<'a>, layer: &Layer<'a>, value: &'a Value) -> Result<()> {
        let start = self.position();
        self.refuse_if(*layer == Layer::Cipher && self.cipher.is_none(), Cause::NoCipher);
        self.sink.zeros(if *layer == Layer::Aligned { bits::spare(start) as u128 } else { 0 })?;
        self.node(content, value)?;
        let bits = self.position() - start;
        match *layer {
            Layer::PaddedTo(size) => {
                let actual = bits.div_ceil(8).max(size) as i128;
                rules::agree(Governed::Size, actual, Some(size as i128)).map_err(at(start))?;
                self.sink.zeros(size as u128 * 8 - bits as u128)?;
            }
            Layer::Cipher => {
                rules::check_blocks(bits).map_err(at(start))?;
                if !content.extent().fixed {
                    self.ending.keep_below(self.position() + 1);
                }
                self.sink
                    .rewrite(start, |it| self.cipher.iter().for_each(|cipher| cipher.encipher(it)));
            }
            Layer::Aligned | Layer::Size(_) | Layer::Width(_) => {}
        }
        Ok(())
    }
}
