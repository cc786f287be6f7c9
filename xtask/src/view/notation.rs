//! Addresses, sizes, labels and doc comments, as every command writes them.

use itertools::Itertools;
use wire_conformance::payload::Destination;
use wire_core::{
    Direction, Revision,
    layout::{Extent, Field, Layout, Verified},
};

/// An opcode: `0x009A`.
pub(crate) fn opcode(opcode: u16) -> String {
    format!("{opcode:#06X}")
}

/// The flags that address a payload, apart from `--version`.
pub(crate) fn flags(destination: &Destination) -> String {
    match destination {
        Destination::Opcode { op, dir } => format!("--op {} --dir {dir}", opcode(*op)),
        Destination::Channel { channel, dir, .. } => format!("--channel {channel} --dir {dir}"),
    }
}

/// Each of some directions, once: `c2s, s2c`.
pub(crate) fn directions(directions: impl Iterator<Item = Direction>) -> String {
    directions.sorted().dedup().join(", ")
}

/// A revision's channels: `events (reliable), transient (unreliable)`.
pub(crate) fn routes(revision: &Revision<'_>) -> String {
    let routes = revision.routes();
    routes.map(|route| format!("{} ({})", route.channel, route.delivery)).join(", ")
}

/// What there is to say of a whole layout: its size, its labels and where it is declared.
pub(crate) fn summary(layout: &Layout<'_>) -> String {
    let facts = [
        Some(size(layout.extent())),
        (layout.is_msb_first() == Some(true)).then(|| "msb_first".into()),
        layout.trailing_bytes.then(|| "may have trailing bytes".into()),
        verified(layout.verified).map(String::from),
        (layout.line > 0).then(|| format!("{}:{}", layout.file, layout.line)),
    ];
    facts.into_iter().flatten().join(", ")
}

/// The first paragraph of a doc comment, on one line.
pub(crate) fn headline(doc: &str) -> String {
    without_links(&doc.trim().lines().map(str::trim).take_while(|it| !it.is_empty()).join(" "))
}

/// A doc comment with its links to Rust items as plain `code`.
pub(crate) fn without_links(doc: &str) -> String {
    doc.replace("[`", "`").replace("`]", "`")
}

/// The labels of a field that change nothing on the wire.
pub(crate) fn labels(field: &Field<'_>) -> Vec<&'static str> {
    let labels = [field.derived.then_some("derived"), field.secret.then_some("secret")];
    labels.into_iter().chain([verified(field.verified)]).flatten().collect()
}

/// How far something has been checked, if at all.
pub(crate) fn verified(verified: Verified) -> Option<&'static str> {
    match verified {
        Verified::No => None,
        Verified::Layout => Some("layout verified"),
        Verified::Meaning => Some("meaning verified"),
        Verified::Live => Some("verified live"),
    }
}

/// A size: `12 bytes`, `at least 37 bits`.
pub(crate) fn size(extent: Extent) -> String {
    match (extent.fixed, extent.min_bits) {
        (true, exact) => bits(exact),
        (false, 0) => "any size".into(),
        (false, least) => format!("at least {}", bits(least)),
    }
}

/// A number of bits, in bytes where they are whole.
pub(crate) fn bits(bits: usize) -> String {
    if bits.is_multiple_of(8) { count(bits / 8, "byte") } else { count(bits, "bit") }
}

/// A count with its noun: `1 item`, `2 items`.
pub(crate) fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
