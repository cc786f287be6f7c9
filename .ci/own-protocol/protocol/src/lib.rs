#![forbid(unsafe_code)]

use wire_core::Wire;

#[derive(Wire, Debug, PartialEq)]
#[wire(opcode = 1, to_client)]
pub struct Loot {
    #[wire(u3)]
    pub item: u8,
    #[wire(u1)]
    pub bound: bool,
    #[wire(u12)]
    pub gold: u16,
}

wire_core::registry! {
    pub static REGISTRY = [Loot];
}

#[test]
fn loot_round_trips() {
    let (loot, mut bytes) = (Loot { item: 7, bound: false, gold: 0x123 }, Vec::new());
    loot.append_to(&mut bytes).unwrap();
    assert_eq!(bytes, [0x37, 0x12]);
    assert_eq!(Loot::decode(&bytes), Ok(loot));
}
