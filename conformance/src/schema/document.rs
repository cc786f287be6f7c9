//! JSON that remembers its lines and paths, so that every fault can name them.

use std::{fmt, ops::Deref, path::Path};

use foldhash::HashSet;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use wire_core::layout::Store;
use wire_facts::{FileError, misspelt_key, read_text};

/// The result of reading one part of a schema.
pub(super) type Checked<T> = Result<T, FileError>;

/// One file of a schema.
#[derive(Clone, Copy)]
pub(super) struct Document<'s> {
    store: &'s Store,
    file: &'s str,
    text: &'s str,
    /// The offset of each line break.
    breaks: &'s [usize],
}

/// A JSON value that is yet to be interpreted.
#[derive(Clone, Copy)]
pub(super) struct JsonNode<'s> {
    document: &'s Document<'s>,
    raw: &'s RawValue,
    step: JsonStep<'s>,
}

/// What holds a value, and what the value is called there.
#[derive(Clone, Copy)]
enum JsonStep<'s> {
    Root,
    Key(&'s JsonNode<'s>, &'s str),
    /// An item of a list goes by its position, until its name or its first version has been read.
    Item(&'s JsonNode<'s>, &'s str),
}

/// A JSON object in which no key is given twice.
#[derive(Clone, Copy)]
pub(super) struct JsonObject<'s> {
    node: &'s JsonNode<'s>,
    members: &'s [(&'s str, &'s RawValue)],
}

impl<'s> Document<'s> {
    pub fn read(path: &Path, store: &'s Store) -> Checked<&'s Self> {
        let (file, text) = (store.text(&path.to_string_lossy()), store.text(&read_text(path)?));
        let breaks = Vec::from_iter(text.match_indices('\n').map(|(offset, _)| offset));
        Ok(store.keep(Self { store, file, text, breaks: store.slice(&breaks) }))
    }

    pub fn root(&'s self) -> Checked<JsonObject<'s>> {
        let raw = serde_json::from_str(self.text).map_err(|it| FileError::json(self.file, &it))?;
        JsonNode { document: self, raw, step: JsonStep::Root }.object(&[])
    }
}

impl<'s> JsonNode<'s> {
    pub fn store(self) -> &'s Store {
        self.document.store
    }

    pub fn file(self) -> &'s str {
        self.document.file
    }

    pub fn line(self) -> u32 {
        let offset = self.raw.get().as_ptr().addr() - self.document.text.as_ptr().addr();
        self.document.breaks.partition_point(|&at| at < offset) as u32 + 1
    }

    fn path(self) -> String {
        match self.step {
            JsonStep::Root => String::new(),
            JsonStep::Key(Self { step: JsonStep::Root, .. }, key) => key.into(),
            JsonStep::Key(object, key) => format!("{}.{key}", object.path()),
            JsonStep::Item(list, label) => format!("{}[{label}]", list.path()),
        }
    }

    pub fn fault(self, cause: impl fmt::Display) -> FileError {
        let colon = if matches!(self.step, JsonStep::Root) { "" } else { ": " };
        FileError::new(self.file(), format_args!("{}{colon}{cause}", self.path()))
            .at_line(self.line() as usize)
    }

    /// A fault here, unless the rule holds.
    pub fn require(self, holds: bool, cause: impl fmt::Display) -> Checked<()> {
        if holds { Ok(()) } else { Err(self.fault(cause)) }
    }

