//! Cuts a connection's two streams into frames, and follows its state, version, compression and cipher.

use wire_core::{
    Cause, Direction,
    framing::{
        Fault,
        stream::{Format, Framer, StreamCipher},
    },
};

use super::{
    context::Context,
    event::{SentBy, Side, Stamp},
    flow::{Flow, FlowVerdict},
    frames::{self, Setting},
    search::{Criteria, Search},
    sink::{Notice, Skipped},
    tcp::StreamPart,
};

/// A connection that has had no message in this many bytes is of another protocol.
const MAX_FRUITLESS_BYTES: usize = 256 << 10;
/// The most that a framer keeps in each of its buffers between frames, and what zlib's tables take.
const KEPT_BYTES: usize = 64 << 10;
const INFLATER_BYTES: usize = 48 << 10;

pub(super) struct Stream {
    format: &'static Format,
    /// What each side sends.
    ways: [OneWay; 2],
}

struct OneWay {
    framer: Framer,
    progress: Progress,
    /// The stream cipher, if reading has resumed in the middle of it. Otherwise the framer has it.
    resumed_cipher: Option<Box<dyn StreamCipher>>,
    /// The longest segment or payload so far.
    longest: usize,
    last: Stamp,
}

enum Progress {
    InStep,
    Searching(Search),
    Unreadable,
}

impl Stream {
    /// Starts at the beginning of a connection.
    pub(super) fn open(client: Side, flow: &mut Flow<'_>) -> Option<Box<Self>> {
        let (format, context) = (flow.context.target.format?, flow.context);
        flow.set_client(client);
        let mut ways = Side::BOTH
            .map(|from| OneWay::new(Setting::first(flow.dir(from), context).framer(format)));
        ways.iter_mut().for_each(|way| way.fall_in_step(context));
        Some(Box::new(Self { format, ways }))
    }

    /// Starts at these bytes, in a connection whose TCP handshake was not captured.
    fn join(sent: SentBy, bytes: &[u8], flow: &mut Flow<'_>) -> Option<Box<Self>> {
        let (format, context) = (flow.context.target.format?, flow.context);
        if format.first_state.is_some() {
            let mut framer = Setting::first(Direction::ToServer, context).framer(format);
            if frames::is_good(bytes, &mut framer, Direction::ToServer, context) {
                return Self::open(sent.from, flow);
            } else if context.version.is_none() && !format.releases.is_empty() {
                flow.ignore(Skipped::Unversioned);
                return None;
            }
        }
        flow.notify(sent.stamp, Notice::MidStream);
        let ways = Side::BOTH.map(|from| {
            let setting =
                Setting { state: context.busiest_state, ..Setting::first(flow.dir(from), context) };
            OneWay {
                resumed_cipher: context.stream_cipher(),
                ..OneWay::new(setting.framer(format))
            }
        });
        Some(Box::new(Self { format, ways }))
    }

    /// Takes the parts of a connection. If it has no stream yet, its first bytes start one.
    pub(super) fn receiver(
        stream: &mut Option<Box<Self>>,
        flow: &mut Flow<'_>,
    ) -> impl FnMut(SentBy, StreamPart<'_>) {
        move |sent, part| {
            if let (None, StreamPart::Bytes(bytes), false) =
                (&stream, &part, flow.verdict == FlowVerdict::Ignored)
            {
                *stream = Self::join(sent, bytes, flow);
            }
            match (stream.as_mut().filter(|_| flow.verdict != FlowVerdict::Ignored), part) {
                (Some(stream), StreamPart::Bytes(bytes)) => stream.read(sent, bytes, flow),
                (Some(stream), StreamPart::Gap(len)) => stream.skip(sent, len, flow),
                (None, _) => {}
            }
        }
    }

    pub(super) fn memory(&self) -> usize {
        size_of::<Self>() + self.ways.iter().map(OneWay::memory).sum::<usize>()
    }

    pub(super) fn finish(&mut self, flow: &mut Flow<'_>) {
        for from in Side::BOTH {
            self.search(from, None, flow);
            let (way, dir) = (&self.ways[from], flow.dir(from));
            match (&way.progress, way.framer.pending()) {
                (Progress::InStep, len @ 1..) => {
                    flow.notify(way.last, Notice::Unfinished(len, dir))
                }
                (Progress::Searching(search), _) if search.len() > 0 => {
                    flow.notify(way.last, Notice::NoMessage(search.len(), dir));
                }
                _ => {}
            }
        }
    }

    fn skip(&mut self, SentBy { from, stamp }: SentBy, len: u64, flow: &mut Flow<'_>) {
        if !matches!(self.ways[from].progress, Progress::Unreadable) {
            self.search(from, None, flow);
            flow.notify(stamp, Notice::Gap(len, flow.dir(from)));
            self.ways[from].stop(Progress::Searching(Search::default()));
        }
    }

    fn read(&mut self, sent: SentBy, bytes: &[u8], flow: &mut Flow<'_>) {
        let way = &mut self.ways[sent.from];
        let deciphered = way.decipher(bytes, flow.context);
        let bytes = deciphered.as_deref().unwrap_or(bytes);
        way.last = sent.stamp;
        let unread = match way.progress {
            Progress::InStep => self.frame(sent, bytes, flow),
            Progress::Searching(_) if way.lacks_cipher() => return way.give_up(sent.stamp, flow),
            Progress::Searching(_) => Some(bytes.len()),
            Progress::Unreadable => None,
        };
        if let Some(len) = unread {
            self.search(sent.from, Some(&bytes[bytes.len().saturating_sub(len)..]), flow);
        }
    }

