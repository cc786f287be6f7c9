//! JSON that remembers its lines, so that every fault can name one.

use std::{collections::HashSet, fmt, path::Path};

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use wire_core::layout::Store;
use wire_facts::{FileError, misspelt_key, read_text};

use super::error::{Checked, JsonPlace};

/// One file of a schema.
#[derive(Clone, Copy)]
pub(super) struct Document<'s> {
    file: &'s str,
    text: &'s str,
    /// The offset of each line break.
    breaks: &'s [usize],
}

impl<'s> Document<'s> {
    pub fn read(path: &Path, store: &'s Store) -> Checked<&'s Self> {
        let (file, text) = (store.text(&path.to_string_lossy()), store.text(&read_text(path)?));
        let breaks = Vec::from_iter(text.match_indices('\n').map(|(offset, _)| offset));
        Ok(store.keep(Self { file, text, breaks: store.slice(&breaks) }))
    }

    pub fn root(&'s self) -> Checked<JsonObject<'s>> {
        let raw = serde_json::from_str(self.text);
        self.node(raw.map_err(|error| FileError::json(self.file, &error))?, String::new()).members()
    }

    fn node(&'s self, raw: &'s RawValue, path: String) -> JsonNode<'s> {
        let offset = raw.get().as_ptr().addr() - self.text.as_ptr().addr();
        let line = self.breaks.partition_point(|&at| at < offset) as u32 + 1;
        JsonNode { document: self, raw, place: JsonPlace { file: self.file, line, path } }
    }
}

/// A JSON value that is yet to be interpreted.
#[derive(Clone)]
pub(super) struct JsonNode<'s> {
    document: &'s Document<'s>,
    raw: &'s RawValue,
    pub place: JsonPlace<'s>,
}

impl<'s> JsonNode<'s> {
    pub fn parse<T: Deserialize<'s>>(&self, expected: &str) -> Checked<T> {
        serde_json::from_str(self.raw.get()).map_err(|_| {
            let found = match self.raw.get() {
                _ if self.is_object() => "an object",
                _ if self.is_list() => "a list",
                text => &text[..text.floor_char_boundary(40)],
            };
            self.place.fault(format_args!("expected {expected}, found {found}"))
        })
    }

    pub fn is_object(&self) -> bool {
        self.raw.get().starts_with('{')
    }

    pub fn is_list(&self) -> bool {
        self.raw.get().starts_with('[')
    }

    pub fn is_word(&self, word: &str) -> bool {
        self.is_text() && self.text().is_ok_and(|text| text == word)
    }

    pub fn is_text(&self) -> bool {
        self.raw.get().starts_with('"')
    }

    pub fn text(&self) -> Checked<String> {
        self.parse("a string")
    }

    pub fn flag(&self) -> Checked<bool> {
        self.parse("true or false")
    }

    /// A whole number that `T` can hold.
    pub fn integer<T: TryFrom<i128>>(&self) -> Checked<T> {
        let number: i128 = self.parse("a whole number")?;
        T::try_from(number).map_err(|_| self.place.fault(format_args!("{number} is out of range")))
    }

    /// What this string stands for among `words`.
    pub fn word<T: Copy>(&self, words: &[(&str, T)]) -> Checked<T> {
        let text = self.text()?;
        let found = words.iter().find(|(word, _)| *word == text).map(|&(_, meaning)| meaning);
        found.ok_or_else(|| {
            let words: Vec<_> = words.iter().map(|(word, _)| *word).collect();
            self.place.fault(format_args!("`{text}` is not one of {}", words.join(", ")))
        })
    }

    /// Reads each item of a list.
    pub fn each<T>(&self, mut read: impl FnMut(Self) -> Checked<T>) -> Checked<Vec<T>> {
        let items: Vec<&RawValue> = self.parse("a list")?;
        let item = |(index, raw)| self.document.node(raw, format!("{}[{index}]", self.place.path));
        items.into_iter().enumerate().map(item).map(&mut read).collect()
    }

    /// Reads an object. Keys that `read` does not ask for are ignored, unless they look misspelt.
    pub fn object<T>(&self, read: impl FnOnce(&mut JsonObject<'s>) -> Checked<T>) -> Checked<T> {
        self.members()?.read(read)
    }

    /// Reads each object of a list.
    pub fn objects<T>(
        &self,
        mut read: impl FnMut(&mut JsonObject<'s>) -> Checked<T>,
    ) -> Checked<Vec<T>> {
        self.each(|node| node.object(&mut read))
    }

    /// An object whose keys are data.
    pub fn members(&self) -> Checked<JsonObject<'s>> {
        let Members(members) = self.parse("an object")?;
        let mut keys = HashSet::new();
        if let Some((key, _)) = members.iter().find(|(key, _)| !keys.insert(key)) {
            return Err(self.place.fault(format_args!("the key `{key}` is given twice")));
        }
        Ok(JsonObject {
            document: self.document,
            members,
            known: Vec::new(),
            place: self.place.clone(),
        })
    }
}

