//! `EnterSight`, which describes in full a unit that has come into sight.

use wire_core::{Derived, Wire};

use crate::league::{
    Appearance, AppearanceV1_0_0_154, AppearanceV3_6_0_388, CarriedMessage, EffectStack, HeldItem,
    MotionState, MotionV1_0_0_126, MovementStateV1_0_0_136, YesOrNo,
};

/// A unit has come into sight, with all that the client needs to draw it.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 186))]
pub struct EnterSight<'a> {
    #[wire(u16)]
    pub carried: Derived,
    #[wire(size = carried)]
    pub messages: &'a [CarriedMessage<'a>],
    #[wire(u8)]
    pub item_count: Derived,
    #[wire(count = item_count)]
    pub items: &'a [HeldItem],
    #[wire(when = remaining)]
    pub view: Option<UnitView<'a>>,
}

/// [`EnterSight`] from 4.1.0.171 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = EnterSight, to_client, channel = events, reliable, verified = live)]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 185))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 186))]
pub struct EnterSightV4_1_0_171<'a> {
    #[wire(u13, group = carried)]
    pub size: Derived,
    #[wire(u3, group = carried)]
    pub unused: u8,
    #[wire(size = size)]
    pub messages: &'a [CarriedMessage<'a>],
    #[wire(u8)]
    pub item_count: Derived,
    #[wire(count = item_count)]
    pub items: &'a [HeldItem],
    #[wire(when = remaining)]
    pub view: Option<UnitView<'a>>,
}

/// [`EnterSight`] from 3.11.0.306 until 4.1.0.171.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = EnterSight, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.11.0.306".."4.1.0.171", command = 186))]
pub struct EnterSightV3_11_0_306<'a> {
    #[wire(u11, group = carried)]
    pub size: Derived,
    #[wire(u5, group = carried)]
    pub unused: u8,
    #[wire(size = size)]
    pub messages: &'a [CarriedMessage<'a>],
    #[wire(u8)]
    pub item_count: Derived,
    #[wire(count = item_count)]
    pub items: &'a [HeldItem],
    #[wire(when = remaining)]
    pub view: Option<UnitViewV3_11_0_306<'a>>,
}

/// [`EnterSight`] from 3.6.0.388 until 3.11.0.306.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = EnterSight, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.6.0.388".."3.11.0.306", command = 186))]
pub struct EnterSightV3_6_0_388<'a> {
    #[wire(u11, group = carried)]
    pub size: Derived,
    #[wire(u5, group = carried)]
    pub unused: u8,
    #[wire(size = size)]
    pub messages: &'a [CarriedMessage<'a>],
    #[wire(u8)]
    pub item_count: Derived,
    #[wire(count = item_count)]
    pub items: &'a [HeldItem],
    #[wire(when = remaining)]
    pub view: Option<UnitViewV3_6_0_388<'a>>,
}

/// [`EnterSight`] from 1.0.0.154 until 3.6.0.388.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = EnterSight, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 183))]
#[wire(revision("3.1.0.1".."3.6.0.388", command = 186))]
pub struct EnterSightV1_0_0_154<'a> {
    #[wire(u11, group = carried)]
    pub size: Derived,
    #[wire(u5, group = carried)]
    pub unused: u8,
    #[wire(size = size)]
    pub messages: &'a [CarriedMessage<'a>],
    #[wire(u8)]
    pub item_count: Derived,
    #[wire(count = item_count)]
    pub items: &'a [HeldItem],
    #[wire(when = remaining)]
    pub view: Option<UnitViewV1_0_0_154<'a>>,
}

/// [`EnterSight`] from 1.0.0.136 until 1.0.0.138. It ends after a building's items, and before a turret's
/// movement.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = EnterSight, to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 195, basis = traffic))]
pub struct EnterSightV1_0_0_136<'a> {
    #[wire(u8)]
    pub item_count: Derived,
    #[wire(count = item_count)]
    pub items: &'a [HeldItemV1_0_0_126],
    #[wire(u8, when = remaining)]
    pub has_vector: Option<u8>,
    #[wire(when = has_vector)]
    pub vector: Option<Vector>,
    #[wire(when = remaining)]
    pub movement_state: Option<MovementStateV1_0_0_136<'a>>,
}

