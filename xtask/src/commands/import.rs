//! `import`: declarations from a reference.

use std::path::PathBuf;

use anyhow::{Result, bail};
use wire_conformance::{Schema, protodef::ProtoDef};
use wire_core::{Version, layout::Store};

use crate::{import, output};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").required(true))]
pub(crate) struct ImportArgs {
    /// Declare the rows of this facts table
    #[arg(long, value_name = "FILE", group = "source")]
    facts: Option<PathBuf>,
    /// Declare the messages of this schema folder
    #[arg(long, value_name = "DIR", group = "source")]
    schema: Option<PathBuf>,
    /// Declare the packets of this ProtoDef folder
    #[arg(long, value_name = "DIR", group = "source")]
    protodef: Option<PathBuf>,
    /// The folder of the module tree. What it already declares is left alone
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Add a module that names this version's types; may be repeated [default: at first, the newest]
    #[arg(long, value_name = "VERSION", conflicts_with_all = ["facts", "protodef"])]
    client_version: Vec<Version>,
}

pub(crate) fn run(arguments: &ImportArgs) -> Result<()> {
    let (ImportArgs { facts, schema, protodef, out, client_version }, store) =
        (arguments, Store::new());
    let summary = match (facts, schema, protodef) {
        (Some(file), ..) => import::facts(file, out)?,
        (None, Some(folder), _) => {
            let schema = Schema::load(folder, &store)?;
            let has_none =
                |at: &&Version| schema.layouts().all(|it| !it.revision.versions.contains(**at));
            if let Some(version) = client_version.iter().find(has_none) {
                bail!("the schema has no message at version {version}");
            }
            import::schema(&schema, out, client_version)?
        }
        (.., Some(folder)) => import::protodef(&ProtoDef::load(folder, &store)?, out)?,
        (None, None, None) => bail!("give --facts, --schema or --protodef"),
    };
    output::print(&summary.to_string())
}
