//! Buying and selling.

use wire_core::Wire;

/// The player buys an item.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = live)]
#[wire(revision("0.8.13.26".."1.0.0.82", command = 41))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 44))]
#[wire(revision("1.0.0.97".."1.0.0.103", command = 45))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 46))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 47))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 128))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 129))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 130))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 131))]
#[wire(revision("1.0.0.124".."1.0.0.132", command = 135))]
#[wire(revision("1.0.0.132".."1.0.0.138", command = 136))]
#[wire(revision("1.0.0.138".."1.0.0.139", command = 138))]
#[wire(revision("1.0.0.139".."1.0.0.144", command = 137))]
#[wire(revision("1.0.0.144".."1.0.0.150", command = 131))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 128))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 130))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 129))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 130))]
pub struct BuyItem {
    #[wire(u32)]
    pub item: u32,
}

/// An item has been put in a champion's inventory.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 111))]
pub struct ItemAdded {
    #[wire(u32)]
    pub item: u32,
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub in_slot: u8,
    #[wire(u8)]
    pub charges: u8,
    #[wire(u1, group = how)]
    pub tell_the_client: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
}

/// [`ItemAdded`] from 3.6.0.388 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ItemAdded, to_client, channel = events, reliable, verified = live)]
#[wire(revision("3.6.0.388".."4.11.0.386", command = 110))]
#[wire(revision("4.11.0.386".."4.18.0.271", command = 111))]
pub struct ItemAddedV3_6_0_388 {
    #[wire(u32)]
    pub item: u32,
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub in_slot: u8,
    #[wire(u8)]
    pub charges: u8,
    #[wire(u6, group = how)]
    pub unused: u8,
    #[wire(u1, group = how)]
    pub announce: bool,
    #[wire(u1, group = how)]
    pub unused7: bool,
}

/// [`ItemAdded`] from 1.0.0.147 until 3.6.0.388.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ItemAdded, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.147".."1.0.0.150", command = 111))]
#[wire(revision("1.0.0.150".."3.1.0.1", command = 108))]
#[wire(revision("3.1.0.1".."3.6.0.388", command = 110))]
pub struct ItemAddedV1_0_0_147 {
    #[wire(u32)]
    pub item: u32,
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub in_slot: u8,
    #[wire(u6, group = how)]
    pub unused: u8,
    #[wire(u1, group = how)]
    pub announce: bool,
    #[wire(u1, group = how)]
    pub unused7: bool,
}

/// [`ItemAdded`] from 1.0.0.138 until 1.0.0.147.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ItemAdded, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.138".."1.0.0.144", command = 117))]
#[wire(revision("1.0.0.144".."1.0.0.147", command = 111))]
pub struct ItemAddedV1_0_0_138 {
    #[wire(u32)]
    pub item: u32,
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub in_slot: u8,
    #[wire(u1, group = how)]
    pub announce: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
}

/// [`ItemAdded`] from 1.0.0.135 until 1.0.0.138.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ItemAdded, to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.135".."1.0.0.138", command = 115))]
pub struct ItemAddedV1_0_0_135 {
    #[wire(u32)]
    pub item: u32,
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub in_slot: u8,
    #[wire(u8)]
    pub activate: u8,
    #[wire(u1, group = how)]
    pub announce: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
}

/// [`ItemAdded`] from 1.0.0.99 until 1.0.0.135.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ItemAdded, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.99".."1.0.0.103", command = 46))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 47))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 48))]
#[wire(revision("1.0.0.110".."1.0.0.111", command = 108))]
#[wire(revision("1.0.0.111".."1.0.0.117", command = 109))]
#[wire(revision("1.0.0.117".."1.0.0.119", command = 110))]
#[wire(revision("1.0.0.119".."1.0.0.124", command = 111))]
#[wire(revision("1.0.0.124".."1.0.0.128", command = 114))]
#[wire(revision("1.0.0.128".."1.0.0.132", command = 114))]
#[wire(revision("1.0.0.132".."1.0.0.135", command = 115))]
pub struct ItemAddedV1_0_0_99 {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u32)]
    pub item: u32,
    #[wire(u8)]
    pub in_slot: u8,
    #[wire(u8)]
    pub activate: u8,
}

/// [`ItemAdded`] from 0.8.13.26 until 1.0.0.99, with `slot` first, and without `charges` and
/// `tell_the_client`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ItemAdded, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."1.0.0.82", command = 42))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 45))]
#[wire(revision("1.0.0.97".."1.0.0.99", command = 46))]
pub struct ItemAddedV0_8_13_26 {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u32)]
    pub item: u32,
    #[wire(u8)]
    pub in_slot: u8,
}

/// The player sells or drops an item.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 9))]
pub struct RemoveItem {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u1, group = how)]
    pub sell: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
}

/// [`RemoveItem`] from 1.0.0.126 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = RemoveItem, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."4.18.0.271", command = 9))]
pub struct RemoveItemV1_0_0_126 {
    #[wire(u7, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub sell: bool,
}

