//! The packets of release 1.21.4, and the types that they hold.

/// The release's version.
pub const VERSION: wire_core::Version = wire_core::Version::new(1, 21, 4, 0);

pub use super::{
    AdvancementsAdvancementMappingV1_21_4 as AdvancementsAdvancementMapping,
    AdvancementsDisplayDataV1_21_4 as AdvancementsDisplayData, AdvancementsFlags,
    AdvancementsProgressMapping, AdvancementsValueV1_21_4 as AdvancementsValue,
    ArmorTrimMaterialOverrideArmorAssets, ArmorTrimMaterialV1_20_5 as ArmorTrimMaterial,
    ArmorTrimPatternV1_20_5 as ArmorTrimPattern, BannerPattern, BannerPatternLayer,
    BannerPatternLayerPattern, BossBarAction, ChatCommandArgumentSignatures, ChatType,
    ChatTypeParameterType, ChatTypes, ChatTypesHolder, ChunkBiomesEntry, ChunkBlockEntity,
    ClientCommandActionIdV1_12 as ClientCommandActionId,
    CommandNodeExtraNodeDataV1_20_5 as CommandNodeExtraNodeData,
    CommandNodeFlagsV1_21_5 as CommandNodeFlags, CommandNodeFloatFlags,
    CommandNodePropertiesV1_20_5 as CommandNodeProperties, CommandNodeString,
    CommandNodeV1_20_5 as CommandNode, ConfigurationServerLinksToClientHasKnownType,
    ConfigurationServerLinksToClientLinks, ConfigurationSettingsParticleStatus,
    ConfigurationTagsEntryV1_20_2 as ConfigurationTagsEntry, DeclareRecipesEntry,
    DeclareRecipesStoneCutterRecipesV1_21_4 as DeclareRecipesStoneCutterRecipes,
    DifficultyKindV1_14 as DifficultyKind, EntityActionActionIdV1_9 as EntityActionActionId,
    EntityEquipmentEquipmentsV1_21_4 as EntityEquipmentEquipments,
    EntityMetadataEntryV1_21_4 as EntityMetadataEntry,
    EntityMetadataEntryValueV1_21_4 as EntityMetadataEntryValue, EntityMetadataEntryWolfVariant,
    EntityMetadataPaintingVariant, EntityMetadataWolfVariant,
    EntityUpdateAttributesKeyV1_21_3 as EntityUpdateAttributesKey, EntityUpdateAttributesModifiers,
    EntityUpdateAttributesPropertiesV1_21_3 as EntityUpdateAttributesProperties,
    FacePlayerIsEntity, GameProfileNameProp, GameProfileProperty, GameRule, GameStateChangeReason,
    GlobalPos, IdSet, InstrumentData, ItemBlockPredicateBlockSet,
    ItemBlockPredicateV1_20_5 as ItemBlockPredicate, ItemBlockProperty, ItemBlockPropertyValue,
    ItemBookPage, ItemConsumeEffect, ItemEffectDetail, ItemFireworkExplosion,
    ItemFireworkExplosionShape, ItemPotionEffect, ItemSoundEvent, ItemSoundHolder,
    ItemWrittenBookPage, JukeboxSongData, MapColumns, MapIcons,
    MoveMinecartStepsV1_21_3 as MoveMinecartSteps, MovementFlags, MultiBlockChangeChunkCoordinates,
    NbtCompound, NbtEntry, NbtList, NbtValue, PackedChunkPos, ParticleV1_21_4 as Particle,
    ParticleVibrationPosition, PlayerChatPreviousMessages, PlayerInfoAction, PlayerInfoChatSession,
    PlayerInfoData, PlayerInfoDisplayName, PlayerInfoPublicKey, PlayerInfoValue, PlayerInputInputs,
    Position, PositionUpdateRelatives, RecipeBookAddCategory,
    RecipeBookAddEntriesV1_21_4 as RecipeBookAddEntries, RecipeBookAddFlags,
    RecipeBookAddRecipeV1_21_4 as RecipeBookAddRecipe, RecipeDisplayV1_21_4 as RecipeDisplay,
    RegistryDataEntries, ScoreboardObjectiveAction, SelectKnownPacksToClientPacks, ServerLinkType,
    SlotComponentAttributeModifiersAttributes, SlotComponentAttributeModifiersOperation,
    SlotComponentAttributeModifiersSlotV1_21_4 as SlotComponentAttributeModifiersSlot,
    SlotComponentBees, SlotComponentConsumableAnimationV1_21_4 as SlotComponentConsumableAnimation,
    SlotComponentEnchantments, SlotComponentEquippableSlotV1_21_4 as SlotComponentEquippableSlot,
    SlotComponentInstrumentHolder, SlotComponentJukeboxPlayableHolder,
    SlotComponentJukeboxPlayableSong, SlotComponentLodestoneTrackerGlobalPosition,
    SlotComponentPaintingVariant, SlotComponentRarity, SlotComponentSuspiciousStewEffectsEntry,
    SlotComponentToolRules, SlotComponentTrimMaterialV1_21_4 as SlotComponentTrimMaterial,
    SlotComponentTrimPatternV1_21_4 as SlotComponentTrimPattern,
    SlotComponentTypeV1_21_4 as SlotComponentType, SlotComponentV1_21_4 as SlotComponent,
    SlotDisplayV1_21_4 as SlotDisplay, SlotRemoveComponentsV1_21_4 as SlotRemoveComponents,
    SlotV1_21_4 as Slot, SoundSourceV1_20_5 as SoundSource, SpawnInfo, SpawnInfoGamemode,
    StatisticsEntries, StopSoundFlags, TabCompleteToClientMatches, TeamsModeV1_20_3 as TeamsMode,
    TradeListInputItem1V1_21_4 as TradeListInputItem1, TradeListTradesV1_21_4 as TradeListTrades,
    UseEntityMouse, Vec2f, Vec3f, Vec3f64, Vec3i16, Vec4f,
    WindowClickChangedSlotsV1_21_4 as WindowClickChangedSlots,
};
/// The packets of the state "configuration".
pub mod configuration {
    /// Those that travel to the client.
    pub mod to_client {
        pub use super::super::super::{
            ConfigurationAddResourcePack as AddResourcePack,
            ConfigurationCookieRequest as CookieRequest,
            ConfigurationCustomPayloadToClient as CustomPayload,
            ConfigurationCustomReportDetailsToClient as CustomReportDetails,
            ConfigurationDisconnect as Disconnect, ConfigurationFeatureFlags as FeatureFlags,
            ConfigurationKeepAliveToClient as KeepAlive, ConfigurationPing as Ping,
            ConfigurationRemoveResourcePack as RemoveResourcePack,
            ConfigurationServerLinksToClient as ServerLinks,
            ConfigurationStoreCookie as StoreCookie, ConfigurationTags as Tags,
            ConfigurationTransfer as Transfer, FinishConfigurationToClient as FinishConfiguration,
            RegistryData, ResetChat, SelectKnownPacksToClient as SelectKnownPacks,
        };
    }
    /// Those that travel to the server.
    pub mod to_server {
        pub use super::super::super::{
            ConfigurationCookieResponse as CookieResponse,
            ConfigurationCustomPayloadToServer as CustomPayload,
            ConfigurationCustomReportDetailsToServer as CustomReportDetails,
            ConfigurationKeepAliveToServer as KeepAlive, ConfigurationPong as Pong,
            ConfigurationResourcePackReceive as ResourcePackReceive,
            ConfigurationServerLinksToServer as ServerLinks, ConfigurationSettings as Settings,
            FinishConfigurationToServer as FinishConfiguration,
            SelectKnownPacksToServer as SelectKnownPacks,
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
            Compress, EncryptionBeginToClient as EncryptionBegin,
            LoginCookieRequest as CookieRequest, LoginDisconnect as Disconnect, LoginPluginRequest,
            Success,
        };
    }
    /// Those that travel to the server.
    pub mod to_server {
        pub use super::super::super::{
            EncryptionBeginToServer as EncryptionBegin, LoginAcknowledged,
            LoginCookieResponse as CookieResponse, LoginPluginResponse, LoginStart,
        };
    }
}
/// The packets of the state "play".
pub mod play {
    /// Those that travel to the client.
    pub mod to_client {
        pub use super::super::super::{
            AbilitiesToClient as Abilities, AcknowledgePlayerDigging, ActionBar, AddResourcePack,
            AdvancementsV1_21_4 as Advancements, Animation, AttachEntity, BlockAction,
            BlockBreakAnimation, BlockChange, BossBar, BundleDelimiter, Camera, ChatSuggestions,
            ChunkBatchFinished, ChunkBatchStart, ChunkBiomes, ClearTitles,
            CloseWindowToClient as CloseWindow, Collect, CookieRequest, CraftProgressBar,
            CraftRecipeResponseV1_21_4 as CraftRecipeResponse,
            CustomPayloadToClient as CustomPayload, CustomReportDetails, DamageEvent,
            DeathCombatEvent, DebugSample, DeclareCommandsV1_20_5 as DeclareCommands,
            DeclareRecipesV1_21_4 as DeclareRecipes, DifficultyV1_14 as Difficulty, EndCombatEvent,
            EnterCombatEvent, EntityDestroy, EntityEffect,
            EntityEquipmentV1_21_4 as EntityEquipment, EntityHeadRotation, EntityLook,
            EntityMetadataV1_21_4 as EntityMetadata, EntityMoveLook,
            EntitySoundEffectV1_20_5 as EntitySoundEffect, EntityStatus, EntityTeleport,
            EntityUpdateAttributesV1_21_3 as EntityUpdateAttributes,
            EntityVelocityV1_8 as EntityVelocity, Experience, ExplosionV1_21_4 as Explosion,
            FacePlayer, GameStateChange, HeldItemSlotToClient as HeldItemSlot, HideMessage,
            HurtAnimation, InitializeWorldBorder, KeepAliveToClient as KeepAlive, KickDisconnect,
            LoginV1_21_3 as Login, Map, MapChunkV1_20_2 as MapChunk,
            MoveMinecartV1_21_3 as MoveMinecart, MultiBlockChange, NbtQueryResponse,
            OpenBookV1_14 as OpenBook, OpenHorseWindow, OpenSignEntity, OpenWindow, Ping,
            PingResponse, PlayerChatV1_21 as PlayerChat, PlayerInfoV1_21_4 as PlayerInfo,
            PlayerRemove, PlayerRotationV1_21_3 as PlayerRotation, PlayerlistHeader,
            PositionToClient as Position, ProfilelessChat, RecipeBookAddV1_21_4 as RecipeBookAdd,
            RecipeBookRemove, RecipeBookSettingsV1_21_3 as RecipeBookSettings, RelEntityMove,
            RemoveEntityEffect, RemoveResourcePack, ResetScore, RespawnV1_21_3 as Respawn,
            ScoreboardDisplayObjective, ScoreboardObjective, ScoreboardScore, SelectAdvancementTab,
            ServerData, ServerLinks, SetCooldown, SetCursorItemV1_21_4 as SetCursorItem,
            SetPassengers, SetPlayerInventoryV1_21_4 as SetPlayerInventory, SetProjectilePower,
            SetSlotV1_21_4 as SetSlot, SetTickingState, SetTitleSubtitle, SetTitleText,
            SetTitleTime, SimulationDistance, SoundEffectV1_19_3 as SoundEffect,
            SpawnEntityExperienceOrb, SpawnEntityV1_19 as SpawnEntity,
            SpawnPositionV1_17 as SpawnPosition, StartConfiguration, Statistics, StepTick,
            StopSound, StoreCookie, SyncEntityPosition, SystemChat,
            TabCompleteToClient as TabComplete, Tags, TeamsV1_20_3 as Teams, TileEntityData,
            TradeListV1_21_4 as TradeList, Transfer, UnloadChunk, UpdateHealth, UpdateLight,
            UpdateTimeV1_21_3 as UpdateTime, UpdateViewDistance, UpdateViewPosition,
            VehicleMoveToClient as VehicleMove, WindowItemsV1_21_4 as WindowItems,
            WorldBorderCenter, WorldBorderLerpSize, WorldBorderSize, WorldBorderWarningDelay,
            WorldBorderWarningReach, WorldEvent, WorldParticlesV1_21_4 as WorldParticles,
        };
    }
    /// Those that travel to the server.
    pub mod to_server {
        pub use super::super::super::{
            AbilitiesToServer as Abilities, AdvancementTab, ArmAnimationV1_9 as ArmAnimation,
            BlockDig, BlockPlaceV1_21_3 as BlockPlace, ChatCommand,
            ChatCommandSignedV1_20_5 as ChatCommandSigned, ChatMessageV1_19_3 as ChatMessage,
            ChatSessionUpdate, ChunkBatchReceived, ClientCommandV1_12 as ClientCommand,
            CloseWindowToServer as CloseWindow, ConfigurationAcknowledged, CookieResponse,
            CraftRecipeRequest, CustomPayloadToServer as CustomPayload, DebugSampleSubscription,
            DisplayedRecipe, EditBook, EnchantItem, EntityActionV1_9 as EntityAction, Flying,
            GenerateStructure, HeldItemSlotToServer as HeldItemSlot,
            KeepAliveToServer as KeepAlive, LockDifficulty, Look, MessageAcknowledgement, NameItem,
            PickItemFromBlock, PickItemFromEntity, PingRequest, PlayerInput, PlayerLoaded, Pong,
            PositionLook, PositionToServer as Position, QueryBlockNbt, QueryEntityNbt, RecipeBook,
            ResourcePackReceive, SelectBundleItem, SelectTrade, SetBeaconEffect,
            SetCreativeSlotV1_21_4 as SetCreativeSlot, SetDifficultyV1_14 as SetDifficulty,
            SetSlotState, Settings, Spectate, SteerBoat, TabCompleteToServer as TabComplete,
            TeleportConfirm, TickEnd, UpdateCommandBlock, UpdateCommandBlockMinecart,
            UpdateJigsawBlock, UpdateSignToServer as UpdateSign,
            UpdateStructureBlockV1_19 as UpdateStructureBlock, UseEntityV1_16 as UseEntity,
            UseItemV1_21 as UseItem, VehicleMoveToServer as VehicleMove,
            WindowClickV1_21_4 as WindowClick,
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
