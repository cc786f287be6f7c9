//! Draws the layouts again, from the seed and the count that are its arguments, and holds the
//! declarations against them. It prints how many payloads were accepted, and how many refused.

mod describe;
mod generate;
mod hold;
pub mod protocol;
mod scrambler;

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [seed, count] = &arguments[..] else { panic!("expected a seed and a count") };
    let store = wire_core::layout::Store::new();
    let layouts = generate::layouts(seed.parse().unwrap(), count.parse().unwrap(), &store);
    let tally = hold::hold(&protocol::REGISTRY, &layouts);
    assert!(tally.faults.is_empty(), "{}", tally.faults.join("\n\n"));
    print!("{} {}", tally.accepted, tally.refused);
}
