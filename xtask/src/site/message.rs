//! The page of one message: each of its layouts, and its headers.

use std::fmt::Write;

use wire_conformance::payload::MessageType;
use wire_core::{Result, layout::Store};

use super::{
    addresses::{Addresses, Header},
    diagram,
    fields::{Fields, introduction},
    html::Escaped,
    parts::Parts,
    picker::Picker,
    reference::Reference,
    rules,
};
use crate::{target::normal_form, view::frame};

/// One message of a protocol.
pub(super) struct Message<'a> {
    pub name: &'a str,
    pub reference: &'a Reference<'a>,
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
        let (store, format) = (Store::default(), self.reference.format);
        let frame = format.map(|format| frame::header(format, &store));
        let mut addresses = Addresses {
            reference: self.reference,
            picker: self.picker,
            frame,
            headers: Vec::new(),
        };
        for (index, (ty, parts)) in self.layouts.iter().enumerate().rev() {
            let _ = writeln!(page, "<section {}>", self.picker.entries_of(ty).attribute());
            if self.layouts.len() > 1 {
                let _ = writeln!(page, "<h2>{}</h2>", Escaped(ty.layout.name));
            }
            page += &(introduction(ty.layout) + &addresses.html(ty));
            page.extend(format.map(|format| rules::html(format, ty, self.picker)));
            page += &Fields { parts, prefix: format!("part-{index}") }.html("the body");
            page += "</section>\n";
        }
        for (index, Header { name, layout, entries }) in addresses.headers.iter().enumerate() {
            let (form, prefix) = (normal_form(layout)?, format!("header-{index}"));
            let _ = writeln!(
                page,
                "<section class=\"header\" {}>\n<h3 id=\"{prefix}\">Before the body: the {} header</h3>",
                entries.attribute(),
                Escaped(name),
            );
            page += &introduction(layout);
            page += &Fields { parts: &Parts::of(form.root()), prefix }.html("the header");
            page += "</section>\n";
        }
        Ok(page + diagram::LEGEND)
    }
}
