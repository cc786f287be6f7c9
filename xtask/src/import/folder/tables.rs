//! Finds a folder's framing tables, reads which versions they cover, and adds rows to them.

use itertools::Itertools;
use proc_macro2::{Group, TokenTree};
use wire_core::Versions;

use super::contents::Folder;
use super::file::{ModulePath, RustFile, path_to_top};
use super::syntax::{last_group, split, version};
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

/// The lists of a `Tables`.
const LISTS: [&str; 4] = ["protocol", "channels", "families", "containers"];

/// One of the lists of a folder's `TABLES`.
pub(in crate::import) struct TableList {
    module: ModulePath,
    brackets: Group,
    /// The versions of its rows, ascending.
    covered: Vec<Versions>,
    /// Rows for its end, newest first.
    pub new_rows: Vec<String>,
}

impl TableList {
    /// The path from its module to the top of the folder.
    pub fn top(&self) -> String {
        path_to_top(&self.module)
    }

    /// The parts of a range that it has no row for, newest first.
    pub fn gaps(&self, range: Versions) -> Vec<Versions> {
        wire_conformance::schema::gaps(range, self.covered.clone()).sorted().rev().collect()
    }
}

impl Folder {
    /// Each of the [`LISTS`], if its rows still state their ranges as an import writes them. A folder
    /// with no tables first gets empty ones.
    pub fn table_lists(&mut self) -> [Option<TableList>; 4] {
        let names_tables =
            |it: &RustFile| it.registry().into_iter().flatten().any(|it| it.to_string() == "for");
        if !self.files.values().any(|it| it.constant("TABLES").is_some() || names_tables(it)) {
            let start = if self.dialect.has_states { STATES } else { CHANNELS };
            let lists = LISTS.map(|name| format!("    {name}: &[\n    ],\n")).concat();
            let text = format!(
                "{start}#[rustfmt::skip]\npub const TABLES: Tables<'static> = Tables {{\n{lists}}};\n"
            );
            self.new_tables = self.find_or_add("framing", &text, false, |_| false).pop();
        }
        LISTS.map(|name| {
            let mut files = self.files.iter();
            let (module, tables) = files.find_map(|(at, it)| Some((at, it.constant("TABLES")?)))?;
            let mut fields = split(last_group(tables)?.stream()).into_iter();
            let field = fields.find(|tokens| tokens[0].to_string() == name)?;
            let [_, _, _, TokenTree::Group(brackets)] = &field[..] else { return None };
            let rows = split(brackets.stream()).into_iter();
            let covered = rows.map(|row| range(&row)).sorted().collect::<Option<_>>()?;
            let (module, brackets) = (module.clone(), brackets.clone());
            Some(TableList { module, brackets, covered, new_rows: Vec::new() })
        })
    }

    /// Adds a list's new rows to its file.
    pub fn add_rows(&mut self, TableList { module, brackets, mut new_rows, .. }: TableList) {
        if let Some(file) = self.files.get_mut(&module).filter(|_| !new_rows.is_empty()) {
            new_rows.reverse();
            file.extend_list(&brackets, &format::entries(&self.out, &new_rows));
        }
    }
}

/// The range in a row's first `between([…], […])` or `since([…])`.
fn range(row: &[TokenTree]) -> Option<Versions> {
    row.windows(2).find_map(|pair| {
        let TokenTree::Group(group) = &pair[1] else { return None };
        match (pair[0].to_string().as_str(), &split(group.stream())[..]) {
            ("between", [from, until]) => {
                Some((version(from.last())?..version(until.last())?).into())
            }
            ("since", [from]) => Some((version(from.last())?..).into()),
            (_, arguments) => range(&arguments.concat()),
        }
    })
}