/// [`EnterSight`] from 1.0.0.126 until 1.0.0.127.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = EnterSight, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 194))]
pub struct EnterSightV1_0_0_126<'a> {
    #[wire(u8)]
    pub item_count: Derived,
    #[wire(count = item_count)]
    pub items: &'a [HeldItemV1_0_0_126],
    #[wire(u8)]
    pub has_vector: u8,
    #[wire(when = has_vector)]
    pub vector: Option<Vector>,
    #[wire(u8)]
    pub movement_kind: Derived,
    #[wire(u32)]
    pub sync_id: u32,
    #[wire(select = movement_kind)]
    pub motion: MotionV1_0_0_126<'a>,
}

/// How a unit that has come into sight looks.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct UnitView<'a> {
    #[wire(u8)]
    pub has_shields: Derived,
    #[wire(select = has_shields)]
    pub shields: Shields,
    #[wire(u32)]
    pub appearance_count: Derived,
    #[wire(count = appearance_count)]
    pub appearance: &'a [Appearance<'a>],
    #[wire(u32)]
    pub looking_at: u32,
    #[wire(u8)]
    pub look_kind: u8,
    #[wire(f32)]
    pub look_x: f32,
    #[wire(f32)]
    pub look_y: f32,
    #[wire(f32)]
    pub look_z: f32,
    #[wire(u32)]
    pub effect_stack_count: Derived,
    #[wire(count = effect_stack_count)]
    pub effect_stacks: &'a [EffectStack],
    #[wire(u8)]
    pub is_champion: YesOrNo,
    #[wire(when = remaining)]
    pub movement_state: Option<MotionState<'a>>,
}

/// [`UnitView`] from 3.11.0.306 until 4.1.0.171, without `effect_stack_count`, `effect_stacks` and
/// `is_champion`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct UnitViewV3_11_0_306<'a> {
    #[wire(u8)]
    pub has_shields: Derived,
    #[wire(select = has_shields)]
    pub shields: Shields,
    #[wire(u32)]
    pub appearance_count: Derived,
    #[wire(count = appearance_count)]
    pub appearance: &'a [AppearanceV3_6_0_388<'a>],
    #[wire(u32)]
    pub looking_at: u32,
    #[wire(u8)]
    pub look_kind: u8,
    #[wire(f32)]
    pub look_x: f32,
    #[wire(f32)]
    pub look_y: f32,
    #[wire(f32)]
    pub look_z: f32,
    #[wire(when = remaining)]
    pub movement_state: Option<MotionState<'a>>,
}

/// [`UnitView`] from 3.6.0.388 until 3.11.0.306.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct UnitViewV3_6_0_388<'a> {
    #[wire(u8)]
    pub has_shields: Derived,
    #[wire(select = has_shields)]
    pub shields: Shields,
    #[wire(u32)]
    pub appearance_count: Derived,
    #[wire(count = appearance_count)]
    pub appearance: &'a [AppearanceV3_6_0_388<'a>],
    #[wire(when = remaining)]
    pub movement_state: Option<MotionState<'a>>,
}

/// [`UnitView`] from 1.0.0.154 until 3.6.0.388.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct UnitViewV1_0_0_154<'a> {
    #[wire(u8)]
    pub has_shields: Derived,
    #[wire(select = has_shields)]
    pub shields: Shields,
    #[wire(u32)]
    pub appearance_count: Derived,
    #[wire(count = appearance_count)]
    pub appearance: &'a [AppearanceV1_0_0_154<'a>],
    #[wire(when = remaining)]
    pub movement_state: Option<MotionState<'a>>,
}

/// Whether a unit has shields, and how strong they are. Any selector but 0 is followed by the
/// strengths.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum Shields {
    #[wire(case = 0)]
    No,
    #[wire(case = 1)]
    Yes {
        #[wire(f32)]
        magic_shield: f32,
        #[wire(f32)]
        physical_shield: f32,
        #[wire(f32)]
        shield: f32,
    },
    #[wire(default)]
    Other {
        #[wire(selector)]
        case: u8,
        #[wire(f32)]
        magic_shield: f32,
        #[wire(f32)]
        physical_shield: f32,
        #[wire(f32)]
        shield: f32,
    },
}

/// [`HeldItem`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct HeldItemV1_0_0_126 {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub first: u8,
    #[wire(u8)]
    pub second: u8,
    #[wire(u32)]
    pub item_id: u32,
}

/// A position or a direction.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Vector {
    #[wire(f32)]
    pub x: f32,
    #[wire(f32)]
    pub y: f32,
    #[wire(f32)]
    pub z: f32,
}
