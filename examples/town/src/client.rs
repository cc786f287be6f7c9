//! A headless client, which puts what it hears into words.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::{fmt, io};

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_util::codec::Framed;
use wire_core::framing::stream::Codec;
use wire_core::{AnyMessage, Arena};

use crate::protocol::{Joined, Left, Link, LogIn, Moved, News, PlayerId, Said, Town, Welcome};

/// One player's connection.
pub struct Client {
    server: Framed<TcpStream, Codec<Town>>,
    arena: Arena,
    names: BTreeMap<PlayerId, String>,
}

impl Client {
    /// Connects, and asks to log in. The server's welcome is the first thing to [`hear`](Self::hear).
    pub async fn log_in(address: SocketAddr, name: &str) -> io::Result<Self> {
        let socket = TcpStream::connect(address).await?;
        socket.set_nodelay(true)?;
        let server = Framed::new(socket, Link::client().codec());
        let mut client = Self { server, arena: Arena::new(), names: BTreeMap::new() };
        client.send(&LogIn { name }).await?;
        Ok(client)
    }

    /// Sends any message that travels to the server.
    pub async fn send(&mut self, message: &impl AnyMessage) -> io::Result<()> {
        self.server.send(message).await
    }

    /// Waits for the next thing that happens in town.
    pub async fn hear(&mut self) -> io::Result<String> {
        let packet = self.server.next().await.ok_or(io::ErrorKind::UnexpectedEof)??;
        self.arena.reset();
        let names = &mut self.names;
        let name = |who| names.get(&who).map_or("someone", String::as_str);
        Ok(match packet.decode::<News>(&self.arena)? {
            Some(News::Welcome(Welcome { players, .. })) => {
                names.extend(players.iter().map(|player| (player.id, player.name.into())));
                let here: Vec<_> = players.iter().map(|player| player.name).collect();
                format!("in town: {}", here.join(", "))
            }
            Some(News::Joined(Joined { player })) => {
                names.insert(player.id, player.name.into());
                format!("{} arrives", player.name)
            }
            Some(News::Moved(Moved { who, to })) => {
                format!("{} walks to ({}, {})", name(who), to.x, to.y)
            }
            Some(News::Said(Said { who, text })) => format!("{} says {text:?}", name(who)),
            Some(News::Left(Left { who })) => {
                format!("{} leaves", names.remove(&who).as_deref().unwrap_or("someone"))
            }
            None => format!("something new: {packet:?}"),
        })
    }
}

/// `Framed` would show the bytes in its buffers.
impl fmt::Debug for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Client").field("names", &self.names).finish_non_exhaustive()
    }
}
