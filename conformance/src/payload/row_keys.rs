//! Refuses the keys of a row that would be dropped in silence: one given twice, or a misspelt one.

use std::{collections::BTreeSet, fmt};

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use wire_facts::misspelt_key;

const KEYS: [&str; 10] =
    ["op", "dir", "version", "channel", "state", "message", "key", "bytes", "fields", "messages"];

/// Checks the keys of a JSON value, and of all that is inside it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum KeyCheck {
    /// Its objects are rows.
    Row,
    /// Its objects can have any key.
    Data,
}

/// The key of a row that an unknown one was probably meant to be.
fn meant(key: &str) -> Option<&'static str> {
    match &*key.to_lowercase() {
        "opcode" => Some("op"),
        "direction" => Some("dir"),
        _ => misspelt_key(key, &KEYS),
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
        while items.next_element_seed(self)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        let mut keys = BTreeSet::<String>::new();
        while let Some(key) = members.next_key::<String>()? {
            members.next_value_seed(if key == "messages" { self } else { Self::Data })?;
            if let Some(key) = keys.replace(key) {
                return Err(Error::custom(format_args!("the key `{key}` is given twice")));
            }
        }
        // Beside the known key, a similar one is the caller's own.
        let misspelt = |key| Some((key, meant(key).filter(|known| !keys.contains(*known))?));
        match keys.iter().filter(|_| self == Self::Row).find_map(|key| misspelt(key.as_str())) {
            Some((key, known)) => {
                Err(Error::custom(format_args!("unknown key `{key}`; did you mean `{known}`?")))
            }
            None => Ok(()),
        }
    }
}
