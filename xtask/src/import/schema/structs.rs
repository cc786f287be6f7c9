//! A schema's structs and headers, each distinct layout of which is one type.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use anyhow::{Result, bail};
use itertools::Itertools;
use wire_conformance::{Schema, schema::Dated};
use wire_core::normal::{Node, NormalForm};
use wire_core::{Layout, Version, Versions};
use wire_facts::FileError;

use crate::import::declare::{Hints, Printer, obstacle};
use crate::import::folder::{Folder, TypeInfo};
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
    layouts: BTreeMap<&'s str, Vec<StructLayout<'s>>>,
    /// The first version that has each layout of a struct or a header, by its signature.
    firsts: HashMap<String, Version>,
}

struct StructLayout<'s> {
    versions: Versions,
    /// The first version at which the struct has this same layout.
    since: Version,
    form: NormalForm<'s>,
}

impl<'s> Structs<'s> {
    pub fn of(Schema { structs, tables, .. }: &Schema<'s>) -> Result<Self> {
        let mut this = Self::default();
        for &Dated { versions, value: layout } in structs {
            let form = form(layout)?;
            let since = this.since(&form, versions);
            this.layouts.entry(layout.name).or_default().push(StructLayout {
                versions,
                since,
                form,
            });
        }
        let transports =
            tables.protocol.iter().filter_map(|it| Some((it.transport_header?, it.versions)));
        let families = tables
            .families
            .iter()
            .flat_map(|row| row.families.iter().map(|it| (it.header, row.versions)));
        for (header, versions) in transports.chain(families) {
            this.since(&form(header)?, versions);
        }
        Ok(this)
    }

    /// Notes that these versions have a layout, and gives the first that does.
    fn since(&mut self, form: &NormalForm<'_>, versions: Versions) -> Version {
        *self.firsts.entry(signature(form)).or_insert(versions.from)
    }

    /// Declares the structs that these bodies hold, each of which comes with a version that has it. The
    /// newest layout of a struct is first, and so takes the struct's own name.
    pub fn declare<'a>(
        &self,
        bodies: impl Iterator<Item = (Version, Node<'a>)>,
        folder: &mut Folder,
    ) {
        let held = bodies.flat_map(|(version, body)| {
            body.walk().skip(1).filter_map(move |node| self.shared(node, Some(version)))
        });
        let held: HashSet<_> = held.collect();
        for it in self.layouts.values().flatten().sorted_by_key(|it| Reverse(it.versions.until)) {
            let info = self.shared(it.form.root(), Some(it.since));
            if let Some(info) = info.filter(|it| held.contains(it)) {
                Printer::new(folder, self, it.form.root()).structure(&info, false);
            }
        }
    }

    /// Declares a header, and gives the name of its type.
    pub fn header(&self, layout: &Layout<'_>, folder: &mut Folder) -> Result<String> {
        let header = form(layout)?;
        if let Some(cause) = obstacle(header.root(), true) {
            let cause = format!("the `{}` header cannot be declared: {cause}", layout.name);
            bail!(FileError::new(layout.file, cause).at_line(layout.line as usize));
        }
        let name = names::pascal_case(layout.name) + "Header";
        let mut info = TypeInfo::new("headers", "What comes before a body.", name);
        info.since = self.firsts.get(&signature(&header)).copied();
        Ok(Printer::new(folder, self, header.root()).structure(&info, true))
    }
}

impl Hints for Structs<'_> {
    fn shared(&self, record: Node<'_>, at: Option<Version>) -> Option<TypeInfo> {
        let (name, at) = (record.layout().filter(|_| !record.is_variant())?.name, at?);
        let layout = self.layouts.get(name)?.iter().find(|it| it.versions.contains(at))?;
        Some(TypeInfo::of_struct(name, Some(layout.since)))
    }
}