/// A JSON object, whose keys are taken from it one by one.
pub(super) struct JsonObject<'s> {
    document: &'s Document<'s>,
    members: Vec<(String, &'s RawValue)>,
    /// The keys that have been asked for.
    known: Vec<&'static str>,
    pub place: JsonPlace<'s>,
}

impl<'s> JsonObject<'s> {
    fn member(&self, key: &str, raw: &'s RawValue) -> JsonNode<'s> {
        let dot = if self.place.path.is_empty() { "" } else { "." };
        self.document.node(raw, format!("{}{dot}{key}", self.place.path))
    }

    /// As [`JsonNode::object`].
    pub fn read<T>(mut self, read: impl FnOnce(&mut Self) -> Checked<T>) -> Checked<T> {
        let value = read(&mut self);
        // A misspelling is reported first, since it explains why a key seems to be missing.
        for (key, node) in self.rest() {
            if let Some(meant) = misspelt_key(key, &self.known) {
                let cause = format_args!("unknown key `{key}`: did you mean `{meant}`?");
                return Err(node.place.fault(cause));
            }
        }
        value
    }

    /// Takes a key, if it is there.
    pub fn take(&mut self, key: &'static str) -> Option<JsonNode<'s>> {
        self.known.push(key);
        let index = self.members.iter().position(|(name, _)| name == key)?;
        let (_, raw) = self.members.remove(index);
        Some(self.member(key, raw))
    }

    pub fn required(&mut self, key: &'static str) -> Checked<JsonNode<'s>> {
        self.take(key).ok_or_else(|| self.place.fault(format_args!("`{key}` is missing")))
    }

    pub fn optional<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&JsonNode<'s>) -> Checked<T>,
    ) -> Checked<Option<T>> {
        self.take(key).as_ref().map(read).transpose()
    }

    /// The members that have not been taken, apart from a note.
    pub fn rest(&self) -> impl Iterator<Item = (&str, JsonNode<'s>)> {
        let members = self.members.iter().filter(|(key, _)| key != "note");
        members.map(|(key, raw)| (key.as_str(), self.member(key, raw)))
    }

    /// Refuses any key that has not been taken, since it might change the layout.
    pub fn refuse_rest(&self, of: &str) -> Checked<()> {
        self.rest().next().map_or(Ok(()), |(key, node)| {
            Err(node.place.fault(format_args!("`{key}` is not a known key of {of}")))
        })
    }
}

/// An object's members in order. A map would hide a key that is given twice.
struct Members<'d>(Vec<(String, &'d RawValue)>);

impl<'d> Deserialize<'d> for Members<'d> {
    fn deserialize<D: Deserializer<'d>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::new()))
    }
}

impl<'d> Visitor<'d> for Members<'d> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'d>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
