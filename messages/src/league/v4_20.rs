//! The messages of client 4.20, and the types that they hold, under their plain names.

/// The client's version.
pub const VERSION: wire_core::Version = wire_core::Version::new(4, 20, 0, 315);

pub use super::combat::{
    Attack, AttackFrom, AttackIndicators, BuildingDied, ChampionDied, Damage, DamageKind,
    DamageResult, Death, DeathHistory, DeathHistoryEntry, DeathTimer, ForceDeath,
    GreyscaleWhenDead, GroundAttack, GroundAttackMode, HoverIndicator, HoverTarget, InhibitorState,
    Respawned, Revived, StopAttack, Strike, TargetHeldChampion, TargetUnit, UnitDied, UseObject,
};
pub use super::common::{Visibility, YesOrNo};
pub use super::communication::{
    Chat, ChatAllowance, ChatAudience, ContextEmote, EmotePlayed, FadeSounds, MapPing, MusicAction,
    MusicCue, PingKind, PingPlaced, PlayEmote, SoundCategory, SoundPlayed, SystemMessage,
    ThemeMusic, VoiceCommand, VoiceEvent, VoiceEventDone, VoiceEventKind, VolumeMuted,
};
pub use super::effects::{
    AddedEffect, AnimationAdvanced, AnimationOverride, AnimationOverrides, AnimationUnlocked,
    AppearanceCleared, AppearancePopped, AppearancePushed, CountedEffect, EffectAdded,
    EffectAddedGroup, EffectCount, EffectCountGroup, EffectCounter, EffectRemoved,
    EffectRemovedGroup, EffectReplaced, EffectReplacedGroup, EmitterOperation, EmitterPause,
    FadeMinions, FadeRemoved, FadeTo, KillParticle, NexusIdle, NexusSkin, Particle, ParticleGroup,
    ParticleSource, ParticleSourceKind, ParticlesCreated, PauseAnimation, PlayAnimation,
    RemovedEffect, ReplacedEffect, ScreenTint, StopAnimation, Tint, VoiceOverride,
};
pub use super::game::{
    BotKick, BotKickAction, ClientFinished, ClockConvergence, ClockReply, ClockSync, Empty, Exit,
    GameEnded, GameSpeed, HudDisabled, Pause, Paused, PlayerDisconnected, Reconnected, Resume,
    Resumed, StatTick, VictoryDance,
};
pub use super::interface::{
    AfkWarning, Camera, CameraAck, CameraBehaviour, CameraLock, CameraLockSet, ClientEvent,
    DebugHidden, FloatingText, FloatingTextOnMap, HighlightAction, HudElement, HudHighlightToggled,
    HudHighlighted, InputCategory, InputLock, InputLockToggled, MinimapIcon, MoveCamera,
    ObjectiveHidden, ObjectiveReplaced, ObjectiveShown, QuestAction, QuestEvent, QuestEventKind,
    QuestKind, QuestUpdated, ScreenPart, SelectObject, SideTextHidden, SideTextRefreshed,
    SideTextShown, TextStyle, TipEvent, TipShown, ToggledInput, TutorialChatLine, TutorialPopup,
    TutorialPopupClosed, UiElement, UiHighlight, UnitHighlightRemoved, UnitHighlighted, UnitText,
};
pub use super::joining::{
    CharacterSelected, ClientReady, ClientVersion, GameOptions, JoinSide, LoadingProgress,
    MatchIdentity, MatchStarted, QueryStatus, QueryStatusAnswer, Register, Registered, Roster,
    Seat, SeatChampion, SeatLoadProgress, SeatName, SpawnEnd, SpawnStart, StartGame, StatsRequest,
    VersionSync,
};
pub use super::movement::{
    DrawPath, DrawPathMode, DrawPathNode, FaceDirection, Facing, LookKind, MoveOrder, Movement,
    MovementAtSpeed, MovementBounds, NavigationCircle, NavigationFlags, OrderKind, Path,
    PathFacing, PathWithSpeed, Point, Relocation, SpeedParams, UnitLookAt, UnitStopped, Waypoint,
    WaypointAck, WaypointGroup, WaypointGroupAtSpeed,
};
pub use super::objectives::{
    AssistDetails, CalloutDetails, CampCleared, CampOpened, CampTimer, CapturePointChanged,
    CaptureResource, ClientEventKind, CrowdControlDetails, DamageDetails, DragonBuffCount,
    EffectDetails, EventParent, EventSource, EventSourceKind, HealDetails, HistoryEventKind,
    IncomeDetails, KillDetails, MonsterDetails, RespawnPoint, RespawnPointAction,
    SubstitutionDetails, TeamScore, UndoDetails, WorldEvent, WorldEventKind,
};
pub use super::replication::{
    ChampionStats, ChangedValues, ExperienceGained, GoldEarned, GoldGained, GoldRedirect,
    GoldSourcesLog, HealthBar, LevelCap, LevelUp, MinionKillCount, MultikillCount, Replication,
    ResourceDisplay, ResourceKind, ResourceKindChanged, ScoreAdded, ScoreCategory, ShieldAdded,
    Statistic, StatisticIncremented, TransientAck, UnitChanges,
};
pub use super::shop::{
    BuyItem, Choice, CloseShop, HeldItem, InventoryItem, InventorySlot, InventorySnapshot,
    InventorySnapshotOnMap, ItemAdded, ItemCharges, ItemSubstitution, ItemUsed, Loadout,
    RemoveItem, RemoveItemAnswer, ShopEnabled, ShopUndoCount, SubstitutionCleared, SwapItems,
    SwapItemsAnswer, TutorialShopOpened,
};
pub use super::spells::{
    Autocast, BounceMissile, CancelTargeting, CastSpell, ChainTargets, CostChange, CursorRings,
    DestroyMissile, MissileHits, MissileLaunched, MissileRetarget, MissileSpeed, MissileState,
    OwnSlotChange, SlotChange, SpellCast, SpellCastAnswer, SpellCharge, SpellCharges,
    SpellCooldown, SpellCostChanged, SpellHit, SpellInSlot, SpellLevel, SpellNumberSet,
    SpellNumbers, SpellRankLimits, SpellSlotChanged, SpellSlotChangedForOwner, SpellTargeterHidden,
    SpellTargeterShown, SpellUpgraded, UpgradeSpell,
};
pub use super::units::{
    BotDebug, BotState, BotTargets, ChampionRemoved, CharacterPreload, CreateChampion,
    CreateFollower, CreateNeutral, CreateTurret, FollowerMaster, MapProp, MapPropChanged,
    MarkerMoved, PropChange, Roaming, SpawnFromBarracks, SpawnMarker, SpawnPet, SpawnTurret,
    SpawnUnit, TeamChanged,
};
pub use super::vision::{
    Appearance, CarriedMessage, EffectStack, EnterLocalSight, EnterSight, EnterTeamSight, FogSet,
    FogToggled, LeaveLocalSight, LeaveSight, LeaveTeamSight, Motion, MotionState,
    ParticleEnterTeamSight, ParticleLeaveTeamSight, RegionAdded, RegionRemoved, Shields, UnitView,
    Vitals,
};
pub use super::votes::{
    BalanceOutcome, BalanceResult, BalanceVote, BalanceVoteAnswer, BalanceVoteRefused,
    SurrenderAllowed, SurrenderStatus, SurrenderVote, SurrenderVoteCalled,
};
