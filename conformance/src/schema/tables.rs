//! `protocol.json`, `channels.json` and `families.json`, as framing tables.

use std::collections::HashSet;

use wire_core::{
    Direction, Layout, Versions,
    framing::{
        Channel, ChannelsRevision, Command, ContainerRevision, Escape, FamiliesRevision, Family,
        Gate, ProtocolRevision, Tables, TransportBase, TransportConstant,
    },
    layout::{Endian, Field, Store, Tail},
};

use super::{
    document::{JsonNode, JsonObject},
    error::{Checked, JsonPlace},
    field::{name, unique},
    lower,
    model::DatedLayout,
    revisions::{self, Dated},
    scope::after,
    versions::{Fields, Resolver},
    words::{DIRECTIONS, ENDIANS},
};

/// The value that introduces a container, in a family that reserves it.
const CONTAINER_MARKER: u8 = 255;

/// The header field that repeats the command.
const ECHO: &str = "echo";

/// The three files, as they are written.
pub(super) struct Framing<'s> {
    pub protocol: Vec<Dated<'s, ProtocolDef<'s>>>,
    pub channels: Vec<Dated<'s, Vec<Channel<'s>>>>,
    pub families: Vec<Dated<'s, Vec<FamilyDef<'s>>>>,
}

pub(super) struct ProtocolDef<'s> {
    endian: Endian,
    /// All but the transport's header.
    row: ProtocolRevision<'s>,
    header: Option<Fields<'s>>,
}

pub(super) struct FamilyDef<'s> {
    name: &'s str,
    header: Fields<'s>,
    /// With its fields under the schema's names.
    command: Option<Command<'s>>,
}

pub(super) fn read_protocol<'s>(
    file: &mut JsonObject<'s>,
    store: &'s Store,
) -> Checked<Vec<Dated<'s, ProtocolDef<'s>>>> {
    revisions::read(file, |revision, versions| {
        let endian = revision.required("endian")?.word(ENDIANS)?;
        let mut protocol =
            ProtocolDef { endian, row: ProtocolRevision::new(versions), header: None };
        revision
            .optional("cipher", |it| it.object(|it| read_cipher(it, &mut protocol.row, store)))?;
        revision
            .optional("transport", |it| it.object(|it| read_transport(it, &mut protocol, store)))?;
        Ok(protocol)
    })
}

/// Refuses any cipher but the one that Wire has.
fn read_cipher<'s>(
    cipher: &mut JsonObject<'s>,
    row: &mut ProtocolRevision<'s>,
    store: &'s Store,
) -> Checked<()> {
    for (key, supported) in [("name", "Blowfish"), ("mode", "ECB"), ("blockEndian", "big")] {
        cipher.optional(key, |node| node.word(&[(supported, ())]))?;
    }
    cipher.optional("blockSize", |size| {
        size.place
            .require(size.integer::<i128>()? == 8, format_args!("Blowfish's blocks are 8 bytes"))
    })?;
    let padded = cipher.optional("padded", |list| list.each(|way| way.word(DIRECTIONS)))?;
    row.padded =
        padded.into_iter().flatten().reduce(|a, b| if a == b { a } else { Direction::Both });
    row.key_size = cipher.optional("keySize", JsonNode::integer)?;
    row.key_form = cipher.optional("keyForm", JsonNode::text)?.map(|form| store.text(&form));
    Ok(())
}

fn read_transport<'s>(
    transport: &mut JsonObject<'s>,
    protocol: &mut ProtocolDef<'s>,
    store: &'s Store,
) -> Checked<()> {
    let text =
        |object: &mut JsonObject<'s>, key| Checked::Ok(store.text(&object.required(key)?.text()?));
    let base = |base: &mut JsonObject<'s>| {
        Ok(TransportBase { name: text(base, "name")?, version: text(base, "version")? })
    };
    let constant = |constant: &mut JsonObject<'s>| {
        let (name, value) = (text(constant, "name")?, constant.required("value")?.integer()?);
        let stock = constant.optional("stock", JsonNode::integer)?.unwrap_or(value);
        Ok(TransportConstant { name, value, stock })
    };
    let ProtocolDef { row, header, .. } = protocol;
    row.base = transport.optional("base", |node| node.object(base))?;
    let constants = transport.optional("constants", |list| list.objects(constant))?;
    row.constants = store.slice(&constants.unwrap_or_default());
    *header = transport.take("header").map(|list| header_fields(list, row.versions));
    Ok(())
}

