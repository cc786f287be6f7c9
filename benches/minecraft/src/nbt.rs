//! The NBT inside the packets, beside simdnbt: its reader that borrows, and its writer of owned values.

use std::{hint::black_box, io::Cursor, rc::Rc};

use simdnbt::borrow::{Nbt, read};
use wire_core::Wire;
use wire_messages::minecraft::v1_20_1::{NbtEntry, Slot};

use crate::kinds::Clientbound;
use crate::pair::{self, Input, Writers, lasting_arena};
use crate::{Case, packets};

/// Documents of one sort.
pub struct Documents {
    pub name: &'static str,
    pub inputs: Vec<Rc<Input>>,
}

pub fn find(packets: &[Rc<Input>]) -> Vec<Documents> {
    let (mut registries, mut heightmaps, mut small) = (Vec::new(), Vec::new(), Vec::new());
    let of_slot = |slot: &Slot<'static>| match *slot {
        Slot::Present { nbt_data, .. } => nbt_data,
        Slot::NotPresent => None,
    };
    for packet in packets {
        match packets::decode(packet.id, packet.bytes, lasting_arena()).unwrap() {
            Some(Clientbound::Login(login)) => registries.push(login.dimension_codec),
            Some(Clientbound::MapChunk(chunk)) => {
                heightmaps.push(chunk.heightmaps);
                small.extend(chunk.block_entities.iter().filter_map(|entity| entity.nbt_data));
            }
            Some(Clientbound::SetSlot(set)) => small.extend(of_slot(&set.item)),
            Some(Clientbound::WindowItems(window)) => {
                small.extend(window.items.iter().filter_map(of_slot))
            }
            _ => {}
        }
    }
    [("Registries", registries), ("Heightmaps", heightmaps), ("Items and block entities", small)]
        .into_iter()
        .filter(|(_, roots)| !roots.is_empty())
        .map(|(name, roots)| Documents { name, inputs: roots.into_iter().map(input).collect() })
        .collect()
}

fn input(root: NbtEntry<'static>) -> Rc<Input> {
    let bytes = &*root.to_bytes().unwrap().leak();
    // What it has borrowed, it writes wrongly: a list of strings loses its count.
    let theirs = simdnbt::owned::read(&mut Cursor::new(bytes)).unwrap();
    let input = Input::new(0, bytes, Writers::of(root), Box::new(move |out| theirs.write(out)));
    assert!(input.written_by_peer() == bytes);
    input
}

pub fn cases(documents: &Documents) -> [Case; 5] {
    pair::cases(
        documents.name,
        &documents.inputs,
        |input, arena| assert!(black_box(&NbtEntry::decode_in(input.bytes, arena)).is_ok()),
        |input| {
            assert!(matches!(black_box(&read(&mut Cursor::new(input.bytes))), Ok(Nbt::Some(_))))
        },
    )
}
