//! A message's file, and the rules that tie its revisions to the channels and families.

use std::collections::HashMap;

use wire_core::{
    Direction, Layout, Revision, Route, Versions,
    framing::{Family, Tables},
    layout::{Field, Store, camel_case},
};

use super::{
    document::{JsonNode, JsonObject},
    error::{Checked, JsonPlace},
    lower,
    model::{SchemaMessage, SchemaRevision},
    revisions::{self, Dated},
    tables::Framing,
    versions::{Fields, Resolver},
    words::{DELIVERIES, DIRECTIONS, TRAILING_BYTES, always_trails},
};

/// A message as its file writes it.
pub(super) struct MessageDef<'s> {
    name: &'s str,
    system: Option<&'s str>,
    revisions: Vec<RevisionDef<'s>>,
}

struct RevisionDef<'s> {
    address: Revision<'s>,
    fields: Fields<'s>,
    trailing_bytes: bool,
}

impl<'s> MessageDef<'s> {
    pub fn read(name: &'s str, file: &mut JsonObject<'s>, store: &'s Store) -> Checked<Self> {
        let system = file.optional("system", JsonNode::text)?.map(|system| store.text(&system));
        let revisions = revisions::read(file, |revision, versions| {
            let address = read_address(revision, versions, store)?;
            let value = revision.required("fields")?;
            let trailing_bytes = revision.optional(TRAILING_BYTES, JsonNode::flag)?;
            Ok(RevisionDef {
                address,
                trailing_bytes: trailing_bytes.unwrap_or(always_trails(name, address.direction)),
                fields: Dated { versions, place: revision.place.clone(), value },
            })
        })?;
        Ok(Self { name, system, revisions: revisions.into_iter().map(|it| it.value).collect() })
    }

    pub fn resolve(
        &self,
        framing: &Framing<'s>,
        claims: &mut Claims<'s>,
        resolver: &mut Resolver<'_, 's>,
    ) -> Checked<SchemaMessage<'s>> {
        let revisions = self.revisions.iter().map(|revision| {
            framing.require_described(revision.address.versions, &revision.fields.place)?;
            let mut bodies = lower::bodies(
                resolver,
                self.name,
                &revision.fields,
                Some(revision.address.versions),
            )?;
            claims.admit(self.name, revision, bodies[0].layout)?;
            for body in bodies.iter_mut().filter(|_| revision.trailing_bytes) {
                body.layout = resolver.store.keep(Layout { trailing_bytes: true, ..*body.layout });
            }
            Ok(SchemaRevision { address: revision.address, bodies })
        });
        let revisions = revisions.collect::<Checked<_>>()?;
        Ok(SchemaMessage { name: self.name, system: self.system, revisions })
    }
}

fn read_address<'s>(
    revision: &mut JsonObject<'s>,
    versions: Versions,
    store: &'s Store,
) -> Checked<Revision<'s>> {
    let mut named = Vec::new();
    let mut read_route = |object: &mut JsonObject<'s>| {
        let channel = store.text(&object.required("channel")?.text()?);
        let twice = format_args!("the channel `{channel}` is named twice");
        object.place.require(!named.contains(&channel), twice)?;
        named.push(channel);
        Ok(Route { channel, delivery: object.required("reliability")?.word(DELIVERIES)? })
    };
    let route = read_route(revision)?;
    let also_on = revision.optional("alsoOn", |list| list.objects(read_route))?;
    Ok(Revision {
        versions,
        command: revision.required("command")?.integer()?,
        direction: revision.required("direction")?.word(DIRECTIONS)?,
        route,
        also_on: store.slice(&also_on.unwrap_or_default()),
        basis: None,
    })
}

/// Which message has each command, so far.
pub(super) struct Claims<'s> {
    tables: Tables<'s>,
    claims: HashMap<(Numbering<'s>, u16), Vec<CommandUse<'s>>>,
}

