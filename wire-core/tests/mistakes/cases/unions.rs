use wire_core::{Derived, Wire};

#[derive(Wire)]
#[wire(select = u2)]
enum Arms {
    #[wire(case = 1)]
    First,
    #[wire(case = 1)]
    Duplicate,
    #[wire(case = 4)]
    TooWide,
    NoCase,
    #[wire(case = [2, 3])]
    ForgetsWhich,
    #[wire(default)]
    Other(#[wire(selector)] u8),
    #[wire(default)]
    Another(#[wire(selector)] u8),
}

#[derive(Wire)]
enum Reward {
    #[wire(case = -1)]
    Debt,
    #[wire(case = 8)]
    Gold,
}

#[derive(Wire)]
struct TooNarrow {
    #[wire(i4)]
    kind: Derived,
    #[wire(select = kind)]
    by_field: Reward,
    #[wire(select = u8)]
    unsigned: Reward,
}

#[derive(Wire)]
struct Shared {
    #[wire(i8)]
    kind: Derived,
    #[wire(select = kind)]
    first: Reward,
    #[wire(select = kind)]
    second: Reward,
    #[wire(selector)]
    not_an_arm: u8,
}

#[derive(Wire)]
struct NoSelector(Reward);

#[derive(Wire)]
struct NotAUnion(#[wire(select = u8)] NoSelector);

fn main() {}
