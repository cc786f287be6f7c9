//! Buying and selling.

use wire_core::Wire;

use crate::wildstar::{Currency, ItemLocation};

/// What a vendor sells.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x090B, to_client, verified = meaning)]
pub struct VendorStock<'a> {
    #[wire(u32)]
    pub vendor: u32,
    #[wire(count = u32)]
    pub categories: &'a [VendorCategory],
    #[wire(count = u32)]
    pub items: &'a [VendorItem],
    #[wire(f32)]
    pub sell_price_factor: f32,
    #[wire(f32)]
    pub buy_price_factor: f32,
    #[wire(u1)]
    pub unknown0: bool,
    #[wire(u1)]
    pub unknown1: bool,
    #[wire(u1)]
    pub unknown2: bool,
}

/// A heading in a vendor's list.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct VendorCategory {
    #[wire(u32)]
    pub index: u32,
    #[wire(u32)]
    pub text_id: u32,
}

/// One thing that a vendor sells.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct VendorItem {
    #[wire(u32)]
    pub index: u32,
    #[wire(u4)]
    pub unknown0: u8,
    #[wire(u32)]
    pub item_id: u32,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u32)]
    pub unknown2: u32,
    #[wire(u17)]
    pub unknown3: u32,
    #[wire(u32)]
    pub unknown4: u32,
    #[wire(u32)]
    pub category_index: u32,
    #[wire(u32)]
    pub unknown5: u32,
    #[wire(u64)]
    pub unknown6: u64,
    #[wire(u32)]
    pub unknown7: u32,
    pub extra_costs: [ExtraCost; 2],
}

/// What an item costs besides its price.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct ExtraCost {
    #[wire(u3)]
    pub kind: CostKind,
    #[wire(u32)]
    pub amount: u32,
    /// The item or the currency.
    #[wire(u32)]
    pub id: u32,
}

/// What an `ExtraCost` is paid in.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum CostKind {
    None = 0,
    Item = 1,
    Currency = 2,
    AccountCurrency = 3,
    #[wire(other)]
    Other(u8),
}

/// Buys from the vendor that is open.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00BE, to_server, verified = meaning)]
pub struct BuyItem {
    /// That of a `VendorItem`.
    #[wire(u32)]
    pub index: u32,
    #[wire(u32)]
    pub amount: u32,
}

/// Sells to the vendor that is open.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0166, to_server, verified = meaning)]
pub struct SellItem {
    pub location: ItemLocation,
    #[wire(u32)]
    pub amount: u32,
}

/// What the player has sold and can still buy back.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00BC, to_client, verified = meaning)]
pub struct BuybackList<'a> {
    #[wire(count = u32)]
    pub items: &'a [BuybackItem],
}

/// One item that can be bought back. As a message, it adds that to the list.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00BA, to_client, verified = meaning)]
pub struct BuybackItem {
    #[wire(u32)]
    pub id: u32,
    #[wire(u18)]
    pub item_id: u32,
    #[wire(u32)]
    pub amount: u32,
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u32)]
    pub unknown1: u32,
    #[wire(u64)]
    pub unknown2: u64,
    #[wire(u64)]
    pub unknown3: u64,
    #[wire(u18)]
    pub unknown4: u32,
    #[wire(bytes)]
    pub unknown5: [u8; 20],
    #[wire(bytes)]
    pub unknown6: [u8; 32],
    #[wire(u64)]
    pub prices: [u64; 2],
    /// What each price is in.
    #[wire(u4)]
    pub currencies: [Currency; 2],
    #[wire(u32)]
    pub unknown7: u32,
}

/// Buys back something that the player sold.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00BB, to_server, verified = meaning)]
pub struct BuyBack {
    /// That of a `BuybackItem`.
    #[wire(u32)]
    pub id: u32,
}

/// An item can no longer be bought back.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x00BD, to_client, verified = meaning)]
pub struct BuybackRemoved {
    #[wire(u32)]
    pub id: u32,
}
