//! Why pasted text is not taken as bytes.

/// Why pasted text is not taken as bytes. Lines, groups, items and bytes count from 1.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PasteError {
    #[error(transparent)]
    Hex(#[from] wire_conformance::payload::HexError),
    #[error("group {0} is not one byte in hex")]
    NotOneByte(usize),

    #[error(
        "the first group may be the offset in a hex dump: paste the bytes alone, or keep the \
         dump's spacing with quotes or a pipe to `-`"
    )]
    MayBeOffset,
    #[error(
        "this dump has words or numbers, whose bytes may be swapped or not in hex: make it with \
         `xxd`, `hexdump -C` or `od -t x1`"
    )]
    DumpOfWords,
    #[error("the groups of this dump may be little-endian, as from `xxd -e`: use `xxd -g 1`")]
    MayBeSwapped,
    #[error(
        "line {0} of the dump is not an offset, bytes in hex, and the same bytes as text; to keep \
         a dump's lines and spacing, quote it or pipe it to `-`"
    )]
    BadRow(usize),
    #[error("the offset on line {0} of the dump does not follow from the lines before it")]
    BadOffset(usize),
    #[error("the dump does not tell how many rows its `*` stands for: make it with every row")]
    UnclearRepeat,
    #[error("the dump is longer than the limit of {} MiB", wire_facts::MAX_FILE_BYTES >> 20)]
    TooLong,

    #[error("this list may be decimal or hex: write its bytes as 0x0a")]
    MayBeDecimal,
    #[error("item {0} is not a byte of a list, such as 0x0a")]
    BadItem(usize),
    #[error("the array is declared with {declared} items, and has {found}")]
    WrongLength { declared: usize, found: usize },
    #[error("expected one array, with nothing after it")]
    NotOneArray,

    #[error(
        "byte {0} may be text or more hex: write every byte as \\x0a, or give b'…' with its \
         quotes kept from the shell"
    )]
    MayBeText(usize),
    #[error("this byte string has only hex digits, which may be text or hex: for hex, drop the b")]
    MayBeHexText,
    #[error("byte {0} of the string is not ASCII or a known escape")]
    BadEscape(usize),
    #[error("expected a quoted string, with nothing after it")]
    NotOneString,
}
