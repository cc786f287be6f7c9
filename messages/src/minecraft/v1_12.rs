//! The packets of release 1.12, and the types that they hold.

/// The release's version.
pub const VERSION: wire_core::Version = wire_core::Version::new(1, 12, 0, 0);

pub use super::{
    AdvancementsAdvancementMappingV1_12 as AdvancementsAdvancementMapping, AdvancementsCriteria,
    AdvancementsDisplayDataV1_12 as AdvancementsDisplayData,
    AdvancementsFlagsV1_20_3 as AdvancementsFlags, AdvancementsProgressMapping,
    AdvancementsValueV1_12 as AdvancementsValue, BossBarActionV1_9 as BossBarAction,
    ClientCommandActionIdV1_12 as ClientCommandActionId, CombatEventKind,
    CraftingBookDataTypeV1_12 as CraftingBookDataType, DifficultyKindV1_14 as DifficultyKind,
    EntityActionActionIdV1_9 as EntityActionActionId,
    EntityMetadataEntryV1_12 as EntityMetadataEntry, EntityMetadataItemV1_12 as EntityMetadataItem,
    EntityUpdateAttributesModifiersV1_20_5 as EntityUpdateAttributesModifiers,
    EntityUpdateAttributesPropertiesV1_9 as EntityUpdateAttributesProperties,
    ExplosionAffectedBlockOffsets, GameProfileProperty,
    GameStateChangeReasonV1_8 as GameStateChangeReason, MapColumnsV1_14 as MapColumns,
    MapIconsV1_9 as MapIcons, MultiBlockChangeRecords, NbtCompound, NbtEntry, NbtList, NbtValue,
    OpenWindowEntityId, PlayerInfoActionV1_19 as PlayerInfoAction,
    PlayerInfoDataV1_8 as PlayerInfoData, PlayerInfoDataV1_8V2, PositionV1_8 as Position,
    PrepareCraftingGridReturnEntry, ScoreboardObjectiveActionV1_8 as ScoreboardObjectiveAction,
    ScoreboardScoreValue, SlotV1_8 as Slot, StatisticsEntriesV1_7 as StatisticsEntries,
    TeamsModeV1_9 as TeamsMode, TitleAction, UseEntityMouse, Vec3i16, WorldBorderAction,
    WorldParticlesData,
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
            AbilitiesToClient as Abilities, AdvancementsV1_12 as Advancements, Animation,
            AttachEntity, Bed, BlockActionV1_8 as BlockAction,
            BlockBreakAnimationV1_8 as BlockBreakAnimation, BlockChangeV1_8 as BlockChange,
            BossBarV1_9 as BossBar, Camera, ChatToClientV1_8 as Chat,
            CloseWindowToClientV1_7 as CloseWindow, Collect, CombatEvent,
            CraftProgressBarV1_7 as CraftProgressBar, CustomPayloadToClient as CustomPayload,
            DifficultyV1_8 as Difficulty, Entity, EntityDestroy, EntityEffectV1_9 as EntityEffect,
            EntityEquipmentV1_9 as EntityEquipment, EntityHeadRotation, EntityLook,
            EntityMetadataV1_12 as EntityMetadata, EntityMoveLook, EntityStatus,
            EntityTeleportV1_9 as EntityTeleport,
            EntityUpdateAttributesV1_9 as EntityUpdateAttributes,
            EntityVelocityV1_8 as EntityVelocity, Experience, ExplosionV1_7 as Explosion,
            GameStateChangeV1_8 as GameStateChange, HeldItemSlotToClientV1_7 as HeldItemSlot,
            KeepAliveToClientV1_8 as KeepAlive, KickDisconnectV1_7 as KickDisconnect,
            LoginV1_9_2 as Login, MapChunkV1_9_4 as MapChunk, MapV1_9 as Map,
            MultiBlockChangeV1_8 as MultiBlockChange, NamedEntitySpawnV1_12 as NamedEntitySpawn,
            NamedSoundEffectV1_10 as NamedSoundEffect, OpenSignEntityV1_8 as OpenSignEntity,
            OpenWindowV1_8 as OpenWindow, PlayerInfoV1_8 as PlayerInfo,
            PlayerlistHeaderV1_8 as PlayerlistHeader, PositionToClientV1_9 as Position,
            RelEntityMove, RemoveEntityEffectV1_8 as RemoveEntityEffect,
            ResourcePackSendV1_8 as ResourcePackSend, RespawnV1_7 as Respawn,
            ScoreboardDisplayObjectiveV1_7 as ScoreboardDisplayObjective,
            ScoreboardObjectiveV1_8 as ScoreboardObjective, ScoreboardScoreV1_8 as ScoreboardScore,
            SelectAdvancementTab, SetCooldownV1_9 as SetCooldown, SetPassengers,
            SetSlotV1_8 as SetSlot, SoundEffectV1_10 as SoundEffect, SpawnEntityExperienceOrb,
            SpawnEntityLivingV1_12 as SpawnEntityLiving,
            SpawnEntityPaintingV1_9 as SpawnEntityPainting, SpawnEntityV1_9 as SpawnEntity,
            SpawnEntityWeather, SpawnPositionV1_8 as SpawnPosition, StatisticsV1_7 as Statistics,
            TabCompleteToClientV1_7 as TabComplete, TeamsV1_9 as Teams,
            TileEntityDataV1_8 as TileEntityData, Title, TransactionToClient as Transaction,
            UnloadChunkV1_9 as UnloadChunk, UnlockRecipesV1_12 as UnlockRecipes, UpdateHealth,
            UpdateTimeV1_7 as UpdateTime, VehicleMoveToClient as VehicleMove,
            WindowItemsV1_8 as WindowItems, WorldBorder, WorldEventV1_8 as WorldEvent,
            WorldParticlesV1_8 as WorldParticles,
        };
    }
    /// Those that travel to the server.
    pub mod to_server {
        pub use super::super::super::{
            AbilitiesToServerV1_7 as Abilities, AdvancementTab, ArmAnimationV1_9 as ArmAnimation,
            BlockDigV1_8 as BlockDig, BlockPlaceV1_11 as BlockPlace, ChatToServer as Chat,
            ClientCommandV1_12 as ClientCommand, CloseWindowToServerV1_7 as CloseWindow,
            CraftingBookDataV1_12 as CraftingBookData, CustomPayloadToServer as CustomPayload,
            EnchantItemV1_7 as EnchantItem, EntityActionV1_9 as EntityAction, FlyingV1_7 as Flying,
            HeldItemSlotToServer as HeldItemSlot, KeepAliveToServerV1_8 as KeepAlive,
            LookV1_7 as Look, PositionLookV1_8 as PositionLook, PositionToServerV1_8 as Position,
            PrepareCraftingGrid, ResourcePackReceiveV1_10 as ResourcePackReceive,
            SetCreativeSlotV1_8 as SetCreativeSlot, SettingsV1_9 as Settings, Spectate, SteerBoat,
            SteerVehicle, TabCompleteToServerV1_9 as TabComplete, TeleportConfirm,
            TransactionToServer as Transaction, UpdateSignToServerV1_8 as UpdateSign,
            UseEntityV1_9 as UseEntity, UseItemV1_9 as UseItem,
            VehicleMoveToServerV1_9 as VehicleMove, WindowClickV1_8 as WindowClick,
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
