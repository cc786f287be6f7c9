//! The messages of client 1.0.0.126, and the types that they hold, under their plain names.

/// The client's version.
pub const VERSION: wire_core::Version = wire_core::Version::new(1, 0, 0, 126);

pub use super::combat::{
    AttackFromV1_0_0_79 as AttackFrom, AttackV1_0_0_79 as Attack,
    ChampionDiedV1_0_0_126 as ChampionDied, DamageResultV0_9_22_14 as DamageResult,
    DamageV0_9_25_24 as Damage, ForceDeathV1_0_0_126 as ForceDeath, GreyscaleWhenDead,
    InhibitorStateV1_0_0_126 as InhibitorState, RespawnedV1_0_0_126 as Respawned,
    RevivedV0_8_13_26 as Revived, StopAttackV0_9_22_14 as StopAttack, TargetHeldChampion,
    TargetUnit, UnitDiedV1_0_0_103 as UnitDied, UseObject,
};
pub use super::common::{Visibility, YesOrNo};
pub use super::communication::{
    ChatAudienceV0_9_22_14 as ChatAudience, ChatV0_9_22_14 as Chat,
    EmotePlayedV0_8_13_26 as EmotePlayed, FadeSounds, MapPingV1_0_0_124 as MapPing,
    MusicCueV1_0_0_126 as MusicCue, PingKind, PingPlacedV1_0_0_123 as PingPlaced,
    PlayEmoteV0_8_13_26 as PlayEmote, SoundCategoryV1_0_0_126 as SoundCategory, VoiceEventDone,
    VoiceEventV1_0_0_126 as VoiceEvent, VolumeMutedV1_0_0_126 as VolumeMuted,
};
pub use super::effects::{
    AddedEffect, AnimationOverride, AnimationOverrides, AppearancePopped,
    AppearancePushedV1_0_0_126 as AppearancePushed, CountedEffect,
    EffectAddedGroupV1_0_0_126 as EffectAddedGroup, EffectAddedV1_0_0_108 as EffectAdded,
    EffectCount, EffectCountGroup, EffectRemovedGroupV1_0_0_126 as EffectRemovedGroup,
    EffectRemovedV0_8_13_26 as EffectRemoved, EffectReplaced, EffectReplacedGroup, FadeMinions,
    FadeRemoved, FadeTo, KillParticle, NexusIdle, NexusSkin,
    ParticleGroupV1_0_0_98 as ParticleGroup, ParticleSourceKindV1_0_0_126 as ParticleSourceKind,
    ParticleSourceV1_0_0_126 as ParticleSource, ParticleV1_0_0_98 as Particle,
    ParticlesCreatedV1_0_0_98 as ParticlesCreated, PauseAnimationV1_0_0_126 as PauseAnimation,
    PlayAnimationV1_0_0_126 as PlayAnimation, Playback, RemovedEffectV1_0_0_126 as RemovedEffect,
    ReplacedEffect, ScreenTint, StopAnimationV1_0_0_126 as StopAnimation, Tint, VoiceChange,
    VoiceOverrideV1_0_0_126 as VoiceOverride,
};
pub use super::game::{
    ClientFinished, ClockConvergenceV0_8_13_26 as ClockConvergence,
    ClockReplyV1_0_0_120 as ClockReply, ClockSync, Exit, GameEnded, GameSpeed, HudDisabled,
    PauseV1_0_0_126 as Pause, PausedV1_0_0_126 as Paused,
    PlayerDisconnectedV1_0_0_126 as PlayerDisconnected, Reconnected, Resume, Resumed, StatTick,
    VictoryDance,
};
pub use super::interface::{
    AfkWarning, Announcement, Camera, CameraAck, CameraBehaviour, CameraLock, CameraLockSet,
    FloatingTextV0_8_13_26 as FloatingText, HighlightAction, HudHighlightToggled,
    HudHighlightedV1_0_0_126 as HudHighlighted, InputCategory, InputLock, InputLockToggled,
    MinimapHighlighted, MinimapIconV1_0_0_126 as MinimapIcon, MoveCameraV1_0_0_126 as MoveCamera,
    ObjectiveHidden, ObjectiveReplaced, ObjectiveShown, QuestAction, QuestEvent, QuestEventKind,
    QuestKind, QuestUpdatedV1_0_0_126 as QuestUpdated, ScreenPart, SelectObject, SideTextHidden,
    SideTextRefreshed, SideTextShown, TextStyle, TipAction, TipEventV1_0_0_126 as TipEvent,
    TipShown, ToggledInput, TutorialChatLine, TutorialPopup, TutorialPopupClosed, UiElement,
    UiHighlight, UnitHighlightRemoved, UnitHighlighted, UnitTextV1_0_0_126 as UnitText,
};
pub use super::joining::{
    CharacterSelected, ClientReadyV0_8_13_26 as ClientReady,
    ClientVersionV1_0_0_126 as ClientVersion, JoinSideV0_8_13_26 as JoinSide,
    LoadingProgressV1_0_0_122 as LoadingProgress, MatchIdentityV1_0_0_126 as MatchIdentity,
    MatchStarted, QueryStatus, QueryStatusAnswer, RegisterV0_8_13_26 as Register,
    RegisteredV0_8_13_26 as Registered, RosterV0_8_13_26 as Roster,
    SeatChampionV0_9_22_14 as SeatChampion, SeatLoadProgressV1_0_0_126 as SeatLoadProgress,
    SeatNameV0_9_22_14 as SeatName, SeatV1_0_0_126 as Seat, SpawnEnd,
    SpawnStartV1_0_0_104 as SpawnStart, StartGame, StatsRequestV1_0_0_126 as StatsRequest,
    VersionSyncV1_0_0_126 as VersionSync,
};
pub use super::movement::{
    FaceDirectionV0_8_13_26 as FaceDirection, Facing, MoveOrderV1_0_0_83 as MoveOrder,
    MovementAtSpeedV1_0_0_126 as MovementAtSpeed, MovementBounds, MovementV1_0_0_126 as Movement,
    NavigationCircle, NavigationFlags, OrderKind, OrderMovement, Path, PathFacing, PathWithSpeed,
    Point, Relocation, SpeedParams, UnitStopped, Waypoint, WaypointAck,
    WaypointGroupAtSpeedV1_0_0_126 as WaypointGroupAtSpeed,
    WaypointGroupV1_0_0_126 as WaypointGroup,
};
pub use super::objectives::{
    CampClearedV1_0_0_126 as CampCleared, CaptureChangeV1_0_0_126 as CaptureChange,
    CapturePointChangedV1_0_0_126 as CapturePointChanged, RespawnPoint, RespawnPointAction,
    TeamScoreV1_0_0_126 as TeamScore,
};
pub use super::replication::{
    ChampionStats, ChangedValuesV1_0_0_126 as ChangedValues, ExperienceGained, GoldEarned,
    GoldGained, GoldRedirect, HealthBarV1_0_0_126 as HealthBar, LevelUp,
    ReplicationV1_0_0_126 as Replication, ResourceKind, ScoreAddedV1_0_0_126 as ScoreAdded,
    ScoreCategory, ShieldAdded, Statistic, StatisticIncremented, TransientAck,
    UnitChangesV1_0_0_126 as UnitChanges,
};
pub use super::shop::{
    BuyItem, CloseShop, InventorySlotV1_0_0_126 as InventorySlot, ItemAddedV1_0_0_99 as ItemAdded,
    ItemUsed, LoadoutV1_0_0_126 as Loadout, RemoveItemAnswerV0_8_13_26 as RemoveItemAnswer,
    RemoveItemV1_0_0_126 as RemoveItem, SwapItems, SwapItemsAnswer, TutorialShopOpened,
};
pub use super::spells::{
    AutocastV0_8_13_26 as Autocast, CancelTargetingV1_0_0_126 as CancelTargeting,
    CastSpellV0_8_13_26 as CastSpell, ChainTargetsV0_8_13_26 as ChainTargets,
    CooldownSetV0_9_22_14 as CooldownSet, DestroyMissile, MissileHit, MissileHits,
    MissileStateV1_0_0_126 as MissileState, SpellCastAnswerV1_0_0_119 as SpellCastAnswer,
    SpellCastV1_0_0_119 as SpellCast, SpellCooldownV0_9_22_14 as SpellCooldown,
    SpellHitV1_0_0_119 as SpellHit, SpellIconChangedV1_0_0_126 as SpellIconChanged, SpellInSlot,
    SpellLevelV1_0_0_126 as SpellLevel, SpellNameChangedV1_0_0_81 as SpellNameChanged,
    SpellNumberSetV1_0_0_126 as SpellNumberSet, SpellNumbersV1_0_0_126 as SpellNumbers,
    SpellOffsetTargetChangedV1_0_0_126 as SpellOffsetTargetChanged,
    SpellTargetingChangedV0_9_22_14 as SpellTargetingChanged, SpellUpgraded,
    UpgradeSpellV0_8_13_26 as UpgradeSpell,
};
pub use super::units::{
    CreateChampionV1_0_0_126 as CreateChampion, CreateNeutralV1_0_0_126 as CreateNeutral,
    MapPropChangedV1_0_0_126 as MapPropChanged, MapPropKindV1_0_0_126 as MapPropKind,
    MapPropV1_0_0_126 as MapProp, PropChangeV1_0_0_126 as PropChange, RoamingV1_0_0_126 as Roaming,
    SpawnBotV1_0_0_126 as SpawnBot, SpawnFromBarracksV0_9_22_14 as SpawnFromBarracks,
    SpawnPetV1_0_0_126 as SpawnPet, TeamChanged,
};
pub use super::vision::{
    EnterLocalSightV0_8_13_26 as EnterLocalSight, EnterSightV1_0_0_126 as EnterSight,
    EnterTeamSight, FogSet, FogToggled, HeldItemV1_0_0_126 as HeldItem, LeaveLocalSight,
    LeaveSight, LeaveTeamSight, MotionV1_0_0_126 as Motion, ParticleLeaveTeamSight,
    RegionAddedV1_0_0_126 as RegionAdded, RegionAttachedV1_0_0_126 as RegionAttached,
    RegionRemoved, Standing, Vector, Vitals,
};
pub use super::votes::{
    SurrenderStatusV1_0_0_126 as SurrenderStatus, SurrenderVote, SurrenderVoteCalled,
};
