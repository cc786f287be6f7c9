//! A protocol, as the commands are given it.

use wire_core::framing::Registry;

use crate::{
    failure::{Failure, Result},
    suggest,
};

/// Declarations, under the name that the command line and `wire.toml` know them by.
#[derive(Clone, Copy, Debug)]
pub struct Protocol {
    pub(crate) name: &'static str,
    pub(crate) registry: &'static Registry,
}

impl Protocol {
    /// The messages of a [`registry!`](wire_core::registry), under a name.
    pub const fn new(name: &'static str, registry: &'static Registry) -> Self {
        Self { name, registry }
    }

    pub(crate) fn named<'a>(name: &str, protocols: &'a [Self]) -> Result<&'a Self> {
        protocols.iter().find(|protocol| protocol.name == name).ok_or_else(|| {
            let hint = suggest::hint(name, protocols.iter().map(|protocol| protocol.name));
            Failure::usage(format_args!("there is no protocol `{name}`{hint}"))
        })
    }
}
