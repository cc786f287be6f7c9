//! Reads the modules that a folder has already, as the compiler would find them.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Expr, Item, UseTree, Visibility};
use wire_core::Direction;
use wire_facts::FileError;

use super::claim::{Claim, Constants, evaluate, split};
use super::file::{File, last_group};
use super::types::{Types, identifiers};

/// Far deeper than any real folder, so reached only where modules include each other.
const DEEPEST_MODULE: usize = 32;

/// The names of the modules from the top of the folder down to one.
pub(super) type ModulePath = Vec<String>;

/// What a folder declares.
#[derive(Default)]
pub(in crate::import) struct Contents {
    pub(super) out: PathBuf,
    /// The modules that can be added to.
    pub(super) files: BTreeMap<ModulePath, File>,
    /// The modules that have no file of their own in the folder.
    pub(super) closed: BTreeSet<ModulePath>,
    /// The messages that it had when it was read.
    pub claims: Vec<Claim>,
    pub types: Types,
    constants: Constants,
}

/// A module whose items are being read.
#[derive(Clone, Copy)]
struct Position<'a> {
    module: &'a [String],
    /// The module whose file has the items, and that file.
    file_module: &'a [String],
    file: &'a Path,
    /// Where the files of its children are.
    folder: &'a Path,
    exported: bool,
}

impl Contents {
    /// Reads a folder from its `mod.rs`. It need not exist.
    pub(super) fn read(out: &Path) -> Result<Self, FileError> {
        let mut contents = Self { out: out.into(), ..Self::default() };
        if out.join("mod.rs").symlink_metadata().is_ok() {
            contents.read_file(&[], Path::new("mod.rs"), Path::new(""), true)?;
        } else if out.with_extension("rs").is_file() {
            let cause = "is the top of the module, and an import reads only mod.rs: move it there";
            return Err(FileError::new(out.with_extension("rs"), cause));
        }
        Ok(contents)
    }

    /// Each opcode that is declared, with each way that it travels.
    pub fn opcodes(&self) -> Result<HashSet<(u64, Direction)>, FileError> {
        let mut opcodes = HashSet::new();
        for claim in &self.claims {
            let Some((expr, direction)) = claim.opcode.as_ref().zip(claim.direction) else {
                continue;
            };
            let opcode = evaluate(expr, &self.constants, 0).ok_or_else(|| {
                let file = self.files.get(&claim.module).map_or(Path::new(""), |file| &file.path);
                let cause = "an import cannot tell which opcode this is: use a literal, or a \
                             constant whose name is defined once in the folder";
                self.fault(file, &syn::Error::new(expr.span(), cause))
            })?;
            opcodes.extend(direction.ways().map(|way| (opcode, way)));
        }
        Ok(opcodes)
    }

    /// Refuses a registry that lists a type whose declaration was not seen, since an import might
    /// declare that message again.
    pub(super) fn require_registered_types(&self) -> Result<(), FileError> {
        let seen: HashSet<_> = self.claims.iter().map(|claim| &claim.ty).collect();
        for file in self.files.values() {
            let list = file.registry().and_then(last_group);
            for entry in list.iter().flat_map(|list| split(list.stream())) {
                let names = identifiers(entry.iter().cloned().collect());
                if !names.iter().any(|name| seen.contains(name)) {
                    let cause = format!(
                        "an import cannot see which message `{}` is, and might declare it again: \
                         write its declaration out in the folder, or unregister it while importing",
                        names.join("::")
                    );
                    return Err(self.fault(&file.path, &syn::Error::new(entry[0].span(), cause)));
                }
            }
        }
        Ok(())
    }

    pub(super) fn fault(&self, file: &Path, error: &syn::Error) -> FileError {
        FileError::new(self.out.join(file), error).at_line(error.span().start().line)
    }

    fn read_file(
        &mut self,
        module: &[String],
        path: &Path,
        folder: &Path,
        exported: bool,
    ) -> Result<(), FileError> {
        let full = self.out.join(path);
        let text = fs::read_to_string(&full).map_err(|cause| FileError::new(full, cause))?;
        let file = File::parse(path.into(), text, false, exported);
        let mut file = file.map_err(|error| self.fault(path, &error))?;
        let at = Position { module, file_module: module, file: path, folder, exported };
        file.in_scope = self.read_items(at, &file.syntax.items)?;
        self.files.insert(module.into(), file);
        Ok(())
    }

