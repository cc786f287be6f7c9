//! Adds to the text of one Rust file. What people have written in it stays as it is.

use std::collections::BTreeMap;
use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};
use syn::spanned::Spanned;
use syn::{Item, UseTree, Visibility};
use wire_core::Version;

use super::{Claim, Export};
use crate::import::print::{MAX_WIDTH, doc_comment, wrapped};

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The text of a Rust file.
pub(super) struct Source {
    /// Without its byte-order mark, so that spans index it.
    text: String,
    has_mark: bool,
    newline: &'static str,
    /// `pub use` lines to go at its end, which rustfmt wants in order.
    re_exports: Vec<String>,
}

impl Source {
    pub(super) fn new(doc: &str) -> Self {
        Self::existing(&doc_comment("//!", doc))
    }

    pub(super) fn existing(text: &str) -> Self {
        Self {
            text: text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text).into(),
            has_mark: text.starts_with(BYTE_ORDER_MARK),
            newline: if text.contains("\r\n") { "\r\n" } else { "\n" },
            re_exports: Vec::new(),
        }
    }

    pub(super) fn parse(&self) -> syn::Result<syn::File> {
        syn::parse_str(&self.text)
    }

    pub(super) fn lines(&self) -> usize {
        self.text.lines().count()
    }

    pub(super) fn into_text(mut self) -> String {
        if !self.re_exports.is_empty() {
            self.re_exports.sort_by_cached_key(|line| version_order(line));
            self.append(&self.re_exports.concat());
        }
        if self.has_mark { format!("{BYTE_ORDER_MARK}{}", self.text) } else { self.text }
    }

    fn replace(&mut self, range: Range<usize>, text: &str) {
        self.text.replace_range(range, &text.replace('\n', self.newline));
    }

    /// Inserts lines at the start of a line, or at the end of the text.
    fn insert(&mut self, at: usize, lines: &str) {
        let unfinished = at > 0 && !self.text[..at].ends_with('\n');
        self.replace(at..at, &format!("{}{lines}", if unfinished { "\n" } else { "" }));
    }

    /// Inserts lines with an empty one before them, or after them at the start of the text.
    fn insert_paragraph(&mut self, at: usize, lines: &str) {
        match at {
            0 if self.text.is_empty() => self.insert(at, lines),
            0 => self.insert(at, &format!("{lines}\n")),
            _ => self.insert(at, &format!("\n{lines}")),
        }
    }

    /// The start of the next line after a node, or the node's end where code follows on its line.
    fn after(&self, node: &impl Spanned) -> usize {
        let end = node.span().byte_range().end;
        let rest = self.text[end..].split_inclusive('\n').next().unwrap_or_default();
        let is_blank = rest.trim().is_empty() || rest.trim().starts_with("//");
        if is_blank { end + rest.len() } else { end }
    }

    /// Where a paragraph goes that follows the last such item, or the file's own comment.
    fn after_last(&self, file: &syn::File, wanted: fn(&Item) -> bool) -> usize {
        let item =
            file.items.iter().take_while(|item| is_heading(item)).filter(|item| wanted(item));
        let item = item.last().map(|item| self.after(item));
        item.or(file.attrs.last().map(|attribute| self.after(attribute))).unwrap_or(0)
    }

    pub(super) fn append(&mut self, item: &str) {
        self.insert_paragraph(self.text.len(), item);
    }

    pub(super) fn re_export(&mut self, from: &str, ty: &str, alias: &str) {
        let renamed = if ty == alias { String::new() } else { format!(" as {alias}") };
        self.re_exports.push(format!("pub use {from}::{ty}{renamed};\n"));
    }

    /// Declares child modules, and makes them public.
    pub(super) fn add_modules(&mut self, modules: &BTreeMap<String, Export>) -> syn::Result<()> {
        let declarations = modules.iter().map(|(name, export)| {
            let visibility = if *export == Export::AsModule { "pub " } else { "" };
            (name.clone(), format!("{visibility}mod {name};\n"))
        });
        self.insert_in_order(declarations.collect(), declared_module)?;
        let contents = modules.iter().filter(|(_, export)| **export == Export::Contents);
        let globs =
            contents.map(|(name, _)| (version_order(name), format!("pub use {name}::*;\n")));
        self.insert_in_order(globs.collect(), |item| {
            Some(version_order(&re_exported_module(item)?))
        })
    }

    /// Inserts lines among the items that have a key, where rustfmt would sort them.
    fn insert_in_order<Key: Ord>(
        &mut self,
        lines: BTreeMap<Key, String>,
        key_of: fn(&Item) -> Option<Key>,
    ) -> syn::Result<()> {
        if lines.is_empty() {
            return Ok(());
        }
        let file = self.parse()?;
        let kin = || file.items.iter().filter_map(|item| Some((key_of(item)?, item)));
        let Some((_, first)) = kin().next() else {
            let lines: String = lines.into_values().collect();
            self.insert_paragraph(self.after_last(&file, is_heading), &lines);
            return Ok(());
        };
        let (kin, mut insertions) = (BTreeMap::from_iter(kin()), BTreeMap::<usize, String>::new());
        for (key, line) in lines {
            let before = kin.range(..key).next_back().map(|(_, before)| self.after(before));
            *insertions.entry(before.unwrap_or(first.span().byte_range().start)).or_default() +=
                &line;
        }
        insertions.into_iter().rev().for_each(|(at, lines)| self.insert(at, &lines));
        Ok(())
    }

    /// Brings these names of a module into scope.
    pub(super) fn import(&mut self, from: &str, mut names: Vec<String>) -> syn::Result<()> {
        if names.is_empty() {
            return Ok(());
        }
        let file = self.parse()?;
        let known = file.items.iter().find_map(|item| {
            let range = item.span().byte_range();
            let has_comment = self.text[range.clone()].contains('/');
            Some((range, plain_import(item, from).filter(|_| !has_comment)?))
        });
        match known {
            Some((range, known)) => {
                names.extend(known);
                self.replace(range, use_item(from, names).trim_end());
            }
            None => {
                let at = self.after_last(&file, |item| matches!(item, Item::Use(_)));
                self.insert_paragraph(at, &use_item(from, names));
            }
        }
        Ok(())
    }

    /// Adds a registry with no messages.
    pub(super) fn add_registry(&mut self) {
        self.append("use super::*;\n");
        self.append(
            "wire_core::registry! {\n    /// Every message of the protocol.\n    \
             pub static REGISTRY = [\n    ];\n}\n",
        );
    }

    /// Adds lines to the end of a list in brackets.
    pub(super) fn extend_list(&mut self, list: &proc_macro2::Group, lines: &str) {
        let close = list.span_close().byte_range().start;
        let line_start = self.text[..close].trim_end_matches([' ', '\t']).len();
        self.insert(line_start, lines);
        if let Some(last) = list.stream().into_iter().last().filter(|last| last.to_string() != ",")
        {
            let end = last.span().byte_range().end;
            self.replace(end..end, ",");
        }
    }

    /// Makes the registry name framing tables.
    pub(super) fn name_tables(&mut self, tables: &str) -> syn::Result<()> {
        let file = self.parse()?;
        let tokens = file.items.iter().find_map(as_registry).map(|it| it.tokens.clone());
        if let Some(equals) = tokens.into_iter().flatten().find(|token| token.to_string() == "=") {
            let at = equals.span().byte_range().start;
            self.replace(at..at, &format!("for {tables} "));
        }
        Ok(())
    }

    /// Adds an attribute among a type's revisions, and says whether the file declares the type.
    pub(super) fn add_revision(
        &mut self,
        ty: &str,
        from: Version,
        line: &str,
    ) -> syn::Result<bool> {
        let file = self.parse()?;
        let attributes = file.items.iter().find_map(|item| match item {
            Item::Struct(item) if item.ident == ty => Some(&item.attrs),
            Item::Enum(item) if item.ident == ty => Some(&item.attrs),
            _ => None,
        });
        let mut place = None;
        for attribute in attributes.into_iter().flatten() {
            let claim = Claim::of_attributes(ty, std::slice::from_ref(attribute))?;
            match claim.and_then(|claim| claim.versions.first().copied()) {
                Some(range) if range.from < from => place = Some(self.after(attribute)),
                Some(_) => place = place.or(Some(attribute.span().byte_range().start)),
                None => {}
            }
        }
        let Some(at) = place else { return Ok(false) };
        self.insert(at, &format!("#[wire({line})]\n"));
        Ok(true)
    }

    /// Adds types to the end of the registry, and says whether the file imports all that its parent has.
    pub(super) fn register(&mut self, types: &[String]) -> syn::Result<bool> {
        let file = self.parse()?;
        let invocation = file.items.iter().find_map(as_registry);
        let list = invocation.and_then(|invocation| last_group(invocation.tokens.clone()));
        let list = list.ok_or_else(|| {
            syn::Error::new(invocation.span(), "this registry has no list of messages")
        })?;

        self.extend_list(&list, &wrapped("        ", types));
        Ok(file.items.iter().any(|item| glob_of(item).is_some_and(|module| module == "super")))
    }
}

