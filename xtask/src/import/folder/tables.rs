//! Finds a folder's framing tables, reads which versions they cover, and adds rows to them.

use proc_macro2::{Group, TokenStream, TokenTree};
use quote::ToTokens;
use syn::Expr;
use wire_core::Versions;

use super::contents::Folder;
use super::file::{File, ModulePath, path_to_top};
use super::spelling::Spelling;
use super::syntax::{identifiers, last_group, split, version};
use crate::import::format;

/// How the file that a first import writes begins. Rows go into its lists as they do into an edited one's.
const CHANNELS: &str = "\
//! The protocol's channels and families, by version.

use wire_core::Versions;
use wire_core::framing::{self, Tables, channels};

/// The protocol, as a type.
#[derive(Clone, Copy, Debug)]
pub struct Protocol;

impl channels::Protocol for Protocol {
    const TABLES: Tables<'static> = TABLES;
}

/// One end of a connection: `Link::server(version)?` or `Link::client(version)?`.
pub type Link = channels::Link<'static, Protocol>;

/// All that lies around a body. A schema does not say where containers travel, so each family that
/// reserves 255 has them on every channel until its `gate` is narrowed here.
";

/// The same, for a protocol with states.
const STATES: &str = "\
//! The protocol's releases, and the states that each has.

use wire_core::Versions;
use wire_core::framing::{self, Tables, stream::Release};

/// Each release that has a protocol number, oldest first.
#[rustfmt::skip]
pub const RELEASES: &[Release] = &[
];

/// The states, and what comes before a body in each.
";

const EMPTY_TABLES: &str = "\
#[rustfmt::skip]
pub const TABLES: Tables<'static> = Tables {
    protocol: &[
    ],
    channels: &[
    ],
    families: &[
    ],
    containers: &[
    ],
};
";

/// One of the lists of a folder's `TABLES`.
pub(in crate::import) struct TableList {
    module: ModulePath,
    brackets: Group,
    /// The path from its module to the top of the folder.
    pub top: String,
    /// The versions of its rows, ascending.
    pub covered: Vec<Versions>,
}

impl Folder {
    /// The list with this name, if each of its rows still states its range as an import writes it. A
    /// folder with no tables first gets empty ones.
    pub fn table_list(&mut self, name: &str) -> Option<TableList> {
        let has_tables = |file: &File| {
            let words = identifiers(file.registry().unwrap_or_default());
            file.constant("TABLES").is_some() || words.contains(&"for".into())
        };
        if !self.files.values().any(has_tables) {
            let start = if self.spelling == Spelling::States { STATES } else { CHANNELS };
            let text = [start, EMPTY_TABLES].concat();
            self.new_tables = self.find_or_add("framing", &text, false, |_| false).pop();
        }
        let (module, tables) =
            self.files.iter().find_map(|(at, it)| Some((at, it.constant("TABLES")?)))?;
        let Expr::Struct(tables) = tables else { return None };
        let field =
            tables.fields.iter().find(|it| it.member.to_token_stream().to_string() == name)?;
        let Expr::Reference(slice) = &field.expr else { return None };
        let Expr::Array(array) = &*slice.expr else { return None };
        let covered = array.elems.iter().map(|row| range(row.to_token_stream()));
        let mut covered = covered.collect::<Option<Vec<_>>>()?;
        covered.sort();
        let (brackets, top) = (last_group(array)?, path_to_top(module));
        Some(TableList { module: module.clone(), brackets, top, covered })
    }

    /// Adds rows, which come newest first, to the end of a list.
    pub fn add_rows(&mut self, list: &TableList, mut rows: Vec<String>) {
        if let Some(file) = self.files.get_mut(&list.module).filter(|_| !rows.is_empty()) {
            rows.reverse();
            file.extend_list(&list.brackets, &format::entries(&self.out, &rows));
        }
    }
}

/// The range in a row's first `between([…], […])` or `since([…])`.
fn range(row: TokenStream) -> Option<Versions> {
    let tokens: Vec<_> = row.into_iter().collect();
    tokens.windows(2).find_map(|pair| match pair {
        [TokenTree::Ident(name), TokenTree::Group(arguments)] if name == "between" => {
            let ends = split(arguments.stream()).into_iter();
            let mut ends = ends.filter_map(|end| version(TokenStream::from_iter(end)));
            Some(Versions { from: ends.next()?, until: ends.next()? })
        }
        [TokenTree::Ident(name), TokenTree::Group(from)] if name == "since" => {
            Some((version(from.stream())?..).into())
        }
        [_, TokenTree::Group(inner)] => range(inner.stream()),
        _ => None,
    })
}
