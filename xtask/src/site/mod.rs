//! The static reference that `docs` writes. Its pages open from disk, and fetch nothing.

mod diagram;
mod html;
mod markdown;
mod message;
mod picker;

use std::{
    collections::HashSet,
    fmt::Write,
    path::{Path, PathBuf},
};

use wire_conformance::payload::{Catalog, MessageType};
use wire_core::Result;

pub(crate) use self::html::MARK;
use self::{html::Escaped, picker::Picker};
use crate::{subject::normal_form, view::notation};

/// A file of the site.
pub(crate) struct SiteFile {
    /// Its path in the site's folder.
    pub path: PathBuf,
    /// Its content.
    pub text: String,
}

/// The reference of one protocol, with `index.html` at its top.
pub(crate) fn protocol(catalog: &Catalog<'_>) -> Result<Vec<SiteFile>> {
    let site = Site { name: catalog.name, picker: Picker(catalog.boundaries()) };
    let mut messages: Vec<_> = catalog.messages().into_iter().collect();
    messages.sort_by_key(|(_, types)| types.iter().filter_map(MessageType::opcode).min());

    let (mut files, mut rows, mut names) = (assets(), Vec::new(), FileNames::default());
    for (name, types) in &messages {
        let path = format!("messages/{}.html", names.claim(name));
        rows.push(site.index_row(name, types, &path)?);
        let (title, main) =
            (format!("{name} · {}", site.name), message::page(&site.picker, name, types)?);
        files.push(SiteFile {
            path: path.into(),
            text: html::page(&title, "../", &site.bar("../"), &main),
        });
    }
    let main = format!(
        "<h1>{}</h1>\n<p class=\"facts\" id=\"count\">{}</p>\n{}",
        Escaped(site.name),
        notation::count(messages.len(), "message"),
        html::table("<th>Message<th>Opcode or command<th>Direction<th>Summary", rows),
    );
    files.push(SiteFile {
        path: "index.html".into(),
        text: html::page(site.name, "", &site.bar(""), &main),
    });
    Ok(files)
}

/// The references of several protocols, a folder each, under a page that lists them.
pub(crate) fn protocols(catalogs: &[Catalog<'_>]) -> Result<Vec<SiteFile>> {
    let (mut files, mut names) = (assets(), FileNames::default());
    let mut main = String::from("<h1>Protocols</h1>\n");
    for catalog in catalogs {
        let (folder, count) = (names.claim(catalog.name), catalog.messages().len());
        let (name, count) = (Escaped(catalog.name), notation::count(count, "message"));
        let _ = writeln!(main, "<p><a href=\"{folder}/index.html\">{name}</a>: {count}</p>");
        let nested = |file: SiteFile| SiteFile { path: Path::new(&folder).join(file.path), ..file };
        files.extend(protocol(catalog)?.into_iter().map(nested));
    }
    files
        .push(SiteFile { path: "index.html".into(), text: html::page("Protocols", "", "", &main) });
    Ok(files)
}

fn assets() -> Vec<SiteFile> {
    let assets = [("site.css", include_str!("site.css")), ("site.js", include_str!("site.js"))];
    Vec::from(
        assets.map(|(path, text)| SiteFile {
            path: path.into(),
            text: format!("/* {MARK} */\n{text}"),
        }),
    )
}

/// Names that are safe in a path and in a link, and distinct even where case is ignored.
#[derive(Default)]
struct FileNames(HashSet<String>);

impl FileNames {
    fn claim(&mut self, name: &str) -> String {
        let mut name = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        while !self.0.insert(name.to_ascii_lowercase()) {
            name.push('_');
        }
        name
    }
}

/// What the pages of one protocol share.
struct Site<'a> {
    name: &'a str,
    picker: Picker,
}

