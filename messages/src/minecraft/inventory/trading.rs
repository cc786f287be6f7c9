//! Trading with villagers.

use super::*;

/// A merchant's offers.
#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TradeList", to_client, state = play, msb_first)]
#[wire(revision("26.1".."26.2", command = 52))]
pub struct TradeList<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(count = var_i32)]
    pub trades: &'a [TradeListTrades<'a>],
    #[wire(var_i32)]
    pub villager_level: i32,
    #[wire(var_i32)]
    pub experience: i32,
    #[wire(u8)]
    pub is_regular_villager: bool,
    #[wire(u8)]
    pub can_restock: bool,
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListTrades<'a> {
    pub input_item1: TradeListInputItem1<'a>,
    pub output_item: Slot<'a>,
    #[wire(when = u8)]
    pub input_item2: Option<TradeListInputItem1<'a>>,
    #[wire(u8)]
    pub trade_disabled: bool,
    #[wire(i32)]
    pub nb_trade_uses: i32,
    #[wire(i32)]
    pub maximum_nb_trade_uses: i32,
    #[wire(i32)]
    pub xp: i32,
    #[wire(i32)]
    pub special_price: i32,
    #[wire(f32)]
    pub price_multiplier: f32,
    #[wire(i32)]
    pub demand: i32,
}

#[cfg(since = "26.1")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListInputItem1<'a> {
    #[wire(var_i32)]
    pub item_id: i32,
    #[wire(var_i32)]
    pub item_count: i32,
    #[wire(count = var_i32)]
    pub components: &'a [SlotComponent<'a>],
}

/// A merchant's offers.
#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TradeList", to_client, state = play, msb_first)]
#[wire(revision("1.21.11".."1.22", command = 50))]
pub struct TradeListV1_21_11<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(count = var_i32)]
    pub trades: &'a [TradeListTradesV1_21_11<'a>],
    #[wire(var_i32)]
    pub villager_level: i32,
    #[wire(var_i32)]
    pub experience: i32,
    #[wire(u8)]
    pub is_regular_villager: bool,
    #[wire(u8)]
    pub can_restock: bool,
}

#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListTradesV1_21_11<'a> {
    pub input_item1: TradeListInputItem1V1_21_11<'a>,
    pub output_item: SlotV1_21_11<'a>,
    #[wire(when = u8)]
    pub input_item2: Option<TradeListInputItem1V1_21_11<'a>>,
    #[wire(u8)]
    pub trade_disabled: bool,
    #[wire(i32)]
    pub nb_trade_uses: i32,
    #[wire(i32)]
    pub maximum_nb_trade_uses: i32,
    #[wire(i32)]
    pub xp: i32,
    #[wire(i32)]
    pub special_price: i32,
    #[wire(f32)]
    pub price_multiplier: f32,
    #[wire(i32)]
    pub demand: i32,
}

#[cfg(all(since = "1.21.11", before = "26.1"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListInputItem1V1_21_11<'a> {
    #[wire(var_i32)]
    pub item_id: i32,
    #[wire(var_i32)]
    pub item_count: i32,
    #[wire(count = var_i32)]
    pub components: &'a [SlotComponentV1_21_11<'a>],
}

/// A merchant's offers.
#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TradeList", to_client, state = play, msb_first)]
#[wire(revision("1.21.9".."1.21.11", command = 50))]
pub struct TradeListV1_21_9<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(count = var_i32)]
    pub trades: &'a [TradeListTradesV1_21_9<'a>],
    #[wire(var_i32)]
    pub villager_level: i32,
    #[wire(var_i32)]
    pub experience: i32,
    #[wire(u8)]
    pub is_regular_villager: bool,
    #[wire(u8)]
    pub can_restock: bool,
}

#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListTradesV1_21_9<'a> {
    pub input_item1: TradeListInputItem1V1_21_9<'a>,
    pub output_item: SlotV1_21_9<'a>,
    #[wire(when = u8)]
    pub input_item2: Option<TradeListInputItem1V1_21_9<'a>>,
    #[wire(u8)]
    pub trade_disabled: bool,
    #[wire(i32)]
    pub nb_trade_uses: i32,
    #[wire(i32)]
    pub maximum_nb_trade_uses: i32,
    #[wire(i32)]
    pub xp: i32,
    #[wire(i32)]
    pub special_price: i32,
    #[wire(f32)]
    pub price_multiplier: f32,
    #[wire(i32)]
    pub demand: i32,
}

