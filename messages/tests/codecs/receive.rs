//! Any bytes at each protocol's entry point. The fuzz targets use this file too.
//!
//! Each function panics on a fault in the library, and says how many messages it could read.

#![allow(dead_code, reason = "which of these are used depends on the features")]

use wire_core::Arena;
use wire_core::framing::{Entry, Registry, channels, stream};
use wire_core::interpreter::{Agreed, Interpreter, compare};

/// The key of enciphered fields.
pub const KEY: &[u8] = b"sixteen-byte key";

/// Takes a stream of frames, in chunks of this size and also all at once.
pub fn stream<P: stream::Protocol>(
    link: stream::Link<P>,
    registry: &Registry,
    bytes: &[u8],
    chunk_len: usize,
) -> usize {
    let summary = |packet: stream::Packet<'_, P>| (packet.opcode(), packet.body().to_vec());
    let (mut framer, mut chunked) = (link.framer(), Vec::new());
    for chunk in bytes.chunks(chunk_len) {
        chunked.extend(framer.packets(chunk).flatten().map(summary));
    }
    let packets: Vec<_> = link.packets(bytes).flatten().collect();
    assert_eq!(chunked, packets.iter().copied().map(summary).collect::<Vec<_>>());

    let read = |mut packet: stream::Packet<'_, P>| {
        // A sealed envelope's cipher is the server's business, so its content stands as it is.
        while let Some(content) = packet.sealed().ok()? {
            packet = packet.unsealed(content).ok()?;
        }
        assert_eq!(summary(packet.into_owned().packet()), summary(packet));
        let entry = registry.find_opcode(packet.opcode(), link.role().incoming())?;
        matches!(compare(entry, packet.body(), None).unwrap(), Agreed::Accepted { .. })
            .then_some(())
    };
    packets.into_iter().filter_map(read).count()
}

/// Takes one deciphered payload of a channel: a message, or a container of them.
pub fn payload<P>(
    link: &channels::Link<'_, P>,
    registry: &Registry,
    channel: u8,
    bytes: &[u8],
) -> usize {
    let read = |packet: &channels::Packet<'_>| {
        link.header_fields(packet).expect("a packet has a whole header");
        let alone = [&packet.header_bytes(), packet.body()].concat();
        let again = link.packets(channel, &alone).next().expect("it is a packet").unwrap();
        assert_eq!((again.command(), again.object()), (packet.command(), packet.object()));
        assert_eq!(again.body(), packet.body());
        registry.find_packet(packet).is_some_and(|entry| reads(link, entry, packet))
    };
    link.packets(channel, bytes).flatten().filter(read).count()
}

fn reads<P>(link: &channels::Link<'_, P>, entry: &Entry, packet: &channels::Packet<'_>) -> bool {
    compare(entry, packet.body(), link.cipher()).unwrap();

    // A packet may also end in padding, which a bare body may not.
    let interpreter = Interpreter::new(entry.layout).with_cipher(link.cipher());
    let interpreted = packet.read_with(entry.layout, |bytes| interpreter.decode_prefix(bytes));
    let interpreted = interpreted.ok().map(|value| interpreter.rederive(&value).unwrap());
    let compiled = entry.decode_packet(packet, &Arena::new(), |message| message.to_value()).ok();
    assert_eq!(compiled, interpreted, "{}", entry.layout.name);
    compiled.is_some()
}
