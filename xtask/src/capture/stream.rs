//! Cuts a connection's two streams into frames, and follows its state, version, compression and cipher.

use wire_core::{
    Cause, Direction,
    framing::{
        Fault, Role,
        stream::{Format, Framer, Link, StreamCipher},
    },
};

use super::{
    context::Context,
    event::{Content, Notice, Side, Skipped, Stamp},
    frames::{self, Setting},
    outlet::{Outlet, Verdict},
    search::{Criteria, Found, Judge, Search},
    tcp::Piece,
};

/// A connection that has had no message in this many bytes is of another protocol.
const MAX_FRUITLESS_BYTES: usize = 256 << 10;
/// The most that a framer keeps in each of its buffers between frames, and what zlib's tables take.
const KEPT_BYTES: usize = 64 << 10;
const INFLATER_BYTES: usize = 48 << 10;

pub(super) struct Stream {
    format: &'static Format,
    /// What each side sends. There are none until the handshake, or else the first bytes.
    ways: Option<[Way; 2]>,
}

struct Way {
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
    /// It is `None` if the protocol has no streams.
    pub(super) fn new(context: &Context<'_>) -> Option<Self> {
        Some(Self { format: context.format?, ways: None })
    }

    pub(super) fn memory(&self) -> usize {
        size_of::<Self>() + self.ways.iter().flatten().map(Way::memory).sum::<usize>()
    }

    /// Starts at the beginning of a connection.
    pub(super) fn open(&mut self, client: Side, out: &mut Outlet<'_, '_, '_>) {
        out.flow.set_client(client);
        self.ways = Some(Side::BOTH.map(|from| {
            let framer = Setting::first(from.sends(client), out.context).framer(self.format);
            let mut way = Way::new(framer, Progress::InStep);
            way.hand_over_key(out.context);
            way
        }));
    }

    pub(super) fn add(
        &mut self,
        from: Side,
        stamp: Stamp,
        piece: Piece<'_>,
        out: &mut Outlet<'_, '_, '_>,
    ) {
        if let (None, Piece::Bytes(bytes)) = (&self.ways, &piece) {
            self.join(from, stamp, bytes, out);
        }
        let Some(way) = self.way(from).filter(|_| out.flow.verdict != Verdict::Ignored) else {
            return;
        };
        match piece {
            Piece::Bytes(bytes) => {
                let deciphered = way.decipher(bytes, out.context);
                self.read(from, stamp, deciphered.as_deref().unwrap_or(bytes), out);
            }
            Piece::Gap(_) if matches!(way.progress, Progress::Unreadable) => {}
            Piece::Gap(len) => {
                self.resume(from, &[], true, out);
                out.notify(stamp, Notice::Gap(len, out.dir(from)));
                self.way(from).into_iter().for_each(Way::lose_step);
            }
        }
    }

    pub(super) fn finish(&mut self, out: &mut Outlet<'_, '_, '_>) {
        for from in Side::BOTH {
            self.resume(from, &[], true, out);
            let (Some(way), dir) = (self.way(from), out.dir(from)) else { return };
            match (&way.progress, way.framer.pending()) {
                (Progress::InStep, len @ 1..) => out.notify(way.last, Notice::Unfinished(len, dir)),
                (Progress::Searching(search), _) if search.len() > 0 => {
                    out.notify(way.last, Notice::NoMessage(search.len(), dir));
                }
                _ => {}
            }
        }
    }

    fn way(&mut self, from: Side) -> Option<&mut Way> {
        self.ways.as_mut().map(|ways| &mut ways[from])
    }

    /// Starts at these bytes, in a connection whose TCP handshake was not captured.
    fn join(&mut self, from: Side, stamp: Stamp, bytes: &[u8], out: &mut Outlet<'_, '_, '_>) {
        let (format, context) = (self.format, out.context);
        if format.first_state().is_some() {
            let mut framer = Setting::first(Direction::ToServer, context).framer(format);
            if frames::is_good(bytes, &mut framer, Direction::ToServer, context) {
                return self.open(from, out);
            } else if context.options.version.is_none() && !format.releases().is_empty() {
                return out.ignore(Skipped::Unversioned);
            }
        }
        out.notify(stamp, Notice::MidStream);
        self.ways = Some(Side::BOTH.map(|from| {
            let first = Setting::first(out.dir(from), context);
            let framer = Setting { state: context.busiest_state, ..first }.framer(format);
            let resumed_cipher = context.stream_cipher();
            Way { resumed_cipher, ..Way::new(framer, Progress::Searching(Search::default())) }
        }));
    }

    /// Takes the next bytes of a stream, which are in the clear unless the framer has the cipher.
    fn read(&mut self, from: Side, stamp: Stamp, bytes: &[u8], out: &mut Outlet<'_, '_, '_>) {
        let Some(way) = self.way(from) else { return };
        way.last = stamp;
        let mut unread = bytes;
        match way.progress {
            Progress::InStep => match self.frame(from, stamp, bytes, out) {
                Some(len) => unread = &bytes[bytes.len().saturating_sub(len)..],
                None => return,
            },
            Progress::Searching(_) if way.lacks_cipher() => return way.give_up(stamp, out),
            Progress::Searching(_) => {}
            Progress::Unreadable => return,
        }
        self.resume(from, unread, false, out);
    }

