//! Turns any text into a Rust name.
//!
//! Only ASCII letters and digits of the text survive, so a name cannot carry code or a path.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use syn::Ident;
use wire_core::layout;

/// Words that `r#` cannot make identifiers of, and those that mean something else in an amount.
const UNUSABLE_FIELDS: &str = "crate self super remaining terminated packed_float";

/// What the written files name without a path, and what a glob import of them should not shadow.
const UNUSABLE_TYPES: &str = "Self Wire Derived RawText REGISTRY Option Some None Result Ok Err Vec \
    String Box Clone Copy Debug Default Drop Eq Ord PartialEq PartialOrd Send Sync Sized Unpin From \
    Into TryFrom TryInto AsRef AsMut Fn FnMut FnOnce Iterator IntoIterator Extend ToOwned ToString";

/// Crates and files that a module would hide, and the devices that Windows has in every folder.
const UNUSABLE_MODULES: &str = "core std alloc wire_core registry con prn aux nul";

/// Keeps a module's file name well inside what file systems allow.
const LONGEST_MODULE: usize = 64;

fn listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn is_identifier(text: &str) -> bool {
    text != "gen"
        && syn::parse_str::<Ident>(text).is_ok_and(|ident| ident == text && !text.contains('#'))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit())
}

/// The snake-case form of a name, with one underscore for each capital: `netID` is `net_i_d`. Unlike
/// the usual conversion, it maps back to exactly the same name.
pub(super) fn snake_case(name: &str) -> String {
    words(&layout::snake_case(name)).join("_")
}

/// The form of a name that types and variants have: `first_x` and `firstX` are `FirstX`.
pub(super) fn pascal_case(name: &str) -> String {
    words(name).map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect()
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

/// The name, after `lead` if it does not start with a letter.
fn led_by(lead: &str, name: String) -> String {
    let starts_with_letter = name.starts_with(|first: char| first.is_ascii_alphabetic());
    if starts_with_letter { name } else { format!("{lead}{name}") }
}

/// The name of a field, a group or a given number, with `r#` if it is a keyword.
pub(super) fn field(name: &str) -> String {
    let name = led_by("field", snake_case(name));
    if name.strip_prefix(['u', 'i', 'f']).is_some_and(is_number) || listed(UNUSABLE_FIELDS, &name) {
        return name + "_";
    }
    if is_identifier(&name) { name } else { format!("r#{name}") }
}

pub(super) fn variant(name: &str) -> String {
    let name = led_by("Value", pascal_case(name));
    if name == "Self" { name + "Value" } else { name }
}

pub(super) fn type_name(name: &str) -> String {
    let name = led_by("Type", pascal_case(name));
    if listed(UNUSABLE_TYPES, &name) { name + "Type" } else { name }
}

/// The name of a module, which is also the stem of its file.
pub(super) fn module(name: &str) -> String {
    let name = led_by("module", snake_case(name).chars().take(LONGEST_MODULE).collect());
    let is_port = name.strip_prefix("com").or(name.strip_prefix("lpt")).is_some_and(is_number);
    let is_usable = is_identifier(&name) && !is_port && !listed(UNUSABLE_MODULES, &name);
    if is_usable { name } else { name + "_messages" }
}

/// The name itself where it is an identifier that needs no escape, and otherwise a string.
pub(super) fn word_or_string(name: &str) -> String {
    if is_identifier(name) { name.into() } else { format!("{name:?}") }
}

/// The name with a number after it. The first has none.
pub(super) fn numbered(name: &str, number: usize) -> String {
    let stem = name.trim_start_matches("r#").trim_end_matches('_');
    match stem.chars().next() {
        _ if number == 1 => name.into(),
        Some('a'..='z') => format!("{stem}_{number}"),
        // `Item1` and `2` must not read as `Item12`.
        _ if stem.ends_with(|last: char| last.is_ascii_digit()) => format!("{stem}V{number}"),
        _ => format!("{stem}{number}"),
    }
}

/// Names that must differ from each other.
#[derive(Default)]
pub(super) struct NameSet {
    pub taken: HashSet<String>,
    /// The last number that was tried after each name.
    numbers: HashMap<String, usize>,
}

impl NameSet {
    /// Takes this name, or a numbered one if that is taken.
    pub fn claim(&mut self, name: &str) -> String {
        let number = self.numbers.entry(name.into()).or_default();
        loop {
            *number += 1;
            let candidate = numbered(name, *number);
            if self.taken.insert(candidate.clone()) {
                return candidate;
            }
        }
    }

    pub fn of(taken: impl Iterator<Item = String>) -> Self {
        Self { taken: taken.collect(), ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use wire_core::layout::camel_case;

    use super::*;

    #[test]
    fn snake_case_maps_back_to_the_schemas_name() {
        for name in ["firstX", "netID", "a1B2", "x"] {
            assert_eq!(camel_case(&snake_case(name)), name);
        }
    }

    #[test]
    fn any_text_becomes_an_identifier() {
        let texts = ["", "_", "9", "self", "Self", "loop", "é", "../../x", "a\"] fn b() {} //"];
        for text in texts {
            for name in [field(text), variant(text), type_name(text), module(text)] {
                assert!(syn::parse_str::<Ident>(&name).is_ok(), "{text:?} gave {name:?}");
            }
        }
    }

    #[test]
    fn a_field_cannot_be_mistaken_for_an_amount() {
        assert_eq!([field("u8"), field("remaining"), field("unit")], ["u8_", "remaining_", "unit"]);
    }

    #[test]
    fn a_name_that_is_taken_is_numbered() {
        let mut names = NameSet::default();
        assert_eq!([names.claim("r#type"), names.claim("r#type")], ["r#type", "type_2"]);
    }
}
