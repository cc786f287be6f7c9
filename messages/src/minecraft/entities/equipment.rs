//! What entities hold and wear.

use super::*;

/// What an entity holds or wears.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEquipment", to_client, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 102))]
pub struct EntityEquipment<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(count = continued)]
    pub equipments: &'a [EntityEquipmentEquipments<'a>],
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityEquipmentEquipments<'a> {
    #[wire(u7)]
    pub slot: u8,
    pub item: Slot<'a>,
}

/// What an entity holds or wears.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEquipment", to_client, state = play, msb_first)]
#[wire(revision("1.21.11".."1.22", command = 100))]
pub struct EntityEquipmentV1_21_11<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(count = continued)]
    pub equipments: &'a [EntityEquipmentEquipmentsV1_21_11<'a>],
}

#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityEquipmentEquipmentsV1_21_11<'a> {
    #[wire(u7)]
    pub slot: u8,
    pub item: SlotV1_21_11<'a>,
}

/// What an entity holds or wears.
#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEquipment", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."1.21.11", command = 100))]
pub struct EntityEquipmentV1_21_9<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(count = continued)]
    pub equipments: &'a [EntityEquipmentEquipmentsV1_21_9<'a>],
}

#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityEquipmentEquipmentsV1_21_9<'a> {
    #[wire(u7)]
    pub slot: u8,
    pub item: SlotV1_21_9<'a>,
}

/// What an entity holds or wears.
#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEquipment", to_client, state = play, msb_first)]
#[wire(revision("1.21.6".."1.21.9", command = 95))]
pub struct EntityEquipmentV1_21_6<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(count = continued)]
    pub equipments: &'a [EntityEquipmentEquipmentsV1_21_6<'a>],
}

#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityEquipmentEquipmentsV1_21_6<'a> {
    #[wire(u7)]
    pub slot: u8,
    pub item: SlotV1_21_6<'a>,
}

/// What an entity holds or wears.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEquipment", to_client, state = play, msb_first)]
#[wire(revision("1.21.5".."1.21.6", command = 95))]
pub struct EntityEquipmentV1_21_5<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(count = continued)]
    pub equipments: &'a [EntityEquipmentEquipmentsV1_21_5<'a>],
}

#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityEquipmentEquipmentsV1_21_5<'a> {
    #[wire(u7)]
    pub slot: u8,
    pub item: SlotV1_21_5<'a>,
}

/// What an entity holds or wears.
#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEquipment", to_client, state = play, msb_first)]
#[wire(revision("1.21.4".."1.21.5", command = 96))]
pub struct EntityEquipmentV1_21_4<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(count = continued)]
    pub equipments: &'a [EntityEquipmentEquipmentsV1_21_4<'a>],
}

#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityEquipmentEquipmentsV1_21_4<'a> {
    #[wire(u7)]
    pub slot: u8,
    pub item: SlotV1_21_4<'a>,
}

/// What an entity holds or wears.
#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEquipment", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.4", command = 96))]
pub struct EntityEquipmentV1_21_3<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(count = continued)]
    pub equipments: &'a [EntityEquipmentEquipmentsV1_21_3<'a>],
}

#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityEquipmentEquipmentsV1_21_3<'a> {
    #[wire(u7)]
    pub slot: u8,
    pub item: SlotV1_21_3<'a>,
}

/// What an entity holds or wears.
#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEquipment", to_client, state = play, msb_first)]
#[wire(revision("1.21".."1.21.2", command = 91))]
pub struct EntityEquipmentV1_21<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(count = continued)]
    pub equipments: &'a [EntityEquipmentEquipmentsV1_21<'a>],
}

#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityEquipmentEquipmentsV1_21<'a> {
    #[wire(u7)]
    pub slot: u8,
    pub item: SlotV1_21<'a>,
}

