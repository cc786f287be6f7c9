//! The packets of release 26.1, and the types that they hold.

/// The release's version.
pub const VERSION: wire_core::Version = wire_core::Version::new(26, 1, 0, 0);

pub use super::{
    AdvancementsAdvancementMapping, AdvancementsDisplayData, AdvancementsFlags,
    AdvancementsProgressMapping, AdvancementsValue, ArmorTrimMaterial,
    ArmorTrimMaterialOverrideArmorAssets, ArmorTrimPattern, BannerPattern, BannerPatternLayer,
    BannerPatternLayerPattern, BossBarAction, ChangeGamemodeMode, ChatCommandArgumentSignatures,
    ChatType, ChatTypeParameterType, ChatTypes, ChatTypesHolder, ChunkBiomesEntry,
    ChunkBlockEntity, ClientCommandActionId, CommandNode, CommandNodeExtraNodeData,
    CommandNodeFlags, CommandNodeFloatFlags, CommandNodeProperties, CommandNodeString,
    ConfigurationServerLinksToClientHasKnownType, ConfigurationServerLinksToClientLinks,
    ConfigurationSettingsParticleStatus, ConfigurationTagsEntryV1_20_2 as ConfigurationTagsEntry,
    DamageTypeData, DamageTypeDataDeathMessageType, DamageTypeDataEffects, DamageTypeDataScaling,
    DataComponentMatchers, DebugStructureInfo, DebugStructureInfoPieces, DebugSubscriptionDataType,
    DebugSubscriptionEvent, DebugSubscriptionUpdate, DebugSubscriptionUpdateBeesPayload,
    DebugSubscriptionUpdateData, DebugSubscriptionUpdateGoalSelectorsGoals, DeclareRecipesEntry,
    DeclareRecipesStoneCutterRecipes, DifficultyKind, DyeColor, EntityActionActionId,
    EntityEquipmentEquipments, EntityMetadataEntry, EntityMetadataEntryHumanoidArm,
    EntityMetadataEntryValue, EntityMetadataPaintingVariant, EntityUpdateAttributesKey,
    EntityUpdateAttributesModifiers, EntityUpdateAttributesProperties, ExplosionParticleEntry,
    ExplosionParticleInfo, FacePlayerIsEntity, GameProfile, GameProfileNameProp,
    GameProfileProperty, GameRule, GameStateChangeReason, GlobalPos, HashedSlot,
    HashedSlotComponents, IdSet, InstrumentData, ItemBlockPredicate, ItemBlockPredicateBlockSet,
    ItemBlockProperty, ItemBlockPropertyValue, ItemBookPage, ItemConsumeEffect, ItemEffectDetail,
    ItemFireworkExplosion, ItemFireworkExplosionShape, ItemPotionEffect, ItemSoundEvent,
    ItemSoundHolder, ItemStackTemplate, ItemStackTemplateRemoveComponents, ItemWrittenBookPage,
    JukeboxSongData, KineticWeaponCondition, LpVec3, MapChunkHeightmaps, MapChunkType, MapColumns,
    MapIcons, MoveMinecartSteps, MovementFlags, MultiBlockChangeChunkCoordinates, NbtCompound,
    NbtEntry, NbtList, NbtValue, Node, NodeType, OpenBookHand, PackedChunkPos,
    PartialResolvableProfile, Particle, ParticleVibrationPosition, Path, PathDebugData,
    PlayerChatPreviousMessages, PlayerInfoAction, PlayerInfoChatSession, PlayerInfoData,
    PlayerInfoDisplayName, PlayerInfoPublicKey, PlayerInfoValue, PlayerInputInputs,
    PlayerSkinPatch, PlayerSkinPatchModel, Position, PositionUpdateRelatives,
    RecipeBookAddCategory, RecipeBookAddEntries, RecipeBookAddFlags, RecipeBookAddRecipe,
    RecipeBookSetting, RecipeDisplay, RegistryDataEntries, ResolvableProfile,
    ResolvableProfileType, ScoreboardObjectiveAction, SelectKnownPacksToClientPacks,
    ServerLinkType, ShowDialogKind, Slot, SlotComponent, SlotComponentAttributeModifiers,
    SlotComponentAttributeModifiersDisplay, SlotComponentAttributeModifiersOperation,
    SlotComponentAttributeModifiersSlot, SlotComponentBees, SlotComponentBlockStateProperties,
    SlotComponentBlocksAttacksDamageReductions, SlotComponentBlocksAttacksItemDamage,
    SlotComponentChickenVariant, SlotComponentConsumableAnimation, SlotComponentDamageType,
    SlotComponentDamageTypeHolder, SlotComponentData, SlotComponentEnchantments,
    SlotComponentEquippableSlot, SlotComponentInstrumentData, SlotComponentInstrumentHolder,
    SlotComponentJukeboxPlayableHolder, SlotComponentJukeboxPlayableSong,
    SlotComponentPaintingVariant, SlotComponentProvidesTrimMaterialKind, SlotComponentRarity,
    SlotComponentSuspiciousStewEffectsEntry, SlotComponentSwingAnimationType,
    SlotComponentToolRules, SlotComponentTrimMaterial, SlotComponentTrimPattern, SlotComponentType,
    SlotDisplay, SoundSource, SpawnInfo, SpawnInfoGamemode, StatisticsEntries, StopSoundFlags,
    TabCompleteToClientMatches, TeamsAdd, TeamsCollisionRule, TeamsFlags, TeamsMode,
    TeamsNameTagVisibility, TestInstanceBlockActionData, TrackedWaypointColor, TrackedWaypointData,
    TrackedWaypointEntry, TrackedWaypointHasUuid, TrackedWaypointIcon, TrackedWaypointOperation,
    TradeListInputItem1, TradeListTrades, UntrustedSlot, UntrustedSlotComponent,
    UpdateStructureBlockFlags, UpdateTimeClockUpdates, Vec2f, Vec3f, Vec3f64, Vec3i, Vec3i32,
    Vec4f, WindowClickChangedSlots,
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
            Advancements, Animation, AttachEntity, BlockAction, BlockBreakAnimation, BlockChange,
            BossBar, BundleDelimiter, Camera, ChatSuggestions, ChunkBatchFinished, ChunkBatchStart,
            ChunkBiomes, ClearDialog, ClearTitles, CloseWindowToClient as CloseWindow, Collect,
            CookieRequest, CraftProgressBar, CraftRecipeResponse,
            CustomPayloadToClient as CustomPayload, CustomReportDetails, DamageEvent,
            DeathCombatEvent, DebugBlockValue, DebugChunkValue, DebugEntityValue, DebugEvent,
            DebugSample, DeclareCommands, DeclareRecipes, Difficulty, EndCombatEvent,
            EnterCombatEvent, EntityDestroy, EntityEffect, EntityEquipment, EntityHeadRotation,
            EntityLook, EntityMetadata, EntityMoveLook, EntitySoundEffect, EntityStatus,
            EntityTeleport, EntityUpdateAttributes, EntityVelocity, Experience, Explosion,
            FacePlayer, GameRuleValues, GameStateChange, GameTestHighlightPos,
            HeldItemSlotToClient as HeldItemSlot, HideMessage, HurtAnimation,
            InitializeWorldBorder, KeepAliveToClient as KeepAlive, KickDisconnect, Login,
            LowDiskSpaceWarning, Map, MapChunk, MoveMinecart, MultiBlockChange, NbtQueryResponse,
            OpenBook, OpenHorseWindow, OpenSignEntity, OpenWindow, Ping, PingResponse, PlayerChat,
            PlayerInfo, PlayerRemove, PlayerRotation, PlayerlistHeader,
            PositionToClient as Position, ProfilelessChat, RecipeBookAdd, RecipeBookRemove,
            RecipeBookSettings, RelEntityMove, RemoveEntityEffect, RemoveResourcePack, ResetScore,
            Respawn, ScoreboardDisplayObjective, ScoreboardObjective, ScoreboardScore,
            SelectAdvancementTab, ServerData, ServerLinks, SetCooldown, SetCursorItem,
            SetPassengers, SetPlayerInventory, SetProjectilePower, SetSlot, SetTickingState,
            SetTitleSubtitle, SetTitleText, SetTitleTime, ShowDialog, SimulationDistance,
            SoundEffect, SpawnEntity, SpawnPosition, StartConfiguration, Statistics, StepTick,
            StopSound, StoreCookie, SyncEntityPosition, SystemChat,
            TabCompleteToClient as TabComplete, Tags, Teams, TestInstanceBlockStatus,
            TileEntityData, TrackedWaypoint, TradeList, Transfer, UnloadChunk, UpdateHealth,
            UpdateLight, UpdateTime, UpdateViewDistance, UpdateViewPosition,
            VehicleMoveToClient as VehicleMove, WindowItems, WorldBorderCenter,
            WorldBorderLerpSize, WorldBorderSize, WorldBorderWarningDelay, WorldBorderWarningReach,
            WorldEvent, WorldParticles,
        };
    }
    /// Those that travel to the server.
    pub mod to_server {
        pub use super::super::super::{
            AbilitiesToServer as Abilities, AdvancementTab, ArmAnimation, Attack, BlockDig,
            BlockPlace, ChangeGamemode, ChatCommand, ChatCommandSigned, ChatMessage,
            ChatSessionUpdate, ChunkBatchReceived, ClientCommand,
            CloseWindowToServer as CloseWindow, ConfigurationAcknowledged, CookieResponse,
            CraftRecipeRequest, CustomClickAction, CustomPayloadToServer as CustomPayload,
            DebugSubscriptionRequest, DisplayedRecipe, EditBook, EnchantItem, EntityAction, Flying,
            GenerateStructure, HeldItemSlotToServer as HeldItemSlot,
            KeepAliveToServer as KeepAlive, LockDifficulty, Look, MessageAcknowledgement, NameItem,
            PickItemFromBlock, PickItemFromEntity, PingRequest, PlayerInput, PlayerLoaded, Pong,
            PositionLook, PositionToServer as Position, QueryBlockNbt, QueryEntityNbt, RecipeBook,
            ResourcePackReceive, SelectBundleItem, SelectTrade, SetBeaconEffect, SetCreativeSlot,
            SetDifficulty, SetGameRule, SetSlotState, SetTestBlock, Settings, Spectate,
            SpectateEntity, SteerBoat, TabCompleteToServer as TabComplete, TeleportConfirm,
            TestInstanceBlockAction, TickEnd, UpdateCommandBlock, UpdateCommandBlockMinecart,
            UpdateJigsawBlock, UpdateSignToServer as UpdateSign, UpdateStructureBlock, UseEntity,
            UseItem, VehicleMoveToServer as VehicleMove, WindowClick,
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
