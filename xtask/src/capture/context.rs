//! What all the connections of a capture share: the protocol, and what the user says of it.

use std::cell::RefCell;

use anyhow::{Result, anyhow, bail};
use wire_conformance::payload::{Catalog, PayloadError, Row};
use wire_core::{
    Blowfish, Version,
    framing::{
        Channel, ProtocolRevision,
        stream::{Effect, Format, StreamCipher},
    },
};

use super::sink::Sink;
use crate::target::{Codec, Target};

pub(super) struct Context<'c> {
    pub target: &'c Target,
    /// The server's ports, as the user gave them.
    pub ports: &'c [u16],
    pub key: Option<&'c [u8]>,
    /// The one that the user gave, or the only one there is. It is `None` if streams need none, or state
    /// their own.
    pub version: Option<Version>,
    /// What lies below the channels at that version, and the channels.
    pub revision: Option<&'static ProtocolRevision<'static>>,
    pub channels: &'static [Channel<'static>],
    /// The id of the user's channel, for datagrams that do not state theirs.
    pub channel: Option<u8>,
    /// The state that has the most messages. A capture that starts mid-stream is likeliest to be in it.
    pub busiest_state: Option<&'static str>,
    /// The cipher of the key, unless that is a stream's.
    pub cipher: Option<Blowfish>,
    pub sink: RefCell<Sink<'c>>,
}

impl<'c> Context<'c> {
    /// It refuses at once what would fail for every connection.
    pub(super) fn new(
        target: &'c Target,
        ports: &'c [u16],
        stated: &'c Row,
        sink: Sink<'c>,
    ) -> Result<Self> {
        let (&Target { catalog, format, .. }, key) = (target, stated.key.as_deref());
        let version = settle_version(target, stated.version)?;
        let cipher = match (key, format.and_then(|it| it.cipher)) {
            (Some(key), Some(stream_cipher)) => (stream_cipher.new)(key).map(|_| None),
            _ => key.map(Blowfish::new).transpose(),
        };
        let tables = catalog.tables.zip(version);
        let channels = tables.and_then(|(it, at)| it.channels_at(at));
        Ok(Self {
            target,
            ports,
            key,
            version,
            revision: tables.and_then(|(it, at)| it.protocol_at(at)),
            channels: channels.map_or(&[], |it| it.channels),
            channel: channels.and_then(|it| Some(it.get(stated.channel.as_ref()?)?.id)),
            busiest_state: format.and_then(|format| busiest_state(catalog, format)),
            cipher: cipher.map_err(|error| anyhow!("--key: {error}"))?,
            sink: sink.into(),
        })
    }

    /// Whether this is a port that the user gave, or else the protocol's usual one.
    pub(super) fn is_server_port(&self, port: u16) -> bool {
        let usual = self.target.format.and_then(|it| it.port);
        self.ports.contains(&port) || self.ports.is_empty() && usual == Some(port)
    }

    /// A stream's cipher with the user's key, at its start.
    pub(super) fn stream_cipher(&self) -> Option<Box<dyn StreamCipher>> {
        (self.target.format?.cipher?.new)(self.key?).ok()
    }

    /// The codec of an address, with the key of any enciphered field.
    pub(super) fn codec(&self, address: Row) -> Result<Codec, PayloadError> {
        self.target
            .codec(&Row { key: self.cipher.as_ref().and(self.key).map(Vec::from), ..address })
    }
}

fn settle_version(target: &Target, given: Option<Version>) -> Result<Option<Version>> {
    let Target { catalog: catalog @ Catalog { name, .. }, format, .. } = target;
    let needs_none = |it: &Format| it.first_state.is_none() || !it.releases.is_empty();
    match (given, &catalog.boundaries()[..]) {
        _ if format.is_none() && catalog.tables.is_none() => bail!(
            "{name} does not say how its messages are framed: give its `Protocol` a format, with \
             `with_format`, and name that protocol beside any --facts"
        ),
        (Some(_), _) => target.require(given).map(|()| given),
        (None, _) if format.is_some_and(needs_none) => Ok(None),
        (None, &[only, _]) => Ok(Some(only)),
        (None, _) => bail!("{name} needs --version"),
    }
}

fn busiest_state(catalog: &Catalog<'_>, format: &Format) -> Option<&'static str> {
    let entered = format.rules.iter().flat_map(|rule| match rule.effect {
        Effect::State(state) => vec![state],
        Effect::StateBy { states, .. } => states.iter().map(|state| state.name).collect(),
        _ => Vec::new(),
    });
    let revisions = catalog.types.iter().flat_map(|ty| ty.revisions());
    let messages = |state: &&str| revisions.clone().filter(|it| it.route.channel == *state).count();
    entered.chain([format.first_state?]).max_by_key(messages)
}
