//! WildStar against bodies that another implementation wrote, with the leaves that it put in them.
//!
//! They are in the folder that `WIRE_REFERENCE` names.

use std::fs;

use serde_json::{Value as Json, json};
use wire_core::interpreter::{Interpreter, Written};
use wire_core::layout::Sugar;
use wire_core::{Arena, Direction, Layout, Value, Wire};
use wire_messages::wildstar::{Property, REGISTRY, Stat, UnitCreated};

fn rows(file: &str) -> Vec<Json> {
    let path = wire_reference::path!("wildstar").join(file);
    let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    let rows: Vec<_> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!rows.is_empty());
    rows
}

fn bytes_of(row: &Json) -> Vec<u8> {
    hex::decode(row["bytes"].as_str().unwrap()).unwrap()
}

/// A value's leaves, as the vectors list them.
fn leaves(layout: &Layout<'_>, value: &Value) -> Json {
    let leaf = |leaf| match leaf {
        Written::Bits { width, value } => json!([width, value.to_string()]),
        Written::PackedFloat(bits) => json!(["h", bits.to_string()]),
        Written::Text { sugar, value: Value::Units(units) } => {
            let kind = if sugar == Some(Sugar::Wide) { "w" } else { "t" };
            json!([kind, String::from_utf16(&units).unwrap()])
        }
        narrow => panic!("the vectors have nothing like {narrow:?}"),
    };
    Interpreter::new(layout).leaves(value).unwrap().into_iter().map(leaf).collect()
}

#[wire_reference::test]
fn every_body_decodes_to_its_leaves_and_writes_back() {
    for row in rows("vectors/messages.jsonl") {
        let direction = if row["dir"] == "c2s" { Direction::ToServer } else { Direction::ToClient };
        let entry = REGISTRY.find_opcode(row["op"].as_u64().unwrap() as u16, direction).unwrap();
        let (bytes, mut written) = (bytes_of(&row), Vec::new());
        let read = entry.decode(&bytes, &Arena::new(), None, |message| {
            message.append_with(&mut written, None).unwrap();
            (message.to_value(), message.bit_len())
        });
        let (value, bits) = read.unwrap();
        assert_eq!(leaves(entry.layout, &value), row["leaves"], "{}", entry.name);
        assert_eq!((json!(bits), written), (row["bits"].clone(), bytes), "{}", entry.name);
    }
}

#[wire_reference::test]
fn the_names_of_a_units_numbers_fit_real_traffic() {
    let mut creatures = 0;
    for row in rows("traffic/0262.jsonl") {
        let (bytes, arena) = (bytes_of(&row), Arena::new());
        let unit = UnitCreated::decode_in(&bytes, &arena).unwrap();
        let stat = |stat| unit.stats.iter().find(|it| it.stat == stat).map(|it| it.bits);
        let Some(health) = stat(Stat::Health) else { continue };
        let most = unit.properties.iter().find(|it| it.property == Property::BaseHealth).unwrap();
        assert!(health as f32 <= most.value.ceil(), "{unit:?}");
        assert!(matches!(stat(Stat::Sheathed), Some(0 | 1)), "{unit:?}");
        creatures += 1;
    }
    assert!(creatures > 0);
}

/// Reads a row as this type and writes it back, if its leaves are of that type's kinds.
fn primitive<T: for<'a> Wire<'a>>(row: &Json) -> bool {
    let kinds = |leaves: &Json| -> Vec<Json> {
        leaves.as_array().unwrap().iter().map(|leaf| leaf[0].clone()).collect()
    };
    if kinds(&leaves(T::LAYOUT, &T::empty().to_value())) != kinds(&row["leaves"]) {
        return false;
    }
    let (bytes, mut written) = (bytes_of(row), Vec::new());
    let read = T::decode_in(&bytes, &Arena::new()).unwrap();
    read.append_to(&mut written).unwrap();
    assert_eq!(leaves(T::LAYOUT, &read.to_value()), row["leaves"]);
    assert_eq!((json!(read.bit_len()), written), (row["bits"].clone(), bytes));
    true
}

/// A check for each pair of a leading width and what follows it.
macro_rules! primitives {
    ($($type:ty: $($(@$lead:ident)? $form:ident),*;)*) => {
        [$($({
            #[derive(Wire)]
            struct Primitive {
                $(#[wire($lead)] lead: u8,)?
                #[wire($form)]
                value: $type,
            }
            primitive::<Primitive> as fn(&Json) -> bool
        }),*),*]
    };
}

#[wire_reference::test]
fn every_primitive_decodes_to_its_leaves_and_writes_back() {
    #[rustfmt::skip]
    let checks = primitives! {
        String: wide, @u3 wide, @u7 wide, wide_terminated, @u3 wide_terminated, @u7 wide_terminated;
        u64:
            @u2 u1, @u1 u2, @u2 u2, @u3 u2, @u4 u3, @u5 u4, @u4 u5, @u5 u5, @u6 u5, @u7 u6, @u1 u7,
            @u1 u8, @u2 u8, @u7 u8, @u3 u9, @u4 u10, @u5 u11, @u6 u12, @u7 u13, @u1 u14, @u3 u14,
            @u4 u14, @u5 u14, @u2 u15, @u1 u16, @u3 u16, @u6 u16, @u7 u16, @u4 u17, @u5 u18,
            @u6 u19, @u7 u20, @u1 u21, @u2 u21, @u3 u21, @u4 u21, @u2 u22, @u3 u23, @u4 u24,
            @u5 u25, @u6 u26, @u7 u27, @u1 u28, @u2 u29, @u3 u30, @u4 u31, @u1 u32, @u2 u32,
            @u3 u32, @u4 u32, @u5 u32, @u6 u32, @u7 u32, @u6 u33, @u7 u34, @u1 u35, @u2 u36,
            @u3 u37, @u4 u38, @u5 u39, @u6 u40, @u7 u41, @u1 u42, @u2 u43, @u3 u44, @u4 u45,
            @u5 u46, @u1 u47, @u2 u47, @u3 u47, @u6 u47, @u7 u48, @u1 u49, @u2 u50, @u3 u51,
            @u4 u52, @u5 u53, @u6 u54, @u7 u55, @u1 u56, @u2 u57, @u3 u58, @u4 u59, @u5 u60,
            @u6 u61, @u7 u62, @u1 u63, @u1 u64, @u2 u64, @u3 u64, @u4 u64, @u5 u64, @u6 u64,
            @u7 u64;
    };
    for row in rows("vectors/primitives.jsonl") {
        assert!(checks.iter().any(|check| check(&row)), "no type is declared for {row}");
    }
}

#[wire_reference::test]
fn every_float_packs_and_unpacks_alike_or_is_refused_as_out_of_range() {
    #[derive(Wire)]
    struct Packed(#[wire(packed_float)] f32);

    for row in rows("vectors/packed-float.jsonl") {
        let packed = (row["packed"].as_u64().unwrap() as u16).to_le_bytes();
        if let Some(unpacked) = row.get("unpacked_f32_bits") {
            assert_eq!(*unpacked, Packed::decode(&packed).unwrap().0.to_bits(), "{row}");
            continue;
        }
        let float = f32::from_bits(row["f32_bits"].as_u64().unwrap() as u32);
        let mut written = [0; 2];
        let result = Packed(float).encode(&mut written);
        if float.abs() < 131040.0 {
            assert_eq!((result, written), (Ok(2), packed), "{row}");
        } else {
            assert!(result.is_err(), "{row}");
        }
    }
}
