//! Unions and value enums.

use proc_macro2::Ident;
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::{DataEnum, Member, Type, Variant};

use super::order::Order;
use super::{Context, Prefix, Sequence};
use crate::errors::Errors;
use crate::syntax::{self, Integer, Name, Place, Source, Word, Words, integers};

pub struct Union<'a> {
    pub arms: Vec<Arm<'a>>,
    /// It has a `select` of its own, so it is also a `Wire` type.
    pub stands_alone: bool,
    pub selector: Option<Prefix>,
}

pub struct Arm<'a> {
    pub variant: &'a Ident,
    pub doc: String,
    /// The default arm has none.
    pub cases: Vec<Integer>,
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

#[derive(Clone, Copy, PartialEq)]
pub enum EnumValue {
    Known(i128),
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
    let words = |variant: &Variant| Words::of(&variant.attrs, Place::Variant, &unreported);
    let any_has = |word| data.variants.iter().any(|variant| words(variant).has(word));
    let any_fields = data.variants.iter().any(|variant| !variant.fields.is_empty());
    any_has("case") || !any_has("value") && !any_has("other") && (any_fields || any_has("default"))
}

impl<'a> Union<'a> {
    pub(super) fn parse(
        name: &Ident,
        data: &'a DataEnum,
        select: Option<Word>,
        context: Context<'_>,
    ) -> Self {
        let errors = context.errors;
        let order = if context.big_endian { Order::Big } else { Order::Little };
        let selector = select.as_ref().and_then(|word| match word.value("u8", errors)? {
            Source::Prefix(width) => order.prefix(&width, true, errors),
            _ => {
                errors.add(word, "an enum's own selector is a width, such as `select = u8`");
                None
            }
        });
        if data.variants.is_empty() {
            errors.add(name, "a union needs at least one arm");
        }
        let mut union = Self { arms: Vec::new(), stands_alone: select.is_some(), selector };
        for variant in &data.variants {
            if let Some(arm) = Arm::parse(variant, context) {
                union.add(arm, errors);
            }
        }
        union
    }

    fn add(&mut self, arm: Arm<'a>, errors: &Errors) {
        for (index, case) in arm.cases.iter().enumerate() {
            let has = |cases: &[Integer]| cases.iter().any(|other| other.value == case.value);
            let earlier = self.arms.iter().find(|other| has(&other.cases));
            if let Some(other) = earlier.or(has(&arm.cases[..index]).then_some(&arm)) {
                errors.add(case, format!("case {} already picks `{}`", case.value, other.variant));
            }
            if let Some(Prefix { width, .. }) = self.selector.filter(|s| !s.width.holds(case.value))
            {
                errors
                    .add(case, format!("case {} does not fit the selector, `{width}`", case.value));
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
    fn parse(variant: &'a Variant, context: Context<'_>) -> Option<Self> {
        let (errors, name) = (context.errors, &variant.ident);
        let before = errors.count();
        let mut words = Words::of(&variant.attrs, Place::Variant, errors);
        let picked_by = words.one_of(|word| matches!(word, "case" | "default"));
        words.refuse_rest(|_| "is for a value enum, and this is a union: its variants have `case`");
        if picked_by.is_none() && errors.count() == before {
            errors.add(name, "an arm needs its selector: add `#[wire(case = …)]`");
        }
        let sequence = Sequence::parse(&variant.fields, Some(name), context);
        let word = picked_by?;
        let cases = if word.name == "case" {
            word.value_with(integers, "2` or `= [2, 5]", errors)?
        } else {
            word.expect_bare(errors);
            Vec::new()
        };
        if cases.len() != 1 && sequence.selector.is_none() {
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
            let mut words = Words::of(&variant.attrs, Place::Variant, errors);
            let discriminant = variant.discriminant.as_ref().map_or(next, |(_, expression)| {
                let literal = syn::parse2::<Integer>(expression.to_token_stream());
                literal.map_or(EnumValue::Discriminant, |literal| EnumValue::Known(literal.value))
            });
            let value = if let Some(word) = words.flag("other") {
                values.add_other(variant, &word, errors);
                discriminant
            } else {
                values.add_listed(variant, discriminant, &mut words, errors)
            };
            next = match value {
                EnumValue::Known(value) => EnumValue::Known(value.saturating_add(1)),
                EnumValue::Discriminant => value,
            };
            words.refuse_rest(|word| match word {
                "default" => "is for a union; a value enum keeps unlisted values with `other`",
                _ => "does not apply to the `other` variant",
            });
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
        Words::of(&field.attrs, Place::Field, errors)
            .refuse_rest(|_| "goes on each field that holds this enum, not inside it");
        if let Some(earlier) = &self.other {
            errors.add(word, format!("`{}` already keeps unlisted values", earlier.variant));
        }
        self.other = Some(Other { variant: &variant.ident, member, ty: &field.ty });
    }

    fn add_listed(
        &mut self,
        variant: &'a Variant,
        discriminant: EnumValue,
        words: &mut Words<'_>,
        errors: &Errors,
    ) -> EnumValue {
        let ident = &variant.ident;
        if !variant.fields.is_empty() && !words.has("default") {
            errors.add(
                &variant.fields,
                "a value has no fields; for a union, give each variant a `case`",
            );
        }
        let stated = words.take("value").and_then(|word| word.value::<Integer>("3", errors));
        let value = stated.map_or(discriminant, |stated| EnumValue::Known(stated.value));
        if let EnumValue::Known(number) = value
            && let Some(earlier) = self.listed.iter().find(|earlier| earlier.value == value)
        {
            errors.add(ident, format!("value {number} is already `{}`", earlier.variant));
        }
        let name = words.take("name").and_then(|word| word.value::<Name>("\"True\"", errors));
        let name = name.map_or_else(|| ident.unraw().to_string(), |name| name.0);
        self.listed.push(Listed { variant: ident, name, value });
        value
    }
}
