//! A schema's structs and headers, each distinct layout of which is one type.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use anyhow::{Result, bail};
use itertools::Itertools;
use wire_conformance::Schema;
use wire_core::normal::{Node, NormalForm};
use wire_core::{Layout, Version, Versions};
use wire_facts::FileError;

use crate::import::declare::{Hints, Printer, obstacle};
use crate::import::folder::{Filing, Folder};
use crate::import::names;

pub(super) fn form<'s>(layout: &'s Layout<'s>) -> Result<NormalForm<'s>> {
    Ok(NormalForm::of(layout).map_err(|cause| FileError::new(layout.file, cause))?)
}

/// Text that is the same for two layouts if they differ only in where they are written.
pub(super) fn signature(form: &NormalForm<'_>) -> String {
    let describe = |node: Node<'_>| {
        let kind = match node.layout() {
            Some(layout) => format!("{} {}", layout.name, layout.trailing_bytes),
            None => format!("{:?}", node.kind()),
        };
        let field = node.as_field().map(|it| (it.wire_name(), it.group, it.word, it.unseen));
        let source =
            node.source().map(|it| (it.node.id(), it.peer.map(|it| it.later.id()), it.operations));
        format!("{field:?} {:?} {kind} {source:?} {}\n", node.cases(), node.walk().len())
    };
    form.root().walk().map(describe).collect()
}

#[derive(Default)]
pub(super) struct Structs<'s> {
    /// The layouts of each struct, oldest first.
    layouts: BTreeMap<&'s str, Vec<Dated<'s>>>,
    /// The first version that has each layout of a struct or a header, by its signature.
    firsts: HashMap<String, Version>,
}

/// The layout that a struct or a header has at some versions.
struct Dated<'s> {
    versions: Versions,
    /// The first version at which the struct has this same layout.
    since: Version,
    form: NormalForm<'s>,
}

/// The hints for a layout that the schema has at one version.
pub(super) struct AtVersion<'h, 's> {
    structs: &'h Structs<'s>,
    version: Version,
}

impl<'s> Structs<'s> {
    pub fn of(schema: &Schema<'s>) -> Result<Self> {
        let mut structs = Self::default();
        for definition in &schema.structs {
            for body in &definition.bodies {
                let layout = structs.dated(body.layout, body.versions)?;
                structs.layouts.entry(definition.name).or_default().push(layout);
            }
        }
        for at in schema.tables.protocol {
            at.transport_header.map(|header| structs.dated(header, at.versions)).transpose()?;
        }
        for at in schema.tables.families {
            for family in at.families {
                structs.dated(family.header, at.versions)?;
            }
        }
        Ok(structs)
    }

    fn dated(&mut self, layout: &'s Layout<'s>, versions: Versions) -> Result<Dated<'s>> {
        let form = form(layout)?;
        let since = *self.firsts.entry(signature(&form)).or_insert(versions.from);
        Ok(Dated { versions, since, form })
    }

    pub fn at(&self, version: Version) -> AtVersion<'_, 's> {
        AtVersion { structs: self, version }
    }

    /// Declares the structs that these bodies hold, each of which comes with a version that has it. The
    /// newest layout of a struct is first, and so takes the struct's own name.
    pub fn declare<'a>(
        &self,
        bodies: impl Iterator<Item = (Version, Node<'a>)>,
        folder: &mut Folder,
    ) {
        let held = bodies.flat_map(|(version, body)| {
            body.walk().skip(1).filter_map(move |node| Some(self.at(version).shared(node)?.wish))
        });
        let held: HashSet<_> = held.collect();
        for it in self.layouts.values().flatten().sorted_by_key(|it| Reverse(it.versions.until)) {
            let (hints, root) = (self.at(it.versions.from), it.form.root());
            if let Some(filing) = hints.shared(root).filter(|it| held.contains(&it.wish)) {
                Printer::new(folder, &hints, root).structure(&filing, false);
            }
        }
    }

    /// Declares a header that this version has, and gives the name of its type.
    pub fn header(
        &self,
        layout: &Layout<'_>,
        version: Version,
        folder: &mut Folder,
    ) -> Result<String> {
        let header = form(layout)?;
        if let Some(cause) = obstacle(header.root(), true) {
            let cause = format!("the `{}` header cannot be declared: {cause}", layout.name);
            bail!(FileError::new(layout.file, cause).at_line(layout.line as usize));
        }
        let (name, since) = (names::pascal_case(layout.name), self.firsts.get(&signature(&header)));
        let filing = Filing::new("headers", "What comes before a body.");
        let filing = filing.named(name + "Header", since.copied());
        Ok(Printer::new(folder, &self.at(version), header.root()).structure(&filing, true))
    }
}

impl Hints for AtVersion<'_, '_> {
    fn shared(&self, record: Node<'_>) -> Option<Filing> {
        let name = record.layout().filter(|_| !record.is_variant())?.name;
        let layout =
            self.structs.layouts.get(name)?.iter().find(|it| it.versions.contains(self.version))?;
        Some(Filing::of_struct(name, Some(layout.since)))
    }
}
