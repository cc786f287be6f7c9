//! Finds a tree's framing tables, reads which versions they cover, and adds rows to them.

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Expr, ExprArray, Item};
use wire_core::{Version, Versions};

use super::{Module, ModuleTree, Source};
use crate::import::Error;

/// The versions that declared tables cover. Each list ascends.
pub(in crate::import) struct KnownTables {
    /// The path from the tables' module to the top of the tree.
    pub top: String,
    pub protocol: Vec<Versions>,
    pub channels: Vec<Versions>,
    pub families: Vec<Versions>,
}

/// Expressions for each list of a `Tables`.
#[derive(Default)]
pub(in crate::import) struct TableRows {
    pub protocol: Vec<String>,
    pub channels: Vec<String>,
    pub families: Vec<String>,
    pub containers: Vec<String>,
}

impl ModuleTree {
    /// What the tree's tables cover, if their rows are still as an import writes them. A tree with no
    /// tables first gets a module of the `empty` ones.
    pub(in crate::import) fn tables(
        &mut self,
        module: &Module,
        empty: &str,
    ) -> Result<Option<KnownTables>, Error> {
        if self.tables.is_none() && !self.registry_has_tables {
            let path = self.add_public_module(module);
            self.files.get_mut(&path).expect("just added").source.append(empty);
            (self.tables, self.new_tables) = (Some(path.clone()), Some(path));
        }
        let Some((path, file)) = self.tables.as_ref().and_then(|it| self.files.get_key_value(it))
        else {
            return Ok(None);
        };
        let parsed = file.source.parse().map_err(Error::existing(&self.out.join(&file.path)))?;
        let covered = |key| {
            let rows = list(&parsed, key)?.elems.iter().map(|row| range(row.to_token_stream()));
            let mut ranges = rows.collect::<Option<Vec<_>>>()?;
            ranges.sort();
            Some(ranges)
        };
        Ok(covered("protocol").zip(covered("channels")).zip(covered("families")).map(
            |((protocol, channels), families)| KnownTables {
                top: path_to_top(path),
                protocol,
                channels,
                families,
            },
        ))
    }

    pub(in crate::import) fn add_table_rows(&mut self, rows: &TableRows) -> Result<(), Error> {
        let Some(file) = self.tables.as_ref().and_then(|it| self.files.get_mut(it)) else {
            return Ok(());
        };
        let TableRows { protocol, channels, families, containers } = rows;
        let keys = ["protocol", "channels", "families", "containers"];
        for (key, rows) in keys.into_iter().zip([protocol, channels, families, containers]) {
            let place = self.out.join(&file.path);
            add_rows(&mut file.source, key, rows).map_err(Error::existing(&place))?;
        }
        Ok(())
    }
}

/// `super` once for each level that the module is below the top.
pub(super) fn path_to_top(module: &[String]) -> String {
    if module.is_empty() { "self".into() } else { vec!["super"; module.len()].join("::") }
}

/// The value of the item, if it is a constant of this name.
pub(super) fn constant<'a>(item: &'a Item, name: &str) -> Option<&'a Expr> {
    let Item::Const(constant) = item else { return None };
    (constant.ident == name).then_some(&constant.expr)
}

fn list<'a>(file: &'a syn::File, key: &str) -> Option<&'a ExprArray> {
    let Expr::Struct(tables) = file.items.iter().find_map(|item| constant(item, "TABLES"))? else {
        return None;
    };
    let field = tables.fields.iter().find(|it| it.member.to_token_stream().to_string() == key)?;
    let Expr::Reference(slice) = &field.expr else { return None };
    let Expr::Array(array) = &*slice.expr else { return None };
    Some(array)
}

fn add_rows(source: &mut Source, key: &str, rows: &[String]) -> syn::Result<()> {
    let file = source.parse()?;
    let list = list(&file, key).filter(|_| !rows.is_empty());
    if let Some(TokenTree::Group(list)) =
        list.and_then(|it| it.to_token_stream().into_iter().last())
    {
        let lines =
            rows.iter().map(|row| format!("        {},\n", row.replace('\n', "\n        ")));
        source.extend_list(&list, &lines.collect::<String>());
    }
    Ok(())
}

/// The range in a row's first `between([…], […])`.
fn range(row: TokenStream) -> Option<Versions> {
    let tokens: Vec<_> = row.into_iter().collect();
    tokens.windows(2).find_map(|pair| match pair {
        [TokenTree::Ident(name), TokenTree::Group(arguments)] if name == "between" => {
            let mut versions = arguments.stream().into_iter().filter_map(version);
            Some(Versions { from: versions.next()?, until: versions.next()? })
        }
        [_, TokenTree::Group(inner)] => range(inner.stream()),
        _ => None,
    })
}

/// The version that a group of four literals spells.
pub(super) fn version(token: TokenTree) -> Option<Version> {
    let TokenTree::Group(parts) = token else { return None };
    parts.stream().to_string().replace(' ', "").replace(',', ".").parse().ok()
}
