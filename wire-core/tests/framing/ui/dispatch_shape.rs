use wire_core::{Dispatch, Wire};

#[derive(Wire)]
#[wire(opcode = 1, to_server)]
struct Jump;

#[derive(Dispatch)]
struct NotAnEnum(Jump);

#[derive(Dispatch)]
#[wire(to_server)]
enum Request<'a, T> {
    Unknown,
    Both(Jump, &'a T),
    Named { jump: Jump },
    #[wire(opcode = 2)]
    Labelled(Jump),
}

fn handle<'a>(_: impl Dispatch<'a>) {}

fn main() {
    handle(NotAnEnum(Jump));
    handle(Request::<u8>::Unknown);
}
