//! The packets whose layouts differ between the four releases. Releases that agree share a type.

use serde_json::json;
use uuid::Uuid;
use wire_core::{Dispatch, RawText, Version, Wire};
use wire_messages::minecraft::{
    self as mc, NbtCompound, NbtEntry, NbtValue, v1_8_8, v1_12_2, v1_20_1, v1_21_4,
};

use crate::client::{Client, Result};

pub const RELEASES: [Version; 4] =
    [v1_8_8::VERSION, v1_12_2::VERSION, v1_20_1::VERSION, v1_21_4::VERSION];

const WORLD: &str = "minecraft:overworld";

#[derive(Dispatch)]
pub enum Status {
    Request(mc::PingStart),
    Ping(mc::StatusPingToServer),
}

#[derive(Dispatch)]
pub enum LoginStart<'a> {
    Old(v1_8_8::login::to_server::LoginStart<'a>),
    Middle(v1_20_1::login::to_server::LoginStart<'a>),
    New(v1_21_4::login::to_server::LoginStart<'a>),
}

impl LoginStart<'_> {
    pub fn name(&self) -> &str {
        match self {
            Self::Old(start) => start.username,
            Self::Middle(start) => start.username,
            Self::New(start) => start.username,
        }
    }
}

/// Chat, and the packets that hold items. Those are read only so that bad NBT is refused.
#[derive(Dispatch)]
pub enum Play<'a> {
    OldChat(v1_8_8::play::to_server::Chat<'a>),
    Chat(&'a v1_21_4::play::to_server::ChatMessage<'a>),
    OldPlace(&'a v1_8_8::play::to_server::BlockPlace<'a>),
    OldClick(&'a v1_8_8::play::to_server::WindowClick<'a>),
    MiddleClick(&'a v1_20_1::play::to_server::WindowClick<'a>),
    NewClick(&'a v1_21_4::play::to_server::WindowClick<'a>),
    OldItem(&'a v1_8_8::play::to_server::SetCreativeSlot<'a>),
    MiddleItem(&'a v1_20_1::play::to_server::SetCreativeSlot<'a>),
    NewItem(&'a v1_21_4::play::to_server::SetCreativeSlot<'a>),
}

impl Play<'_> {
    pub fn chat(&self) -> Option<&str> {
        match self {
            Self::OldChat(chat) => Some(chat.message),
            Self::Chat(chat) => Some(chat.message),
            _ => None,
        }
    }
}

pub async fn offer_key(client: &mut Client, public_key: &[u8], verify_token: &[u8]) -> Result {
    let server_id = "";
    let old = v1_8_8::login::to_client::EncryptionBegin { server_id, public_key, verify_token };
    let new = v1_21_4::login::to_client::EncryptionBegin {
        server_id,
        public_key,
        verify_token,
        should_authenticate: false,
    };
    client.send(&[&old, &new]).await
}

pub async fn success(client: &mut Client, uuid: Uuid, username: &str) -> Result {
    let old = v1_8_8::login::to_client::Success { uuid: &uuid.to_string(), username };
    let new = v1_21_4::login::to_client::Success { uuid, username, properties: &[] };
    client.send(&[&old, &new]).await
}

pub async fn join(client: &mut Client) -> Result {
    let (level_type, world_names) = ("flat", &[WORLD]);
    let no_registries = NbtValue::Compound(NbtCompound::empty());
    client
        .send(&[
            &v1_8_8::play::to_client::Login { level_type, ..Wire::empty() },
            &v1_12_2::play::to_client::Login { level_type, ..Wire::empty() },
            &v1_20_1::play::to_client::Login {
                world_names,
                world_type: WORLD,
                world_name: WORLD,
                dimension_codec: NbtEntry { value: no_registries, ..Wire::empty() },
                ..Wire::empty()
            },
            &v1_21_4::play::to_client::Login {
                world_names,
                world_state: v1_21_4::SpawnInfo { name: WORLD, ..Wire::empty() },
                ..Wire::empty()
            },
        ])
        .await
}

pub async fn keep_alive(client: &mut Client, id: i32) -> Result {
    let old = v1_8_8::play::to_client::KeepAlive { keep_alive_id: id };
    let new = v1_21_4::play::to_client::KeepAlive { keep_alive_id: id.into() };
    client.send(&[&old, &new]).await
}

pub async fn chat(client: &mut Client, text: &Text) -> Result {
    let old = v1_8_8::play::to_client::Chat { message: &text.json, position: 0 };
    let middle = v1_20_1::play::to_client::SystemChat { content: &text.json, is_action_bar: false };
    let new = v1_21_4::play::to_client::SystemChat { content: text.nbt(), is_action_bar: false };
    client.send(&[&old, &middle, &new]).await
}

pub async fn disconnect(client: &mut Client, text: &Text) -> Result {
    let login = mc::LoginDisconnect { reason: &text.json };
    let configuration = v1_21_4::configuration::to_client::Disconnect { reason: text.nbt() };
    let old = v1_8_8::play::to_client::KickDisconnect { reason: &text.json };
    let new = v1_21_4::play::to_client::KickDisconnect { reason: text.nbt() };
    client.send(&[&login, &configuration, &old, &new]).await
}

/// Plain text to show to a player: as JSON, and from 1.20.3 as NBT in Java's modified UTF-8.
pub struct Text {
    json: String,
    java: Vec<u8>,
}

impl Text {
    pub fn new(text: &str) -> Self {
        Self { json: json!({ "text": text }).to_string(), java: cesu8::to_java_cesu8(text).into() }
    }

    fn nbt(&self) -> NbtValue<'_> {
        NbtValue::String(RawText::new(&self.java))
    }
}
