//! Bytes to a value.

use alloc::{format, string::String, vec::Vec};
use core::{mem::replace, ops::Range};

use super::bits::{self, Cursor, MAX_BODY, invalid};
use super::frame::{Frame, number_in};
use super::rules::{self, FREE_PARTS, PARTS_PER_BIT, in_part};
use super::trace::{Role, Span};
use crate::depth::Depth;
use crate::layout::{Code, Fence, Fit, Int, Word};
use crate::normal::{Amount, Choice, Kind, Layer, Leaf, Node, Repeat, Text};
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

/// How far a list has been read.
struct Progress {
    /// How many items it has, once that is known.
    count: Option<u128>,
    /// Where its first item starts, and where the last one so far did.
    first: usize,
    last: Option<usize>,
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

    fn fields(&mut self, record: Node<'_>, frame: &Frame) -> Result<Vec<Value>> {
        let (holder, own) = (self.cursor.msb, record.is_msb_first());
        let given = self.here(frame.given(record, number_in))?;
        let record = record.definition();
        let (mut values, mut starts) = (Vec::new(), Vec::from([self.position()]));
        self.cursor.msb = own;
        for (index, (field, node)) in record.fields().enumerate() {
            let frame = frame.fields(record, &given, &values);
            let value = match record.layout().and_then(|layout| layout.fence(index)) {
                Some(fence) => self.fenced(node, fence, &values, &starts, &frame),
                None => self.within(node, |reader| match field.word {
                    Some(word) => reader.run(node, word, &frame),
                    None => reader.node(node, &frame),
                }),
            };
            values.push(value?);
            starts.push(self.position());
        }
        self.check_ranges(record, &values, &starts)?;
        self.cursor.msb = holder;
        rules::check_boundary(own != holder, starts[0]..self.position()).map(|()| values)
    }

    /// Checks each `checksum` and `spans` of a record, given where its fields start and the last ends.
    fn check_ranges(&self, record: Node<'_>, values: &[Value], starts: &[usize]) -> Result<()> {
        for (index, (field, node)) in record.fields().enumerate() {
            let Value::Number(stated) = values[index] else { continue };
            let checked = match (field.checksum, field.spans) {
                (Some(checksum), _) => rules::checksum(checksum, index, starts, &self.cursor)
                    .and_then(|actual| rules::check_sum(actual, Some(stated))),
                (_, Some(range)) => rules::bytes_spanned(range, starts)
                    .and_then(|actual| rules::agree(Governed::Size, actual, Some(stated))),
                (None, None) => Ok(()),
            };
            checked.map_err(|cause| in_part(Error::new(cause, starts[index]), node))?;
        }
        Ok(())
    }

    /// A field whose `remaining` ends short of its enclosure's end, after these of its record.
    fn fenced(
        &mut self,
        node: Node<'_>,
        fence: Fence,
        values: &[Value],
        starts: &[usize],
        frame: &Frame,
    ) -> Result<Value> {
        let (position, left) = (self.position(), self.cursor.left());
        let (mut needed, mut room) = (fence.held as u128, left);
        let spans = fence.spans.and_then(|own| node.parent()?.fields().nth(own));
        if let Some((field, own)) = spans
            && let (Some(range), &Value::Number(stated)) = (field.spans, &values[own.position()])
        {
            let least = (position + fence.held - starts[range.start]).div_ceil(8) as i128;
            rules::agree(Governed::Size, least.max(stated), Some(stated))
                .map_err(|cause| in_part(Error::new(cause, starts[own.position()]), own))?;
            needed = (stated as u128).saturating_mul(8) - (position - starts[range.start]) as u128;
            room = needed.min(left as u128) as usize;
        }
        self.within(node, |reader| {
            // The last byte of a range need not be all its own.
            if needed > left as u128 + 7 || fence.held > left {
                return Err(reader.cursor.error(Cause::Truncated { needed, left }));
            }
            let outer = replace(&mut reader.cursor.end, position + room - fence.held);
            let value = reader
                .node(node, frame)
                .map_err(|error| if spans.is_some() { error.in_enclosure() } else { error })?;
            if let (1.., bytes @ 1..) = (fence.held, reader.cursor.left() / 8) {
                return Err(reader.cursor.error(Cause::Leftover { bytes }));
            }
            reader.cursor.end = outer;
            Ok(value)
        })
    }

