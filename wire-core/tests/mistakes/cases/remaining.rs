use wire_core::Wire;

#[derive(Wire)]
struct NotLast<'a> {
    #[wire(size = remaining)]
    rest: &'a [u8],
    #[wire(u8, when = remaining)]
    maybe: Option<u8>,
    #[wire(u8)]
    required: u8,
}

#[derive(Wire)]
struct Greedy(#[wire(size = remaining)] Vec<u8>);

#[derive(Wire)]
struct MayStop(#[wire(u8, when = remaining)] Option<u8>);

#[derive(Wire)]
struct Holder {
    greedy: Greedy,
    may_stop: MayStop,
    #[wire(u8)]
    required: u8,
    #[wire(count = u8)]
    items: Vec<Greedy>,
}

fn main() {}
