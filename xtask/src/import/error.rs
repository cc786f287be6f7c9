//! Why an import wrote nothing.

use std::io;
use std::path::{Path, PathBuf};

/// Why an import wrote nothing.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The reference cannot be read.
    #[error(transparent)]
    Reference(#[from] wire_facts::FileError),
    /// The schema cannot be read, or breaks the format's rules.
    #[error(transparent)]
    Schema(#[from] wire_conformance::SchemaError),
    /// A module was asked for a client that the schema does not cover.
    #[error("the schema has no message at version {0}")]
    NoSuchVersion(wire_core::Version),
    /// A file or folder cannot be read or written.
    #[error("{}: {cause}", path.display())]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A file that is already there cannot be understood, so what it declares is not known.
    #[error("{}:{line}: {cause}", path.display())]
    Existing {
        /// The file.
        path: PathBuf,
        /// The line in it.
        line: usize,
        /// What is wrong there.
        cause: String,
    },
    /// A file would be written through a symbolic link.
    #[error("{}: is a symbolic link, and an import writes only inside its folder", .0.display())]
    Link(PathBuf),
    /// The attributes have no way to say a layout.
    #[error("{place} cannot be declared: {cause}")]
    Inexpressible {
        /// The type, and the field in it.
        place: String,
        /// What cannot be said.
        cause: &'static str,
    },
}

impl Error {
    pub(super) fn io(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { path: path.into(), cause }
    }

    pub(super) fn existing(path: &Path) -> impl FnOnce(syn::Error) -> Self {
        move |error| Self::Existing {
            path: path.into(),
            line: error.span().start().line,
            cause: error.to_string(),
        }
    }
}