    /// One run of a big-endian word, which is read from a copy of the word that is turned around.
    fn run(&mut self, node: Node<'_>, word: Word, frame: &Frame) -> Result<Value> {
        let start = self.position();
        let bits = self.here(rules::word_bits(node, word, start))?;
        self.cursor.skip(node.extent().min_bits)?;
        // No run of a word that is cut short can be read. The error comes from the one at the cut.
        if bits.end > self.cursor.end {
            return Ok(Value::Absent);
        }
        let turned =
            bits.clone().step_by(8).rev().map(|at| self.cursor.peek(at, 8) as u8).collect();
        let outer = replace(&mut self.cursor, Cursor::new(turned, bits.start, false));
        self.cursor.position = start;
        let value = self.node(node, frame);
        self.cursor = outer;
        if let Some(span) = self.spans.as_mut().and_then(|spans| spans.last_mut()) {
            span.bits = bits;
        }
        value
    }

    fn int(&mut self, node: Node<'_>, int: Int<'_>, role: Role) -> Result<i128> {
        let start = self.position();
        let value = self.cursor.int(int)?;
        let (prefix, end) = ((role != Role::Value).then_some(int.width()), self.position());
        if int.code == Code::ShortOrLong {
            let (flag, length) = (Int::unsigned(1), Int::unsigned((end - start - 1) as u32));
            self.note(
                node,
                start..start + 1,
                Role::Flag,
                Some(flag),
                &Value::Number((end - start > 8).into()),
            );
            self.note(node, start + 1..end, role, Some(length), &Value::Number(value));
        } else {
            self.note(node, start..end, role, prefix, &Value::Number(value));
        }
        if end - start > bits::shortest(int, value) {
            self.require_resize(Resize::Shrink)?;
        }
        if int.accepts(value) {
            Ok(value)
        } else {
            Err(Error::new(rules::refusal(int, value), start))
        }
    }

    /// An integer field, which may travel as the name of its value.
    fn integer(&mut self, node: Node<'_>, int: &Int<'_>, frame: &Frame) -> Result<Value> {
        if int.code != Code::Text {
            return self.int(node, *int, Role::Value).map(Value::Number);
        }
        let (start, text) = (self.position(), node.children().next().ok_or(rules::mismatch())?);
        let read = self.node(text, frame)?;
        let named = int.values.iter().find(|named| rules::text_of(named.name, text) == read);
        named
            .map(|named| Value::Number(named.value))
            .ok_or_else(|| Error::new(Cause::UnknownName, start))
    }

