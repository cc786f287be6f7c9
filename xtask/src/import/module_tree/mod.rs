//! A folder of declarations: what it holds already, and what an import adds to it.
//!
//! Every module is re-exported by its parent, so all types can be named from the top, and their names
//! are distinct across the tree. Nothing touches the disk until [`ModuleTree::write`].

mod claims;
mod commit;
mod existing;
mod revisions;
mod source;
mod tables;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use wire_core::{Address, Layout, Version};

pub use self::claims::Claim;
use self::source::Source;
pub(super) use self::tables::TableRows;
use super::print::{MessageHead, Printer, Storage, Uses};
use super::{Error, Imported, names};

/// A file of this many lines takes no more declarations. They go on in `name_2.rs`.
const FULL_FILE: usize = 400;

/// Where in the tree a declaration is filed.
#[derive(Clone, Debug)]
pub struct Module(Vec<Segment>);

#[derive(Clone, Debug)]
struct Segment {
    name: String,
    doc: String,
}

impl Module {
    /// A module at the top of the tree. Any text will do for its name.
    pub fn new(name: &str, doc: &str) -> Self {
        Self(Vec::new()).child(name, doc)
    }

    /// A module inside this one.
    pub fn child(&self, name: &str, doc: &str) -> Self {
        let segment = Segment { name: names::module(name), doc: doc.into() };
        Self(self.0.iter().cloned().chain([segment]).collect())
    }
}

/// The names of the modules from the top of the tree down to one.
type ModulePath = Vec<String>;

/// A module's file, and what is to be added to it.
struct File {
    /// From the top of the tree.
    path: PathBuf,
    /// Where its children's files are.
    folder: PathBuf,
    source: Source,
    /// What is on disk, if anything is.
    original: Option<String>,
    /// All that it makes public can be named from the top of the tree.
    exported: bool,
    /// The names that it declares or imports.
    in_scope: BTreeSet<String>,
    needs: Uses,
    new_children: BTreeMap<String, Export>,
}

impl File {
    fn new(path: PathBuf, folder: PathBuf, doc: &str, exported: bool) -> Self {
        let (in_scope, needs, new_children) = Default::default();
        Self {
            path,
            folder,
            source: Source::new(doc),
            original: None,
            exported,
            in_scope,
            needs,
            new_children,
        }
    }
}

/// A folder of declarations, with `mod.rs` at its top.
pub struct ModuleTree {
    out: PathBuf,
    printer: Printer,
    files: BTreeMap<ModulePath, File>,
    /// Modules that have no file of their own in the folder, and so cannot be added to.
    closed: BTreeSet<ModulePath>,
    claims: Vec<Claim>,
    /// The module that invokes the registry macro.
    registry: Option<ModulePath>,
    /// That invocation names framing tables.
    registry_has_tables: bool,
    /// The module that has the framing tables, and the same if this import adds it.
    tables: Option<ModulePath>,
    new_tables: Option<ModulePath>,
    version_modules: BTreeMap<Version, ModulePath>,
    /// The names in the fields of each type that can be named from the top.
    holds: BTreeMap<String, BTreeSet<String>>,
    new_messages: Vec<String>,
    /// The revisions that have been declared since it was opened.
    new_claims: Vec<Claim>,
    /// How many of them went to types that were there.
    new_revisions: usize,
}

impl ModuleTree {
    /// Reads what the folder declares. It need not exist.
    pub fn open(out: &Path) -> Result<Self, Error> {
        let mut tree = Self {
            out: out.into(),
            printer: Printer::default(),
            files: BTreeMap::new(),
            closed: BTreeSet::new(),
            claims: Vec::new(),
            registry: None,
            registry_has_tables: false,
            tables: None,
            new_tables: None,
            version_modules: BTreeMap::new(),
            holds: BTreeMap::new(),
            new_messages: Vec::new(),
            new_claims: Vec::new(),
            new_revisions: 0,
        };
        let top = Path::new("mod.rs");
        if out.join(top).try_exists().map_err(Error::io(out))? {
            tree.read_file(Vec::new(), top, Path::new(""), true)?;
        } else {
            let doc = "The protocol's messages, and the structures that they hold.";
            tree.files.insert(Vec::new(), File::new(top.into(), PathBuf::new(), doc, true));
        }
        Ok(tree)
    }

    /// The messages that the folder declared when it was opened.
    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    /// Sets how later declarations keep their lists, text and bytes. They borrow by default.
    pub fn set_storage(&mut self, storage: Storage) {
        self.printer.storage = storage;
    }

    /// Keeps these type names for messages that are yet to be declared.
    pub fn reserve(&mut self, names: impl IntoIterator<Item: AsRef<str>>) {
        names.into_iter().for_each(|name| self.printer.reserve(name.as_ref()));
    }

    /// Declares a struct, and whatever it holds that is not declared yet. Gives its type's name.
    pub fn declare(&mut self, module: &Module, layout: &Layout<'_>) -> Result<String, Error> {
        self.add(module, layout, None)
    }

    /// Declares a message as [`declare`](Self::declare) does a struct, and registers it.
    pub fn declare_message(
        &mut self,
        module: &Module,
        layout: &Layout<'_>,
        name: &str,
        address: Address<'_>,
    ) -> Result<String, Error> {
        let ty = self.add(module, layout, Some(MessageHead { name, address }))?;
        if let Address::Revisions(revisions) = address {
            let versions = revisions.iter().map(|revision| revision.versions).collect();
            self.new_claims.push(Claim { message: name.into(), versions, ..Claim::new(&ty) });
        }
        self.new_messages.push(ty.clone());
        Ok(ty)
    }

