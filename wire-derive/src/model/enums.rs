//! Unions and value enums.

use proc_macro2::Ident;
use syn::ext::IdentExt;
use syn::{DataEnum, Member, Type, Variant};

use super::context::TypeContext;
use super::form::Amount;
use super::inputs::Role;
use super::names::Names;
use super::sequence::Sequence;
use super::terms::{Term, Terms};
use crate::errors::Errors;
use crate::syntax::{
    self, AmountExpr, Attrs, Case, FieldAttrs, Integer, Range, Value, VariantAttrs, Word, one_of,
    refuse,
};

pub struct Union<'a> {
    pub arms: Vec<Arm<'a>>,
    /// It has a `select` of its own, so it is also a `Wire` type.
    pub stands_alone: bool,
    pub selector: Option<Amount>,
    /// The cases that are text. Each stands in its arm as its position here.
    pub names: Vec<String>,
}

pub struct Arm<'a> {
    pub variant: &'a Ident,
    pub doc: String,
    /// The default arm has none. A single case is a range of one.
    pub cases: Vec<Range>,
    pub sequence: Sequence<'a>,
}

pub struct ValueEnum<'a> {
    pub listed: Vec<Listed<'a>>,
    pub other: Option<Other<'a>>,
}

pub struct Listed<'a> {
    pub variant: &'a Ident,
    pub name: String,
    pub value: EnumValue,
}

#[derive(Clone, PartialEq)]
pub enum EnumValue {
    Known(i128),
    /// A constant, or so many variants after one.
    Constant(Integer),
    /// Its discriminant, which only the compiler can work out.
    Discriminant,
}

/// The variant that keeps an unlisted value.
pub struct Other<'a> {
    pub variant: &'a Ident,
    pub member: Member,
    pub ty: &'a Type,
}

/// Whether it is meant as a union: a variant has a case, or fields that a value enum's cannot.
pub fn is_union(data: &DataEnum) -> bool {
    let unreported = Errors::default();
    let (mut has_values, mut has_arms) = (false, false);
    for variant in &data.variants {
        let attrs = Attrs::<VariantAttrs>::of(&variant.attrs, &unreported);
        if attrs.case.is_some() {
            return true;
        }
        has_values |= attrs.value.is_some() || attrs.other.is_some();
        has_arms |= attrs.default.is_some() || !variant.fields.is_empty();
    }
    has_arms && !has_values
}

fn has_text_case(variant: &Variant) -> bool {
    let unreported = &Errors::default();
    let attrs = Attrs::<VariantAttrs>::of(&variant.attrs, unreported);
    let cases = attrs.case.as_ref().and_then(|case| case.get("", unreported));
    cases.is_some_and(|cases| cases.0.iter().any(|case| matches!(case, Case::Text(_))))
}

impl<'a> Union<'a> {
    pub(super) fn parse(
        name: &Ident,
        data: &'a DataEnum,
        select: Option<&Value<AmountExpr>>,
        context: TypeContext<'_>,
    ) -> Self {
        let errors = context.errors;
        let selector = select.and_then(|select| {
            let names = Names {
                earlier: &[],
                all: &[],
                broken: &[],
                position: 0,
                context: TypeContext { errors: &Errors::default(), ..context },
            };
            let terms = Terms { names, order: context.order, role: Role::Selector, in_list: false };
            let expression = select.get("u8", errors)?;
            match (expression.word(), terms.term(&expression.0)) {
                (Some(word), _)
                    if syntax::Width::is_like(&word.to_string())
                        && !word.to_string().starts_with(['f', 'p']) =>
                {
                    Some(Amount::Prefix(context.order.prefix(word, errors)?, Default::default()))
                }
                (_, Some(Term::Prefix(code, linear))) if names.context.errors.count() == 0 => {
                    Some(Amount::Prefix(code, linear))
                }
                _ => errors
                    .refuse(&**select, "an enum's own selector is a width, such as `select = u8`"),
            }
        });
        if data.variants.is_empty() {
            errors.add(name, "a union needs at least one arm");
        }
        let mut union =
            Self { arms: Vec::new(), stands_alone: select.is_some(), selector, names: Vec::new() };
        let by_text = data.variants.iter().any(has_text_case);
        for variant in &data.variants {
            if let Some(arm) = Arm::parse(variant, by_text, &mut union.names, context) {
                union.add(arm, errors);
            }
        }
        let defaults = usize::from(union.default_arm().is_some());
        if !union.names.is_empty()
            && (select.is_some()
                || union.arms.len() != union.names.len() + defaults
                || union.arms.iter().any(|it| it.sequence.selector.is_some()))
        {
            let fix = "give each arm one text, and select the enum by a text field";
            errors.add(
                name,
                format!("cases that are text go with no others, and with no `selector`: {fix}"),
            );
        }
        union
    }