    /// Passes on the frames that some bytes complete. If a bad size ends that, it gives how many bytes
    /// were left.
    fn frame(&mut self, sent: SentBy, bytes: &[u8], flow: &mut Flow<'_>) -> Option<usize> {
        let ([lower, higher], dir) = (&mut self.ways, flow.dir(sent.from));
        let (way, other) = if sent.from == Side::Lower { (lower, higher) } else { (higher, lower) };
        way.framer.push(bytes);
        way.longest = way.longest.max(bytes.len());
        let error = loop {
            let owned = match way.framer.next_packet() {
                Ok(Some(owned)) => owned,
                Ok(None) => {
                    way.framer.shrink();
                    return None;
                }
                Err(error) => break error,
            };
            let packet = owned.packet();
            // A bad packet changes nothing, and is reported with its content.
            let _ = other.framer.sent(&packet);
            way.longest = way.longest.max(packet.body().len());
            if !self.format.releases.is_empty() && way.framer.version().is_none() {
                flow.notify(sent.stamp, Notice::UnknownVersion);
            }
            if matches!(packet.sealed(), Ok(Some(_))) {
                flow.accept();
                flow.notify(sent.stamp, Notice::Sealed);
                let mut types = flow.context.target.catalog.types.iter();
                if !types
                    .any(|it| it.opcode() == Some(packet.opcode()) && it.direction().overlaps(dir))
                {
                    continue;
                }
            }
            flow.emit(sent, frames::content(&packet, &way.framer, dir, flow.context));
        };
        if matches!(error.cause(), Cause::Framing(Fault::NoKey)) {
            way.give_up(sent.stamp, flow);
            return None;
        }
        flow.reject();
        flow.emit(sent, Err(error.into()));
        let unread = way.framer.pending().saturating_sub(1);
        way.stop(Progress::Searching(Search::default()));
        Some(unread)
    }

    /// Looks for the beginning of a frame, if a way needs one, and reads on from there. With no bytes, no
    /// more are coming. Should the way lose its step again, a new search starts at the next segment.
    fn search(&mut self, from: Side, bytes: Option<&[u8]>, flow: &mut Flow<'_>) {
        let (format, context, way) = (self.format, flow.context, &mut self.ways[from]);
        let Progress::Searching(search) = &mut way.progress else { return };
        let current = Setting::of(&way.framer, flow.dir(from));
        let is_certain = flow.verdict == FlowVerdict::Ours && flow.is_client_known;
        let criteria = Criteria {
            format,
            context,
            guesses: current.guesses(flow.possible_clients().map(|it| from.sends(it)), context),
            trusts_segments: is_certain && format.rules.is_empty(),
            is_last_chance: bytes.is_none(),
        };
        let Some(found) = search.add(way.last, bytes.unwrap_or_default(), &criteria) else {
            return if search.len() > MAX_FRUITLESS_BYTES {
                flow.reject()
            };
        };
        way.framer = found.guess.framer(format);
        way.fall_in_step(context);
        flow.set_client(if found.guess.dir == Direction::ToServer { from } else { from.other() });
        if found.guess.dir != current.dir {
            self.ways[from.other()].framer =
                Setting { dir: current.dir, ..found.guess }.framer(format);
        }
        for (stamp, chunk) in found.chunks {
            if self.frame(SentBy { from, stamp }, &chunk, flow).is_some() {
                return;
            }
        }
    }
}

impl OneWay {
    /// One that has yet to find its first frame.
    fn new(framer: Framer) -> Self {
        let progress = Progress::Searching(Search::default());
        Self { framer, progress, resumed_cipher: None, longest: 0, last: Stamp::default() }
    }

    fn memory(&self) -> usize {
        let search = if let Progress::Searching(it) = &self.progress { it.memory() } else { 0 };
        let kept = self.longest.min(KEPT_BYTES);
        let inflater = self.framer.threshold(Direction::Both).map_or(0, |_| INFLATER_BYTES + kept);
        search + 2 * self.framer.pending() + 3 * kept + inflater
    }

    /// Starts at a frame with a new framer, which gets the user's key for a cipher that is yet to start.
    fn fall_in_step(&mut self, context: &Context<'_>) {
        self.progress = Progress::InStep;
        if let (Some(key), None) = (context.key, &self.resumed_cipher) {
            // The key has been checked, so this fails only for a format that has no cipher.
            let _ = self.framer.set_stream_key(key);
        }
    }

    /// Whether it is in the middle of a cipher that neither it nor the framer is following.
    fn lacks_cipher(&self) -> bool {
        matches!(self.progress, Progress::Searching(_))
            && self.framer.is_enciphered(Direction::Both)
            && self.resumed_cipher.is_none()
    }

    /// Deciphers bytes that the framer cannot. A cipher that feeds back, as CFB does, comes right a block
    /// after it is started anywhere. With any other, no frame is found.
    fn decipher(&mut self, bytes: &[u8], context: &Context<'_>) -> Option<Vec<u8>> {
        if self.lacks_cipher() {
            self.resumed_cipher = context.stream_cipher();
        }
        let (cipher, mut bytes) = (self.resumed_cipher.as_mut()?, bytes.to_vec());
        cipher.decipher(&mut bytes).ok().map(|()| bytes)
    }

    fn stop(&mut self, progress: Progress) {
        self.framer.discard();
        self.progress = progress;
    }

    fn give_up(&mut self, stamp: Stamp, flow: &mut Flow<'_>) {
        self.stop(Progress::Unreadable);
        flow.notify(stamp, Notice::NoKey);
    }
}
