//! `export --wireshark`, for the bundled protocols. A user's own are in the `language` test.

use wire_core::Direction::{ToClient, ToServer};

use crate::{
    sandbox::Sandbox,
    tshark::{Dissector, EXPORT, connection, info, tshark},
};

/// A frame of the demo: `Say { audience: Harbour, text: "Эй", mentions: [Speaker, Ship(42), Goods] }`.
const SAY: &[u8] = b"\x00\x0f\x02\x23\x68\x21\xc8\x21\x18\x52\x01\x00\x00\x10\xa8\x61\x32";

fn exported(protocol: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("export {protocol} {EXPORT}")).exits(0);
    sandbox
}

#[test]
fn a_script_replaces_an_earlier_one_and_nothing_else() {
    let sandbox = exported("demo");
    sandbox
        .run("export demo --wireshark wire.lua")
        .exits(0)
        .says("wrote 6 messages")
        .says("Decode As");
    let printed = sandbox.run("export demo --wireshark -").exits(0).stdout;
    assert_eq!(printed, sandbox.read("wire.lua"));

    sandbox.write("init.lua", "mine");
    sandbox.run("export demo --wireshark init.lua").exits(2).says("give --force");
    sandbox
        .run("export demo --wireshark init.lua --force --version 9")
        .exits(2)
        .says("no version 9");
    assert_eq!(sandbox.read("init.lua"), "mine");
    sandbox.run("export demo --wireshark init.lua --force").exits(0);
    assert_eq!(sandbox.read("init.lua"), printed);
}

#[test]
#[ignore = "needs tshark"]
fn the_tree_has_names_and_bits_and_filters_take_both_numbers_and_names() {
    let (sandbox, packets) = (exported("demo"), [connection(0).send(ToServer, SAY)]);
    let tree = tshark(&sandbox, &packets, &["-O", "demo"]);
    let lines = [
        "    .... .011 = audience: Harbour (3)",
        "    text: Эй",
        "    mentions: 3 items",
        "        [2] mentions: Goods",
        "            0... .... ..11 0010 = crates: 100",
    ];
    lines.iter().for_each(|line| assert!(tree.lines().any(|it| it == *line), "{line}\n{tree}"));
    let filter = r#"demo.Say.audience == "Harbour" && demo.Mention.Ship.ship == 42 && demo.message == "Say""#;
    assert_eq!(info(&sandbox, &packets, &["-Y", filter]), ["Say"]);
    assert!(info(&sandbox, &packets, &["-Y", "demo.Mention.Ship.ship == 43"]).is_empty());
}

#[test]
#[ignore = "needs tshark"]
fn frames_are_found_however_the_stream_is_cut() {
    let (sandbox, stream, mut packets) = (exported("demo"), SAY.repeat(3), Vec::new());
    for size in 1..=stream.len() {
        let mut connection = connection(size);
        packets.extend(stream.chunks(size).map(|bytes| connection.send(ToClient, bytes)));
    }
    for passes in [&[][..], &["-2"]] {
        let texts = tshark(
            &sandbox,
            &packets,
            &[passes, &["-T", "fields", "-e", "demo.Say.text"]].concat(),
        );
        assert_eq!(texts.matches("Эй").count(), 3 * stream.len());
    }
}

#[test]
#[ignore = "needs tshark"]
fn a_bad_frame_is_marked_and_the_next_is_read() {
    let stream = [b"\x00\x02\x02\x23", SAY, b"\x00\x02\x63\xaa", b"\x00\x00", SAY].concat();
    let summary = "Say, [Malformed], Say, Unknown 0x0063, [Not dissected], [Malformed], Say";
    assert_eq!(info(&exported("demo"), &[connection(0).send(ToServer, &stream)], &[]), [summary]);
}

#[test]
#[ignore = "needs tshark"]
fn the_demos_values_are_wires() {
    let frame = |opcode, body: &[u8]| {
        [&(body.len() as u16 + 1).to_be_bytes()[..], &[opcode as u8], body].concat()
    };
    let dissector = Dissector { sandbox: &exported("demo"), name: "demo", frame };
    assert!(dissector.agrees_on(&wire_messages::demo::REGISTRY, None, 20, |_| true) > 1000);
}

#[cfg(feature = "wildstar")]
mod wildstar {
    use wire_core::framing::{Entry, stream::Protocol};
    use wire_messages::wildstar::{REGISTRY, WildStar};

    use super::*;

    fn frame(opcode: u16, body: &[u8]) -> Vec<u8> {
        [&(body.len() as u32 + 6).to_le_bytes()[..], &opcode.to_le_bytes(), body].concat()
    }

