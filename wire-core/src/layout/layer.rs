//! Layers, and all that the tools need to know of each.

use core::fmt;

use super::amount::Amount;
use super::extent::Extent;

/// Something around a value that does not show in it. It displays as its attribute, without any amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer<'a> {
    /// It fills this many bytes, and `remaining` inside it ends where they do.
    Size(Amount<'a>),
    /// It is enciphered, in whole blocks.
    Cipher,
    /// It starts at the next byte boundary. The bits that are skipped are padding.
    Aligned,
    /// Padding follows it, up to this many bytes in all.
    PaddedTo(usize),
    /// It is an integer that takes this many bits, which may be none, in place of its own width.
    Width(Amount<'a>),
}

impl<'a> Layer<'a> {
    /// Its size or its width.
    pub const fn amount(self) -> Option<Amount<'a>> {
        if let Self::Size(amount) | Self::Width(amount) = self { Some(amount) } else { None }
    }

    /// How many bytes it fills, if it says.
    pub const fn size(self) -> Option<Amount<'a>> {
        match self {
            Self::Size(size) => Some(size),
            Self::PaddedTo(size) => Some(Amount::Literal(size)),
            Self::Cipher | Self::Aligned | Self::Width(_) => None,
        }
    }

    /// Its extent, around content that has this one.
    pub(super) const fn extent(self, content: Extent) -> Extent {
        match self {
            Self::Size(size) => {
                Extent { aligned: content.aligned, ..Extent::BYTE.times(size).around(content) }
            }
            Self::PaddedTo(size) => Extent::BYTE.times(Amount::Literal(size)).around(content),
            Self::Cipher => content,
            Self::Aligned => Extent { aligned: true, fixed: false, ..content },
            Self::Width(_) => Extent::at_least(0),
        }
    }
}

impl fmt::Display for Layer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Size(_) => "size",
            Self::Cipher => "enciphered",
            Self::Aligned => "aligned",
            Self::PaddedTo(bytes) => return write!(f, "pad_to = {bytes}"),
            Self::Width(_) => "bits",
        })
    }
}
