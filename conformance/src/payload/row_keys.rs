//! Refuses a row that is nested too deeply, or has a key that would be dropped in silence: one given
//! twice, or a misspelt one.

use std::{borrow::Cow, fmt};

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use wire_core::MAX_NESTING;
use wire_facts::misspelt_key;

const KEYS: [&str; 10] =
    ["op", "dir", "version", "channel", "state", "message", "key", "bytes", "fields", "messages"];

/// Each list or box may hold a union, which is two objects, inside two more structs.
const MAX_DEPTH: usize = 5 * MAX_NESTING;

/// Checks a JSON value, and all that is inside it.
#[derive(Clone, Copy)]
pub(super) struct KeyCheck {
    /// Its objects are rows, and not data that can have any key.
    pub is_row: bool,
    /// How many objects and arrays are around it.
    pub depth: usize,
}

#[derive(serde::Deserialize)]
struct BorrowedKey<'t>(#[serde(borrow)] Cow<'t, str>);

/// The key of a row that an unknown one was probably meant to be.
fn meant(key: &str) -> Option<&'static str> {
    match key {
        _ if key.eq_ignore_ascii_case("opcode") => Some("op"),
        _ if key.eq_ignore_ascii_case("direction") => Some("dir"),
        _ => misspelt_key(key, &KEYS),
    }
}

impl KeyCheck {
    fn inside<E: Error>(self) -> Result<Self, E> {
        let too_deep = || E::custom(format_args!("nested past the recursion limit of {MAX_DEPTH}"));
        (self.depth < MAX_DEPTH)
            .then_some(Self { depth: self.depth + 1, ..self })
            .ok_or_else(too_deep)
    }
}

impl<'de> DeserializeSeed<'de> for KeyCheck {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

macro_rules! accept {
    ($($method:ident($($scalar:ty)?)),*) => {
        $(fn $method<E>(self $(, _: $scalar)?) -> Result<(), E> { Ok(()) })*
    };
}

impl<'de> Visitor<'de> for KeyCheck {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    accept!(
        visit_unit(),
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_f64(f64),
        visit_str(&str)
    );

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let inside = self.inside()?;
        while items.next_element_seed(inside)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        let (mut keys, inside) = (Vec::new(), self.inside()?);
        while let Some(BorrowedKey(key)) = members.next_key()? {
            members.next_value_seed(Self { is_row: self.is_row && key == "messages", ..inside })?;
            keys.push(key);
        }
        keys.sort_unstable();
        if let Some([key, _]) = keys.array_windows().find(|[a, b]| a == b) {
            return Err(Error::custom(format_args!("the key `{key}` is given twice")));
        }
        // Beside the known key, a similar one is the caller's own.
        let mut misspelt =
            keys.iter().filter(|_| self.is_row).filter_map(|it| Some((it, meant(it)?)));
        misspelt.find(|(_, known)| keys.binary_search(&Cow::from(*known)).is_err()).map_or(
            Ok(()),
            |(key, known)| {
                Err(Error::custom(format_args!("unknown key `{key}`; did you mean `{known}`?")))
            },
        )
    }
}
