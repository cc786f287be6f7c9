//! The words on an enum's variants, which say whether it is a union or a value enum.

use darling::FromMeta;
use syn::{DataEnum, Variant};

use crate::syntax::{Attrs, Case, Integer, Keyed, Name, Several, Word};

#[derive(FromMeta)]
pub struct VariantAttrs {
    pub case: Option<Keyed<Several<Case>>>,
    pub default: Option<Word>,
    pub value: Option<Keyed<Integer>>,
    pub other: Option<Word>,
    pub name: Option<Keyed<Name>>,
}

/// An enum's variants, each with its words.
pub struct Variants<'a>(pub Vec<(&'a Variant, Attrs<VariantAttrs>)>);

impl<'a> Variants<'a> {
    pub fn of(data: &'a DataEnum) -> Self {
        Self(data.variants.iter().map(|variant| (variant, Attrs::of(&variant.attrs))).collect())
    }

    fn any(&self, test: impl Fn(&Variant, &VariantAttrs) -> bool) -> bool {
        self.0.iter().any(|(variant, attrs)| test(variant, attrs))
    }

    /// Whether they are meant as a union's: one has a case, or fields that a value enum's cannot.
    pub fn are_arms(&self) -> bool {
        self.any(|_, attrs| attrs.case.is_some())
            || self.any(|variant, attrs| attrs.default.is_some() || !variant.fields.is_empty())
                && !self.any(|_, attrs| attrs.value.is_some() || attrs.other.is_some())
    }

    /// Whether any case is text.
    pub fn have_text(&self) -> bool {
        let cases = self.0.iter().filter_map(|(_, attrs)| attrs.case.as_ref()?.value.as_ref());
        cases.flat_map(|cases| &cases.0).any(|case| matches!(case, Case::Text(_)))
    }
}
