use wire_core::{Dispatch, Wire};

#[derive(Wire)]
#[wire(opcode = 0x1A, to_server)]
struct Jump;

#[derive(Wire)]
#[wire(opcode = 0x1A, to_server, to_client)]
struct Duck;

#[derive(Dispatch)]
enum ByOpcode {
    Jump(Jump),
    Duck(Duck),
}

#[derive(Wire)]
#[wire(revision("1.0.0.0".."3.0.0.0", command = 7, to_server, channel = orders, reliable))]
struct Buy;

#[derive(Wire)]
#[wire(revision("2.10.0.0".."4.0.0.0", command = 7, to_server, channel = orders, reliable))]
struct Sell;

#[derive(Dispatch)]
enum ByCommand {
    Buy(Buy),
    Sell(Sell),
}

fn main() {}
