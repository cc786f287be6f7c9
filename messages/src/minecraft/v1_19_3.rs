//! The packets of release 1.19.3, and the types that they hold.

/// The release's version.
pub const VERSION: wire_core::Version = wire_core::Version::new(1, 19, 3, 0);

pub use super::{
    AdvancementsAdvancementMappingV1_13_2 as AdvancementsAdvancementMapping, AdvancementsCriteria,
    AdvancementsDisplayDataV1_20 as AdvancementsDisplayData,
    AdvancementsFlagsV1_20_3 as AdvancementsFlags, AdvancementsProgressMapping,
    AdvancementsValueV1_13_2 as AdvancementsValue, BossBarActionV1_9 as BossBarAction,
    ChatCommandArgumentSignatures, ChunkBlockEntityV1_18 as ChunkBlockEntity,
    ClientCommandActionIdV1_12 as ClientCommandActionId,
    CommandNodeExtraNodeDataV1_19_3 as CommandNodeExtraNodeData,
    CommandNodeFlagsV1_21_5 as CommandNodeFlags, CommandNodeFloatFlags,
    CommandNodePropertiesV1_19_3 as CommandNodeProperties, CommandNodeString,
    CommandNodeV1_19_3 as CommandNode, ConfigurationTagsEntryV1_20_2 as ConfigurationTagsEntry,
    DeclareRecipesDataV1_19_3 as DeclareRecipesData,
    DeclareRecipesEntryV1_19_3 as DeclareRecipesEntry, DifficultyKindV1_14 as DifficultyKind,
    EntityActionActionIdV1_9 as EntityActionActionId,
    EntityEquipmentEquipmentsV1_16 as EntityEquipmentEquipments,
    EntityMetadataEntryV1_19_3 as EntityMetadataEntry,
    EntityMetadataItemV1_19_3 as EntityMetadataItem, EntitySoundEffectSoundEvent,
    EntityUpdateAttributesModifiersV1_20_5 as EntityUpdateAttributesModifiers,
    EntityUpdateAttributesPropertiesV1_17 as EntityUpdateAttributesProperties,
    ExplosionAffectedBlockOffsets, FacePlayerIsEntityV1_13 as FacePlayerIsEntity,
    GameProfileNameProp, GameProfileProperty, GameStateChangeReasonV1_15 as GameStateChangeReason,
    GlobalPos, ItemSoundEvent, ItemSoundHolder, MapColumns, MapIconsV1_17 as MapIcons,
    MinecraftSimpleRecipeFormat, MinecraftSmeltingFormatV1_19_3 as MinecraftSmeltingFormat,
    MultiBlockChangeChunkCoordinates, NbtCompound, NbtEntry, NbtList, NbtValue, ParticleCase41Data,
    ParticleDataV1_19 as ParticleData, ParticleV1_19 as Particle, PlayerChatPreviousMessages,
    PlayerInfoActionV1_20_3 as PlayerInfoAction, PlayerInfoChatSession,
    PlayerInfoDataV1_19_3 as PlayerInfoData, PlayerInfoDisplayNameV1_19_3 as PlayerInfoDisplayName,
    PlayerInfoPublicKey, PlayerInfoValue, Position,
    ScoreboardObjectiveActionV1_13 as ScoreboardObjectiveAction, ScoreboardScoreValue,
    SlotV1_13_2 as Slot, SoundSourceV1_20_5 as SoundSource, StatisticsEntries, StopSoundFlags,
    TabCompleteToClientMatchesV1_13 as TabCompleteToClientMatches, TeamsModeV1_13 as TeamsMode,
    TradeListTradesV1_19_2 as TradeListTrades, UseEntityMouse, Vec3i16,
    WindowClickChangedSlotsV1_17_1 as WindowClickChangedSlots,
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
            LoginDisconnect as Disconnect, LoginPluginRequest, Success,
        };
    }
    /// Those that travel to the server.
    pub mod to_server {
        pub use super::super::super::{
            EncryptionBeginToServer as EncryptionBegin, LoginPluginResponse,
            LoginStartV1_19_3 as LoginStart,
        };
    }
}
/// The packets of the state "play".
pub mod play {
    /// Those that travel to the client.
    pub mod to_client {
        pub use super::super::super::{
            AbilitiesToClient as Abilities, AcknowledgePlayerDigging, ActionBarV1_17 as ActionBar,
            AdvancementsV1_13_2 as Advancements, Animation, AttachEntity, BlockAction,
            BlockBreakAnimation, BlockChange, BossBarV1_9 as BossBar, Camera, ChatSuggestions,
            ClearTitles, CloseWindowToClientV1_7 as CloseWindow, Collect,
            CraftProgressBarV1_7 as CraftProgressBar,
            CraftRecipeResponseV1_13 as CraftRecipeResponse,
            CustomPayloadToClient as CustomPayload, DeathCombatEventV1_17 as DeathCombatEvent,
            DeclareCommandsV1_19_3 as DeclareCommands, DeclareRecipesV1_19_3 as DeclareRecipes,
            DifficultyV1_14 as Difficulty, EndCombatEventV1_17 as EndCombatEvent, EnterCombatEvent,
            EntityDestroy, EntityEffectV1_19 as EntityEffect,
            EntityEquipmentV1_16 as EntityEquipment, EntityHeadRotation, EntityLook,
            EntityMetadataV1_19_3 as EntityMetadata, EntityMoveLook,
            EntitySoundEffectV1_19_3 as EntitySoundEffect, EntityStatus,
            EntityTeleportV1_9 as EntityTeleport,
            EntityUpdateAttributesV1_17 as EntityUpdateAttributes,
            EntityVelocityV1_8 as EntityVelocity, Experience, ExplosionV1_19_3 as Explosion,
            FacePlayerV1_13 as FacePlayer, FeatureFlags, GameStateChangeV1_15 as GameStateChange,
            HeldItemSlotToClientV1_7 as HeldItemSlot, HideMessage, InitializeWorldBorder,
            KeepAliveToClient as KeepAlive, KickDisconnectV1_7 as KickDisconnect,
            LoginV1_19 as Login, MapChunkV1_18 as MapChunk, MapV1_17 as Map,
            MultiBlockChangeV1_19_2 as MultiBlockChange, NamedEntitySpawn,
            NbtQueryResponseV1_13 as NbtQueryResponse, OpenBookV1_14 as OpenBook,
            OpenHorseWindowV1_14 as OpenHorseWindow, OpenSignEntityV1_14 as OpenSignEntity,
            OpenWindowV1_14 as OpenWindow, Ping, PlayerChatV1_19_3 as PlayerChat,
            PlayerInfoV1_19_3 as PlayerInfo, PlayerRemove,
            PlayerlistHeaderV1_8 as PlayerlistHeader, PositionToClientV1_17 as Position,
            ProfilelessChatV1_19_3 as ProfilelessChat, RelEntityMove, RemoveEntityEffect,
            ResourcePackSend, RespawnV1_19_2 as Respawn,
            ScoreboardDisplayObjectiveV1_7 as ScoreboardDisplayObjective,
            ScoreboardObjectiveV1_13 as ScoreboardObjective,
            ScoreboardScoreV1_8 as ScoreboardScore, SelectAdvancementTab,
            ServerDataV1_19_3 as ServerData, SetCooldownV1_9 as SetCooldown, SetPassengers,
            SetSlotV1_17_1 as SetSlot, SetTitleSubtitleV1_17 as SetTitleSubtitle,
            SetTitleTextV1_17 as SetTitleText, SetTitleTime, SimulationDistance,
            SoundEffectV1_19_3 as SoundEffect, SpawnEntityExperienceOrb,
            SpawnEntityV1_19 as SpawnEntity, SpawnPositionV1_17 as SpawnPosition, Statistics,
            StopSound, SystemChatV1_19_2 as SystemChat, TabCompleteToClientV1_13 as TabComplete,
            Tags, TeamsV1_13 as Teams, TileEntityDataV1_18 as TileEntityData,
            TradeListV1_19_2 as TradeList, UnloadChunkV1_9 as UnloadChunk, UnlockRecipes,
            UpdateHealth, UpdateLightV1_17 as UpdateLight, UpdateTimeV1_7 as UpdateTime,
            UpdateViewDistance, UpdateViewPosition, VehicleMoveToClient as VehicleMove,
            WindowItemsV1_17_1 as WindowItems, WorldBorderCenter, WorldBorderLerpSize,
            WorldBorderSize, WorldBorderWarningDelay, WorldBorderWarningReach, WorldEvent,
            WorldParticlesV1_19 as WorldParticles,
        };
    }
    /// Those that travel to the server.
    pub mod to_server {
        pub use super::super::super::{
            AbilitiesToServer as Abilities, AdvancementTab, ArmAnimationV1_9 as ArmAnimation,
            BlockDig, BlockPlaceV1_19 as BlockPlace, ChatCommandV1_19_3 as ChatCommand,
            ChatMessageV1_19_3 as ChatMessage, ChatSessionUpdate,
            ClientCommandV1_12 as ClientCommand, CloseWindowToServerV1_7 as CloseWindow,
            CraftRecipeRequestV1_13 as CraftRecipeRequest, CustomPayloadToServer as CustomPayload,
            DisplayedRecipeV1_16_2 as DisplayedRecipe, EditBook, EnchantItemV1_7 as EnchantItem,
            EntityActionV1_9 as EntityAction, FlyingV1_7 as Flying, GenerateStructure,
            HeldItemSlotToServer as HeldItemSlot, KeepAliveToServer as KeepAlive, LockDifficulty,
            LookV1_7 as Look, MessageAcknowledgement, NameItem, PickItem, Pong,
            PositionLookV1_8 as PositionLook, PositionToServerV1_8 as Position, QueryBlockNbt,
            QueryEntityNbt, RecipeBook, ResourcePackReceiveV1_10 as ResourcePackReceive,
            SelectTrade, SetBeaconEffect, SetCreativeSlotV1_13_2 as SetCreativeSlot,
            SetDifficultyV1_14 as SetDifficulty, SettingsV1_18 as Settings, Spectate, SteerBoat,
            SteerVehicle, TabCompleteToServer as TabComplete, TeleportConfirm, UpdateCommandBlock,
            UpdateCommandBlockMinecart, UpdateJigsawBlockV1_16 as UpdateJigsawBlock,
            UpdateSignToServerV1_14 as UpdateSign,
            UpdateStructureBlockV1_19 as UpdateStructureBlock, UseEntityV1_16 as UseEntity,
            UseItemV1_19 as UseItem, VehicleMoveToServerV1_9 as VehicleMove,
            WindowClickV1_17_1 as WindowClick,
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
