//! A message's file, and the rules that tie its revisions to the channels and families.

use std::collections::{HashMap, HashSet};

use wire_core::framing::Family;
use wire_core::layout::{Field, camel_case};
use wire_core::{Direction, Layout, Revision, Route, Version, Versions};

use super::document::{Checked, JsonNode, JsonObject};
use super::field::Names;
use super::model::{SchemaMessage, SchemaRevision};
use super::revisions::{Dated, File};
use super::versions::{Body, Resolver};
use super::words::{DELIVERIES, DIRECTIONS, TRAILING_BYTES, always_trails};

/// Those of a revision, besides its range.
pub(super) const KEYS: &[&str] =
    &["channel", "reliability", "alsoOn", "command", "direction", "fields", TRAILING_BYTES];

/// Reads messages, once the tables have been read.
pub(super) struct Messages<'s> {
    resolver: Resolver<'s>,
    /// Which messages have each command so far.
    claims: HashMap<(Numbering<'s>, u16), Vec<Claim<'s>>>,
}

/// The space within which a command identifies one message each way.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Numbering<'s> {
    Family(&'s str),
    /// A family with no command has a message on each of its channels.
    Channel(&'s str),
}

struct Claim<'s> {
    message: &'s str,
    versions: Versions,
    direction: Direction,
}

impl<'s> Messages<'s> {
    pub fn new(resolver: Resolver<'s>) -> Self {
        Self { resolver, claims: HashMap::new() }
    }

    pub fn read(&mut self, File { name, root, revisions }: File<'s>) -> Checked<SchemaMessage<'s>> {
        let system = root.spelt_as(&["system"])?.optional("system", JsonNode::text)?;
        let revisions = revisions.iter().map(|&revision| {
            let (address, body) = (address(revision)?, self.resolver.described(name, revision)?);
            let mut bodies = self.resolver.bodies(Body { is_message: true, ..body })?;
            self.admit(body, bodies[0].layout, &address)?;
            let stated = revision.value.optional(TRAILING_BYTES, JsonNode::flag)?;
            let trailing_bytes = stated.unwrap_or(always_trails(name, address.direction));
            for body in &mut bodies {
                body.layout = root.store().keep(Layout { trailing_bytes, ..*body.layout });
            }
            Ok(SchemaRevision { address, bodies })
        });
        Ok(SchemaMessage { name, system, revisions: revisions.collect::<Checked<_>>()? })
    }

    /// Checks a revision against each state of the channels and families that it spans.
    fn admit(
        &mut self,
        body: Body<'s>,
        layout: &Layout<'_>,
        address: &Revision<'s>,
    ) -> Checked<()> {
        let Body { name: message, versions: Versions { mut from, until: end }, place, .. } = body;
        let Revision { command, direction, route, also_on, .. } = *address;
        let outermost =
            |it: &Field<'_>| it.group.first().map_or(it.wire_name(), |it| camel_case(it));
        let names = Vec::from_iter(layout.fields().iter().map(outermost));
        while let Some(change) = self.resolver.tables.next_change(from).filter(|_| from < end) {
            let Family { name: family, header, command: rule, .. } =
                self.family(address, from, place)?;
            // A header and a body share one JSON object.
            let taken = header.fields().iter().map(outermost).find(|it| names.contains(it));
            if let Some(name) = taken {
                let cause = format_args!("the `{family}` family's header has the name `{name}`");
                body.fields.each(|node| {
                    let (own, field) = Names::default().read(node, &[])?;
                    field.require(own != name, cause)
                })?;
            }
            let channels = also_on.iter().chain([&route]).map(|it| Numbering::Channel(it.channel));
            let numberings =
                rule.map_or_else(|| channels.collect(), |_| vec![Numbering::Family(family)]);
            let versions = Versions { from, until: change.min(end) };
            for numbering @ (Numbering::Family(space) | Numbering::Channel(space)) in numberings {
                let claims = self.claims.entry((numbering, command)).or_default();
                for it in claims.iter().filter(|it| it.versions.overlaps(versions)) {
                    let (at, other) = (from.max(it.versions.from), it.message);
                    let cause = format_args!(
                        "command {command} of `{space}` is claimed twice at {at}: by {other} and by {message}"
                    );
                    place.require(!it.direction.overlaps(direction), cause)?;
                }
                claims.push(Claim { message, versions, direction });
            }
            from = change;
        }
        Ok(())
    }

    /// The one family that all of a revision's channels carry, and that can number it.
    fn family(
        &self,
        address: &Revision<'s>,
        at: Version,
        place: JsonNode<'s>,
    ) -> Checked<&'s Family<'s>> {
        let carried_on = |channel| {
            let lacking = || place.fault(format_args!("there is no channel `{channel}` at {at}"));
            self.resolver.tables.family_of(at, channel).ok_or_else(lacking)
        };
        let (channel, command) = (address.route.channel, address.command);
        let family @ Family { name, .. } = carried_on(channel)?;
        for Route { channel: other, .. } in address.also_on {
            let cause = format_args!("`{channel}` and `{other}` carry different families at {at}");
            place.require(carried_on(other)?.name == *name, cause)?;
        }
        let why = match family.command {
            Some(_) => "it is reserved, or too wide for the header",
            None => "with no command field, its messages are numbered 0",
        };
        let cause = format_args!("the `{name}` family has no command {command} at {at}: {why}");
        place.require(family.can_number(command), cause).map(|()| family)
    }
}

fn address<'s>(
    Dated { versions, value: revision }: Dated<JsonObject<'s>>,
) -> Checked<Revision<'s>> {
    let mut named = HashSet::new();
    let mut route = |object: JsonObject<'s>| {
        let channel = object.text("channel")?;
        let cause = format_args!("the channel `{channel}` is named twice");
        object.require(named.insert(channel), cause)?;
        Ok(Route { channel, delivery: object.required("reliability")?.word(DELIVERIES)? })
    };
    Ok(Revision {
        versions,
        route: route(revision)?,
        also_on: revision.list("alsoOn", |it| route(it.object(&["channel", "reliability"])?))?,
        command: revision.required("command")?.integer()?,
        direction: revision.required("direction")?.word(DIRECTIONS)?,
        basis: None,
    })
}