/// [`RemoveItem`] from 0.8.13.26 until 1.0.0.126.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = RemoveItem, to_server, channel = requests, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."1.0.0.82", command = 43))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 46))]
#[wire(revision("1.0.0.97".."1.0.0.99", command = 47))]
#[wire(revision("1.0.0.99".."1.0.0.103", command = 47))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 48))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 49))]
#[wire(revision("1.0.0.110".."1.0.0.126", command = 9))]
pub struct RemoveItemV0_8_13_26 {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub sell: u8,
}

/// An item has left a slot, and this many remain.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.18.0.271".."4.21.0.0", command = 11))]
pub struct RemoveItemAnswer {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub left: u8,
    #[wire(u1, group = how)]
    pub tell_the_client: bool,
    #[wire(u7, group = how)]
    pub unused: u8,
}

/// [`RemoveItemAnswer`] from 3.9.0.491 until 4.18.0.271.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = RemoveItemAnswer, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.9.0.491".."4.18.0.271", command = 11))]
pub struct RemoveItemAnswerV3_9_0_491 {
    #[wire(u7, group = which)]
    pub slot: u8,
    #[wire(u1, group = which)]
    pub notify: bool,
    #[wire(u8)]
    pub left: u8,
}

/// [`RemoveItemAnswer`] from 0.8.13.26 until 3.9.0.491, without `tell_the_client`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = RemoveItemAnswer, to_client, channel = events, reliable, verified = layout)]
#[wire(revision("0.8.13.26".."1.0.0.82", command = 44))]
#[wire(revision("1.0.0.82".."1.0.0.97", command = 47))]
#[wire(revision("1.0.0.97".."1.0.0.99", command = 48))]
#[wire(revision("1.0.0.99".."1.0.0.103", command = 48))]
#[wire(revision("1.0.0.103".."1.0.0.107", command = 49))]
#[wire(revision("1.0.0.107".."1.0.0.110", command = 50))]
#[wire(revision("1.0.0.110".."1.0.0.128", command = 11))]
#[wire(revision("1.0.0.128".."3.9.0.491", command = 11))]
pub struct RemoveItemAnswerV0_8_13_26 {
    #[wire(u8)]
    pub slot: u8,
    #[wire(u8)]
    pub left: u8,
}

/// Whether the player may use the shop.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("4.13.0.265".."4.21.0.0", command = 240))]
pub struct ShopEnabled {
    #[wire(u1, group = flags)]
    pub enabled: bool,
    #[wire(u1, group = flags)]
    pub force: bool,
    #[wire(u6, group = flags)]
    pub unused: u8,
}

/// [`ShopEnabled`] from 1.0.0.154 until 4.13.0.265, without `force`.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = ShopEnabled, to_client, channel = events, reliable, verified = live)]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 237))]
#[wire(revision("3.1.0.1".."4.1.0.171", command = 240))]
#[wire(revision("4.1.0.171".."4.11.0.386", command = 239))]
#[wire(revision("4.11.0.386".."4.13.0.265", command = 240))]
pub struct ShopEnabledV1_0_0_154 {
    #[wire(u1, group = flags)]
    pub enabled: bool,
    #[wire(u7, group = flags)]
    pub unused: u8,
}

/// Closes the shop's window.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 15))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 15, basis = inferred))]
#[wire(revision("1.0.0.154".."4.21.0.0", command = 14))]
pub struct CloseShop;

/// The player has opened the shop in the tutorial.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable, verified = live)]
#[wire(revision("1.0.0.126".."1.0.0.127", command = 96))]
#[wire(revision("1.0.0.136".."1.0.0.138", command = 97, basis = traffic))]
#[wire(revision("1.0.0.154".."3.1.0.1", command = 90))]
#[wire(revision("3.1.0.1".."4.11.0.386", command = 92))]
#[wire(revision("4.11.0.386".."4.21.0.0", command = 93))]
pub struct TutorialShopOpened;

/// How many purchases the player can undo.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.12.0.251".."4.21.0.0", command = 267))]
pub struct ShopUndoCount {
    #[wire(u8)]
    pub undo: u8,
}

/// The player takes back the last purchase or sale.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_server, channel = requests, reliable)]
#[wire(revision("4.12.0.356".."4.13.0.265", command = 266, basis = inferred))]
pub struct UndoPurchase;

/// The shop offers one item in place of another.
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.15.0.244".."4.21.0.0", command = 284))]
pub struct ItemSubstitution {
    #[wire(u32)]
    pub original: u32,
    #[wire(u32)]
    pub substitute: u32,
}

/// Ends an [`ItemSubstitution`].
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(to_client, channel = events, reliable, verified = layout)]
#[wire(revision("3.15.0.244".."4.21.0.0", command = 285))]
pub struct SubstitutionCleared {
    #[wire(u32)]
    pub item: u32,
}
