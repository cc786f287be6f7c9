//! A Minecraft server with no world: it answers the server list, logs players in and passes their chat on.

mod client;
mod key;
mod lobby;
mod packets;

use std::net::SocketAddr;
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use clap::Parser;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::task::{LocalSet, spawn_local};

use crate::client::{Client, Result};
use crate::key::ServerKey;
use crate::lobby::Lobby;

/// Any more wait to be accepted.
const CONNECTIONS: usize = 1024;

/// A Minecraft server with no world: it answers the server list, logs players in and passes their chat on.
#[derive(Parser)]
struct Options {
    /// The address to listen on. Port 0 picks a free one.
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:25565")]
    listen: SocketAddr,
    /// Agree on a key with each player, and encipher the rest. Nobody is authenticated.
    #[arg(long)]
    encrypt: bool,
    /// How long a client may take to log in, stay silent or leave its packets unread.
    #[arg(long, value_name = "SECONDS", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..))]
    patience: u16,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let Err(error) = LocalSet::new().run_until(serve(Options::parse())).await;
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

async fn serve(Options { listen, encrypt, patience }: Options) -> Result<std::convert::Infallible> {
    let lobby = Rc::new(Lobby::new(encrypt.then(ServerKey::generate).transpose()?));
    let listener = TcpListener::bind(listen).await;
    let listener = listener.map_err(|error| format!("cannot listen on {listen}: {error}"))?;
    println!("listening on {}", listener.local_addr()?);

    let (seats, patience) =
        (Arc::new(Semaphore::new(CONNECTIONS)), Duration::from_secs(patience.into()));
    loop {
        let (seat, lobby) = (seats.clone().acquire_owned().await?, lobby.clone());
        match listener.accept().await {
            Ok((socket, address)) => drop(spawn_local(async move {
                lobby.serve(Client::new(socket, patience), address).await;
                drop(seat);
            })),
            // Most likely there are no descriptors left, which passes as clients leave.
            Err(error) => {
                eprintln!("could not accept a client: {error}");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
}
