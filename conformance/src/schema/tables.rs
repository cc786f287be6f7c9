//! `protocol.json`, `channels.json` and `families.json`, as framing tables.

use std::collections::HashSet;

use wire_core::framing::{
    Channel, ChannelsRevision, Command, ContainerRevision, Escape, FamiliesRevision, Family, Gate,
    ProtocolRevision, TransportBase, TransportConstant,
};
use wire_core::layout::{Field, Tail};
use wire_core::{Direction, Layout, Versions};

use super::dated::Dated;
use super::document::{Checked, JsonNode, JsonObject};
use super::reader::{BodyDef, SchemaReader};
use super::words::{CONTAINER_MARKER, DIRECTIONS, wire_path};
use super::{field::UniqueNames, file::SchemaFile};

/// The header field that repeats the command.
const ECHO: &str = "echo";

impl<'s> SchemaReader<'s> {
    /// Its rows are split wherever the layout of a header changes.
    pub fn families(&mut self, file: SchemaFile<'s>) -> Checked<()> {
        let (mut rows, mut containers) = (Vec::new(), Vec::new());
        for &Dated { versions: mut rest, value: revision } in file.revisions {
            while rest.from < rest.until {
                let (mut versions, mut names) = (rest, UniqueNames::default());
                let families = revision.required("families")?.each(|node| {
                    let (name, object) = names.read(node, &["header", "command"])?;
                    let body = BodyDef::new(name, versions, object.required("header")?);
                    let (header, totals) = self.lower(body)?;
                    versions.until = totals.versions.until;
                    family(object, header)
                })?;
                containers.extend(families.iter().filter_map(|it| container(it, versions)));
                rows.push(FamiliesRevision { versions, families: self.store.slice(&families) });
                rest.from = versions.until;
            }
        }
        self.tables.families = self.store.slice(&rows);
        self.tables.containers = self.store.slice(&containers);
        Ok(())
    }

    /// Its rows are split wherever the layout of the transport's header changes.
    pub fn protocol(&mut self, file: SchemaFile<'s>) -> Checked<()> {
        let mut rows = Vec::new();
        for &Dated { versions, value: revision } in file.revisions {
            let echo = self.families_over(versions).flat_map(|it| it.families).any(has_echo);
            let mut row =
                ProtocolRevision { echo: echo.then_some(ECHO), ..ProtocolRevision::new(versions) };
            revision.optional("cipher", |it| cipher(it, &mut row))?;
            let header = revision.optional("transport", |it| transport(it, &mut row))?.flatten();
            let bodies = header.map(|it| self.layouts(BodyDef::new("transport", versions, it)));
            for Dated { versions, value } in bodies.transpose()?.unwrap_or_default() {
                rows.push(ProtocolRevision { versions, transport_header: Some(value), ..row });
            }
            rows.extend(header.is_none().then_some(row));
        }
        self.tables.protocol = self.store.slice(&rows);
        Ok(())
    }

    /// Each channel's family must be described at the same versions.
    pub fn channels(&mut self, file: SchemaFile<'s>) -> Checked<()> {
        let mut rows = Vec::new();
        for &Dated { versions, value: revision } in file.revisions {
            let (mut names, mut ids) = (UniqueNames::default(), HashSet::new());
            let channels = revision.required("channels")?.each(|node| {
                let (name, channel) = names.read(node, &["id", "family"])?;
                let (id, family) = (channel.required("id")?.integer()?, channel.text("family")?);
                channel.require(ids.insert(id), format_args!("the id {id} is used twice"))?;
                let lacking = self.families_over(versions).find(|it| it.get(family).is_none());
                let Some(at) = lacking.map(|it| it.versions.from.max(versions.from)) else {
                    return Ok(Channel { name, id, family });
                };
                Err(revision.fault(format!(
                    "`{name}` carries `{family}`, which families.json lacks at {at}"
                )))
            })?;
            rows.push(ChannelsRevision { versions, channels: self.store.slice(&channels) });
        }
        self.tables.channels = self.store.slice(&rows);
        Ok(())
    }

    fn families_over(&self, versions: Versions) -> impl Iterator<Item = &FamiliesRevision<'s>> {
        self.tables.families.iter().filter(move |it| it.versions.overlaps(versions))
    }
}

