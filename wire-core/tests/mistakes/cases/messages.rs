use wire_core::Wire;

#[derive(Wire)]
#[wire(opcode = 1)]
struct NoDirection;

#[derive(Wire)]
#[wire(to_client)]
struct NoOpcode;

#[derive(Wire)]
#[wire(opcode = 0x10000, to_client)]
struct TooLarge;

#[derive(Wire)]
#[wire(opcode = 1, to_client, given(count))]
struct Given;

#[derive(Wire)]
#[wire(to_client, channel = events, reliable, command = 1)]
#[wire(revision("1.0.0.0".."2.0.0.0"), revision("1.09.0.0".."3.0.0.0"))]
struct Overlapping;

#[derive(Wire)]
#[wire(to_client, channel = events, reliable, command = 1)]
#[wire(revision("2.0.0.0".."2.0.0.0"))]
#[wire(revision("3.x".."4.0.0.0"))]
#[wire(revision("5.0.0.0"))]
#[wire(revision("6.0.0.0".."7.0.0.0", also_on(events, unreliable)))]
#[wire(revision("7.0.0.0".."8.0.0.0", reliable, unreliable))]
struct Revisions;

#[derive(Wire)]
#[wire(revision("1.0.0.0".."2.0.0.0", to_client, reliable))]
struct Incomplete;

fn main() {}