    /// Reads a module's items, and gives the names that they bring into its scope.
    fn read_items(
        &mut self,
        at: Position<'_>,
        items: &[Item],
    ) -> Result<BTreeSet<String>, FileError> {
        let mut in_scope = BTreeSet::new();
        for item in items {
            match item {
                Item::Struct(item) => in_scope.extend([self.read_type(at, item.clone().into())?]),
                Item::Enum(item) => in_scope.extend([self.read_type(at, item.clone().into())?]),
                Item::Type(item) => in_scope.extend([item.ident.to_string()]),
                Item::Trait(item) => in_scope.extend([item.ident.to_string()]),
                Item::Use(item) => in_scope.extend(imported_names(&item.tree)),
                Item::Mod(child) => self.read_module(at, child, items)?,
                Item::Const(item) => {
                    let value = self.constants.entry(item.ident.to_string());
                    value.and_modify(|it| *it = None).or_insert(Some((*item.expr).clone()));
                }
                // A macro that is given whole declarations is taken to pass them on.
                Item::Macro(item) => {
                    if let Ok(inner) = item.mac.parse_body::<syn::File>() {
                        in_scope.extend(
                            self.read_items(Position { exported: false, ..at }, &inner.items)?,
                        );
                    }
                }
                _ => {}
            }
        }
        // A client's aliases are not seen from the top, so they leave their names free.
        if at.exported {
            in_scope.iter().for_each(|name| self.types.occupy(name.clone()));
        }
        Ok(in_scope)
    }

    fn read_type(&mut self, at: Position<'_>, item: syn::DeriveInput) -> Result<String, FileError> {
        let claim = Claim::of(&item, at.file_module).map_err(|it| self.fault(at.file, &it))?;
        self.claims.extend(claim);
        self.types.occupy(item.ident.to_string());
        if at.exported && !matches!(item.vis, Visibility::Inherited) {
            self.types.insert(&item);
        }
        Ok(item.ident.to_string())
    }

    fn read_module(
        &mut self,
        parent: Position<'_>,
        child: &syn::ItemMod,
        siblings: &[Item],
    ) -> Result<(), FileError> {
        let name = child.ident.unraw().to_string();
        let module = [parent.module, std::slice::from_ref(&name)].concat();
        if module.len() > DEEPEST_MODULE {
            let cause = format!("modules nest more than {DEEPEST_MODULE} deep");
            return Err(self.fault(parent.file, &syn::Error::new(child.ident.span(), cause)));
        }
        let exported = parent.exported && siblings.iter().any(|item| re_exports(item, &name));
        let folder = parent.folder.join(&name);

        if let Some((_, items)) = &child.content {
            self.read_items(
                Position { module: &module, folder: &folder, exported, ..parent },
                items,
            )?;
            self.closed.insert(module);
        } else if let Some(path) = stated_path(child) {
            // It may lie outside the folder, so it is read and never written.
            let path = parent.file.with_file_name(path);
            self.read_file(&module, &path, &path.with_file_name(""), exported)?;
            self.files.retain(|known, _| !known.starts_with(&module));
            self.closed.insert(module);
        } else {
            let nested = folder.join("mod.rs");
            let is_nested = self.out.join(&nested).exists();
            let path = if is_nested { nested } else { folder.with_extension("rs") };
            self.read_file(&module, &path, &folder, exported)?;
        }
        Ok(())
    }
}

/// The file in a module's `#[path = "…"]`.
fn stated_path(module: &syn::ItemMod) -> Option<PathBuf> {
    let attribute = module.attrs.iter().find(|attribute| attribute.path().is_ident("path"))?;
    match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(path), .. }) => Some(path.value().into()),
        _ => None,
    }
}

/// Whether the item is `pub use module::*`, in any spelling.
fn re_exports(item: &Item, module: &str) -> bool {
    matches!(item, Item::Use(it) if matches!(it.vis, Visibility::Public(_)) && has_glob(&it.tree, module))
}

/// Whether a `use` imports all of this module.
pub(super) fn has_glob(tree: &UseTree, module: &str) -> bool {
    match tree {
        UseTree::Path(path) if path.ident == "self" => has_glob(&path.tree, module),
        UseTree::Path(path) => path.ident == module && matches!(*path.tree, UseTree::Glob(_)),
        UseTree::Group(group) => group.items.iter().any(|tree| has_glob(tree, module)),
        _ => false,
    }
}

fn imported_names(tree: &UseTree) -> Vec<String> {
    match tree {
        UseTree::Path(path) => imported_names(&path.tree),
        UseTree::Name(name) => vec![name.ident.to_string()],
        UseTree::Rename(rename) => vec![rename.rename.to_string()],
        UseTree::Group(group) => group.items.iter().flat_map(imported_names).collect(),
        UseTree::Glob(_) => Vec::new(),
    }
}
