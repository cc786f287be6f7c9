//! Reads the modules that a folder has already, as the compiler would find them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use quote::ToTokens;
use syn::{Item, UseTree, Visibility};

use super::source::{Source, as_registry};
use super::tables::{constant, version};
use super::{Claim, File, ModulePath, ModuleTree};
use crate::import::Error;
use crate::import::print::Fingerprint;

/// Far deeper than any real tree, so reached only where modules include each other.
const DEEPEST_MODULE: usize = 32;

/// A module whose items are being read.
struct Place<'a> {
    module: &'a ModulePath,
    file: &'a Path,
    folder: &'a Path,
    exported: bool,
}

impl ModuleTree {
    pub(super) fn read_file(
        &mut self,
        module: ModulePath,
        path: &Path,
        folder: &Path,
        exported: bool,
    ) -> Result<(), Error> {
        let full = self.out.join(path);
        let text = fs::read_to_string(&full).map_err(Error::io(&full))?;
        let source = Source::existing(&text);
        let items = source.parse().map_err(Error::existing(&full))?.items;
        let place = Place { module: &module, file: path, folder, exported };
        let in_scope = self.read_items(&place, &items)?;
        for item in &items {
            if let Some(registry) = as_registry(item) {
                self.registry = Some(module.clone());
                self.registry_has_tables =
                    registry.tokens.clone().into_iter().any(|token| token.to_string() == "for");
            }
            if constant(item, "TABLES").is_some() {
                self.tables = Some(module.clone());
            }
            let stated =
                constant(item, "VERSION").and_then(|it| it.to_token_stream().into_iter().last());
            if let Some(version) = stated.and_then(version).filter(|_| !exported) {
                self.version_modules.insert(version, module.clone());
            }
        }
        let (path, folder, original) = (path.into(), folder.into(), Some(text));
        let (needs, new_children) = Default::default();
        self.files.insert(
            module,
            File { path, folder, source, original, exported, in_scope, needs, new_children },
        );
        Ok(())
    }

    /// Takes in a module's items, and gives the names that they bring into its scope.
    fn read_items(&mut self, place: &Place<'_>, items: &[Item]) -> Result<BTreeSet<String>, Error> {
        let mut in_scope = BTreeSet::new();
        for item in items {
            match item {
                Item::Struct(item) => {
                    in_scope.extend([self.read_type(place, item.clone().into())?])
                }
                Item::Enum(item) => in_scope.extend([self.read_type(place, item.clone().into())?]),
                Item::Type(item) => in_scope.extend([item.ident.to_string()]),
                Item::Trait(item) => in_scope.extend([item.ident.to_string()]),
                Item::Use(item) => imported_names(&item.tree, &mut in_scope),
                Item::Mod(child) => self.read_module(place, child, items)?,
                _ => {}
            }
        }
        // A version's aliases are not seen from the top, so they leave their names free.
        if place.exported {
            in_scope.iter().for_each(|name| self.printer.occupy(name.clone(), None));
        }
        Ok(in_scope)
    }

    fn read_type(&mut self, place: &Place<'_>, item: syn::DeriveInput) -> Result<String, Error> {
        let claim = Claim::of(&item).map_err(Error::existing(&self.out.join(place.file)))?;
        self.claims.extend(claim);
        let name = item.ident.to_string();
        if place.exported {
            self.holds.insert(name.clone(), held_names(&item.data));
        }
        self.printer.occupy(name.clone(), place.exported.then(|| Fingerprint::of(item)));
        Ok(name)
    }

    fn read_module(
        &mut self,
        parent: &Place<'_>,
        child: &syn::ItemMod,
        siblings: &[Item],
    ) -> Result<(), Error> {
        let name = child.ident.to_string().trim_start_matches("r#").to_owned();
        let module = [&parent.module[..], std::slice::from_ref(&name)].concat();
        if module.len() > DEEPEST_MODULE {
            let cause = format!("modules nest more than {DEEPEST_MODULE} deep");
            let error = syn::Error::new(child.ident.span(), cause);
            return Err(Error::existing(&self.out.join(parent.file))(error));
        }
        let exported = parent.exported && siblings.iter().any(|item| re_exports(item, &name));
        let folder = parent.folder.join(&name);

        if let Some((_, items)) = &child.content {
            self.read_items(
                &Place { module: &module, folder: &folder, exported, ..*parent },
                items,
            )?;
            self.closed.insert(module);
        } else if let Some(path) = stated_path(child) {
            // It may lie outside the folder, so it is read and never written.
            let path = parent.file.with_file_name(path);
            self.read_file(module.clone(), &path, &path.with_file_name(""), exported)?;
            self.files.retain(|known, _| !known.starts_with(&module));
            self.registry.take_if(|known| known.starts_with(&module));
            self.closed.insert(module);
        } else {
            let nested = folder.join("mod.rs");
            let is_nested = self.out.join(&nested).exists();
            let path = if is_nested { nested } else { folder.with_extension("rs") };
            self.read_file(module, &path, &folder, exported)?;
        }
        Ok(())
    }
}

/// Every word of a type's fields' types.
fn held_names(data: &syn::Data) -> BTreeSet<String> {
    let fields: Vec<_> = match data {
        syn::Data::Struct(data) => data.fields.iter().collect(),
        syn::Data::Enum(data) => data.variants.iter().flat_map(|it| &it.fields).collect(),
        syn::Data::Union(_) => Vec::new(),
    };
    let text: String = fields.iter().map(|it| format!("{} ", it.ty.to_token_stream())).collect();
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').map(Into::into).collect()
}

/// The file in a module's `#[path = "…"]`.
fn stated_path(module: &syn::ItemMod) -> Option<PathBuf> {
    let attribute = module.attrs.iter().find(|attribute| attribute.path().is_ident("path"))?;
    match &attribute.meta.require_name_value().ok()?.value {
        syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(path), .. }) => Some(path.value().into()),
        _ => None,
    }
}

/// Whether the item is `pub use module::*`, in any spelling.
fn re_exports(item: &Item, module: &str) -> bool {
    fn globs(tree: &UseTree, module: &str) -> bool {
        match tree {
            UseTree::Path(path) if path.ident == "self" => globs(&path.tree, module),
            UseTree::Path(path) => path.ident == module && matches!(*path.tree, UseTree::Glob(_)),
            UseTree::Group(group) => group.items.iter().any(|tree| globs(tree, module)),
            _ => false,
        }
    }
    matches!(item, Item::Use(item) if matches!(item.vis, Visibility::Public(_)) && globs(&item.tree, module))
}

fn imported_names(tree: &UseTree, names: &mut BTreeSet<String>) {
    match tree {
        UseTree::Path(path) => imported_names(&path.tree, names),
        UseTree::Name(name) => names.extend([name.ident.to_string()]),
        UseTree::Rename(rename) => names.extend([rename.rename.to_string()]),
        UseTree::Group(group) => group.items.iter().for_each(|tree| imported_names(tree, names)),
        UseTree::Glob(_) => {}
    }
}
