//! A unit dying, and what killed it.

use wire_core::Wire;

/// A champion has died.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 94))]
pub struct ChampionDied {
    pub death: Death,
}

/// [`ChampionDied`] from 3.1.0.1 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ChampionDied, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 93))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 94))]
pub struct ChampionDiedV3_1_0_1 {
    #[wire(u32)]
    pub killer: u32,
    #[wire(u32)]
    pub damage_type: DeathDamageKind,
    #[wire(u32)]
    pub damage_source: DeathSource,
    #[wire(f32)]
    pub stay_down: f32,
    #[wire(u1, group = how)]
    pub zombie: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
    #[wire(u8)]
    pub kind: u8,
}

/// [`ChampionDied`] from 1.0.0.154 until 3.1.0.1.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ChampionDied, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 91))]
pub struct ChampionDiedV1_0_0_154 {
    #[wire(u32)]
    pub killer: u32,
    #[wire(u32)]
    pub damage_type: DeathDamageKindV1_0_0_154,
    #[wire(u32)]
    pub damage_source: DeathSource,
    #[wire(f32)]
    pub stay_down: f32,
    #[wire(u1, group = how)]
    pub zombie: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
    #[wire(u8)]
    pub kind: u8,
}

/// [`ChampionDied`] in some clients from 1.0.0.126 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ChampionDied, to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 97))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 98, basis = traffic))]
pub struct ChampionDiedV1_0_0_126 {
    #[wire(u32)]
    pub killer: u32,
    #[wire(u16)]
    pub unused: u16,
    #[wire(f32)]
    pub stay_down: f32,
    #[wire(u8)]
    pub zombie: u8,
}

/// What dealt the killing blow.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeathSource {
    #[wire(value = 0)]
    Raw,
    #[wire(value = 1)]
    InternalRaw,
    #[wire(value = 2)]
    Periodic,
    #[wire(value = 3)]
    Proc,
    #[wire(value = 4)]
    Reactive,
    #[wire(value = 5)]
    OnDeath,
    #[wire(value = 6)]
    Spell,
    #[wire(value = 7)]
    Attack,
    #[wire(value = 8)]
    Default,
    #[wire(value = 9)]
    AreaSpell,
    #[wire(value = 10)]
    PersistentSpell,
    #[wire(value = 11)]
    Pet,
    #[wire(other)]
    Other(u32),
}

/// What kind of damage the killing blow was.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeathDamageKind {
    #[wire(value = 0)]
    Physical,
    #[wire(value = 1)]
    Magic,
    #[wire(value = 2)]
    True,
    #[wire(value = 3)]
    Mixed,
    #[wire(other)]
    Other(u32),
}

/// [`DeathDamageKind`] from 1.0.0.154 until 3.1.0.1.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeathDamageKindV1_0_0_154 {
    #[wire(value = 0)]
    Physical,
    #[wire(value = 1)]
    Magic,
    #[wire(value = 2)]
    True,
    #[wire(other)]
    Other(u32),
}

/// A unit other than a champion has died.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 158))]
pub struct UnitDied {
    pub death: Death,
}

/// [`UnitDied`] from 1.0.0.154 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = UnitDied, to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 155))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 158))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 157))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 158))]
pub struct UnitDiedV1_0_0_154 {
    #[wire(u32)]
    pub killer: u32,
    #[wire(u32)]
    pub damage_type: u32,
    #[wire(u32)]
    pub damage_source: u32,
    #[wire(f32)]
    pub stay_down: f32,
    #[wire(u1, group = how)]
    pub standing: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
    #[wire(u8)]
    pub kind: u8,
}

/// [`UnitDied`] from 1.0.0.147 until 1.0.0.154.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = UnitDied, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.147".."1.0.0.150", command = 158))]
#[wire(revision("1.0.0.150".."1.0.0.154", command = 155))]
pub struct UnitDiedV1_0_0_147 {
    #[wire(u32)]
    pub killer: u32,
    #[wire(u8)]
    pub damage_type: u8,
    #[wire(u8)]
    pub damage_source: u8,
    #[wire(f32)]
    pub stay_down: f32,
    #[wire(u1, group = how)]
    pub standing: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
    #[wire(u8)]
    pub kind: u8,
}

/// [`UnitDied`] from 1.0.0.138 until 1.0.0.147.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = UnitDied, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.138".."1.0.0.139", command = 169))]
#[wire(revision("1.0.0.139".."1.0.0.144", command = 168))]
#[wire(revision("1.0.0.144".."1.0.0.147", command = 158))]
pub struct UnitDiedV1_0_0_138 {
    #[wire(u32)]
    pub killer: u32,
    #[wire(u8)]
    pub damage_type: u8,
    #[wire(u8)]
    pub damage_source: u8,
    #[wire(f32)]
    pub stay_down: f32,
    #[wire(u8)]
    pub standing: u8,
    #[wire(u8)]
    pub kind: u8,
}

/// [`UnitDied`] from 1.0.0.103 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = UnitDied, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.103".."1.0.0.110", command = 34))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 157))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 158))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 159))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 160))]
#[wire(revision("1.0.0.124".."1.0.0.125", command = 164))]
#[wire(revision("1.0.0.125".."1.0.0.126", command = 165))]
#[wire(revision("1.0.0.126".."1.0.0.128", command = 166))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 166))]
#[wire(revision("1.0.0.132".."1.0.0.135", command = 167))]
#[wire(revision("1.0.0.135".."1.0.0.136", command = 169))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 167))]
pub struct UnitDiedV1_0_0_103 {
    #[wire(u32)]
    pub killer: u32,
    #[wire(u8)]
    pub damage_type: u8,
    #[wire(u8)]
    pub damage_source: u8,
    #[wire(f32)]
    pub stay_down: f32,
    #[wire(u8)]
    pub standing: u8,
}

/// [`UnitDied`] from 0.8.13.26 until 1.0.0.103.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = UnitDied, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."1.0.0.103", command = 34))]
pub struct UnitDiedV0_8_13_26 {
    #[wire(u32)]
    pub killer: u32,
    #[wire(u8)]
    pub damage_type: u8,
    #[wire(u8)]
    pub damage_source: u8,
    #[wire(f32)]
    pub stay_down: f32,
}

/// Who killed a unit, with what, and how long it stays down.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct Death {
    #[wire(u1, group = how)]
    pub zombie: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
    #[wire(u32)]
    pub kind: u32,
    #[wire(u32)]
    pub killer: u32,
    #[wire(u8)]
    pub damage_type: u8,
    #[wire(u8)]
    pub damage_source: u8,
    #[wire(f32)]
    pub stay_down: f32,
}

/// Makes a unit die, whatever its health.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.154".."4.21.0.0", command = 27))]
pub struct ForceDeath {
    #[wire(f32)]
    pub duration: f32,
}

/// [`ForceDeath`] in some clients from 1.0.0.126 until 1.0.0.138, without `duration`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ForceDeath, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 30))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 30, basis = inferred))]
pub struct ForceDeathV1_0_0_126;
