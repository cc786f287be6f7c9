//! The files that a site is made of.

use std::{
    collections::HashSet,
    fmt::Write,
    path::{Path, PathBuf},
};

use wire_conformance::payload::MessageType;
use wire_core::Result;

use super::{
    html::{self, Escaped, MARK},
    index,
    message::Message,
    parts::Parts,
    picker::Picker,
    reference::Reference,
};
use crate::{target::normal_form, view::notation};

/// A file of the site.
pub(crate) struct SiteFile {
    /// Its path in the site's folder.
    pub path: PathBuf,
    /// Its content.
    pub text: String,
}

/// The reference of one protocol, with `index.html` at its top.
pub(crate) fn protocol(reference: &Reference<'_>) -> Result<Vec<SiteFile>> {
    let (catalog, picker) = (&reference.catalog, Picker::of(reference));
    let page = |path: &str, title: &str, root: &str, main: &str| {
        let bar = bar(catalog.name, root, &picker);
        SiteFile { path: path.into(), text: html::page(title, root, &bar, main) }
    };
    let mut messages: Vec<_> = catalog.messages().into_iter().collect();
    messages.sort_by_key(|(_, types)| types.iter().filter_map(MessageType::opcode).min());

    let (mut files, mut rows, mut names) = (assets(), Vec::new(), FileNames::default());
    for (name, types) in &messages {
        let forms = types.iter().map(|ty| normal_form(ty.layout)).collect::<Result<Vec<_>>>()?;
        let layouts = types.iter().zip(&forms).map(|(ty, form)| (ty, Parts::of(form.root())));
        let message = Message { name, reference, picker: &picker, layouts: layouts.collect() };
        let path = format!("messages/{}.html", names.claim(name));
        rows.push(index::row(&message, &path));
        files.push(page(&path, &format!("{name} · {}", catalog.name), "../", &message.page()?));
    }
    files.push(page("index.html", catalog.name, "", &index::page(reference, rows)));
    Ok(files)
}

/// The references of several protocols, a folder each, under a page that lists them.
pub(crate) fn protocols(references: &[Reference<'_>]) -> Result<Vec<SiteFile>> {
    let (mut files, mut names) = (assets(), FileNames::default());
    let mut main = String::from("<h1>Protocols</h1>\n");
    for reference in references {
        let catalog = &reference.catalog;
        let (folder, count) = (names.claim(catalog.name), catalog.messages().len());
        let (name, count) = (Escaped(catalog.name), notation::count(count, "message"));
        let _ = writeln!(main, "<p><a href=\"{folder}/index.html\">{name}</a>: {count}</p>");
        let nested = |file: SiteFile| SiteFile { path: Path::new(&folder).join(file.path), ..file };
        files.extend(protocol(reference)?.into_iter().map(nested));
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

/// The controls at the top of every page. The script fills them in from the page's address.
fn bar(protocol: &str, root: &str, picker: &Picker) -> String {
    format!(
        "<form action=\"{root}index.html\" autocomplete=\"off\">{}<input id=\"search\" name=\"q\" \
         type=\"search\" aria-label=\"Search\" placeholder=\"Search by name, number or field\">\
         {}</form>",
        html::link(&format!("{root}index.html"), protocol),
        picker.html(),
    )
}

#[cfg(test)]
mod tests {
    use wire_conformance::payload::Catalog;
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
        let catalog = Catalog { name: HOSTILE, types, tables: None };
        protocols(&[Reference { catalog, format: None, has_states: false }]).unwrap()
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
