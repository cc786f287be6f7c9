//! The schema's vocabulary, and how its names map to those of a declaration.

use wire_core::layout::{Endian, Field, TextEncoding, Unseen, camel_case};
use wire_core::{Delivery, Direction};

pub const DIRECTIONS: &[(&str, Direction)] = &[
    ("clientToServer", Direction::ToServer),
    ("serverToClient", Direction::ToClient),
    ("bidirectional", Direction::Both),
];

pub const DELIVERIES: &[(&str, Delivery)] = &[
    ("reliable", Delivery::Reliable),
    ("unreliable", Delivery::Unreliable),
    ("unsequenced", Delivery::Unsequenced),
];

pub const ENDIANS: &[(&str, Endian)] = &[("little", Endian::Little), ("big", Endian::Big)];

pub const CHARSETS: &[(&str, TextEncoding)] =
    &[("utf8", TextEncoding::Utf8), ("ascii", TextEncoding::Ascii)];

pub const UNSEEN: &[(&str, Unseen)] = &[("present", Unseen::Present), ("absent", Unseen::Absent)];

/// The value that introduces a container, in a family that reserves it.
pub const CONTAINER_MARKER: u8 = 255;

/// Wire's own key for a revision whose reader accepts bytes after the last field.
pub const TRAILING_BYTES: &str = "trailingBytes";

/// Whether the format itself lets bytes follow this message's last field. It has the one exception.
pub fn always_trails(message: &str, direction: Direction) -> bool {
    (message, direction) == ("Registered", Direction::ToClient)
}

/// The word for this meaning in one of the lists above, each of which has a word for every one.
pub fn spell<T: PartialEq>(words: &[(&'static str, T)], meaning: T) -> &'static str {
    words.iter().find(|(_, listed)| *listed == meaning).map_or("", |(word, _)| word)
}

/// Whether the text has the form of a field's, a run's or a value's name.
pub fn is_field_name(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_lowercase()) && is_alphanumeric(text)
}

/// Whether the text has the form of a message's or a struct's name.
pub fn is_type_name(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_uppercase()) && is_alphanumeric(text)
}

fn is_alphanumeric(text: &str) -> bool {
    text.bytes().all(|letter| letter.is_ascii_alphanumeric())
}

/// What a schema calls a field from its record: `name`, or `word.run`.
pub fn wire_path(field: &Field<'_>) -> String {
    String::from_iter(field.group.iter().map(|label| camel_case(label) + ".")) + &field.wire_name()
}

/// The variant for a value's name.
pub fn variant_name(value: &str) -> String {
    with_initial(value, char::to_ascii_uppercase)
}

/// The value's name for a variant. `Self_` stands for `self`, which Rust reserves.
pub fn value_name(variant: &str) -> String {
    with_initial(variant.trim_end_matches('_'), char::to_ascii_lowercase)
}

fn with_initial(name: &str, change: fn(&char) -> char) -> String {
    let mut letters = name.chars();
    letters.next().as_ref().map(change).into_iter().chain(letters).collect()
}
