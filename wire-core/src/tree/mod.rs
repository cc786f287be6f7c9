//! A layout as the sequence of what is on the wire, and its one-line text.
//!
//! Two layouts that were put together differently can be the same on the wire. So in a tree, structs
//! dissolve into the sequence that holds them, and a prefix stands on its own. In tree text, fixed
//! arrays dissolve too, and padding is fields of at most 64 bits.
//!
//! | Text | Node |
//! |---|---|
//! | `14`, `16s`, `32f`, `16h` | A field: unsigned, signed, IEEE, packed float. |
//! | `w`, `n`, `t` | A wide, narrow or terminated wide string. |
//! | `b32`, `b32a` | A blob with a 32-bit length; one that is aligned. |
//! | `[3:15 32]` | An array counted by node 3 of the same sequence. Also an `Option` under one bit. |
//! | `{3:0=(8),2=()}` | A union selected by node 3. Also any other `Option`. |
//!
//! Facts tables say only that much. Other layouts print with these additions, which no table holds:
//!
//! | Text | Meaning |
//! |---|---|
//! | `16be` | Big endian, or a run of a big-endian word. |
//! | `b32c` | The blob's length counts itself. |
//! | `z` | Bytes up to and including a zero. |
//! | `<3:8 w>` | Nodes that fill as many bytes as node 3 says. |
//! | `[3:1]a` | A bit array, padded to whole bytes. |
//! | `_=(…)` | The arm for every other selector. |
//! | `^3`, `*`, `=12`, `$name` | In place of an index: node 3 of the enclosing sequence, the bytes that are left, a literal, and a number that is no single node. |
//! | `3-1`, `3#`, `3?1\|2` | Node 3 less one, the bits set in it, and whether it is 1 or 2. |
//! | `3*4-8`, `3&4`, `3?2..`, `$(a * b)` | Node 3 scaled and shifted, masked, and compared; a formula. |
//! | `until(0)`, `continued` | In place of an index: a mark, and a bit before each item. |
//! | `var_u32`, `code(Quic)`, `text` | A number in a code, and a selector that is text. |
//! | `z16`, `z16be`, `z=47` | Terminated UTF-16, and another terminator. |
//! | `3..=9=(…)` | The arm for a range of selectors. |
//! | `align(4)`, `?` | Padding to a multiple of four bytes; a type around this one, again. |
//!
//! The alternate form, `{:#}`, is for people: it folds a long run of one width, as in `8*1024`.

mod build;
mod context;
mod foreign;
mod segment;
mod text;

#[doc(hidden)]
pub use {
    build::MAX_SEGMENTS,
    segment::{
        AmountLink, Arms, Labels, ListForm, Position, Provenance, Segment, SegmentKind, Tree,
        TreeArm, View, Width, walk,
    },
    text::tree_text,
};
