//! The lobby as a process on loopback, with clients of our own and with npm's `minecraft-protocol`.

mod harness;
mod playing;
mod real_client;
mod refusals;
