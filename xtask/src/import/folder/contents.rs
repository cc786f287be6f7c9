//! What a folder holds, and where new declarations go in it.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use quote::ToTokens;
use syn::DeriveInput;
use wire_core::{Version, Versions};

use super::declared::{Constants, Declared};
use super::file::{ModulePath, RustFile};
use super::types::Types;
use crate::import::dialect::Dialect;
use crate::import::{format, names, rust_type::RustType};

/// A file of this many lines takes no more declarations.
const FULL_FILE: usize = 400;

/// A folder that is being added to.
#[derive(Default)]
pub(in crate::import) struct Folder {
    pub(super) out: PathBuf,
    /// That of the reference.
    pub dialect: Dialect,
    /// The modules that can be added to.
    pub(super) files: BTreeMap<ModulePath, RustFile>,
    pub(super) constants: Constants,
    pub types: Types,
    /// The shared structs that this import has printed, if they take no number from outside.
    pub printed: HashMap<TypeInfo, RustType>,
    /// The messages that it had when it was read.
    pub messages: Vec<Declared>,
    /// The message types that have been added.
    pub(super) new_messages: Vec<Declared>,
    /// The types that were there and have gained revisions, each with only those.
    pub(super) extended: Vec<Declared>,
    /// The module of the framing tables, if this import adds them.
    pub(super) new_tables: Option<String>,
    /// Lines for the summary.
    pub notes: Vec<String>,
}

/// Where a type is to be declared, under what name, and what is said of it there.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(in crate::import) struct TypeInfo {
    /// A module at the top of the folder, and its doc comment.
    pub module: String,
    pub heading: String,
    /// Any text. The type's name is made from it.
    pub name: String,
    /// The first version that has this layout. It is added to a name that another layout has taken.
    pub since: Option<Version>,
    pub doc: &'static str,
    /// Names for its fields, where the reference has none.
    pub field_names: &'static [&'static str],
}

impl TypeInfo {
    /// Any text will do for the module's name. Its doc comment is one line.
    pub fn new(module: &str, doc: &str, name: impl Into<String>) -> Self {
        let (module, heading) = (names::module(module), format!("//! {doc}\n"));
        Self { module, heading, name: name.into(), ..Self::default() }
    }

    /// That of a type which the reference names.
    pub fn of_struct(name: &str, since: Option<Version>) -> Self {
        Self { since, ..Self::new("structs", "The structures that messages hold.", name) }
    }
}

impl Folder {
    /// Takes a name for a type: `Damage`, or else `DamageV1_0_0_58`, or else a numbered one. Only a message
    /// can have a name that is reserved.
    pub fn claim(&mut self, TypeInfo { name, since, .. }: &TypeInfo, is_message: bool) -> String {
        let mut name = names::type_name(name);
        if !is_message && self.types.reserved.contains(&name) {
            name += "Part";
        }
        if let Some(since) = since.filter(|_| self.types.names.taken.contains(&name)) {
            name = format!("{name}V{}", self.dialect.version_in_name(since));
        }
        let name = self.types.names.claim(&name);
        // Others may hold it before it is declared.
        self.types.holds.entry(name.clone()).or_default();
        name
    }

    /// Whether more declarations for its module would go to a numbered one beside it.
    pub fn is_full(&self, info: &TypeInfo) -> bool {
        self.files.get(&vec![info.module.clone()]).is_some_and(|it| it.lines() >= FULL_FILE)
    }

    /// Appends types to one file, last first, and registers the messages among them.
    pub fn add(&mut self, info: &TypeInfo, items: Vec<DeriveInput>) {
        if items.is_empty() {
            return;
        }
        let has_room = |file: &RustFile| file.exported && file.lines() < FULL_FILE;
        let path = self.find_or_add(&info.module, &info.heading, true, has_room);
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
            self.new_messages.extend(Declared::of(item, &path).ok().flatten());
        }
    }

    /// The first of `name`, `name_2` and so on that will do or is free. A free one is added.
    pub(super) fn find_or_add(
        &mut self,
        name: &str,
        text: &str,
        exported: bool,
        will_do: impl Fn(&RustFile) -> bool,
    ) -> ModulePath {
        let mut paths = (1..).map(|number| vec![names::numbered(name, number)]);
        let path = paths
            .find(|path| self.files.get(path).map_or_else(|| self.is_free(&path[0]), &will_do));
        let path = path.unwrap_or_default();
        if !self.files.contains_key(&path) {
            self.files.insert(path.clone(), RustFile::new(&path[0], text, exported));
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
    pub fn add_revisions(&mut self, ty: &Declared, revisions: &[(Versions, String)]) -> bool {
        let Some(file) = self.files.get_mut(&ty.module) else { return false };
        for (versions, word) in revisions {
            let earlier = ty.revisions.iter().rfind(|(it, _)| it.from < versions.from);
            let at = earlier.map_or(ty.revisions[0].1.start, |(_, it)| file.next_line(it.end));
            file.insert_lines(at, &format!("#[wire({word})]\n"));
        }
        let revisions = revisions.iter().map(|(versions, _)| (*versions, 0..0)).collect();
        self.extended.push(Declared { revisions, ..ty.clone() });
        true
    }
}
