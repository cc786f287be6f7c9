//! The packets of release 1.13.1, and the types that they hold.

/// The release's version.
pub const VERSION: wire_core::Version = wire_core::Version::new(1, 13, 1, 0);

pub use super::{
    AdvancementsAdvancementMappingV1_13 as AdvancementsAdvancementMapping, AdvancementsCriteria,
    AdvancementsDisplayDataV1_13 as AdvancementsDisplayData,
    AdvancementsFlagsV1_20_3 as AdvancementsFlags, AdvancementsProgressMapping,
    AdvancementsValueV1_13 as AdvancementsValue, BossBarActionV1_9 as BossBarAction,
    ClientCommandActionIdV1_12 as ClientCommandActionId, CombatEventKind,
    CommandNodeExtraNodeDataV1_13 as CommandNodeExtraNodeData,
    CommandNodeFlagsV1_21_5 as CommandNodeFlags, CommandNodeFloatFlags,
    CommandNodePropertiesV1_13 as CommandNodeProperties, CommandNodeString,
    CommandNodeV1_13 as CommandNode, ConfigurationTagsEntry,
    CraftingBookDataTypeV1_13 as CraftingBookDataType,
    DeclareRecipesDataV1_13 as DeclareRecipesData, DeclareRecipesEntryV1_13 as DeclareRecipesEntry,
    DifficultyKindV1_14 as DifficultyKind, EntityActionActionIdV1_9 as EntityActionActionId,
    EntityMetadataEntryV1_13 as EntityMetadataEntry, EntityMetadataItemV1_13 as EntityMetadataItem,
    EntityUpdateAttributesModifiersV1_20_5 as EntityUpdateAttributesModifiers,
    EntityUpdateAttributesPropertiesV1_9 as EntityUpdateAttributesProperties,
    ExplosionAffectedBlockOffsets, FacePlayerIsEntityV1_13 as FacePlayerIsEntity,
    GameProfileProperty, GameStateChangeReasonV1_13 as GameStateChangeReason,
    MapColumnsV1_14 as MapColumns, MapIconsV1_17 as MapIcons, MultiBlockChangeRecords, NbtCompound,
    NbtEntry, NbtList, NbtValue, OpenWindowEntityId, ParticleDataV1_13 as ParticleData,
    ParticleV1_13 as Particle, PlayerInfoActionV1_19 as PlayerInfoAction,
    PlayerInfoDataV1_8 as PlayerInfoData, PlayerInfoDataV1_8V2, PositionV1_8 as Position,
    ScoreboardObjectiveActionV1_13 as ScoreboardObjectiveAction, ScoreboardScoreValue,
    SlotV1_13 as Slot, StatisticsEntries, StopSoundFlags,
    TabCompleteToClientMatchesV1_13 as TabCompleteToClientMatches, TeamsModeV1_13 as TeamsMode,
    TitleAction, UseEntityMouse, Vec3i16, WorldBorderAction,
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
            LoginDisconnect as Disconnect, LoginPluginRequest, SuccessV1_7 as Success,
        };
    }
    /// Those that travel to the server.
    pub mod to_server {
        pub use super::super::super::{
            EncryptionBeginToServer as EncryptionBegin, LoginPluginResponse,
            LoginStartV1_7 as LoginStart,
        };
    }
}
/// The packets of the state "play".
pub mod play {
    /// Those that travel to the client.
    pub mod to_client {
        pub use super::super::super::{
            AbilitiesToClient as Abilities, AdvancementsV1_13 as Advancements, Animation,
            AttachEntity, Bed, BlockActionV1_8 as BlockAction,
            BlockBreakAnimationV1_8 as BlockBreakAnimation, BlockChangeV1_8 as BlockChange,
            BossBarV1_9 as BossBar, Camera, ChatToClientV1_8 as Chat,
            CloseWindowToClientV1_7 as CloseWindow, Collect, CombatEvent,
            CraftProgressBarV1_7 as CraftProgressBar,
            CraftRecipeResponseV1_13 as CraftRecipeResponse,
            CustomPayloadToClient as CustomPayload, DeclareCommandsV1_13 as DeclareCommands,
            DeclareRecipesV1_13 as DeclareRecipes, DifficultyV1_8 as Difficulty, Entity,
            EntityDestroy, EntityEffectV1_9 as EntityEffect,
            EntityEquipmentV1_13 as EntityEquipment, EntityHeadRotation, EntityLook,
            EntityMetadataV1_13 as EntityMetadata, EntityMoveLook, EntityStatus,
            EntityTeleportV1_9 as EntityTeleport,
            EntityUpdateAttributesV1_9 as EntityUpdateAttributes,
            EntityVelocityV1_8 as EntityVelocity, Experience, ExplosionV1_7 as Explosion,
            FacePlayerV1_13 as FacePlayer, GameStateChangeV1_13 as GameStateChange,
            HeldItemSlotToClientV1_7 as HeldItemSlot, KeepAliveToClient as KeepAlive,
            KickDisconnectV1_7 as KickDisconnect, LoginV1_9_2 as Login, MapChunkV1_9_4 as MapChunk,
            MapV1_13 as Map, MultiBlockChangeV1_8 as MultiBlockChange,
            NamedEntitySpawnV1_13 as NamedEntitySpawn, NamedSoundEffectV1_10 as NamedSoundEffect,
            NbtQueryResponseV1_13 as NbtQueryResponse, OpenSignEntityV1_8 as OpenSignEntity,
            OpenWindowV1_8 as OpenWindow, PlayerInfoV1_8 as PlayerInfo,
            PlayerlistHeaderV1_8 as PlayerlistHeader, PositionToClientV1_9 as Position,
            RelEntityMove, RemoveEntityEffectV1_8 as RemoveEntityEffect,
            ResourcePackSendV1_8 as ResourcePackSend, RespawnV1_7 as Respawn,
            ScoreboardDisplayObjectiveV1_7 as ScoreboardDisplayObjective,
            ScoreboardObjectiveV1_13 as ScoreboardObjective,
            ScoreboardScoreV1_8 as ScoreboardScore, SelectAdvancementTab,
            SetCooldownV1_9 as SetCooldown, SetPassengers, SetSlotV1_13 as SetSlot,
            SoundEffectV1_10 as SoundEffect, SpawnEntityExperienceOrb,
            SpawnEntityLivingV1_13 as SpawnEntityLiving,
            SpawnEntityPaintingV1_13 as SpawnEntityPainting, SpawnEntityV1_9 as SpawnEntity,
            SpawnEntityWeather, SpawnPositionV1_8 as SpawnPosition, Statistics, StopSound,
            TabCompleteToClientV1_13 as TabComplete, TagsV1_13 as Tags, TeamsV1_13 as Teams,
            TileEntityDataV1_8 as TileEntityData, Title, TransactionToClient as Transaction,
            UnloadChunkV1_9 as UnloadChunk, UnlockRecipesV1_13 as UnlockRecipes, UpdateHealth,
            UpdateTimeV1_7 as UpdateTime, VehicleMoveToClient as VehicleMove,
            WindowItemsV1_13 as WindowItems, WorldBorder, WorldEventV1_8 as WorldEvent,
            WorldParticlesV1_13 as WorldParticles,
        };
    }
    /// Those that travel to the server.
    pub mod to_server {
        pub use super::super::super::{
            AbilitiesToServerV1_7 as Abilities, AdvancementTab, ArmAnimationV1_9 as ArmAnimation,
            BlockDigV1_8 as BlockDig, BlockPlaceV1_11 as BlockPlace, ChatToServer as Chat,
            ClientCommandV1_12 as ClientCommand, CloseWindowToServerV1_7 as CloseWindow,
            CraftRecipeRequestV1_13 as CraftRecipeRequest,
            CraftingBookDataV1_13 as CraftingBookData, CustomPayloadToServer as CustomPayload,
            EditBookV1_13_1 as EditBook, EnchantItemV1_7 as EnchantItem,
            EntityActionV1_9 as EntityAction, FlyingV1_7 as Flying,
            HeldItemSlotToServer as HeldItemSlot, KeepAliveToServer as KeepAlive, LookV1_7 as Look,
            NameItem, PickItem, PositionLookV1_8 as PositionLook, PositionToServerV1_8 as Position,
            QueryBlockNbtV1_13 as QueryBlockNbt, QueryEntityNbt,
            ResourcePackReceiveV1_10 as ResourcePackReceive, SelectTrade,
            SetBeaconEffectV1_13 as SetBeaconEffect, SetCreativeSlotV1_13 as SetCreativeSlot,
            SettingsV1_9 as Settings, Spectate, SteerBoat, SteerVehicle,
            TabCompleteToServer as TabComplete, TeleportConfirm,
            TransactionToServer as Transaction, UpdateCommandBlockMinecart,
            UpdateCommandBlockV1_13 as UpdateCommandBlock, UpdateSignToServerV1_8 as UpdateSign,
            UpdateStructureBlockV1_13 as UpdateStructureBlock, UseEntityV1_9 as UseEntity,
            UseItemV1_9 as UseItem, VehicleMoveToServerV1_9 as VehicleMove,
            WindowClickV1_13 as WindowClick,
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
