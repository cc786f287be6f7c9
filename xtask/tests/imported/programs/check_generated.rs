//! Checks the module `protocol` against the crate's schema, and `table` against its facts table.

mod agree;
pub mod protocol;
pub mod table;

fn main() {
    let facts = wire_facts::check(&table::REGISTRY, "facts.jsonl", None).unwrap();
    print!("{} {}", agree::with_reference(&protocol::REGISTRY, "schema"), facts.agree);
}
