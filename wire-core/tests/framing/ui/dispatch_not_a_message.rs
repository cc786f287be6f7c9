use wire_core::{Dispatch, Wire};

#[derive(Wire)]
struct Position<'a>(#[wire(wide)] &'a str);

#[derive(Dispatch)]
enum Request<'a> {
    Move(Position<'a>),
}

fn main() {}