#[cfg(all(since = "1.21.9", before = "1.21.11"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListInputItem1V1_21_9<'a> {
    #[wire(var_i32)]
    pub item_id: i32,
    #[wire(var_i32)]
    pub item_count: i32,
    #[wire(count = var_i32)]
    pub components: &'a [SlotComponentV1_21_9<'a>],
}

/// A merchant's offers.
#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TradeList", to_client, state = play, msb_first)]
#[wire(revision("1.21.6".."1.21.9", command = 45))]
pub struct TradeListV1_21_6<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(count = var_i32)]
    pub trades: &'a [TradeListTradesV1_21_6<'a>],
    #[wire(var_i32)]
    pub villager_level: i32,
    #[wire(var_i32)]
    pub experience: i32,
    #[wire(u8)]
    pub is_regular_villager: bool,
    #[wire(u8)]
    pub can_restock: bool,
}

#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListTradesV1_21_6<'a> {
    pub input_item1: TradeListInputItem1V1_21_6<'a>,
    pub output_item: SlotV1_21_6<'a>,
    #[wire(when = u8)]
    pub input_item2: Option<TradeListInputItem1V1_21_6<'a>>,
    #[wire(u8)]
    pub trade_disabled: bool,
    #[wire(i32)]
    pub nb_trade_uses: i32,
    #[wire(i32)]
    pub maximum_nb_trade_uses: i32,
    #[wire(i32)]
    pub xp: i32,
    #[wire(i32)]
    pub special_price: i32,
    #[wire(f32)]
    pub price_multiplier: f32,
    #[wire(i32)]
    pub demand: i32,
}

#[cfg(all(since = "1.21.6", before = "1.21.9"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListInputItem1V1_21_6<'a> {
    #[wire(var_i32)]
    pub item_id: i32,
    #[wire(var_i32)]
    pub item_count: i32,
    #[wire(count = var_i32)]
    pub components: &'a [SlotComponentV1_21_6<'a>],
}

/// A merchant's offers.
#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TradeList", to_client, state = play, msb_first)]
#[wire(revision("1.21.5".."1.21.6", command = 45))]
pub struct TradeListV1_21_5<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(count = var_i32)]
    pub trades: &'a [TradeListTradesV1_21_5<'a>],
    #[wire(var_i32)]
    pub villager_level: i32,
    #[wire(var_i32)]
    pub experience: i32,
    #[wire(u8)]
    pub is_regular_villager: bool,
    #[wire(u8)]
    pub can_restock: bool,
}

#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListTradesV1_21_5<'a> {
    pub input_item1: TradeListInputItem1V1_21_5<'a>,
    pub output_item: SlotV1_21_5<'a>,
    #[wire(when = u8)]
    pub input_item2: Option<TradeListInputItem1V1_21_5<'a>>,
    #[wire(u8)]
    pub trade_disabled: bool,
    #[wire(i32)]
    pub nb_trade_uses: i32,
    #[wire(i32)]
    pub maximum_nb_trade_uses: i32,
    #[wire(i32)]
    pub xp: i32,
    #[wire(i32)]
    pub special_price: i32,
    #[wire(f32)]
    pub price_multiplier: f32,
    #[wire(i32)]
    pub demand: i32,
}

#[cfg(all(since = "1.21.5", before = "1.21.6"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListInputItem1V1_21_5<'a> {
    #[wire(var_i32)]
    pub item_id: i32,
    #[wire(var_i32)]
    pub item_count: i32,
    #[wire(count = var_i32)]
    pub components: &'a [SlotComponentV1_21_5<'a>],
}

/// A merchant's offers.
#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TradeList", to_client, state = play, msb_first)]
#[wire(revision("1.21.4".."1.21.5", command = 46))]
pub struct TradeListV1_21_4<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(count = var_i32)]
    pub trades: &'a [TradeListTradesV1_21_4<'a>],
    #[wire(var_i32)]
    pub villager_level: i32,
    #[wire(var_i32)]
    pub experience: i32,
    #[wire(u8)]
    pub is_regular_villager: bool,
    #[wire(u8)]
    pub can_restock: bool,
}

