//! The page of one message: each of its layouts, and its headers.

use std::fmt::Write;

use wire_conformance::payload::{Catalog, MessageType};
use wire_core::Result;

use super::{
    addresses::{Addresses, Header},
    diagram,
    fields::{Fields, introduction},
    html::Escaped,
    parts::Parts,
    picker::Picker,
};
use crate::subject::normal_form;

/// One message of a protocol.
pub(super) struct Message<'a> {
    pub name: &'a str,
    pub catalog: &'a Catalog<'a>,
    pub picker: &'a Picker,
    /// Its types, oldest first, each with its parts.
    pub layouts: Vec<(&'a MessageType<'a>, Parts<'a>)>,
}

impl Message<'_> {
    /// The page's content, newest layout first.
    pub fn page(&self) -> Result<String> {
        let mut page = format!(
            "<h1>{}</h1>\n<p id=\"absent\" hidden>This version has no such message.</p>\n",
            Escaped(self.name)
        );
        let mut addresses =
            Addresses { catalog: self.catalog, picker: self.picker, headers: Vec::new() };
        for (index, (ty, parts)) in self.layouts.iter().enumerate().rev() {
            let _ = writeln!(page, "<section {}>", self.picker.entries_of(ty).attribute());
            if self.layouts.len() > 1 {
                let _ = writeln!(page, "<h2>{}</h2>", Escaped(ty.layout.name));
            }
            page += &(introduction(ty.layout) + &addresses.html(ty));
            page += &Fields { parts, prefix: format!("part-{index}") }.html("the body");
            page += "</section>\n";
        }
        for (index, Header { family, entries }) in addresses.headers.iter().enumerate() {
            let (form, prefix) = (normal_form(family.header)?, format!("header-{index}"));
            let _ = writeln!(
                page,
                "<section class=\"header\" {}>\n<h3 id=\"{prefix}\">Before the body: the {} header</h3>",
                entries.attribute(),
                Escaped(family.name),
            );
            page += &introduction(family.header);
            page += &Fields { parts: &Parts::of(form.root()), prefix }.html("the header");
            page += "</section>\n";
        }
        Ok(page + diagram::LEGEND)
    }
}