    fn add(
        &mut self,
        module: &Module,
        layout: &Layout<'_>,
        message: Option<MessageHead<'_>>,
    ) -> Result<String, Error> {
        let name = self.printer.declare(layout, message)?;
        let items = self.printer.take_printed();
        if items.is_empty() {
            return Ok(name);
        }
        let path = self.find_or_add(module);
        let file = self.files.get_mut(&path).expect("the module was just found");
        // A reader meets the message first, and then what it holds.
        for item in items.into_iter().rev() {
            file.source.append(&item.text);
            self.holds.insert(item.name.clone(), item.uses.types.clone());
            file.in_scope.insert(item.name);
            file.needs.extend(item.uses);
        }
        Ok(name)
    }

    /// The module's file or, where that is full or not ours to add to, a numbered one beside it.
    fn find_or_add(&mut self, module: &Module) -> ModulePath {
        let mut path = ModulePath::new();
        for (depth, segment) in module.0.iter().enumerate() {
            let is_last = depth + 1 == module.0.len();
            let parent = path.clone();
            let folder = self.files[&parent].folder.clone();
            for name in names::numbered(&segment.name) {
                path = [&parent[..], std::slice::from_ref(&name)].concat();
                let usable = match self.files.get(&path) {
                    Some(file) => file.exported && !(is_last && file.source.lines() >= FULL_FILE),
                    None if self.closed.contains(&path) || self.is_stray(&folder, &name) => false,
                    None => {
                        self.add_file(&parent, &name, &segment.doc, Export::Contents);
                        true
                    }
                };
                if usable {
                    break;
                }
            }
        }
        path
    }

    /// Adds a module to the top of the tree that is named through its own path.
    fn add_public_module(&mut self, module: &Module) -> ModulePath {
        let Segment { name, doc } = &module.0[0];
        let is_free = |name: &String| {
            let path = std::slice::from_ref(name);
            !(self.files.contains_key(path)
                || self.closed.contains(path)
                || self.is_stray(Path::new(""), name))
        };
        let name = names::numbered(name).find(is_free).unwrap_or_default();
        self.add_file(&[], &name, doc, Export::AsModule);
        vec![name]
    }

    /// Whether something that is not part of the tree stands where a module's file would.
    fn is_stray(&self, folder: &Path, name: &str) -> bool {
        let stem = self.out.join(folder).join(name);
        [stem.with_extension("rs"), stem.join("mod.rs")]
            .iter()
            .any(|path| path.symlink_metadata().is_ok())
    }

    fn add_file(&mut self, parent: &[String], name: &str, doc: &str, export: Export) {
        let holder = self.files.get_mut(parent).expect("a parent is added before its children");
        holder.new_children.insert(name.into(), export);
        let folder = holder.folder.join(name);
        let file = File::new(folder.with_extension("rs"), folder, doc, export == Export::Contents);
        self.files.insert([parent, &[name.into()]].concat(), file);
    }

    /// Writes all that was added, or nothing.
    pub fn write(mut self) -> Result<Imported, Error> {
        if !self.new_messages.is_empty() {
            self.register()?;
        }
        let mut changes = Vec::new();
        // Children come before their parents, so no file ever names one that is not there yet.
        for (module, mut file) in self.files.into_iter().rev() {
            let place = self.out.join(&file.path);
            file.source.add_modules(&file.new_children).map_err(Error::existing(&place))?;
            let top = vec!["super"; module.len()].join("::");
            for (from, names) in [("wire_core", &file.needs.core), (&top, &file.needs.types)] {
                let missing = names.difference(&file.in_scope).cloned().collect();
                file.source.import(from, missing).map_err(Error::existing(&place))?;
            }
            let text = file.source.into_text();
            if file.original.as_ref() != Some(&text) {
                changes.push(commit::Change { path: file.path, original: file.original, text });
            }
        }
        commit::commit(&self.out, &changes)?;
        Ok(Imported {
            messages: self.new_messages.len(),
            revisions: self.new_revisions,
            kept: self.claims.len(),
            files: changes.iter().map(|change| self.out.join(&change.path)).collect(),
            left_out: Vec::new(),
            out: self.out,
        })
    }

    fn register(&mut self) -> Result<(), Error> {
        let path = match self.registry.take() {
            Some(path) => path,
            None => {
                let doc = "Every message, for dispatch and for the checks.".into();
                let mut candidates = names::numbered("registry");
                let name = candidates.find(|name| {
                    !self.is_stray(Path::new(""), name)
                        && !self.closed.contains(std::slice::from_ref(name))
                });
                let module = Module(vec![Segment { name: name.unwrap_or_default(), doc }]);
                let path = self.find_or_add(&module);
                self.files.get_mut(&path).expect("just found").source.add_registry();
                path
            }
        };
        let file = self.files.get_mut(&path).expect("the registry's file was read or added");
        let place = self.out.join(&file.path);
        let sees_all = file.source.register(&self.new_messages).map_err(Error::existing(&place))?;
        if let Some(tables) = &self.new_tables {
            let tables = format!("{}::{}::TABLES", tables::path_to_top(&path), tables.join("::"));
            file.source.name_tables(&tables).map_err(Error::existing(&place))?;
        }
        if !sees_all && !path.is_empty() {
            file.needs.types.extend(self.new_messages.iter().cloned());
        }
        Ok(())
    }
}

/// How a parent makes a module public.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Export {
    /// `mod name;` and `pub use name::*;`
    Contents,
    /// `pub mod name;`
    AsModule,
}
