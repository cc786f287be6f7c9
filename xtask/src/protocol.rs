//! A protocol, as the commands are given it.

use anyhow::{Result, anyhow};
use wire_conformance::payload::Catalog;
use wire_core::framing::{Registry, stream::Format};

use crate::suggest;

/// Declarations, under the name that the command line and `wire.toml` know them by.
#[derive(Clone, Copy, Debug)]
pub struct Protocol {
    pub(crate) name: &'static str,
    pub(crate) registry: &'static Registry,
    pub(crate) format: Option<&'static Format>,
    pub(crate) carried: Option<Carried>,
}

/// A copy of a `wire.toml` and of files that it names, for a binary that is installed away from them.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Carried {
    /// The text of the `wire.toml`.
    pub config: &'static str,
    /// The folder of the files, as the `wire.toml` has it.
    pub folder: &'static str,
    /// Each file's path in that folder, and its text.
    pub files: &'static [(&'static str, &'static str)],
}

impl Protocol {
    /// The messages of a [`registry!`](wire_core::registry), under a name.
    pub const fn new(name: &'static str, registry: &'static Registry) -> Self {
        Self { name, registry, format: None, carried: None }
    }

    /// Says how its messages are framed in a byte stream.
    pub const fn with_format(self, format: &'static Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Gives it references to use wherever no `wire.toml` names it.
    #[doc(hidden)]
    pub const fn carrying(self, carried: Carried) -> Self {
        Self { carried: Some(carried), ..self }
    }

    pub(crate) fn named<'a>(name: &str, protocols: &'a [Self]) -> Result<&'a Self> {
        protocols.iter().find(|protocol| protocol.name == name).ok_or_else(|| {
            let hint = suggest::hint(name, protocols.iter().map(|protocol| protocol.name));
            anyhow!("there is no protocol `{name}`{hint}")
        })
    }

    pub(crate) fn catalog<'a>(&self) -> Catalog<'a> {
        Catalog { name: self.name, ..self.registry.into() }
    }
}
