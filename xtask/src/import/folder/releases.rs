//! The modules that name the types of one client or release.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt;

use itertools::Itertools;
use wire_conformance::protodef::{PacketName, ReleaseFile};
use wire_core::Version;

use super::contents::Folder;
use super::declared::Declared;
use super::file::{ModulePath, path_to_top};
use super::syntax::{last_group, version};
use super::types::Types;
use crate::import::{format, names};

/// A type, and what a version's module calls it. It displays as the end of a `use`.
struct Alias<'t> {
    name: String,
    ty: &'t str,
}

impl fmt::Display for Alias<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, ty } = self;
        if name == ty { f.write_str(ty) } else { write!(f, "{ty} as {name}") }
    }
}

/// The first aliases, and then those of all that their types hold, unless `in_scope` has the name.
fn with_held<'t>(
    mut waiting: VecDeque<Alias<'t>>,
    types: &'t Types,
    in_scope: &mut BTreeSet<String>,
) -> Vec<Alias<'t>> {
    let mut aliases = Vec::new();
    while let Some(alias) = waiting.pop_front() {
        if types.holds.contains_key(alias.ty) && in_scope.insert(alias.name.clone()) {
            waiting.extend(held(alias.ty, types));
            aliases.push(alias);
        }
    }
    aliases
}

fn held<'t>(ty: &str, types: &'t Types) -> impl Iterator<Item = Alias<'t>> {
    let held = types.holds.get(ty).into_iter().flatten();
    held.map(|ty| Alias { name: without_version(ty).into(), ty })
}

/// A type's name without the version that tells it from its other layouts.
fn without_version(name: &str) -> &str {
    let is_version =
        |text: &str| text.contains('_') && text.replace('_', ".").parse::<Version>().is_ok();
    name.rsplit_once('V').filter(|(_, version)| is_version(version)).map_or(name, |(stem, _)| stem)
}

fn at(messages: &[Declared], version: Version) -> impl Iterator<Item = &Declared> {
    messages.iter().filter(move |ty| ty.versions().any(|it| it.contains(version)))
}

impl Folder {
    /// Names what was added in the module of each client that has it, and gives each of `versions` a
    /// module if it has none.
    pub fn fill_client_modules(&mut self, versions: &[Version]) {
        let (added, mut known) =
            ([&self.extended[..], &self.new_messages].concat(), self.client_modules());
        for (version, path) in &known {
            self.name_types(path, *version, &added);
        }
        for &version in versions {
            known.entry(version).or_insert_with(|| {
                let path = self.add_module(version, "The messages of client", "client");
                self.name_types(&path, version, &[&self.messages[..], &added].concat());
                path
            });
        }
    }

    /// Gives each release a module and a row of `RELEASES`, if it has no module.
    pub fn add_releases(&mut self, releases: &[ReleaseFile]) {
        let messages = [&self.messages[..], &self.extended, &self.new_messages].concat();
        let (known, mut rows) = (self.client_modules(), Vec::new());
        let mut previous = None::<(&ReleaseFile, ModulePath)>;
        for release in releases.iter().filter(|it| !it.versions.is_open()) {
            let version = release.versions.from;
            if let Some(path) = known.get(&version) {
                previous = Some((release, path.clone()));
                continue;
            }
            let path = self.add_module(version, "The packets of release", "release");
            let items = match &previous {
                Some((earlier, same)) if earlier.file == release.file => {
                    format!("pub use super::{}::*;", same.join("::"))
                }
                _ => {
                    previous = Some((release, path.clone()));
                    packets_by_state(at(&messages, version), &self.types)
                }
            };
            self.files.entry(path).and_modify(|file| file.new_items = format::items(items));
            let version = constructor(version);
            rows.extend(
                release.number.map(|it| format!("Release {{ version: {version}, number: {it} }}")),
            );
        }
        for file in self.files.values_mut().filter(|_| !rows.is_empty()) {
            if let Some(list @ syn::Expr::Reference(_)) = file.constant("RELEASES")
                && let Some(list) = last_group(list)
            {
                file.extend_list(&list, &format::entries(&self.out, &rows));
            }
        }
    }

    fn client_modules(&self) -> BTreeMap<Version, ModulePath> {
        let files = self.files.iter().filter(|(_, file)| !file.exported);
        files
            .filter_map(|(path, file)| Some((version(file.constant("VERSION"))?, path.clone())))
            .collect()
    }

    fn add_module(&mut self, version: Version, subject: &str, owner: &str) -> ModulePath {
        let text = format!(
            "//! {subject} {}, and the types that they hold.\n\n\
             /// The {owner}'s version.\n\
             pub const VERSION: wire_core::Version = {};\n",
            self.dialect.version(version),
            constructor(version)
        );
        let name = format!("v{}", self.dialect.version_in_name(version));
        self.find_or_add(&name, &text, false, |_| false)
    }

    fn name_types(&mut self, module: &ModulePath, version: Version, messages: &[Declared]) {
        let Some(file) = self.files.get_mut(module) else { return };
        // Messages come first, so that nothing which they hold can take one's name.
        let messages = at(messages, version)
            .map(|it| Alias { name: names::type_name(&it.message), ty: &it.ty });
        for alias in with_held(messages.collect(), &self.types, &mut file.in_scope) {
            file.new_items += &format!("pub use {}::{alias};\n", path_to_top(module));
        }
    }
}

fn constructor(version: Version) -> String {
    format!("wire_core::Version::new({})", version.parts().iter().join(", "))
}

/// A module for each state and direction, and beside those the types that the packets hold.
fn packets_by_state<'c>(messages: impl Iterator<Item = &'c Declared>, types: &Types) -> String {
    let (mut states, mut parts) = (BTreeMap::<_, BTreeMap<_, Vec<_>>>::new(), VecDeque::new());
    for (ty, packet) in messages.filter_map(|ty| Some((ty, PacketName::of(&ty.message)?))) {
        let alias = Alias { name: names::type_name(packet.name), ty: &ty.ty };
        states.entry(packet.state).or_default().entry(packet.way).or_default().push(alias);
        parts.extend(held(&ty.ty, types));
    }
    let states = states.into_iter().map(|(state, ways)| {
        let mut ways = ways.into_iter().map(|(way, packets)| {
            let (way, packets) = (names::module(way), packets.iter().join(", "));
            let doc = format!("/// Those that travel {}.\n", way.replace('_', " the "));
            format!("{doc} pub mod {way} {{ pub use super::super::super::{{{packets}}}; }}")
        });
        let doc = format!("/// The packets of the state {state:?}.\n");
        format!("{doc} pub mod {} {{ {} }}", names::module(state), ways.join(""))
    });
    let parts = with_held(parts, types, &mut BTreeSet::new()).iter().join(", ");
    let parts = (!parts.is_empty()).then(|| format!("pub use super::{{{parts}}};"));
    parts.into_iter().chain(states).collect()
}
