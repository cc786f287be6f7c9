//! The name that someone probably meant.

use std::collections::BTreeSet;

/// A list longer than this is no help in an error.
const MOST_LISTED: usize = 10;

/// The ending for an error about an unknown name: the nearest known one, all of a few, or those
/// that hold it.
pub(crate) fn hint<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let (mut known, typed) = (BTreeSet::from_iter(known), typed.to_lowercase());
    let allowed = typed.chars().count().div_ceil(3);
    let near = known.iter().filter(|name| name.len().abs_diff(typed.len()) <= allowed);
    let nearest = near.map(|name| (strsim::osa_distance(&typed, &name.to_lowercase()), name)).min();
    if let Some((_, name)) = nearest.filter(|(distance, _)| *distance <= allowed) {
        return format!("; did you mean `{name}`?");
    }
    let mut lead = "expected one of";
    if known.len() > MOST_LISTED {
        known.retain(|name| name.to_lowercase().contains(&typed));
        lead = "that is a part of";
    }
    let listed = Vec::from_iter(known.iter().copied().take(MOST_LISTED)).join(", ");
    match known.len() {
        0 => String::new(),
        1..=MOST_LISTED => format!("; {lead} {listed}"),
        all => format!("; {lead} {listed} and {} more", all - MOST_LISTED),
    }
}
