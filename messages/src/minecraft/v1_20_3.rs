//! The packets of release 1.20.3, and the types that they hold.

/// The release's version.
pub const VERSION: wire_core::Version = wire_core::Version::new(1, 20, 3, 0);

pub use super::{
    AdvancementsAdvancementMappingV1_20_3 as AdvancementsAdvancementMapping,
    AdvancementsDisplayDataV1_20_3 as AdvancementsDisplayData,
    AdvancementsFlagsV1_20_3 as AdvancementsFlags, AdvancementsProgressMapping,
    AdvancementsValueV1_20_3 as AdvancementsValue, BossBarAction, ChatCommandArgumentSignatures,
    ChunkBiomesEntry, ChunkBlockEntity, ClientCommandActionIdV1_12 as ClientCommandActionId,
    CommandNodeExtraNodeDataV1_20_3 as CommandNodeExtraNodeData,
    CommandNodeFlagsV1_21_5 as CommandNodeFlags, CommandNodeFloatFlags,
    CommandNodePropertiesV1_20_3 as CommandNodeProperties, CommandNodeString,
    CommandNodeV1_20_3 as CommandNode, ConfigurationTagsEntryV1_20_2 as ConfigurationTagsEntry,
    DeclareRecipesDataV1_20_3 as DeclareRecipesData,
    DeclareRecipesEntryV1_20_3 as DeclareRecipesEntry, DifficultyKindV1_14 as DifficultyKind,
    EntityActionActionIdV1_9 as EntityActionActionId,
    EntityEquipmentEquipmentsV1_20_2 as EntityEquipmentEquipments,
    EntityMetadataEntryV1_20_3 as EntityMetadataEntry, EntityMetadataItem,
    EntitySoundEffectSoundEvent,
    EntityUpdateAttributesModifiersV1_20_5 as EntityUpdateAttributesModifiers,
    EntityUpdateAttributesPropertiesV1_17 as EntityUpdateAttributesProperties,
    ExplosionAffectedBlockOffsets, FacePlayerIsEntity, GameProfileNameProp, GameProfileProperty,
    GameStateChangeReason, GlobalPos, ItemSoundEvent, ItemSoundHolder, MapColumns, MapIcons,
    MinecraftSimpleRecipeFormat, MinecraftSmeltingFormatV1_20_2 as MinecraftSmeltingFormat,
    MultiBlockChangeChunkCoordinates, NbtCompound, NbtEntry, NbtList, NbtValue, PackedChunkPos,
    ParticleCase41Data, ParticleData, ParticleType, ParticleV1_20_3 as Particle,
    PlayerChatPreviousMessages, PlayerInfoActionV1_20_3 as PlayerInfoAction, PlayerInfoChatSession,
    PlayerInfoDataV1_20_3 as PlayerInfoData, PlayerInfoDisplayName, PlayerInfoPublicKey,
    PlayerInfoValue, Position, ScoreboardObjectiveAction, SlotV1_20_2 as Slot,
    SoundSourceV1_20_5 as SoundSource, StatisticsEntries, StopSoundFlags,
    TabCompleteToClientMatches, TeamsModeV1_20_3 as TeamsMode,
    TradeListTradesV1_20_2 as TradeListTrades, UseEntityMouse, Vec3f, Vec3f64, Vec3i16, Vec4f,
    WindowClickChangedSlotsV1_20_2 as WindowClickChangedSlots,
};
/// The packets of the state "configuration".
pub mod configuration {
    /// Those that travel to the client.
    pub mod to_client {
        pub use super::super::super::{
            ConfigurationAddResourcePack as AddResourcePack,
            ConfigurationCustomPayloadToClient as CustomPayload,
            ConfigurationDisconnect as Disconnect, ConfigurationFeatureFlags as FeatureFlags,
            ConfigurationKeepAliveToClient as KeepAlive, ConfigurationPing as Ping,
            ConfigurationRemoveResourcePack as RemoveResourcePack, ConfigurationTags as Tags,
            FinishConfigurationToClient as FinishConfiguration,
            RegistryDataV1_20_2 as RegistryData,
        };
    }
    /// Those that travel to the server.
    pub mod to_server {
        pub use super::super::super::{
            ConfigurationCustomPayloadToServer as CustomPayload,
            ConfigurationKeepAliveToServer as KeepAlive, ConfigurationPong as Pong,
            ConfigurationResourcePackReceive as ResourcePackReceive,
            ConfigurationSettingsV1_20_2 as Settings,
            FinishConfigurationToServer as FinishConfiguration,
        };
    }
}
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
            EncryptionBeginToServer as EncryptionBegin, LoginAcknowledged, LoginPluginResponse,
            LoginStart,
        };
    }
}
/// The packets of the state "play".
pub mod play {
    /// Those that travel to the client.
    pub mod to_client {
        pub use super::super::super::{
            AbilitiesToClient as Abilities, AcknowledgePlayerDigging, ActionBar, AddResourcePack,
            AdvancementsV1_20_3 as Advancements, Animation, AttachEntity, BlockAction,
            BlockBreakAnimation, BlockChange, BossBar, BundleDelimiter, Camera, ChatSuggestions,
            ChunkBatchFinished, ChunkBatchStart, ChunkBiomes, ClearTitles,
            CloseWindowToClientV1_7 as CloseWindow, Collect,
            CraftProgressBarV1_7 as CraftProgressBar,
            CraftRecipeResponseV1_13 as CraftRecipeResponse,
            CustomPayloadToClient as CustomPayload, DamageEvent, DeathCombatEvent,
            DeclareCommandsV1_20_3 as DeclareCommands, DeclareRecipesV1_20_3 as DeclareRecipes,
            DifficultyV1_14 as Difficulty, EndCombatEvent, EnterCombatEvent, EntityDestroy,
            EntityEffectV1_20_2 as EntityEffect, EntityEquipmentV1_20_2 as EntityEquipment,
            EntityHeadRotation, EntityLook, EntityMetadataV1_20_3 as EntityMetadata,
            EntityMoveLook, EntitySoundEffectV1_19_3 as EntitySoundEffect, EntityStatus,
            EntityTeleportV1_9 as EntityTeleport,
            EntityUpdateAttributesV1_17 as EntityUpdateAttributes,
            EntityVelocityV1_8 as EntityVelocity, Experience, ExplosionV1_20_3 as Explosion,
            FacePlayer, GameStateChange, HeldItemSlotToClientV1_7 as HeldItemSlot, HideMessage,
            HurtAnimation, InitializeWorldBorder, KeepAliveToClient as KeepAlive, KickDisconnect,
            LoginV1_20_2 as Login, Map, MapChunkV1_20_2 as MapChunk, MultiBlockChange,
            NbtQueryResponse, OpenBookV1_14 as OpenBook, OpenHorseWindowV1_14 as OpenHorseWindow,
            OpenSignEntity, OpenWindow, Ping, PingResponse, PlayerChatV1_20_3 as PlayerChat,
            PlayerInfoV1_20_3 as PlayerInfo, PlayerRemove, PlayerlistHeader,
            PositionToClientV1_9 as Position, ProfilelessChatV1_20_3 as ProfilelessChat,
            RelEntityMove, RemoveEntityEffect, RemoveResourcePack, ResetScore,
            RespawnV1_20_2 as Respawn, ScoreboardDisplayObjective, ScoreboardObjective,
            ScoreboardScore, SelectAdvancementTab, ServerDataV1_20_3 as ServerData,
            SetCooldownV1_9 as SetCooldown, SetPassengers, SetSlotV1_20_2 as SetSlot,
            SetTickingState, SetTitleSubtitle, SetTitleText, SetTitleTime, SimulationDistance,
            SoundEffectV1_19_3 as SoundEffect, SpawnEntityExperienceOrb,
            SpawnEntityV1_19 as SpawnEntity, SpawnPositionV1_17 as SpawnPosition,
            StartConfiguration, Statistics, StepTick, StopSound, SystemChat,
            TabCompleteToClient as TabComplete, Tags, TeamsV1_20_3 as Teams, TileEntityData,
            TradeListV1_20_2 as TradeList, UnloadChunk, UnlockRecipes, UpdateHealth, UpdateLight,
            UpdateTimeV1_7 as UpdateTime, UpdateViewDistance, UpdateViewPosition,
            VehicleMoveToClient as VehicleMove, WindowItemsV1_20_2 as WindowItems,
            WorldBorderCenter, WorldBorderLerpSize, WorldBorderSize, WorldBorderWarningDelay,
            WorldBorderWarningReach, WorldEvent, WorldParticlesV1_20_3 as WorldParticles,
        };
    }
    /// Those that travel to the server.
    pub mod to_server {
        pub use super::super::super::{
            AbilitiesToServer as Abilities, AdvancementTab, ArmAnimationV1_9 as ArmAnimation,
            BlockDig, BlockPlaceV1_19 as BlockPlace, ChatCommandV1_19_3 as ChatCommand,
            ChatMessageV1_19_3 as ChatMessage, ChatSessionUpdate, ChunkBatchReceived,
            ClientCommandV1_12 as ClientCommand, CloseWindowToServerV1_7 as CloseWindow,
            ConfigurationAcknowledged, CraftRecipeRequestV1_13 as CraftRecipeRequest,
            CustomPayloadToServer as CustomPayload, DisplayedRecipeV1_16_2 as DisplayedRecipe,
            EditBook, EnchantItemV1_7 as EnchantItem, EntityActionV1_9 as EntityAction,
            FlyingV1_7 as Flying, GenerateStructure, HeldItemSlotToServer as HeldItemSlot,
            KeepAliveToServer as KeepAlive, LockDifficulty, LookV1_7 as Look,
            MessageAcknowledgement, NameItem, PickItem, PingRequest, Pong,
            PositionLookV1_8 as PositionLook, PositionToServerV1_8 as Position, QueryBlockNbt,
            QueryEntityNbt, RecipeBook, ResourcePackReceive, SelectTrade, SetBeaconEffect,
            SetCreativeSlotV1_20_2 as SetCreativeSlot, SetDifficultyV1_14 as SetDifficulty,
            SetSlotState, SettingsV1_18 as Settings, Spectate, SteerBoat, SteerVehicle,
            TabCompleteToServer as TabComplete, TeleportConfirm, UpdateCommandBlock,
            UpdateCommandBlockMinecart, UpdateJigsawBlock, UpdateSignToServer as UpdateSign,
            UpdateStructureBlockV1_19 as UpdateStructureBlock, UseEntityV1_16 as UseEntity,
            UseItemV1_19 as UseItem, VehicleMoveToServerV1_9 as VehicleMove,
            WindowClickV1_20_2 as WindowClick,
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
