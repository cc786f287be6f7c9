//! Follows a field's inputs to the numbers that they name.

use alloc::vec::Vec;
use core::iter::successors;

use super::invalid;
use crate::layout::{Amount, Field, FieldPath, Fit, Layout, Operation, Reference, Shape};
use crate::{Cause, Value};

/// One field of a value that is being walked, with all that its inputs can reach.
///
/// `'v` is how long the layouts and values live, and `'s` how long the sites around it do.
#[derive(Clone, Copy, Debug)]
pub struct Site<'s, 'v> {
    layout: &'v Layout<'v>,
    field: &'v Field<'v>,
    earlier: &'v [Value],
    holder: Option<&'s Site<'s, 'v>>,
    /// The position in the field's innermost list, and the site of that list.
    item: Option<(usize, &'s Site<'s, 'v>)>,
}

/// The number that an input comes from.
pub(super) struct Source<'v> {
    pub field: &'v Field<'v>,
    pub value: &'v Value,
    /// What is done to it on the way, in order.
    pub operations: Vec<Operation<'v>>,
}

impl Source<'_> {
    pub fn apply(&self, number: i128) -> i128 {
        super::apply(&self.operations, number)
    }
}

impl<'s, 'v> Site<'s, 'v> {
    /// A field of a layout, with the values of the fields before it. `holder` is the field that
    /// holds the layout, and hands down its given numbers.
    pub fn new(
        layout: &'v Layout<'v>,
        field: &'v Field<'v>,
        earlier: &'v [Value],
        holder: Option<&'s Site<'s, 'v>>,
    ) -> Self {
        Self { layout, field, earlier, holder, item: None }
    }

    /// The same field, inside this item of a list.
    pub fn item(&self, index: usize) -> Site<'_, 'v> {
        Site { item: Some((index, self)), ..*self }
    }

    /// The field's input with this index, unless what it names is absent.
    pub fn input(&self, index: usize) -> Result<Option<i128>, Cause> {
        Ok(self.source(index)?.and_then(|source| match source.value {
            Value::Number(number) => Some(source.apply(*number)),
            _ => None,
        }))
    }

    pub(super) fn field(&self) -> &'v Field<'v> {
        self.field
    }

    /// How a size at this place is made to agree with its value.
    pub(crate) fn fit(&self, size: Amount) -> Fit {
        self.layout.fit(self.field, size, self.item.is_some())
    }

    /// Checks that the numbers which a nested layout is given can be handed down.
    pub(super) fn check_given(&self, layout: &Layout<'_>) -> Result<(), Cause> {
        (0..layout.given.len()).try_for_each(|index| self.source(index).map(drop))
    }

    pub(super) fn source(&self, index: usize) -> Result<Option<Source<'v>>, Cause> {
        let input = self.field.inputs.get(index).ok_or_else(dangling)?;
        let mut source = match input.reference {
            Reference::Field(index) => Some(self.earlier(index)?),
            Reference::Given(index) => match self.holder {
                Some(holder) => holder.source(index)?,
                None => None,
            },
            Reference::Peer { list, field } => {
                let outermost = successors(self.item, |(_, list)| list.item).last();
                let item = item(self.earlier(list)?, outermost.map(|(position, _)| position))?;
                descend(item, Some(field).filter(|name| !name.is_empty()).as_slice())?
            }
            Reference::Path(path) => self.follow(path)?,
        };
        if let Some(source) = &mut source
            && input.operation != Operation::Value
        {
            source.operations.push(input.operation);
        }
        Ok(source)
    }

    fn earlier(&self, index: usize) -> Result<Source<'v>, Cause> {
        member(self.layout, self.earlier, index)
    }

    fn follow(&self, path: &FieldPath<'_>) -> Result<Option<Source<'v>>, Cause> {
        let holder = successors(Some(self), |site| site.holder).nth(path.layouts_out);
        let source = holder.ok_or_else(dangling)?.earlier(path.field)?;
        let Some(lists_out) = path.lists_out else { return descend(Some(source), path.members) };
        let around = successors(Some(self), |site| site.item.map(|(_, list)| list).or(site.holder));
        let position = around.filter_map(|site| Some(site.item?.0)).nth(lists_out);
        descend(item(source, position)?, path.members)
    }
}

/// One item of a list, unless the list is absent.
fn item(list: Source<'_>, position: Option<usize>) -> Result<Option<Source<'_>>, Cause> {
    let Value::List(items) = list.value else { return Ok(None) };
    let value = position.and_then(|position| items.get(position)).ok_or(Cause::NoPeer)?;
    Ok(Some(Source { value, ..list }))
}

/// The field that these names lead to from a struct, unless something on the way is absent.
fn descend<'v>(from: Option<Source<'v>>, names: &[&str]) -> Result<Option<Source<'v>>, Cause> {
    let [name, rest @ ..] = names else { return Ok(from) };
    let Some(Source { field, value: Value::Record(values), .. }) = from else { return Ok(None) };
    let Shape::Struct(layout) = field.shape.innermost() else { return Err(dangling()) };
    let index = layout.fields().iter().position(|field| field.name == *name);
    descend(Some(member(layout, values, index.ok_or_else(dangling)?)?), rest)
}

fn member<'v>(
    layout: &'v Layout<'v>,
    values: &'v [Value],
    index: usize,
) -> Result<Source<'v>, Cause> {
    let (field, value) = layout.fields().get(index).zip(values.get(index)).ok_or_else(dangling)?;
    Ok(Source { field, value, operations: Vec::new() })
}

fn dangling() -> Cause {
    invalid("it names a field that does not come before it")
}
