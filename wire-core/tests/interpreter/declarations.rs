//! Declarations that between them use the constructs that the games need.

use wire_core::{Derived, RawText, Wire};

#[derive(Wire)]
pub struct Loot<'a> {
    #[wire(u4)]
    kind: Derived,
    #[wire(u4)]
    slots: Derived,
    #[wire(u6, count = slots)]
    items: &'a [u8],
    #[wire(u2, count = slots)]
    grades: &'a [u8],
    #[wire(select = kind)]
    reward: Reward,
}

#[derive(Wire)]
pub enum Reward {
    #[wire(case = 0)]
    Nothing,
    #[wire(case = 2)]
    Gold(#[wire(u8)] u8),
}

#[derive(Wire)]
pub struct Numbers {
    #[wire(i5)]
    signed: i8,
    #[wire(pad = 3)]
    unused: (),
    #[wire(u16, be)]
    big: u16,
    #[wire(u4, group = word, be_word)]
    low: u8,
    #[wire(u12, group = word, be_word)]
    high: u16,
    #[wire(u8)]
    flag: bool,
}

#[derive(Wire)]
pub struct Texts<'a> {
    #[wire(wide)]
    wide: &'a str,
    #[wire(narrow)]
    narrow: &'a str,
    #[wire(wide_terminated)]
    counted: &'a [u16],
    #[wire(utf8, size = 4)]
    fixed: RawText<'a>,
    #[wire(u8)]
    size: Derived,
    #[wire(utf8, size = size)]
    sized: &'a str,
    #[wire(ascii, size = terminated)]
    terminated: &'a str,
    #[wire(utf8, size = remaining)]
    rest: &'a str,
}

#[derive(Wire)]
pub struct Envelope<'a> {
    #[wire(u5)]
    tag: u8,
    #[wire(blob = u16, aligned, counts_itself)]
    content: &'a [u8],
}

#[derive(Wire)]
pub struct Route<'a> {
    #[wire(u8)]
    points: Derived,
    #[wire(count = points - 1, bit_array)]
    flags: &'a [StopFlags],
    #[wire(count = points - 1, pass(far = flags[].far))]
    steps: &'a [Step],
    #[wire(u8, when = remaining)]
    speed: Option<u8>,
    #[wire(u8, when = remaining)]
    gait: Option<u8>,
}

#[derive(Wire)]
pub struct StopFlags {
    #[wire(u1)]
    far: bool,
}

#[derive(Wire)]
#[wire(given(far))]
pub struct Step {
    #[wire(u16, when = far)]
    long: Option<u16>,
    #[wire(u8, when = far, equals = 0)]
    short: Option<u8>,
}

#[derive(Wire)]
pub struct Enclosures<'a> {
    #[wire(u8)]
    length: Derived,
    #[wire(u16, size = length - 1)]
    words: &'a [u16],
    #[wire(size = u8)]
    inner: Nibbles<'a>,
    #[wire(u8)]
    mask: u8,
    #[wire(u8, count = mask.count_ones())]
    values: &'a [u8],
}

#[derive(Wire)]
pub struct Nibbles<'a> {
    #[wire(u4, count = remaining)]
    nibbles: &'a [u8],
}

#[derive(Wire)]
pub struct Login {
    #[wire(u4)]
    realm: u8,
    #[wire(u64, enciphered)]
    proof: u64,
    #[wire(u4, secret)]
    pin: u8,
}

/// Plain numbers govern, as in a schema, and the rarest branch is behind five rules.
#[derive(Wire)]
pub struct Event<'a> {
    #[wire(u32)]
    kind: u32,
    #[wire(u8, when = kind, equals = [70000, 9])]
    first: Option<u8>,
    #[wire(u16, when = kind, equals = 123456)]
    detail: Option<u16>,
    #[wire(when = detail, equals = 4321, count = u8)]
    notes: Option<&'a [Note]>,
}

#[derive(Wire)]
pub struct Note {
    #[wire(when = u1, select = i16)]
    order: Option<Order>,
}

#[derive(Wire)]
pub enum Order {
    #[wire(case = -3000)]
    Stop,
    #[wire(case = [1, 20000])]
    Attack {
        #[wire(selector)]
        stance: i16,
        #[wire(u8, when = u8, equals = 77)]
        target: Option<u8>,
    },
    #[wire(default)]
    Other(#[wire(selector)] i16),
}

/// Enclosures whose size is decided before their content.
#[derive(Wire)]
pub struct Boxed<'a> {
    #[wire(size = 40)]
    label: Label<'a>,
    #[wire(u8)]
    size: u8,
    #[wire(size = size)]
    left: Nibbles<'a>,
    #[wire(size = size)]
    right: &'a [u8],
}

#[derive(Wire)]
pub struct Label<'a> {
    #[wire(utf8, size = u8)]
    text: &'a str,
    #[wire(u16)]
    colour: u16,
}
