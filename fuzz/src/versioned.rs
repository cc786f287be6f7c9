//! A target for any versioned protocol.
//!
//! An input is a byte that picks a version, a byte whose lowest bit picks the end and whose others
//! are the channel's id, and a payload.

use wire_core::framing::{Registry, Role, channels::Link};
use wire_core::{Delivery, Version};

use crate::{cipher, payloads, receive};

/// Both ends of a connection, at each version where some revision begins.
pub struct Ends {
    registry: &'static Registry,
    versions: Vec<Version>,
    /// The server's, then the client's.
    links: Vec<[Link<'static>; 2]>,
}

impl Ends {
    /// The ends for this protocol.
    pub fn of(registry: &'static Registry) -> Self {
        let revisions = registry.entries().iter().flat_map(|entry| entry.revisions());
        let mut versions: Vec<_> = revisions.map(|revision| revision.versions.from).collect();
        versions.sort();
        versions.dedup();
        assert!(versions.len() <= 256, "one byte picks the version");
        let link = |version, role| {
            let link = Link::new(registry.tables().unwrap(), version, role);
            link.unwrap().with_cipher(cipher().clone())
        };
        let ends = |&version| [link(version, Role::Server), link(version, Role::Client)];
        Self { registry, links: versions.iter().map(ends).collect(), versions }
    }

    /// Takes one input.
    pub fn receive(&self, input: &[u8]) {
        if let [version, lane, payload @ ..] = input {
            let ends = &self.links[usize::from(*version) % self.links.len()];
            receive::payload(&ends[usize::from(lane & 1)], self.registry, lane >> 1, payload);
        }
    }

    /// Samples of each type at its last revision, alone and, where they may be, in a container.
    pub fn seeds(&self) -> Vec<Vec<u8>> {
        let mut seeds = Vec::new();
        for entry in self.registry.entries() {
            let Some(revision) = entry.revisions().last() else { continue };
            let version = self.versions.binary_search(&revision.versions.from).unwrap();
            let to_client = Role::receiving(revision.direction) == Role::Client;
            let sender = &self.links[version][usize::from(!to_client)];
            let channel = sender.channel(revision.route.channel).unwrap();
            let opening = vec![version as u8, channel << 1 | u8::from(to_client)];
            let mut container = opening.clone();
            let mut packer = sender.packer(channel, 500, &mut container).ok();
            for body in payloads(entry.layout) {
                let mut alone = opening.clone();
                sender.write_body(channel, 0, revision.command, &body, &mut alone).unwrap();
                seeds.push(alone);
                if let Some(packer) = &mut packer {
                    let _ = packer.push_body(7, revision.command, Delivery::Reliable, &body);
                }
            }
            seeds.extend(packer.and_then(|packer| packer.finish()).map(|_| container));
        }
        seeds
    }
}
