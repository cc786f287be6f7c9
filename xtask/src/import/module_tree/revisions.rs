//! What a versioned protocol adds to a tree: revisions of types that are there, and a module for each
//! client that names its types.

use std::collections::VecDeque;

use wire_core::{Revision, Version};

use super::tables::path_to_top;
use super::{Claim, Module, ModulePath, ModuleTree};
use crate::import::print::{Lineage, revision_line, without_version};
use crate::import::{Error, names};

impl ModuleTree {
    /// Says which message or struct the next declarations are for, and the first version that has
    /// them. What they hold is named after the one, and told from its other layouts by the other.
    pub fn set_lineage(&mut self, owner: &str, since: Version) {
        self.printer.lineage = Some(Lineage { owner: names::pascal_case(owner), since });
    }

    /// Adds a line for each revision to a declared type, and says whether it could: they must fit what
    /// the type states for all its revisions.
    pub fn add_revisions(
        &mut self,
        claim: &Claim,
        revisions: &[Revision<'_>],
    ) -> Result<bool, Error> {
        let lines = revisions.iter().map(|revision| revision_line(revision, claim));
        let Some(lines) = lines.collect::<Option<Vec<_>>>() else { return Ok(false) };
        for file in self.files.values_mut().filter(|file| file.in_scope.contains(&claim.ty)) {
            let place = self.out.join(&file.path);
            let mut added = true;
            for (revision, line) in revisions.iter().zip(&lines) {
                let result = file.source.add_revision(&claim.ty, revision.versions.from, line);
                added &= result.map_err(Error::existing(&place))?;
            }
            if added {
                let versions = revisions.iter().map(|revision| revision.versions).collect();
                self.new_claims.push(Claim { versions, ..claim.clone() });
                self.new_revisions += revisions.len();
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Names what was added in the modules of the clients that have it, and gives each of `versions` a
    /// module if it has none.
    pub fn fill_version_modules(&mut self, versions: &[Version]) -> Result<(), Error> {
        for (version, path) in self.version_modules.clone() {
            self.name_types(&path, version, &self.new_claims.clone());
        }
        for &version in versions {
            if !self.version_modules.contains_key(&version) {
                let [major, minor, patch, build] = version.parts();
                let doc =
                    format!("The messages of client {version}, and the types that they hold.");
                let name = format!("v{major}_{minor}_{patch}_{build}");
                let path = self.add_public_module(&Module::new(&name, &doc));
                self.files.get_mut(&path).expect("just added").source.append(&format!(
                    "/// The client's version.\npub const VERSION: wire_core::Version = \
                     wire_core::Version::new({major}, {minor}, {patch}, {build});\n"
                ));
                self.name_types(&path, version, &[&self.claims[..], &self.new_claims].concat());
                self.version_modules.insert(version, path);
            }
        }
        Ok(())
    }

    fn name_types(&mut self, module: &ModulePath, version: Version, claims: &[Claim]) {
        let Some(file) = self.files.get_mut(module) else { return };
        let has_it = |claim: &&Claim| claim.versions.iter().any(|range| range.contains(version));
        let messages =
            claims.iter().filter(has_it).map(|it| (names::type_name(&it.message), &it.ty));
        // Messages come first, so that nothing which they hold can take one's name.
        let mut waiting: VecDeque<_> = messages.collect();
        while let Some((alias, ty)) = waiting.pop_front() {
            if self.holds.contains_key(ty) && file.in_scope.insert(alias.clone()) {
                file.source.re_export(&path_to_top(module), ty, &alias);
                waiting
                    .extend(self.holds[ty].iter().map(|held| (without_version(held).into(), held)));
            }
        }
    }
}
