//! The layouts of other versions that fit every payload of a command which nothing declares.

use wire_core::{Revision, Version, framing::channels::Packet};

use crate::payload::{Catalog, MessageType, PayloadCodec};

/// How many layouts a report names.
const MOST_NAMED: usize = 5;

/// The layouts that have fitted so far, the likeliest first.
pub(super) struct Suggestions<'a>(Vec<Suggestion<'a>>);

struct Suggestion<'a> {
    ty: MessageType<'a>,
    /// Of its revisions next to the version, the one whose command is closest.
    revision: &'a Revision<'a>,
    rank: Rank,
}

/// What makes a layout less likely, in order of weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// The version has the message already, under another command.
    is_taken: bool,
    /// Another layout of the message lies between this one and the version.
    is_remote: bool,
    is_on_another_channel: bool,
    /// Commands shift as others are added, so a near one is likely the same message.
    command_distance: u16,
}

impl<'a> Suggestions<'a> {
    /// Every layout that travels this way at another version.
    pub(super) fn new(
        catalog: &Catalog<'a>,
        codec: &PayloadCodec<'_>,
        version: Version,
        command: u16,
    ) -> Self {
        let mut candidates = Vec::new();
        for types in catalog.messages().values() {
            let is_taken = types.iter().any(|ty| ty.exists_at(version));
            let nearest = beside(types.iter().flat_map(MessageType::revisions), version);
            for &ty in types {
                let own = beside(ty.revisions().iter(), version).into_iter().flatten();
                let own = own.filter(|it| it.direction.overlaps(codec.destination().dir()));
                let ranked = own.map(|revision| {
                    let mut routes = revision.routes();
                    let rank = Rank {
                        is_taken,
                        is_remote: !nearest.contains(&Some(revision)),
                        is_on_another_channel: !routes
                            .any(|route| codec.destination().is_on(route.channel)),
                        command_distance: revision.command.abs_diff(command),
                    };
                    Suggestion { ty, revision, rank }
                });
                candidates.extend(ranked.min_by_key(|candidate| candidate.rank));
            }
        }
        candidates.sort_by_key(|candidate| candidate.rank);
        Self(candidates)
    }

    /// Drops the layouts that do not read this body whole and write it back the same.
    pub(super) fn narrow(&mut self, codec: &PayloadCodec<'a>, packet: &Packet<'_>) {
        self.0.retain(|Suggestion { ty, .. }| {
            let interpreted = MessageType { compiled: None, ..*ty };
            let ignored =
                codec.check_rewritten(&codec.read_body(interpreted, packet.body(), Some(packet)));
            // Any body would fit a layout that takes trailing bytes.
            ignored.is_ok_and(|ignored| ignored == 0 || !ty.layout.trailing_bytes)
        });
    }

    pub(super) fn types(&self) -> impl Iterator<Item = &MessageType<'a>> {
        self.0.iter().map(|candidate| &candidate.ty)
    }

    /// A line for each of the likeliest.
    pub(super) fn notes(&self) -> Vec<String> {
        let named = self.0.iter().take(MOST_NAMED).map(|Suggestion { ty, revision, .. }| {
            let Revision { command, versions, route, .. } = revision;
            let (name, channel) = (ty.layout.name, route.channel);
            format!("all fit `{name}`, which is command {command} on {channel} at {versions}")
        });
        let last = match self.0.len() {
            0 => Some("no layout of another version fits them all".into()),
            1..=MOST_NAMED => None,
            all => Some(format!("and {} less likely", all - MOST_NAMED)),
        };
        named.chain(last).collect()
    }
}

/// The last revision before a version, and the first after it.
fn beside<'a>(
    revisions: impl Iterator<Item = &'a Revision<'a>> + Clone,
    version: Version,
) -> [Option<&'a Revision<'a>>; 2] {
    let earlier = revisions.clone().filter(|it| it.versions.until <= version);
    let later = revisions.filter(|it| version < it.versions.from);
    [earlier.max_by_key(|it| it.versions), later.min_by_key(|it| it.versions)]
}
