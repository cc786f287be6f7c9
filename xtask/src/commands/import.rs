//! `import`: declarations from a reference.

use std::path::PathBuf;

use wire_core::Version;

use crate::{
    failure::{Failure, Result},
    import, output,
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("source").required(true))]
pub(crate) struct Arguments {
    /// Declare the rows of this facts table
    #[arg(long, value_name = "FILE", group = "source")]
    facts: Option<PathBuf>,
    /// Declare the messages of this schema folder
    #[arg(long, value_name = "DIR", group = "source")]
    schema: Option<PathBuf>,
    /// The folder of the module tree. What it already declares is left alone
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Add a module that names this version's types; may be repeated [default: at first, the newest]
    #[arg(long, value_name = "VERSION", conflicts_with = "facts")]
    client_version: Vec<Version>,
}

pub(crate) fn run(Arguments { facts, schema, out, client_version }: &Arguments) -> Result {
    let imported = match (facts, schema) {
        (Some(file), _) => import::facts(file, out),
        (None, Some(folder)) => import::schema(folder, out, client_version),
        (None, None) => return Err(Failure::usage("give --facts or --schema")),
    };
    output::print(format_args!("{}\n", imported.map_err(Failure::usage)?))
}
