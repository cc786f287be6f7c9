//! A value to bytes.

mod layer;
mod leaf;
mod list;
mod record;

use core::mem::{replace, take};

use super::bits::{self, Sink, invalid};
use super::derived::{Fill, Guesses, Key, Need};
use super::frame::{Frame, number_in};
use super::rules::{self, in_part};
use crate::depth::Depth;
use crate::normal::{Amount, Choice, Kind, Layer, Leaf, Node, Source};
use crate::{Cause, Cipher, Error, Governed, Result, Value};

/// Each rehearsal settles at least the innermost of the numbers that depend on one another.
const MOST_REHEARSALS: usize = 1000;

pub(super) struct Writer<'a> {
    sink: Sink,
    cipher: Option<&'a dyn Cipher>,
    fill: Fill,
    guesses: Guesses<'a>,
    /// In a rehearsal nothing is checked that a guess could make wrong.
    rehearsing: bool,
    ending: Ending,
    depth: Depth,
}

/// What has been written that depends on where the nearest enclosure ends.
#[derive(Default)]
struct Ending {
    /// Where the enclosure begins.
    start: usize,
    /// A field under `when = remaining` was absent.
    stopped: bool,
    /// The end must reach this bit, for such fields that were present to read back as present.
    reach: usize,
    /// The end must stay below this bit, or a field that runs to the end would read more.
    limit: Option<usize>,
    /// It is a range that the enclosure around it may cut short, so that one judges the limit.
    may_be_cut: bool,
}

/// Stands in for a cipher where only sizes and values matter.
pub(super) struct Clear;

impl Cipher for Clear {
    fn encipher_block(&self, _: &mut [u8; 8]) {}
    fn decipher_block(&self, _: &mut [u8; 8]) {}
}

/// How many bits a part of a value takes, whatever its governors say.
pub(crate) fn measure(node: Node<'_>, value: &Value, frame: &Frame) -> Result<usize> {
    Ok(Writer::rehearsed(node, value, frame, None, Fill::Derived)?.sink.position)
}

impl<'a> Writer<'a> {
    pub fn body(root: Node<'a>, value: &Value, cipher: Option<&'a dyn Cipher>) -> Result<Sink> {
        let rehearsed = Self::rehearsed(root, value, &Frame::default(), cipher, Fill::Absent)?;
        let mut writer = Self {
            sink: Sink { msb: root.is_msb_first(), ..Sink::default() },
            ending: Ending::default(),
            cipher,
            rehearsing: false,
            ..rehearsed
        };
        writer.node(root, value, &Frame::default())?;
        writer.check_end().map(|()| writer.sink)
    }

    /// The value, with its derived fields.
    pub fn filled(
        root: Node<'a>,
        value: &Value,
        cipher: Option<&'a dyn Cipher>,
        fill: Fill,
    ) -> Result<Value> {
        Ok(Self::rehearsed(root, value, &Frame::default(), cipher, fill)?.guesses.fill(value))
    }

    fn rehearsed(
        node: Node<'a>,
        value: &Value,
        frame: &Frame,
        cipher: Option<&'a dyn Cipher>,
        fill: Fill,
    ) -> Result<Self> {
        let (mut guesses, cipher) = (Guesses::default(), cipher.or(Some(&Clear)));
        for _ in 0..MOST_REHEARSALS {
            let (sink, ending) =
                (Sink { msb: node.is_msb_first(), ..Sink::default() }, Ending::default());
            let mut writer = Self {
                sink,
                cipher,
                fill,
                guesses: take(&mut guesses),
                rehearsing: true,
                ending,
                depth: Depth::TOP,
            };
            writer.node(node, value, frame)?;
            if writer.guesses.settle() {
                return Ok(writer);
            }
            guesses = writer.guesses;
        }
        Err(invalid("its derived fields have no values that agree with one another").into())
    }

    fn position(&self) -> usize {
        self.sink.position
    }

    fn here<T>(&self, result: Result<T, Cause>) -> Result<T> {
        result.map_err(|cause| self.sink.error(cause))
    }

    fn refuse_if(&self, broken: bool, cause: Cause) -> Result<()> {
        self.here(if broken && !self.rehearsing { Err(cause) } else { Ok(()) })
    }

    /// The end of the enclosure's current byte.
    fn byte_end(&self) -> usize {
        self.position() + bits::spare(self.position() - self.ending.start)
    }

