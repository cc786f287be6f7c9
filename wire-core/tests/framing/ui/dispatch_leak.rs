use wire_core::{Dispatch, Wire};

#[derive(Wire)]
#[wire(opcode = 1, to_server)]
struct Say(#[wire(wide)] String);

#[derive(Dispatch)]
enum Request<'a> {
    Say(&'a Say),
}

fn main() {}
