//! The packets of release 1.16.1, and the types that they hold.

/// The release's version.
pub const VERSION: wire_core::Version = wire_core::Version::new(1, 16, 1, 0);

pub use super::{
    AdvancementsAdvancementMappingV1_13_2 as AdvancementsAdvancementMapping, AdvancementsCriteria,
    AdvancementsDisplayDataV1_20 as AdvancementsDisplayData,
    AdvancementsFlagsV1_20_3 as AdvancementsFlags, AdvancementsProgressMapping,
    AdvancementsValueV1_13_2 as AdvancementsValue, BossBarActionV1_9 as BossBarAction,
    ClientCommandActionIdV1_12 as ClientCommandActionId, CombatEventKind,
    CommandNodeExtraNodeDataV1_13 as CommandNodeExtraNodeData,
    CommandNodeFlagsV1_21_5 as CommandNodeFlags, CommandNodeFloatFlags,
    CommandNodePropertiesV1_13 as CommandNodeProperties, CommandNodeString,
    CommandNodeV1_13 as CommandNode, ConfigurationTagsEntry, CraftingBookDataType,
    DeclareRecipesDataV1_16 as DeclareRecipesData, DeclareRecipesEntryV1_16 as DeclareRecipesEntry,
    DifficultyKindV1_14 as DifficultyKind, EntityActionActionIdV1_9 as EntityActionActionId,
    EntityEquipmentEquipmentsV1_16 as EntityEquipmentEquipments,
    EntityMetadataEntryV1_16 as EntityMetadataEntry, EntityMetadataItemV1_16 as EntityMetadataItem,
    EntityUpdateAttributesModifiersV1_20_5 as EntityUpdateAttributesModifiers,
    EntityUpdateAttributesPropertiesV1_9 as EntityUpdateAttributesProperties,
    ExplosionAffectedBlockOffsets, FacePlayerIsEntityV1_13 as FacePlayerIsEntity,
    GameProfileProperty, GameStateChangeReasonV1_15 as GameStateChangeReason,
    MapColumnsV1_14 as MapColumns, MapIconsV1_17 as MapIcons,
    MinecraftSmeltingFormatV1_14 as MinecraftSmeltingFormat, MultiBlockChangeRecords, NbtCompound,
    NbtEntry, NbtList, NbtValue, ParticleDataV1_16 as ParticleData, ParticleV1_16 as Particle,
    PlayerInfoActionV1_19 as PlayerInfoAction, PlayerInfoDataV1_8 as PlayerInfoData,
    PlayerInfoDataV1_8V2, Position, ScoreboardObjectiveActionV1_13 as ScoreboardObjectiveAction,
    ScoreboardScoreValue, SlotV1_13_2 as Slot, StatisticsEntries, StopSoundFlags,
    TabCompleteToClientMatchesV1_13 as TabCompleteToClientMatches, TeamsModeV1_13 as TeamsMode,
    TitleAction, TradeListTradesV1_14_4 as TradeListTrades, UseEntityMouse, Vec3i16,
    WorldBorderAction,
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
            LoginDisconnect as Disconnect, LoginPluginRequest, SuccessV1_16 as Success,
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
            AbilitiesToClient as Abilities,
            AcknowledgePlayerDiggingV1_14_4 as AcknowledgePlayerDigging,
            AdvancementsV1_13_2 as Advancements, Animation, AttachEntity, BlockAction,
            BlockBreakAnimation, BlockChange, BossBarV1_9 as BossBar, Camera, ChatToClient as Chat,
            CloseWindowToClientV1_7 as CloseWindow, Collect, CombatEvent,
            CraftProgressBarV1_7 as CraftProgressBar,
            CraftRecipeResponseV1_13 as CraftRecipeResponse,
            CustomPayloadToClient as CustomPayload, DeclareCommandsV1_13 as DeclareCommands,
            DeclareRecipesV1_16 as DeclareRecipes, DifficultyV1_14 as Difficulty, Entity,
            EntityDestroy, EntityEffectV1_9 as EntityEffect,
            EntityEquipmentV1_16 as EntityEquipment, EntityHeadRotation, EntityLook,
            EntityMetadataV1_16 as EntityMetadata, EntityMoveLook,
            EntitySoundEffectV1_14 as EntitySoundEffect, EntityStatus,
            EntityTeleportV1_9 as EntityTeleport,
            EntityUpdateAttributesV1_9 as EntityUpdateAttributes,
            EntityVelocityV1_8 as EntityVelocity, Experience, ExplosionV1_7 as Explosion,
            FacePlayerV1_13 as FacePlayer, GameStateChangeV1_15 as GameStateChange,
            HeldItemSlotToClientV1_7 as HeldItemSlot, KeepAliveToClient as KeepAlive,
            KickDisconnectV1_7 as KickDisconnect, LoginV1_16 as Login, MapChunkV1_16 as MapChunk,
            MapV1_14 as Map, MultiBlockChangeV1_8 as MultiBlockChange, NamedEntitySpawn,
            NamedSoundEffectV1_10 as NamedSoundEffect, NbtQueryResponseV1_13 as NbtQueryResponse,
            OpenBookV1_14 as OpenBook, OpenHorseWindowV1_14 as OpenHorseWindow,
            OpenSignEntityV1_14 as OpenSignEntity, OpenWindowV1_14 as OpenWindow,
            PlayerInfoV1_8 as PlayerInfo, PlayerlistHeaderV1_8 as PlayerlistHeader,
            PositionToClientV1_9 as Position, RelEntityMove,
            RemoveEntityEffectV1_8 as RemoveEntityEffect, ResourcePackSendV1_8 as ResourcePackSend,
            RespawnV1_16 as Respawn, ScoreboardDisplayObjectiveV1_7 as ScoreboardDisplayObjective,
            ScoreboardObjectiveV1_13 as ScoreboardObjective,
            ScoreboardScoreV1_8 as ScoreboardScore, SelectAdvancementTab,
            SetCooldownV1_9 as SetCooldown, SetPassengers, SetSlotV1_13_2 as SetSlot,
            SoundEffectV1_10 as SoundEffect, SpawnEntityExperienceOrb, SpawnEntityLiving,
            SpawnEntityPainting, SpawnEntityV1_14 as SpawnEntity,
            SpawnPositionV1_14 as SpawnPosition, Statistics, StopSound,
            TabCompleteToClientV1_13 as TabComplete, TagsV1_14 as Tags, TeamsV1_13 as Teams,
            TileEntityDataV1_14 as TileEntityData, Title, TradeListV1_14_4 as TradeList,
            TransactionToClient as Transaction, UnloadChunkV1_9 as UnloadChunk,
            UnlockRecipesV1_13 as UnlockRecipes, UpdateHealth, UpdateLightV1_16 as UpdateLight,
            UpdateTimeV1_7 as UpdateTime, UpdateViewDistance, UpdateViewPosition,
            VehicleMoveToClient as VehicleMove, WindowItemsV1_13_2 as WindowItems, WorldBorder,
            WorldEvent, WorldParticlesV1_16 as WorldParticles,
        };
    }
    /// Those that travel to the server.
    pub mod to_server {
        pub use super::super::super::{
            AbilitiesToServer as Abilities, AdvancementTab, ArmAnimationV1_9 as ArmAnimation,
            BlockDigV1_14 as BlockDig, BlockPlaceV1_14 as BlockPlace, ChatToServer as Chat,
            ClientCommandV1_12 as ClientCommand, CloseWindowToServerV1_7 as CloseWindow,
            CraftRecipeRequestV1_13 as CraftRecipeRequest, CraftingBookData,
            CustomPayloadToServer as CustomPayload, EditBookV1_13_2 as EditBook,
            EnchantItemV1_7 as EnchantItem, EntityActionV1_9 as EntityAction, FlyingV1_7 as Flying,
            GenerateStructure, HeldItemSlotToServer as HeldItemSlot,
            KeepAliveToServer as KeepAlive, LockDifficulty, LookV1_7 as Look, NameItem, PickItem,
            PositionLookV1_8 as PositionLook, PositionToServerV1_8 as Position, QueryBlockNbt,
            QueryEntityNbt, ResourcePackReceiveV1_10 as ResourcePackReceive, SelectTrade,
            SetBeaconEffectV1_13 as SetBeaconEffect, SetCreativeSlotV1_13_2 as SetCreativeSlot,
            SetDifficultyV1_14 as SetDifficulty, SettingsV1_9 as Settings, Spectate, SteerBoat,
            SteerVehicle, TabCompleteToServer as TabComplete, TeleportConfirm,
            TransactionToServer as Transaction, UpdateCommandBlock, UpdateCommandBlockMinecart,
            UpdateJigsawBlockV1_16 as UpdateJigsawBlock, UpdateSignToServerV1_14 as UpdateSign,
            UpdateStructureBlockV1_14 as UpdateStructureBlock, UseEntityV1_16 as UseEntity,
            UseItemV1_9 as UseItem, VehicleMoveToServerV1_9 as VehicleMove,
            WindowClickV1_13_2 as WindowClick,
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
