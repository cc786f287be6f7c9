//! One Rust file, and what is to be added to it. No text that it has is ever changed or removed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use itertools::Itertools;
use proc_macro2::{Group, TokenStream};
use syn::spanned::Spanned;
use syn::{Expr, Item};

use crate::import::format;

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The names of the modules from the top of the folder down to one.
pub(super) type ModulePath = Vec<String>;

#[derive(Default)]
pub(super) struct RustFile {
    /// From the top of the folder.
    pub path: PathBuf,
    is_new: bool,
    /// Its byte-order mark, or nothing.
    mark: &'static str,
    /// The rest of its text, before any addition.
    text: String,
    pub items: Vec<Item>,
    /// Where its first `mod` and `use` items end.
    heading_end: usize,
    /// All that it makes public can be named from the top of the folder.
    pub exported: bool,
    /// The names that it declares or imports.
    pub in_scope: BTreeSet<String>,
    /// Child modules to declare, and whether to re-export what each has.
    pub new_modules: BTreeMap<String, bool>,
    /// The names to import from each module, unless they are in scope.
    pub needs: BTreeMap<String, BTreeSet<String>>,
    /// Items for its end.
    pub new_items: String,
    /// Other text to add, each with its place.
    pub insertions: Vec<(usize, String)>,
}

impl RustFile {
    pub fn parse(path: PathBuf, text: &str, exported: bool) -> syn::Result<Self> {
        let mark = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { "" };
        let text = text[mark.len()..].to_owned();
        let syn::File { attrs, items, .. } = syn::parse_str(&text)?;
        let heading = items.iter().take_while(|item| match item {
            Item::Mod(module) => module.content.is_none(),
            item => matches!(item, Item::Use(_) | Item::ExternCrate(_)),
        });
        let last = heading.last().map(Spanned::span).or(attrs.last().map(Spanned::span));
        let file = Self { path, mark, text, items, exported, ..Self::default() };
        Ok(Self { heading_end: last.map_or(0, |it| file.next_line(it.byte_range().end)), ..file })
    }

    /// A file that is not there yet, and starts as this template.
    pub fn new(stem: &str, template: &str, exported: bool) -> Self {
        let file = Self::parse(format!("{stem}.rs").into(), template, exported);
        Self { is_new: true, ..file.expect("a template is valid Rust") }
    }

    pub fn lines(&self) -> usize {
        self.text.lines().count() + self.new_items.lines().count()
    }

    /// The value of the constant with this name.
    pub fn constant(&self, name: &str) -> Option<&Expr> {
        self.items.iter().find_map(|item| match item {
            Item::Const(constant) if constant.ident == name => Some(&*constant.expr),
            _ => None,
        })
    }

    /// What it gives to the registry macro.
    pub fn registry(&self) -> Option<TokenStream> {
        self.items.iter().find_map(|item| match item {
            Item::Macro(it) if it.mac.path.segments.last()?.ident == "registry" => {
                Some(it.mac.tokens.clone())
            }
            _ => None,
        })
    }

    /// Inserts whole lines. They start a new line if `at` is not at the start of one.
    pub fn insert_lines(&mut self, at: usize, lines: &str) {
        let is_mid_line = at > 0 && !self.text[..at].ends_with('\n');
        self.insertions.push((at, format!("{}{lines}", if is_mid_line { "\n" } else { "" })));
    }

    /// The start of the line after `end`, or `end` itself if more code follows on its line.
    pub fn next_line(&self, end: usize) -> usize {
        let rest = self.text[end..].split_inclusive('\n').next().unwrap_or_default();
        if rest.trim().is_empty() || rest.trim().starts_with("//") { end + rest.len() } else { end }
    }

    /// Adds lines to the end of a list in brackets.
    pub fn extend_list(&mut self, list: &Group, lines: &str) {
        let last = list.stream().into_iter().last().filter(|it| it.to_string() != ",");
        self.insertions.extend(last.map(|last| (last.span().byte_range().end, ",".into())));
        let close = list.span_close().byte_range().start;
        self.insert_lines(self.text[..close].trim_end_matches([' ', '\t']).len(), lines);
    }

    /// The `mod` and `use` items that its top lacks.
    pub fn new_heading(&self) -> String {
        let (mut modules, mut globs) = (String::new(), String::new());
        for (name, &re_export) in &self.new_modules {
            modules += &format!("{} mod {name};", if re_export { "" } else { "pub" });
            globs.extend(re_export.then(|| format!("pub use {name}::*;")));
        }
        let imports = self.needs.iter().rev().filter_map(|(from, needed)| {
            let missing = needed.difference(&self.in_scope).join(", ");
            (!missing.is_empty()).then(|| format!("use {from}::{{{missing}}};"))
        });
        let paragraphs = [modules, globs].into_iter().chain(imports).filter(|it| !it.is_empty());
        paragraphs.map(format::items).join("\n")
    }

    /// Its text with that heading and all the other additions, if it is new or has any.
    pub fn render(&mut self, heading: String) -> Option<String> {
        // Each is a paragraph of its own, since rustfmt would sort it into one that is there.
        let ends = [(self.heading_end, heading), (self.text.len(), self.new_items.clone())];
        for (at, text) in ends.into_iter().filter(|(_, text)| !text.is_empty()) {
            self.insert_lines(at, &if at == 0 { text + "\n" } else { format!("\n{text}") });
        }
        let newline = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        let (mut text, mut copied) = (self.mark.to_owned(), 0);
        for (at, insertion) in self.insertions.iter().sorted_by_key(|(at, _)| *at) {
            text.extend([&self.text[copied..*at], &insertion.replace('\n', newline)]);
            copied = *at;
        }
        (self.is_new || !self.insertions.is_empty()).then(|| text + &self.text[copied..])
    }
}

/// The path from a module to the top of the folder.
pub(super) fn path_to_top(module: &[String]) -> String {
    if module.is_empty() { "self".into() } else { vec!["super"; module.len()].join("::") }
}
