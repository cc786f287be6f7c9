//! A value to bytes. How each kind of node is written is in that kind's file.

use super::bits::{Sink, invalid};
use super::rules::{self, at, mismatch};
use super::{ending::Ending, stack::Stack};
use crate::normal::{Kind, Node};
use crate::{Cause, Cipher, Error, Result, Value};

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

    pub fn position(&self) -> usize {
        self.sink.position
    }

    /// Keeps an error as the pass's refusal, if it is the first.
    pub fn check<T>(&mut self, result: Result<T>) -> Option<T> {
        let locate = |error| self.stack.locate(at(self.sink.position)(error));
        result.map_err(|error| _ = self.refusal.get_or_insert_with(|| locate(error))).ok()
    }

    pub fn refuse_if(&mut self, broken: bool, cause: Cause) {
        self.check(rules::refuse(broken, cause));
    }

    pub fn refuse_at(&mut self, bit: usize, cause: Cause) {
        self.refusal.get_or_insert_with(|| self.stack.locate(Error::new(cause, bit)));
    }

    pub fn node(&mut self, node: Node<'a>, value: &'a Value) -> Result<()> {
        let (start, stopped, depth) =
            (self.position(), self.ending.stopped, self.stack.enter(node)?);
        match (node.kind(), value) {
            (Kind::Int(int), _) => self.int(node, int, value),
            (Kind::Leaf(leaf), _) => self.leaf(node, leaf, value),
            (Kind::Record(_), Value::Record(values)) => self.fields(node, values),
            (Kind::Repeat(_), Value::List(items)) => self.list(node, items),
            (Kind::Choice(_), _) if node.is_option() => self.option(node, value),
            (Kind::Choice(_), Value::Arm { case, fields }) => self.union(node, *case, fields),
            (Kind::Layer(layer), _) => self.layer(node, layer, value),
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
}
