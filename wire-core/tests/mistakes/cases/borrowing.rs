use wire_core::Wire;

#[derive(Wire)]
struct Name<'a>(#[wire(wide)] &'a str);

fn without_an_arena(bytes: &[u8]) -> bool {
    Name::decode(bytes).is_ok()
}

fn main() {}
