//! The sockets: a task for each connection, which cuts frames and hands them to the one world.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tokio_util::codec::FramedRead;
use wire_core::Arena;
use wire_core::framing::stream::Limits;

use crate::protocol::{Link, PlayerId};
use crate::world::{Event, World};

/// No request needs more.
const LIMITS: Limits = Limits { frame_bytes: 4096, ..Limits::DEFAULT };
/// Events that may wait for the world, before connections stop reading.
const EVENTS: usize = 64;
/// Frames that may wait for one client, before it is dropped.
const BACKLOG: usize = 4096;
/// How long a client may leave one frame unread.
const PATIENCE: Duration = Duration::from_secs(10);

type Events = mpsc::Sender<(PlayerId, Event)>;

/// Runs a town until the future is dropped.
pub async fn serve(listener: TcpListener) {
    let (events, mut inbox) = mpsc::channel(EVENTS);
    let world = async {
        let (mut world, mut arena) = (World::default(), Arena::new());
        while let Some((who, event)) = inbox.recv().await {
            world.handle(who, event, &arena);
            arena.reset();
        }
    };
    tokio::join!(world, accept(listener, events));
}

async fn accept(listener: TcpListener, events: Events) {
    for who in (1..=u32::MAX).map(PlayerId) {
        match listener.accept().await {
            Ok((socket, _)) => drop(tokio::spawn(connection(who, socket, events.clone()))),
            // Most likely there are no descriptors left, which passes as clients leave.
            Err(error) => {
                eprintln!("could not accept a client: {error}");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

async fn connection(who: PlayerId, socket: TcpStream, events: Events) {
    if let Err(error) = relay(who, socket, &events).await {
        eprintln!("dropped client {}: {error}", who.0);
    }
    // This fails only when the world has ended, and then there is nobody to tell.
    let _ = events.send((who, Event::Closed)).await;
}

/// Carries packets in and frames out, until either end has had enough.
async fn relay(who: PlayerId, mut socket: TcpStream, events: &Events) -> io::Result<()> {
    socket.set_nodelay(true)?;
    let (reader, mut writer) = socket.split();
    let mut packets = FramedRead::new(reader, Link::server().with_limits(LIMITS).codec());
    let (outgoing, mut frames) = mpsc::channel::<Arc<[u8]>>(BACKLOG);
    let tell = async |event| events.send((who, event)).await.map_err(io::Error::other);
    tell(Event::Connected(outgoing)).await?;

    let reading = async {
        while let Some(packet) = packets.next().await {
            tell(Event::Received(packet?)).await?;
        }
        Ok(())
    };
    let writing = async {
        while let Some(frame) = frames.recv().await {
            timeout(PATIENCE, writer.write_all(&frame)).await??;
        }
        Ok(())
    };
    tokio::select! {
        result = reading => result,
        result = writing => result,
    }
}
