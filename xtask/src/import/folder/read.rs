//! Reads the modules that a folder has already, as the compiler would find them.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Expr, Item, Visibility};
use wire_core::Direction;
use wire_facts::FileError;

use super::contents::Folder;
use super::declared::{Declared, evaluate};
use super::file::RustFile;
use super::syntax::imports;
use crate::import::dialect::Dialect;

/// Far deeper than any real folder, so reached only where modules include each other.
const DEEPEST_MODULE: usize = 32;

/// A module whose items are being read.
#[derive(Clone, Copy)]
struct OpenModule<'a> {
    module: &'a [String],
    /// The module whose file has the items, and that file.
    file_module: &'a [String],
    file: &'a Path,
    /// Where the files of its children are.
    folder: &'a Path,
    exported: bool,
}

impl Folder {
    /// Reads a folder from its `mod.rs`. It need not exist.
    pub fn open(out: &Path, dialect: Dialect) -> Result<Self> {
        let mut this = Self { out: out.into(), dialect, ..Self::default() };
        let (file, folder) = (Path::new("mod.rs"), Path::new(""));
        if out.join(file).symlink_metadata().is_ok() {
            let top = OpenModule { module: &[], file_module: &[], file, folder, exported: true };
            this.read_file(top)?;
        } else if out.with_extension("rs").is_file() {
            let cause = "is the top of the module, and an import reads only mod.rs: move it there";
            bail!(FileError::new(out.with_extension("rs"), cause));
        } else {
            let doc = "//! The protocol's messages, and the structures that they hold.\n";
            this.files.insert(Vec::new(), RustFile::new("mod", doc, true));
        }
        Ok(this)
    }

    /// Each opcode that is declared, with each way that it travels.
    pub fn opcodes(&self) -> Result<HashSet<(u64, Direction)>> {
        let mut opcodes = HashSet::new();
        for Declared { opcode, direction, module, .. } in &self.messages {
            let (Some(expr), Some(way)) = (opcode, direction) else { continue };
            let opcode = evaluate(expr, &self.constants, 0).ok_or_else(|| {
                let file = self.files.get(module).map_or(Path::new(""), |file| &file.path);
                let cause = "an import cannot tell which opcode this is: use a literal, or a \
                             constant whose name is defined once in the folder";
                self.fault(file, syn::Error::new(expr.span(), cause))
            })?;
            opcodes.extend(way.ways().map(|way| (opcode, way)));
        }
        Ok(opcodes)
    }

    pub(super) fn fault(&self, file: &Path, error: syn::Error) -> FileError {
        FileError::new(self.out.join(file), &error).at_line(error.span().start().line)
    }

    fn read_file(&mut self, at: OpenModule<'_>) -> Result<()> {
        let full = self.out.join(at.file);
        let text = fs::read_to_string(&full).map_err(|cause| FileError::new(full, cause))?;
        let file = RustFile::parse(at.file.into(), &text, at.exported);
        let mut file = file.map_err(|error| self.fault(at.file, error))?;
        file.in_scope =
            self.read_items(OpenModule { file_module: at.module, ..at }, &file.items)?;
        self.files.insert(at.module.into(), file);
        Ok(())
    }

    /// Reads a module's items, and gives the names that they bring into its scope.
    fn read_items(&mut self, at: OpenModule<'_>, items: &[Item]) -> Result<BTreeSet<String>> {
        let last_word = |path: &String| path.rsplit([':', ' ']).take(1).collect::<String>();
        let (mut names, in_macro) = (BTreeSet::new(), OpenModule { exported: false, ..at });
        for item in items {
            match item {
                Item::Struct(item) => names.extend([self.read_type(at, item.clone().into())?]),
                Item::Enum(item) => names.extend([self.read_type(at, item.clone().into())?]),
                Item::Mod(child) => names.extend([self.read_module(at, child, items)?]),
                Item::Type(item) => names.extend([item.ident.to_string()]),
                Item::Trait(item) => names.extend([item.ident.to_string()]),
                Item::Use(_) => names.extend(imports(item).iter().map(last_word)),
                Item::Const(item) => {
                    let value = self.constants.entry(item.ident.to_string());
                    value.and_modify(|it| *it = None).or_insert(Some((*item.expr).clone()));
                }
                // A macro that is given whole declarations is taken to pass them on.
                Item::Macro(item) if let Ok(inner) = item.mac.parse_body::<syn::File>() => {
                    names.extend(self.read_items(in_macro, &inner.items)?);
                }
                _ => {}
            }
        }
        // A client's aliases are not seen from the top, so they leave their names free.
        self.types.names.taken.extend(names.iter().filter(|_| at.exported).cloned());
        Ok(names)
    }

    fn read_type(&mut self, at: OpenModule<'_>, item: syn::DeriveInput) -> Result<String> {
        let declared = Declared::of(&item, at.file_module).map_err(|it| self.fault(at.file, it))?;
        self.messages.extend(declared);
        self.types.names.taken.insert(item.ident.to_string());
        if at.exported && !matches!(item.vis, Visibility::Inherited) {
            self.types.insert(&item);
        }
        Ok(item.ident.to_string())
    }

    fn read_module(
        &mut self,
        parent: OpenModule<'_>,
        child: &syn::ItemMod,
        siblings: &[Item],
    ) -> Result<String> {
        let name = child.ident.unraw().to_string();
        let module = &[parent.module, std::slice::from_ref(&name)].concat();
        if module.len() > DEEPEST_MODULE {
            let cause = format!("modules nest more than {DEEPEST_MODULE} deep");
            bail!(self.fault(parent.file, syn::Error::new(child.ident.span(), cause)));
        }
        let is_public =
            |item: &&Item| matches!(item, Item::Use(it) if matches!(it.vis, Visibility::Public(_)));
        let mut re_exports = siblings.iter().filter(is_public).flat_map(imports);
        let exported = parent.exported && re_exports.any(|it| it == format!("{}::*", child.ident));
        let folder = &parent.folder.join(&name);
        let at = OpenModule { module, folder, exported, ..parent };

        if let Some((_, items)) = &child.content {
            self.read_items(at, items)?;
        } else if let Some(path) = stated_path(child) {
            // It may lie outside the folder, so it is read and never written.
            let file = &parent.file.with_file_name(path);
            self.read_file(OpenModule { file, folder: &file.with_file_name(""), ..at })?;
            self.files.retain(|known, _| !known.starts_with(module));
        } else {
            let nested = Some(folder.join("mod.rs")).filter(|it| self.out.join(it).exists());
            let file = &nested.unwrap_or(folder.with_extension("rs"));
            self.read_file(OpenModule { file, ..at })?;
        }
        Ok(name)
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
