//! What all the connections of a capture share: the protocol, and a codec for each destination.

use std::{cell::RefCell, rc::Rc};

use hashlink::LruCache;
use wire_conformance::payload::{Catalog, Destination, PayloadCodec, PayloadError, Row};
use wire_core::{
    Blowfish, Cipher, Direction, Version,
    framing::{
        Channel, ProtocolRevision,
        stream::{Effect, Format, StreamCipher},
    },
};

use crate::{failure::Failure, subject};

/// The most codecs that are kept. A capture can name any number of undeclared destinations.
const MAX_CODECS: usize = 1024;

/// What the user says of a capture.
#[derive(Clone, Default)]
pub(crate) struct Options {
    /// The server's port. Without any, a connection is read if it seems to be of the protocol.
    pub ports: Vec<u16>,
    pub version: Option<Version>,
    pub key: Option<Vec<u8>>,
    /// The name of the channel, for datagrams that do not state theirs.
    pub channel: Option<String>,
}

/// A [`Destination`] that is cheap to look up.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Route {
    Opcode(u16),
    /// At the user's version.
    Channel(u8),
    State(&'static str, Option<Version>),
}

pub(super) struct Context<'a> {
    pub catalog: &'a Catalog<'a>,
    pub format: Option<&'static Format>,
    pub options: Options,
    /// The id of the channel in the options.
    pub channel: Option<u8>,
    /// Those in the options, or else the protocol's usual one.
    pub server_ports: Vec<u16>,
    /// The state that has the most messages. A capture that starts mid-stream is likeliest to be in it.
    pub busiest_state: Option<&'static str>,
    cipher: Option<Blowfish>,
    codecs: RefCell<LruCache<(Route, Direction), Rc<PayloadCodec<'a>>>>,
}

impl<'a> Context<'a> {
    /// It refuses at once the options that would fail for every connection.
    pub(super) fn new(
        catalog: &'a Catalog<'a>,
        format: Option<&'static Format>,
        mut options: Options,
    ) -> Result<Self, Failure> {
        options.version = settle_version(catalog, format, options.version)?;
        let cipher = match (&options.key, format.and_then(Format::cipher)) {
            (Some(key), Some(stream_cipher)) => (stream_cipher.new)(key).map(|_| None),
            (Some(key), None) => Blowfish::new(key).map(Some),
            (None, _) => Ok(None),
        };
        let cipher = cipher.map_err(|error| Failure::usage(format_args!("--key: {error}")))?;
        let usual_port = format.and_then(Format::port).filter(|_| options.ports.is_empty());
        let server_ports = options.ports.iter().copied().chain(usual_port).collect();
        let busiest_state = format.and_then(|format| busiest_state(catalog, format));
        let codecs = LruCache::new(MAX_CODECS).into();
        let mut context = Self {
            catalog,
            format,
            options,
            channel: None,
            server_ports,
            busiest_state,
            cipher,
            codecs,
        };
        let named = context.options.channel.as_deref();
        context.channel =
            context.channels().iter().find(|it| Some(it.name) == named).map(|it| it.id);
        Ok(context)
    }

    /// The cipher of the user's key, for a channel's payloads.
    pub(super) fn cipher(&self) -> Option<&dyn Cipher> {
        self.cipher.as_ref().map(|cipher| cipher as &dyn Cipher)
    }

    /// A stream's cipher with the user's key, at its start.
    pub(super) fn stream_cipher(&self) -> Option<Box<dyn StreamCipher>> {
        (self.format?.cipher()?.new)(self.options.key.as_ref()?).ok()
    }

    pub(super) fn declares(&self, op: u16, dir: Direction) -> bool {
        self.catalog.types.iter().any(|ty| ty.opcode() == Some(op) && ty.direction().overlaps(dir))
    }

    /// What lies below the channels, at the user's version.
    pub(super) fn revision(&self) -> Option<&'a ProtocolRevision<'a>> {
        self.catalog.tables?.protocol_at(self.options.version?)
    }

    /// The channels at that version.
    pub(super) fn channels(&self) -> &'a [Channel<'a>] {
        let tables = self.catalog.tables.zip(self.options.version);
        tables
            .and_then(|(tables, version)| tables.channels_at(version))
            .map_or(&[], |it| it.channels)
    }

    pub(super) fn codec(
        &self,
        route: Route,
        dir: Direction,
    ) -> Result<Rc<PayloadCodec<'a>>, PayloadError> {
        let mut codecs = self.codecs.borrow_mut();
        if let Some(codec) = codecs.get(&(route, dir)) {
            return Ok(codec.clone());
        }
        let on = |channel, version| {
            let row = Row { version, channel: Some(channel), dir: Some(dir), ..Row::default() };
            self.catalog.destination(&row)
        };
        let destination = match route {
            Route::Opcode(op) => Destination::Opcode { op, dir },
            Route::Channel(id) => on(id.to_string(), self.options.version)?,
            Route::State(state, version) => on(state.into(), version)?,
        };
        let key = self.options.key.as_deref().filter(|_| self.cipher.is_some());
        let codec = Rc::new(PayloadCodec::new(self.catalog, destination, key)?);
        codecs.insert((route, dir), codec.clone());
        Ok(codec)
    }
}

/// The version that the user gave, or the only one there is. It is `None` if streams need none, or state
/// their own.
fn settle_version(
    catalog: &Catalog<'_>,
    format: Option<&Format>,
    given: Option<Version>,
) -> Result<Option<Version>, Failure> {
    let (name, needs_none) =
        (catalog.name, |it: &Format| it.first_state().is_none() || !it.releases().is_empty());
    match (given, &catalog.boundaries()[..]) {
        _ if format.is_none() && catalog.tables.is_none() => Err(Failure::usage(format_args!(
            "{name} does not say how its messages are framed: give its `Protocol` a format, with \
             `with_format`, and name that protocol beside any --facts"
        ))),
        (Some(version), _) => subject::require(catalog, version).map(|()| given),
        (None, _) if format.is_some_and(needs_none) => Ok(None),
        (None, &[only, _]) => Ok(Some(only)),
        (None, _) => Err(Failure::usage(format_args!("{name} needs --version"))),
    }
}

fn busiest_state(catalog: &Catalog<'_>, format: &Format) -> Option<&'static str> {
    let entered = format.rules().iter().flat_map(|rule| match rule.effect {
        Effect::State(state) => vec![state],
        Effect::StateBy { states, .. } => states.iter().map(|state| state.name).collect(),
        _ => Vec::new(),
    });
    let revisions = catalog.types.iter().flat_map(|ty| ty.revisions());
    let messages = |state: &&str| revisions.clone().filter(|it| it.route.channel == *state).count();
    entered.chain([format.first_state()?]).max_by_key(messages)
}
