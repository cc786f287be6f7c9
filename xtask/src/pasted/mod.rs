//! Bytes as people paste them: plain hex, a hex dump, an array or a byte string.
//!
//! Text that could mean two things is refused. An error says where the fault is and never quotes the
//! text, which may hold a secret. Lines, groups, items and bytes count from 1.

mod array;
mod dump;
mod literal;
mod plain;

/// The bytes that some pasted text stands for.
pub(crate) fn parse_bytes(text: &str) -> anyhow::Result<Vec<u8>> {
    // A dump comes first, as its text column can look like any other form.
    let parsed =
        dump::parse(text).or_else(|| literal::parse(text.trim())).or_else(|| array::parse(text));
    parsed.unwrap_or_else(|| plain::parse(text))
}