    #[test]
    #[ignore = "needs tshark"]
    fn every_messages_values_are_wires() {
        // A sample of a clear envelope holds no frame.
        let is_clear_envelope = |entry: &Entry| {
            let mut envelopes = WildStar::FORMAT.envelopes().iter();
            envelopes.any(|it| !it.is_sealed() && Some(it.opcode()) == entry.address.opcode())
        };
        let dissector = Dissector { sandbox: &exported("wildstar"), name: "wildstar", frame };
        let values = dissector.agrees_on(&REGISTRY, None, 3, |entry| !is_clear_envelope(entry));
        println!("{values} values of {} messages", REGISTRY.entries().len());
        assert!(values > 3 * REGISTRY.entries().len());
    }
}

#[cfg(feature = "minecraft")]
mod minecraft {
    use std::io::Write;

    use flate2::{Compression, write::ZlibEncoder};
    use wire_messages::minecraft::REGISTRY;

    use super::*;

    fn varint(number: usize) -> Vec<u8> {
        match number {
            ..0x80 => vec![number as u8],
            _ => [vec![number as u8 | 0x80], varint(number >> 7)].concat(),
        }
    }

    fn sized(bytes: &[u8]) -> Vec<u8> {
        [&varint(bytes.len()), bytes].concat()
    }

    fn frame(id: u16, body: &[u8]) -> Vec<u8> {
        sized(&[&varint(id.into()), body].concat())
    }

    fn deflated(content: &[u8]) -> Vec<u8> {
        let mut encoder = ZlibEncoder::new(varint(content.len()), Compression::default());
        encoder.write_all(content).unwrap();
        sized(&encoder.finish().unwrap())
    }

    #[test]
    #[ignore = "needs tshark"]
    fn a_login_is_followed_to_its_chat_with_the_values_that_wire_reads() {
        let (uuid, line) = ([7; 16], "Привет! ".repeat(12));
        let plain = |content: &[&[u8]]| sized(&[&[0], &content.concat()[..]].concat());
        // At 1.21.4: a time, a salt, no signature, an offset, and 20 bits of acknowledgements.
        let chat = [&[0x07][..], &sized(line.as_bytes()), &[0x11; 16], &[0; 5]].concat();
        let frames = [
            (ToServer, frame(0, &[&varint(769)[..], b"\x09localhost\x63\xdd\x02"].concat())),
            (ToServer, frame(0, &[&b"\x03Ann"[..], &uuid].concat())),
            (ToClient, [frame(3, &[64]), plain(&[&[2], &uuid, b"\x03Ann\0"])].concat()),
            (ToServer, plain(&[&[3]])),
            (ToClient, plain(&[&[3]])),
            (ToServer, [plain(&[&[3]]), deflated(&chat)].concat()),
        ];
        let (sandbox, mut connection) = (exported("minecraft"), connection(0));
        let mut packets = connection.handshake();
        for (way, bytes) in &frames {
            packets.extend(bytes.chunks(25).map(|piece| connection.send(*way, piece)));
        }
        let names = info(&sandbox, &packets, &["-2"]).join(", ");
        let ours = sandbox
            .run("decode minecraft --capture capture.pcap --port 7000 --json")
            .exits(0)
            .rows();
        let our_names = Vec::from_iter(ours.iter().map(|row| row["message"].as_str().unwrap()));
        assert_eq!((our_names.len(), our_names.join(", ")), (8, names));

        for (row, field, key, sent) in [
            (0, "protocol_version", "protocolVersion", "769"),
            (0, "server_port", "serverPort", "25565"),
            (1, "username", "username", "Ann"),
            (2, "threshold", "threshold", "64"),
            (7, "message", "message", &line),
            (7, "salt", "salt", "1229782938247303441"),
        ] {
            let filter = format!("minecraft.{}.{field}", our_names[row]);
            let shown = tshark(&sandbox, &packets, &["-T", "fields", "-e", &filter]);
            let read = ours[row]["fields"][key].to_string();
            assert_eq!((shown.trim_matches('\n'), read.trim_matches('"')), (sent, sent));
        }
    }

    #[test]
    #[ignore = "needs tshark"]
    fn the_values_of_an_old_and_a_new_release_are_wires() {
        for version in ["1.8", "1.21.4"] {
            let sandbox = exported(&format!("minecraft --version {version}"));
            let dissector = Dissector { sandbox: &sandbox, name: "minecraft", frame };
            assert!(dissector.agrees_on(&REGISTRY, version.parse().ok(), 2, |_| true) > 500);
        }
    }
}