/// The invocation of the registry macro, if the item is one.
pub(super) fn as_registry(item: &Item) -> Option<&syn::Macro> {
    let Item::Macro(item) = item else { return None };
    item.mac.path.segments.last().is_some_and(|last| last.ident == "registry").then_some(&item.mac)
}

fn last_group(tokens: TokenStream) -> Option<proc_macro2::Group> {
    let groups = tokens.into_iter().filter_map(|token| match token {
        TokenTree::Group(group) => Some(group),
        _ => None,
    });
    groups.last()
}

/// Whether the item belongs to the lines at the top of a file.
fn is_heading(item: &Item) -> bool {
    matches!(item, Item::Use(_) | Item::ExternCrate(_)) || declared_module(item).is_some()
}

fn declared_module(item: &Item) -> Option<String> {
    let Item::Mod(module) = item else { return None };
    module.content.is_none().then(|| module.ident.to_string())
}

/// The module in `use module::*`.
fn glob_of(item: &Item) -> Option<String> {
    let Item::Use(syn::ItemUse { tree: UseTree::Path(path), .. }) = item else { return None };
    matches!(*path.tree, UseTree::Glob(_)).then(|| path.ident.to_string())
}

fn re_exported_module(item: &Item) -> Option<String> {
    let is_public = matches!(item, Item::Use(item) if matches!(item.vis, Visibility::Public(_)));
    glob_of(item).filter(|_| is_public)
}

