//! Registers the new messages, writes the folder, and says what was done.

use std::collections::HashSet;

use anyhow::{Result, bail};
use itertools::Itertools;
use wire_facts::FileError;

use super::commit::commit;
use super::contents::Folder;
use super::file::{RustFile, path_to_top};
use super::syntax::{identifiers, imports, last_group, split};
use crate::import::format;
use crate::view::notation::count;

const EMPTY_REGISTRY: &str = "\
//! Every message, for dispatch and for the checks.

use super::*;

wire_core::registry! {
    /// Every message of the protocol.
    pub static REGISTRY = [
    ];
}
";

impl Folder {
    /// Writes all that was added, or nothing, and gives the summary.
    pub fn write(mut self) -> Result<String> {
        if !self.new_messages.is_empty() {
            self.require_registered_types()?;
            self.register()?;
        }
        let mut headings = self.files.values().map(RustFile::new_heading).collect_vec();
        let snippets = self.files.values_mut().map(|file| &mut file.new_items).chain(&mut headings);
        format::rustfmt(&self.out, snippets.filter(|snippet| !snippet.is_empty()).collect());

        // Children come before their parents, so no file ever names one that is not there yet.
        let files = self.files.values_mut().zip(headings).rev();
        let changes =
            files.filter_map(|(file, heading)| Some((file.path.clone(), file.render(heading)?)));
        let changes = changes.collect_vec();
        commit(&self.out, &changes)?;
        Ok(self.summary(changes.len()))
    }

    fn summary(&self, files: usize) -> String {
        let revisions = self.extended.iter().map(|ty| ty.revisions.len()).sum();
        let added = [(self.new_messages.len(), "message"), (revisions, "revision")].into_iter();
        let added =
            added.filter(|it| it.0 > 0).map(|(added, noun)| count(added, noun)).join(" and ");
        let mut line = match added.as_str() {
            "" if files == 0 => "nothing to add".into(),
            "" => format!("no message to add, writing {}", count(files, "file")),
            _ => format!("added {added}, writing {}", count(files, "file")),
        };
        if !self.messages.is_empty() {
            line += &format!("; kept {}", count(self.messages.len(), "declaration"));
        }
        format!("{}: {}\n", self.out.display(), [&line].into_iter().chain(&self.notes).join("\n"))
    }

    /// Refuses a registry that lists a type whose declaration was not seen, since an import might
    /// declare that message again.
    fn require_registered_types(&self) -> Result<()> {
        let seen: HashSet<_> = self.messages.iter().map(|ty| &ty.ty).collect();
        for file in self.files.values() {
            for entry in last_group(file.registry()).iter().flat_map(|list| split(list.stream())) {
                let names = identifiers(entry.clone());
                if !names.iter().any(|name| seen.contains(name)) {
                    let cause = format!(
                        "an import cannot see which message `{}` is, and might declare it again: \
                         write its declaration out in the folder, or unregister it while importing",
                        names.join("::")
                    );
                    bail!(self.fault(&file.path, syn::Error::new(entry[0].span(), cause)));
                }
            }
        }
        Ok(())
    }

    fn register(&mut self) -> Result<()> {
        let known = self.files.iter().find_map(|(path, it)| it.registry().map(|_| path.clone()));
        let path =
            known.unwrap_or_else(|| self.find_or_add("registry", EMPTY_REGISTRY, true, |_| false));
        let Some(file) = self.files.get_mut(&path) else { return Ok(()) };
        let no_list =
            FileError::new(self.out.join(&file.path), "the registry has no list of messages");
        let list = last_group(file.registry()).ok_or(no_list)?;
        let types = self.new_messages.iter().map(|ty| ty.ty.clone());
        file.extend_list(&list, &types.clone().map(|ty| format!("        {ty},\n")).join(""));

        let top = path_to_top(&path);
        let equals = file.registry().into_iter().flatten().find(|token| token.to_string() == "=");
        if let Some((tables, equals)) = self.new_tables.as_ref().zip(equals) {
            let words = format!("for {top}::{tables}::TABLES ");
            file.insertions.push((equals.span().byte_range().start, words));
        }
        if !path.is_empty() && !file.items.iter().flat_map(imports).contains(&format!("{top}::*")) {
            file.needs.entry(top).or_default().extend(types);
        }
        Ok(())
    }
}
