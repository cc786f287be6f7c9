use wire_core::Wire;

const NAME_LEN: usize = 16;
const GOLD: u8 = 2;
const WIDE: u32 = 7;

#[derive(Wire)]
struct Player {
    #[wire(u8)]
    flags: u8,
    #[wire(u32, when = flags & 0x04)]
    guild: Option<u32>,
    #[wire(utf8, size = NAME_LEN)]
    name: String,
}

#[derive(Wire)]
enum Reward {
    #[wire(case = 0)]
    Nothing,
    #[wire(case = GOLD)]
    Gold,
}

#[derive(Wire)]
#[wire(opcode = WIDE, to_server)]
struct Ping;

fn main() {}
