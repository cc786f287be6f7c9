//! The rules for a `Derived` field: what it can be, and how the writer fills it without loss.

use proc_macro2::Ident;
use syn::Type;
use syn::ext::IdentExt;

use super::field::{Derivation, Field, FlagUse, Ranged};
use super::form::{Amount, Form};
use super::inputs::{Input, Number, Operation, Reference, Role, Sharing};
use crate::errors::Errors;
use crate::syntax::{Encoding, FieldAttrs, Integer, Seen, one_of, refuse, see};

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
    let filled = attrs.spans.as_deref().into_iter().chain(attrs.checksum.as_deref());
    refuse(filled, "is filled in by the writer: make this field `Derived`", errors);
}

/// Reads a field's `spans`, or its `checksum` and `over`.
pub fn ranged(attrs: &FieldAttrs, errors: &Errors) -> Option<Ranged> {
    one_of([attrs.spans.as_deref(), attrs.checksum.as_deref()], errors);
    match (&attrs.checksum, &attrs.over) {
        (Some(hasher), Some(over)) => Some(Ranged {
            range: over.clone(),
            hasher: Some(hasher.get("Internet", errors)?.clone()),
        }),
        (Some(hasher), None) => errors.refuse(
            &**hasher,
            "say which fields it covers, as in `over = ..` or `over = first..=last`",
        ),
        (None, Some(over)) => {
            errors.refuse(&**over, "`over` says what a `checksum` covers: add one")
        }
        (None, None) => Some(Ranged { range: attrs.spans.clone()?, hasher: None }),
    }
}

/// Refuses a `Derived` field that is not one integer.
pub fn check_form(form: &Form, ty: &Type, errors: &Errors) {
    match form {
        Form::Optional { when: Amount::Until(_), .. } => {
            errors.add(ty, "`unless` goes on an `Option`, not on a `Derived` field")
        }
        Form::Optional { inner, .. } | Form::Enciphered(inner) if !inner.is_text() => {
            check_form(inner, ty, errors)
        }
        Form::Number { code, .. } if code.width.is_integer() => {}
        Form::Magic { .. } | Form::MagicBytes(_) => {
            errors.add(ty, "a field with `magic` is a `()`")
        }
        _ if form.is_text() => {}
        _ => {
            errors.add(ty, "a `Derived` field is one integer: state its width, as in `#[wire(u8)]`")
        }
    }
}