    fn add(&mut self, arm: Arm<'a>, errors: &Errors) {
        let known = |case: &Range| case.first.value.zip(case.last.value);
        for (index, case) in arm.cases.iter().enumerate() {
            let Some((first, last)) = known(case) else { continue };
            let shared = |cases: &[Range]| {
                cases
                    .iter()
                    .filter_map(known)
                    .find(|other| other.0 <= last && first <= other.1)
                    .map(|other| other.0.max(first))
            };
            let earlier = self
                .arms
                .iter()
                .map(|other| (other, &other.cases[..]))
                .chain([(&arm, &arm.cases[..index])]);
            if let Some((other, value)) =
                earlier.into_iter().find_map(|(other, cases)| Some((other, shared(cases)?)))
            {
                errors.add(&case.first, format!("case {value} already picks `{}`", other.variant));
            } else if first > last {
                errors.add(&case.first, "this range has no cases: put the least first");
            }
            if let Some(Amount::Prefix(code, linear)) = &self.selector
                && *linear == Default::default()
                && let Some(value) = [first, last]
                    .into_iter()
                    .find(|&end| !matches!(end, i128::MIN | i128::MAX) && !code.width.holds(end))
            {
                errors.add(
                    &case.first,
                    format!("case {value} does not fit the selector, `{}`", code.width),
                );
            }
        }
        if let Some(other) = self.default_arm().filter(|_| arm.cases.is_empty()) {
            errors.add(arm.variant, format!("`{}` is already the default arm", other.variant));
        }
        self.arms.push(arm);
    }

    pub fn default_arm(&self) -> Option<&Arm<'a>> {
        self.arms.iter().find(|arm| arm.cases.is_empty())
    }
}

impl<'a> Arm<'a> {
    fn parse(
        variant: &'a Variant,
        by_text: bool,
        names: &mut Vec<String>,
        context: TypeContext<'_>,
    ) -> Option<Self> {
        let (errors, name) = (context.errors, &variant.ident);
        let before = errors.count();
        let attrs = Attrs::<VariantAttrs>::of(&variant.attrs, errors);
        let own = [attrs.case.as_deref(), attrs.default.as_deref()];
        let picked_by = one_of(own, errors);
        let reason = "is for a value enum, and this is a union: its variants have `case`";
        attrs.allow_only(&own, reason, errors);
        if picked_by.is_none() && errors.count() == before {
            errors.add(name, "an arm needs its selector: add `#[wire(case = …)]`");
        }
        let sequence = Sequence::parse(&variant.fields, Some(name), context);
        let word = picked_by?;
        let stated = match &attrs.case {
            Some(case) => &case.get("2`, `= [2, 5]` or `= 3..=255", errors)?.0[..],
            None => &[],
        };
        let single = |number: Integer| Range { first: number.clone(), last: number };
        let cases = Vec::from_iter(stated.iter().map(|case| match case {
            Case::Number(number) => single(number.clone()),
            Case::Range(range) => range.clone(),
            Case::Text(text) => {
                if names.contains(&text.value()) {
                    errors.add(text, "this case already picks another arm");
                }
                names.push(text.value());
                single(Integer::known(names.len() as i128 - 1))
            }
        }));
        if !by_text && !matches!(stated, [Case::Number(_)]) && sequence.selector.is_none() {
            let fix = "add a field such as `#[wire(selector)] case: u8`";
            errors.add(word, format!("an arm for several selectors must keep which it was: {fix}"));
        }
        Some(Self { variant: name, doc: syntax::doc(&variant.attrs), cases, sequence })
    }
}

