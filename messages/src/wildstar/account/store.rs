//! The store.

use wire_core::{Derived, Wire};

use crate::wildstar::support::{AsBytes, flags};
use crate::wildstar::{AccountCurrency, Identity, Pair};

/// Asks for `StoreCategories` and `StoreOffers`, which end with `CatalogEnded`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x082D, to_server, verified = layout)]
pub struct RequestCatalog {
    #[wire(u14)]
    pub unknown0: u16,
}

/// The store's sections, and the bundles of currency that real money buys.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0988, to_client, verified = meaning)]
pub struct StoreCategories<'a> {
    #[wire(count = u32)]
    pub categories: &'a [StoreCategory<'a>],
    #[wire(u3)]
    pub real_currency: RealCurrency,
    #[wire(count = u32)]
    pub bundles: &'a [CurrencyBundle<'a>],
}

/// One section of the store.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct StoreCategory<'a> {
    #[wire(wide)]
    pub name: &'a str,
    #[wire(wide)]
    pub description: &'a str,
    #[wire(u32)]
    pub id: u32,
    #[wire(u32)]
    pub parent_id: u32,
    /// Its place among its neighbours.
    #[wire(u32)]
    pub position: u32,
    #[wire(u1)]
    pub visible: bool,
}

/// The real money that prices are in.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum RealCurrency {
    Usd = 0,
    Gbp = 1,
    Eur = 2,
    #[wire(other)]
    Other(u8),
}

/// An amount of the store's currency for sale.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct CurrencyBundle<'a> {
    #[wire(u32)]
    pub id: u32,
    #[wire(wide)]
    pub name: &'a str,
    #[wire(u32)]
    pub amount: u32,
    #[wire(f32)]
    pub price: f32,
    #[wire(u32)]
    pub unknown0: u32,
}

/// A part of what the store sells.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x098B, to_client, verified = meaning)]
pub struct StoreOffers<'a> {
    #[wire(count = u32)]
    pub listings: &'a [StoreListing<'a>],
}

/// Offers that the store shows as one product.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct StoreListing<'a> {
    #[wire(u32)]
    pub id: u32,
    #[wire(u32)]
    pub badges: StoreBadges,
    #[wire(wide)]
    pub name: &'a str,
    #[wire(wide)]
    pub description: &'a str,
    /// Replaces the usual picture.
    #[wire(u14)]
    pub display_id: u16,
    #[wire(count = u32)]
    pub offers: &'a [StoreOffer<'a>],
    #[wire(u32)]
    pub category_count: Derived,
    #[wire(u32, count = category_count)]
    pub category_ids: &'a [u32],
    /// Its place in each category.
    #[wire(u32, count = category_count)]
    pub positions: &'a [u32],
}

/// One way to buy a product.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct StoreOffer<'a> {
    #[wire(u32)]
    pub id: u32,
    #[wire(wide)]
    pub name: &'a str,
    #[wire(wide)]
    pub description: &'a str,
    #[wire(bytes, with = AsBytes)]
    pub premium_price: f32,
    #[wire(bytes, with = AsBytes)]
    pub alternative_price: f32,
    #[wire(u32)]
    pub badges: StoreBadges,
    #[wire(u64)]
    pub unknown0: u64,
    #[wire(u8)]
    pub unknown1: u8,
    #[wire(count = u32)]
    pub prices: &'a [OfferPrice],
    #[wire(count = u32)]
    pub contents: &'a [OfferContent],
}

flags! {
    /// The labels on a product.
    StoreBadges: u32 {
        const NEW = 1 << 0;
        const RECOMMENDED = 1 << 1;
        const POPULAR = 1 << 2;
        const LIMITED_TIME = 1 << 3;
    }
}

/// What an offer costs in one currency.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct OfferPrice {
    #[wire(u5)]
    pub currency: AccountCurrency,
    #[wire(f32)]
    pub price: f32,
    #[wire(u2)]
    pub discount_kind: DiscountKind,
    #[wire(f32)]
    pub discount: f32,
    #[wire(u64, unsigned = "as in the table")]
    pub discount_time_left: i64,
    #[wire(u64, unsigned = "as in the table")]
    pub time_since_expiry: i64,
}

/// How a discount is stated.
#[derive(Wire, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum DiscountKind {
    None = 0,
    Amount = 1,
    Percent = 2,
    #[wire(other)]
    Other(u8),
}

/// One thing that an offer gives.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub struct OfferContent {
    #[wire(select = u32)]
    pub goods: OfferGoods,
    #[wire(u32)]
    pub amount: u32,
}

/// What an `OfferContent` is.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
pub enum OfferGoods {
    #[wire(case = 0)]
    AccountItem {
        #[wire(u15)]
        item_id: u16,
    },
    #[wire(case = 1)]
    Case1 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u32)]
        unknown1: u32,
    },
    #[wire(case = 2)]
    Case2(#[wire(u32)] u32),
    #[wire(case = 3)]
    Case3 {
        #[wire(u32)]
        unknown0: u32,
        #[wire(u32)]
        unknown1: u32,
        #[wire(u32)]
        unknown2: u32,
        #[wire(u18)]
        unknown3: u32,
        #[wire(u4)]
        unknown4: u8,
    },
}

/// The whole catalog has been sent.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0987, to_client, verified = meaning)]
pub struct CatalogEnded;

/// Buys an offer for a character.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x082A, to_server, verified = meaning)]
pub struct BuyForCharacter {
    #[wire(u32)]
    pub offer_id: u32,
    #[wire(u5)]
    pub unknown0: u8,
    #[wire(f32)]
    pub unknown1: f32,
    #[wire(u14)]
    pub currency_id: u16,
    #[wire(u32)]
    pub unknown2: u32,
    pub character: Identity,
    #[wire(u32)]
    pub unknown3: u32,
}

/// Buys an offer for the account.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(opcode = 0x0828, to_server, verified = layout)]
pub struct BuyForAccount<'a> {
    #[wire(u32)]
    pub unknown0: u32,
    #[wire(u5)]
    pub unknown1: u8,
    #[wire(f32)]
    pub unknown2: f32,
    #[wire(u14)]
    pub unknown3: u16,
    #[wire(u32)]
    pub unknown4: u32,
    pub unknown5: Pair,
    #[wire(u32)]
    pub unknown6: u32,
    #[wire(u32)]
    pub unknown7: u32,
    pub unknown8: Pair,
    #[wire(wide)]
    pub unknown9: &'a str,
}
