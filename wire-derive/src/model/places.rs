//! Where each word goes, for the error about one that stands elsewhere.

use super::declaration::TypeAttrs;
use super::lower::FieldAttrs;
use super::variant::VariantAttrs;
use crate::syntax::{Placed, Word, accepts};

impl Placed for Word {
    fn place(&self) -> Option<&'static str> {
        (accepts::<FieldAttrs>(self).then_some("directly on a field"))
            .or(accepts::<TypeAttrs>(self).then_some("on a struct or enum"))
            .or(accepts::<VariantAttrs>(self).then_some("on a variant"))
    }
}
