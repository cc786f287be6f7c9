//! A schema's structs, each distinct layout of which is one type.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use wire_conformance::Schema;
use wire_core::normal::{Node, NormalForm, Relation};
use wire_core::{Layout, Version, Versions};
use wire_facts::FileError;

use crate::import::declare::{Declared, Hints, Printer, Shared};
use crate::import::folder::{Folder, Spelling, Wish};

pub(super) fn form<'s>(layout: &'s Layout<'s>) -> Result<NormalForm<'s>, FileError> {
    NormalForm::of(layout).map_err(|cause| FileError::new(layout.file, cause))
}

/// Text that is the same for two layouts if they differ only in where they are written.
pub(super) fn signature(form: &NormalForm<'_>) -> String {
    let describe = |node: Node<'_>| {
        let kind = match node.layout() {
            Some(layout) => format!("{} {}", layout.name, layout.trailing_bytes),
            None => format!("{:?}", node.kind()),
        };
        let passed = node.source().map(|it| (it.node.id(), it.peer.map(|it| it.later.id())));
        let relation = match node.relation() {
            Relation::Field(it) => format!("{:?}", (it.wire_name(), it.group, it.word, it.unseen)),
            other => format!("{other:?}"),
        };
        format!("{relation} {kind} {passed:?} {}\n", node.walk().len())
    };
    form.root().walk().map(describe).collect()
}

/// The layouts of each struct, oldest first.
pub(super) struct Structs<'s> {
    layouts: BTreeMap<&'s str, Vec<StructLayout<'s>>>,
    spelling: Spelling,
}

struct StructLayout<'s> {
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
    pub fn of(schema: &Schema<'s>, spelling: Spelling) -> Result<Self, FileError> {
        let mut structs = BTreeMap::<_, Vec<_>>::new();
        for definition in &schema.structs {
            let mut firsts = HashMap::new();
            for body in &definition.bodies {
                let (versions, form) = (body.versions, form(body.layout)?);
                let since = *firsts.entry(signature(&form)).or_insert(versions.from);
                structs.entry(definition.name).or_default().push(StructLayout {
                    versions,
                    since,
                    form,
                });
            }
        }
        Ok(Self { layouts: structs, spelling })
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
        declared: &mut Declared,
    ) {
        let wishes = bodies.flat_map(|(version, body)| {
            body.walk().skip(1).filter_map(move |node| self.at(version).shared(node))
        });
        let held: HashSet<_> = wishes.map(|it| (it.wish.name, it.wish.since)).collect();
        let mut layouts: Vec<_> = self.layouts.values().flatten().collect();
        layouts.sort_by_key(|it| Reverse(it.versions.until));
        for StructLayout { versions, form, .. } in layouts {
            let hints = self.at(versions.from);
            let is_held = |it: &Shared| held.contains(&(it.wish.name.clone(), it.wish.since));
            if let Some(shared) = hints.shared(form.root()).filter(is_held) {
                Printer::new(folder, declared, &hints, form.root()).structure(&shared);
            }
        }
    }
}

impl Hints for AtVersion<'_, '_> {
    fn has_names(&self) -> bool {
        true
    }

    fn is_idiomatic(&self) -> bool {
        self.structs.spelling == Spelling::States
    }

    fn shared(&self, record: Node<'_>) -> Option<Shared> {
        let name = record.layout().filter(|_| !record.is_variant())?.name;
        let layouts = self.structs.layouts.get(name)?;
        let layout = layouts.iter().find(|it| it.versions.contains(self.version))?;
        Some(Shared::named(Wish { name: name.into(), since: Some(layout.since) }))
    }
}
