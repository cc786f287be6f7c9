//! The words that need no other field, with the types that they fit.

pub const NUMBERS: &[(&str, &str)] = &[
    ("u1", "bool"),
    ("u3", "u8"),
    ("u8", "u8"),
    ("i5", "i8"),
    ("u16", "u16"),
    ("u16, be", "u16"),
    ("i24, le", "i32"),
    ("u64", "u64"),
    ("u8, unsigned = \"test\"", "i8"),
    ("u2", "bool"),
    ("f32", "f32"),
    ("packed_float", "f32"),
    ("u2", "Side"),
    ("u3", "Weather"),
    ("u8", "Forecast"),
    ("u4, with = Doubled", "u16"),
    ("u128", "u128"),
    ("u72, le", "u128"),
    ("i67", "i128"),
    ("var_u9", "u16"),
    ("var_u64", "u64"),
    ("var_i32", "i32"),
    ("zigzag_i32", "i32"),
    ("code = Escaped", "u16"),
    ("u3, range = 1..=SLOTS", "u8"),
    ("var_i32, range = -1..3", "i32"),
];
/// Those that have no value.
pub const FILLERS: &[&str] = &[
    "pad = 3",
    "pad = 8",
    "u3, magic = 5",
    "u16, magic = SLOTS",
    "magic = b\"ab\"",
    "align = 1",
    "align = 4",
];
pub const BLOBS: &[&str] = &[
    "blob = u3",
    "blob = u8, counts_itself",
    "blob = u8, aligned",
    "blob = u8, aligned, counts_itself",
];
/// Those that take one block of a cipher.
pub const BLOCKS: &[(&str, &str)] = &[
    ("bytes", "[u8; 8]"),
    ("u64", "u64"),
    ("utf8, size = 8", "String"),
    ("u16, count = 4", "Vec<u16>"),
];
/// Those that start with a number, and a mark that can stand in its place.
pub const MARKED: &[(&str, &str, &str)] = &[
    ("u3", "u8", "0"),
    ("u16", "u16", "1"),
    ("var_i32", "i32", "-1"),
    ("code = Escaped", "u16", "300"),
    ("utf8, size = u8", "String", "0"),
    ("bytes, size = i8", "Vec<u8>", "-1"),
    ("u3, count = var_u9", "Vec<u8>", "2"),
];

pub const TEXT: &[&str] = &["&'a str", "String", "RawText<'a>", "Vec<u8>"];
pub const WIDE_TEXT: &[&str] = &["&'a str", "String", "&'a [u16]"];
pub const BYTES: &[&str] = &["&'a [u8]", "Vec<u8>"];
/// The forms of a `Derived` field that selects by text.
pub const NAMES: &[&str] =
    &["ascii, size = 2", "utf8, size = u3", "utf8, size = terminated", "utf16, count = u8"];

pub const LITERALS: &[&str] = &["1", "3", "4", "SLOTS"];
pub const PREFIXES: &[&str] =
    &["u2", "u3", "u8", "u8", "var_u9", "var_i32", "code(Escaped)", "u3 + 1", "u8 - 2", "u3 * 2"];
pub const PLAIN_GOVERNORS: &[(&str, &str)] = &[
    ("u3", "u8"),
    ("u8", "u8"),
    ("u2", "u8"),
    ("u1", "bool"),
    ("u2", "Side"),
    ("u3", "Weather"),
    ("i5", "i8"),
    ("var_u9", "u16"),
];
pub const DERIVED_GOVERNORS: &[&str] = &[
    "u2",
    "u8",
    "u8",
    "u1",
    "u16, be",
    "u64, enciphered",
    "var_u9",
    "zigzag_i32",
    "code = Escaped",
    "u8, range = ..=SLOTS",
];
