//! The modules that name the types of one client or release.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use wire_conformance::protodef::{Packet, Release};
use wire_core::Version;

use super::claim::Claim;
use super::contents::{Contents, ModulePath};
use super::file::{last_group, path_to_top};
use super::output::Folder;
use super::types::{Types, without_version};
use crate::import::{format, names};

/// A type, and what a version's module calls it.
struct Alias<'t> {
    name: String,
    ty: &'t str,
}

impl ToTokens for Alias<'_> {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let (ty, name) = (names::ident(self.ty), names::ident(&self.name));
        let renamed = (ty != name).then(|| quote!(as #name));
        tokens.extend(quote!(#ty #renamed));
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
    types
        .holds
        .get(ty)
        .into_iter()
        .flatten()
        .map(|ty| Alias { name: without_version(ty).into(), ty })
}

fn at(claims: &[Claim], version: Version) -> impl Iterator<Item = &Claim> {
    claims.iter().filter(move |claim| claim.versions().any(|it| it.contains(version)))
}

impl Folder {
    /// Names what was added in the module of each client that has it, and gives each of `versions` a
    /// module if it has none.
    pub fn fill_client_modules(&mut self, versions: &[Version]) {
        let (added, mut known) =
            ([&self.extended[..], &self.new_claims].concat(), self.client_modules());
        for (version, path) in &known {
            self.name_types(path, *version, &added);
        }
        for &version in versions {
            known.entry(version).or_insert_with(|| {
                let path = self.add_module(version, "The messages of client", "client");
                self.name_types(&path, version, &[&self.contents.claims[..], &added].concat());
                path
            });
        }
    }

    /// Gives each release a module and a row of `RELEASES`, if it has no module.
    pub fn add_releases(&mut self, releases: &[Release]) {
        let claims = [&self.contents.claims[..], &self.extended, &self.new_claims].concat();
        let (known, mut rows) = (self.client_modules(), Vec::new());
        let mut previous = None::<(&Release, ModulePath)>;
        for release in releases.iter().filter(|it| !it.versions.is_open()) {
            let version = release.versions.from;
            if let Some(path) = known.get(&version) {
                previous = Some((release, path.clone()));
                continue;
            }
            let path = self.add_module(version, "The packets of release", "release");
            let items = match previous.as_ref().filter(|(earlier, _)| earlier.file == release.file)
            {
                Some((_, same)) => {
                    format::tokens(format_args!("pub use super::{}::*;", same.join("::")))
                }
                None => {
                    previous = Some((release, path.clone()));
                    packets_by_state(at(&claims, version), &self.contents.types)
                }
            };
            self.contents
                .files
                .entry(path)
                .and_modify(|file| file.new_items = format::items(items));
            rows.extend(release.number.map(|number| {
                format::tokens(format_args!(
                    "Release {{ version: {}, number: {number} }}",
                    constructor(version)
                ))
            }));
        }
        let Contents { files, out, .. } = &mut self.contents;
        for file in files.values_mut().filter(|_| !rows.is_empty()) {
            if let Some(syn::Expr::Reference(list)) = file.constant("RELEASES")
                && let Some(list) = last_group(list.to_token_stream())
            {
                file.extend_list(&list, &format::entries(out, &rows));
            }
        }
    }

    fn client_modules(&self) -> BTreeMap<Version, ModulePath> {
        let files = self.contents.files.iter().filter(|(_, file)| !file.exported);
        files.filter_map(|(path, file)| Some((file.client_version()?, path.clone()))).collect()
    }

    fn add_module(&mut self, version: Version, subject: &str, owner: &str) -> ModulePath {
        let text = format!(
            "//! {subject} {}, and the types that they hold.\n\n\
             /// The {owner}'s version.\n\
             pub const VERSION: wire_core::Version = {};\n",
            self.spelling.version(version),
            constructor(version)
        );
        self.find_or_add(
            &format!("v{}", self.spelling.version_in_name(version)),
            &text,
            false,
            |_| false,
        )
    }

    fn name_types(&mut self, module: &ModulePath, version: Version, claims: &[Claim]) {
        let Contents { files, types, .. } = &mut self.contents;
        let Some(file) = files.get_mut(module) else { return };
        let top = format::tokens(path_to_top(module));
        // Messages come first, so that nothing which they hold can take one's name.
        let messages =
            at(claims, version).map(|it| Alias { name: names::type_name(&it.message), ty: &it.ty });
        for alias in with_held(messages.collect(), types, &mut file.in_scope) {
            file.new_items += &format::items(quote!(pub use #top::#alias;));
        }
    }
}

fn constructor(version: Version) -> String {
    format!("wire_core::Version::new({})", version.parts().map(|part| part.to_string()).join(", "))
}

/// A module for each state and direction, and beside those the types that the packets hold.
fn packets_by_state<'c>(claims: impl Iterator<Item = &'c Claim>, types: &Types) -> TokenStream {
    let (mut states, mut parts) = (BTreeMap::<_, BTreeMap<_, Vec<_>>>::new(), VecDeque::new());
    for (claim, packet) in claims.filter_map(|claim| Some((claim, Packet::of(&claim.message)?))) {
        let alias = Alias { name: names::type_name(packet.name), ty: &claim.ty };
        states.entry(packet.state).or_default().entry(packet.way).or_default().push(alias);
        parts.extend(held(&claim.ty, types));
    }
    let module = |name: &str, doc: String, items: TokenStream| {
        let name = names::ident(&names::module(name));
        quote!(#[doc = #doc] pub mod #name { #items })
    };
    let states = states.into_iter().map(|(state, ways)| {
        let ways = ways.into_iter().map(|(way, packets)| {
            let doc = format!(" Those that travel {}.", names::module(way).replace('_', " the "));
            module(way, doc, quote!(pub use super::super::super::{#(#packets),*};))
        });
        module(state, format!(" The packets of the state {state:?}."), ways.collect())
    });
    let parts = with_held(parts, types, &mut BTreeSet::new());
    let parts = (!parts.is_empty()).then(|| quote!(pub use super::{#(#parts),*};));
    quote!(#parts #(#states)*)
}
