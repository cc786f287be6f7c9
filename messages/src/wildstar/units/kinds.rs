//! What each kind of unit adds to `UnitCreated`.

use wire_core::Wire;

use crate::wildstar::{GhostUnit, Passenger, PlayerUnit, TriggerBounds};

/// What a unit is. A `checklist_index` is its place in a quest's list of things to visit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum UnitKind<'a> {
    #[wire(case = 0)]
    Creature {
        #[wire(u18)]
        creature_id: u32,
        #[wire(u8)]
        checklist_index: u8,
    },
    #[wire(case = 1)]
    Chest {
        #[wire(u18)]
        creature_id: u32,
    },
    #[wire(case = 2)]
    Destructible {
        #[wire(u18)]
        creature_id: u32,
    },
    #[wire(case = 3)]
    Vehicle {
        #[wire(u18)]
        creature_id: u32,
        #[wire(u14)]
        vehicle_id: u16,
        #[wire(count = u3)]
        passengers: &'a [Passenger],
    },
    #[wire(case = 4)]
    Door {
        #[wire(u18)]
        creature_id: u32,
    },
    #[wire(case = 5)]
    HarvestNode {
        #[wire(u18)]
        creature_id: u32,
    },
    #[wire(case = 6)]
    Corpse {
        #[wire(u18)]
        creature_id: u32,
    },
    #[wire(case = 7)]
    Mount {
        #[wire(u18)]
        creature_id: u32,
        #[wire(u14)]
        vehicle_id: u16,
        #[wire(u32)]
        owner: u32,
        #[wire(count = u3)]
        passengers: &'a [Passenger],
    },
    #[wire(case = 8)]
    Collectable {
        #[wire(u18)]
        creature_id: u32,
        #[wire(u8)]
        checklist_index: u8,
    },
    #[wire(case = 9)]
    Taxi {
        #[wire(u18)]
        creature_id: u32,
        #[wire(u14)]
        vehicle_id: u16,
        #[wire(count = u3)]
        passengers: &'a [Passenger],
    },
    #[wire(case = 10)]
    Simple {
        #[wire(u18)]
        creature_id: u32,
        #[wire(u8)]
        checklist_index: u8,
    },
    #[wire(case = 11)]
    Platform {
        #[wire(u18)]
        creature_id: u32,
        #[wire(u8)]
        checklist_index: u8,
    },
    #[wire(case = 12)]
    Mailbox {
        #[wire(u18)]
        creature_id: u32,
    },
    #[wire(case = 13)]
    Turret {
        #[wire(u18)]
        creature_id: u32,
        #[wire(u8)]
        checklist_index: u8,
    },
    #[wire(case = 14)]
    InstancePortal {
        #[wire(u18)]
        creature_id: u32,
        #[wire(u32)]
        remaining_ms: u32,
    },
    #[wire(case = 15)]
    Plug {
        #[wire(u14)]
        socket_id: u16,
        #[wire(u15)]
        plug_id: u16,
        #[wire(u6)]
        flags: u8,
    },
    #[wire(case = 16)]
    Residence {
        #[wire(u18)]
        creature_id: u32,
    },
    #[wire(case = 17)]
    StructuredPlug {
        #[wire(u18)]
        creature_id: u32,
        #[wire(u2)]
        tier: u8,
        #[wire(u14)]
        socket_id: u16,
    },
    #[wire(case = 18)]
    Loot {
        #[wire(u18)]
        creature_id: u32,
        #[wire(u32)]
        item_id: u32,
        #[wire(u32)]
        amount: u32,
        #[wire(u4)]
        loot_kind: u8,
    },
    #[wire(case = 19)]
    BindPoint {
        #[wire(u18)]
        creature_id: u32,
    },
    #[wire(case = 20)]
    Player(PlayerUnit<'a>),
    #[wire(case = 21)]
    Hidden {
        #[wire(u18)]
        creature_id: u32,
    },
    #[wire(case = 22)]
    Trigger {
        #[wire(wide)]
        name: &'a str,
        #[wire(count = u8)]
        bounds: &'a [TriggerBounds],
    },
    #[wire(case = 23)]
    Ghost(GhostUnit<'a>),
    #[wire(case = 24)]
    Pet {
        #[wire(u18)]
        creature_id: u32,
        #[wire(u32)]
        owner: u32,
        #[wire(u15)]
        unknown0: u16,
        #[wire(wide)]
        name: &'a str,
    },
    #[wire(case = 25)]
    EsperPet {
        #[wire(u18)]
        creature_id: u32,
        #[wire(u32)]
        owner: u32,
        #[wire(u15)]
        owner_display_item_id: u16,
    },
    #[wire(case = 26)]
    World {
        #[wire(u1)]
        unknown0: bool,
    },
    #[wire(case = 27)]
    Scanbot {
        #[wire(u18)]
        creature_id: u32,
        #[wire(u32)]
        owner: u32,
        #[wire(wide)]
        name: &'a str,
    },
    #[wire(case = 28)]
    Camera {
        #[wire(u1)]
        unknown0: bool,
    },
    #[wire(case = 29)]
    Trap {
        #[wire(u18)]
        creature_id: u32,
        #[wire(u32)]
        owner: u32,
    },
    #[wire(case = 30)]
    DestructibleDoor {
        #[wire(u18)]
        creature_id: u32,
    },
    #[wire(case = 31)]
    Pickup {
        #[wire(u18)]
        creature_id: u32,
        #[wire(u32)]
        owner: u32,
        #[wire(u32)]
        unknown0: u32,
    },
    #[wire(case = 32)]
    SimpleCollidable {
        #[wire(u18)]
        creature_id: u32,
        #[wire(u8)]
        checklist_index: u8,
    },
    #[wire(case = 33)]
    Mannequin {
        #[wire(u18)]
        creature_id: u32,
    },
    #[wire(case = 34)]
    HarvestPlug {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u14)]
        socket_id: u16,
    },
    #[wire(case = 35)]
    Plant {
        #[wire(u18)]
        unknown0: u32,
        #[wire(u14)]
        socket_id: u16,
    },
    #[wire(case = 36)]
    Lockbox {
        #[wire(u18)]
        creature_id: u32,
        #[wire(u32, count = u16)]
        unknown0: &'a [u32],
    },
}
