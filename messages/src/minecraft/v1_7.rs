//! The packets of release 1.7, and the types that they hold.

/// The release's version.
pub const VERSION: wire_core::Version = wire_core::Version::new(1, 7, 0, 0);

pub use super::{
    ClientCommandPayload, EntityActionActionIdV1_7 as EntityActionActionId,
    EntityMetadataEntryV1_7 as EntityMetadataEntry, EntityMetadataItemV1_7 as EntityMetadataItem,
    EntityUpdateAttributesModifiersV1_20_5 as EntityUpdateAttributesModifiers,
    ExplosionAffectedBlockOffsets, GameStateChangeReasonV1_7 as GameStateChangeReason,
    MapChunkBulkMetaV1_7 as MapChunkBulkMeta,
    MultiBlockChangeRecordsV1_7 as MultiBlockChangeRecords, NamedEntitySpawnData, PositionIbi,
    PositionIii, PositionIsi, ScoreboardScoreAction, ScoreboardTeamModeV1_7 as ScoreboardTeamMode,
    SlotV1_7 as Slot, SpawnEntityObjectData, StatisticsEntriesV1_7 as StatisticsEntries,
    UpdateAttributesProperties, UseEntityMouseV1_7 as UseEntityMouse, Vec3i16,
};
/// The packets of the state "handshaking".
pub mod handshaking {
    /// Those that travel to the server.
    pub mod to_server {
        pub use super::super::super::{LegacyServerListPing, SetProtocol};
    }
}
/// The packets of the state "login".
pub mod login {
    /// Those that travel to the client.
    pub mod to_client {
        pub use super::super::super::{
            EncryptionBeginToClientV1_7 as EncryptionBegin, LoginDisconnect as Disconnect,
            SuccessV1_7 as Success,
        };
    }
    /// Those that travel to the server.
    pub mod to_server {
        pub use super::super::super::{
            EncryptionBeginToServerV1_7 as EncryptionBegin, LoginStartV1_7 as LoginStart,
        };
    }
}
/// The packets of the state "play".
pub mod play {
    /// Those that travel to the client.
    pub mod to_client {
        pub use super::super::super::{
            AbilitiesToClient as Abilities, Animation, AttachEntityV1_7 as AttachEntity,
            BedV1_7 as Bed, BlockActionV1_7 as BlockAction,
            BlockBreakAnimationV1_7 as BlockBreakAnimation, BlockChangeV1_7 as BlockChange,
            ChatToClientV1_7 as Chat, CloseWindowToClientV1_7 as CloseWindow,
            CollectV1_7 as Collect, CraftProgressBarV1_7 as CraftProgressBar,
            CustomPayloadToClientV1_7 as CustomPayload, EntityDestroyV1_7 as EntityDestroy,
            EntityEffectV1_7 as EntityEffect, EntityEquipmentV1_7 as EntityEquipment,
            EntityHeadRotationV1_7 as EntityHeadRotation, EntityLookV1_7 as EntityLook,
            EntityMetadataV1_7 as EntityMetadata, EntityMoveLookV1_7 as EntityMoveLook,
            EntityStatus, EntityTeleportV1_7 as EntityTeleport, EntityV1_7 as Entity,
            EntityVelocityV1_7 as EntityVelocity, ExperienceV1_7 as Experience,
            ExplosionV1_7 as Explosion, GameStateChangeV1_7 as GameStateChange,
            HeldItemSlotToClientV1_7 as HeldItemSlot, KeepAliveToClientV1_7 as KeepAlive,
            KickDisconnectV1_7 as KickDisconnect, LoginV1_7 as Login,
            MapChunkBulkV1_7 as MapChunkBulk, MapChunkV1_7 as MapChunk, MapV1_7 as Map,
            MultiBlockChangeV1_7 as MultiBlockChange, NamedEntitySpawnV1_7 as NamedEntitySpawn,
            NamedSoundEffectV1_7 as NamedSoundEffect, OpenSignEntityV1_7 as OpenSignEntity,
            OpenWindowV1_7 as OpenWindow, PlayerInfoV1_7 as PlayerInfo,
            PositionToClientV1_7 as Position, RelEntityMoveV1_7 as RelEntityMove,
            RemoveEntityEffectV1_7 as RemoveEntityEffect, RespawnV1_7 as Respawn,
            ScoreboardDisplayObjectiveV1_7 as ScoreboardDisplayObjective,
            ScoreboardObjectiveV1_7 as ScoreboardObjective, ScoreboardScoreV1_7 as ScoreboardScore,
            ScoreboardTeamV1_7 as ScoreboardTeam, SetSlotV1_7 as SetSlot,
            SpawnEntityExperienceOrbV1_7 as SpawnEntityExperienceOrb,
            SpawnEntityLivingV1_7 as SpawnEntityLiving,
            SpawnEntityPaintingV1_7 as SpawnEntityPainting, SpawnEntityV1_7 as SpawnEntity,
            SpawnEntityWeatherV1_7 as SpawnEntityWeather, SpawnPositionV1_7 as SpawnPosition,
            StatisticsV1_7 as Statistics, TabCompleteToClientV1_7 as TabComplete,
            TileEntityDataV1_7 as TileEntityData, TransactionToClientV1_7 as Transaction,
            UpdateAttributesV1_7 as UpdateAttributes, UpdateHealthV1_7 as UpdateHealth,
            UpdateSignToClientV1_7 as UpdateSign, UpdateTimeV1_7 as UpdateTime,
            WindowItemsV1_7 as WindowItems, WorldEventV1_7 as WorldEvent,
            WorldParticlesV1_7 as WorldParticles,
        };
    }
    /// Those that travel to the server.
    pub mod to_server {
        pub use super::super::super::{
            AbilitiesToServerV1_7 as Abilities, ArmAnimationV1_7 as ArmAnimation,
            BlockDigV1_7 as BlockDig, BlockPlaceV1_7 as BlockPlace, ChatToServer as Chat,
            ClientCommandV1_7 as ClientCommand, CloseWindowToServerV1_7 as CloseWindow,
            CustomPayloadToServerV1_7 as CustomPayload, EnchantItemV1_7 as EnchantItem,
            EntityActionV1_7 as EntityAction, FlyingV1_7 as Flying,
            HeldItemSlotToServer as HeldItemSlot, KeepAliveToServerV1_7 as KeepAlive,
            LookV1_7 as Look, PositionLookV1_7 as PositionLook, PositionToServerV1_7 as Position,
            SetCreativeSlotV1_7 as SetCreativeSlot, SettingsV1_7 as Settings,
            SteerVehicleV1_7 as SteerVehicle, TabCompleteToServerV1_7 as TabComplete,
            TransactionToServer as Transaction, UpdateSignToServerV1_7 as UpdateSign,
            UseEntityV1_7 as UseEntity, WindowClickV1_7 as WindowClick,
        };
    }
}
/// The packets of the state "status".
pub mod status {
    /// Those that travel to the client.
    pub mod to_client {
        pub use super::super::super::{ServerInfo, StatusPingToClient as Ping};
    }
    /// Those that travel to the server.
    pub mod to_server {
        pub use super::super::super::{PingStart, StatusPingToServer as Ping};
    }
}
