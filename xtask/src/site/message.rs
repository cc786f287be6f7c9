//! The page of one message: each of its layouts, and its headers.

use wire_conformance::payload::MessageType;
use wire_core::{Result, layout::Store, normal::Node};

use super::addresses::{Addresses, HeaderLink};
use super::model::{Site, shown_at};
use super::{diagram, fields::introduction, html::escape, parts::Headings, rules};
use crate::{target::normal_form, view::frame};

pub(super) struct MessagePage<'a> {
    pub name: &'a str,
    pub site: &'a Site<'a>,
    /// Its types, oldest first, each with its normal form.
    pub layouts: Vec<(&'a MessageType<'a>, Node<'a>)>,
}

impl MessagePage<'_> {
    /// The page's content, newest layout first.
    pub fn page(&self) -> Result<String> {
        let (site, store) = (self.site, Store::default());
        let frame = site.format.map(|format| frame::header(format, &store));
        let mut addresses = Addresses { site, frame, headers: Vec::new() };
        let mut page = format!("<h1>{}</h1>\n", escape(self.name));
        page += "<p id=\"absent\" hidden>This version has no such message.</p>\n";
        for (index, &(ty, root)) in self.layouts.iter().enumerate().rev() {
            page += &format!("<section {}>\n", shown_at(&site.entries_of(ty)));
            if self.layouts.len() > 1 {
                page += &format!("<h2>{}</h2>\n", escape(ty.layout.name));
            }
            page += &(introduction(ty.layout) + &addresses.html(ty) + &rules::html(site, ty));
            page += &Headings::of(root, format!("part-{index}")).html("the body");
            page += "</section>\n";
        }
        for (index, HeaderLink { name, layout, entries }) in addresses.headers.iter().enumerate() {
            let (form, prefix) = (normal_form(layout)?, format!("header-{index}"));
            page += &format!("<section class=\"header\" {}>\n", shown_at(entries));
            page +=
                &format!("<h3 id=\"{prefix}\">Before the body: the {} header</h3>\n", escape(name));
            page += &introduction(layout);
            page += &Headings::of(form.root(), prefix).html("the header");
            page += "</section>\n";
        }
        Ok(page + diagram::LEGEND)
    }
}
