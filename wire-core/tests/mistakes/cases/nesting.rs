use wire_core::Wire;

#[derive(Wire)]
#[wire(opcode = 1, to_server)]
struct Envelope<'a>(#[wire(blob = u32, aligned)] &'a [u8]);

#[derive(Wire)]
#[wire(given(far))]
struct Step(#[wire(u8, when = far)] Option<u8>);

#[derive(Wire)]
struct Holder<'a> {
    #[wire(u3)]
    near: u8,
    unaligned: Envelope<'a>,
    nothing_passed: Step,
    #[wire(pass(near))]
    other_name: Step,
    #[wire(u8, flatten)]
    not_a_struct: u8,
    #[wire(u32, enciphered)]
    half_a_block: u32,
}

#[derive(Wire)]
struct PassesDerived {
    #[wire(u1)]
    far: wire_core::Derived,
    #[wire(pass(far))]
    step: Step,
}

fn main() {}
