//! The packets of release 1.21.9, and the types that they hold.

/// The release's version.
pub const VERSION: wire_core::Version = wire_core::Version::new(1, 21, 9, 0);

pub use super::{
    AdvancementsAdvancementMappingV1_21_9 as AdvancementsAdvancementMapping,
    AdvancementsDisplayDataV1_21_9 as AdvancementsDisplayData, AdvancementsFlags,
    AdvancementsProgressMapping, AdvancementsValueV1_21_9 as AdvancementsValue, ArmorTrimMaterial,
    ArmorTrimMaterialOverrideArmorAssets, ArmorTrimPattern, BannerPattern, BannerPatternLayer,
    BannerPatternLayerPattern, BossBarAction, ChangeGamemodeMode, ChatCommandArgumentSignatures,
    ChatType, ChatTypeParameterType, ChatTypes, ChatTypesHolder, ChunkBiomesEntry,
    ChunkBlockEntity, ClientCommandActionIdV1_12 as ClientCommandActionId, CommandNode,
    CommandNodeExtraNodeData, CommandNodeFlags, CommandNodeFloatFlags, CommandNodeProperties,
    CommandNodeString, ConfigurationServerLinksToClientHasKnownType,
    ConfigurationServerLinksToClientLinks, ConfigurationSettingsParticleStatus,
    ConfigurationTagsEntryV1_20_2 as ConfigurationTagsEntry,
    DataComponentMatchersV1_21_9 as DataComponentMatchers, DebugStructureInfo,
    DebugStructureInfoPieces, DebugSubscriptionDataType, DebugSubscriptionEvent,
    DebugSubscriptionUpdate, DebugSubscriptionUpdateBeesPayload, DebugSubscriptionUpdateData,
    DebugSubscriptionUpdateGoalSelectorsGoals, DeclareRecipesEntry,
    DeclareRecipesStoneCutterRecipesV1_21_9 as DeclareRecipesStoneCutterRecipes, DifficultyKind,
    EntityActionActionId, EntityEquipmentEquipmentsV1_21_9 as EntityEquipmentEquipments,
    EntityMetadataEntryV1_21_9 as EntityMetadataEntry,
    EntityMetadataEntryValueV1_21_9 as EntityMetadataEntryValue, EntityMetadataPaintingVariant,
    EntityUpdateAttributesKey, EntityUpdateAttributesModifiers, EntityUpdateAttributesProperties,
    ExplosionParticleEntryV1_21_9 as ExplosionParticleEntry,
    ExplosionParticleInfoV1_21_9 as ExplosionParticleInfo, FacePlayerIsEntity, GameProfile,
    GameProfileNameProp, GameProfileProperty, GameRule, GameStateChangeReason, GlobalPos,
    HashedSlotComponentsV1_21_5 as HashedSlotComponents, HashedSlotV1_21_5 as HashedSlot, IdSet,
    InstrumentData, ItemBlockPredicateBlockSet, ItemBlockPredicateV1_21_9 as ItemBlockPredicate,
    ItemBlockProperty, ItemBlockPropertyValue, ItemBookPage, ItemConsumeEffect, ItemEffectDetail,
    ItemFireworkExplosion, ItemFireworkExplosionShape, ItemPotionEffect, ItemSoundEvent,
    ItemSoundHolder, ItemWrittenBookPage, JukeboxSongData, LpVec3, MapChunkHeightmaps,
    MapChunkType, MapColumns, MapIcons, MoveMinecartSteps, MovementFlags,
    MultiBlockChangeChunkCoordinates, NbtCompound, NbtEntry, NbtList, NbtValue, Node, NodeType,
    PackedChunkPos, PartialResolvableProfile, ParticleV1_21_9 as Particle,
    ParticleVibrationPosition, Path, PathDebugData, PlayerChatPreviousMessages, PlayerInfoAction,
    PlayerInfoChatSession, PlayerInfoData, PlayerInfoDisplayName, PlayerInfoPublicKey,
    PlayerInfoValue, PlayerInputInputs, PlayerSkinPatch, PlayerSkinPatchModel, Position,
    PositionUpdateRelatives, RecipeBookAddCategory,
    RecipeBookAddEntriesV1_21_9 as RecipeBookAddEntries, RecipeBookAddFlags,
    RecipeBookAddRecipeV1_21_9 as RecipeBookAddRecipe, RecipeBookSetting,
    RecipeDisplayV1_21_9 as RecipeDisplay, RegistryDataEntries, ResolvableProfile,
    ResolvableProfileType, ScoreboardObjectiveAction, SelectKnownPacksToClientPacks,
    ServerLinkType, ShowDialogKind, SlotComponentAttributeModifiers,
    SlotComponentAttributeModifiersDisplay, SlotComponentAttributeModifiersOperation,
    SlotComponentAttributeModifiersSlot, SlotComponentBees,
    SlotComponentBlocksAttacksDamageReductions, SlotComponentBlocksAttacksItemDamage,
    SlotComponentConsumableAnimation, SlotComponentDamageTypeV1_21_11 as SlotComponentDamageType,
    SlotComponentDataV1_21_9 as SlotComponentData, SlotComponentEnchantments,
    SlotComponentEquippableSlot, SlotComponentInstrumentData, SlotComponentInstrumentHolder,
    SlotComponentJukeboxPlayableHolder, SlotComponentJukeboxPlayableSong,
    SlotComponentPaintingVariant, SlotComponentProvidesTrimMaterialKind, SlotComponentRarity,
    SlotComponentSuspiciousStewEffectsEntry, SlotComponentToolRules, SlotComponentTrimMaterial,
    SlotComponentTrimPattern, SlotComponentTypeV1_21_9 as SlotComponentType,
    SlotComponentV1_21_9 as SlotComponent, SlotDisplayV1_21_9 as SlotDisplay,
    SlotRemoveComponentsV1_21_9 as SlotRemoveComponents, SlotV1_21_9 as Slot, SoundSource,
    SpawnInfo, SpawnInfoGamemode, StatisticsEntries, StopSoundFlags, TabCompleteToClientMatches,
    TeamsAdd, TeamsCollisionRule, TeamsFlags, TeamsMode, TeamsNameTagVisibility,
    TestInstanceBlockActionData, TrackedWaypointColor, TrackedWaypointData, TrackedWaypointEntry,
    TrackedWaypointHasUuid, TrackedWaypointIcon, TrackedWaypointOperation,
    TradeListInputItem1V1_21_9 as TradeListInputItem1, TradeListTradesV1_21_9 as TradeListTrades,
    UntrustedSlotComponentV1_21_5 as UntrustedSlotComponent, UntrustedSlotV1_21_5 as UntrustedSlot,
    UpdateStructureBlockFlags, UseEntityMouse, Vec2f, Vec3f, Vec3f64, Vec3i, Vec3i32, Vec4f,
    WindowClickChangedSlotsV1_21_5 as WindowClickChangedSlots,
};
/// The packets of the state "configuration".
pub mod configuration {
    /// Those that travel to the client.
    pub mod to_client {
        pub use super::super::super::{
            CodeOfConduct, ConfigurationAddResourcePack as AddResourcePack,
            ConfigurationClearDialog as ClearDialog, ConfigurationCookieRequest as CookieRequest,
            ConfigurationCustomPayloadToClient as CustomPayload,
            ConfigurationCustomReportDetailsToClient as CustomReportDetails,
            ConfigurationDisconnect as Disconnect, ConfigurationFeatureFlags as FeatureFlags,
            ConfigurationKeepAliveToClient as KeepAlive, ConfigurationPing as Ping,
            ConfigurationRemoveResourcePack as RemoveResourcePack,
            ConfigurationServerLinksToClient as ServerLinks, ConfigurationShowDialog as ShowDialog,
            ConfigurationStoreCookie as StoreCookie, ConfigurationTags as Tags,
            ConfigurationTransfer as Transfer, FinishConfigurationToClient as FinishConfiguration,
            RegistryData, ResetChat, SelectKnownPacksToClient as SelectKnownPacks,
        };
    }
    /// Those that travel to the server.
    pub mod to_server {
        pub use super::super::super::{
            AcceptCodeOfConduct, ConfigurationCookieResponse as CookieResponse,
            ConfigurationCustomClickAction as CustomClickAction,
            ConfigurationCustomPayloadToServer as CustomPayload,
            ConfigurationKeepAliveToServer as KeepAlive, ConfigurationPong as Pong,
            ConfigurationResourcePackReceive as ResourcePackReceive,
            ConfigurationSettings as Settings, FinishConfigurationToServer as FinishConfiguration,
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
            AdvancementsV1_21_9 as Advancements, Animation, AttachEntity, BlockAction,
            BlockBreakAnimation, BlockChange, BossBar, BundleDelimiter, Camera, ChatSuggestions,
            ChunkBatchFinished, ChunkBatchStart, ChunkBiomes, ClearDialog, ClearTitles,
            CloseWindowToClient as CloseWindow, Collect, CookieRequest, CraftProgressBar,
            CraftRecipeResponseV1_21_9 as CraftRecipeResponse,
            CustomPayloadToClient as CustomPayload, CustomReportDetails, DamageEvent,
            DeathCombatEvent, DebugBlockValue, DebugChunkValue, DebugEntityValue, DebugEvent,
            DebugSample, DeclareCommands, DeclareRecipesV1_21_9 as DeclareRecipes, Difficulty,
            EndCombatEvent, EnterCombatEvent, EntityDestroy, EntityEffect,
            EntityEquipmentV1_21_9 as EntityEquipment, EntityHeadRotation, EntityLook,
            EntityMetadataV1_21_9 as EntityMetadata, EntityMoveLook, EntitySoundEffect,
            EntityStatus, EntityTeleport, EntityUpdateAttributes, EntityVelocity, Experience,
            ExplosionV1_21_9 as Explosion, FacePlayer, GameStateChange, GameTestHighlightPos,
            HeldItemSlotToClient as HeldItemSlot, HideMessage, HurtAnimation,
            InitializeWorldBorder, KeepAliveToClient as KeepAlive, KickDisconnect, Login, Map,
            MapChunk, MoveMinecart, MultiBlockChange, NbtQueryResponse, OpenBookV1_14 as OpenBook,
            OpenHorseWindow, OpenSignEntity, OpenWindow, Ping, PingResponse, PlayerChat,
            PlayerInfo, PlayerRemove, PlayerRotation, PlayerlistHeader,
            PositionToClient as Position, ProfilelessChat, RecipeBookAddV1_21_9 as RecipeBookAdd,
            RecipeBookRemove, RecipeBookSettings, RelEntityMove, RemoveEntityEffect,
            RemoveResourcePack, ResetScore, Respawn, ScoreboardDisplayObjective,
            ScoreboardObjective, ScoreboardScore, SelectAdvancementTab, ServerData, ServerLinks,
            SetCooldown, SetCursorItemV1_21_9 as SetCursorItem, SetPassengers,
            SetPlayerInventoryV1_21_9 as SetPlayerInventory, SetProjectilePower,
            SetSlotV1_21_9 as SetSlot, SetTickingState, SetTitleSubtitle, SetTitleText,
            SetTitleTime, ShowDialog, SimulationDistance, SoundEffect, SpawnEntity, SpawnPosition,
            StartConfiguration, Statistics, StepTick, StopSound, StoreCookie, SyncEntityPosition,
            SystemChat, TabCompleteToClient as TabComplete, Tags, Teams, TestInstanceBlockStatus,
            TileEntityData, TrackedWaypoint, TradeListV1_21_9 as TradeList, Transfer, UnloadChunk,
            UpdateHealth, UpdateLight, UpdateTimeV1_21_3 as UpdateTime, UpdateViewDistance,
            UpdateViewPosition, VehicleMoveToClient as VehicleMove,
            WindowItemsV1_21_9 as WindowItems, WorldBorderCenter, WorldBorderLerpSize,
            WorldBorderSize, WorldBorderWarningDelay, WorldBorderWarningReach, WorldEvent,
            WorldParticlesV1_21_9 as WorldParticles,
        };
    }
    /// Those that travel to the server.
    pub mod to_server {
        pub use super::super::super::{
            AbilitiesToServer as Abilities, AdvancementTab, ArmAnimationV1_9 as ArmAnimation,
            BlockDig, BlockPlaceV1_21_3 as BlockPlace, ChangeGamemode, ChatCommand,
            ChatCommandSigned, ChatMessage, ChatSessionUpdate, ChunkBatchReceived,
            ClientCommandV1_12 as ClientCommand, CloseWindowToServer as CloseWindow,
            ConfigurationAcknowledged, CookieResponse, CraftRecipeRequest, CustomClickAction,
            CustomPayloadToServer as CustomPayload, DebugSubscriptionRequest, DisplayedRecipe,
            EditBook, EnchantItem, EntityAction, Flying, GenerateStructure,
            HeldItemSlotToServer as HeldItemSlot, KeepAliveToServer as KeepAlive, LockDifficulty,
            Look, MessageAcknowledgement, NameItem, PickItemFromBlock, PickItemFromEntity,
            PingRequest, PlayerInput, PlayerLoaded, Pong, PositionLook,
            PositionToServer as Position, QueryBlockNbt, QueryEntityNbt, RecipeBook,
            ResourcePackReceive, SelectBundleItem, SelectTrade, SetBeaconEffect,
            SetCreativeSlotV1_21_5 as SetCreativeSlot, SetDifficulty, SetSlotState, SetTestBlock,
            Settings, Spectate, SteerBoat, TabCompleteToServer as TabComplete, TeleportConfirm,
            TestInstanceBlockAction, TickEnd, UpdateCommandBlock, UpdateCommandBlockMinecart,
            UpdateJigsawBlock, UpdateSignToServer as UpdateSign, UpdateStructureBlock,
            UseEntityV1_16 as UseEntity, UseItemV1_21 as UseItem,
            VehicleMoveToServer as VehicleMove, WindowClickV1_21_5 as WindowClick,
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