/// Refuses any cipher but the one that Wire has.
fn cipher<'s>(node: JsonNode<'s>, row: &mut ProtocolRevision<'s>) -> Checked<()> {
    let cipher =
        node.object(&["name", "mode", "blockEndian", "blockSize", "padded", "keySize", "keyForm"])?;
    for (key, supported) in [("name", "Blowfish"), ("mode", "ECB"), ("blockEndian", "big")] {
        cipher.optional(key, |node| node.word(&[(supported, ())]))?;
    }
    cipher.optional("blockSize", |it| {
        it.require(it.integer::<i128>()? == 8, "Blowfish's blocks are 8 bytes")
    })?;
    row.padded =
        cipher.list("padded", |way| way.word(DIRECTIONS))?.iter().copied().reduce(Direction::or);
    row.key_size = cipher.optional("keySize", JsonNode::integer)?;
    row.key_form = cipher.optional("keyForm", JsonNode::text)?;
    Ok(())
}

/// Gives the fields of its header, if it has one.
fn transport<'s>(
    node: JsonNode<'s>,
    row: &mut ProtocolRevision<'s>,
) -> Checked<Option<JsonNode<'s>>> {
    let transport = node.object(&["base", "constants", "header"])?;
    row.base = transport.optional("base", |node| {
        let base = node.object(&["name", "version"])?;
        Ok(TransportBase { name: base.text("name")?, version: base.text("version")? })
    })?;
    row.constants = transport.list("constants", |node| {
        let constant = node.object(&["name", "value", "stock"])?;
        let (name, value) = (constant.text("name")?, constant.required("value")?.integer()?);
        let stock = constant.optional("stock", JsonNode::integer)?.unwrap_or(value);
        Ok(TransportConstant { name, value, stock })
    })?;
    Ok(transport.get("header"))
}

fn family<'s>(object: JsonObject<'s>, header: &'s Layout<'s>) -> Checked<Family<'s>> {
    let place = object.required("header")?;
    let cause = "a header cannot take all that is remaining, since a body follows it";
    place.require(header.extent().tail != Tail::Greedy, cause)?;
    let command = object.optional("command", |node| {
        let rule = node.object(&["field", "reserved", "escape", "extendedField"])?;
        let carrier = |key, values: &[u16]| {
            let name = rule.text(key)?;
            let field = header.fields().iter().find(|field| wire_path(field) == name);
            let Some((field, int)) = field.and_then(|it| Some((it.name, it.shape.int()?))) else {
                return Err(place.fault(format_args!("the header has no integer `{name}`")));
            };
            for &it in values {
                place.require(int.holds(it.into()), format_args!("`{name}` cannot hold {it}"))?;
            }
            Ok(field)
        };
        let reserved = rule.list("reserved", JsonNode::integer)?;
        let value = rule.optional("escape", JsonNode::integer)?;
        let is_needed = value.is_some() || rule.get("extendedField").is_none();
        rule.require(is_needed, "`extendedField` needs an `escape`")?;
        let field = carrier("field", &[reserved, value.as_slice()].concat())?;
        let escape = value.map(|value| Ok(Escape { value, field: carrier("extendedField", &[])? }));
        Ok(Command { field, reserved, escape: escape.transpose()? })
    })?;
    let is_object = |field: &&Field<'_>| {
        field.shape.int().is_some_and(|id| !id.signed && id.bits() == 32)
            && field.shape.extent().fixed
            && command.is_some_and(|command| field.name != command.field)
    };
    let object = header.fields().iter().find(is_object).map(|field| field.name);
    Ok(Family { name: header.name, header, command, object })
}

fn has_echo(family: &Family<'_>) -> bool {
    let mut echoes = family.header.fields().iter().filter(|field| field.name == ECHO);
    let is_narrow = |field: &Field<'_>| field.shape.int().is_some_and(|it| it.bits() <= 16);
    family.command.is_some_and(|command| command.field != ECHO) && echoes.any(is_narrow)
}

/// A schema does not say where containers travel, so a family that reserves their marker has them from
/// the server on every channel.
fn container<'s>(of: &Family<'s>, versions: Versions) -> Option<ContainerRevision<'s>> {
    let (family, marker, direction) = (of.name, CONTAINER_MARKER, Direction::ToClient);
    let has_them = of.object.is_some() && of.command?.reserved.contains(&marker.into());
    has_them.then_some(ContainerRevision { versions, family, marker, direction, gate: Gate::Any })
}
