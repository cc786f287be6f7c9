//! All that a protocol says about its stream, as data.

use alloc::boxed::Box;

use super::envelope::Envelope;
use super::field::HeaderField;
use super::header::{Counts, FrameHeader};
use super::layer::{CipherKind, Layer, LayerKind};
use super::rule::{Effect, Release, Rule};
use crate::Layout;
use crate::framing::compile_time::each;
use crate::layout::Endian;

/// Names a protocol's [`Format`] in a type, so that its numbers are compiled in.
pub trait Protocol {
    /// Its frames.
    const FORMAT: Format;
}

/// A [`Protocol`], or `()` for a link that is given its format at run time.
pub trait AnyProtocol {
    /// The format of a link that was made with this one.
    fn format(given: &'static Format) -> &'static Format;
}

impl<P: Protocol> AnyProtocol for P {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn format(_: &'static Format) -> &'static Format {
        const { &P::FORMAT }
    }
}

impl AnyProtocol for () {
    #[inline]
    fn format(given: &'static Format) -> &'static Format {
        given
    }
}

/// A stream's frames, layers, states and rules. Links follow it, and so do tools.
///
/// Its builders panic on what they cannot follow, which in a `const` fails the build.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    pub(super) header: FrameHeader,
    pub(super) envelopes: &'static [Envelope],
    pub(super) compression: Option<Compression>,
    /// The layers that every frame passes through.
    pub layers: &'static [LayerKind],
    /// Its stream cipher.
    pub cipher: Option<CipherKind>,
    /// The state that a connection begins in. `None` if messages have opcodes.
    pub first_state: Option<&'static str>,
    /// The versions that a handshake can name.
    pub releases: &'static [Release],
    /// What messages change.
    pub rules: &'static [Rule],
    /// The limits that its links start with.
    pub limits: Limits,
    /// Its servers' usual port.
    pub port: Option<u16>,
}

/// The layer that a threshold starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Compression {
    pub size: HeaderField,
    pub new: fn(HeaderField, usize) -> Box<dyn Layer>,
}

impl Format {
    /// Frames with a size of 1 to 4 bytes, an opcode of 1 or 2, and a body. The size counts the opcode and
    /// the body.
    pub const fn new(size_bytes: u8, opcode_bytes: u8, endian: Endian) -> Self {
        assert!(matches!(size_bytes, 1..=4), "a frame's size has 1 to 4 bytes");
        assert!(matches!(opcode_bytes, 1..=2), "a frame's opcode has 1 or 2 bytes");
        Self::of(FrameHeader::plain(size_bytes, opcode_bytes, endian))
    }

    /// Frames that begin with a declared struct, in which these fields are the size and the opcode. The size
    /// counts all that follows it.
    pub const fn declared(header: &Layout<'static>, size: &str, opcode: &str) -> Self {
        Self::of(FrameHeader::of(header, size, opcode))
    }

    const fn of(header: FrameHeader) -> Self {
        Self {
            header,
            envelopes: &[],
            compression: None,
            layers: &[],
            cipher: None,
            first_state: None,
            releases: &[],
            rules: &[],
            limits: Limits::DEFAULT,
            port: None,
        }
    }

    const fn counting(self, counts: Counts, uncounted: i32) -> Self {
        Self { header: self.header.counting(counts, uncounted), ..self }
            .with_envelopes(self.envelopes)
    }

    /// The size counts the whole frame, its own bytes too.
    pub const fn size_counts_itself(self) -> Self {
        self.counting(Counts::Frame, self.header.uncounted)
    }

    /// The size counts the body, and none of the header.
    pub const fn size_counts_body_alone(self) -> Self {
        self.counting(Counts::Body, self.header.uncounted)
    }

    /// The size is this much less than the bytes that it counts, as when it leaves out a magic or a checksum.
    pub const fn size_leaves_out(self, bytes: i32) -> Self {
        self.counting(self.header.counts, bytes)
    }

    /// These opcodes wrap another message.
    pub const fn with_envelopes(self, envelopes: &'static [Envelope]) -> Self {
        let problem = "envelopes need a header of a size and then an opcode, both of whole bytes";
        assert!(self.header.plain_len > 0 || envelopes.is_empty(), "{}", problem);
        Self { envelopes, ..self }
    }

    /// Once there is a threshold, a frame's content begins with the one number of this struct. After 0 the
    /// rest is plain. Otherwise it is a zlib stream, which inflates to that many bytes.
    #[cfg(feature = "zlib")]
    pub const fn with_zlib(self, size: &Layout<'static>) -> Self {
        let [size] = size.fields() else { panic!("the inflated size is a struct of one number") };
        let size = HeaderField::of(size, true);
        let bits = size.int().min_bits();
        assert!(bits.is_multiple_of(8), "the inflated size is a whole number of bytes");
        Self { compression: Some(Compression { size, new: super::zlib::layer }), ..self }
    }

    /// Every frame's content passes through these, in this order when it is sent, after any compression.
    pub const fn with_layers(self, layers: &'static [LayerKind]) -> Self {
        Self { layers, ..self }
    }

    /// This is the cipher that [`set_stream_key`](super::Framer::set_stream_key) starts.
    pub const fn with_cipher(self, cipher: CipherKind) -> Self {
        Self { cipher: Some(cipher), ..self }
    }

    /// Messages have revisions in place of opcodes, and a connection begins in this state.
    pub const fn starting_in(self, state: &'static str) -> Self {
        Self { first_state: Some(state), ..self }
    }

    /// A handshake can name these, which ascend. Until one is known, messages are those of the last.
    pub const fn with_releases(self, releases: &'static [Release]) -> Self {
        Self { releases, ..self }
    }

    /// These messages change the rest of a connection. Each rule that a message meets applies, in order.
    pub const fn with_rules(self, rules: &'static [Rule]) -> Self {
        each!(rules, |rule| if let Effect::Threshold { .. } = rule.effect {
            assert!(self.compression.is_some(), "a rule sets a threshold: call `with_zlib` first");
        });
        Self { rules, ..self }
    }

    /// Its links start with these limits, in place of [`Limits::DEFAULT`].
    pub const fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Its servers usually listen on this port, which is where tools look for it.
    pub const fn with_port(self, port: u16) -> Self {
        Self { port: Some(port), ..self }
    }

    /// What comes before each body.
    pub const fn header(&self) -> &FrameHeader {
        &self.header
    }

    /// The opcodes that wrap another message.
    pub const fn envelopes(&self) -> &'static [Envelope] {
        self.envelopes
    }

    /// The inflated size that begins a frame's content, if the format has compression.
    pub fn zlib(&self) -> Option<HeaderField> {
        self.compression.map(|compression| compression.size)
    }
}

/// What a link refuses, in reading and in writing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The largest frame, header included, and the largest content that a layer may make of one.
    pub frame_bytes: usize,
    /// The most envelopes around one message.
    pub nesting: usize,
}

impl Limits {
    /// Frames of 1 MiB, and 8 envelopes.
    pub const DEFAULT: Self = Self { frame_bytes: 1 << 20, nesting: 8 };
}

impl Default for Limits {
    fn default() -> Self {
        Self::DEFAULT
    }
}
