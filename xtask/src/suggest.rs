//! The name that someone probably meant.

/// A list longer than this is no help in an error.
const MOST_LISTED: usize = 10;

/// The ending for an error about an unknown name: the nearest known one, all of a few, or those
/// that hold it.
pub(crate) fn hint<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let mut known: Vec<_> = known.into_iter().collect();
    known.sort_unstable();
    known.dedup();
    if let Some(name) = nearest(typed, &known) {
        return format!("; did you mean `{name}`?");
    }
    let mut lead = "expected one of";
    if known.len() > MOST_LISTED {
        known.retain(|name| name.to_lowercase().contains(&typed.to_lowercase()));
        lead = "that is a part of";
    }
    match known.split_at_checked(MOST_LISTED) {
        _ if known.is_empty() => String::new(),
        Some((listed, more @ [_, ..])) => {
            format!("; {lead} {} and {} more", listed.join(", "), more.len())
        }
        _ => format!("; {lead} {}", known.join(", ")),
    }
}

fn nearest<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let allowed = typed.chars().count().div_ceil(3);
    let close_in_length = known.iter().filter(|name| name.len().abs_diff(typed.len()) <= allowed);
    let distances =
        close_in_length.map(|name| (strsim::osa_distance(&typed, &name.to_lowercase()), *name));
    distances.min().filter(|(distance, _)| *distance <= allowed).map(|(_, name)| name)
}
