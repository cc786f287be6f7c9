//! Draws one value, field by field. What a choice governs follows from it, as it does for a reader.

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use core::cmp::Ordering;

use super::choice::{Condition, Draw, PRESENT, Path, arm};
use super::random::{Mood, Random};
use super::survey::Survey;
use super::{MAX_PARTS, too_large};
use crate::interpreter::{Site, in_field, measure, preimages};
use crate::layout::{
    Amount, Charset, Layout, List, Optional, Presence, Selector, Shape, Sized, Text, TextForm,
    Union,
};
use crate::{Cause, Result, Value};

/// After this many items of counted lists, the lists that follow are as short as they can be.
const ITEM_BUDGET: usize = 100;
/// How many contents are tried for an enclosure whose size is already decided.
const FILL_ATTEMPTS: usize = 8;

pub(super) struct Generator<'g, 'a> {
    survey: &'g Survey<'a>,
    conditions: &'g [Condition<'a>],
    random: Random,
    path: Path,
    /// Lengths that are being tried, to fill an enclosure.
    stretched: BTreeMap<Path, usize>,
    /// Size fields, as they must be now that their enclosures are drawn.
    corrections: BTreeMap<Path, i128>,
    /// The sender has stopped, in this enclosure.
    stopped: bool,
    items: usize,
    parts: usize,
}

