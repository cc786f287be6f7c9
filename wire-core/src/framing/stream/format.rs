//! All that a protocol says about its stream, as data, and how to find a frame's end by that.

use alloc::boxed::Box;

use super::envelope::Envelope;
use super::field::HeaderField;
use super::header::{Counts, Header};
use super::layer::{CipherKind, Layer, LayerKind};
use super::rule::{Effect, Release, Rule};
use crate::fault::Fault;
use crate::framing::compile_time::each;
use crate::layout::{Endian, Int};
use crate::{Layout, Result};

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
    header: Header,
    /// The bytes of its header, if that is [plain](Header::plain_len). Otherwise 0.
    pub(super) plain_len: usize,
    envelopes: &'static [Envelope],
    pub(super) compression: Option<Compression>,
    layers: &'static [LayerKind],
    cipher: Option<CipherKind>,
    first_state: Option<&'static str>,
    releases: &'static [Release],
    rules: &'static [Rule],
    limits: Limits,
    port: Option<u16>,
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
        Self::of(Header::new(
            HeaderField::new("size", Int::fixed(8 * size_bytes as u32, false, endian).code),
            HeaderField::new("opcode", Int::fixed(8 * opcode_bytes as u32, false, endian).code),
        ))
    }

    /// Frames that begin with a declared struct, in which these fields are the size and the opcode. The size
    /// counts all that follows it.
    pub const fn declared(header: &Layout<'static>, size: &str, opcode: &str) -> Self {
        Self::of(Header::of(header, size, opcode))
    }

    const fn of(header: Header) -> Self {
        Self {
            header,
            plain_len: header.plain_len(),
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

    /// The same format, after a change to its header or its envelopes.
    const fn revised(self) -> Self {
        let plain_len = self.header.plain_len();
        let problem = "envelopes need a header of a size and then an opcode, both of whole bytes";
        assert!(plain_len > 0 || self.envelopes.is_empty(), "{}", problem);
        Self { plain_len, ..self }
    }

    /// The size counts the whole frame, its own bytes too.
    pub const fn size_counts_itself(self) -> Self {
        Self { header: self.header.counting(Counts::Frame), ..self }.revised()
    }

    /// The size counts the body, and none of the header.
    pub const fn size_counts_body_alone(self) -> Self {
        Self { header: self.header.counting(Counts::Body), ..self }.revised()
    }

    /// The size is this much less than the bytes that it counts, as when it leaves out a magic or a checksum.
    pub const fn size_leaves_out(mut self, bytes: i32) -> Self {
        self.header.uncounted = bytes;
        self.revised()
    }

    /// These opcodes wrap another message.
    pub const fn with_envelopes(self, envelopes: &'static [Envelope]) -> Self {
        Self { envelopes, ..self }.revised()
    }

    /// Once there is a threshold, a frame's content begins with the one number of this struct. After 0 the
    /// rest is plain. Otherwise it is a zlib stream, which inflates to that many bytes.
    #[cfg(feature = "zlib")]
    pub const fn with_zlib(self, size: &Layout<'static>) -> Self {
        let [size] = size.fields() else { panic!("the inflated size is a struct of one number") };
        let size = HeaderField::of(size, true);
        let bits = Int { code: size.code, ..Int::unsigned(1) }.min_bits();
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

    /// Its servers' usual port.
    pub const fn port(&self) -> Option<u16> {
        self.port
    }

    /// What comes before each body.
    #[inline]
    pub const fn header(&self) -> &Header {
        &self.header
    }

    /// The opcodes that wrap another message.
    #[inline]
    pub const fn envelopes(&self) -> &'static [Envelope] {
        self.envelopes
    }

    /// The inflated size that begins a frame's content, if the format has compression.
    pub fn zlib(&self) -> Option<HeaderField> {
        self.compression.map(|compression| compression.size)
    }

    /// The layers that every frame passes through.
    pub const fn layers(&self) -> &'static [LayerKind] {
        self.layers
    }

    /// Its stream cipher.
    pub const fn cipher(&self) -> Option<CipherKind> {
        self.cipher
    }

    /// The state that a connection begins in. `None` if messages have opcodes.
    #[inline]
    pub const fn first_state(&self) -> Option<&'static str> {
        self.first_state
    }

    /// The versions that a handshake can name.
    pub const fn releases(&self) -> &'static [Release] {
        self.releases
    }

    /// What messages change.
    #[inline]
    pub const fn rules(&self) -> &'static [Rule] {
        self.rules
    }

    /// The limits that its links start with.
    pub const fn limits(&self) -> Limits {
        self.limits
    }

    /// The length of the frame that these bytes begin, once its size is there. A bad size is refused as soon
    /// as it can be read.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn frame_len(&self, bytes: &[u8], limit: usize) -> Result<Option<usize>> {
        let Some((size, outer_len)) = self.header.stated_len(bytes)? else { return Ok(None) };
        let header = outer_len.max(self.plain_len);
        if size < header as u64 {
            Err(Fault::FrameTooSmall { size, header }.into())
        } else if size > limit as u64 {
            Err(Fault::FrameTooLarge { size, limit }.into())
        } else {
            Ok(Some(size as usize))
        }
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
