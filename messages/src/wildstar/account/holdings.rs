//! Currencies, items and unlocks.

use wire_core::Wire;

use crate::wildstar::{Identity, ItemLocation};

/// Whether the account subscribes.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x097F, to_client, verified = meaning)]
pub struct AccountTierChanged {
    #[wire(u5)]
    pub tier: AccountTier,
}

/// An account's level of service.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum AccountTier {
    Basic = 0,
    Signature = 1,
    #[wire(other)]
    Other(u8),
}

/// The amount of each currency that the account has.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0966, to_client, verified = meaning)]
pub struct AccountBalances<'a> {
    #[wire(count = u32)]
    pub balances: &'a [AccountBalance],
}

/// The account has gained or spent a currency.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0967, to_client, verified = meaning)]
pub struct AccountBalanceChanged {
    /// The new total.
    pub balance: AccountBalance,
    #[wire(u64)]
    pub subscriber_bonus: u64,
    #[wire(u64)]
    pub unknown0: u64,
}

/// How much of one currency an account has.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct AccountBalance {
    #[wire(u5)]
    pub currency: AccountCurrency,
    #[wire(u64)]
    pub amount: u64,
}

/// Money that an account holds.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum AccountCurrency {
    None = 0,
    Credd = 1,
    RealmTransfers = 2,
    Renames = 3,
    FortuneCoins = 5,
    Omnibits = 6,
    Ncoins = 7,
    CosmicRewards = 8,
    ServiceTokens = 9,
    Protobucks = 11,
    GiantPoints = 12,
    MaxLevelTokens = 13,
    PromissoryNotes = 14,
    CrimsonEssence = 15,
    CobaltEssence = 16,
    ViridianEssence = 17,
    VioletEssence = 18,
    #[wire(other)]
    Other(u8),
}

/// The items that wait in the account's inventory.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x096D, to_client, verified = meaning)]
pub struct AccountItemList<'a> {
    #[wire(count = u32)]
    pub items: &'a [AccountItem],
}

/// One item in the account's inventory. As a message, it adds that item.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0975, to_client, verified = meaning)]
pub struct AccountItem {
    #[wire(u64)]
    pub id: u64,
    #[wire(u32)]
    pub item_id: u32,
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(u1)]
    pub unknown1: bool,
    pub character: Identity,
}

/// How long a group of account items cannot be used for.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0974, to_client, verified = meaning)]
pub struct AccountItemCooldown {
    #[wire(u32)]
    pub group_id: u32,
    #[wire(u32)]
    pub seconds: u32,
}

/// Everything that the account has unlocked, such as dyes.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0981, to_client, verified = meaning)]
pub struct UnlockList<'a> {
    #[wire(u32, count = u32)]
    pub unlock_ids: &'a [u32],
}

/// The account has unlocked one more thing.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0982, to_client, verified = meaning)]
pub struct Unlocked {
    #[wire(u14)]
    pub unlock_id: u16,
}

/// Uses up an item for what it unlocks.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0400, to_server, verified = meaning)]
pub struct UnlockWithItem {
    pub item: ItemLocation,
}

/// Answers `UnlockWithItem`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0985, to_client, verified = meaning)]
pub struct UnlockWithItemResult {
    #[wire(u3)]
    pub result: UnlockResult,
}

/// How an attempt to unlock something ended.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum UnlockResult {
    AlreadyUnlocked = 0,
    Unlocked = 1,
    AlreadyAcquired = 2,
    Invalid = 3,
    #[wire(other)]
    Other(u8),
}
