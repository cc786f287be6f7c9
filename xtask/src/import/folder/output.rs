//! Files new declarations in a folder, registers them, and writes the result.

use std::path::Path;

use proc_macro2::TokenStream;
use quote::quote;
use syn::{DeriveInput, Item};
use wire_core::Versions;
use wire_facts::FileError;

use super::claim::Claim;
use super::commit::{Change, commit};
use super::contents::{Contents, ModulePath, has_glob};
use super::file::{File, last_group, path_to_top};
use super::spelling::Spelling;
use crate::import::summary::Summary;
use crate::import::{format, names};

/// A file of this many lines takes no more declarations.
const FULL_FILE: usize = 400;

const EMPTY_REGISTRY: &str = "\
//! Every message, for dispatch and for the checks.

use super::*;

wire_core::registry! {
    /// Every message of the protocol.
    pub static REGISTRY = [
    ];
}
";

/// A module at the top of the folder, in which declarations are filed.
pub(in crate::import) struct Module {
    name: String,
    heading: String,
}

impl Module {
    /// Any text will do for the name. The doc comment is one line.
    pub fn new(name: &str, doc: &str) -> Self {
        Self { name: names::module(name), heading: format!("//! {doc}\n") }
    }
}

/// A folder that is being added to.
pub(in crate::import) struct Folder {
    pub contents: Contents,
    pub spelling: Spelling,
    /// Lines for the summary.
    pub notes: Vec<String>,
    /// The message types that have been added.
    pub(super) new_claims: Vec<Claim>,
    /// The types that were there and have gained revisions, each with only those.
    pub(super) extended: Vec<Claim>,
    /// The module of the framing tables, if this import adds them.
    pub(super) new_tables: Option<ModulePath>,
}

impl Folder {
    pub fn open(out: &Path, spelling: Spelling) -> Result<Self, FileError> {
        let mut contents = Contents::read(out)?;
        contents.files.entry(Vec::new()).or_insert_with(|| {
            let doc = "//! The protocol's messages, and the structures that they hold.\n";
            new_file("mod.rs", doc, true)
        });
        let (notes, new_claims, extended, new_tables) = Default::default();
        contents.types.spelling = spelling;
        Ok(Self { contents, spelling, notes, new_claims, extended, new_tables })
    }

    /// Whether more declarations for this module would go to a numbered one beside it.
    pub fn is_full(&self, module: &Module) -> bool {
        let file = self.contents.files.get(std::slice::from_ref(&module.name));
        file.is_some_and(|file| file.lines() >= FULL_FILE)
    }

