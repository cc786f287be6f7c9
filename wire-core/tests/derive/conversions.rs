//! Samples of a message whose conversions refuse values that its layout allows.

use std::num::NonZeroU8;

use wire_core::interpreter::{Agreed, compare};
use wire_core::sample::Sampler;
use wire_core::{Convert, Wire};

struct NotZero;

impl Convert<NonZeroU8> for NotZero {
    type Repr = u8;

    fn empty() -> NonZeroU8 {
        NonZeroU8::MIN
    }

    fn from_wire(number: u8) -> Result<NonZeroU8, &'static str> {
        NonZeroU8::new(number).ok_or("it is zero")
    }

    fn to_wire(number: &NonZeroU8) -> Result<u8, &'static str> {
        Ok(number.get())
    }
}

#[derive(Wire)]
#[wire(opcode = 1, to_server)]
struct Equip(#[wire(u1, with = NotZero)] NonZeroU8, #[wire(u7, with = NotZero)] NonZeroU8);

wire_core::registry! { static REGISTRY = [Equip]; }

#[test]
fn a_messages_sampler_gives_only_what_its_conversions_accept() {
    let entry = &REGISTRY.entries()[0];
    for sample in (0..20).flat_map(|seed| Sampler::of(entry).unwrap().covering(seed).unwrap()) {
        assert!(matches!(sample.bytes[..], [byte] if byte & 1 == 1 && byte > 1), "{sample:?}");
    }
}

#[test]
fn a_conversions_refusal_is_no_discrepancy() {
    let agreed = compare(&REGISTRY.entries()[0], &[1], None).unwrap();
    let Agreed::Unconvertible(error) = agreed else { panic!("{agreed:?}") };
    assert_eq!(error.to_string(), "Equip.1 at bit 1: it is zero");
}
