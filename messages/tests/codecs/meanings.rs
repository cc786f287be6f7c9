//! WildStar's named messages: each is described, and naming a value refuses no other.

use wire_core::layout::{Accepts, Verified};
use wire_core::normal::{Kind, NormalForm};
use wire_core::{Arena, Wire};
use wire_messages::wildstar::REGISTRY;
use wire_messages::wildstar::characters::{CharacterOptions, CharacterOptionsChanged};
use wire_messages::wildstar::combat::ThreatList;
use wire_messages::wildstar::common::PlayerPath;
use wire_messages::wildstar::items::WearCostume;
use wire_messages::wildstar::quests::UnlockPath;
use wire_messages::wildstar::units::UnitBonesChanged;

#[test]
fn a_message_whose_meaning_is_known_has_a_name_and_a_description() {
    let layouts = REGISTRY.entries().iter().map(|entry| entry.layout);
    let known: Vec<_> = layouts.filter(|it| it.verified >= Verified::Meaning).collect();
    assert!(known.len() >= 350, "{}", known.len());
    for layout in known {
        assert!(!layout.name.contains('0'), "{} is a neutral name", layout.name);
        assert!(!layout.doc.is_empty(), "{} has no description", layout.name);
    }
}

#[test]
fn every_enum_accepts_all_that_its_width_holds() {
    let mut enums = 0;
    for entry in REGISTRY.entries() {
        for node in NormalForm::of(entry.layout).unwrap().root().walk() {
            if let Kind::Int(int) = node.kind()
                && !int.values.is_empty()
            {
                assert!(matches!(int.accepts, Accepts::Any), "{}.{}", entry.name, node.path());
                enums += 1;
            }
        }
    }
    assert!(enums > 0);
}

#[test]
fn values_and_bits_with_no_name_are_kept() {
    assert_eq!(UnlockPath::decode(&[3]).unwrap().path, PlayerPath::Explorer);
    let unnamed = UnlockPath::decode(&[7]).unwrap();
    assert_eq!((unnamed.path, unnamed.to_bytes().unwrap()), (PlayerPath::Other(7), vec![7]));

    let bytes = [0x08, 0, 0, 0x80];
    let changed = CharacterOptionsChanged::decode(&bytes).unwrap();
    assert_eq!(changed.options, CharacterOptions::IGNORE_DUELS | CharacterOptions(1 << 31));
    assert_eq!(changed.to_bytes().unwrap(), bytes);
}

#[test]
fn numbers_that_the_table_lists_as_bytes_are_little_endian() {
    let list =
        ThreatList { unit: 1, attackers: [0x0102, 0, 0, 0, 0], threats: [0, 0, 0, 0, 3 << 24] };
    let bytes = [&[1, 0, 0, 0, 2, 1][..], &[0; 37], &[3]].concat();
    assert_eq!(list.to_bytes().unwrap(), bytes);
    assert_eq!(ThreatList::decode(&bytes).unwrap(), list);
}

#[test]
fn floats_and_signed_numbers_that_the_table_does_not_mark_keep_their_bits() {
    assert_eq!(WearCostume::decode(&[0xff; 4]).unwrap().index, -1);
    assert_eq!(WearCostume { index: -1 }.to_bytes().unwrap(), [0xff; 4]);

    // 1.5, and a signalling NaN.
    let bytes = [9, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0xc0, 0x3f, 1, 0, 0x80, 0x7f];
    let arena = Arena::new();
    let changed = UnitBonesChanged::decode_in(&bytes, &arena).unwrap();
    assert_eq!(changed.bones[0], 1.5);
    assert_eq!(changed.to_bytes().unwrap(), bytes);
}
