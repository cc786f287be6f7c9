//! Finds a layout's choices, and what each arm and each side of an optional needs of them.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

use super::choice::{ABSENT, Choice, Condition, PRESENT, Path, Purpose, Test, Use};
use super::random::Unit;
use super::{MAX_PARTS, too_large};
use crate::Cause;
use crate::interpreter::{MAX_DEPTH, too_deep};
use crate::layout::{
    Amount, Encoding, Input, Layout, List, Number, Operation, Optional, Presence, Reference,
    Selector, Shape, Sized, TextForm, Union,
};

/// The choice behind a length that has no stated width.
const ANY_LENGTH: Number<'static> = Number::new(Encoding::Unsigned, 15);
/// The choice behind a presence that has no field.
const FLAG: Number<'static> = Number::new(Encoding::Unsigned, 1);

#[derive(Default)]
pub(super) struct Survey<'a> {
    pub choices: BTreeMap<Path, Choice<'a>>,
    pub branches: Vec<Branch<'a>>,
    /// The enclosures whose size field can be set once their content is known.
    pub size_fields: BTreeMap<Path, SizeField<'a>>,
}

/// An arm of a union, or a side of an optional.
pub(super) struct Branch<'a> {
    pub path: Path,
    pub name: String,
    pub conditions: Vec<Condition<'a>>,
}

/// The field that gives one enclosure's size, and no other amount.
pub(super) struct SizeField<'a> {
    pub choice: Path,
    pub operations: Vec<Operation<'a>>,
}

/// A number that a field can name, and what is done to it on the way.
#[derive(Clone)]
struct Source<'a> {
    path: Path,
    number: Number<'a>,
    operations: Vec<Operation<'a>>,
    /// What must hold for it to be there.
    guard: Vec<Condition<'a>>,
    /// How many lists it is in, unless it is named from beside its list.
    lists: Option<usize>,
}

/// What later fields can name in a field.
#[derive(Clone)]
enum Nameable<'a> {
    Nothing,
    Number(Source<'a>),
    /// The fields of a struct, or of a list's items.
    Members(Members<'a>),
}

type Members<'a> = Vec<(&'a str, Nameable<'a>)>;

type Inputs<'a> = [Option<Source<'a>>];

#[derive(Default)]
struct Surveyor<'a> {
    survey: Survey<'a>,
    /// The fields so far of each layout around this place, outermost first.
    earlier: Vec<Members<'a>>,
    path: Path,
    name: String,
    /// What must hold for this place to be reached.
    guard: Vec<Condition<'a>>,
    /// That the sender has not stopped earlier in this enclosure.
    not_stopped: Vec<Condition<'a>>,
    lists: usize,
    parts: usize,
}

impl<'a> Survey<'a> {
    pub fn of(layout: &'a Layout<'a>) -> Result<Self, Cause> {
        let mut surveyor = Surveyor::default();
        surveyor.fields(layout, &[])?;
        let Self { choices, branches, mut size_fields } = surveyor.survey;
        size_fields.retain(|_, field| {
            let uses = choices.get(&field.choice).into_iter().flat_map(|choice| &choice.uses);
            uses.filter(|used| !matches!(used.purpose, Purpose::Presence)).count() == 1
        });
        Ok(Self { choices, branches, size_fields })
    }
}

