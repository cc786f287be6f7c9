//! `protocol.json`, `channels.json` and `families.json`, as framing tables.

use std::collections::HashSet;

use wire_core::framing::{
    Channel, ChannelsRevision, Command, ContainerRevision, Escape, FamiliesRevision, Family, Gate,
    ProtocolRevision, Tables, TransportBase, TransportConstant,
};
use wire_core::layout::{Field, Tail};
use wire_core::{Direction, Layout, Versions};

use super::document::{Checked, JsonNode, JsonObject};
use super::field::Names;
use super::lower;
use super::revisions::{Dated, File, gaps};
use super::versions::{Body, Resolver};
use super::words::{CONTAINER_MARKER, DIRECTIONS, wire_path};

/// The header field that repeats the command.
const ECHO: &str = "echo";

/// The rows of `protocol.json`, split wherever the layout of the transport's header changes.
pub(super) fn protocol<'s>(
    file: &File<'s>,
    families: &[FamiliesRevision<'s>],
    resolver: &mut Resolver<'_, 's>,
) -> Checked<&'s [ProtocolRevision<'s>]> {
    let mut rows = Vec::new();
    for &Dated { versions, value: revision } in &file.revisions {
        let current = families.iter().filter(|it| it.versions.overlaps(versions));
        let echo = current.flat_map(|it| it.families).any(has_echo).then_some(ECHO);
        let mut row = ProtocolRevision { echo, ..ProtocolRevision::new(versions) };
        revision.optional("cipher", |it| cipher(it, &mut row))?;
        let Some(header) = revision.optional("transport", |it| transport(it, &mut row))?.flatten()
        else {
            rows.push(row);
            continue;
        };
        for it in lower::bodies(resolver, Body::new("transport", versions, header))? {
            rows.push(ProtocolRevision {
                versions: it.versions,
                transport_header: Some(it.layout),
                ..row
            });
        }
    }
    Ok(file.root.store().slice(&rows))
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
    let padded = cipher.list("padded", |way| way.word(DIRECTIONS))?.iter().copied();
    row.padded = padded.reduce(|a, b| if a == b { a } else { Direction::Both });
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
        Ok(TransportBase {
            name: base.required("name")?.text()?,
            version: base.required("version")?.text()?,
        })
    })?;
    row.constants = transport.list("constants", |node| {
        let constant = node.object(&["name", "value", "stock"])?;
        let (name, value) =
            (constant.required("name")?.text()?, constant.required("value")?.integer()?);
        let stock = constant.optional("stock", JsonNode::integer)?.unwrap_or(value);
        Ok(TransportConstant { name, value, stock })
    })?;
    Ok(transport.get("header"))
}

/// The rows of `channels.json`. Each channel's family must be described at the same versions.
pub(super) fn channels<'s>(
    file: &File<'s>,
    families: &[FamiliesRevision<'s>],
) -> Checked<&'s [ChannelsRevision<'s>]> {
    let (store, mut rows) = (file.root.store(), Vec::new());
    for &Dated { versions, value: revision } in &file.revisions {
        let (mut names, mut ids) = (Names::default(), HashSet::new());
        let channels = revision.required("channels")?.each(|node| {
            let (name, channel) = names.read(node, &["id", "family"])?;
            let (id, family) =
                (channel.required("id")?.integer()?, channel.required("family")?.text()?);
            channel.require(ids.insert(id), format_args!("the id {id} is used twice"))?;
            for known in families.iter().filter(|it| it.versions.overlaps(versions)) {
                let at = versions.from.max(known.versions.from);
                let cause =
                    format_args!("`{name}` carries `{family}`, which families.json lacks at {at}");
                revision.require(known.get(family).is_some(), cause)?;
            }
            Ok(Channel { name, id, family })
        })?;
        rows.push(ChannelsRevision { versions, channels: store.slice(&channels) });
    }
    Ok(store.slice(&rows))
}

/// The rows of `families.json`, split wherever the layout of a header changes.
pub(super) fn families<'s>(
    file: &File<'s>,
    resolver: &mut Resolver<'_, 's>,
) -> Checked<&'s [FamiliesRevision<'s>]> {
    let (store, mut rows) = (file.root.store(), Vec::new());
    for &Dated { versions: mut rest, value: revision } in &file.revisions {
        while rest.from < rest.until {
            let (mut versions, mut names) = (rest, Names::default());
            let families = revision.required("families")?.each(|node| {
                let (name, object) = names.read(node, &["header", "command"])?;
                let header = lower::first_body(
                    resolver,
                    Body::new(name, versions, object.required("header")?),
                )?;
                versions = header.versions;
                family(object, header.layout)
            })?;
            rows.push(FamiliesRevision { versions, families: store.slice(&families) });
            rest.from = versions.until;
        }
    }
    Ok(store.slice(&rows))
}

fn family<'s>(object: JsonObject<'s>, header: &'s Layout<'s>) -> Checked<Family<'s>> {
    let place = object.required("header")?;
    let cause = "a header cannot take all that is remaining, since a body follows it";
    place.require(header.extent().tail != Tail::Greedy, cause)?;
    let command = object.optional("command", |node| {
        let rule = node.object(&["field", "reserved", "escape", "extendedField"])?;
        let carrier = |key, values: &[u16]| {
            let name = rule.required(key)?.text()?;
            let field = header.fields().iter().find(|field| wire_path(field) == name);
            let lacking = || place.fault(format_args!("the header has no integer `{name}`"));
            let (field, int) =
                field.and_then(|it| Some((it.name, it.shape.int()?))).ok_or_else(lacking)?;
            let unfit = values.iter().find(|&&value| !int.holds(value.into()));
            unfit
                .map_or(Ok(field), |it| Err(place.fault(format_args!("`{name}` cannot hold {it}"))))
        };
        let (reserved, escape) = (
            rule.list("reserved", JsonNode::integer)?,
            rule.optional("escape", JsonNode::integer)?,
        );
        rule.require(
            escape.is_some() || rule.get("extendedField").is_none(),
            "`extendedField` needs an `escape`",
        )?;
        let field = carrier("field", &[reserved, escape.as_slice()].concat())?;
        let escape =
            escape.map(|value| carrier("extendedField", &[]).map(|field| Escape { value, field }));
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
pub(super) fn containers<'s>(families: &[FamiliesRevision<'s>]) -> Vec<ContainerRevision<'s>> {
    let (marker, direction, mut rows) = (CONTAINER_MARKER, Direction::ToClient, Vec::new());
    for &FamiliesRevision { versions, families } in families {
        for Family { name: family, command, object, .. } in families {
            if object.is_some() && command.is_some_and(|it| it.reserved.contains(&marker.into())) {
                rows.push(ContainerRevision {
                    versions,
                    family,
                    marker,
                    direction,
                    gate: Gate::Any,
                });
            }
        }
    }
    rows
}

/// Refuses a revision whose range any of the three files does not describe.
pub(super) fn require_described(
    tables: &Tables<'_>,
    revision: &Dated<JsonObject<'_>>,
) -> Checked<()> {
    let require = |file, ranges: &mut dyn Iterator<Item = Versions>| {
        let fault = |gap| {
            revision
                .value
                .fault(format_args!("the range reaches {gap}, which {file} does not describe"))
        };
        gaps(revision.versions, ranges).next().map(fault).map_or(Ok(()), Err)
    };
    require("protocol.json", &mut tables.protocol.iter().map(|it| it.versions))?;
    require("channels.json", &mut tables.channels.iter().map(|it| it.versions))?;
    require("families.json", &mut tables.families.iter().map(|it| it.versions))
}
