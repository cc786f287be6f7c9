//! The kinds of packet in the capture, as Wire and valence each declare them.

use std::hint::black_box;

use anyhow::{Result, bail, ensure};
use valence_protocol::packets::play as theirs;
use valence_protocol::{Decode, Encode, Packet as _};
use wire_core::Dispatch;
use wire_messages::minecraft::v1_20_1::play::to_client as ours;

use crate::pair::Writers;

/// How valence's work on a kind of packet compares with Wire's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Job {
    /// Both read every field.
    Same,
    /// valence also parses the JSON of chat components, which Wire leaves as text.
    ValenceDoesMore,
    /// valence leaves as bytes what Wire parses.
    ValenceDoesLess,
}

/// A kind of packet.
pub struct Kind {
    pub name: &'static str,
    pub id: i32,
    pub job: Job,
}

macro_rules! kinds {
    ($($job:ident { $($ours:ident $(<$life:lifetime>)? = $theirs:ident,)* })*) => {
        pub const KINDS: &[Kind] = &[$($(
            Kind { name: stringify!($ours), id: theirs::$theirs::ID, job: Job::$job },
        )*)*];

        #[derive(Dispatch)]
        pub enum Clientbound<'a> {
            $($($ours(ours::$ours $(<$life>)?),)*)*
        }

        impl Clientbound<'static> {
            pub fn into_writers(self) -> Writers {
                match self {
                    $($(Self::$ours(packet) => Writers::of(packet),)*)*
                }
            }
        }

        /// Reads a body with valence, and drops it.
        pub fn valence_decode(id: i32, body: &[u8]) -> Result<()> {
            match id {
                $($(theirs::$theirs::ID => _ = black_box(&whole::<theirs::$theirs>(body)?),)*)*
                _ => bail!("no packet has the id {id}"),
            }
            Ok(())
        }

        /// Reads a body with valence, and gives what writes it again.
        pub fn valence_writer(id: i32, body: &'static [u8]) -> Result<crate::pair::Append> {
            match id {
                $($(theirs::$theirs::ID => {
                    let packet = whole::<theirs::$theirs>(body)?;
                    Ok(Box::new(move |out| packet.encode(out).unwrap()))
                })*)*
                _ => bail!("no packet has the id {id}"),
            }
        }
    };
}

#[inline]
fn whole<'a, T: Decode<'a>>(mut body: &'a [u8]) -> Result<T> {
    let packet = T::decode(&mut body)?;
    ensure!(body.is_empty(), "{} bytes are left over", body.len());
    Ok(packet)
}

// `UnlockRecipes` is missing, since valence cannot write it.
kinds! {
    Same {
        Abilities = PlayerAbilitiesS2c,
        AcknowledgePlayerDigging = PlayerActionResponseS2c,
        BlockChange = BlockUpdateS2c,
        BundleDelimiter = BundleSplitterS2c,
        CloseWindow = CloseScreenS2c,
        Collect = ItemPickupAnimationS2c,
        CraftProgressBar = ScreenHandlerPropertyUpdateS2c,
        CustomPayload<'a> = CustomPayloadS2c,
        DamageEvent = EntityDamageS2c,
        DeclareCommands<'a> = CommandTreeS2c,
        Difficulty = DifficultyS2c,
        EntityDestroy<'a> = EntitiesDestroyS2c,
        EntityEffect<'a> = EntityStatusEffectS2c,
        EntityEquipment<'a> = EntityEquipmentUpdateS2c,
        EntityHeadRotation = EntitySetHeadYawS2c,
        EntityLook = RotateS2c,
        EntityMoveLook = RotateAndMoveRelativeS2c,
        EntitySoundEffect<'a> = PlaySoundFromEntityS2c,
        EntityStatus = EntityStatusS2c,
        EntityTeleport = EntityPositionS2c,
        EntityUpdateAttributes<'a> = EntityAttributesS2c,
        EntityVelocity = EntityVelocityUpdateS2c,
        Experience = ExperienceBarUpdateS2c,
        FeatureFlags<'a> = FeaturesS2c,
        GameStateChange = GameStateChangeS2c,
        HeldItemSlot = UpdateSelectedSlotS2c,
        InitializeWorldBorder = WorldBorderInitializeS2c,
        KeepAlive = KeepAliveS2c,
        Login<'a> = GameJoinS2c,
        Map<'a> = MapUpdateS2c,
        MapChunk<'a> = ChunkDataS2c,
        MultiBlockChange<'a> = ChunkDeltaUpdateS2c,
        NamedEntitySpawn = PlayerSpawnS2c,
        PlayerInfo<'a> = PlayerListS2c,
        PlayerRemove<'a> = PlayerRemoveS2c,
        Position = PlayerPositionLookS2c,
        RelEntityMove = MoveRelativeS2c,
        RemoveEntityEffect = RemoveEntityStatusEffectS2c,
        Respawn<'a> = PlayerRespawnS2c,
        ScoreboardDisplayObjective<'a> = ScoreboardDisplayS2c,
        ScoreboardScore<'a> = ScoreboardPlayerUpdateS2c,
        SetCooldown = CooldownUpdateS2c,
        SetSlot<'a> = ScreenHandlerSlotUpdateS2c,
        SoundEffect<'a> = PlaySoundS2c,
        SpawnEntity = EntitySpawnS2c,
        SpawnPosition = PlayerSpawnPositionS2c,
        Statistics<'a> = StatisticsS2c,
        TabComplete<'a> = CommandSuggestionsS2c,
        Tags<'a> = SynchronizeTagsS2c,
        UpdateHealth = HealthUpdateS2c,
        UpdateLight<'a> = LightUpdateS2c,
        UpdateTime = WorldTimeUpdateS2c,
        UpdateViewPosition = ChunkRenderDistanceCenterS2c,
        WindowItems<'a> = InventoryS2c,
        WorldEvent = WorldEventS2c,
    }
    ValenceDoesMore {
        Advancements<'a> = AdvancementUpdateS2c,
        BossBar<'a> = BossBarS2c,
        DeathCombatEvent<'a> = DeathMessageS2c,
        OpenWindow<'a> = OpenScreenS2c,
        PlayerChat<'a> = ChatMessageS2c,
        ScoreboardObjective<'a> = ScoreboardObjectiveUpdateS2c,
        ServerData<'a> = ServerMetadataS2c,
        SetTitleText<'a> = TitleS2c,
        SystemChat<'a> = GameMessageS2c,
    }
    ValenceDoesLess {
        EntityMetadata<'a> = EntityTrackerUpdateS2c,
    }
}
