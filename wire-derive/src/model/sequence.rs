//! The fields of a struct or an arm, and the rules between them.

use proc_macro2::Ident;
use syn::ext::IdentExt;
use syn::{Member, Type};

use super::context::TypeContext;
use super::field::{Derivation, Field};
use super::form::Amount;
use super::inputs::{Input, Number, Reference, Role};
use super::names::Names;
use super::{derived, groups, lower, type_rules};
use crate::errors::Errors;
use crate::syntax::{Attrs, FieldAttrs, Seen, one_of, see};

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
        context: TypeContext<'_>,
    ) -> Self {
        let errors = context.errors;
        let all: Vec<_> = fields.members().map(|member| name_of(&member)).collect();
        let mut broken = Vec::new();
        let mut sequence = Self { fields: Vec::new(), skipped: Vec::new(), selector: None };
        for (position, (field, member)) in fields.iter().zip(fields.members()).enumerate() {
            let before = errors.count();
            let attrs = Attrs::<FieldAttrs>::of(&field.attrs, errors);
            // A misspelt word leaves a form that the user never meant, so it is not checked.
            let spelt_right = errors.count() == before;
            let off_wire_words = [attrs.skip.as_deref(), attrs.selector.as_deref()];
            if let Some(word) = one_of(off_wire_words, errors) {
                let reason = "does not apply to a field that is not on the wire";
                attrs.allow_only(&off_wire_words, reason, errors);
                let off_wire = OffWire { member, ty: &field.ty };
                if word.name == "skip" {
                    sequence.skipped.push(off_wire);
                } else if arm.is_none() || sequence.selector.replace(off_wire).is_some() {
                    errors.add(word, "`selector` goes on one field of a union's arm");
                }
                continue;
            }
            let names =
                Names { earlier: &sequence.fields, all: &all, broken: &broken, position, context };
            let parsed = spelt_right.then(|| lower::field(field, member, &attrs, names)).flatten();
            match parsed.filter(|_| errors.count() == before) {
                Some((selector, mut field)) => {
                    sequence.fields.extend(selector);
                    let check =
                        if field.is_derived { derived::check_form } else { type_rules::check };
                    check(&field.form, field.ty, errors);
                    field.mistyped = errors.count() > before;
                    if !field.mistyped || field.form.width().is_some() {
                        sequence.fields.push(field);
                    } else {
                        broken.push(field.name);
                    }
                }
                None => broken.push(all[position].clone()),
            }
        }
        if let (Some(arm), [only]) = (arm, &mut sequence.fields[..])
            && matches!(only.member, Some(Member::Unnamed(_)))
        {
            only.name = snake_case(&arm.unraw().to_string());
        }

        check_selectors(&sequence.fields, errors);
        check_remaining(&sequence.fields, errors);
        // These would blame a sound field for the absence of a broken one.
        if broken.is_empty() {
            groups::place_runs(&mut sequence.fields, errors);
            derived::plan(&mut sequence.fields, errors);
        }
        sequence
    }

    /// Whether a later field takes this one's number.
    pub fn governs(&self, index: usize) -> bool {
        let mut inputs = self.fields.iter().flat_map(|field| &field.inputs);
        inputs.any(|input| input.names(index))
    }

    /// The earlier field whose `spans` has this one and ends soonest, and where that starts.
    pub fn spanned_by(&self, index: usize) -> Option<(usize, usize)> {
        let spans = self.fields[..index].iter().enumerate().filter_map(|(own, field)| match &field
            .derivation
        {
            Some(Derivation::Spans(range)) if range.contains(&index) => Some((own, range)),
            _ => None,
        });
        spans.rev().min_by_key(|(_, range)| range.end).map(|(own, range)| (own, range.start))
    }

    /// Whether this field's `remaining` stops short of those after it.
    pub fn leaves_room(&self, index: usize) -> bool {
        index + 1 < self.fields.len() && self.fields[index].form.takes_the_rest()
    }
}

fn name_of(member: &Member) -> String {
    match member {
        Member::Named(name) => name.unraw().to_string(),
        Member::Unnamed(index) => index.index.to_string(),
    }
}

/// One underscore for each capital after the first, as `wire_core::layout::camel_case` expects.
fn snake_case(variant: &str) -> String {
    let mut snake = String::new();
    for letter in variant.chars() {
        if letter.is_ascii_uppercase() && !snake.is_empty() {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}

fn check_selectors(fields: &[Field<'_>], errors: &Errors) {
    let is_derived = |input: &Input| {
        input.role == Role::Selector
            && matches!(input.number.reference, Reference::Field(index) if matches!(see(fields[index].ty), Seen::Derived))
    };
    let mut taken: Vec<(&Number, &str)> = Vec::new();
    for field in fields {
        for input in field.inputs.iter().filter(|input| is_derived(input)) {
            match taken.iter().find(|(number, _)| **number == input.number) {
                Some((_, other)) => errors.add(
                    &input.word,
                    format!("a `Derived` selector serves one union, and this one serves `{other}`: merge the two, or make it a plain number"),
                ),
                None => taken.push((&input.number, &field.name)),
            }
        }
    }
}

/// What can be seen of the rules for `remaining`. Those for nested types are checked in a `const`.
fn check_remaining(fields: &[Field<'_>], errors: &Errors) {
    if fields.iter().any(|field| field.ranged.as_ref().is_some_and(|it| it.hasher.is_none())) {
        return;
    }
    for [field, next] in fields.array_windows() {
        let (name, follower) = (&field.name, &next.name);
        let varies =
            next.form.when().is_some() || next.form.length().is_some_and(|it| !it.is_literal());
        if field.form.takes_the_rest() && varies {
            let message = format!(
                "`{name}` takes all that remains, and `{follower}` has no fixed size to leave room for"
            );
            errors.add(&field.tokens, format!("{message}: put it last, or state its length"));
        } else if matches!(field.form.when(), Some(Amount::Remaining)) && next.form.when().is_none()
        {
            let message =
                format!("the sender may stop at `{name}`, so `{follower}` may be absent too");
            errors.add(&next.tokens, format!("{message}: give it `when = remaining`"));
        }
    }
}