    /// Notes that a reader would go on here if this many more bits were left in the enclosure.
    fn note_end(&mut self, bits: usize) {
        let limit = self.position().saturating_add(bits);
        self.ending.limit = Some(self.ending.limit.map_or(limit, |earlier| earlier.min(limit)));
    }

    /// Whether what has been written since a noted end would make a reader go on there.
    fn is_past_end(&self) -> bool {
        !self.ending.may_be_cut && self.is_past_limit()
    }

    fn is_past_limit(&self) -> bool {
        self.ending.limit.is_some_and(|limit| self.byte_end() >= limit)
    }

    /// Checks that a reader would see the enclosure's end as it was meant.
    fn check_end(&self) -> Result<()> {
        self.refuse_if(self.byte_end() < self.ending.reach, Cause::Invisible)?;
        self.refuse_if(self.is_past_end(), Cause::Swallowed)
    }

    /// This and what it calls to write a child keep few locals, so that deep values fit the stack.
    fn node(&mut self, node: Node<'a>, value: &Value, frame: &Frame) -> Result<()> {
        let (start, stopped, depth) = (self.position(), self.ending.stopped, self.enter(node)?);
        match (node.kind(), value) {
            (Kind::Record(_), Value::Record(values)) => self.fields(node, values, frame),
            (Kind::Repeat(repeat), Value::List(items)) => self.list(node, repeat, items, frame),
            (Kind::Choice(choice), _) if node.is_option() => {
                self.option(node, choice, value, frame)
            }
            (Kind::Choice(_), Value::Arm { case, fields }) => {
                let arm = self.select(node, *case, frame)?;
                self.fields(arm, fields, frame).map_err(|error| in_part(error, arm))
            }
            (Kind::Layer(Layer::Size(size)), _) => self.enclosure(node, size, value, frame),
            (Kind::Layer(layer), _) => self.layer(node, layer, value, frame),
            _ => self.scalar(node, value, frame),
        }?;
        self.depth = depth;
        self.leave(node, start, stopped)
    }

    /// Counts a node's level, and gives the depth to go back to after it.
    fn enter(&mut self, node: Node<'a>) -> Result<Depth> {
        let depth = self.here(rules::depth_in(node, self.depth))?;
        Ok(replace(&mut self.depth, depth))
    }

    /// Writes or checks a union's selector, and gives the arm that it picks.
    fn select(&mut self, union: Node<'a>, case: i128, frame: &Frame) -> Result<Node<'a>> {
        let arm = self.here(union.arm(case).ok_or(Cause::UnknownSelector { case }))?;
        self.amount(union, Governed::Selector, case, frame).map(|()| arm)
    }

    /// Notes what the end of a node that began at bit `start` means for the end of its enclosure.
    fn leave(&mut self, node: Node<'a>, start: usize, stopped: bool) -> Result<()> {
        // An option and a list that run to the end say for themselves where a reader would go on.
        if node.kind().amount() == Some(Amount::Remaining)
            && matches!(node.kind(), Kind::Leaf(_) | Kind::Layer(_))
        {
            self.note_end(if let Kind::Leaf(Leaf::Text(text)) = node.kind() {
                text.encoding.unit().min_bits()
            } else {
                8
            });
        }
        let is_after_stop = stopped && self.is_past_end() && !self.rehearsing;
        if is_after_stop { Err(Error::new(Cause::AfterStop, start)) } else { Ok(()) }
    }

    /// Writes the mark of a list or an option.
    fn mark(&mut self, node: Node<'a>, mark: i128) -> Result<()> {
        let int = self.here(rules::marked(node))?;
        self.sink.int(int, mark)
    }

    /// Refuses what has just been written from bit `start`, if it begins with the node's mark.
    fn check_mark(&self, node: Node<'a>, start: usize) -> Result<()> {
        let Some(Amount::Terminated(mark)) = node.kind().amount().filter(|_| !self.rehearsing)
        else {
            return Ok(());
        };
        let first = self.sink.cursor_at(start).int(self.here(rules::marked(node))?)?;
        if first == mark { Err(Error::new(Cause::ReadsAsMark { mark }, start)) } else { Ok(()) }
    }

    /// What a number is, whether the writer fills it in or the value has it.
    fn current(&self, key: Key, value: &Value) -> Option<i128> {
        self.guesses.get(key).or(number_in(value))
    }

    /// The amount that a literal or another field states for a node, unless that is absent.
    fn stated(&self, node: Node<'a>, frame: &Frame) -> Result<Option<i128>> {
        match node.kind().amount() {
            Some(Amount::Literal(amount)) => Ok(Some(amount as i128)),
            Some(Amount::Expr(expr)) => {
                match frame.evaluate(node, expr, |value| self.current(Key::field(value), value)) {
                    Err(Cause::UndefinedFormula) if self.rehearsing => Ok(None),
                    number => self.here(number),
                }
            }
            _ => Ok(None),
        }
    }

    fn governor<'v>(
        &self,
        node: Node<'a>,
        frame: &Frame<'_, 'v>,
    ) -> Result<Option<(Source<'a>, &'v Value)>> {
        let Some(source) = node.source().filter(|source| source.node != node) else {
            return Ok(None);
        };
        Ok(self.here(frame.find(&source))?.map(|value| (source, value)))
    }

