//! `docs`: writes the static reference.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use wire_conformance::protodef::ProtoDef;
use wire_facts::FileError;

use crate::{
    output,
    protocol::Protocol,
    site::{self, Site},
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
    let compiled = |it: &Protocol| Site::new(it.catalog(), it.format, false);
    let files = match (protocol, protocols) {
        (Some(name), _) if let Ok(named) = Protocol::named(name, protocols) => {
            site::protocol(&compiled(named))
        }
        (Some(path), _) => {
            let has_states = ProtoDef::is_in(Path::new(path));
            let catalog = Target::open(path, protocols)?.catalog.clone();
            site::protocol(&Site::new(catalog, None, has_states))
        }
        (None, [only]) => site::protocol(&compiled(only)),
        (None, all) => site::protocols(&Vec::from_iter(all.iter().map(compiled))),
    }?;
    let is_foreign = |path: &PathBuf| {
        let is_replaceable = |text: String| text.is_empty() || text.contains(site::MARK);
        path.exists() && !wire_facts::read_text(path).is_ok_and(is_replaceable)
    };
    if let Some(path) = files.keys().map(|path| out.join(path)).find(is_foreign) {
        bail!(FileError::new(path, "was not written by this command: give another --out"));
    }
    for (path, text) in files {
        output::write_file(&out.join(path), &text)?;
    }
    output::print(&format!("{}\n", out.join("index.html").display()))
}
