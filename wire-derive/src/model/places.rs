//! The places where words can stand, so that an error can say where a misplaced one belongs.

use super::address::RevisionAttrs;
use super::declaration::TypeAttrs;
use super::lower::{FieldAttrs, FormAttrs};
use super::variant::VariantAttrs;
use crate::syntax::{PlaceOf, Vocabulary, Word, accepts};

impl Vocabulary for TypeAttrs {
    const PLACE: &str = "on a struct or enum";
    const PLACE_OF: PlaceOf = place_of;
}

impl Vocabulary for RevisionAttrs {
    const PLACE: &str = "in a `revision(…)`";
    const PLACE_OF: PlaceOf = place_of;
}

impl Vocabulary for VariantAttrs {
    const PLACE: &str = "on a variant";
    const PLACE_OF: PlaceOf = place_of;
}

impl Vocabulary for FieldAttrs {
    const PLACE: &str = "on a field";
    const PLACE_OF: PlaceOf = place_of;
}

impl Vocabulary for FormAttrs {
    const PLACE: &str = "in an `each(…)`";
    const PLACE_OF: PlaceOf = place_of;
}

fn place_of(word: &Word) -> Option<&'static str> {
    (accepts::<FieldAttrs>(word).then_some(FieldAttrs::PLACE))
        .or(accepts::<TypeAttrs>(word).then_some(TypeAttrs::PLACE))
        .or(accepts::<VariantAttrs>(word).then_some(VariantAttrs::PLACE))
}