impl<'a> Surveyor<'a> {
    fn fields(
        &mut self,
        layout: &'a Layout<'a>,
        given: &Inputs<'a>,
    ) -> Result<Nameable<'a>, Cause> {
        let depth = self.earlier.len();
        self.earlier.push(Vec::new());
        for (index, field) in layout.fields().iter().enumerate() {
            let resolve = |input: &Input<'a>| resolve(input, &self.earlier, given);
            let inputs: Vec<_> = field.inputs.iter().map(resolve).collect();
            let name = if self.name.is_empty() { field.name } else { &format!(".{}", field.name) };
            let found = self.below(index, name, |this| this.shape(field.shape, &inputs))?;
            self.earlier[depth].push((field.name, found));
        }
        Ok(Nameable::Members(self.earlier.pop().unwrap_or_default()))
    }

    /// Takes one step down, and comes back.
    fn below<T>(&mut self, step: usize, name: &str, survey: impl FnOnce(&mut Self) -> T) -> T {
        let (name_len, guard_len) = (self.name.len(), self.guard.len());
        self.path.push(step);
        self.name.push_str(name);
        let found = survey(self);
        self.path.pop();
        self.name.truncate(name_len);
        self.guard.truncate(guard_len);
        found
    }

    fn shape(&mut self, shape: Shape<'a>, inputs: &Inputs<'a>) -> Result<Nameable<'a>, Cause> {
        self.parts += 1 + self.guard.len();
        if self.parts > MAX_PARTS {
            return Err(too_large());
        }
        if self.path.len() > 2 * MAX_DEPTH {
            return Err(too_deep());
        }
        const BYTES: Purpose<'_> = Purpose::Amount { unit: Unit::Bytes, least: 0 };
        let length = match shape {
            Shape::Number(number) => return Ok(Nameable::Number(self.here(number))),
            Shape::List(list) => return self.list(list, inputs),
            Shape::Struct(layout) => return self.fields(layout, inputs),
            Shape::Sized(sized) => return self.enclosure(sized, inputs),
            Shape::Union(union) => return self.union(union, inputs),
            Shape::Optional(optional) => return self.optional(optional, inputs),
            Shape::Enciphered(shape) => {
                return self.below(0, "", |this| this.shape(*shape, inputs));
            }
            Shape::Padding(_) => None,
            Shape::Bytes(size) => self.amount(size, inputs),
            Shape::Blob(blob) => {
                let own = if blob.counts_itself { blob.length.bits / 8 } else { 0 };
                let operations = Vec::from([Operation::Minus(own.into())]);
                Some(Source { operations, ..self.here(blob.length.number()) })
            }
            Shape::Text(text) => match text.form {
                TextForm::Sized(_, size) => self.amount(size, inputs),
                _ => Some(self.here(ANY_LENGTH)),
            },
        };
        self.decides(length.as_ref(), BYTES);
        Ok(Nameable::Nothing)
    }

    fn list(&mut self, list: &'a List<'a>, inputs: &Inputs<'a>) -> Result<Nameable<'a>, Cause> {
        if list.count == Amount::Literal(0) {
            return Ok(Nameable::Nothing);
        }
        let count = self.amount(list.count, inputs);
        self.decides(count.as_ref(), Purpose::Amount { unit: Unit::Items, least: 0 });
        self.lists += 1;
        let item = self.below(0, "[]", |this| {
            this.require(count.as_ref(), Test::NotZero);
            this.shape(list.item, inputs)
        });
        self.lists -= 1;
        item
    }

    fn enclosure(&mut self, sized: &Sized<'a>, inputs: &Inputs<'a>) -> Result<Nameable<'a>, Cause> {
        if let Amount::Input(index) = sized.size
            && let Some(source) = input(inputs, index)
        {
            let least = sized.shape.extent().min_bits.div_ceil(8);
            self.decides(Some(&source), Purpose::Amount { unit: Unit::Bytes, least });
            if source.lists == Some(self.lists) {
                let field = SizeField { choice: source.path, operations: source.operations };
                self.survey.size_fields.insert(self.path.clone(), field);
            }
        }
        let outer = core::mem::take(&mut self.not_stopped);
        let content = self.below(0, "", |this| this.shape(sized.shape, inputs));
        self.not_stopped = outer;
        content
    }

    fn union(&mut self, union: &'a Union<'a>, inputs: &Inputs<'a>) -> Result<Nameable<'a>, Cause> {
        let selector = match union.selector {
            Selector::Prefix(prefix) => Some(self.here(prefix.number())),
            Selector::Input(index) => input(inputs, index),
        };
        self.decides(selector.as_ref(), Purpose::Selector(union));
        for (index, arm) in union.arms.iter().enumerate() {
            self.below(index, &format!(".{}", arm.layout.name), |this| {
                this.require(selector.as_ref(), Test::Arm { cases: arm.cases, union });
                this.branch("");
                this.fields(arm.layout, inputs)
            })?;
        }
        Ok(Nameable::Nothing)
    }

    fn optional(
        &mut self,
        optional: &Optional<'a>,
        inputs: &Inputs<'a>,
    ) -> Result<Nameable<'a>, Cause> {
        let rule = match optional.presence {
            Presence::Prefix { .. } | Presence::Remaining => Some(self.here(FLAG)),
            Presence::Input(index) => input(inputs, index),
        };
        self.decides(rule.as_ref(), Purpose::Presence);
        self.below(ABSENT, "", |this| {
            // It is absent too where the field that it names is, so that need not be there.
            this.guard.extend(rule.as_ref().map(|rule| rule.condition(Test::Zero)));
            this.branch(" absent");
        });
        if optional.presence == Presence::Remaining {
            self.not_stopped.extend(rule.as_ref().map(|rule| rule.condition(Test::NotZero)));
        }
        self.below(PRESENT, "", |this| {
            this.guard.extend(this.not_stopped.iter().cloned());
            this.require(rule.as_ref(), Test::NotZero);
            this.branch(" present");
            this.shape(optional.shape, inputs)
        })
    }

    fn amount(&self, amount: Amount, inputs: &Inputs<'a>) -> Option<Source<'a>> {
        match amount {
            Amount::Literal(_) => None,
            Amount::Prefix(prefix) => Some(self.here(prefix.number())),
            Amount::Input(index) => input(inputs, index),
            Amount::Remaining => Some(self.here(ANY_LENGTH)),
        }
    }

    /// A number at this very place.
    fn here(&self, number: Number<'a>) -> Source<'a> {
        let (path, guard) = (self.path.clone(), self.guard.clone());
        Source { path, number, operations: Vec::new(), guard, lists: Some(self.lists) }
    }

    fn decides(&mut self, source: Option<&Source<'a>>, purpose: Purpose<'a>) {
        let Some(Source { path, number, operations, .. }) = source.cloned() else { return };
        let choice = self.survey.choices.entry(path).or_insert(Choice { number, uses: Vec::new() });
        choice.uses.push(Use { operations, purpose, guard: self.guard.clone() });
    }

    /// Adds to the guard that a number is there, and passes this test.
    fn require(&mut self, source: Option<&Source<'a>>, test: Test<'a>) {
        let Some(source) = source else { return };
        for condition in source.guard.iter().cloned().chain([source.condition(test)]) {
            if !self.guard.contains(&condition) {
                self.guard.push(condition);
            }
        }
    }

    fn branch(&mut self, side: &str) {
        let (path, name) = (self.path.clone(), format!("{}{side}", self.name));
        self.survey.branches.push(Branch { path, name, conditions: self.guard.clone() });
    }
}

impl<'a> Source<'a> {
    fn condition(&self, test: Test<'a>) -> Condition<'a> {
        Condition { choice: self.path.clone(), operations: self.operations.clone(), test }
    }
}

fn input<'a>(inputs: &Inputs<'a>, index: usize) -> Option<Source<'a>> {
    inputs.get(index)?.clone()
}

fn resolve<'a>(
    from: &Input<'a>,
    earlier: &[Members<'a>],
    given: &Inputs<'a>,
) -> Option<Source<'a>> {
    let find = |layouts_out: usize, field: usize, names: &[&str], in_list: bool| {
        let mut found = &earlier.iter().nth_back(layouts_out)?.get(field)?.1;
        for name in names.iter().filter(|name| !name.is_empty()) {
            let Nameable::Members(members) = found else { return None };
            found = &members.iter().find(|(member, _)| member == name)?.1;
        }
        let Nameable::Number(source) = found else { return None };
        Some(Source { lists: source.lists.filter(|_| !in_list), ..source.clone() })
    };
    let mut source = match from.reference {
        Reference::Given(index) => input(given, index)?,
        Reference::Field(index) => find(0, index, &[], false)?,
        Reference::Peer { list, field } => find(0, list, &[field], true)?,
        Reference::Path(it) => find(it.layouts_out, it.field, it.members, it.lists_out.is_some())?,
    };
    source.operations.push(from.operation);
    Some(source)
}
