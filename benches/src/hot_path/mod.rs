//! What a server really does: the bundled protocols through their links, beside their bare bodies, and
//! small protocols beside hand-written code.

#[cfg(feature = "league")]
mod league;
mod streams;
mod traffic;
#[cfg(feature = "wildstar")]
mod wildstar;

use wire_core::{Arena, Result};

use crate::{Case, Load, Measurement, Section, Suite, Target, Timing, Timings, figure};

pub(crate) const SUITE: Suite = Suite { name: "hot-path", cases, report };

const MIX_BARE: &str = "WildStar mix, bare bodies";
const MIX: &str = "WildStar mix, framed and dispatched";
const TEN_BARE: &str = "Ten WildStar messages, bare bodies";
const TEN: &str = "Ten WildStar messages, dispatched among ten";
const TEN_AMONG_ALL: &str = "Ten WildStar messages, dispatched among all";
const TICK_READ_BARE: &str = "League tick, bare bodies read";
const TICK_UNPACKED: &str = "League tick, unpacked and dispatched";
const TICK_WRITTEN_BARE: &str = "League tick, bare bodies written";
const TICK_PACKED: &str = "League tick, packed";
const TICK_CIPHER: &str = "League tick, Blowfish alone, one way";

/// A case, and the one that does the same work on bare bodies, or by hand.
#[derive(Clone, Copy)]
struct Row {
    case: &'static str,
    bare: Option<&'static str>,
}

const ROWS: &[Row] = &[
    Row { case: MIX_BARE, bare: None },
    Row { case: MIX, bare: Some(MIX_BARE) },
    Row { case: TEN_BARE, bare: None },
    Row { case: TEN, bare: Some(TEN_BARE) },
    Row { case: TEN_AMONG_ALL, bare: Some(TEN_BARE) },
    Row { case: TICK_READ_BARE, bare: None },
    Row { case: TICK_UNPACKED, bare: Some(TICK_READ_BARE) },
    Row { case: TICK_WRITTEN_BARE, bare: None },
    Row { case: TICK_PACKED, bare: Some(TICK_WRITTEN_BARE) },
    Row { case: TICK_CIPHER, bare: None },
    Row { case: traffic::LEAGUE_READ, bare: None },
    Row { case: traffic::LEAGUE_WRITTEN, bare: None },
    Row { case: traffic::WILDSTAR_READ, bare: None },
    Row { case: traffic::WILDSTAR_WRITTEN, bare: None },
];

/// A body whose type is known beforehand: the yardstick pays for one indirect call, and no more.
struct Bare {
    bytes: &'static [u8],
    decode: Decode,
}

type Decode = fn(&[u8], &Arena) -> Result<()>;

/// The [`Decode`] of a type.
macro_rules! decoder {
    ($message:ty) => {
        |bytes, arena| {
            $crate::hot_path::handle(&<$message as wire_core::Wire>::decode_in(bytes, arena)?);
            Ok(())
        }
    };
}
use decoder;

/// What a case handles that reads or writes these bodies, and nothing around them.
fn bare_load<'a>(bodies: impl Iterator<Item = &'a Bare> + Clone) -> Load {
    Load { messages: bodies.clone().count(), bytes: bodies.map(|body| body.bytes.len()).sum() }
}

fn decode_bare(bodies: &[Bare], arena: &mut Arena) {
    arena.reset();
    for body in bodies {
        (body.decode)(body.bytes, arena).expect("a sample decodes");
    }
}

/// Stands for a server's use of a message.
#[inline(always)]
fn handle<T>(message: &T) {
    std::hint::black_box(message);
}

fn cases() -> Vec<Case> {
    let mut cases = streams::cases();
    #[cfg(feature = "wildstar")]
    cases.extend(wildstar::cases().into_iter().chain(traffic::wildstar().into_iter().flatten()));
    #[cfg(feature = "league")]
    cases.extend(league::cases().into_iter().chain(traffic::league().into_iter().flatten()));
    cases
}

fn report(timings: &Timings) -> Section {
    let over = |case: &str, other: &str| Some(timings.get(case)?.nanos - timings.get(other)?.nanos);
    let row = |Row { case, bare }| {
        let &Timing { nanos, bytes } = timings.get(case)?;
        let added = bare.and_then(|bare| over(case, bare)).map(figure).unwrap_or_default();
        Some(vec![
            case.into(),
            figure(nanos),
            added,
            figure(1e3 / nanos),
            figure(1e3 * bytes / nanos),
        ])
    };
    let reading = [
        (MIX, MIX_BARE),
        (TEN, TEN_BARE),
        (TEN_AMONG_ALL, TEN_BARE),
        (TICK_UNPACKED, TICK_READ_BARE),
    ];
    let added = reading.map(|(case, bare)| Measurement::of(case, over(case, bare)));
    let spread = [Measurement::sole(over(TEN_AMONG_ALL, TEN))];
    let pairs = streams::PAIRS.map(|[wire, by_hand]| {
        [Row { case: by_hand, bare: None }, Row { case: wire, bare: Some(by_hand) }]
    });
    let ratio = |wire, by_hand| Some(timings.get(wire)?.nanos / timings.get(by_hand)?.nanos);
    let ratios = streams::PAIRS.map(|[wire, by_hand]| Measurement::of(wire, ratio(wire, by_hand)));
    let packing = [Measurement::sole(over(TICK_PACKED, TICK_WRITTEN_BARE))];
    let targets = [
        Target::at_most("Nanoseconds that framing and dispatch add to a read", 10.0, added),
        Target::at_most("Nanoseconds more among 1,000 messages than among ten", 1.0, spread),
        Target::at_most("Nanoseconds that packing adds to a write", 10.0, packing),
        Target::at_most("A stream's time over that of hand-written code", 1.5, ratios),
    ];
    Section {
        title: "The hot path",
        legend: "The mix has every WildStar message but the clear envelopes, in seeded order, and goes \
                 through a `Framer`. A tick is 50 movement, damage and replication messages at 4.20. \
                 The codec and the varint stream carry four short messages, and add to hand-written code.",
        columns: ["", "ns a message", "added", "million messages a second", "MB a second"]
            .map(String::from)
            .into(),
        rows: ROWS.iter().copied().chain(pairs.into_iter().flatten()).filter_map(row).collect(),
        targets: targets.into_iter().flatten().collect(),
    }
}
