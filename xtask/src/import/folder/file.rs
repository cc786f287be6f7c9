//! One Rust file, and what is to be added to it. No text that it has is ever changed or removed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use proc_macro2::{Group, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::spanned::Spanned;
use syn::{Expr, Item};
use wire_core::Version;

use crate::import::{format, names};

const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) struct File {
    /// From the top of the folder.
    pub path: PathBuf,
    pub is_new: bool,
    /// Its text before any addition. Spans count from after a byte-order mark.
    text: String,
    pub syntax: syn::File,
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
    /// `mod` and `use` items for its top, once [`print_heading`](Self::print_heading) has run.
    pub new_heading: String,
    insertions: Vec<(usize, String)>,
}

impl File {
    pub fn parse(path: PathBuf, text: String, is_new: bool, exported: bool) -> syn::Result<Self> {
        let syntax = syn::parse_str(text.trim_start_matches(BYTE_ORDER_MARK))?;
        let (in_scope, new_modules, needs, new_items, new_heading, insertions) = Default::default();
        Ok(Self {
            path,
            is_new,
            text,
            syntax,
            exported,
            in_scope,
            new_modules,
            needs,
            new_items,
            new_heading,
            insertions,
        })
    }

    fn code(&self) -> &str {
        self.text.trim_start_matches(BYTE_ORDER_MARK)
    }

    pub fn lines(&self) -> usize {
        self.text.lines().count() + self.new_items.lines().count()
    }

    /// The value of the constant with this name.
    pub fn constant(&self, name: &str) -> Option<&Expr> {
        self.syntax.items.iter().find_map(|item| match item {
            Item::Const(constant) if constant.ident == name => Some(&*constant.expr),
            _ => None,
        })
    }

    /// The client whose types it names, if it is such a module.
    pub fn client_version(&self) -> Option<Version> {
        version(self.constant("VERSION")?.to_token_stream())
    }

    /// What it gives to the registry macro.
    pub fn registry(&self) -> Option<TokenStream> {
        self.syntax.items.iter().find_map(|item| match item {
            Item::Macro(it) if it.mac.path.segments.last()?.ident == "registry" => {
                Some(it.mac.tokens.clone())
            }
            _ => None,
        })
    }

    pub fn insert(&mut self, at: usize, text: String) {
        self.insertions.push((at, text));
    }

    /// Inserts whole lines. They start a new line if `at` is not at the start of one.
    pub fn insert_lines(&mut self, at: usize, lines: &str) {
        let is_mid_line = at > 0 && !self.code()[..at].ends_with('\n');
        self.insert(at, format!("{}{lines}", if is_mid_line { "\n" } else { "" }));
    }

    /// The start of the line after `end`, or `end` itself if more code follows on its line.
    pub fn next_line(&self, end: usize) -> usize {
        let rest = self.code()[end..].split_inclusive('\n').next().unwrap_or_default();
        if rest.trim().is_empty() || rest.trim().starts_with("//") { end + rest.len() } else { end }
    }

    /// Adds lines to the end of a list in brackets.
    pub fn extend_list(&mut self, list: &Group, lines: &str) {
        if let Some(last) = list.stream().into_iter().last().filter(|it| it.to_string() != ",") {
            self.insert(last.span().byte_range().end, ",".into());
        }
        let close = list.span_close().byte_range().start;
        let at = self.code()[..close].trim_end_matches([' ', '\t']).len();
        self.insert_lines(at, lines);
    }

    pub fn print_heading(&mut self) {
        let (mut modules, mut globs) = (TokenStream::new(), TokenStream::new());
        for (name, &re_export) in &self.new_modules {
            let name = names::ident(name);
            modules.extend(if re_export { quote!(mod #name;) } else { quote!(pub mod #name;) });
            globs.extend(re_export.then(|| quote!(pub use #name::*;)));
        }
        let imports = self.needs.iter().rev().map(|(from, needed)| {
            let from = format::tokens(from);
            let missing: Vec<_> =
                needed.difference(&self.in_scope).map(|it| names::ident(it)).collect();
            if missing.is_empty() { quote!() } else { quote!(use #from::{#(#missing),*};) }
        });
        let paragraphs = [modules, globs].into_iter().chain(imports).filter(|it| !it.is_empty());
        self.new_heading = paragraphs.map(format::items).collect::<Vec<_>>().join("\n");
    }

    /// Its text with all the additions, if it is new or has any.
    pub fn render(mut self) -> Option<String> {
        let is_heading = |item: &&Item| match item {
            Item::Mod(module) => module.content.is_none(),
            item => matches!(item, Item::Use(_) | Item::ExternCrate(_)),
        };
        let last = self.syntax.items.iter().take_while(is_heading).last().map(Spanned::span);
        let last = last.or(self.syntax.attrs.last().map(Spanned::span));
        let top = last.map_or(0, |span| self.next_line(span.byte_range().end));
        // Each is a paragraph of its own, since rustfmt would sort it into one that is there.
        let heading = (top, std::mem::take(&mut self.new_heading));
        for (at, text) in [heading, (self.code().len(), std::mem::take(&mut self.new_items))] {
            if !text.is_empty() {
                self.insert_lines(at, &if at == 0 { text + "\n" } else { format!("\n{text}") });
            }
        }
        if self.insertions.is_empty() && !self.is_new {
            return None;
        }

        let newline = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        let mark = self.text.len() - self.code().len();
        let (mut text, mut copied) = (String::new(), 0);
        self.insertions.sort_by_key(|(at, _)| *at);
        for (at, insertion) in &self.insertions {
            text.extend([&self.text[copied..mark + at], &insertion.replace('\n', newline)]);
            copied = mark + at;
        }
        Some(text + &self.text[copied..])
    }
}

/// The last group among the tokens: the brackets of a list, or the arguments of a call.
pub(super) fn last_group(tokens: TokenStream) -> Option<Group> {
    let groups = tokens.into_iter().filter_map(|token| match token {
        TokenTree::Group(group) => Some(group),
        _ => None,
    });
    groups.last()
}

/// The version that the last group among the tokens spells with its numbers.
pub(super) fn version(tokens: TokenStream) -> Option<Version> {
    last_group(tokens)?.stream().to_string().replace(' ', "").replace(',', ".").parse().ok()
}

/// The path from a module to the top of the folder.
pub(super) fn path_to_top(module: &[String]) -> String {
    if module.is_empty() { "self".into() } else { vec!["super"; module.len()].join("::") }
}
