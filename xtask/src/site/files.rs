//! The files that a site is made of.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use wire_conformance::payload::MessageType;
use wire_core::Result;

use super::html::{self, MARK, escape};
use super::{index, message::MessagePage, model::Site};
use crate::{target::normal_form, view::notation};

/// Keeps a file's name well inside what file systems allow.
const LONGEST_NAME: usize = 128;

/// The text of each file, by its path in the site's folder.
type Files = BTreeMap<String, String>;

/// The reference of one protocol, with `index.html` at its top.
pub(crate) fn protocol(site: &Site<'_>) -> Result<Files> {
    let (protocol, picker) = (site.catalog.name, site.picker());
    // The script fills the controls in from the page's address.
    let bar = |index: &str| {
        format!(
            "<form action=\"{index}\" autocomplete=\"off\">{}<input id=\"search\" name=\"q\" \
             type=\"search\" aria-label=\"Search\" placeholder=\"Search by name, number or field\">\
             {picker}</form>",
            html::link(index, protocol),
        )
    };
    let messages = site.catalog.messages().into_iter();
    let (mut files, mut rows, mut names) = (assets(), Vec::new(), FileNames::default());
    for (name, types) in
        messages.sorted_by_key(|it| it.1.iter().filter_map(MessageType::opcode).min())
    {
        let forms: Vec<_> = types.iter().map(|ty| normal_form(ty.layout)).try_collect()?;
        let layouts = types.iter().zip(forms.iter().map(|form| form.root())).collect();
        let message = MessagePage { name, site, layouts };
        let (path, title) =
            (format!("messages/{}.html", names.claim(name)), format!("{name} · {protocol}"));
        rows.push(index::row(&message, &path));
        files.insert(path, html::page(&title, "../", &bar("../index.html"), &message.page()?));
    }
    let index = index::page(site, rows);
    files.insert("index.html".into(), html::page(protocol, "", &bar("index.html"), &index));
    Ok(files)
}

/// The references of several protocols, a folder each, under a page that lists them.
pub(crate) fn protocols(sites: &[Site<'_>]) -> Result<Files> {
    let (mut files, mut names) = (assets(), FileNames::default());
    let mut main = String::from("<h1>Protocols</h1>\n");
    for site @ Site { catalog, .. } in sites {
        let (folder, name) = (names.claim(catalog.name), escape(catalog.name));
        let count = notation::count(catalog.messages().len(), "message");
        main += &format!("<p><a href=\"{folder}/index.html\">{name}</a>: {count}</p>\n");
        files.extend(
            protocol(site)?.into_iter().map(|(path, text)| (format!("{folder}/{path}"), text)),
        );
    }
    files.insert("index.html".into(), html::page("Protocols", "", "", &main));
    Ok(files)
}

fn assets() -> Files {
    let assets = [("site.css", include_str!("site.css")), ("site.js", include_str!("site.js"))];
    assets.map(|(path, text)| (path.into(), format!("/* {MARK} */\n{text}"))).into()
}

/// Names that are safe in a path and in a link, and distinct even where case is ignored.
#[derive(Default)]
struct FileNames(HashMap<String, usize>);

impl FileNames {
    fn claim(&mut self, name: &str) -> String {
        let mut name = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        name.truncate(LONGEST_NAME);
        let number = self.0.entry(name.to_ascii_lowercase()).and_modify(|it| *it += 1).or_insert(1);
        if *number == 1 && !name.is_empty() { name } else { format!("{name}-{number}") }
    }
}

#[cfg(test)]
mod tests {
    use wire_conformance::payload::Catalog;
    use wire_core::{
        Address, Direction, Layout,
        layout::{Field, Int},
    };

    use super::*;

    const HOSTILE: &str = "../\"'><img src=x onerror=alert(1)>`</code><img>`";

    /// The site of a protocol whose every name is hostile, and whose every doc comment is this.
    fn hostile_site(doc: &str) -> Files {
        let shape = Int::unsigned(8).into();
        let inner = [Field { doc, ..Field::new(HOSTILE, 1, shape) }];
        let inner = &Layout { doc, file: HOSTILE, line: 1, ..Layout::new(HOSTILE, &inner) };
        let fields = [Field::new(HOSTILE, 1, inner.into())];
        let layout = &Layout { doc, ..Layout::new(HOSTILE, &fields) };
        let address = Address::Opcode { opcode: 1, direction: Direction::Both };
        let types = vec![MessageType { name: HOSTILE, address, layout, compiled: None }];
        let catalog = Catalog { name: HOSTILE, types, tables: None };
        protocols(&[Site::new(catalog, None, false)]).unwrap()
    }

    #[test]
    fn users_text_stays_text_and_inside_the_folder() {
        for (path, text) in hostile_site(HOSTILE) {
            assert!(!path.contains(".."), "{path}");
            assert!(!text.contains("<img") && !text.contains("=\"../\""), "{text}");
            assert_eq!(text.contains("&lt;img"), path.ends_with(".html"));
        }
    }

    /// A doc comment's quotes may stand between tags as they are. A name may be in an attribute.
    #[test]
    fn the_quotes_in_a_name_are_always_escaped() {
        hostile_site("").values().for_each(|text| assert!(!text.contains("\"'"), "{text}"));
    }

    #[test]
    fn every_name_gets_a_file_of_its_own_that_can_be_written() {
        let mut names = FileNames::default();
        assert_eq!(["Npc", "NPC", ""].map(|name| names.claim(name)), ["Npc", "NPC-2", "-1"]);
        assert!((0..300).all(|_| names.claim(&"x".repeat(300)).len() < 200));
    }
}
