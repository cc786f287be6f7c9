//! A message's file, and the rules that tie its revisions to the channels and families.

use std::collections::HashMap;

use wire_core::framing::{Family, Tables};
use wire_core::{Direction, Layout, Revision, Route, Version, Versions};

use super::document::{Checked, JsonNode, JsonObject};
use super::field::Names;
use super::model::{SchemaMessage, SchemaRevision};
use super::revisions::{Dated, File};
use super::versions::{Body, Resolver};
use super::words::{DELIVERIES, DIRECTIONS, TRAILING_BYTES, always_trails, wire_path};
use super::{lower, tables};

/// Those of a revision, besides its range.
pub(super) const KEYS: &[&str] =
    &["channel", "reliability", "alsoOn", "command", "direction", "fields", TRAILING_BYTES];

/// Reads messages, and remembers which has each command.
pub(super) struct Messages<'s> {
    tables: Tables<'s>,
    claims: HashMap<(Numbering<'s>, u16), Vec<Claim<'s>>>,
}

/// The space within which a command identifies one message each way.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Numbering<'s> {
    Family(&'s str),
    /// A family with no command has a message on each of its channels.
    Channel(&'s str),
}

#[derive(Clone, Copy)]
struct Claim<'s> {
    message: &'s str,
    versions: Versions,
    direction: Direction,
}

impl<'s> Messages<'s> {
    pub fn new(tables: Tables<'s>) -> Self {
        Self { tables, claims: HashMap::new() }
    }

    pub fn read(
        &mut self,
        file: &File<'s>,
        resolver: &mut Resolver<'_, 's>,
    ) -> Checked<SchemaMessage<'s>> {
        let (name, system) =
            (file.name, file.root.spelt_as(&["system"])?.optional("system", JsonNode::text)?);
        let revisions = file.revisions.iter().map(|revision| {
            let (address, body) = (address(revision)?, Body::of_revision(name, revision)?);
            tables::require_described(&self.tables, revision)?;
            let mut bodies = lower::bodies(resolver, Body { is_message: true, ..body })?;
            self.admit(body, &address)?;
            let trails = revision.value.optional(TRAILING_BYTES, JsonNode::flag)?;
            for it in bodies
                .iter_mut()
                .filter(|_| trails.unwrap_or(always_trails(name, address.direction)))
            {
                it.layout = file.root.store().keep(Layout { trailing_bytes: true, ..*it.layout });
            }
            Ok(SchemaRevision { address, bodies })
        });
        Ok(SchemaMessage { name, system, revisions: revisions.collect::<Checked<_>>()? })
    }

    /// Checks a revision against each state of the channels and families that it spans.
    fn admit(&mut self, body: Body<'s>, address: &Revision<'s>) -> Checked<()> {
        let Revision { versions: Versions { mut from, until: end }, command, direction, .. } =
            *address;
        let fields = body.fields.each(|node| Names::default().read(node, &[]))?;
        while let Some(change) = self.tables.next_change(from).filter(|_| from < end) {
            let family = self.family(address, from, body.place)?;
            // A header and a body share one JSON object.
            for path in family.header.fields().iter().map(wire_path) {
                if let Some((name, field)) =
                    fields.iter().find(|it| path.split('.').next() == Some(it.0))
                {
                    return Err(field.fault(format_args!(
                        "the `{}` family's header has the name `{name}`",
                        family.name
                    )));
                }
            }
            let routes = address.also_on.iter().chain([&address.route]);
            let numberings = match family.command {
                Some(_) => vec![Numbering::Family(family.name)],
                None => routes.map(|route| Numbering::Channel(route.channel)).collect(),
            };
            let (message, versions) = (body.name, Versions { from, until: change.min(end) });
            for numbering @ (Numbering::Family(space) | Numbering::Channel(space)) in numberings {
                let claims = self.claims.entry((numbering, command)).or_default();
                let clashes = |it: &&Claim<'_>| {
                    it.versions.overlaps(versions) && it.direction.overlaps(direction)
                };
                if let Some(other) = claims.iter().find(clashes) {
                    let (at, other) = (from.max(other.versions.from), other.message);
                    return Err(body.place.fault(format_args!(
                        "command {command} of `{space}` is claimed twice at {at}: by {other} and by {message}"
                    )));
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
            self.tables.family_of(at, channel).ok_or_else(lacking)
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
    &Dated { versions, value: revision }: &Dated<JsonObject<'s>>,
) -> Checked<Revision<'s>> {
    let mut named = Vec::new();
    let mut route = |object: JsonObject<'s>| {
        let channel = object.required("channel")?.text()?;
        object.require(
            !named.contains(&channel),
            format_args!("the channel `{channel}` is named twice"),
        )?;
        named.push(channel);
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
