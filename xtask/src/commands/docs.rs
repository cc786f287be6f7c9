//! `docs`: writes the static reference.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use wire_conformance::protodef::ProtoDef;
use wire_facts::FileError;

use crate::{
    output,
    protocol::Protocol,
    site::{self, Reference},
    target::Target,
};

#[derive(clap::Args)]
pub(crate) struct DocsArgs {
    /// A protocol's name, a facts table, or a schema or ProtoDef folder [default: every protocol]
    protocol: Option<String>,
    /// The folder to write to
    #[arg(long, value_name = "DIR", default_value = "target/wire-docs")]
    out: PathBuf,
}

pub(crate) fn run(DocsArgs { protocol, out }: &DocsArgs, protocols: &[Protocol]) -> Result<()> {
    let files = match (protocol, protocols) {
        (Some(name), _) if let Ok(named) = Protocol::named(name, protocols) => {
            site::protocol(&named.into())
        }
        (Some(path), _) => {
            let (catalog, has_states) =
                (Target::open(path, protocols)?.catalog.clone(), ProtoDef::is_in(Path::new(path)));
            site::protocol(&Reference { catalog, format: None, has_states })
        }
        (None, [only]) => site::protocol(&only.into()),
        (None, all) => site::protocols(&Vec::from_iter(all.iter().map(Reference::from))),
    }?;
    let is_foreign = |path: &PathBuf| {
        let is_replaceable = |text: String| text.is_empty() || text.contains(site::MARK);
        path.exists() && !wire_facts::read_text(path).is_ok_and(is_replaceable)
    };
    if let Some(path) = files.iter().map(|file| out.join(&file.path)).find(is_foreign) {
        bail!(FileError::new(path, "was not written by this command: give another --out"));
    }
    for file in files {
        output::write_file(&out.join(&file.path), &file.text)?;
    }
    output::print(&format!("{}\n", out.join("index.html").display()))
}