pub fn plan(fields: &mut [Field<'_>], errors: &Errors) {
    for index in 0..fields.len() {
        let field = &fields[index];
        if field.is_derived && (field.form.width().is_some() || field.form.is_text()) {
            fields[index].derivation = match &field.ranged {
                Some(ranged) => of_range(fields, index, ranged, errors),
                None => derive(fields, index)
                    .inspect_err(|mistake| errors.add(&field.tokens, mistake))
                    .ok(),
            };
            note_sharing(fields, index);
        }
        name_text(fields, index, errors);
    }
    if let Err(circular) = checksum_order(fields) {
        errors.add(
            &fields[circular].tokens,
            "this checksum and another cover each other: leave one out of the other's `over`",
        );
    }
}

/// The fields that are checksums, each after those that it covers; or one for which there is no
/// such order.
pub fn checksum_order(fields: &[Field<'_>]) -> Result<Vec<usize>, usize> {
    let over = |index: usize| {
        if let Some(Derivation::Checksum(_, over)) = &fields[index].derivation {
            Some(over)
        } else {
            None
        }
    };
    let (mut pending, mut order): (Vec<_>, _) =
        ((0..fields.len()).filter(|&index| over(index).is_some()).collect(), Vec::new());
    while let Some(&first) = pending.first() {
        let waits = |&own: &usize| {
            pending
                .iter()
                .any(|&other| other != own && over(own).is_some_and(|it| it.contains(&other)))
        };
        order.push(pending.remove(pending.iter().position(|own| !waits(own)).ok_or(first)?));
    }
    Ok(order)
}

/// Gives text the union that it selects, if it selects one.
fn name_text(fields: &mut [Field<'_>], index: usize, errors: &Errors) {
    let own = &fields[index];
    if !own.form.is_text() {
        return;
    }
    let inputs = fields.iter().flat_map(|user| user.inputs.iter().map(move |input| (user, input)));
    let uses = Vec::from_iter(inputs.filter(|(_, input)| input.names(index)));
    let Some(&(user, _)) = uses.first() else { return };
    let is_bare = |(_, input): &(_, &Input)| input.number == Number::of(Reference::Field(index));
    if !own.inputs.is_empty() || !uses.iter().all(is_bare) {
        errors.add(&own.tokens, "text that selects an arm has a prefix, a fixed size or a terminator, and is named as it is");
    }
    let mut union = user.ty;
    while let Seen::Option(inner) | Seen::List(inner) | Seen::Array(inner) = see(union) {
        union = inner;
    }
    let (union, is_derived) = (Box::new(union.clone()), own.is_derived);
    let text = Box::new(std::mem::replace(&mut fields[index].form, Form::Nested));
    fields[index].form = Form::Named { text, union, is_derived };
}

fn note_sharing(fields: &mut [Field<'_>], derived: usize) {
    let is_bound = fields[derived].ranged.is_some()
        || fields[derived]
            .form
            .nested()
            .any(|it| matches!(it, Form::Number { range: Some(_), .. }));
    let inputs = fields.iter_mut().flat_map(|field| &mut field.inputs);
    let uses: Vec<_> = inputs.filter(|input| input.names(derived)).collect();
    let is_sole = matches!(&uses[..], [only] if only.direct) && !is_bound;
    for input in uses.into_iter().filter(|input| input.reference == Reference::Field(derived)) {
        input.derived = Some(if is_sole { Sharing::Sole } else { Sharing::Shared });
    }
}

fn of_range(
    fields: &[Field<'_>],
    derived: usize,
    ranged: &Ranged,
    errors: &Errors,
) -> Option<Derivation> {
    let (Ranged { range: word, hasher }, own) = (ranged, &fields[derived]);
    let range = word.get("..`, `= first..` or `= first..=last", errors)?;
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
    let is_bytes =
        own.certain_bits().is_some_and(|bits| bits % 8 == 0 && bits <= 64) && own.run.is_none();
    let is_unsigned = own.form.width().is_some_and(|width| width.encoding == Encoding::Unsigned);
    let mistake = match hasher {
        _ if start >= end => "this range has no fields: name the earlier field first",
        _ if own.form.is_text() => "this field is a number: state its width, as in `u16`",
        None if own.form.when().is_some() => {
            "a field with `spans` is always there: remove its `when`"
        }
        None => return Some(Derivation::Spans(start..end)),
        Some(_) if !is_bytes || !is_unsigned => {
            "a checksum is an unsigned width of 1 to 8 whole bytes, and nothing else"
        }
        Some(_) if fields.iter().flat_map(|it| &it.inputs).any(|it| it.names(derived)) => {
            "a checksum cannot govern another field"
        }
        Some(hasher) => return Some(Derivation::Checksum(hasher.clone(), start..end)),
    };
    errors.refuse(&**word, mistake)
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
    if uses.is_empty() && !fields.iter().flat_map(|it| &it.inputs).any(|input| input.names(derived))
    {
        return Err(format!(
            "nothing derives `{name}`: name it in a later field's `count`, `size`, `select` or `when`"
        ));
    }
    let derivation = uses.iter().find_map(|used| exact(fields, derived, used));
    let derivation = derivation
        .or_else(|| masks(&fields[derived], &uses))
        .or_else(|| flags(&fields[derived], &uses));
    let derivation =
        derivation.or_else(|| uses.iter().find_map(|used| shared_size(fields, derived, used)));
    derivation.or_else(|| demanded(fields, derived, &uses)).ok_or_else(|| {
        format!(
            "`{name}` holds more than the fields that name it always show, so it cannot be derived: \
             make it a plain integer, which the writer checks"
        )
    })
}

fn exact(fields: &[Field<'_>], derived: usize, used: &Use<'_>) -> Option<Derivation> {
    let operation = match &used.input.operation {
        _ if !used.input.direct || matches!(used.input.role, Role::Presence | Role::Width) => {
            return None;
        }
        operation @ (Operation::Value | Operation::Linear(_)) => operation.clone(),
        _ => return None,
    };
    let or_zero = match (condition(&fields[derived])?, condition(&fields[used.field])?) {
        (own, other) if own == other => false,
        (None, Some(number)) if *number == Number::of(Reference::Field(derived)) => true,
        _ => return None,
    };
    Some(Derivation::Exact { field: used.field, input: used.index, operation, or_zero })
}

/// The size that all the items of a list have. It is zero where there are none.
fn shared_size(fields: &[Field<'_>], derived: usize, used: &Use<'_>) -> Option<Derivation> {
    let is_list = fields[used.field]
        .form
        .nested()
        .any(|form| matches!(form, Form::List { .. } | Form::BySize { .. } | Form::Array(_)));
    let is_plain = used.input.role == Role::Size && used.input.operation == Operation::Value;
    let derivation = Derivation::Exact {
        field: used.field,
        input: used.index,
        operation: Operation::Value,
        or_zero: true,
    };
    // With no items the number is lost, so nothing else may depend on it.
    let inputs = fields.iter().flat_map(|field| &field.inputs);
    let is_sole = inputs.filter(|input| input.names(derived)).count() == 1;
    (is_list && is_plain && is_sole && !used.input.direct && fields[derived].form.when().is_none())
        .then_some(derivation)
}

/// A word of flags, each of which says whether a field is there.
fn masks(derived: &Field<'_>, uses: &[Use<'_>]) -> Option<Derivation> {
    let flag = |used: &Use<'_>| match &used.input.operation {
        Operation::Mask(mask)
            if used.input.role == Role::Presence
                && used.input.direct
                && mask.value.is_none_or(|it| it.count_ones() == 1) =>
        {
            Some(FlagUse { field: used.field, input: used.index, value: mask.clone() })
        }
        _ => None,
    };
    let flags: Vec<_> = uses.iter().map(flag).collect::<Option<_>>()?;
    (matches!(derived.form, Form::Number { range: None, .. }) && !flags.is_empty())
        .then_some(Derivation::Masks(flags))
}

/// The last resort: a nested type that is passed the number says what it must be. Whether that type
/// can is checked in a `const`.
fn demanded(fields: &[Field<'_>], derived: usize, uses: &[Use<'_>]) -> Option<Derivation> {
    let used = uses.iter().find(|used| {
        used.input.role == Role::Passed
            && used.input.operation == Operation::Value
            && [derived, used.field].iter().all(|&field| fields[field].form.when().is_none())
    })?;
    Some(Derivation::Exact {
        field: used.field,
        input: used.index,
        operation: Operation::Value,
        or_zero: false,
    })
}

/// The field's `when`, if it has one, in a form that can be compared. `None` where no other field
/// can share it.
fn condition<'f>(field: &'f Field<'_>) -> Option<Option<&'f Number>> {
    match field.form.when() {
        None => Some(None),
        Some(&Amount::Input(index)) => Some(Some(&field.inputs[index].number)),
        Some(_) => None,
    }
}

fn flags(derived: &Field<'_>, uses: &[Use<'_>]) -> Option<Derivation> {
    let measures = |used: &Use<'_>| !matches!(used.input.role, Role::Presence | Role::Passed);
    if !matches!(derived.form, Form::Number { range: None, .. }) || uses.iter().any(measures) {
        return None;
    }
    let (mut flags, mut when_not_zero) = (Vec::new(), None);
    for used in uses.iter().filter(|used| used.input.direct) {
        match &used.input.operation {
            Operation::Equals(values) => {
                let [value] = &values[..] else { return None };
                flags.push(FlagUse { field: used.field, input: used.index, value: value.clone() });
            }
            Operation::Value => when_not_zero = when_not_zero.or(Some(used)),
            _ => return None,
        }
    }
    let width = derived.form.width()?;
    let unclaimed = |from: i128, flags: &[FlagUse]| {
        let free = (from..).find(|&value| flags.iter().all(|flag| flag.value.value != Some(value)));
        free.filter(|&value| width.holds(value))
    };
    if flags.iter().any(|flag| flag.value.value.is_none()) {
        let claimed = flags.iter().map(|flag| flag.value.expression());
        let absent = Integer::of(&syn::parse_quote!(__form::unclaimed(&[#(#claimed),*])));
        return when_not_zero.is_none().then_some(Derivation::Flags { flags, absent });
    }
    let mut absent = unclaimed(0, &flags);
    if let Some(used) = when_not_zero {
        absent = absent.filter(|&value| value == 0);
        let value = unclaimed(1, &flags).or(width.holds(-1).then_some(-1));
        flags.extend(value.map(|value| FlagUse {
            field: used.field,
            input: used.index,
            value: Integer::known(value),
        }));
    }
    (!flags.is_empty()).then_some(Derivation::Flags { flags, absent: absent.map(Integer::known) })
}
