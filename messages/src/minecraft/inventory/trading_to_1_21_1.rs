//! Trading with villagers. These layouts end with 1.21.1 or earlier.

use super::*;

/// A merchant's offers.
#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TradeList", to_client, state = play, msb_first)]
#[wire(revision("1.21".."1.21.2", command = 45))]
pub struct TradeListV1_21<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(count = var_i32)]
    pub trades: &'a [TradeListTradesV1_21<'a>],
    #[wire(var_i32)]
    pub villager_level: i32,
    #[wire(var_i32)]
    pub experience: i32,
    #[wire(u8)]
    pub is_regular_villager: bool,
    #[wire(u8)]
    pub can_restock: bool,
}

#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListTradesV1_21<'a> {
    pub input_item1: TradeListInputItem1V1_21<'a>,
    pub output_item: SlotV1_21<'a>,
    #[wire(when = u8)]
    pub input_item2: Option<TradeListInputItem1V1_21<'a>>,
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

#[cfg(all(since = "1.21", before = "1.21.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListInputItem1V1_21<'a> {
    #[wire(var_i32)]
    pub item_id: i32,
    #[wire(var_i32)]
    pub item_count: i32,
    #[wire(var_i32)]
    pub added_component_count: Derived,
    #[wire(count = added_component_count)]
    pub components: &'a [SlotComponentV1_21<'a>],
}

/// A merchant's offers.
#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TradeList", to_client, state = play, msb_first)]
#[wire(revision("1.20.5".."1.21", command = 45))]
pub struct TradeListV1_20_5<'a> {
    #[wire(u8)]
    pub window_id: u8,
    #[wire(count = var_i32)]
    pub trades: &'a [TradeListTradesV1_20_5<'a>],
    #[wire(var_i32)]
    pub villager_level: i32,
    #[wire(var_i32)]
    pub experience: i32,
    #[wire(u8)]
    pub is_regular_villager: bool,
    #[wire(u8)]
    pub can_restock: bool,
}

#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListTradesV1_20_5<'a> {
    pub input_item1: TradeListInputItem1V1_20_5<'a>,
    pub output_item: SlotV1_20_5<'a>,
    #[wire(when = u8)]
    pub input_item2: Option<TradeListInputItem1V1_20_5<'a>>,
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

#[cfg(all(since = "1.20.5", before = "1.21"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListInputItem1V1_20_5<'a> {
    #[wire(var_i32)]
    pub item_id: i32,
    #[wire(var_i32)]
    pub item_count: i32,
    #[wire(var_i32)]
    pub added_component_count: Derived,
    #[wire(count = added_component_count)]
    pub components: &'a [SlotComponentV1_20_5<'a>],
}

/// A merchant's offers.
#[cfg(all(since = "1.20.2", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TradeList", to_client, state = play, msb_first)]
#[wire(revision("1.20.2".."1.20.5", command = 43))]
pub struct TradeListV1_20_2<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(count = var_i32)]
    pub trades: &'a [TradeListTradesV1_20_2<'a>],
    #[wire(var_i32)]
    pub villager_level: i32,
    #[wire(var_i32)]
    pub experience: i32,
    #[wire(u8)]
    pub is_regular_villager: bool,
    #[wire(u8)]
    pub can_restock: bool,
}

#[cfg(all(since = "1.20.2", before = "1.20.5"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListTradesV1_20_2<'a> {
    pub input_item1: SlotV1_20_2<'a>,
    pub output_item: SlotV1_20_2<'a>,
    pub input_item2: SlotV1_20_2<'a>,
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

/// A merchant's offers.
#[cfg(all(since = "1.19.2", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TradeList", to_client, state = play, msb_first)]
#[wire(revision("1.19.2".."1.19.3", command = 39))]
#[wire(revision("1.19.3".."1.19.4", command = 38))]
#[wire(revision("1.19.4".."1.20.2", command = 42))]
pub struct TradeListV1_19_2<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(count = var_i32)]
    pub trades: &'a [TradeListTradesV1_19_2<'a>],
    #[wire(var_i32)]
    pub villager_level: i32,
    #[wire(var_i32)]
    pub experience: i32,
    #[wire(u8)]
    pub is_regular_villager: bool,
    #[wire(u8)]
    pub can_restock: bool,
}