/// What an entity holds or wears.
#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEquipment", to_client, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21", command = 91))]
pub struct EntityEquipmentV1_20_5<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(count = continued)]
    pub equipments: &'a [EntityEquipmentEquipmentsV1_20_5<'a>],
}

#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityEquipmentEquipmentsV1_20_5<'a> {
    #[wire(u7)]
    pub slot: u8,
    pub item: SlotV1_20_5<'a>,
}

/// What an entity holds or wears.
#[cfg(all(since = "1.20.2", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEquipment", to_client, state = play, msb_first)]
#[wire(revision("1.20.2".."1.20.3", command = 87))]
#[wire(revision("1.20.3".."1.20.5", command = 89))]
pub struct EntityEquipmentV1_20_2<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(count = continued)]
    pub equipments: &'a [EntityEquipmentEquipmentsV1_20_2<'a>],
}

#[cfg(all(since = "1.20.2", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityEquipmentEquipmentsV1_20_2<'a> {
    #[wire(u7)]
    pub slot: u8,
    pub item: SlotV1_20_2<'a>,
}

/// What an entity holds or wears.
#[cfg(all(since = "1.16", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEquipment", to_client, state = play, msb_first)]
#[wire(revision("1.16".."1.17", command = 71))]
#[wire(revision("1.17".."1.19.1", command = 80))]
#[wire(revision("1.19.2".."1.19.3", command = 83))]
#[wire(revision("1.19.3".."1.19.4", command = 81))]
#[wire(revision("1.19.4".."1.20.2", command = 85))]
pub struct EntityEquipmentV1_16<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(count = continued)]
    pub equipments: &'a [EntityEquipmentEquipmentsV1_16<'a>],
}

#[cfg(all(since = "1.16", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct EntityEquipmentEquipmentsV1_16<'a> {
    #[wire(u7)]
    pub slot: u8,
    pub item: SlotV1_13_2<'a>,
}

/// What an entity holds or wears.
#[cfg(all(since = "1.13.2", before = "1.16"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEquipment", to_client, state = play, msb_first)]
#[wire(revision("1.13.2".."1.14", command = 66))]
#[wire(revision("1.14".."1.15", command = 70))]
#[wire(revision("1.15".."1.16", command = 71))]
pub struct EntityEquipmentV1_13_2<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(var_i32)]
    pub slot: i32,
    pub item: SlotV1_13_2<'a>,
}

/// What an entity holds or wears.
#[cfg(all(since = "1.13", before = "1.13.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEquipment", to_client, state = play, msb_first)]
#[wire(revision("1.13".."1.13.2", command = 66))]
pub struct EntityEquipmentV1_13<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(var_i32)]
    pub slot: i32,
    pub item: SlotV1_13<'a>,
}

/// What an entity holds or wears.
#[cfg(all(since = "1.9", before = "1.13"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEquipment", to_client, state = play, msb_first)]
#[wire(revision("1.9".."1.12", command = 60))]
#[wire(revision("1.12".."1.12.1", command = 62))]
#[wire(revision("1.12.1".."1.13", command = 63))]
pub struct EntityEquipmentV1_9<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(var_i32)]
    pub slot: i32,
    pub item: SlotV1_8<'a>,
}

/// What an entity holds or wears.
#[cfg(all(since = "1.8", before = "1.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEquipment", to_client, state = play, msb_first)]
#[wire(revision("1.8".."1.9", command = 4))]
pub struct EntityEquipmentV1_8<'a> {
    #[wire(var_i32)]
    pub entity_id: i32,
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_8<'a>,
}

/// What an entity holds or wears.
#[cfg(before = "1.8")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.EntityEquipment", to_client, state = play, msb_first)]
#[wire(revision("1.7".."1.8", command = 4))]
pub struct EntityEquipmentV1_7<'a> {
    #[wire(i32)]
    pub entity_id: i32,
    #[wire(i16)]
    pub slot: i16,
    pub item: SlotV1_7<'a>,
}
