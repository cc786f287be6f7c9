//! Runs the server on a free loopback port, and two clients against it.

use std::io;
use std::net::Ipv4Addr;

use tokio::net::TcpListener;
use wire_town::client::Client;
use wire_town::protocol::{Move, Say, Tile};
use wire_town::server::serve;

#[tokio::main(flavor = "current_thread")]
async fn main() -> io::Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let address = listener.local_addr()?;
    println!("the town is at {address}");
    tokio::spawn(serve(listener));

    let mut ann = Client::log_in(address, "Ann").await?;
    println!("Ann hears: {}", ann.hear().await?);
    let mut bob = Client::log_in(address, "Bob").await?;
    both_hear(&mut ann, &mut bob).await?;

    ann.send(&Move { to: Tile { x: 12, y: -7 } }).await?;
    both_hear(&mut ann, &mut bob).await?;
    bob.send(&Say { text: "Привет, Ann!" }).await?;
    both_hear(&mut ann, &mut bob).await?;

    drop(bob);
    println!("Ann hears: {}", ann.hear().await?);
    Ok(())
}

async fn both_hear(ann: &mut Client, bob: &mut Client) -> io::Result<()> {
    println!("Ann hears: {}", ann.hear().await?);
    println!("Bob hears: {}", bob.hear().await?);
    Ok(())
}