impl<'g, 'a> Generator<'g, 'a> {
    pub fn new(survey: &'g Survey<'a>, conditions: &'g [Condition<'a>], random: Random) -> Self {
        Self {
            survey,
            conditions,
            random,
            path: Path::new(),
            stretched: BTreeMap::new(),
            corrections: BTreeMap::new(),
            stopped: false,
            items: 0,
            parts: 0,
        }
    }

    pub fn body(&mut self, layout: &Layout<'_>) -> Result<Value> {
        self.fields(layout, None).map(Value::Record)
    }

    pub fn is_exhausted(&self) -> bool {
        self.parts > MAX_PARTS
    }

    fn spend(&mut self, parts: usize) -> Result<usize, Cause> {
        self.parts = self.parts.saturating_add(parts);
        if self.is_exhausted() { Err(too_large()) } else { Ok(parts) }
    }

    fn fields(&mut self, layout: &Layout<'_>, holder: Option<&Site>) -> Result<Vec<Value>> {
        let mut values = Vec::new();
        for (index, field) in layout.fields().iter().enumerate() {
            let site = Site::new(layout, field, &values, holder);
            let value = self.below(index, |this| this.shape(field.shape, &site));
            values.push(value.map_err(|error| in_field(error, layout, field))?);
        }
        // What is left of a size field's path, after its own index, only leads into an option.
        self.corrections.retain(|path, number| match path.strip_prefix(&self.path[..]) {
            Some(&[index, ..]) => {
                values[index] = Value::Number(*number);
                false
            }
            _ => true,
        });
        Ok(values)
    }

    /// Takes one step down. It has numbers of its own, so that its length does not change the rest.
    fn below<T>(&mut self, step: usize, draw: impl FnOnce(&mut Self) -> T) -> T {
        let inner = self.random.fork(self.random.mood);
        let outer = core::mem::replace(&mut self.random, inner);
        self.path.push(step);
        let drawn = draw(self);
        self.path.pop();
        self.random = outer;
        drawn
    }

    fn shape(&mut self, shape: Shape<'_>, site: &Site) -> Result<Value> {
        self.spend(1)?;
        Ok(match shape {
            Shape::Number(number) => {
                Value::Number(self.choice().unwrap_or_else(|| self.random.number(number)))
            }
            Shape::Padding(_) => Value::Absent,
            Shape::Bytes(size) => {
                let size = self.amount(size, site)?;
                Value::Bytes(self.random.bytes(size))
            }
            Shape::Blob(blob) => {
                let own = if blob.counts_itself { blob.length.bits as usize / 8 } else { 0 };
                let size = self.amount(Amount::Prefix(blob.length), site)?;
                Value::Bytes(self.random.bytes(size.saturating_sub(own)))
            }
            Shape::Text(text) => self.text(text, site)?,
            Shape::List(list) => self.list(list, site)?,
            Shape::Struct(layout) => Value::Record(self.fields(layout, Some(site))?),
            Shape::Sized(sized) => self.enclosure(sized, site)?,
            Shape::Union(union) => self.union(union, site)?,
            Shape::Optional(optional) => self.optional(optional, site)?,
            Shape::Enciphered(shape) => self.below(0, |this| this.shape(*shape, site))?,
        })
    }

    /// Draws the choice at this place, if there is one.
    fn choice(&mut self) -> Option<i128> {
        let choice = self.survey.choices.get(&self.path)?;
        let brief = (self.items > ITEM_BUDGET && choice.is_amount()).then_some(0);
        let length = self.stretched.get(&self.path).copied().or(brief);
        let draw = Draw { path: &self.path, conditions: self.conditions, length };
        Some(choice.draw(&draw, &mut self.random))
    }

    fn amount(&mut self, amount: Amount, site: &Site) -> Result<usize, Cause> {
        let amount = match amount {
            Amount::Literal(amount) => amount as i128,
            Amount::Prefix(_) | Amount::Remaining => self.choice().unwrap_or(0),
            Amount::Input(index) => site.input(index)?.ok_or(Cause::GovernorAbsent)?,
        };
        self.spend(amount.try_into().map_err(|_| Cause::NegativeAmount { amount })?)
    }

    fn text(&mut self, text: Text, site: &Site) -> Result<Value> {
        let length = match text.form {
            TextForm::Sized(_, size @ Amount::Literal(_)) => {
                let size = self.amount(size, site)?;
                let some = self.random.up_to(size) as i128;
                self.random.choose(&[0, some, some, size as i128]).unwrap_or(0) as usize
            }
            TextForm::Sized(_, size) => self.amount(size, site)?,
            _ => self.amount(Amount::Remaining, site)?,
        };
        // Raw text keeps whatever a client sent, so some of it is junk.
        let junk =
            text.raw && length > 1 && self.random.mood == Mood::Mixed && self.random.one_in(3);
        let charset = match text.form {
            TextForm::Wide | TextForm::WideTerminated => {
                let mut units = self.random.wide_text(length);
                if junk {
                    units[length - 1] = 0xd800;
                }
                return Ok(Value::Units(units));
            }
            TextForm::Narrow => Charset::Ascii,
            TextForm::Sized(charset, _) | TextForm::Terminated(charset) => charset,
        };
        let mut bytes = self.random.byte_text(charset, length);
        if junk {
            bytes[length - 1] = 0xfe;
            if !matches!(text.form, TextForm::Terminated(_)) {
                bytes[self.random.up_to(length - 2)] = 0;
            }
        }
        Ok(Value::Bytes(bytes))
    }

    fn list(&mut self, list: &List<'_>, site: &Site) -> Result<Value> {
        let count = self.amount(list.count, site)?;
        if !matches!(list.count, Amount::Literal(_)) {
            self.items += count;
        }
        let item = |index| {
            let item = self.below(0, |this| this.shape(list.item, &site.item(index)));
            item.map_err(|error| error.in_item(index))
        };
        (0..count).map(item).collect::<Result<_>>().map(Value::List)
    }

    fn enclosure(&mut self, sized: &Sized<'_>, site: &Site) -> Result<Value> {
        if let Some(field) = self.survey.size_fields.get(&self.path) {
            let value = self.content(sized, site)?;
            let size = size_of(sized, &value, site)? as i128;
            let number = preimages(&field.operations, size).first().copied();
            self.corrections.extend(number.map(|number| (field.choice.clone(), number)));
            return Ok(value);
        }
        match sized.size {
            Amount::Prefix(_) | Amount::Remaining => self.content(sized, site),
            Amount::Literal(_) | Amount::Input(_) => {
                let size = self.amount(sized.size, site)?;
                self.fill(sized, size, site)
            }
        }
    }

    fn content(&mut self, sized: &Sized<'_>, site: &Site) -> Result<Value> {
        let outer = core::mem::take(&mut self.stopped);
        let value = self.below(0, |this| this.shape(sized.shape, site));
        self.stopped = outer;
        value
    }

    /// Content of exactly this size, found by stretching one of its counts or lengths. If there is
    /// none, content that the writer will refuse.
    fn fill(&mut self, sized: &Sized<'_>, size: usize, site: &Site) -> Result<Value> {
        let inside = self.survey.choices.range(self.path.clone()..);
        let inside = inside.take_while(|(path, _)| path.starts_with(&self.path));
        let amounts: Vec<_> = inside.filter(|(_, choice)| choice.is_amount()).collect();
        for _ in 0..FILL_ATTEMPTS {
            let Some((path, _)) = self.random.pick(&amounts) else { break };
            let (start, items) = (self.random.fork(Mood::Mixed), self.items);
            let (mut low, mut high) = (0, size.saturating_mul(8) + 1);
            while low < high {
                // Most runs are short, so the search grows from below before it halves.
                let length = (low + (high - low) / 2).min(low * 2);
                self.stretched.insert(path.clone(), length);
                (self.random, self.items) = (start.clone(), items);
                let value = self.content(sized, site);
                self.stretched.remove(path);
                let value = value?;
                match size_of(sized, &value, site).map(|actual| actual.cmp(&size)) {
                    Ok(Ordering::Equal) => return Ok(value),
                    Ok(Ordering::Less) => low = length + 1,
                    Ok(Ordering::Greater) | Err(_) => high = length,
                }
            }
        }
        self.content(sized, site)
    }

    fn union(&mut self, union: &Union<'_>, site: &Site) -> Result<Value> {
        let case = match union.selector {
            Selector::Prefix(_) => self.choice().unwrap_or(0),
            Selector::Input(index) => site.input(index)?.ok_or(Cause::GovernorAbsent)?,
        };
        let (index, arm) = arm(union, case).ok_or(Cause::UnknownSelector { case })?;
        let fields = self.below(index, |this| this.fields(arm, Some(site)));
        let fields = fields.map_err(|error| error.in_field(String::from(arm.name)))?;
        Ok(Value::Arm { case, fields })
    }

    fn optional(&mut self, optional: &Optional<'_>, site: &Site) -> Result<Value> {
        let rule = match optional.presence {
            Presence::Remaining if self.stopped => None,
            Presence::Prefix { .. } | Presence::Remaining => self.choice(),
            Presence::Input(index) => site.input(index)?,
        };
        if rule.is_some_and(|number| number != 0) {
            if let Shape::Padding(_) = optional.shape {
                return Ok(Value::Record(Vec::new()));
            }
            return self.below(PRESENT, |this| this.shape(optional.shape, site));
        }
        self.stopped |= optional.presence == Presence::Remaining;
        Ok(Value::Absent)
    }
}

fn size_of(sized: &Sized<'_>, value: &Value, site: &Site) -> Result<usize> {
    Ok(measure(sized.shape, value, site)?.div_ceil(8))
}
