use wire_core::Wire;

type Level = u8;
type Offset = i16;
type Speed = f32;

#[derive(Wire)]
enum Side {
    Blue = 1,
    Red = 8,
}

#[derive(Wire)]
#[wire(transparent)]
struct UnitId(u16);

#[derive(Wire)]
struct Named {
    #[wire(u9)]
    level: Level,
    #[wire(i8)]
    signed_level: Level,
    #[wire(u16)]
    offset: Offset,
    #[wire(u32)]
    speed: Speed,
    #[wire(f64)]
    double: Speed,
    #[wire(u3, count = u8)]
    sides: Vec<Side>,
    #[wire(u32)]
    unit: UnitId,
}

fn main() {}
