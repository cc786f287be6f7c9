//! Tells a misspelt key from one that a later version of a format may have added.

/// From this length on, a known key is recognised through two edits and not only one.
const LONG_KEY: usize = 8;

/// The known key that `key` is a misspelling of. There is none if `key` is itself known.
///
/// A misspelling differs in case, in `_`, `-` or spaces, or by a small edit: a letter added, dropped,
/// changed, or swapped with its neighbour.
///
/// ```
/// use wire_facts::misspelt_key;
///
/// assert_eq!(misspelt_key("also_on", &["from", "alsoOn"]), Some("alsoOn"));
/// assert_eq!(misspelt_key("form", &["from", "alsoOn"]), Some("from"));
/// assert_eq!(misspelt_key("note", &["name", "mode"]), None);
/// assert_eq!(misspelt_key("bit", &["bit", "bits"]), None);
/// ```
pub fn misspelt_key<'k>(key: &str, known: &[&'k str]) -> Option<&'k str> {
    if known.contains(&key) {
        return None;
    }
    let letters = |key: &str| key.to_lowercase().replace(['_', '-', ' '], "");
    let typed = letters(key);
    let typed_length = typed.chars().count();
    let close = known.iter().filter_map(|&candidate| {
        let length = candidate.bytes().filter(|it| !matches!(it, b'_' | b'-' | b' ')).count();
        let allowed = if length >= LONG_KEY { 2 } else { 1 };
        // The distance takes quadratic time, and a key can be as long as its file.
        let may_be_close = typed_length.abs_diff(length) <= allowed;
        let distance = may_be_close.then(|| strsim::osa_distance(&typed, &letters(candidate)))?;
        (distance <= allowed).then_some((distance, candidate))
    });
    close.min().map(|(_, candidate)| candidate)
}

/// Refuses keys among which is a misspelling of a known one.
pub fn refuse_misspelt(
    keys: impl IntoIterator<Item: AsRef<str>>,
    known: &[&str],
) -> Result<(), String> {
    let refusal = |key: &str| {
        Some(format!("unknown key `{key}`; did you mean `{}`?", misspelt_key(key, known)?))
    };
    keys.into_iter().find_map(|key| refusal(key.as_ref())).map_or(Ok(()), Err)
}

/// The same for the keys of a JSON object.
pub fn refuse_misspelt_keys(object: &serde_json::Value, known: &[&str]) -> Result<(), String> {
    refuse_misspelt(object.as_object().into_iter().flat_map(|object| object.keys()), known)
}
