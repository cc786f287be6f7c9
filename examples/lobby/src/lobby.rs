//! What happens on a connection, from the handshake to the last line of chat.

use std::net::SocketAddr;
use std::rc::Rc;
use std::time::Duration;

use md5::{Digest, Md5};
use serde_json::json;
use tokio::sync::broadcast::{Receiver, Sender};
use tokio::task::yield_now;
use tokio::time::{Instant, interval, sleep_until, timeout};
use wire_core::{Arena, Direction, Dispatch};
use wire_messages::minecraft::{self as mc, Intent, OwnedPacket};

use crate::client::{Client, Result};
use crate::key::ServerKey;
use crate::packets::{self, LoginStart, Play, RELEASES, Status, Text};

/// Packets of this many bytes or more are compressed.
const THRESHOLD: i32 = 256;
/// Lines that may wait for one player, before it is dropped.
const BACKLOG: usize = 8192;
const SUPPORTED: &str = "1.8.8, 1.12.2, 1.20.1 and 1.21.4";

pub struct Lobby {
    key: Option<ServerKey>,
    chat: Sender<Rc<Text>>,
}

struct Player {
    name: String,
    chat: Receiver<Rc<Text>>,
}

impl Lobby {
    pub fn new(key: Option<ServerKey>) -> Self {
        Self { key, chat: Sender::new(BACKLOG) }
    }

    /// Serves a client until it leaves, or until it is dropped and told why.
    pub async fn serve(&self, mut client: Client, address: SocketAddr) {
        let session = async {
            let player = timeout(client.patience, self.greet(&mut client)).await;
            match player.map_err(|_| "you took too long to log in")?? {
                Some(player) => self.play(&mut client, player).await,
                None => Ok(()),
            }
        };
        let result = session.await;
        let farewell = async {
            if let Err(error) = result {
                eprintln!("dropped {address}: {error}");
                _ = packets::disconnect(&mut client, &Text::new(&error.to_string())).await;
            }
            client.close().await
        };
        _ = timeout(Duration::from_secs(1), farewell).await;
    }

    /// Answers the server list, or logs a player in.
    async fn greet(&self, client: &mut Client) -> Result<Option<Player>> {
        let Some(packet) = client.receive().await? else { return Ok(None) };
        let arena = Arena::new();
        let handshake: mc::SetProtocol = expect(&packet, &arena)?;
        let is_supported = client.codec().version().is_some_and(|it| RELEASES.contains(&it));
        match handshake.next_state {
            Intent::Status => self.status(client, handshake.protocol_version).await.map(|()| None),
            _ if is_supported => self.log_in(client).await.map(Some),
            _ => Err(format!("this lobby is for {SUPPORTED}").into()),
        }
    }

    async fn status(&self, client: &mut Client, protocol: i32) -> Result {
        while let Some(packet) = client.receive().await? {
            if let Status::Ping(ping) = expect(&packet, &Arena::new())? {
                return client.send(&[&mc::StatusPingToClient { time: ping.time }]).await;
            }
            let status = json!({
                "version": { "name": SUPPORTED, "protocol": protocol },
                "players": { "online": self.chat.receiver_count(), "max": crate::CONNECTIONS },
                "description": { "text": "A Wire lobby" },
            });
            client.send(&[&mc::ServerInfo { response: &status.to_string() }]).await?;
        }
        Ok(())
    }

    async fn log_in(&self, client: &mut Client) -> Result<Player> {
        let name = expect::<LoginStart>(&next(client).await?, &Arena::new())?.name().to_owned();
        if !(1..=16).contains(&name.chars().count()) || name.contains(char::is_control) {
            return Err("a name has 1 to 16 printable characters".into());
        }
        if let Some(key) = &self.key {
            let token = ServerKey::token()?;
            packets::offer_key(client, &key.public, &token).await?;
            let (packet, arena) = (next(client).await?, Arena::new());
            let answer: mc::EncryptionBeginToServer = expect(&packet, &arena)?;
            let secret = key.open(answer.shared_secret, answer.verify_token, &token);
            client
                .codec()
                .set_stream_key(&secret.ok_or("the answer is not under the server's key")?)?;
        }
        // It hears all that is said from the moment that it knows it has logged in.
        let chat = self.chat.subscribe();
        let hash = Md5::digest(format!("OfflinePlayer:{name}"));
        client.send(&[&mc::Compress { threshold: THRESHOLD }]).await?;
        packets::success(client, uuid::Builder::from_md5_bytes(hash.into()).into_uuid(), &name)
            .await?;

        if client.codec().state(Direction::ToClient) == Some("configuration") {
            expect::<mc::LoginAcknowledged>(&next(client).await?, &Arena::new())?;
            client.send(&[&mc::FinishConfigurationToClient]).await?;
            while client.codec().state(Direction::ToServer) != Some("play") {
                next(client).await?.packet().check()?;
            }
        }
        packets::join(client).await?;
        Ok(Player { name, chat })
    }

    async fn play(&self, client: &mut Client, mut player: Player) -> Result {
        let (mut heard, mut beat, mut beats) = (Instant::now(), interval(client.patience / 3), 0);
        loop {
            tokio::select! {
                () = sleep_until(heard + client.patience) => return Err("you have gone silent".into()),
                _ = beat.tick() => {
                    beats += 1;
                    packets::keep_alive(client, beats).await?;
                }
                packet = client.receive() => {
                    let Some(packet) = packet? else { return Ok(()) };
                    heard = Instant::now();
                    self.hear(&player.name, &packet)?;
                    // One read can hold many packets, and the other players get a turn between them.
                    yield_now().await;
                }
                mut line = player.chat.recv() => loop {
                    packets::chat(client, &*line.map_err(|_| "you are too far behind the chat")?).await?;
                    // All that waits goes out now, so that nobody can outrun their own chat.
                    if player.chat.is_empty() || heard.elapsed() > client.patience / 2 {
                        break;
                    }
                    line = player.chat.recv().await;
                },
            }
        }
    }

    fn hear(&self, name: &str, packet: &OwnedPacket) -> Result {
        if packet.packet().state() != Some("play") {
            return Err("you left play unasked".into());
        }
        let arena = Arena::new();
        if let Some(line) = packet.decode::<Play>(&arena)?.as_ref().and_then(Play::chat) {
            if line.chars().count() > 256 {
                return Err("a line of chat has at most 256 characters".into());
            }
            // The speaker is listening, so this cannot fail.
            _ = self.chat.send(Rc::new(Text::new(&format!("<{name}> {line}"))));
        }
        Ok(())
    }
}

async fn next(client: &mut Client) -> Result<OwnedPacket> {
    yield_now().await;
    Ok(client.receive().await?.ok_or("you left during the login")?)
}

/// Decodes a packet that has to be one of `D`'s.
fn expect<'a, D: Dispatch<'a>>(packet: &'a OwnedPacket, arena: &'a Arena) -> Result<D> {
    let id = packet.packet().opcode();
    Ok(packet.decode(arena)?.ok_or_else(|| format!("packet {id:#04x} is out of turn"))?)
}