    /// Writes a node's prefix for this count, size or selector, or checks it against what is stated.
    fn amount(
        &mut self,
        node: Node<'a>,
        what: Governed,
        actual: i128,
        frame: &Frame,
    ) -> Result<()> {
        self.here(rules::check_max(node, what, actual))?;
        let checked = match (node.kind().amount(), self.governor(node, frame)?) {
            (Some(Amount::Prefix { int, operation }), _) => {
                let number = operation.undo(actual).first().copied();
                let number = self.here(number.ok_or(Cause::Unstatable { what, actual }))?;
                return self.sink.int(int, number);
            }
            (_, Some((source, value))) => {
                self.govern(Key::field(value), value, source, what, actual)
            }
            (Some(Amount::Remaining | Amount::Terminated(_) | Amount::Continued) | None, _) => {
                Ok(())
            }
            (Some(Amount::Literal(_) | Amount::Expr(_)), _) if self.rehearsing => Ok(()),
            (Some(Amount::Literal(_) | Amount::Expr(_)), _) => {
                rules::agree(what, actual, self.stated(node, frame)?)
            }
        };
        self.here(checked)
    }

    fn govern(
        &mut self,
        key: Key,
        value: &Value,
        source: Source<'a>,
        what: Governed,
        actual: i128,
    ) -> Result<(), Cause> {
        if self.rehearsing {
            return self.guesses.demand(key, source, Need::Exactly(actual));
        }
        if self.guesses.get(key).is_some() && source.undo(actual).is_empty() {
            return Err(Cause::Unstatable { what, actual });
        }
        rules::agree(what, actual, self.current(key, value).map(|number| source.apply(number)))
            .map_err(
                |cause| if source.node.spelling().is_some() { Cause::WrongName } else { cause },
            )
    }

    fn option(
        &mut self,
        node: Node<'a>,
        choice: &Choice<'a>,
        value: &Value,
        frame: &Frame,
    ) -> Result<()> {
        let start = self.position();
        if !self.rule(node, choice, *value != Value::Absent, frame)? {
            return Ok(());
        }
        self.node(node.inner(), value, frame)?;
        self.check_mark(node, start)
    }

    /// Writes or checks the rule of an option, and says whether a value follows.
    fn rule(
        &mut self,
        node: Node<'a>,
        choice: &Choice<'a>,
        mut present: bool,
        frame: &Frame,
    ) -> Result<bool> {
        let arm = node.children().nth(present.into()).unwrap_or(node);
        match choice.on {
            Amount::Prefix { int, .. } => {
                self.sink.int(int, arm.some_cases().first().copied().unwrap_or(0))?
            }
            Amount::Remaining if present => {
                self.refuse_if(self.ending.stopped, Cause::AfterStop)?;
                self.ending.reach = self.position() + 8;
            }
            Amount::Remaining => {
                self.ending.stopped = true;
                self.note_end(8);
            }
            Amount::Terminated(_) if present => {}
            Amount::Terminated(mark) => self.mark(node, mark)?,
            Amount::Literal(_) | Amount::Expr(_) | Amount::Continued => {
                let holds =
                    self.stated(node, frame)?.is_some_and(|case| node.inner().is_picked_by(case));
                // These have no value of their own to say that they are there.
                let follows_rule = node.field().is_some_and(|field| field.derived)
                    || node.inner().is_option()
                    || node.inner().is_filler();
                if let Some((source, governor)) = self.governor(node, frame)?
                    && !node.field().is_some_and(|field| field.derived)
                {
                    let demanded =
                        self.guesses.demand(Key::field(governor), source, Need::Arm(arm));
                    self.here(demanded)?;
                }
                self.refuse_if(
                    holds != present && !(holds && follows_rule),
                    Cause::PresenceDisagrees { present },
                )?;
                present |= holds && follows_rule;
            }
        }
        Ok(present)
    }
}