#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListTradesV1_21_4<'a> {
    pub input_item1: TradeListInputItem1V1_21_4<'a>,
    pub output_item: SlotV1_21_4<'a>,
    #[wire(when = u8)]
    pub input_item2: Option<TradeListInputItem1V1_21_4<'a>>,
    #[wire(u8)]
    pub trade_disabled: bool,
    #[wire(i32)]
    pub nb_trade_uses: i32,
    #[wire(i32)]
    pub maximum_nb_trade_uses: i32,
    #[wire(i32)]
    pub xp: i32,
    #[wire(i32)]
    pub special_price: i32,
    #[wire(f32)]
    pub price_multiplier: f32,
    #[wire(i32)]
    pub demand: i32,
}

#[cfg(all(since = "1.21.4", before = "1.21.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListInputItem1V1_21_4<'a> {
    #[wire(var_i32)]
    pub item_id: i32,
    #[wire(var_i32)]
    pub item_count: i32,
    #[wire(var_i32)]
    pub added_component_count: Derived,
    #[wire(count = added_component_count)]
    pub components: &'a [SlotComponentV1_21_4<'a>],
}

/// A merchant's offers.
#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TradeList", to_client, state = play, msb_first)]
#[wire(revision("1.21.3".."1.21.4", command = 46))]
pub struct TradeListV1_21_3<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(count = var_i32)]
    pub trades: &'a [TradeListTradesV1_21_3<'a>],
    #[wire(var_i32)]
    pub villager_level: i32,
    #[wire(var_i32)]
    pub experience: i32,
    #[wire(u8)]
    pub is_regular_villager: bool,
    #[wire(u8)]
    pub can_restock: bool,
}

#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListTradesV1_21_3<'a> {
    pub input_item1: TradeListInputItem1V1_21_3<'a>,
    pub output_item: SlotV1_21_3<'a>,
    #[wire(when = u8)]
    pub input_item2: Option<TradeListInputItem1V1_21_3<'a>>,
    #[wire(u8)]
    pub trade_disabled: bool,
    #[wire(i32)]
    pub nb_trade_uses: i32,
    #[wire(i32)]
    pub maximum_nb_trade_uses: i32,
    #[wire(i32)]
    pub xp: i32,
    #[wire(i32)]
    pub special_price: i32,
    #[wire(f32)]
    pub price_multiplier: f32,
    #[wire(i32)]
    pub demand: i32,
}

#[cfg(all(since = "1.21.3", before = "1.21.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListInputItem1V1_21_3<'a> {
    #[wire(var_i32)]
    pub item_id: i32,
    #[wire(var_i32)]
    pub item_count: i32,
    #[wire(var_i32)]
    pub added_component_count: Derived,
    #[wire(count = added_component_count)]
    pub components: &'a [SlotComponentV1_21_3<'a>],
}

/// The player chooses an offer.
#[cfg(since = "1.13")]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_server.SelectTrade", to_server, state = play, msb_first)]
#[wire(revision("1.13".."1.14", command = 31))]
#[wire(revision("1.14".."1.16", command = 33))]
#[wire(revision("1.16".."1.16.2", command = 34))]
#[wire(revision("1.16.2".."1.19", command = 35))]
#[wire(revision("1.19".."1.19.1", command = 37))]
#[wire(revision("1.19.2".."1.20.2", command = 38))]
#[wire(revision("1.20.2".."1.20.3", command = 41))]
#[wire(revision("1.20.3".."1.20.5", command = 42))]
#[wire(revision("1.20.5".."1.21.2", command = 45))]
#[wire(revision("1.21.3".."1.21.4", command = 47))]
#[wire(revision("1.21.4".."1.21.6", command = 49))]
#[wire(revision("1.21.6".."1.22", command = 50))]
#[wire(revision("26.1".."26.2", command = 51))]
pub struct SelectTrade {
    #[wire(var_i32)]
    pub slot: i32,
}