    pub fn parse<T: Deserialize<'s>>(self, expected: &str) -> Checked<T> {
        let found = match self.raw.get() {
            text if text.starts_with('{') => "an object",
            text if text.starts_with('[') => "a list",
            text => &text[..text.floor_char_boundary(40)],
        };
        T::deserialize(self.raw)
            .map_err(|_| self.fault(format_args!("expected {expected}, found {found}")))
    }

    /// Whether its text opens with this: `{` for an object, `[` for a list, `"` for a string.
    pub fn opens_with(self, sign: char) -> bool {
        self.raw.get().starts_with(sign)
    }

    pub fn is_word(self, word: &str) -> bool {
        String::deserialize(self.raw).is_ok_and(|text| text == word)
    }

    pub fn text(self) -> Checked<&'s str> {
        Ok(self.store().text(&self.parse::<String>("a string")?))
    }

    pub fn flag(self) -> Checked<bool> {
        self.parse("true or false")
    }

    /// A whole number that `T` can hold.
    pub fn integer<T: TryFrom<i128>>(self) -> Checked<T> {
        let number: i128 = self.parse("a whole number")?;
        T::try_from(number).map_err(|_| self.fault(format_args!("{number} is out of range")))
    }

    /// What this string stands for among `words`.
    pub fn word<T: Copy>(self, words: &[(&str, T)]) -> Checked<T> {
        let (text, all) = (self.text()?, || Vec::from_iter(words.iter().map(|it| it.0)).join(", "));
        let found = words.iter().find(|(word, _)| *word == text).map(|&(_, meaning)| meaning);
        found.ok_or_else(|| self.fault(format_args!("`{text}` is not one of {}", all())))
    }

    /// Reads each item of a list.
    pub fn each<T>(self, mut read: impl FnMut(Self) -> Checked<T>) -> Checked<Vec<T>> {
        let (list, items) = (self.store().keep(self), self.parse::<Vec<&RawValue>>("a list")?);
        let step = |index: usize| JsonStep::Item(list, self.store().text(&index.to_string()));
        items.iter().zip(0..).map(|(raw, at)| read(Self { raw, step: step(at), ..self })).collect()
    }

    /// The object that it is. Keys other than the known ones are ignored, unless they look misspelt.
    pub fn object(self, known: &[&str]) -> Checked<JsonObject<'s>> {
        let (store, mut keys, mut members) = (self.store(), HashSet::default(), Vec::new());
        for (key, raw) in self.parse::<Members<'s>>("an object")?.0 {
            let key = store.text(&key);
            self.require(keys.insert(key), format_args!("the key `{key}` is given twice"))?;
            members.extend((key != "note").then_some((key, raw)));
        }
        JsonObject { node: store.keep(self), members: store.slice(&members) }.spelt_as(known)
    }
}

impl<'s> Deref for JsonObject<'s> {
    type Target = JsonNode<'s>;

    fn deref(&self) -> &Self::Target {
        self.node
    }
}

impl<'s> JsonObject<'s> {
    /// Each member, apart from a note.
    pub fn members(self) -> impl Iterator<Item = (&'s str, JsonNode<'s>)> {
        let member = move |&(key, raw)| {
            (key, JsonNode { raw, step: JsonStep::Key(self.node, key), ..*self })
        };
        self.members.iter().map(member)
    }

    pub fn get(self, key: &str) -> Option<JsonNode<'s>> {
        self.members().find(|(name, _)| *name == key).map(|(_, node)| node)
    }

    /// If the key is missing, the fault names any misspelling of it.
    pub fn required(self, key: &str) -> Checked<JsonNode<'s>> {
        self.get(key)
            .map_or_else(|| Err(self.spelt_as(&[key])?.fault(format!("`{key}` is missing"))), Ok)
    }

    /// The string under a key that is required.
    pub fn text(self, key: &str) -> Checked<&'s str> {
        self.required(key)?.text()
    }

    pub fn optional<T>(
        self,
        key: &str,
        read: impl FnOnce(JsonNode<'s>) -> Checked<T>,
    ) -> Checked<Option<T>> {
        self.get(key).map(read).transpose()
    }

    /// The items of a list that may be left out.
    pub fn list<T: Copy>(
        self,
        key: &str,
        read: impl FnMut(JsonNode<'s>) -> Checked<T>,
    ) -> Checked<&'s [T]> {
        self.get(key).map_or(Ok(&[]), |list| Ok(self.store().slice(&list.each(read)?)))
    }

    /// If it is an item of a list, its faults have this label in their paths from now on, not its index.
    pub fn labelled(self, label: &'s str) -> Self {
        let JsonStep::Item(list, _) = self.step else { return self };
        let node = self.store().keep(JsonNode { step: JsonStep::Item(list, label), ..*self });
        Self { node, ..self }
    }

    /// Refuses a misspelling of a known key.
    pub fn spelt_as(self, known: &[&str]) -> Checked<Self> {
        let misspelt =
            self.members().find_map(|(key, it)| Some((key, it, misspelt_key(key, known)?)));
        misspelt.map_or(Ok(self), |(key, node, meant)| {
            Err(node.fault(format_args!("unknown key `{key}`: did you mean `{meant}`?")))
        })
    }

    /// Refuses any key but these, since it might change the layout.
    pub fn only(self, known: &[&str], of: impl fmt::Display) -> Checked<Self> {
        let unknown = self.spelt_as(known)?.members().find(|(key, _)| !known.contains(key));
        unknown.map_or(Ok(self), |(key, it)| {
            Err(it.fault(format_args!("`{key}` is not a known key of {of}")))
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