    /// Appends types to one file, and registers the messages among them.
    pub fn add(&mut self, module: &Module, items: &[DeriveInput]) {
        if items.is_empty() {
            return;
        }
        let has_room = |file: &File| file.exported && file.lines() < FULL_FILE;
        let path = self.find_or_add(&module.name, &module.heading, true, has_room);
        let Contents { files, types, .. } = &mut self.contents;
        let Some(file) = files.get_mut(&path) else { return };
        for item in items {
            let name = item.ident.to_string();
            let held = &types.holds[&name];
            let of_core = ["Derived", "RawText"].into_iter().filter(|it| held.contains(*it));
            let of_core = of_core.chain(["Wire"]).map(String::from);
            file.needs.entry("wire_core".into()).or_default().extend(of_core);
            let declared = held.iter().filter(|it| types.holds.contains_key(*it)).cloned();
            file.needs.entry("super".into()).or_default().extend(declared);

            let gap = if file.new_items.is_empty() { "" } else { "\n" };
            file.new_items.extend([gap, &format::items(item)]);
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
        let Contents { out, files, closed, .. } = &mut self.contents;
        let is_usable = |name: &String| match files.get(std::slice::from_ref(name)) {
            Some(file) => will_do(file),
            None => {
                let strays = [out.join(format!("{name}.rs")), out.join(name).join("mod.rs")];
                !closed.contains(std::slice::from_ref(name))
                    && strays.iter().all(|path| path.symlink_metadata().is_err())
            }
        };
        let name = (1..).map(|number| names::numbered(name, number)).find(is_usable);
        let path = Vec::from_iter(name);
        if !files.contains_key(&path) {
            files.insert(path.clone(), new_file(&format!("{}.rs", path[0]), text, exported));
            files
                .entry(Vec::new())
                .and_modify(|top| _ = top.new_modules.insert(path[0].clone(), exported));
        }
        path
    }

    /// Adds `revision(…)` words to a declared type, unless its file cannot be added to.
    pub fn add_revisions(&mut self, claim: &Claim, revisions: &[(Versions, TokenStream)]) -> bool {
        let Some(file) = self.contents.files.get_mut(&claim.module) else { return false };
        for (versions, word) in revisions {
            let earlier = claim.revisions.iter().rfind(|(it, _)| it.from < versions.from);
            let at = earlier.map_or(claim.revisions[0].1.start, |(_, it)| file.next_line(it.end));
            let item = format::items(quote!(
                #[wire(#word)]
                struct T;
            ));
            file.insert_lines(at, item.trim_end_matches("struct T;\n"));
        }
        let revisions = revisions.iter().map(|(versions, _)| (*versions, 0..0)).collect();
        self.extended.push(Claim { revisions, ..claim.clone() });
        true
    }

    /// Writes all that was added, or nothing.
    pub fn write(mut self) -> Result<Summary, FileError> {
        if !self.new_claims.is_empty() {
            self.contents.require_registered_types()?;
            self.register()?;
        }
        let Contents { out, mut files, claims, .. } = self.contents;
        files.values_mut().for_each(File::print_heading);
        let snippets = files.values_mut().flat_map(|it| [&mut it.new_heading, &mut it.new_items]);
        format::rustfmt(&out, snippets.filter(|snippet| !snippet.is_empty()).collect());

        // Children come before their parents, so no file ever names one that is not there yet.
        let changes = files.into_values().rev().filter_map(|file| {
            Some(Change { path: file.path.clone(), is_new: file.is_new, text: file.render()? })
        });
        let changes: Vec<_> = changes.collect();
        commit(&out, &changes)?;
        Ok(Summary {
            out,
            messages: self.new_claims.len(),
            revisions: self.extended.iter().map(|claim| claim.revisions.len()).sum(),
            kept: claims.len(),
            files: changes.len(),
            notes: self.notes,
        })
    }

    fn register(&mut self) -> Result<(), FileError> {
        let known = self.contents.files.iter().find(|(_, file)| file.registry().is_some());
        let path = known.map(|(path, _)| path.clone());
        let path =
            path.unwrap_or_else(|| self.find_or_add("registry", EMPTY_REGISTRY, true, |_| false));
        let Some(file) = self.contents.files.get_mut(&path) else { return Ok(()) };
        let tokens = file.registry().unwrap_or_default();
        let list = last_group(tokens.clone()).ok_or_else(|| {
            FileError::new(
                self.contents.out.join(&file.path),
                "the registry has no list of messages",
            )
        })?;
        let types: Vec<_> = self.new_claims.iter().map(|claim| claim.ty.clone()).collect();
        file.extend_list(
            &list,
            &types.iter().map(|ty| format!("        {ty},\n")).collect::<String>(),
        );

        let top = path_to_top(&path);
        let equals = tokens.into_iter().find(|token| token.to_string() == "=");
        if let Some((tables, equals)) = self.new_tables.as_ref().zip(equals) {
            let words = format!("for {top}::{}::TABLES ", tables.join("::"));
            file.insert(equals.span().byte_range().start, words);
        }
        let imports_top = |item: &Item| matches!(item, Item::Use(it) if has_glob(&it.tree, &top));
        if !path.is_empty() && !file.syntax.items.iter().any(imports_top) {
            file.needs.entry(top).or_default().extend(types);
        }
        Ok(())
    }
}

fn new_file(path: &str, text: &str, exported: bool) -> File {
    File::parse(path.into(), text.into(), true, exported).expect("our own templates are valid Rust")
}
