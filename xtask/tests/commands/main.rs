//! The commands, each run as the `wire` binary from a folder outside the checkout.
//!
//! Payloads are the demo's vectors, or are worked out here from the wire rules.

mod batch;
mod browser;
mod capture;
mod check;
mod command_line;
mod config;
mod coverage;
mod decode;
mod export;
mod import;
mod inspect;
mod pasted;
mod pcap;
mod piping;
mod protodef;
mod references;
mod sandbox;
mod secrets;
mod site;
mod traffic;
mod transcripts;
mod tshark;
mod vectors;
mod wireshark;
