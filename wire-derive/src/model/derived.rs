//! The rules for a `Derived` field: what it can be, and how the writer fills it without loss.

use proc_macro2::Ident;
use syn::Type;
use syn::ext::IdentExt;

use super::field::{Derivation, Field, Flag, Ranged, uses};
use super::form::{Amount, Form, FormKind::*};
use super::inputs::{Input, Number, Operation, Purpose, Reference, Sharing};
use crate::errors::{refuse, report};
use crate::syntax::{Encoding, Integer, Seen, see};

/// Reports a `Derived` field that is not one integer.
pub fn check_form(form: &Form, ty: &Type) {
    let mistake = match (form.kind, &form.inner[..]) {
        _ if matches!(form.when(), Some(Amount::Until(_))) => {
            "`unless` goes on an `Option`, not on a `Derived` field"
        }
        (Optional | Enciphered, [inner]) if !inner.is_text() => return check_form(inner, ty),
        (Magic, _) => "a field with `magic` is a `()`",
        _ if form.is_text() || form.number().is_some_and(|code| code.width.is_integer()) => return,
        _ => "a `Derived` field is one integer: state its width, as in `#[wire(u8)]`",
    };
    report(ty, mistake);
}

pub fn plan(fields: &mut [Field<'_>]) {
    for index in 0..fields.len() {
        let field = &fields[index];
        if field.is_derived() && (field.form.width().is_some() || field.form.is_text()) {
            fields[index].derivation = match &field.ranged {
                Some(ranged) => of_range(fields, field, ranged),
                None => of_uses(fields, field),
            };
            note_sharing(fields, index);
        }
        name_text(fields, index);
    }
    if let Err(circular) = checksum_order(fields) {
        let fix = "leave one out of the other's `over`";
        report(&circular.tokens, format!("this checksum and another cover each other: {fix}"));
    }
}

/// The checksums, each after those that it covers; or one for which there is no such order.
pub fn checksum_order<'f>(fields: &'f [Field<'f>]) -> Result<Vec<&'f Field<'f>>, &'f Field<'f>> {
    let mut pending = Vec::from_iter(fields.iter().filter(|field| field.hashes().is_some()));
    let mut order = Vec::new();
    while let Some(&first) = pending.first() {
        let is_ready = |own: &&Field<'_>| {
            let mut others = pending.iter().filter(|other| other.index != own.index);
            !others.any(|other| own.hashes().is_some_and(|over| over.contains(&other.index)))
        };
        order.push(pending.remove(pending.iter().position(is_ready).ok_or(first)?));
    }
    Ok(order)
}

