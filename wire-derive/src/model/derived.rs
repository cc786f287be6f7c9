//! The rules for a `Derived` field: what it can be, and how the writer fills it without loss.

use std::ops::Range;

use proc_macro2::Ident;
use syn::Type;
use syn::ext::IdentExt;

use super::field::{Derivation, Field, FlagUse};
use super::form::{Amount, Form};
use super::inputs::{Input, Reference, Role, Sharing};
use crate::errors::Errors;
use crate::syntax::{FieldAttrs, FieldRange, Operation, Value, refuse};

/// An input that names the derived field.
struct Use<'u> {
    field: usize,
    index: usize,
    input: &'u Input,
}

/// Refuses the words that only a `Derived` field can have, on a field that is not one.
pub fn refuse_words(attrs: &FieldAttrs, errors: &Errors) {
    let reason = "is for a `Derived` field: make this one the enum itself";
    refuse(attrs.values.as_deref(), reason, errors);
    refuse(attrs.spans.as_deref(), "is filled in by the writer: make this field `Derived`", errors);
}

/// Refuses a `Derived` field that is not one integer.
pub fn check_form(form: &Form, ty: &Type, errors: &Errors) {
    match form {
        Form::Optional { inner, .. } | Form::Enciphered(inner) => check_form(inner, ty, errors),
        Form::Number { width, .. } if width.is_integer() => {}
        _ => {
            errors.add(ty, "a `Derived` field is one integer: state its width, as in `#[wire(u8)]`")
        }
    }
}

pub fn plan(fields: &mut [Field<'_>], errors: &Errors) {
    for index in 0..fields.len() {
        if fields[index].is_derived && fields[index].form.width().is_some() {
            fields[index].derivation = match &fields[index].spans {
                Some(word) => spanned(fields, index, word, errors).map(Derivation::Spans),
                None => derive(fields, index)
                    .inspect_err(|mistake| errors.add(&fields[index].tokens, mistake))
                    .ok(),
            };
            note_sharing(fields, index);
        }
    }
}

fn note_sharing(fields: &mut [Field<'_>], derived: usize) {
    let spans = fields[derived].spans.is_some();
    let inputs = fields.iter_mut().flat_map(|field| &mut field.inputs);
    let uses: Vec<_> =
        inputs.filter(|input| input.reference == Reference::Field(derived)).collect();
    let is_sole = matches!(&uses[..], [only] if only.direct) && !spans;
    for input in uses {
        input.derived = Some(if is_sole { Sharing::Sole } else { Sharing::Shared });
    }
}

fn spanned(
    fields: &[Field<'_>],
    derived: usize,
    spans: &Value<FieldRange>,
    errors: &Errors,
) -> Option<Range<usize>> {
    let range = spans.get("..`, `= first..` or `= first..=last", errors)?;
    let position = |name: &Ident| {
        let position = fields.iter().position(|field| name.unraw() == field.name);
        if position.is_none() {
            errors.add(name, format!("no field on the wire is called `{name}`"));
        }
        position
    };
    let start = range.first.as_ref().map_or(Some(0), position)?;
    let end = range.last.as_ref().map_or(Some(fields.len()), position)?
        + usize::from(range.includes_last);
    if start >= end {
        errors.add(&**spans, "this range has no fields: name the earlier field first");
    } else if fields[derived].form.when().is_some() {
        errors.add(&**spans, "a field with `spans` is always there: remove its `when`");
    }
    Some(start..end)
}

fn derive(fields: &[Field<'_>], derived: usize) -> Result<Derivation, String> {
    let mut uses = Vec::new();
    for (field, user) in fields.iter().enumerate().filter(|(_, user)| !user.is_derived) {
        let inputs = user.inputs.iter().enumerate();
        let own = inputs.filter(|(_, input)| input.reference == Reference::Field(derived));
        uses.extend(own.map(|(index, input)| Use { field, index, input }));
    }
    // A size may have to be added up, and a count or a selector is at hand.
    uses.sort_by_key(|used| used.input.role == Role::Size);
    let name = &fields[derived].name;
    if uses.is_empty() {
        return Err(format!(
            "nothing derives `{name}`: name it in a later field's `count`, `size`, `select` or `when`"
        ));
    }
    let derivation = uses.iter().find_map(|used| exact(fields, derived, used));
    let derivation = derivation.or_else(|| flags(&fields[derived], &uses));
    derivation.or_else(|| demanded(fields, derived, &uses)).ok_or_else(|| {
        format!(
            "`{name}` holds more than the fields that name it always show, so it cannot be derived: \
             make it a plain integer, which the writer checks"
        )
    })
}

fn exact(fields: &[Field<'_>], derived: usize, used: &Use<'_>) -> Option<Derivation> {
    let plus = match used.input.operation {
        _ if !used.input.direct || used.input.role == Role::Presence => return None,
        Operation::Value => 0,
        Operation::Minus(less) => less,
        Operation::SaturatingMinus(_) | Operation::CountOnes | Operation::Equals(_) => return None,
    };
    let or_zero = match (condition(&fields[derived])?, condition(&fields[used.field])?) {
        (own, other) if own == other => false,
        (None, Some((Reference::Field(named), Operation::Value))) if *named == derived => true,
        _ => return None,
    };
    Some(Derivation::Exact { field: used.field, input: used.index, plus, or_zero })
}

/// The last resort: a nested type that is passed the number says what it must be. Whether that type
/// can is checked in a `const`.
fn demanded(fields: &[Field<'_>], derived: usize, uses: &[Use<'_>]) -> Option<Derivation> {
    let used = uses.iter().find(|used| {
        used.input.role == Role::Passed
            && used.input.operation == Operation::Value
            && [derived, used.field].iter().all(|&field| fields[field].form.when().is_none())
    })?;
    Some(Derivation::Exact { field: used.field, input: used.index, plus: 0, or_zero: false })
}

/// The field's `when`, if it has one, in a form that can be compared. `None` where no other field
/// can share it.
fn condition<'f>(field: &'f Field<'_>) -> Option<Option<(&'f Reference, &'f Operation)>> {
    match field.form.when() {
        None => Some(None),
        Some(Amount::Input(index)) => {
            Some(Some((&field.inputs[index].reference, &field.inputs[index].operation)))
        }
        Some(_) => None,
    }
}

fn flags(derived: &Field<'_>, uses: &[Use<'_>]) -> Option<Derivation> {
    let measures = |used: &Use<'_>| !matches!(used.input.role, Role::Presence | Role::Passed);
    if !matches!(derived.form, Form::Number { .. }) || uses.iter().any(measures) {
        return None;
    }
    let (mut flags, mut when_not_zero) = (Vec::new(), None);
    for used in uses.iter().filter(|used| used.input.direct) {
        match &used.input.operation {
            Operation::Equals(values) => {
                let &[value] = &values[..] else { return None };
                flags.push(FlagUse { field: used.field, input: used.index, value });
            }
            _ => when_not_zero = when_not_zero.or(Some(used)),
        }
    }
    let width = derived.form.width()?;
    let unclaimed = |from: i128, flags: &[FlagUse]| {
        let free = (from..).find(|&value| flags.iter().all(|flag| flag.value != value));
        free.filter(|&value| width.holds(value))
    };
    let mut absent = unclaimed(0, &flags);
    if let Some(used) = when_not_zero {
        absent = absent.filter(|&value| value == 0);
        let value = unclaimed(1, &flags).or(width.holds(-1).then_some(-1));
        flags.extend(value.map(|value| FlagUse { field: used.field, input: used.index, value }));
    }
    (!flags.is_empty()).then_some(Derivation::Flags { flags, absent })
}