/// The space within which a command identifies one message each way.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Numbering<'s> {
    Family(&'s str),
    /// A family with no command has a message on each of its channels.
    Channel(&'s str),
}

struct CommandUse<'s> {
    message: &'s str,
    versions: Versions,
    direction: Direction,
}

impl<'s> Claims<'s> {
    pub fn new(tables: Tables<'s>) -> Self {
        Self { tables, claims: HashMap::new() }
    }

    /// Checks a revision against each state of the channels and families that it spans.
    fn admit(
        &mut self,
        message: &'s str,
        revision: &RevisionDef<'s>,
        body: &Layout<'_>,
    ) -> Checked<()> {
        let (address, place) = (&revision.address, &revision.fields.place);
        let Versions { mut from, until: end } = address.versions;
        while let Some(change) = self.tables.next_change(from).filter(|_| from < end) {
            let versions = Versions { from, until: change.min(end) };
            let family = self.family(address, versions, place)?;
            require_own_names(body, &revision.fields.value.place, family)?;
            let channels =
                address.also_on.iter().chain([&address.route]).map(|route| route.channel);
            let numberings: Vec<_> = match family.command {
                Some(_) => vec![Numbering::Family(family.name)],
                None => channels.map(Numbering::Channel).collect(),
            };
            for numbering in numberings {
                let claim = CommandUse { message, versions, direction: address.direction };
                self.claim(numbering, address.command, claim, place)?;
            }
            from = change;
        }
        Ok(())
    }

    /// The one family that all of a revision's channels carry, and that can number it.
    fn family(
        &self,
        address: &Revision<'s>,
        at: Versions,
        place: &JsonPlace<'s>,
    ) -> Checked<&'s Family<'s>> {
        let version = at.from;
        let carried_on = |channel| {
            let missing =
                || place.fault(format_args!("there is no channel `{channel}` at {version}"));
            self.tables.family_of(version, channel).ok_or_else(missing)
        };
        let (channel, command) = (address.route.channel, address.command);
        let family = carried_on(channel)?;
        for Route { channel: other, .. } in address.also_on {
            place.require(
                carried_on(other)?.name == family.name,
                format_args!("`{channel}` and `{other}` carry different families at {version}"),
            )?;
        }
        let why = match family.command {
            Some(_) => "it is reserved, or too wide for the header",
            None => "with no command field, its messages are numbered 0",
        };
        place.require(
            family.can_number(command),
            format_args!(
                "the `{}` family has no command {command} at {version}: {why}",
                family.name
            ),
        )?;
        Ok(family)
    }

    fn claim(
        &mut self,
        numbering: Numbering<'s>,
        command: u16,
        claim: CommandUse<'s>,
        place: &JsonPlace<'s>,
    ) -> Checked<()> {
        let claims = self.claims.entry((numbering, command)).or_default();
        let clashes = |other: &&CommandUse<'_>| {
            other.versions.overlaps(claim.versions) && other.direction.overlaps(claim.direction)
        };
        if let Some(other) = claims.iter().find(clashes) {
            let (Numbering::Family(space) | Numbering::Channel(space)) = numbering;
            return Err(place.fault(format_args!(
                "command {command} of `{space}` is claimed twice at {}: by {} and by {}",
                claim.versions.from.max(other.versions.from),
                other.message,
                claim.message,
            )));
        }
        claims.push(claim);
        Ok(())
    }
}

/// `list` is the place of the body's fields.
fn require_own_names(body: &Layout<'_>, list: &JsonPlace<'_>, family: &Family<'_>) -> Checked<()> {
    let outermost =
        |it: &Field<'_>| it.group.first().map_or_else(|| it.wire_name(), |it| camel_case(it));
    let taken = Vec::from_iter(family.header.fields().iter().map(outermost));
    body.fields().iter().find(|field| taken.contains(&outermost(field))).map_or(Ok(()), |field| {
        let name = outermost(field);
        let place = JsonPlace { line: field.line, path: format!("{}[{name}]", list.path), ..*list };
        Err(place
            .fault(format_args!("the `{}` family's header has the name `{name}`", family.name)))
    })
}