    /// Reads what a search finds. Should that lose its step too, a new search starts at the next segment.
    fn resume(
        &mut self,
        from: Side,
        bytes: &[u8],
        is_last_chance: bool,
        out: &mut Outlet<'_, '_, '_>,
    ) {
        for (stamp, chunk) in self.search(from, bytes, is_last_chance, out) {
            if self.frame(from, stamp, &chunk, out).is_some() {
                return;
            }
        }
    }

    /// Passes on the frames that some bytes complete. If a bad size ends that, it gives how many bytes
    /// were left.
    fn frame(
        &mut self,
        from: Side,
        stamp: Stamp,
        bytes: &[u8],
        out: &mut Outlet<'_, '_, '_>,
    ) -> Option<usize> {
        let ([lower, higher], dir) = (self.ways.as_mut()?, out.dir(from));
        let (way, other) = if from == Side::Lower { (lower, higher) } else { (higher, lower) };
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
            if !self.format.releases().is_empty() && way.framer.version().is_none() {
                out.notify(stamp, Notice::UnknownVersion);
            }
            if matches!(packet.sealed(), Ok(Some(_))) {
                out.accept();
                out.notify(stamp, Notice::Sealed);
                if !out.context.declares(packet.opcode(), dir) {
                    continue;
                }
            }
            out.emit(stamp, dir, frames::content(&packet, &way.framer, dir, out.context));
        };
        if matches!(error.cause(), Cause::Framing(Fault::NoKey)) {
            way.give_up(stamp, out);
            return None;
        }
        out.reject();
        out.emit(stamp, dir, Content::Broken(error.into()));
        let unread = way.framer.pending().saturating_sub(1);
        way.lose_step();
        Some(unread)
    }

    /// Looks for the beginning of a frame, if a stream needs one, and gives the bytes from there on.
    fn search(
        &mut self,
        from: Side,
        bytes: &[u8],
        is_last_chance: bool,
        out: &mut Outlet<'_, '_, '_>,
    ) -> Vec<(Stamp, Vec<u8>)> {
        let (format, context) = (self.format, out.context);
        let Some(Way { framer, progress: Progress::Searching(search), last, .. }) = self.way(from)
        else {
            return Vec::new();
        };
        let current = Setting::of(framer, out.dir(from));
        let dirs = out.flow.possible_clients().map(|client| from.sends(client));
        let judge = |guess: Setting| -> Judge<'_> {
            let mut framer = guess.framer(format);
            Box::new(move |frame| frames::is_good(frame, &mut framer, guess.dir, context))
        };
        let is_ours = out.flow.verdict == Verdict::Ours;
        let criteria = Criteria {
            link: Link::of(format, Role::Server),
            guesses: &guesses(current, dirs, context),
            judge: &judge,
            has_short_frames: format.first_state().is_some(),
            trusts_segments: is_ours && out.flow.is_client_known && format.rules().is_empty(),
            is_last_chance,
        };
        let Some(Found { guess, chunks }) = search.add(*last, bytes, &criteria) else {
            if search.len() > MAX_FRUITLESS_BYTES {
                out.reject();
            }
            return Vec::new();
        };
        let is_turned = guess.dir != current.dir;
        out.flow.set_client(if guess.dir == Direction::ToServer { from } else { from.other() });
        if let Some(ways) = &mut self.ways {
            (ways[from].framer, ways[from].progress) = (guess.framer(format), Progress::InStep);
            ways[from].hand_over_key(context);
            if is_turned {
                ways[from.other()].framer = Setting { dir: current.dir, ..guess }.framer(format);
            }
        }
        chunks
    }
}

/// What a stream may have come to while it was not being read, the likeliest first.
fn guesses(
    current: Setting,
    dirs: impl Iterator<Item = Direction>,
    context: &Context<'_>,
) -> Vec<Setting> {
    let may_compress = context.format.is_some_and(|format| format.zlib().is_some());
    let mut guesses = Vec::new();
    for dir in dirs {
        for state in [current.state, context.busiest_state] {
            for threshold in [current.threshold, current.threshold.or(may_compress.then_some(0))] {
                let guess = Setting { dir, state, threshold, ..current };
                guesses.extend((!guesses.contains(&guess)).then_some(guess));
            }
        }
    }
    guesses
}

impl Way {
    fn new(framer: Framer, progress: Progress) -> Self {
        Self { framer, progress, resumed_cipher: None, longest: 0, last: Stamp::default() }
    }

    fn memory(&self) -> usize {
        let search = if let Progress::Searching(it) = &self.progress { it.memory() } else { 0 };
        let kept = self.longest.min(KEPT_BYTES);
        let inflater = self.framer.threshold(Direction::Both).map_or(0, |_| INFLATER_BYTES + kept);
        search + 2 * self.framer.pending() + 3 * kept + inflater
    }

    /// Gives a new framer the user's key, for a cipher that is yet to start.
    fn hand_over_key(&mut self, context: &Context<'_>) {
        if let (Some(key), None) = (&context.options.key, &self.resumed_cipher) {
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

    fn lose_step(&mut self) {
        self.framer.discard();
        self.progress = Progress::Searching(Search::default());
    }

    fn give_up(&mut self, stamp: Stamp, out: &mut Outlet<'_, '_, '_>) {
        self.framer.discard();
        self.progress = Progress::Unreadable;
        out.notify(stamp, Notice::NoKey);
    }
}
