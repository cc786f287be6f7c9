//! Prints the names of each message, of its first field and of that field's first value.

pub mod protocol;
fn main() {
    for entry in protocol::REGISTRY.entries() {
        let field = entry.layout.fields()[0];
        let wire_core::layout::Shape::Number(number) = field.shape else { panic!() };
        println!("{:?}", [entry.name, &field.wire_name(), number.values[0].name]);
    }
}
