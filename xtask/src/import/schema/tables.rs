//! Prints a schema's protocol, channels and families as rows of the framing tables. A struct of only
//! numbers and text is printed by its derived `Debug`, which is also its literal.

use anyhow::Result;
use itertools::Itertools;
use wire_core::framing::{Command, ContainerRevision, Escape, Family, ProtocolRevision, Tables};
use wire_core::{Version, Versions};

use super::structs::Structs;
use crate::import::folder::Folder;
use crate::import::names;

/// Adds rows for the versions that the folder's tables lack, and declares their headers.
pub(super) fn declare(
    tables: &Tables<'_>,
    structs: &Structs<'_>,
    folder: &mut Folder,
) -> Result<()> {
    let [Some(mut protocol), Some(mut channels), Some(mut families), Some(mut containers)] =
        folder.table_lists()
    else {
        let note = "left the framing tables alone: they are no longer as an import writes them";
        folder.notes.push(note.into());
        return Ok(());
    };
    let top = protocol.top();
    let mut header = |layout| structs.header(layout, folder).map(|it| format!("{top}::{it}"));

    // Newest first, so that the newest header takes the plain name.
    for at in tables.protocol.iter().rev() {
        for range in protocol.gaps(at.versions) {
            let header = at.transport_header.map(&mut header).transpose()?;
            protocol.new_rows.push(protocol_row(at, range, header));
        }
    }
    for at in tables.channels.iter().rev() {
        let rows = at.channels.iter().map(|channel| format!("framing::{channel:?}"));
        let rest = format!("channels: &[{}]", rows.format(", "));
        for range in channels.gaps(at.versions) {
            channels.new_rows.push(row("ChannelsRevision", range, &rest));
        }
    }
    for at in tables.families.iter().rev() {
        for range in families.gaps(at.versions) {
            let rows = at.families.iter().map(|it| Ok(family(it, header(it.header)?)));
            let rest = format!("families: &[{}]", rows.collect::<Result<Vec<_>>>()?.join(", "));
            families.new_rows.push(row("FamiliesRevision", range, &rest));
            for rule in tables.containers.iter().filter(|rule| rule.versions == at.versions) {
                let ContainerRevision { family, marker, direction, .. } = rule;
                let rest = format!(
                    "family: {family:?}, marker: {marker}, direction: wire_core::Direction::{direction:?},
                     gate: framing::Gate::Any"
                );
                containers.new_rows.push(row("ContainerRevision", range, &rest));
            }
        }
    }
    [protocol, channels, families, containers].into_iter().for_each(|list| folder.add_rows(list));
    Ok(())
}

fn row(ty: &str, versions: Versions, rest: &str) -> String {
    format!("framing::{ty} {{ versions: {}, {rest} }}", between(versions))
}

fn protocol_row(it: &ProtocolRevision<'_>, versions: Versions, header: Option<String>) -> String {
    let mut constants = it.constants.iter().map(|constant| format!("framing::{constant:?}"));
    let calls = [
        Some(format!("framing::ProtocolRevision::new({})", between(versions))),
        it.padded.map(|way| format!("padded(wire_core::Direction::{way:?})")),
        it.echo.map(|field| format!("echo({field:?})")),
        it.key_size.map(|bytes| format!("key_size({bytes})")),
        it.key_form.map(|form| format!("key_form({form:?})")),
        it.base.map(|base| format!("base({:?}, {:?})", base.name, base.version)),
        (constants.len() > 0).then(|| format!("constants(&[{}])", constants.join(", "))),
        header.map(|header| format!("transport::<{header}>()")),
    ];
    calls.into_iter().flatten().join(".")
}

fn family(Family { name, command, object, .. }: &Family<'_>, header: String) -> String {
    let field_name = |name| names::field(name).replace("r#", "");
    let command = command.map_or("None".into(), |Command { field, reserved, escape }| {
        let escape = escape.map_or("None".into(), |it| {
            format!("Some(framing::{:?})", Escape { field: &field_name(it.field), ..it })
        });
        let field = field_name(field);
        format!("Some(framing::Command {{ field: {field:?}, reserved: &{reserved:?}, escape: {escape} }})")
    });
    let (header, object) =
        (format!("<{header} as wire_core::Wire>::LAYOUT"), object.map(field_name));
    format!(
        "framing::Family {{ name: {name:?}, header: {header}, command: {command}, object: {object:?} }}"
    )
}

fn between(versions: Versions) -> String {
    let [from, until] = [versions.from, versions.until].map(Version::parts);
    match versions.is_open() {
        true => format!("Versions::since({from:?})"),
        false => format!("Versions::between({from:?}, {until:?})"),
    }
}
