//! The fields of a struct or an arm, and the rules between them.

use proc_macro2::Ident;
use syn::ext::IdentExt;
use syn::{Member, Type};

use super::field::{Field, uses};
use super::form::Amount;
use super::inputs::{Purpose, Reference};
use super::lower::FieldAttrs;
use super::names::FieldScope;
use super::{derived, groups, lower, type_rules};
use crate::errors::{report, sound, watch};
use crate::syntax::{Attrs, Seen, one_of, see};

#[derive(Default)]
pub struct Sequence<'a> {
    /// Those that are on the wire.
    pub fields: Vec<Field<'a>>,
    pub skipped: Vec<OffWire<'a>>,
    /// The field in which an arm keeps its selector.
    pub selector: Option<OffWire<'a>>,
}

/// A field that is not on the wire.
pub struct OffWire<'a> {
    pub member: Member,
    pub ty: &'a Type,
}

impl<'a> Sequence<'a> {
    /// `arm` is the variant that has these fields.
    pub(super) fn parse(
        fields: &'a syn::Fields,
        arm: Option<&Ident>,
        names: FieldScope<'_>,
    ) -> Self {
        let all = &Vec::from_iter(fields.members().map(|member| name_of(&member)));
        let (mut sequence, mut broken) = (Self::default(), Vec::new());
        for (position, (field, member)) in fields.iter().zip(fields.members()).enumerate() {
            let attrs = Attrs::<FieldAttrs>::of(&field.attrs);
            let own = [attrs.skip.as_ref(), attrs.selector.as_ref()];
            if let Some(word) = one_of(own) {
                attrs.allow_only(&own, "does not apply to a field that is not on the wire");
                let off_wire = OffWire { member, ty: &field.ty };
                if word.key == "skip" {
                    sequence.skipped.push(off_wire);
                } else if arm.is_none() || sequence.selector.replace(off_wire).is_some() {
                    report(word, "`selector` goes on one field of a union's arm");
                }
                continue;
            }
            let names =
                FieldScope { earlier: &sequence.fields, all, broken: &broken, position, ..names };
            // A misspelt word leaves a form that the user never meant, so it is not checked.
            let lowered = sound(|| {
                attrs.is_spelt_right.then(|| lower::fields(field, member, attrs, names))?
            });
            let kept = lowered.and_then(|(selector, field)| {
                sequence.fields.extend(selector);
                let check =
                    if field.is_derived() { derived::check_form } else { type_rules::check };
                let mistyped = !watch(|| check(&field.form, field.ty)).1;
                (!mistyped || field.form.width().is_some()).then(|| Field { mistyped, ..field })
            });
            broken.extend(kept.is_none().then(|| all[position].clone()));
            sequence.fields.extend(kept);
        }
        if let (Some(arm), [only @ Field { member: Some(Member::Unnamed(_)), .. }]) =
            (arm, &mut sequence.fields[..])
        {
            only.name = snake_case(&arm.unraw().to_string());
        }

        check_selectors(&sequence.fields);
        check_remaining(&sequence.fields);
        // These would blame a sound field for the absence of a broken one.
        if broken.is_empty() {
            groups::place_runs(&mut sequence.fields);
            derived::plan(&mut sequence.fields);
        }
        sequence
    }

    /// Whether a later field takes this one's number.
    pub fn governs(&self, field: &Field<'_>) -> bool {
        uses(&self.fields, field.index).next().is_some()
    }

    /// Whether this field's `remaining` stops short of those after it.
    pub fn leaves_room(&self, field: &Field<'_>) -> bool {
        field.index + 1 < self.fields.len() && field.form.takes_the_rest()
    }
}

pub fn name_of(member: &Member) -> String {
    match member {
        Member::Named(name) => name.unraw().to_string(),
        Member::Unnamed(index) => index.index.to_string(),
    }
}

/// One underscore for each capital after the first, as `wire_core::layout::camel_case` expects.
fn snake_case(variant: &str) -> String {
    String::from_iter(variant.char_indices().flat_map(|(at, letter)| {
        let gap = (at > 0 && letter.is_ascii_uppercase()).then_some('_');
        gap.into_iter().chain([letter.to_ascii_lowercase()])
    }))
}

fn check_selectors(fields: &[Field<'_>]) {
    for derived in fields.iter().filter(|field| matches!(see(field.ty), Seen::Derived)) {
        let selectors = Vec::from_iter(uses(fields, derived.index).filter(|input| {
            input.purpose == Purpose::Selector && input.reference == Reference::Field(derived.index)
        }));
        for (index, input) in selectors.iter().enumerate() {
            let Some(other) = selectors[..index].iter().find(|it| it.number == input.number) else {
                continue;
            };
            let rule = "a `Derived` selector serves one union, and this one serves";
            let (other, fix) =
                (&fields[other.field].name, "merge the two, or make it a plain number");
            report(&input.word, format!("{rule} `{other}`: {fix}"));
        }
    }
}

/// What can be seen of the rules for `remaining`. Those for nested types are checked in a `const`.
fn check_remaining(fields: &[Field<'_>]) {
    if fields.iter().any(|field| field.ranged.as_ref().is_some_and(|it| it.hasher.is_none())) {
        return;
    }
    for [Field { name, form, tokens, .. }, next] in fields.array_windows() {
        let (follower, is_optional) = (&next.name, next.form.when().is_some());
        let varies = is_optional || next.form.length().is_some_and(|it| !it.is_literal());
        if form.takes_the_rest() && varies {
            let fix = "has no fixed size to leave room for: put it last, or state its length";
            report(tokens, format!("`{name}` takes all that remains, and `{follower}` {fix}"));
        } else if matches!(form.when(), Some(Amount::Remaining)) && !is_optional {
            let rule =
                format!("the sender may stop at `{name}`, so `{follower}` may be absent too");
            report(&next.tokens, format!("{rule}: give it `when = remaining`"));
        }
    }
}