/// Gives text the union that it selects, if it selects one.
fn name_text(fields: &mut [Field<'_>], index: usize) {
    let own = &fields[index];
    let Some(first) = uses(fields, index).next().filter(|_| own.form.is_text()) else { return };
    let bare = Number::of(Reference::Field(index));
    if !own.inputs.is_empty() || uses(fields, index).any(|input| input.number != bare) {
        let rule = "has a prefix, a fixed size or a terminator, and is named as it is";
        report(&own.tokens, format!("text that selects an arm {rule}"));
    }
    let mut union = fields[first.field].ty;
    while let Seen::Option(inner) | Seen::List(inner) | Seen::Array(inner) = see(union) {
        union = inner;
    }
    let named =
        Named.form().named(if own.is_derived() { "Named" } else { "PlainName" }).with(union);
    let text = std::mem::replace(&mut fields[index].form, named);
    fields[index].form.inner.push(text);
}

fn note_sharing(fields: &mut [Field<'_>], derived: usize) {
    let is_free = fields[derived].ranged.is_none() && fields[derived].form.range().is_none();
    let is_sole =
        is_free && matches!(Vec::from_iter(uses(fields, derived))[..], [only] if only.direct);
    let inputs = fields.iter_mut().flat_map(|field| &mut field.inputs);
    for input in inputs.filter(|input| input.reference == Reference::Field(derived)) {
        input.derived = Some(if is_sole { Sharing::Sole } else { Sharing::Shared });
    }
}

fn of_range(fields: &[Field<'_>], own: &Field<'_>, ranged: &Ranged) -> Option<Derivation> {
    let range = ranged.range.get("..`, `= first..` or `= first..=last")?;
    let position = |name: &Ident| {
        let position = fields.iter().position(|field| name.unraw() == field.name);
        position.or_else(|| refuse(name, format!("no field on the wire is called `{name}`")))
    };
    let start = range.first.as_ref().map_or(Some(0), position)?;
    let end = range.last.as_ref().map_or(Some(fields.len()), position)?
        + usize::from(range.includes_last);
    let is_bytes = own.certain_bits().is_some_and(|bits| bits % 8 == 0 && bits <= 64);
    let is_unsigned = own.form.width().is_some_and(|width| width.encoding == Encoding::Unsigned);
    let mistake = match &ranged.hasher {
        _ if start >= end => "this range has no fields: name the earlier field first",
        _ if own.form.is_text() => "this field is a number: state its width, as in `u16`",
        None if own.form.when().is_some() => {
            "a field with `spans` is always there: remove its `when`"
        }
        None => return Some(Derivation::Spans(start..end)),
        Some(_) if !is_bytes || !is_unsigned || own.run.is_some() || own.form.range().is_some() => {
            "a checksum is an unsigned width of 1 to 8 whole bytes, and nothing else"
        }
        Some(_) if uses(fields, own.index).count() > 0 => "a checksum cannot govern another field",
        Some(hasher) => return Some(Derivation::Checksum(hasher.clone(), start..end)),
    };
    refuse(&ranged.range, mistake)
}

/// The first of the rules that gives the number back from the fields that name it.
fn of_uses(fields: &[Field<'_>], own: &Field<'_>) -> Option<Derivation> {
    let (name, all) = (&own.name, uses(fields, own.index).count());
    if all == 0 {
        let fix = "name it in a later field's `count`, `size`, `select` or `when`";
        return refuse(&own.tokens, format!("nothing derives `{name}`: {fix}"));
    }
    let user = |input: &Input| &fields[input.field];
    let mut inputs = Vec::from_iter(uses(fields, own.index));
    inputs.retain(|input| {
        input.reference == Reference::Field(own.index) && !user(input).is_derived()
    });
    // A size may have to be added up, and a count or a selector is at hand.
    inputs.sort_by_key(|input| input.purpose == Purpose::Size);
    let first = |rule: &dyn Fn(&Input) -> Option<bool>| {
        inputs.iter().find_map(|input| {
            Some(Derivation::Exact { input: Input::clone(input), or_zero: rule(input)? })
        })
    };
    let is_bare = |it: &Input, purpose| {
        it.purpose == purpose && it.operation == Operation::Value && own.form.when().is_none()
    };
    // The size that all the items of a list have. With no items it is lost, so nothing else may depend on it.
    let is_item_size = |it: &Input| {
        is_bare(it, Purpose::Size)
            && !it.direct
            && all == 1
            && user(it).form.has(&[List, BySize, Array])
    };
    // A nested type that is passed the number says what it must be. Whether it can is checked in a `const`.
    let is_demanded = |it: &Input| is_bare(it, Purpose::Passed) && user(it).form.when().is_none();
    let derivation = first(&|input| exact(own, user(input), input))
        .or_else(|| masks(own, &inputs))
        .or_else(|| flags(own, &inputs))
        .or_else(|| first(&|input| is_item_size(input).then_some(true)))
        .or_else(|| first(&|input| is_demanded(input).then_some(false)));
    let mistake = "holds more than the fields that name it always show, so it cannot be derived: \
                   make it a plain integer, which the writer checks";
    derivation.or_else(|| refuse(&own.tokens, format!("`{name}` {mistake}")))
}

/// If the user's count, size or selector always gives the number, whether its absence stands for zero.
fn exact(own: &Field<'_>, user: &Field<'_>, input: &Input) -> Option<bool> {
    let is_measure = input.direct && !matches!(input.purpose, Purpose::Presence | Purpose::Width);
    match (condition(own)?, condition(user)?) {
        _ if !is_measure || !matches!(input.operation, Operation::Value | Operation::Linear(_)) => {
            None
        }
        (own, other) if own == other => Some(false),
        (None, Some(number)) if *number == Number::of(Reference::Field(own.index)) => Some(true),
        _ => None,
    }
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

/// A word of flags, each of which says whether a field is there.
fn masks(own: &Field<'_>, inputs: &[&Input]) -> Option<Derivation> {
    let flag = |input: &&Input| {
        let Operation::Mask(mask) = &input.operation else { return None };
        let is_bit = mask.value.is_none_or(|it| it.count_ones() == 1);
        (is_bit && input.purpose == Purpose::Presence && input.direct)
            .then(|| Flag { input: Input::clone(input), value: mask.clone() })
    };
    let flags: Vec<_> = inputs.iter().map(flag).collect::<Option<_>>()?;
    (own.form.number()?.range.is_none() && !flags.is_empty()).then_some(Derivation::Masks(flags))
}

/// A number of which each value says that one field is there.
fn flags(own: &Field<'_>, inputs: &[&Input]) -> Option<Derivation> {
    let width = own.form.number().filter(|code| code.range.is_none())?.width;
    let (mut flags, mut when_not_zero) = (Vec::new(), None);
    for input in inputs {
        match &input.operation {
            _ if !matches!(input.purpose, Purpose::Presence | Purpose::Passed) => return None,
            _ if !input.direct => {}
            Operation::Equals(values) if let [value] = &values[..] => {
                flags.push(Flag { input: Input::clone(input), value: value.clone() })
            }
            Operation::Value => when_not_zero = when_not_zero.or(Some(Input::clone(input))),
            _ => return None,
        }
    }
    if flags.iter().any(|flag| flag.value.value.is_none()) {
        let claimed = flags.iter().map(|flag| &flag.value);
        let absent = Integer::of(&syn::parse_quote!(__form::unclaimed(&[#(#claimed),*])));
        return when_not_zero.is_none().then_some(Derivation::Flags { flags, absent });
    }
    let [mut absent, present] = [0, 1].map(|from| {
        let free = (from..).find(|&value| flags.iter().all(|flag| flag.value.value != Some(value)));
        free.filter(|&value| width.holds(value))
    });
    if let Some(input) = when_not_zero {
        absent = absent.filter(|&value| value == 0);
        let value = present.or(width.holds(-1).then_some(-1));
        flags.extend(value.map(|value| Flag { input, value: Integer::known(value) }));
    }
    (!flags.is_empty()).then_some(Derivation::Flags { flags, absent: absent.map(Integer::known) })
}
