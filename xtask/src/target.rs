//! What a command is about: a compiled protocol, or a reference that stands for one.
//!
//! A process runs one command, so what is loaded for it is leaked, and nothing that uses it has a lifetime.

use std::{cell::RefCell, path::Path, rc::Rc};

use anyhow::{Result, anyhow, bail};
use hashlink::LruCache;
use wire_conformance::{
    Schema,
    json::{JsonError, JsonFault},
    payload::{Catalog, Destination, MessageType, PayloadCodec, PayloadError, Row, parse_opcode},
    protodef::ProtoDef,
};
use wire_core::{
    Error, Layout, Version, framing::stream::Format, layout::Store, normal::NormalForm,
};
use wire_facts::Table;

use crate::{protocol::Protocol, suggest};

/// The most codecs that are kept. An input can name any number of destinations.
const MAX_CODECS: usize = 2048;

pub(crate) type Codec = Rc<PayloadCodec<'static>>;

/// The messages that a command works with.
pub(crate) struct Target {
    pub catalog: &'static Catalog<'static>,
    /// How they are framed in a stream.
    pub format: Option<&'static Format>,
    /// The compiled protocol that the user named, even if a reference is read in its place.
    pub protocol: Option<Protocol>,
    codecs: RefCell<LruCache<Row, Codec>>,
}

/// A kind of file or folder that has layouts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ReferenceKind {
    Facts,
    Schema,
    ProtoDef,
}

impl Target {
    /// The protocol with this name, or else the ProtoDef folder, schema folder or facts table at this path.
    pub(crate) fn open(name: &str, protocols: &[Protocol]) -> Result<Self> {
        let path = Path::new(name);
        let kind = match Protocol::named(name, protocols) {
            Ok(protocol) => return Ok(Self::of(protocol)),
            Err(_) if ProtoDef::is_in(path) => ReferenceKind::ProtoDef,
            Err(_) if path.is_dir() => ReferenceKind::Schema,
            Err(_) if path.exists() || name.contains(['.', '/']) => ReferenceKind::Facts,
            Err(unknown) => return Err(unknown),
        };
        Self::load(kind, path, None, protocols)
    }

    pub(crate) fn of(protocol: &Protocol) -> Self {
        let catalog = protocol.catalog().framed_by(protocol.format, Box::leak(Box::default()));
        Self::new(catalog, protocol.format, Some(protocol))
    }

    /// A reference. It does not say how streams are framed or where containers travel, so it takes that
    /// from the protocol named beside it, or else from one that starts in one of its states.
    pub(crate) fn load(
        kind: ReferenceKind,
        path: &Path,
        named: Option<&Protocol>,
        protocols: &[Protocol],
    ) -> Result<Self> {
        let store: &Store = Box::leak(Box::default());
        let name =
            if kind == ReferenceKind::ProtoDef { path.file_name() } else { path.file_stem() };
        let name = store.text(&name.unwrap_or(path.as_os_str()).to_string_lossy());
        let mut catalog = match kind {
            ReferenceKind::Facts => Catalog::of_table(name, &Table::load(path)?, store),
            ReferenceKind::Schema => Catalog::of_schema(name, &Schema::load(path, store)?, store),
            ReferenceKind::ProtoDef => {
                Catalog::of_schema(name, &ProtoDef::load(path, store)?.schema, store)
            }
        };
        let known = named.and_then(|protocol| protocol.registry.tables());
        if let Some((tables, known)) = catalog.tables.as_mut().zip(known) {
            tables.containers = known.containers;
        }
        let channels = catalog.tables.map_or(&[][..], |tables| tables.channels);
        let has_state = |state| channels.iter().any(|it| it.get(state).is_some());
        let mut formats = protocols.iter().filter_map(|protocol| protocol.format);
        let borrowed = formats.find(|format| format.first_state.is_some_and(has_state));
        Ok(Self::new(catalog, named.map_or(borrowed, |it| it.format), named))
    }

    fn new(
        catalog: Catalog<'static>,
        format: Option<&'static Format>,
        named: Option<&Protocol>,
    ) -> Self {
        let codecs = LruCache::new(MAX_CODECS).into();
        Self { catalog: Box::leak(catalog.into()), format, protocol: named.copied(), codecs }
    }

    /// The codec of the one destination that a row describes. Rows that are addressed alike share it.
    pub(crate) fn codec(&self, row: &Row) -> Result<Codec, PayloadError> {
        let (channel, message, key) = (row.channel.clone(), row.message.clone(), row.key.clone());
        let address =
            Row { channel, message, key, bytes: None, fields: None, messages: None, ..*row };
        let mut codecs = self.codecs.borrow_mut();
        if let Some(codec) = codecs.get(&address) {
            return Ok(codec.clone());
        }
        let codec = Rc::new(PayloadCodec::for_row(self.catalog, row)?);
        codecs.insert(address, codec.clone());
        Ok(codec)
    }

    /// The types that a message's name, a type's name, an opcode or a command stands for, oldest first.
    /// A version leaves those that it has. There is always at least one.
    pub(crate) fn find(
        &self,
        name: &str,
        version: Option<Version>,
    ) -> Result<Vec<MessageType<'static>>> {
        self.catalog.find(name, version).or_else(|error| {
            let has = |ty: &MessageType<'_>, number| {
                let mut commanded = ty.revisions().iter().filter(|it| it.command == number);
                ty.opcode() == Some(number)
                    || commanded.any(|it| version.is_none_or(|at| it.versions.contains(at)))
            };
            let mut types = self.catalog.types.clone();
            types.retain(|ty| parse_opcode(name).is_ok_and(|number| has(ty, number)));
            if types.is_empty() { Err(anyhow!(self.with_hint(&error))) } else { Ok(types) }
        })
    }

    /// Refuses a version that the protocol does not reach, which is most likely a slip.
    pub(crate) fn require(&self, version: Option<Version>) -> Result<()> {
        let (name, Some(version)) = (self.catalog.name, version) else { return Ok(()) };
        match MessageType::span(&self.catalog.types) {
            Some(span) if span.contains(version) => Ok(()),
            Some(span) => bail!("{name} has no version {version}: its messages cover {span}"),
            None => bail!("{name} has no versions"),
        }
    }

    /// An error's text, with a suggestion where there is a likely slip.
    pub(crate) fn with_hint(&self, error: &PayloadError) -> String {
        let Catalog { types, tables, .. } = self.catalog;
        let hint = match error {
            PayloadError::UnknownMessage(name) => {
                suggest::hint(name, types.iter().map(|ty| ty.name))
            }
            PayloadError::UnknownChannel { channel, .. } => {
                let revisions = tables.iter().flat_map(|tables| tables.channels);
                suggest::hint(channel, revisions.flat_map(|at| at.channels).map(|it| it.name))
            }
            PayloadError::Undeclared(Destination::Opcode { op, .. })
                if let Some(ty) = types.iter().find(|ty| ty.opcode() == Some(*op)) =>
            {
                format!("; {} has it {}", ty.name, ty.direction())
            }
            PayloadError::Fields(JsonError { path, fault: JsonFault::Unknown })
                if path.contains('_') =>
            {
                "; keys are in camel case".into()
            }
            _ => String::new(),
        };
        format!("{error}{hint}")
    }
}

/// The normal form of a layout, unless it is too large to write out.
pub(crate) fn normal_form<'a>(layout: &'a Layout<'a>) -> wire_core::Result<NormalForm<'a>> {
    NormalForm::of(layout).map_err(|cause| Error::from(cause).in_type(layout.name.to_owned()))
}
