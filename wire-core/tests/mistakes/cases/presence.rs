use wire_core::Wire;

#[derive(Wire)]
struct Rules {
    #[wire(u2)]
    kind: u8,
    #[wire(u8)]
    no_rule: Option<u8>,
    #[wire(u8, when = kind)]
    not_an_option: u8,
    #[wire(u8, equals = 1)]
    no_when: u8,
    #[wire(u8, when = kind, equals = [1, 4])]
    never: Option<u8>,
    #[wire(u8, when = u2, equals = [1, 2])]
    prefix_for_several: Option<u8>,
    #[wire(u8, when = u1, equals = 2)]
    prefix_too_narrow: Option<u8>,
    #[wire(u8, when = 1)]
    literal: Option<u8>,
    #[wire(u8, when = remaining, equals = 1)]
    remaining_has_no_value: Option<u8>,
}

fn main() {}
