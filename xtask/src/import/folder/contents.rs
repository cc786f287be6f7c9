//! What a folder holds, and where new declarations go in it.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use quote::ToTokens;
use syn::DeriveInput;
use wire_core::{Version, Versions};

use super::claim::{Claim, Constants};
use super::file::{File, ModulePath};
use super::types::{Types, Wish};
use crate::import::{format, names, value::Value};
use crate::target::ReferenceKind;

/// A file of this many lines takes no more declarations.
const FULL_FILE: usize = 400;

/// A folder that is being added to.
#[derive(Default)]
pub(in crate::import) struct Folder {
    pub(super) out: PathBuf,
    /// What is being imported.
    pub kind: ReferenceKind,
    /// The modules that can be added to.
    pub(super) files: BTreeMap<ModulePath, File>,
    pub(super) constants: Constants,
    pub types: Types,
    /// The shared structs that this import has printed, if they take no number from outside.
    pub declared: HashMap<Wish, Value>,
    /// The messages that it had when it was read.
    pub claims: Vec<Claim>,
    /// The message types that have been added.
    pub(super) new_claims: Vec<Claim>,
    /// The types that were there and have gained revisions, each with only those.
    pub(super) extended: Vec<Claim>,
    /// The module of the framing tables, if this import adds them.
    pub(super) new_tables: Option<String>,
    /// Lines for the summary.
    pub notes: Vec<String>,
}

/// Where a message or a shared type is declared, and what is said of it there.
#[derive(Clone, Default)]
pub(in crate::import) struct Filing {
    /// A module at the top of the folder, and its doc comment.
    pub module: String,
    pub heading: String,
    pub wish: Wish,
    pub doc: &'static str,
    /// Names for its fields, where the reference has none.
    pub field_names: &'static [&'static str],
}

impl Filing {
    /// Any text will do for the module's name. Its doc comment is one line.
    pub fn new(module: &str, doc: &str) -> Self {
        Self { module: names::module(module), heading: format!("//! {doc}\n"), ..Self::default() }
    }

    pub fn named(self, name: impl Into<String>, since: Option<Version>) -> Self {
        Self { wish: Wish { name: name.into(), since }, ..self }
    }

    /// That of a type which the reference names.
    pub fn of_struct(name: &str, since: Option<Version>) -> Self {
        Self::new("structs", "The structures that messages hold.").named(name, since)
    }
}

impl Folder {
    /// Takes a name for a message: `Damage`, or else `DamageV1_0_0_58`, or else a numbered one.
    pub fn claim_message(&mut self, wish: &Wish) -> String {
        let mut name = names::type_name(&wish.name);
        if let Some(since) = wish.since.filter(|_| self.types.names.taken.contains(&name)) {
            name = format!("{name}V{}", self.kind.version_in_name(since));
        }
        let name = self.types.names.claim(&name);
        // Others may hold it before it is declared.
        self.types.holds.entry(name.clone()).or_default();
        name
    }

    /// The same for any other type, which leaves the names of messages free.
    pub fn claim(&mut self, wish: &Wish) -> String {
        let name = names::type_name(&wish.name);
        let name = if self.types.reserved.contains(&name) { name + "Part" } else { name };
        self.claim_message(&Wish { name, since: wish.since })
    }

    /// Whether more declarations for its module would go to a numbered one beside it.
    pub fn is_full(&self, filing: &Filing) -> bool {
        self.files
            .get(std::slice::from_ref(&filing.module))
            .is_some_and(|it| it.lines() >= FULL_FILE)
    }

    /// Appends types to one file, last first, and registers the messages among them.
    pub fn add(&mut self, filing: &Filing, items: Vec<DeriveInput>) {
        if items.is_empty() {
            return;
        }
        let has_room = |file: &File| file.exported && file.lines() < FULL_FILE;
        let path = self.find_or_add(&filing.module, &filing.heading, true, has_room);
        let Some(file) = self.files.get_mut(&path) else { return };
        for item in items.iter().rev() {
            let name = item.ident.to_string();
            for held in self.types.holds[&name].iter().map(String::as_str).chain(["Wire"]) {
                let from = match held {
                    "Wire" | "Derived" | "RawText" => "wire_core",
                    _ if self.types.holds.contains_key(held) => "super",
                    _ => continue,
                };
                file.needs.entry(from.into()).or_default().insert(held.into());
            }
            let gap = if file.new_items.is_empty() { "" } else { "\n" };
            file.new_items.extend([gap, &format::items(item.to_token_stream())]);
            file.in_scope.insert(name);
            self.new_claims.extend(Claim::of(item, &path).ok().flatten());
        }
    }

    /// The first of `name`, `name_2` and so on that will do or is free. A free one is added.
    pub(super) fn find_or_add(
        &mut self,
        name: &str,
        text: &str,
        exported: bool,
        will_do: impl Fn(&File) -> bool,
    ) -> ModulePath {
        let mut paths = (1..).map(|number| vec![names::numbered(name, number)]);
        let path = paths
            .find(|path| self.files.get(path).map_or_else(|| self.is_free(&path[0]), &will_do));
        let path = path.unwrap_or_default();
        if !self.files.contains_key(&path) {
            self.files.insert(path.clone(), File::new(format!("{}.rs", path[0]), text, exported));
            self.files.entry(Vec::new()).or_default().new_modules.insert(path[0].clone(), exported);
        }
        path
    }

    /// Whether a new module at the top would hide nothing, and replace no file.
    fn is_free(&self, name: &str) -> bool {
        let strays = [format!("{name}.rs"), format!("{name}/mod.rs")];
        !self.files[&[][..]].in_scope.contains(name)
            && strays.iter().all(|path| self.out.join(path).symlink_metadata().is_err())
    }

    /// Adds `revision(…)` words to a declared type, unless its file cannot be added to.
    pub fn add_revisions(&mut self, claim: &Claim, revisions: &[(Versions, String)]) -> bool {
        let Some(file) = self.files.get_mut(&claim.module) else { return false };
        for (versions, word) in revisions {
            let earlier = claim.revisions.iter().rfind(|(it, _)| it.from < versions.from);
            let at = earlier.map_or(claim.revisions[0].1.start, |(_, it)| file.next_line(it.end));
            file.insert_lines(at, &format!("#[wire({word})]\n"));
        }
        let revisions = revisions.iter().map(|(versions, _)| (*versions, 0..0)).collect();
        self.extended.push(Claim { revisions, ..claim.clone() });
        true
    }
}
