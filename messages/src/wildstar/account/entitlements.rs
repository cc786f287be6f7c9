//! The rights and bonuses that an account has bought or earned.

use wire_core::Wire;

/// All the entitlements of the account.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0968, to_client, verified = meaning)]
pub struct AccountEntitlementList<'a> {
    #[wire(count = u32)]
    pub entitlements: &'a [AccountEntitlement],
}

/// How many of an entitlement the account has. As a message, it changes that number.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0973, to_client, verified = meaning)]
pub struct AccountEntitlement {
    #[wire(u32)]
    pub entitlement: Entitlement,
    #[wire(u32)]
    pub amount: u32,
}

/// The character now has this many of an entitlement.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0918, to_client, verified = meaning)]
pub struct CharacterEntitlementChanged {
    #[wire(u14)]
    pub entitlement: Entitlement,
    #[wire(u32)]
    pub amount: u32,
}

/// A right that an account or a character can hold.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Entitlement {
    CostumeSlots = 3,
    Warplots = 4,
    CoreTester = 5,
    TwoStepVerification = 9,
    CharacterProgressionLimits = 10,
    CharacterSlots = 12,
    CurrencyLimits = 14,
    EconomyAccess = 15,
    GuildAccess = 16,
    FullSocialAccess = 17,
    CreddAccess = 18,
    InGameSupportAccess = 19,
    Signature = 22,
    ExtraAuctions = 23,
    ExtraCommodityOrders = 25,
    ExtraDecorSlots = 26,
    ExtraBankSlots = 27,
    Free = 31,
    LoyaltyBonusCoordinateCraftingRadius = 32,
    CosmicOmnibitDropRate = 35,
    ExtraCostumeUnlocks = 36,
    CosmicReputationGain = 37,
    FullGuildAccess = 38,
    CosmicCircuitBoardCraftingBonus = 39,
    WakeHereCooldownReduction = 41,
    LoyaltyExtraCommodityOrders = 42,
    LoyaltyExtraAuctions = 43,
    LoyaltyChallengeBonus = 44,
    LoyaltyRestXpBonus = 45,
    CosmicHarvestingBoost = 46,
    VipTier = 48,
    FraudCheck = 49,
    ImmortalTitle = 55,
    OriginalFuryTitle = 56,
    MasterOfSteelTitle = 57,
    BladewindTitle = 58,
    RedmoonRobberTitle = 59,
    RotostarConquerorTitle = 60,
    ChuaWarrior = 61,
    AurinEngineer = 62,
    CanPurchasePromotionToken = 63,
    TheArctesterTitle = 64,
    ExtraSupplySatchelSlots = 71,
    SharedRealmBank = 74,
    SharedRealmBankSlots = 75,
    #[wire(other)]
    Other(u32),
}

/// The bonuses and limits that apply to the player.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x092C, to_client, verified = meaning)]
pub struct RewardModifiers<'a> {
    #[wire(count = u8)]
    pub modifiers: &'a [RewardModifier<'a>],
}

/// One bonus or limit.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct RewardModifier<'a> {
    #[wire(u6)]
    pub kind: RewardKind,
    /// What it applies to within its kind, such as a currency.
    #[wire(u32)]
    pub subject: u32,
    #[wire(u2)]
    pub operation: ModifierOperation,
    #[wire(f32)]
    pub value: f32,
    #[wire(count = u8)]
    pub unknown0: &'a [RewardModifierPart],
}

/// A further value of a `RewardModifier`, whose purpose is not known.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct RewardModifierPart {
    #[wire(u4)]
    pub unknown0: u8,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u2)]
    pub operation: ModifierOperation,
    #[wire(f32)]
    pub value: f32,
}

/// How a modifier's value is applied.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum ModifierOperation {
    Add = 0,
    Discrete = 1,
    Multiply = 2,
    #[wire(other)]
    Other(u8),
}

/// What a `RewardModifier` changes.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum RewardKind {
    Xp = 1,
    Currency = 2,
    RewardTrack = 3,
    RewardTrackKind = 4,
    Omnibits = 5,
    Reputation = 7,
    OmnibitDropChance = 8,
    RestXpRate = 9,
    RestXpLimit = 10,
    CostumeSlots = 11,
    MaterialTrading = 12,
    BankSlots = 13,
    Trading = 14,
    CommodityOrders = 15,
    AuctionBids = 16,
    AuctionListings = 17,
    AuctionAccess = 18,
    CommodityAccess = 19,
    MoneyTradeLimit = 20,
    GuildCreateOrInvite = 21,
    UnlimitedCircles = 23,
    MaterialStackLimit = 25,
    BagSlots = 26,
    WakeHereCooldown = 27,
    UnlimitedHolomarks = 28,
    CharacterSlots = 29,
    Discount = 30,
    ExtraDecorSlots = 31,
    OmnibitLimit = 33,
    WorldPvpPrestigeBonus = 34,
    WorldPvpPrestigeLimit = 35,
    ContractSlots = 37,
    RotationEssences = 38,
    AccountCurrency = 39,
    #[wire(other)]
    Other(u8),
}