#[cfg(all(since = "1.19", before = "1.20.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListTradesV1_19_2<'a> {
    pub input_item1: SlotV1_13_2<'a>,
    pub output_item: SlotV1_13_2<'a>,
    pub input_item2: SlotV1_13_2<'a>,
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

/// A merchant's offers.
#[cfg(all(since = "1.19", before = "1.19.2"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TradeList", to_client, state = play, msb_first)]
#[wire(revision("1.19".."1.19.1", command = 37))]
pub struct TradeListV1_19<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(count = u8)]
    pub trades: &'a [TradeListTradesV1_19_2<'a>],
    #[wire(var_i32)]
    pub villager_level: i32,
    #[wire(var_i32)]
    pub experience: i32,
    #[wire(u8)]
    pub is_regular_villager: bool,
    #[wire(u8)]
    pub can_restock: bool,
}

/// A merchant's offers.
#[cfg(all(since = "1.14.4", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TradeList", to_client, state = play, msb_first)]
#[wire(revision("1.14.4".."1.15", command = 39))]
#[wire(revision("1.15".."1.16", command = 40))]
#[wire(revision("1.16".."1.16.2", command = 39))]
#[wire(revision("1.16.2".."1.17", command = 38))]
#[wire(revision("1.17".."1.19", command = 40))]
pub struct TradeListV1_14_4<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(count = u8)]
    pub trades: &'a [TradeListTradesV1_14_4<'a>],
    #[wire(var_i32)]
    pub villager_level: i32,
    #[wire(var_i32)]
    pub experience: i32,
    #[wire(u8)]
    pub is_regular_villager: bool,
    #[wire(u8)]
    pub can_restock: bool,
}

#[cfg(all(since = "1.14.4", before = "1.19"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListTradesV1_14_4<'a> {
    pub input_item1: SlotV1_13_2<'a>,
    pub output_item: SlotV1_13_2<'a>,
    #[wire(when = u8)]
    pub input_item2: Option<SlotV1_13_2<'a>>,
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

/// A merchant's offers.
#[cfg(all(since = "1.14.3", before = "1.14.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TradeList", to_client, state = play, msb_first)]
#[wire(revision("1.14.3".."1.14.4", command = 39))]
pub struct TradeListV1_14_3<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(count = u8)]
    pub trades: &'a [TradeListTradesV1_14_3<'a>],
    #[wire(var_i32)]
    pub villager_level: i32,
    #[wire(var_i32)]
    pub experience: i32,
    #[wire(u8)]
    pub is_regular_villager: bool,
    #[wire(u8)]
    pub can_restock: bool,
}

#[cfg(all(since = "1.14", before = "1.14.4"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(msb_first)]
pub struct TradeListTradesV1_14_3<'a> {
    pub input_item1: SlotV1_13_2<'a>,
    pub output_item: SlotV1_13_2<'a>,
    #[wire(when = u8)]
    pub input_item2: Option<SlotV1_13_2<'a>>,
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
}

/// A merchant's offers.
#[cfg(all(since = "1.14", before = "1.14.3"))]
#[derive(Wire, Clone, Copy, Debug, PartialEq)]
#[wire(message = "play.to_client.TradeList", to_client, state = play, msb_first)]
#[wire(revision("1.14".."1.14.2", command = 39))]
pub struct TradeListV1_14<'a> {
    #[wire(var_i32)]
    pub window_id: i32,
    #[wire(count = u8)]
    pub trades: &'a [TradeListTradesV1_14_3<'a>],
    #[wire(var_i32)]
    pub villager_level: i32,
    #[wire(var_i32)]
    pub experience: i32,
    #[wire(u8)]
    pub is_regular_villager: bool,
}
