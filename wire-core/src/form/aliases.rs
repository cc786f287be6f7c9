//! The forms of words that stand for other forms.

use super::amount::Prefixed;
use super::bytes::Bytes;
use super::code::ShortOrLong;
use super::layers::Aligned;
use super::sized::{BySize, ByteArray};
use super::text::ByteText;

/// `narrow`
pub type Narrow = ByteText<Prefixed<ShortOrLong>, true>;
/// `bytes` with no size, which an array gives.
pub type ArrayOfBytes = BySize<ByteArray, ByteArray>;
/// `blob = …`
pub type Blob<Length> = Bytes<Length, true>;
/// `blob = …, aligned`
pub type AlignedBlob<Length> = Aligned<Blob<Length>>;
