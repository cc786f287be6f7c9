//! The `wire` binary: the commands, over the bundled protocols.

mod bench;

use wire_core::framing::stream::Protocol as _;
use wire_xtask::{Carried, Protocol};

/// A copy of the repository's `wire.toml`, so that an installed binary knows the same references.
const CARRIED: Carried =
    Carried { config: include_str!("../bundled.toml"), folder: "", files: &[] };

fn main() -> std::process::ExitCode {
    if let Some(code) = bench::run_if_asked() {
        return code;
    }
    wire_xtask::run(&[
        Protocol::new("demo", &wire_messages::demo::REGISTRY)
            .with_format(&wire_messages::demo::Demo::FORMAT)
            .carrying(Carried {
                folder: "messages/src/demo/reference",
                files: wire_messages::demo::REFERENCES,
                ..CARRIED
            }),
        #[cfg(feature = "league")]
        Protocol::new("league", &wire_messages::league::REGISTRY).carrying(Carried {
            folder: "messages/src/league",
            files: wire_messages::league::REFERENCES,
            ..CARRIED
        }),
        #[cfg(feature = "minecraft")]
        Protocol::new("minecraft", &wire_messages::minecraft::REGISTRY)
            .with_format(&wire_messages::minecraft::Minecraft::FORMAT)
            .carrying(CARRIED),
        #[cfg(feature = "wildstar")]
        Protocol::new("wildstar", &wire_messages::wildstar::REGISTRY)
            .with_format(&wire_messages::wildstar::WildStar::FORMAT)
            .carrying(Carried {
                folder: "messages/src/wildstar",
                files: wire_messages::wildstar::REFERENCES,
                ..CARRIED
            }),
    ])
}
