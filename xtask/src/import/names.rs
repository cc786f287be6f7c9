//! Turns any text into a Rust name.
//!
//! Only ASCII letters and digits of the text survive, so a name cannot carry code or a path.

use std::collections::HashSet;

use wire_core::layout;

const KEYWORDS: &str = "abstract as async await become box break const continue do dyn else enum \
    extern false final fn for gen if impl in let loop macro match mod move mut override priv pub \
    ref return static struct trait true try type typeof unsafe unsized use virtual where while yield";

/// Words that `r#` cannot make identifiers of, and those that mean something else in an amount.
const UNUSABLE_FIELDS: &str = "crate self super remaining terminated packed_float";

/// What the written files name without a path, and what a glob import of them should not shadow.
const UNUSABLE_TYPES: &str = "Self Wire Derived RawText REGISTRY Option Some None Result Ok Err Vec \
    String Box Clone Copy Debug Default Drop Eq Ord PartialEq PartialOrd Send Sync Sized Unpin From \
    Into TryFrom TryInto AsRef AsMut Fn FnMut FnOnce Iterator IntoIterator Extend ToOwned ToString";

/// Crates and files that a module would hide, and the devices that Windows has in every folder.
const UNUSABLE_MODULES: &str = "crate self super core std alloc wire_core registry con prn aux nul";

/// Keeps a module's file name well inside what file systems allow.
const LONGEST_MODULE: usize = 64;

fn listed(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_digit())
}

/// The snake-case form of a name, with one underscore for each capital: `firstX` is `first_x`.
pub(super) fn snake_case(name: &str) -> String {
    words(&layout::snake_case(name)).collect::<Vec<_>>().join("_")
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
    if name.starts_with(|first: char| first.is_ascii_alphabetic()) {
        name
    } else {
        format!("{lead}{name}")
    }
}

/// An identifier for a field, a group or a given number.
pub(super) fn field(name: &str) -> String {
    let name = led_by("field", snake_case(name));
    let is_width = name.strip_prefix(['u', 'i', 'f']).is_some_and(is_number);
    if is_width || listed(UNUSABLE_FIELDS, &name) {
        name + "_"
    } else if listed(KEYWORDS, &name) {
        format!("r#{name}")
    } else {
        name
    }
}

/// An identifier for a variant.
pub(super) fn variant(name: &str) -> String {
    let name = led_by("Value", pascal_case(name));
    if name == "Self" { name + "Value" } else { name }
}

/// An identifier for a type.
pub(super) fn type_name(name: &str) -> String {
    let name = led_by("Type", pascal_case(name));
    if listed(UNUSABLE_TYPES, &name) { name + "Type" } else { name }
}

/// An identifier for a module, which is also the stem of its file.
pub(super) fn module(name: &str) -> String {
    let mut name = snake_case(name);
    name.truncate(LONGEST_MODULE);
    let name = led_by("module", name);
    let port = name.strip_prefix("com").or(name.strip_prefix("lpt"));
    let is_port = port.is_some_and(is_number);
    if is_port || listed(KEYWORDS, &name) || listed(UNUSABLE_MODULES, &name) {
        name + "_messages"
    } else {
        name
    }
}

/// The name itself where it is an identifier that needs no escape, and otherwise a string.
pub(super) fn word_or_string(name: &str) -> String {
    let is_word = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        && !listed(KEYWORDS, name)
        && !listed("Self self super crate", name);
    if is_word { name.into() } else { format!("{name:?}") }
}

/// The identifier, and then the same with 2, 3 and so on after it.
pub(super) fn numbered(name: &str) -> impl Iterator<Item = String> {
    let stem = name.trim_start_matches("r#").trim_end_matches('_');
    // `Item1` and `2` must not read as `Item12`.
    let gap = match stem.chars().next() {
        Some('a'..='z') => "_",
        _ if stem.ends_with(|last: char| last.is_ascii_digit()) => "V",
        _ => "",
    };
    std::iter::once(name.into()).chain((2..).map(move |number| format!("{stem}{gap}{number}")))
}

/// The identifiers of one struct or enum.
#[derive(Default)]
pub(super) struct Scope(HashSet<String>);

impl Scope {
    /// This identifier, or a numbered one where the scope has it already.
    pub(super) fn claim(&mut self, name: &str) -> String {
        let free = numbered(name).find(|name| !self.0.contains(name)).unwrap_or_default();
        self.0.insert(free.clone());
        free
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
                assert!(syn::parse_str::<syn::Ident>(&name).is_ok(), "{text:?} gave {name:?}");
            }
        }
    }

    #[test]
    fn a_field_cannot_be_mistaken_for_an_amount() {
        assert_eq!([field("u8"), field("remaining"), field("unit")], ["u8_", "remaining_", "unit"]);
    }

    #[test]
    fn a_scope_numbers_what_it_has_already() {
        let mut scope = Scope::default();
        assert_eq!([scope.claim("r#type"), scope.claim("r#type")], ["r#type", "type_2"]);
    }
}
