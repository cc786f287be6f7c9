//! Checks the module `protocol` against the ProtoDef folder that it is given.

mod agree;
pub mod protocol;

fn main() {
    print!("{}", agree::with_reference(&protocol::REGISTRY, &std::env::args().nth(1).unwrap()));
}
