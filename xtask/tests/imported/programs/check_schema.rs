//! Checks the module `protocol` against the schema in the folder that its argument names.

mod agree;
pub mod protocol;

fn main() {
    protocol::framing::Link::server(protocol::v1_0_0_0::VERSION).unwrap();
    print!("{}", agree::with_reference(&protocol::REGISTRY, &std::env::args().nth(1).unwrap()));
}
