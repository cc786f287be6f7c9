use wire_core::Wire;

#[derive(Wire)]
struct Primitives {
    #[wire(u18)]
    too_narrow: u16,
    #[wire(u8)]
    signed: i32,
    #[wire(i8)]
    unsigned: u8,
    #[wire(u32)]
    float: f32,
    #[wire(f32)]
    double: f64,
    #[wire(packed_float)]
    integer: u16,
    #[wire(i1)]
    flag: bool,
    #[wire(u8, unsigned = "")]
    no_reason: i8,
    #[wire(i8, unsigned = "why")]
    not_unsigned: i8,
    #[wire(u129)]
    too_wide: u64,
    #[wire(u0)]
    nothing: u8,
    #[wire(f16)]
    half: f32,
    #[wire(u8, u16)]
    twice: u16,
}

fn main() {}