/// The names in `use from::{A, B};`, if the item is just that.
fn plain_import(item: &Item, from: &str) -> Option<Vec<String>> {
    let Item::Use(item) = item else { return None };
    let mut tree = &item.tree;
    for segment in from.split("::") {
        let UseTree::Path(path) = tree else { return None };
        tree = (path.ident == segment).then_some(&path.tree)?;
    }
    let name = |tree: &UseTree| match tree {
        UseTree::Name(name) if name.ident != "self" => Some(name.ident.to_string()),
        _ => None,
    };
    let names = match tree {
        UseTree::Group(group) => group.items.iter().map(name).collect(),
        tree => name(tree).map(|name| vec![name]),
    };
    names.filter(|_| item.attrs.is_empty() && matches!(item.vis, Visibility::Inherited))
}

fn use_item(from: &str, mut names: Vec<String>) -> String {
    names.sort_by_cached_key(|name| version_order(name));
    let line = match &names[..] {
        [name] => return format!("use {from}::{name};\n"),
        _ => format!("use {from}::{{{}}};\n", names.join(", ")),
    };
    if line.len() < MAX_WIDTH {
        line
    } else {
        format!("use {from}::{{\n{}}};\n", wrapped("    ", &names))
    }
}

/// A key that sorts names as rustfmt does, with runs of digits compared as numbers.
fn version_order(name: &str) -> Vec<String> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let key = |run: &[u8]| match String::from_utf8_lossy(run) {
        digits if run[0].is_ascii_digit() => format!("{digits:0>40}"),
        letters => letters.replace('_', "!").replace(';', " "),
    };
    runs.map(key).collect()
}
