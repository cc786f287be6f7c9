//! Imports a schema folder: a type for each distinct layout of each message, filed by system.

mod choice;
mod refine;
mod tables;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use wire_conformance::Schema;
use wire_conformance::schema::{SchemaLayout, SchemaMessage, gaps};
use wire_core::layout::{Shape, Store};
use wire_core::{Address, Layout, Revision, Version};

use self::refine::Refiner;
use super::{Claim, Error, Imported, Module, ModuleTree, Storage};

/// Declares what the schema has and `out` lacks. What `out` declares already stays as it is.
///
/// Each of `versions` gets a module that names the types of that client. With none, a first import
/// makes one for the newest.
pub fn schema(folder: &Path, out: &Path, versions: &[Version]) -> Result<Imported, Error> {
    let store = Store::new();
    let schema = Schema::load(folder, &store)?;
    let mut tree = ModuleTree::open(out)?;
    let mut refiner = Refiner::new(&store);

    let is_first = tree.claims().iter().all(|claim| claim.versions.is_empty());
    let newest = schema.layouts().map(|it| it.revision.versions.from).max();
    let versions = if versions.is_empty() && is_first { newest.as_slice() } else { versions };
    for &version in versions {
        if schema.messages.iter().all(|message| message.at(version).is_none()) {
            return Err(Error::NoSuchVersion(version));
        }
    }

    tree.reserve(schema.messages.iter().map(|message| message.name));
    let mut wanted = Vec::new();
    for message in &schema.messages {
        for variant in variants(message, tree.claims(), &mut refiner) {
            if !variant.extends(&mut tree)? {
                wanted.push(variant);
            }
        }
    }
    tables::declare(&schema.tables, &mut tree, &mut refiner)?;
    declare_structs(&schema, &wanted, &mut tree, &mut refiner)?;
    for Variant { message, layout, missing, .. } in wanted {
        let system = message.system.unwrap_or("general");
        let module = Module::new(system, &format!("Messages of the system {system:?}."));
        tree.set_lineage(message.name, missing[0].versions.from);
        tree.set_storage(storage(layout));
        tree.declare_message(&module, layout, message.name, Address::Revisions(&missing))?;
    }
    tree.fill_version_modules(versions)?;
    tree.write()
}

/// One distinct layout of a message.
struct Variant<'m, 's> {
    message: &'m SchemaMessage<'s>,
    layout: &'s Layout<'s>,
    /// The revisions that have it and that nothing declares, oldest first.
    missing: Vec<Revision<'s>>,
    /// The types that declare other revisions which have it.
    declared_by: Vec<Claim>,
}

impl Variant<'_, '_> {
    /// Adds the missing revisions to a type that has the layout already, if there is one.
    fn extends(&self, tree: &mut ModuleTree) -> Result<bool, Error> {
        for claim in &self.declared_by {
            if tree.add_revisions(claim, &self.missing)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The layouts of a message that have undeclared revisions. The newest comes first, and so takes the
/// message's own name.
fn variants<'m, 's>(
    message: &'m SchemaMessage<'s>,
    claims: &[Claim],
    refiner: &mut Refiner<'s>,
) -> Vec<Variant<'m, 's>> {
    let claims: Vec<_> = claims.iter().filter(|claim| claim.message == message.name).collect();
    let mut declared: Vec<_> = claims.iter().flat_map(|claim| &claim.versions).copied().collect();
    declared.sort();

    let mut variants: Vec<Variant<'_, '_>> = Vec::new();
    for SchemaLayout { revision, layout, .. } in message.layouts() {
        let layout = refiner.refine(layout);
        let known = variants.iter().position(|variant| variant.layout == layout);
        let mut variant = match known {
            Some(at) => variants.remove(at),
            None => Variant { message, layout, missing: Vec::new(), declared_by: Vec::new() },
        };
        let missing = gaps(revision.versions, declared.iter().copied());
        variant.missing.extend(missing.map(|versions| Revision { versions, ..revision }));
        let reaches =
            |claim: &&&Claim| claim.versions.iter().any(|it| it.overlaps(revision.versions));
        variant.declared_by.extend(claims.iter().filter(reaches).copied().cloned());
        variants.insert(0, variant);
    }
    variants.retain(|variant| !variant.missing.is_empty());
    variants
}

/// Declares the structs that the new types hold, so that each is filed and named as itself.
fn declare_structs<'s>(
    schema: &Schema<'s>,
    wanted: &[Variant<'_, 's>],
    tree: &mut ModuleTree,
    refiner: &mut Refiner<'s>,
) -> Result<(), Error> {
    let mut held = Held::default();
    for variant in wanted {
        held.visit(variant.layout);
    }
    let module = Module::new("structs", "The structures that messages hold.");
    let mut structs: Vec<_> = schema.structs.iter().collect();
    structs.sort_by_key(|it| held.heights.get(it.name));
    for definition in structs {
        let bodies =
            definition.bodies.iter().map(|it| (it.versions.from, refiner.refine(it.layout)));
        let bodies: Vec<_> = bodies.collect();
        for (_, layout) in bodies.iter().rev() {
            let is_held = held.layouts.iter().any(|held| held == layout);
            if let Some((since, _)) = bodies.iter().find(|(_, same)| is_held && same == layout) {
                tree.set_lineage(definition.name, *since);
                tree.set_storage(storage(layout));
                tree.declare(&module, layout)?;
            }
        }
    }
    Ok(())
}

/// Types borrow, unless they have text that is enciphered: the payload does not hold that.
fn storage(layout: &Layout<'_>) -> Storage {
    fn in_fields(layout: &Layout<'_>, enciphered: bool) -> bool {
        layout.fields().iter().any(|field| has_enciphered_text(field.shape, enciphered))
    }
    fn has_enciphered_text(shape: Shape<'_>, enciphered: bool) -> bool {
        match shape {
            Shape::Text(_) => enciphered,
            Shape::Enciphered(inner) => has_enciphered_text(*inner, true),
            Shape::Struct(layout) => in_fields(layout, enciphered),
            Shape::Union(union) => union.arms.iter().any(|arm| in_fields(arm.layout, enciphered)),
            _ => shape.wrapped().is_some_and(|inner| has_enciphered_text(inner, enciphered)),
        }
    }
    if in_fields(layout, false) { Storage::Owned } else { Storage::Borrowed }
}

/// The layouts inside some others.
#[derive(Default)]
struct Held<'s> {
    layouts: Vec<&'s Layout<'s>>,
    seen: HashSet<*const Layout<'s>>,
    /// By name, how many levels each has below it. A struct is higher than those that it holds.
    heights: BTreeMap<&'s str, usize>,
}

impl<'s> Held<'s> {
    /// Takes in all that a layout holds, and gives its height.
    fn visit(&mut self, layout: &'s Layout<'s>) -> usize {
        let mut height = 0;
        for field in layout.fields() {
            let inner = match field.shape.innermost() {
                Shape::Struct(inner) => vec![inner],
                Shape::Union(union) => union.arms.iter().map(|arm| arm.layout).collect(),
                _ => Vec::new(),
            };
            for inner in inner {
                if self.seen.insert(inner) {
                    self.layouts.push(inner);
                    let own = self.visit(inner);
                    let known = self.heights.entry(inner.name).or_default();
                    *known = own.max(*known);
                }
                height = height.max(self.heights.get(inner.name).map_or(0, |below| below + 1));
            }
        }
        height
    }
}