fn header_fields(list: JsonNode<'_>, versions: Versions) -> Fields<'_> {
    Dated { versions, place: list.place.clone(), value: list }
}

pub(super) fn read_channels<'s>(
    file: &mut JsonObject<'s>,
    store: &'s Store,
) -> Checked<Vec<Dated<'s, Vec<Channel<'s>>>>> {
    revisions::read(file, |revision, _| {
        let (mut names, mut ids) = (HashSet::new(), HashSet::new());
        revision.required("channels")?.objects(|channel| {
            let name = name(channel)?;
            unique(&mut names, &name, &channel.place)?;
            let id = channel.required("id")?.integer()?;
            channel.place.require(ids.insert(id), format_args!("the id {id} is used twice"))?;
            let family = store.text(&channel.required("family")?.text()?);
            Ok(Channel { name: store.text(&name), id, family })
        })
    })
}

pub(super) fn read_families<'s>(
    file: &mut JsonObject<'s>,
    store: &'s Store,
) -> Checked<Vec<Dated<'s, Vec<FamilyDef<'s>>>>> {
    revisions::read(file, |revision, versions| {
        let mut names = HashSet::new();
        revision.required("families")?.objects(|family| {
            let name = name(family)?;
            unique(&mut names, &name, &family.place)?;
            Ok(FamilyDef {
                name: store.text(&name),
                header: header_fields(family.required("header")?, versions),
                command: family
                    .optional("command", |node| node.object(|it| read_command(it, store)))?,
            })
        })
    })
}

fn read_command<'s>(command: &mut JsonObject<'s>, store: &'s Store) -> Checked<Command<'s>> {
    let field = store.text(&command.required("field")?.text()?);
    let reserved = command.optional("reserved", |list| list.each(|value| value.integer()))?;
    let escape = match command.optional("escape", JsonNode::integer)? {
        Some(value) => {
            Some(Escape { value, field: store.text(&command.required("extendedField")?.text()?) })
        }
        None => None,
    };
    if command.take("extendedField").is_some() {
        return Err(command.place.fault("`extendedField` needs an `escape`"));
    }
    Ok(Command { field, reserved: store.slice(&reserved.unwrap_or_default()), escape })
}

impl<'s> Framing<'s> {
    /// The byte order by version, in as few ranges as it takes.
    pub fn byte_orders(&self) -> Vec<Dated<'s, Endian>> {
        let mut orders: Vec<_> = self.protocol.iter().map(|it| it.with(it.value.endian)).collect();
        orders.dedup_by(|later, earlier| {
            let same =
                earlier.value == later.value && earlier.versions.until == later.versions.from;
            if same {
                earlier.versions.until = later.versions.until;
            }
            same
        });
        orders
    }

    /// Refuses a range that any of the three files does not describe.
    pub fn require_described(&self, versions: Versions, place: &JsonPlace<'s>) -> Checked<()> {
        fn gap<T>(versions: Versions, file: &[Dated<'_, T>]) -> Option<Versions> {
            revisions::gaps(versions, file.iter().map(|revision| revision.versions)).next()
        }
        let gaps = [
            ("protocol.json", gap(versions, &self.protocol)),
            ("channels.json", gap(versions, &self.channels)),
            ("families.json", gap(versions, &self.families)),
        ];
        let first = gaps.into_iter().find_map(|(file, gap)| Some((file, gap?)));
        first.map_or(Ok(()), |(file, gap)| {
            Err(place
                .fault(format_args!("the range reaches {gap}, which {file} does not describe")))
        })
    }

    pub fn resolve(&self, resolver: &mut Resolver<'_, 's>) -> Checked<Tables<'s>> {
        let store = resolver.store;
        self.require_families()?;
        let mut families = Vec::new();
        for revision in &self.families {
            resolve_families(revision, resolver, &mut families)?;
        }
        let mut protocol = Vec::new();
        for ProtocolDef { row, header, .. } in self.protocol.iter().map(|it| &it.value) {
            let current = families.iter().filter(|it| it.versions.overlaps(row.versions));
            let echoes = current.flat_map(|it| it.families).any(has_echo);
            let bare = ProtocolRevision { echo: echoes.then_some(ECHO), ..*row };
            match header {
                None => protocol.push(bare),
                Some(header) => {
                    protocol.extend(lower::bodies(resolver, "transport", header, None)?.iter().map(
                        |&DatedLayout { versions, layout }| ProtocolRevision {
                            versions,
                            transport_header: Some(layout),
                            ..bare
                        },
                    ))
                }
            }
        }
        let channels = self.channels.iter().map(|revision| ChannelsRevision {
            versions: revision.versions,
            channels: store.slice(&revision.value),
        });
        Ok(Tables {
            protocol: store.slice(&protocol),
            channels: store.slice(&channels.collect::<Vec<_>>()),
            containers: store.slice(&containers(&families)),
            families: store.slice(&families),
        })
    }

    /// Refuses a channel whose family is not described at the same versions.
    fn require_families(&self) -> Checked<()> {
        for channels in &self.channels {
            for families in
                self.families.iter().filter(|it| it.versions.overlaps(channels.versions))
            {
                let version = channels.versions.from.max(families.versions.from);
                for Channel { name, family, .. } in &channels.value {
                    channels.place.require(
                        families.value.iter().any(|known| known.name == *family),
                        format_args!(
                            "`{name}` carries `{family}`, which families.json lacks at {version}"
                        ),
                    )?;
                }
            }
        }
        Ok(())
    }
}