impl Site<'_> {
    fn bar(&self, root: &str) -> String {
        let picker = self.picker.html();
        format!(
            "<form action=\"{root}index.html\">{}<input id=\"search\" name=\"q\" type=\"search\" \
             aria-label=\"Search\" placeholder=\"Search names, numbers, fields and descriptions\">\
             {picker}</form>",
            link(&format!("{root}index.html"), self.name),
        )
    }

    fn index_row(&self, name: &str, types: &[MessageType<'_>], path: &str) -> Result<String> {
        let doc = types.iter().rev().map(|ty| ty.layout.doc).find(|doc| !doc.is_empty());
        Ok(format!(
            "<tr {} data-search=\"{}\"><td>{}<td><code>{}</code><td>{}<td>{}</tr>\n",
            self.picker.shown_for_types(types),
            Escaped(&search_words(name, types)?),
            link(path, name),
            self.numbers(types),
            notation::directions(types.iter().map(MessageType::direction)),
            markdown::inline(&notation::headline(doc.unwrap_or_default())),
        ))
    }

    /// A message's opcode, or its commands: the picked version's, or else the latest.
    fn numbers(&self, types: &[MessageType<'_>]) -> String {
        let mut numbers: Vec<_> =
            types.iter().filter_map(MessageType::opcode).map(notation::opcode).collect();
        numbers.dedup();
        let revisions = || types.iter().flat_map(MessageType::revisions);
        let latest = revisions().map(|revision| revision.versions).max();
        let commands = revisions().map(|revision| {
            let class = if Some(revision.versions) == latest { "" } else { " class=\"earlier\"" };
            format!(
                "<span{class} {}>{}</span>",
                self.picker.shown_for([revision.versions]),
                revision.command
            )
        });
        numbers.join(", ") + &commands.collect::<String>()
    }
}

/// A link to another page, which the script keeps at the picked version.
fn link(path: &str, text: &str) -> String {
    format!("<a href=\"{path}\" data-page=\"{path}\">{}</a>", Escaped(text))
}

/// Every word that finds a message, in lower case.
fn search_words(name: &str, types: &[MessageType<'_>]) -> Result<String> {
    let mut text = name.to_owned();
    for ty in types {
        let commands = ty.revisions().iter().map(|revision| revision.command);
        for number in ty.opcode().into_iter().chain(commands) {
            let _ = write!(text, " {number} {number:#x} {}", notation::opcode(number));
        }
        for (layout, _) in message::records(normal_form(ty.layout)?.root()) {
            let _ = write!(text, " {} {}", layout.name, layout.doc);
            for field in layout.fields() {
                let _ = write!(text, " {} {} {}", field.name, field.wire_name(), field.doc);
            }
        }
    }
    let text = text.to_lowercase();
    let words: std::collections::BTreeSet<_> = text.split_whitespace().collect();
    Ok(Vec::from_iter(words).join(" "))
}

#[cfg(test)]
mod tests {
    use wire_core::{
        Address, Direction, Layout,
        layout::{Field, Int, Shape},
    };

    use super::*;

    const HOSTILE: &str = "../\"'><img src=x onerror=alert(1)>`</code><img>`";

    /// The site of a protocol whose every name is hostile, and whose every doc comment is this.
    fn hostile_site(doc: &str) -> Vec<SiteFile> {
        let shape = Shape::Int(Int::unsigned(8));
        let inner = [Field { doc, ..Field::new(HOSTILE, 1, shape) }];
        let inner = Layout::new(HOSTILE, &inner).doc(doc).at(HOSTILE, 1);
        let fields = [Field::new(HOSTILE, 1, Shape::Record(&inner))];
        let layout = &Layout::new(HOSTILE, &fields).doc(doc);
        let address = Address::Opcode { opcode: 1, direction: Direction::Both };
        let types = vec![MessageType { name: HOSTILE, address, layout, compiled: None }];
        protocols(&[Catalog { name: HOSTILE, types, tables: None }]).unwrap()
    }

    #[test]
    fn users_text_stays_text_and_inside_the_folder() {
        for file in hostile_site(HOSTILE) {
            assert!(!file.path.to_str().unwrap().contains(".."), "{:?}", file.path);
            assert!(
                !file.text.contains("<img") && !file.text.contains("=\"../\""),
                "{}",
                file.text
            );
            let is_page = file.path.extension().is_some_and(|extension| extension == "html");
            assert_eq!(file.text.contains("&lt;img"), is_page);
        }
    }

    /// A doc comment's quotes may stand between tags as they are. A name may be in an attribute.
    #[test]
    fn the_quotes_in_a_name_are_always_escaped() {
        for file in hostile_site("") {
            assert!(!file.text.contains("\"'"), "{}", file.text);
        }
    }

    #[test]
    fn names_that_differ_only_in_case_get_files_of_their_own() {
        let mut names = FileNames::default();
        assert_eq!([names.claim("Npc"), names.claim("NPC")], ["Npc", "NPC_"]);
    }
}
