//! Packets that real servers sent. These need `WIRE_REFERENCE`.

use std::fs;

use allocation_counter::measure;
use wire_core::framing::{Entry, Role, channels::Link};
use wire_core::interpreter::{Agreed, compare};
use wire_core::{Arena, Direction};
use wire_messages::minecraft::{REGISTRY, TABLES};

struct Captured {
    entry: &'static Entry,
    body: Vec<u8>,
}

fn captured(row: &str) -> Captured {
    let row: serde_json::Value = serde_json::from_str(row).unwrap();
    let text = |key| row[key].as_str().unwrap();
    let way = if text("dir") == "s2c" { Direction::ToClient } else { Direction::ToServer };
    let link: Link<'_> =
        Link::new(&TABLES, text("version").parse().unwrap(), Role::receiving(way)).unwrap();
    let bytes = hex::decode(text("bytes")).unwrap();
    let packet =
        link.packets(link.channel(text("state")).unwrap(), &bytes).next().unwrap().unwrap();
    Captured { entry: REGISTRY.find_packet(&packet).unwrap(), body: packet.body().to_vec() }
}

fn captures() -> Vec<Captured> {
    let files = fs::read_dir(wire_reference::path!("minecraft/traffic")).unwrap();
    let rows: String =
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert!(!rows.is_empty());
    rows.lines().map(captured).collect()
}

#[wire_reference::test]
fn both_codecs_write_back_every_captured_packet() {
    for Captured { entry, body } in captures() {
        let agreed = compare(entry, &body, None).unwrap();
        let is_same = matches!(&agreed, Agreed::Accepted { bytes, .. } if *bytes == body);
        assert!(is_same, "{}: {agreed:?}", entry.layout.name);
    }
}

#[wire_reference::test]
fn no_captured_packet_touches_the_heap_with_a_warm_arena() {
    let (captures, mut arena) = (captures(), Arena::new());
    let mut buffer = vec![0; captures.iter().map(|captured| captured.body.len()).max().unwrap()];
    let mut pass = || {
        for Captured { entry, body } in &captures {
            arena.reset();
            let written = entry.decode(body, &arena, None, |it| it.encode_with(&mut buffer, None));
            assert_eq!(written, Ok(Ok(body.len())));
        }
    };
    assert!(measure(&mut pass).count_total > 0, "a cold arena is counted");
    // A reset keeps only the arena's last chunk, which is large enough by the second time.
    pass();
    assert_eq!(measure(pass).count_total, 0);
}
