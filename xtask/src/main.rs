//! The `wire` binary: the commands, over the bundled protocols.

mod bench;

use wire_core::framing::stream::Protocol as _;
use wire_messages::*;
use wire_xtask::{Carried, Protocol};

fn main() -> std::process::ExitCode {
    // A copy of the repository's `wire.toml`, so that an installed binary knows the same references.
    let carried =
        |folder, files| Carried { config: include_str!("../bundled.toml"), folder, files };
    let protocols = [
        Protocol::new("demo", &demo::REGISTRY)
            .with_format(&demo::Demo::FORMAT)
            .carrying(carried("messages/src/demo/reference", demo::REFERENCES)),
        #[cfg(feature = "league")]
        Protocol::new("league", &league::REGISTRY)
            .carrying(carried("messages/src/league", league::REFERENCES)),
        #[cfg(feature = "minecraft")]
        Protocol::new("minecraft", &minecraft::REGISTRY)
            .with_format(&minecraft::Minecraft::FORMAT)
            .carrying(carried("", &[])),
        #[cfg(feature = "wildstar")]
        Protocol::new("wildstar", &wildstar::REGISTRY)
            .with_format(&wildstar::WildStar::FORMAT)
            .carrying(carried("messages/src/wildstar", wildstar::REFERENCES)),
    ];
    bench::run_if_asked().unwrap_or_else(|| wire_xtask::run(&protocols))
}