/// Adds one revision's families, split wherever the layout of a header changes.
fn resolve_families<'s>(
    revision: &Dated<'s, Vec<FamilyDef<'s>>>,
    resolver: &mut Resolver<'_, 's>,
    resolved: &mut Vec<FamiliesRevision<'s>>,
) -> Checked<()> {
    let mut rest = revision.versions;
    while rest.from < rest.until {
        let (mut versions, mut families) = (rest, Vec::new());
        for family in &revision.value {
            let header = resolver
                .first_body(versions, None, |it| lower::layout(it, family.name, &family.header))?;
            versions = header.versions;
            families.push(family.with_header(header.layout)?);
        }
        resolved.push(FamiliesRevision { versions, families: resolver.store.slice(&families) });
        rest.from = versions.until;
    }
    Ok(())
}

impl<'s> FamilyDef<'s> {
    fn with_header(&self, header: &'s Layout<'s>) -> Checked<Family<'s>> {
        let place = &self.header.place;
        place.require(
            header.extent().tail != Tail::Greedy,
            format_args!("a header cannot take all that is remaining, since a body follows it"),
        )?;
        let mut family = Family { name: self.name, header, command: None, object: None };
        let Some(mut command) = self.command else { return Ok(family) };

        let carrier = |name: &str, values: &[u16]| {
            let field = header.fields().iter().find(|field| after(field, name) == Some(""));
            let found = field.and_then(|field| Some((field.name, field.shape.int()?)));
            let missing = || place.fault(format_args!("the header has no integer `{name}`"));
            let (field, number) = found.ok_or_else(missing)?;
            match values.iter().find(|&&value| !number.holds(value.into())) {
                Some(value) => Err(place.fault(format_args!("`{name}` cannot hold {value}"))),
                None => Ok(field),
            }
        };
        let escape = command.escape.map(|escape| escape.value);
        command.field = carrier(command.field, &[command.reserved, escape.as_slice()].concat())?;
        if let Some(escape) = &mut command.escape {
            escape.field = carrier(escape.field, &[])?;
        }
        let is_object = |field: &&Field<'_>| {
            field.shape.int().is_some_and(|id| !id.signed && id.bits() == 32)
                && field.shape.extent().fixed
                && field.name != command.field
        };
        family.object = header.fields().iter().find(is_object).map(|field| field.name);
        Ok(Family { command: Some(command), ..family })
    }
}

fn has_echo(family: &Family<'_>) -> bool {
    let mut echoes = family.header.fields().iter().filter(|field| field.name == ECHO);
    let is_narrow = |field: &Field<'_>| field.shape.int().is_some_and(|it| it.bits() <= 16);
    family.command.is_some_and(|command| command.field != ECHO) && echoes.any(is_narrow)
}

fn containers<'s>(families: &[FamiliesRevision<'s>]) -> Vec<ContainerRevision<'s>> {
    let has_them = |family: &&Family<'_>| {
        let reserved = family.command.map_or(&[][..], |command| command.reserved);
        family.object.is_some() && reserved.contains(&CONTAINER_MARKER.into())
    };
    let of_revision = |revision: &FamiliesRevision<'s>| {
        let versions = revision.versions;
        revision.families.iter().filter(has_them).map(move |family| ContainerRevision {
            versions,
            family: family.name,
            marker: CONTAINER_MARKER,
            direction: Direction::ToClient,
            gate: Gate::Any,
        })
    };
    families.iter().flat_map(of_revision).collect()
}
