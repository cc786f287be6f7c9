//! Unions and value enums.

use proc_macro2::Ident;
use quote::ToTokens;
use syn::ext::IdentExt;
use syn::{DataEnum, Member, Type, Variant};

use super::context::TypeContext;
use super::form::Prefix;
use super::sequence::Sequence;
use crate::errors::Errors;
use crate::syntax::{
    self, AmountExpr, Attrs, FieldAttrs, Integer, Value, VariantAttrs, Word, one_of, refuse,
};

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

impl<'a> Union<'a> {
    pub(super) fn parse(
        name: &Ident,
        data: &'a DataEnum,
        select: Option<&Value<AmountExpr>>,
        context: TypeContext<'_>,
    ) -> Self {
        let errors = context.errors;
        let selector = select.and_then(|select| match select.get("u8", errors)? {
            AmountExpr::Prefix(width) => context.order.prefix(width, true, errors),
            _ => {
                errors.refuse(&**select, "an enum's own selector is a width, such as `select = u8`")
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
    fn parse(variant: &'a Variant, context: TypeContext<'_>) -> Option<Self> {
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
        let cases = match &attrs.case {
            Some(case) => case.get("2` or `= [2, 5]", errors)?.0.clone(),
            None => Vec::new(),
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
            let attrs = Attrs::<VariantAttrs>::of(&variant.attrs, errors);
            let discriminant = variant.discriminant.as_ref().map_or(next, |(_, expression)| {
                let literal = syn::parse2::<Integer>(expression.to_token_stream());
                literal.map_or(EnumValue::Discriminant, |literal| EnumValue::Known(literal.value))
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
        let value = stated.map_or(discriminant, |stated| EnumValue::Known(stated.value));
        if let EnumValue::Known(number) = value
            && let Some(earlier) = self.listed.iter().find(|earlier| earlier.value == value)
        {
            errors.add(ident, format!("value {number} is already `{}`", earlier.variant));
        }
        let name = attrs.name.as_ref().and_then(|name| name.text("\"True\"", errors));
        let name = name.unwrap_or_else(|| ident.unraw().to_string());
        self.listed.push(Listed { variant: ident, name, value });
        value
    }
}
