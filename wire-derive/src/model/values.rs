//! A type that is one number: a value enum, or a `transparent` struct.

use proc_macro2::Ident;
use syn::ext::IdentExt;
use syn::{Fields, Member, Type, Variant};

use super::lower::FieldAttrs;
use super::variant::{VariantAttrs, Variants};
use crate::errors::{refuse, report};
use crate::syntax::{self, Attrs, Integer, Word, forbid};

pub struct ScalarType<'a> {
    pub listed: Vec<ListedValue<'a>>,
    pub other: Option<Other<'a>>,
}

pub struct ListedValue<'a> {
    pub variant: &'a Ident,
    pub name: String,
    /// Nothing, where it is a discriminant that only the compiler can work out.
    pub value: Option<Integer>,
}

/// The field that keeps an unlisted value.
pub struct Other<'a> {
    /// Nothing, in a `transparent` struct.
    pub variant: Option<&'a Ident>,
    pub member: Member,
    pub ty: &'a Type,
}

impl<'a> Other<'a> {
    /// `None`, with nothing reported, unless there is exactly one field.
    fn of(variant: Option<&'a Ident>, fields: &'a Fields) -> Option<Self> {
        let (member, field) = fields.members().zip(fields).next().filter(|_| fields.len() == 1)?;
        let holder = if variant.is_some() { "enum" } else { "`transparent` struct" };
        let reason = format!("goes on each field that holds this {holder}, not inside it");
        Attrs::<FieldAttrs>::of(&field.attrs).allow_only(&[], &reason);
        Some(Self { variant, member, ty: &field.ty })
    }
}

impl<'a> ScalarType<'a> {
    pub(super) fn transparent(name: &Ident, fields: &'a Fields) -> Option<Self> {
        let other = Other::of(None, fields)
            .or_else(|| refuse(name, "a `transparent` struct has exactly one field"))?;
        Some(Self { listed: Vec::new(), other: Some(other) })
    }

    pub(super) fn parse(name: &Ident, variants: &Variants<'a>) -> Self {
        let mut values = Self { listed: Vec::new(), other: None };
        let mut next = Some(Integer::known(0));
        for (variant, attrs) in &variants.0 {
            if let Some((_, discriminant)) = &variant.discriminant {
                next = Integer::of(discriminant).filter(|it| it.value.is_some());
            }
            if let Some(word) = &attrs.other {
                values.add_other(variant, word);
                let reason = "does not apply to the `other` variant";
                attrs.allow_only(&[Some(word), attrs.default.as_ref()], reason);
            } else {
                next = values.add(variant, next, attrs);
            }
            next = next.and_then(|value| value.plus(&Integer::known(1)));
            forbid(
                &attrs.default,
                "is for a union; a value enum keeps unlisted values with `other`",
            );
        }
        if variants.0.is_empty() {
            report(name, "a value enum needs at least one variant");
        }
        if let Some(listed) =
            values.listed.iter().find(|it| it.value.is_none() && values.other.is_some())
        {
            report(listed.variant, "beside an `other` variant, a value must be a literal");
        }
        values
    }

    fn add_other(&mut self, variant: &'a Variant, word: &Word) {
        let Some(other) = Other::of(Some(&variant.ident), &variant.fields) else {
            return report(word, "this variant keeps the unlisted value, as in `Other(u8)`");
        };
        if let Some(earlier) = self.other.replace(other).and_then(|other| other.variant) {
            report(word, format!("`{earlier}` already keeps unlisted values"));
        }
    }

    /// Lists the variant, and gives its value.
    fn add(
        &mut self,
        variant: &'a Variant,
        discriminant: Option<Integer>,
        attrs: &VariantAttrs,
    ) -> Option<Integer> {
        let Variant { ident, fields, .. } = variant;
        if !fields.is_empty() && attrs.default.is_none() {
            report(fields, "a value has no fields; for a union, give each variant a `case`");
        }
        let value = attrs.value.as_ref().and_then(|value| value.get("3")).cloned().or(discriminant);
        if let Some(number) = value.as_ref().and_then(|value| value.value)
            && let Some(earlier) =
                self.listed.iter().find(|earlier| earlier.known() == Some(number))
        {
            report(ident, format!("value {number} is already `{}`", earlier.variant));
        }
        let name =
            syntax::text(&attrs.name, "\"True\"").unwrap_or_else(|| ident.unraw().to_string());
        self.listed.push(ListedValue { variant: ident, name, value: value.clone() });
        value
    }
}

impl ListedValue<'_> {
    pub fn known(&self) -> Option<i128> {
        self.value.as_ref()?.value
    }
}
