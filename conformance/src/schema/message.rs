//! The files of messages and structs, and the rules that tie their revisions to the framing tables.

use std::collections::{HashMap, HashSet};

use wire_core::framing::{Family, Tables};
use wire_core::layout::{Field, camel_case};
use wire_core::{Direction, Layout, Revision, Route, Version, Versions};

use super::dated::{Dated, gaps};
use super::document::{Checked, JsonNode, JsonObject};
use super::model::{SchemaMessage, SchemaRevision};
use super::reader::{BodyDef, SchemaReader};
use super::words::{DELIVERIES, DIRECTIONS, TRAILING_BYTES, always_trails};
use super::{field::UniqueNames, file::SchemaFile};

/// Those of a revision, besides its range.
pub(super) const KEYS: &[&str] =
    &["channel", "reliability", "alsoOn", "command", "direction", "fields", TRAILING_BYTES];

/// Which messages have each command so far.
pub(super) type Commands<'s> = HashMap<(Numbering<'s>, u16), Vec<CommandUse<'s>>>;

/// The space within which a command identifies one message each way.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Numbering<'s> {
    Family(&'s str),
    /// A family with no command has a message on each of its channels.
    Channel(&'s str),
}

pub(super) struct CommandUse<'s> {
    message: &'s str,
    versions: Versions,
    direction: Direction,
}

impl<'s> SchemaReader<'s> {
    /// The layouts of a struct, oldest first.
    pub fn structure(&mut self, file: SchemaFile<'s>) -> Checked<Vec<Dated<&'s Layout<'s>>>> {
        let layouts = file.revisions.iter().map(|&it| self.layouts(self.body(file.name, it)?));
        Ok(layouts.collect::<Checked<Vec<_>>>()?.concat())
    }

    pub fn message(
        &mut self,
        file: SchemaFile<'s>,
        commands: &mut Commands<'s>,
    ) -> Checked<SchemaMessage<'s>> {
        let SchemaFile { name, root, revisions } = file;
        let system = root.spelt_as(&["system"])?.optional("system", JsonNode::text)?;
        let revisions = revisions.iter().map(|&revision| {
            let (address, body) = (address(revision)?, self.body(name, revision)?);
            let mut bodies = self.layouts(BodyDef { is_message: true, ..body })?;
            self.check_framing(body, bodies[0].value, &address, commands)?;
            let stated = revision.value.optional(TRAILING_BYTES, JsonNode::flag)?;
            let trailing_bytes = stated.unwrap_or(always_trails(name, address.direction));
            for body in &mut bodies {
                body.value = self.store.keep(Layout { trailing_bytes, ..*body.value });
            }
            Ok(SchemaRevision { address, bodies })
        });
        Ok(SchemaMessage { name, system, revisions: revisions.collect::<Checked<_>>()? })
    }

    /// The body of a revision, whose range all three framing files must describe.
    fn body(&self, name: &'s str, revision: Dated<JsonObject<'s>>) -> Checked<BodyDef<'s>> {
        let (Tables { protocol, channels, families, .. }, range) = (self.tables, revision.versions);
        for (file, gap) in [
            ("protocol.json", gaps(range, protocol.iter().map(|it| it.versions)).next()),
            ("channels.json", gaps(range, channels.iter().map(|it| it.versions)).next()),
            ("families.json", gaps(range, families.iter().map(|it| it.versions)).next()),
        ] {
            let Some(gap) = gap else { continue };
            let cause = format_args!("the range reaches {gap}, which {file} does not describe");
            return Err(revision.value.fault(cause));
        }
        BodyDef::of_revision(name, revision)
    }

    /// Checks a revision against the channels and families of each version that it spans.
    fn check_framing(
        &self,
        body: BodyDef<'s>,
        layout: &Layout<'_>,
        address: &Revision<'s>,
        commands: &mut Commands<'s>,
    ) -> Checked<()> {
        let BodyDef { name: message, versions: Versions { mut from, until: end }, place, .. } =
            body;
        let Revision { command, direction, .. } = *address;
        let outermost =
            |it: &Field<'_>| it.group.first().map_or(it.wire_name(), |it| camel_case(it));
        let names = Vec::from_iter(layout.fields().iter().map(outermost));
        while let Some(change) = self.tables.next_change(from).filter(|_| from < end) {
            let Family { name: family, header, command: rule, .. } =
                self.family(address, from, place)?;
            // A header and a body share one JSON object.
            let taken = header.fields().iter().map(outermost).find(|it| names.contains(it));
            if let Some(name) = taken {
                let cause = format_args!("the `{family}` family's header has the name `{name}`");
                body.fields.each(|node| {
                    let (own, field) = UniqueNames::default().read(node, &[])?;
                    field.require(own != name, cause)
                })?;
            }
            let channels = address.routes().map(|it| Numbering::Channel(it.channel));
            let numberings =
                rule.map_or_else(|| channels.collect(), |_| vec![Numbering::Family(family)]);
            let versions = Versions { from, until: change.min(end) };
            for numbering @ (Numbering::Family(space) | Numbering::Channel(space)) in numberings {
                let uses = commands.entry((numbering, command)).or_default();
                for it in uses.iter().filter(|it| it.versions.overlaps(versions)) {
                    let (at, other) = (from.max(it.versions.from), it.message);
                    let cause = format_args!(
                        "command {command} of `{space}` is claimed twice at {at}: by {other} and by {message}"
                    );
                    place.require(!it.direction.overlaps(direction), cause)?;
                }
                uses.push(CommandUse { message, versions, direction });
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
        let (family, command) = (self.tables.family_of_revision(at, address), address.command);
        let family @ Family { name, .. } =
            family.map_err(|problem| place.fault(format_args!("{} at {at}", problem.concat())))?;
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
