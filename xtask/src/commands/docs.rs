//! `docs`: writes the static reference.

use std::{fs, path::PathBuf};

use crate::{
    failure::{Failure, Result},
    output,
    site::File,
};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// A protocol's name, a facts table or a schema folder [default: every protocol]
    pub protocol: Option<String>,
    /// The folder to write to
    #[arg(long, value_name = "DIR", default_value = "target/wire-docs")]
    out: PathBuf,
}

pub(crate) fn run(arguments: &Arguments, files: &[File]) -> Result {
    for file in files {
        let path = arguments.out.join(&file.path);
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        folder
            .and_then(|()| fs::write(&path, &file.text))
            .map_err(|error| Failure::file(&path, error))?;
    }
    output::print_data(arguments.out.join("index.html").display())
}
