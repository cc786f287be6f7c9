//! A snapshot of every declared layout, so that a change on the wire shows in review.

use std::fmt::Write;

use wire_core::Address;

use crate::PROTOCOLS;

#[test]
fn every_layout_is_as_reviewed() {
    for (protocol, registry) in PROTOCOLS {
        let mut lines = Vec::new();
        for entry in registry.entries() {
            let mut text = format!("{}: {}", entry.layout.name, entry.layout);
            if let Address::Opcode { opcode, direction } = entry.address {
                text = format!("{opcode:#06X} {direction} {text}");
            }
            for revision in entry.revisions() {
                let (versions, route) = (revision.versions, revision.route);
                write!(text, "\n  {versions} {} {}", revision.direction, revision.command).unwrap();
                for route in [route].iter().chain(revision.also_on) {
                    write!(text, " {} {}", route.channel, route.delivery).unwrap();
                }
            }
            lines.push(text);
        }
        lines.sort();
        insta::assert_snapshot!(*protocol, lines.join("\n"));
    }
}
