use wire_core::Wire;

#[derive(Wire)]
enum Values {
    #[wire(value = 1)]
    One,
    #[wire(value = 1)]
    Duplicate,
    #[wire(value = 2)]
    WithField(u8),
    #[wire(other)]
    KeepsNothing,
    #[wire(default)]
    Unknown(u8),
}

#[derive(Wire)]
enum Empty {}

#[derive(Wire)]
#[wire(transparent)]
struct Two(u8, u8);

#[derive(Wire)]
#[wire(transparent)]
struct WidthInside(#[wire(u8)] u8);

fn main() {}