impl<'a> ValueEnum<'a> {
    pub(super) fn parse(name: &Ident, data: &'a DataEnum, errors: &Errors) -> Self {
        let mut values = Self { listed: Vec::new(), other: None };
        let mut next = EnumValue::Known(0);
        for variant in &data.variants {
            let attrs = Attrs::<VariantAttrs>::of(&variant.attrs, errors);
            let discriminant = variant.discriminant.as_ref().map_or(next, |(_, expression)| {
                Integer::of(expression)
                    .and_then(|it| it.value)
                    .map_or(EnumValue::Discriminant, EnumValue::Known)
            });
            let value = if let Some(word) = attrs.other.as_deref() {
                values.add_other(variant, word, errors);
                let reason = "does not apply to the `other` variant";
                attrs.allow_only(&[Some(word), attrs.default.as_deref()], reason, errors);
                discriminant
            } else {
                values.add_listed(variant, discriminant, &attrs, errors)
            };
            next = match value {
                EnumValue::Known(value) => EnumValue::Known(value.saturating_add(1)),
                EnumValue::Constant(constant) => constant
                    .plus(&Integer::known(1))
                    .map_or(EnumValue::Discriminant, EnumValue::Constant),
                EnumValue::Discriminant => value,
            };
            let reason = "is for a union; a value enum keeps unlisted values with `other`";
            refuse(attrs.default.as_deref(), reason, errors);
        }
        if data.variants.is_empty() {
            errors.add(name, "a value enum needs at least one variant");
        }
        let computed = values.listed.iter().find(|listed| listed.value == EnumValue::Discriminant);
        if let (Some(listed), Some(_)) = (computed, &values.other) {
            errors.add(listed.variant, "beside an `other` variant, a value must be a literal");
        }
        values
    }

    fn add_other(&mut self, variant: &'a Variant, word: &Word, errors: &Errors) {
        let fields = Vec::from_iter(variant.fields.members().zip(&variant.fields));
        let Ok([(member, field)]) = <[_; 1]>::try_from(fields) else {
            return errors.add(word, "this variant keeps the unlisted value, as in `Other(u8)`");
        };
        let reason = "goes on each field that holds this enum, not inside it";
        Attrs::<FieldAttrs>::of(&field.attrs, errors).allow_only(&[], reason, errors);
        if let Some(earlier) = &self.other {
            errors.add(word, format!("`{}` already keeps unlisted values", earlier.variant));
        }
        self.other = Some(Other { variant: &variant.ident, member, ty: &field.ty });
    }

    fn add_listed(
        &mut self,
        variant: &'a Variant,
        discriminant: EnumValue,
        attrs: &VariantAttrs,
        errors: &Errors,
    ) -> EnumValue {
        let ident = &variant.ident;
        if !variant.fields.is_empty() && attrs.default.is_none() {
            errors.add(
                &variant.fields,
                "a value has no fields; for a union, give each variant a `case`",
            );
        }
        let stated = attrs.value.as_ref().and_then(|value| value.get("3", errors));
        let value = stated.map_or(discriminant, |stated| {
            stated.value.map_or_else(|| EnumValue::Constant(stated.clone()), EnumValue::Known)
        });
        if let EnumValue::Known(number) = value
            && let Some(earlier) = self.listed.iter().find(|earlier| earlier.value == value)
        {
            errors.add(ident, format!("value {number} is already `{}`", earlier.variant));
        }
        let name = attrs.name.as_ref().and_then(|name| name.text("\"True\"", errors));
        let name = name.unwrap_or_else(|| ident.unraw().to_string());
        self.listed.push(Listed { variant: ident, name, value: value.clone() });
        value
    }
}
