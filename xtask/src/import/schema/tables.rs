//! Prints a schema's protocol, channels and families as rows of the framing tables.

use itertools::Itertools;
use wire_conformance::schema::gaps;
use wire_core::framing::{
    Channel, Command, ContainerRevision, Family, ProtocolRevision, Tables, TransportConstant,
};
use wire_core::{Version, Versions};
use wire_facts::FileError;

use super::structs::Structs;
use crate::import::folder::{Folder, TableList};
use crate::import::names;

/// Adds rows for the versions that the folder's tables lack, and declares their headers.
pub(super) fn declare(
    tables: &Tables<'_>,
    structs: &Structs<'_>,
    folder: &mut Folder,
) -> Result<(), FileError> {
    let [Some(protocol), Some(channels), Some(families), Some(containers)] = folder.table_lists()
    else {
        let note = "left the framing tables alone: they are no longer as an import writes them";
        folder.notes.push(note.into());
        return Ok(());
    };
    let mut header = |layout, versions: Versions| {
        structs
            .header(layout, versions.from, folder)
            .map(|name| format!("{}::{name}", protocol.top))
    };

    let mut protocol_rows = Vec::new();
    for (revision, versions) in missing(tables.protocol, |it| it.versions, &protocol) {
        let header = revision.transport_header.map(|it| header(it, versions)).transpose()?;
        protocol_rows.push(protocol_row(revision, versions, header));
    }
    let channel_rows =
        missing(tables.channels, |it| it.versions, &channels).map(|(at, versions)| {
            let rows = at.channels.iter().map(|Channel { name, id, family }| {
                format!("framing::Channel {{ name: {name:?}, id: {id}, family: {family:?} }}")
            });
            let (versions, rows) = (between(versions), rows.format(", "));
            format!("framing::ChannelsRevision {{ versions: {versions}, channels: &[{rows}] }}")
        });
    let (mut family_rows, mut container_rows) = (Vec::new(), Vec::new());
    for (at, range) in missing(tables.families, |it| it.versions, &families) {
        let rows = at.families.iter().map(|it| header(it.header, range).map(|ty| family(it, ty)));
        let (rows, versions) = (rows.collect::<Result<Vec<_>, _>>()?.join(", "), between(range));
        family_rows.push(format!(
            "framing::FamiliesRevision {{ versions: {versions}, families: &[{rows}] }}"
        ));
        let rules = tables.containers.iter().filter(|rule| rule.versions == at.versions);
        container_rows.extend(rules.map(|ContainerRevision { family, marker, direction, .. }| {
            format!(
                "framing::ContainerRevision {{ versions: {versions}, family: {family:?}, marker: {marker},
                 direction: wire_core::Direction::{direction:?}, gate: framing::Gate::Any }}"
            )
        }));
    }
    folder.add_rows(&protocol, protocol_rows);
    folder.add_rows(&channels, channel_rows.collect());
    folder.add_rows(&families, family_rows);
    folder.add_rows(&containers, container_rows);
    Ok(())
}

/// Each revision with each range of it that a list lacks. The newest is first, so that its header takes
/// the plain name.
fn missing<'r, R>(
    revisions: &'r [R],
    versions: fn(&R) -> Versions,
    list: &TableList,
) -> impl Iterator<Item = (&'r R, Versions)> {
    let each = revisions
        .iter()
        .flat_map(|it| gaps(versions(it), list.covered.clone()).map(move |gap| (it, gap)));
    each.collect_vec().into_iter().rev()
}

fn protocol_row(it: &ProtocolRevision<'_>, versions: Versions, header: Option<String>) -> String {
    let mut constants = it.constants.iter().map(|TransportConstant { name, value, stock }| {
        format!("framing::TransportConstant {{ name: {name:?}, value: {value}, stock: {stock} }}")
    });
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
            format!("Some(framing::Escape {{ value: {}, field: {:?} }})", it.value, field_name(it.field))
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