    /// Reads the mark of a list or an option, if that is next.
    fn mark(&mut self, node: Node<'_>, mark: i128) -> Result<bool> {
        let (start, int) = (self.position(), self.here(rules::marked(node))?);
        match self.cursor.peek_int(int)? {
            next if Some(next) == node.inner().twin_of(mark) => {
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

    fn leaf(&mut self, node: Node<'_>, leaf: &Leaf<'_>, frame: &Frame) -> Result<Value> {
        match *leaf {
            Leaf::Float(float) => self.int(node, float.as_int(), Role::Value).map(Value::Number),
            Leaf::Text(text) => self.text(node, text, frame),
            Leaf::Bytes(size) => {
                let size = self.length(node, size, Role::Size, frame)?;
                let (start, value) = (self.position(), Value::Bytes(self.cursor.bytes(size)?));
                self.note(node, start..self.position(), Role::Value, None, &value);
                Ok(value)
            }
            Leaf::Padding(bits) => self.padding(node, bits, Role::Value).map(|()| Value::Absent),
            Leaf::Align(bytes) => self
                .padding(node, rules::gap(self.position(), bytes), Role::Alignment)
                .map(|()| Value::Absent),
            Leaf::Magic(magic) => {
                let (start, bytes) = (self.position(), self.cursor.bytes(magic.len() as u128)?);
                self.note(
                    node,
                    start..self.position(),
                    Role::Value,
                    None,
                    &Value::Bytes(bytes.clone()),
                );
                let Some(index) =
                    bytes.iter().zip(magic).position(|(found, expected)| found != expected)
                else {
                    return Ok(Value::Absent);
                };
                Err(Error::new(
                    Cause::WrongMagic { index, found: bytes[index], expected: magic[index] },
                    start,
                ))
            }
            Leaf::Nothing => Ok(Value::Absent),
        }
    }

    fn padding(&mut self, node: Node<'_>, bits: usize, role: Role) -> Result<()> {
        let start = self.position();
        self.cursor.skip(bits)?;
        if bits > 0 {
            self.note(node, start..self.position(), role, None, &Value::Absent);
        }
        Ok(())
    }

    fn text(&mut self, node: Node<'_>, text: Text<'_>, frame: &Frame) -> Result<Value> {
        let (header, unit) = (self.position(), text.encoding.unit());
        let at_header = |cause| Error::new(cause, header);
        let role = if node.sugar().is_some() || text.encoding.is_wide() {
            Role::Count
        } else {
            Role::Size
        };
        let most = self.cursor.left() / unit.min_bits();
        let length = match text.length {
            Amount::Terminated(mark) => {
                let length = (0..most).find(|_| self.cursor.int(unit) == Ok(mark));
                self.cursor.position = header;
                self.here(rules::check_max(node, Governed::Size, length.unwrap_or(most) as i128))?;
                length.ok_or_else(|| at_header(Cause::unterminated(mark)).needing(8))? as u128 + 1
            }
            Amount::Remaining => self.length(node, Amount::Literal(most), role, frame)?,
            length => self.length(node, length, role, frame)?,
        };
        let start = self.position();
        self.cursor.need(length.saturating_mul(unit.bits().into()))?;
        let mut units =
            (0..length).map(|_| Ok(self.cursor.int(unit)? as u16)).collect::<Result<Vec<_>>>()?;
        if let Amount::Terminated(_) = text.length {
            units.pop();
        } else if text.counts_terminator {
            match units.pop() {
                Some(0) => {}
                Some(_) => return Err(at_header(Cause::Unterminated)),
                None => self.require_resize(Resize::Freely)?,
            }
        } else if node.fit() == Fit::Stated {
            units.truncate(rules::unpadded_length(text, &units));
            rules::check_padding(text.length, length, units.len()).map_err(at_header)?;
        }
        let value = match text.encoding.is_wide() {
            true => Value::Units(units),
            false => Value::Bytes(units.into_iter().map(|unit| unit as u8).collect()),
        };
        self.note(node, start..self.position(), Role::Value, None, &value);
        rules::check_text(text, &value).map_err(at_header).map(|()| value)
    }

    fn list(&mut self, list: Node<'_>, repeat: &Repeat<'_>, frame: &Frame) -> Result<Value> {
        let mut progress = self.start_list(list, repeat, frame)?;
        // Nothing is reserved: the list grows only by items that were really there.
        let (mut items, path) = (Vec::new(), self.path.len());
        while let Some(frame) = self.next_item(list, repeat, &mut progress, items.len(), frame)? {
            match self.node(list.inner(), &frame) {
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

    fn choice(&mut self, node: Node<'_>, choice: &Choice<'_>, frame: &Frame) -> Result<Value> {
        match self.pick(node, choice, frame)? {
            None => Ok(Value::Absent),
            Some((case, arm)) if !node.is_option() => self
                .within(arm, |reader| reader.fields(arm, frame))
                .map(|fields| Value::Arm { case, fields }),
            Some((_, arm)) => self.node(arm, frame).map(|value| match arm.kind() {
                Kind::Leaf(leaf) if leaf.is_filler() => Value::Record(Vec::new()),
                _ => value,
            }),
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
