//! `import`: declarations from a reference.

use std::path::PathBuf;

use wire_conformance::{Schema, protodef::ProtoDef};
use wire_core::{Version, layout::Store};

use crate::{
    failure::{Failure, Result},
    import, output,
};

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

pub(crate) fn run(
    ImportArgs { facts, schema, protodef, out, client_version }: &ImportArgs,
) -> Result {
    let summary = match (facts, schema, protodef) {
        (Some(file), ..) => import::facts(file, out)?,
        (None, Some(folder), _) => {
            let store = Store::new();
            let schema = Schema::load(folder, &store).map_err(Failure::usage)?;
            let has_none =
                |version: &&Version| schema.messages.iter().all(|it| it.at(**version).is_none());
            if let Some(version) = client_version.iter().find(has_none) {
                return Err(Failure::usage(format!(
                    "the schema has no message at version {version}"
                )));
            }
            import::schema(&schema, out, client_version)?
        }
        (.., Some(folder)) => import::protodef(&ProtoDef::load(folder, &Store::new())?, out)?,
        (None, None, None) => return Err(Failure::usage("give --facts, --schema or --protodef")),
    };
    output::print(summary)
}
