//! `docs`: writes the static reference.

use std::path::{Path, PathBuf};

use wire_conformance::protodef::ProtoDef;

use crate::{
    failure::{Failure, Result},
    output,
    protocol::Protocol,
    site::{self, Reference},
    subject::Subjects,
};

#[derive(clap::Args)]
pub(crate) struct DocsArgs {
    /// A protocol's name, a facts table, or a schema or ProtoDef folder [default: every protocol]
    protocol: Option<String>,
    /// The folder to write to
    #[arg(long, value_name = "DIR", default_value = "target/wire-docs")]
    out: PathBuf,
}

pub(crate) fn run(DocsArgs { protocol, out }: &DocsArgs, subjects: &Subjects<'_>) -> Result {
    let files = match (protocol, subjects.protocols) {
        (Some(name), _) => site::protocol(&reference(name, subjects)?),
        (None, [only]) => site::protocol(&only.into()),
        (None, all) => site::protocols(&Vec::from_iter(all.iter().map(Reference::from))),
    }?;
    let is_foreign = |path: &PathBuf| {
        let is_replaceable = |text: String| text.is_empty() || text.contains(site::MARK);
        path.exists() && !wire_facts::read_text(path).is_ok_and(is_replaceable)
    };
    if let Some(path) = files.iter().map(|file| out.join(&file.path)).find(is_foreign) {
        return Err(Failure::file(&path, "was not written by this command: give another --out"));
    }
    for file in files {
        output::write_file(&out.join(&file.path), &file.text)?;
    }
    output::print(format_args!("{}\n", out.join("index.html").display()))
}

fn reference<'a>(name: &str, subjects: &Subjects<'a>) -> Result<Reference<'a>> {
    Protocol::named(name, subjects.protocols).map(Reference::from).or_else(|_| {
        let has_states = ProtoDef::is_in(Path::new(name));
        Ok(Reference { catalog: subjects.open(name)?, format: None, has_states })
    })
}
