//! Reads a capture from its first packet to its last.

use std::{io::Read, mem, path::Path};

use anyhow::{Result, bail};
use wire_conformance::payload::Row;

use super::{
    connections::Connections,
    context::Context,
    event::Event,
    file,
    network::Network,
    sink::{Sink, Skipped},
};
use crate::{
    output::{self, Answering, Rejected},
    target::Target,
};

/// Gives an observer each of a protocol's payloads, in the order that each connection has them. It warns of
/// what it cannot read, and goes on. With no `ports`, a connection is read if it seems to be of the protocol.
/// `stated` has what the user says of the version, the key and the channel.
///
/// It fails if there is no payload at all. A file that is damaged or cut short fails after all that
/// comes before the fault.
pub(crate) fn read(
    name: &Path,
    input: impl Read,
    target: &Target,
    ports: &[u16],
    stated: &Row,
    mut observer: impl FnMut(Event<'_>) -> Result<()>,
) -> Result<()> {
    let context = Context::new(target, ports, stated, Sink::new(&mut observer))?;
    let (mut connections, mut network) = (Connections::new(&context), Network::new());
    let (mut has_packets, mut is_snapped) = (false, false);
    let len = name.metadata().ok().filter(|it| it.is_file()).map(|it| it.len());
    let ending = file::read(output::with_progress(Answering(input), len), |record| {
        has_packets = true;
        match network.open(&record) {
            Ok(Some(packet)) => {
                is_snapped |= packet.snapped > 0;
                connections.add(record.stamp, &packet);
            }
            Ok(None) => {}
            Err(why) => context.sink.borrow_mut().skip(why),
        }
        context.sink.borrow().outcome.is_ok()
    });
    connections.finish();

    let Sink { outcome, has_events, skipped, .. } = &mut *context.sink.borrow_mut();
    mem::replace(outcome, Ok(()))?;
    skipped.insert(Skipped::Fragmented, network.incomplete());
    for (why, count) in skipped.iter().filter(|&(_, &count)| count > 0) {
        output::warn(format_args!("skipped {why}: {count}"));
    }
    let (name, protocol) = (name.display(), target.catalog.name);
    let hint = if is_snapped { ", and its snap length cuts packets short" } else { "" };
    match ending {
        Ok(()) if *has_events => Ok(()),
        Ok(()) => bail!(Rejected(format!("{name}: found no message of {protocol}{hint}"))),
        Err(fault) if has_packets => bail!(Rejected(format!("{name}: {fault}"))),
        Err(fault) => bail!("{name}: {fault}"),
    }
}
