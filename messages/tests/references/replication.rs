//! League's replicated values and name hash: by the rules, and on a real game.

use std::{collections::BTreeMap, fs};

use serde_json::Value as Json;
use wire_core::{Arena, Dispatch, Version, Wire};
use wire_messages::league::{
    self, ChangedValues, Link, Replicated::*, UnitKind, ValueGroup, name_hash,
};

const VERSION: Version = Version::new(4, 12, 0, 356);

fn changed(which: u32, values: &[u8]) -> ChangedValues<'_> {
    ChangedValues { which, values, ..Wire::empty() }
}

#[test]
fn each_form_of_a_number_and_of_a_float_is_read_and_written() {
    let cases: [(_, &[u8]); 9] = [
        (Number(0), &[0]),
        (Number(300), &[0xAC, 0x02]),
        (Number(u32::MAX), &[0xFF, 0xFF, 0xFF, 0xFF, 0x0F]),
        (Float(0.0), &[0xFF]),
        (Float(-0.0), &[0, 0, 0, 0x80]),
        (Float(1.0), &[0, 0, 0x80, 0x3F]),
        (Float(f32::from_bits(0x3F80_00FD)), &[0xFD, 0, 0x80, 0x3F]),
        (Float(f32::from_bits(0x3F80_00FE)), &[0xFE, 0xFE, 0, 0x80, 0x3F]),
        (Float(f32::from_bits(0x3F80_00FF)), &[0xFE, 0xFF, 0, 0x80, 0x3F]),
    ];
    for (value, bytes) in cases {
        let (mut group, mut buffer) = (ValueGroup::default(), [0; ValueGroup::MAX_BYTES]);
        group.set(31, value).unwrap();
        assert_eq!(group.write(&mut buffer).unwrap(), changed(1 << 31, bytes));
        let numbers = if matches!(value, Number(_)) { 1 << 31 } else { 0 };
        assert_eq!(changed(1 << 31, bytes).read(numbers).unwrap(), group);
    }
}

#[test]
fn values_that_do_not_fill_their_group_are_refused_by_their_bit() {
    let refusal = |values, numbers| changed(0b101, values).read(numbers).unwrap_err().to_string();
    assert!(refusal(&[0xFF, 0, 0], 0).starts_with("values[2] at bit 8: "));
    assert_eq!(refusal(&[0xFF, 7, 7], 0b100), "values at bit 16: 1 byte left over");
    assert!(refusal(&[0xFF, 0x80, 0x80, 0x80, 0x80, 0x80, 0], 0b100).starts_with("values[2]"));
    assert!(ValueGroup::default().set(32, Number(1)).is_err());
    let group = changed(1, &[0, 0, 0x80, 0x3F]).read(0).unwrap();
    assert!(group.write(&mut [0; 3]).is_err());
}

#[test]
fn an_early_client_takes_four_bytes_for_every_value() {
    let (mut group, mut buffer) = (ValueGroup::default(), [[0; 4]; 32]);
    group.set(8, Number(2)).unwrap();
    group.set(0, Float(0.0)).unwrap();
    let words = group.write_words(&mut buffer);
    assert_eq!((words.which, words.values), (0x101, &[[0; 4], [2, 0, 0, 0]][..]));
    assert_eq!(words.read(1 << 8).unwrap(), group);
    assert!(league::ChangedValuesV1_0_0_126 { which: 1, ..words }.read(0).is_err());
}

#[derive(Dispatch)]
#[allow(clippy::large_enum_variant)]
enum Event<'a> {
    Champion(league::CreateChampionV3_10_0_237<'a>),
    Turret(league::CreateTurretV4_1_0_171<'a>),
    Prop(league::MapPropV3_13_0_399<'a>),
    Loadout(league::LoadoutV1_0_0_154),
    Replication(league::Replication<'a>),
}

/// Shows each of those events in a game at 4.12, with the object that its header names.
fn replay(file: &std::path::Path, mut see: impl FnMut(u32, Event<'_>)) {
    let client = Link::client(VERSION).unwrap();
    let text = fs::read_to_string(file).unwrap();
    let rows = text.lines().map(|line| serde_json::from_str::<Json>(line).unwrap());
    for row in rows.filter(|row| row["dir"] == "s2c") {
        let (bytes, arena) = (hex::decode(row["bytes"].as_str().unwrap()).unwrap(), Arena::new());
        let channel = client.channel(row["channel"].as_str().unwrap()).unwrap();
        for packet in client.packets(channel, &bytes) {
            let packet = packet.unwrap();
            packet.decode(&arena).unwrap().into_iter().for_each(|it| see(packet.object(), it));
        }
    }
}

#[wire_reference::test]
fn every_group_of_a_real_game_reads_by_its_kind_of_unit_and_writes_back_the_same() {
    let (mut kinds, mut groups) = (BTreeMap::new(), 0);
    replay(
        &wire_reference::path!("league/traffic/4.12.0.356.jsonl"),
        |object, event| match event {
            Event::Champion(it) => _ = kinds.insert(it.champion, UnitKind::Champion),
            Event::Turret(it) => _ = kinds.insert(it.turret, UnitKind::Turret),
            Event::Prop(it) => _ = kinds.insert(it.prop, UnitKind::Prop),
            // The recording leaves out the creation of a player's champion, which has the player's name.
            Event::Loadout(_) => _ = kinds.insert(object, UnitKind::Champion),
            Event::Replication(it) => {
                for unit in it.units {
                    // No message creates a building, and its id has all of its top byte set.
                    let other =
                        if unit.unit >> 24 == 0xFF { UnitKind::Building } else { UnitKind::Minion };
                    let kind = *kinds.get(&unit.unit).unwrap_or(&other);
                    for (number, changed) in unit.groups() {
                        let place = format!("{kind:?} {:#x} {number} {changed:x?}", unit.unit);
                        let group =
                            changed.read(kind.numbers(number, VERSION).unwrap()).expect(&place);
                        let mut buffer = [0; ValueGroup::MAX_BYTES];
                        assert_eq!(
                            group.write(&mut buffer).unwrap().values,
                            changed.values,
                            "{place}"
                        );
                        // Bytes that are taken for the wrong type come to floats of no sensible size.
                        let is_sensible = |it: f32| it == 0.0 || (1e-6..1e9).contains(&it.abs());
                        let mut values = group.iter().map(|(_, value)| value);
                        assert!(
                            values.all(|it| !matches!(it, Float(it) if !is_sensible(it))),
                            "{place} {group:?}"
                        );
                        groups += 1;
                    }
                }
            }
        },
    );
    assert_eq!(groups, 3134);
}

#[wire_reference::test]
fn the_summoner_spells_of_a_real_game_are_the_hashes_of_their_names() {
    let names = [
        "Flash",
        "Dot",
        "Heal",
        "Teleport",
        "Exhaust",
        "Haste",
        "Smite",
        "Barrier",
        "Boost",
        "Revive",
        "Mana",
        "Clairvoyance",
    ];
    let known = names.map(|name| name_hash(format!("Summoner{name}").as_bytes()));
    let mut seen = Vec::new();
    replay(&wire_reference::path!("league/traffic/4.12.0.356.jsonl"), |_, event| {
        if let Event::Loadout(loadout) = event {
            seen.extend(loadout.summoners.into_iter().filter(|&hash| hash != 0));
        }
    });
    assert_eq!(seen.iter().filter(|hash| known.contains(hash)).count(), seen.len(), "{seen:x?}");
    assert_eq!(seen.len(), 8);
}
