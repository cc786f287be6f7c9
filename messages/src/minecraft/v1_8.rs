//! The packets of release 1.8, and the types that they hold.

/// The release's version.
pub const VERSION: wire_core::Version = wire_core::Version::new(1, 8, 0, 0);

pub use super::{
    ClientCommandActionIdV1_9 as ClientCommandActionId, CombatEventKind,
    DifficultyKindV1_14 as DifficultyKind, EntityActionActionIdV1_8 as EntityActionActionId,
    EntityMetadataEntryV1_8 as EntityMetadataEntry, EntityMetadataItemV1_8 as EntityMetadataItem,
    EntityUpdateAttributesModifiersV1_20_5 as EntityUpdateAttributesModifiers,
    EntityUpdateAttributesPropertiesV1_9 as EntityUpdateAttributesProperties,
    ExplosionAffectedBlockOffsets, GameProfileProperty,
    GameStateChangeReasonV1_8 as GameStateChangeReason, MapChunkBulkMeta,
    MapColumnsV1_14 as MapColumns, MapIconsV1_9 as MapIcons, MultiBlockChangeRecords, NbtCompound,
    NbtEntry, NbtList, NbtValue, OpenWindowEntityId, PlayerInfoActionV1_19 as PlayerInfoAction,
    PlayerInfoDataV1_8 as PlayerInfoData, PlayerInfoDataV1_8V2, PositionV1_8 as Position,
    ScoreboardObjectiveActionV1_8 as ScoreboardObjectiveAction, ScoreboardScoreValue,
    ScoreboardTeamMode, SlotV1_8 as Slot, StatisticsEntriesV1_7 as StatisticsEntries,
    TitleActionV1_8 as TitleAction, UseEntityMouseV1_8 as UseEntityMouse, Vec3i16,
    WorldBorderAction, WorldParticlesData,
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
            Compress, EncryptionBeginToClientV1_8 as EncryptionBegin,
            LoginDisconnect as Disconnect, SuccessV1_7 as Success,
        };
    }
    /// Those that travel to the server.
    pub mod to_server {
        pub use super::super::super::{
            EncryptionBeginToServer as EncryptionBegin, LoginStartV1_7 as LoginStart,
        };
    }
}
/// The packets of the state "play".
pub mod play {
    /// Those that travel to the client.
    pub mod to_client {
        pub use super::super::super::{
            AbilitiesToClient as Abilities, Animation, AttachEntityV1_7 as AttachEntity, Bed,
            BlockActionV1_8 as BlockAction, BlockBreakAnimationV1_8 as BlockBreakAnimation,
            BlockChangeV1_8 as BlockChange, Camera, ChatToClientV1_8 as Chat,
            CloseWindowToClientV1_7 as CloseWindow, CollectV1_8 as Collect, CombatEvent,
            CraftProgressBarV1_7 as CraftProgressBar, CustomPayloadToClient as CustomPayload,
            DifficultyV1_8 as Difficulty, Entity, EntityDestroy, EntityEffectV1_8 as EntityEffect,
            EntityEquipmentV1_8 as EntityEquipment, EntityHeadRotation, EntityLook,
            EntityMetadataV1_8 as EntityMetadata, EntityMoveLookV1_8 as EntityMoveLook,
            EntityStatus, EntityTeleportV1_8 as EntityTeleport,
            EntityVelocityV1_8 as EntityVelocity, Experience, ExplosionV1_7 as Explosion,
            GameStateChangeV1_8 as GameStateChange, HeldItemSlotToClientV1_7 as HeldItemSlot,
            KeepAliveToClientV1_8 as KeepAlive, KickDisconnectV1_7 as KickDisconnect,
            LoginV1_8 as Login, MapChunkBulk, MapChunkV1_8 as MapChunk, MapV1_8 as Map,
            MultiBlockChangeV1_8 as MultiBlockChange, NamedEntitySpawnV1_8 as NamedEntitySpawn,
            NamedSoundEffectV1_7 as NamedSoundEffect, OpenSignEntityV1_8 as OpenSignEntity,
            OpenWindowV1_8 as OpenWindow, PlayerInfoV1_8 as PlayerInfo,
            PlayerlistHeaderV1_8 as PlayerlistHeader, PositionToClientV1_8 as Position,
            RelEntityMoveV1_8 as RelEntityMove, RemoveEntityEffectV1_8 as RemoveEntityEffect,
            ResourcePackSendV1_8 as ResourcePackSend, RespawnV1_7 as Respawn,
            ScoreboardDisplayObjectiveV1_7 as ScoreboardDisplayObjective,
            ScoreboardObjectiveV1_8 as ScoreboardObjective, ScoreboardScoreV1_8 as ScoreboardScore,
            ScoreboardTeam, SetCompression, SetSlotV1_8 as SetSlot,
            SpawnEntityExperienceOrbV1_7 as SpawnEntityExperienceOrb,
            SpawnEntityLivingV1_8 as SpawnEntityLiving,
            SpawnEntityPaintingV1_8 as SpawnEntityPainting, SpawnEntityV1_8 as SpawnEntity,
            SpawnEntityWeatherV1_7 as SpawnEntityWeather, SpawnPositionV1_8 as SpawnPosition,
            StatisticsV1_7 as Statistics, TabCompleteToClientV1_7 as TabComplete,
            TileEntityDataV1_8 as TileEntityData, TitleV1_8 as Title,
            TransactionToClient as Transaction, UpdateAttributes, UpdateEntityNbt, UpdateHealth,
            UpdateSignToClient as UpdateSign, UpdateTimeV1_7 as UpdateTime,
            WindowItemsV1_8 as WindowItems, WorldBorder, WorldEventV1_8 as WorldEvent,
            WorldParticlesV1_8 as WorldParticles,
        };
    }
    /// Those that travel to the server.
    pub mod to_server {
        pub use super::super::super::{
            AbilitiesToServerV1_7 as Abilities, ArmAnimationV1_8 as ArmAnimation,
            BlockDigV1_8 as BlockDig, BlockPlaceV1_8 as BlockPlace, ChatToServer as Chat,
            ClientCommandV1_8 as ClientCommand, CloseWindowToServerV1_7 as CloseWindow,
            CustomPayloadToServer as CustomPayload, EnchantItemV1_7 as EnchantItem,
            EntityActionV1_8 as EntityAction, FlyingV1_7 as Flying,
            HeldItemSlotToServer as HeldItemSlot, KeepAliveToServerV1_8 as KeepAlive,
            LookV1_7 as Look, PositionLookV1_8 as PositionLook, PositionToServerV1_8 as Position,
            ResourcePackReceiveV1_8 as ResourcePackReceive, SetCreativeSlotV1_8 as SetCreativeSlot,
            SettingsV1_8 as Settings, Spectate, SteerVehicle,
            TabCompleteToServerV1_8 as TabComplete, TransactionToServer as Transaction,
            UpdateSignToServerV1_8 as UpdateSign, UseEntityV1_8 as UseEntity,
            WindowClickV1_8 as WindowClick,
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
