//! Prints layouts as Rust declarations, laid out as rustfmt would leave them.
//!
//! A type is printed after the types that it holds, so its text has their final names. Two types with
//! the same text and the same wished name are one type, whether printed now or found in the folder.

mod address;
mod field;
mod holder;
mod item;
mod level;
mod lineage;
mod text;

use std::collections::{BTreeSet, HashMap, HashSet};

use quote::ToTokens;

pub(super) use self::address::revision_line;
pub(super) use self::item::MessageHead;
pub(super) use self::lineage::{Lineage, without_version};
pub(super) use self::text::{MAX_WIDTH, doc_comment, wrapped};
use super::names;

/// Stands for a type's name until it has one. No name, string or comment that we print holds it.
const UNNAMED: &str = "\u{0}";

/// The Rust types that lists, text and bytes are declared as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Storage {
    /// Slices and `&str`, which never touch the heap.
    #[default]
    Borrowed,
    /// `Vec` and `String`.
    Owned,
}

/// A Rust type, as a field would spell it.
#[derive(Clone, Debug)]
struct Type {
    text: String,
    borrows: bool,
    /// Roughly its size in memory.
    bytes: usize,
    uses: Uses,
}

impl Type {
    fn primitive(text: impl Into<String>, bytes: usize) -> Self {
        Self { text: text.into(), borrows: false, bytes, uses: Uses::default() }
    }
}

/// The names that some code needs in scope.
#[derive(Clone, Debug, Default)]
pub(super) struct Uses {
    /// Those of `wire_core`.
    pub core: BTreeSet<String>,
    /// Declared types.
    pub types: BTreeSet<String>,
}

impl Uses {
    pub(super) fn extend(&mut self, other: Self) {
        self.core.extend(other.core);
        self.types.extend(other.types);
    }
}

/// One printed struct or enum.
pub(super) struct Item {
    pub name: String,
    pub text: String,
    pub uses: Uses,
}

/// A declaration without its name, comments and spacing.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Fingerprint(String);

impl Fingerprint {
    pub(super) fn of(mut item: syn::DeriveInput) -> Self {
        fn keep_wire(attributes: &mut Vec<syn::Attribute>) {
            attributes.retain(|attribute| !attribute.path().is_ident("doc"));
        }
        fn strip(fields: &mut syn::Fields) {
            fields.iter_mut().for_each(|field| keep_wire(&mut field.attrs));
        }
        item.ident = quote::format_ident!("T");
        keep_wire(&mut item.attrs);
        match &mut item.data {
            syn::Data::Struct(data) => strip(&mut data.fields),
            syn::Data::Enum(data) => data.variants.iter_mut().for_each(|variant| {
                keep_wire(&mut variant.attrs);
                strip(&mut variant.fields);
            }),
            syn::Data::Union(_) => {}
        }
        Self(item.to_token_stream().to_string())
    }
}

/// Prints types, and keeps their names apart.
#[derive(Default)]
pub(super) struct Printer {
    pub storage: Storage,
    /// Every name in use. One with a fingerprint can stand for an equal declaration.
    taken: HashMap<String, Option<Fingerprint>>,
    /// The names that have each fingerprint.
    namesakes: HashMap<Fingerprint, BTreeSet<String>>,
    pub lineage: Option<Lineage>,
    /// Names that only a message may take.
    reserved: HashSet<String>,
    /// The layouts of the current call by address, so that one held in many places is printed once.
    seen: HashMap<usize, Type>,
    printed: Vec<Item>,
}

/// A declaration that has yet to be named.
struct Draft {
    /// The names that it would like, best first.
    wishes: Vec<String>,
    is_message: bool,
    /// The reference gives it no name, so under a [`Lineage`] any equal type will do for it.
    is_part: bool,
    text: String,
    /// What it borrows, takes and uses.
    content: Type,
}

impl Printer {
    /// Records a name that is in use already.
    pub(super) fn occupy(&mut self, name: String, fingerprint: Option<Fingerprint>) {
        if let Some(fingerprint) = &fingerprint {
            self.namesakes.entry(fingerprint.clone()).or_default().insert(name.clone());
        }
        let known = self.taken.entry(name).or_default();
        *known = fingerprint.or(known.take());
    }

    pub(super) fn reserve(&mut self, name: &str) {
        self.reserved.insert(names::type_name(name));
    }

    /// The items printed since the last call, each after those that it holds.
    pub(super) fn take_printed(&mut self) -> Vec<Item> {
        self.seen.clear();
        std::mem::take(&mut self.printed)
    }

    /// Whether a type with this text could take this name, or has it.
    fn may_take(&self, name: &str, draft: &Draft, fingerprint: &Option<Fingerprint>) -> bool {
        match self.taken.get(name) {
            Some(known) => known.is_some() && known == fingerprint,
            None => draft.is_message || !self.reserved.contains(name),
        }
    }

    /// The names that a type of a versioned protocol would like, or else the `usual` ones.
    fn wishes(&self, name: &str, is_part: bool, usual: Vec<String>) -> Vec<String> {
        let Some(lineage) = &self.lineage else { return usual };
        let stem = names::type_name(&if is_part { lineage.part(name) } else { name.into() });
        lineage.wishes(&if self.reserved.contains(&stem) { stem + "Part" } else { stem })
    }

    /// An equal type of a versioned protocol, from whichever version first needed it.
    fn equal(&self, draft: &Draft, fingerprint: &Option<Fingerprint>) -> Option<String> {
        let mut equal = self.namesakes.get(fingerprint.as_ref()?)?.iter();
        let will_do = |name: &&String| {
            draft.is_part || draft.wishes.iter().any(|wish| wish == without_version(name))
        };
        equal.find(will_do).filter(|_| self.lineage.is_some() && !draft.is_message).cloned()
    }

    /// Names a declaration, and keeps it unless an equal one has that name.
    fn settle(&mut self, draft: Draft) -> Type {
        let fingerprint =
            syn::parse_str(&draft.text.replace(UNNAMED, "T")).ok().map(Fingerprint::of);
        let last = draft.wishes.last().map_or("Type", String::as_str);
        let mut candidates = draft.wishes.iter().cloned().chain(names::numbered(last));
        let free = || candidates.find(|name| self.may_take(name, &draft, &fingerprint));
        let name = self.equal(&draft, &fingerprint).or_else(free).unwrap_or_default();

        let Type { borrows, bytes, mut uses, .. } = draft.content;
        if !self.taken.contains_key(&name) {
            self.occupy(name.clone(), fingerprint);
            uses.core.insert("Wire".into());
            let text = draft.text.replace(UNNAMED, &name);
            self.printed.push(Item { name: name.clone(), text, uses });
        }
        let text = if borrows { format!("{name}<'a>") } else { name.clone() };
        Type { text, borrows, bytes, uses: Uses { types: [name].into(), ..Uses::default() } }
    }
}
