//! One client's socket. Its codec follows the version, the state, the compression and the cipher.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::io::{self, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_util::codec::Framed;
use wire_core::framing::stream::Limits;
use wire_core::{AnyMessage, Direction};
use wire_messages::minecraft::{Framer, Link, OwnedPacket, RELEASES};

/// An error is the reason to drop a client, and is told to it.
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The game allows 8 MiB, but no packet that a lobby gets needs more than this.
const LIMITS: Limits = Limits { frame_bytes: 256 << 10, ..Limits::DEFAULT };

pub struct Client {
    stream: Framed<TcpStream, Framer>,
    pub patience: Duration,
}

impl Client {
    pub fn new(socket: TcpStream, patience: Duration) -> Self {
        // Without it chat is only slower.
        _ = socket.set_nodelay(true);
        Self { stream: Framed::new(socket, Link::server().with_limits(LIMITS).codec()), patience }
    }

    pub fn codec(&mut self) -> &mut Framer {
        self.stream.codec_mut()
    }

    /// The next packet, or `None` once the client has left.
    pub async fn receive(&mut self) -> Result<Option<OwnedPacket>> {
        Ok(self.stream.next().await.transpose()?)
    }

    /// Sends whichever of these layouts belongs to the client's release and state.
    pub async fn send(&mut self, layouts: &[&dyn AnyMessage]) -> Result {
        let version = self.codec().version().unwrap_or(RELEASES[RELEASES.len() - 1].version);
        let state = self.codec().state(Direction::ToClient);
        let message = layouts.iter().find(|layout| {
            layout.address().revision_at(version).map(|it| it.route.channel) == state
        });
        let sent = self.stream.send(*message.ok_or("there is no such packet in this state")?);
        Ok(timeout(self.patience, sent).await.map_err(|_| "you have stopped reading")??)
    }

    /// Ends the stream, and waits for the client to do the same. To close a socket with bytes unread would
    /// reset it, and what was last sent could be lost.
    pub async fn close(&mut self) -> Result {
        let socket = self.stream.get_mut();
        socket.shutdown().await?;
        io::copy(socket, &mut io::sink()).await?;
        Ok(())
    }
}
