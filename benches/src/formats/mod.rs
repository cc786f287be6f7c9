//! The rest of the language, in small formats, each against hand-written code.
//!
//! A format is a module with a declaration, `draw`, and a `decode` and an `encode` by hand.

mod calls;
mod games;
mod headers;
mod long_texts;
mod nesting;
mod network;
mod numbers;
mod parts;
#[cfg(feature = "peers")]
pub(crate) mod peers;
mod storage;
mod texts;
mod varints;

use std::fmt::Display;

use wire_core::Wire;

use crate::codecs::wire::decoder_in_arena;
use crate::corpus::{Corpus, Operation};
use crate::{Case, Measurement, Section, Suite, Target, Timings, figure, geometric_mean};

pub(crate) const SUITE: Suite = Suite { name: "formats", cases, report };

/// How many different messages a format has. Long ones have fewer, so that they stay in the cache.
const MANY: usize = if cfg!(test) { 16 } else { 1024 };
const FEW: usize = MANY / 16;
const LONG: usize = MANY.div_ceil(256);

const CODECS: [&str; 2] = ["Wire", "by hand"];

fn case_name(format: &str, operation: impl Display, codec: impl Display) -> String {
    format!("{format}/{operation}/{codec}")
}

macro_rules! formats {
    ($($file:ident::$module:ident::$name:ident $(<$life:lifetime>)?, $messages:expr, $about:literal;)*) => {
        /// Each format, and what it has.
        const FORMATS: &[(&str, &str)] = &[$((stringify!($name), $about)),*];

        fn cases() -> Vec<Case> {
            let mut cases = Vec::new();
            $({
                use $file::$module::{$name, decode, draw, encode};
                let corpus = Corpus::interpreted($messages, draw);
                let [wire, hand] = CODECS.map(|codec| move |way| case_name(stringify!($name), way, codec));
                cases.extend(corpus.cases(wire, formats!(@decoder $name $($life)?), $name::encode));
                cases.extend(corpus.cases(hand, decode, encode));
            })*
            cases.extend(calls::cases());
            cases
        }
    };
    (@decoder $name:ident) => { crate::codecs::wire::decode::<$name> };
    (@decoder $name:ident $life:lifetime) => { decoder_in_arena!($name) };
}

formats! {
    headers::datagram::Datagram<'_>, MANY, "IPv4: `msb_first`, `magic`, `range`, a scaled size, `spans`, `checksum`";
    headers::chunk::Chunk<'_>, MANY, "`magic` bytes, `select` with `size`, a range of cases, `align`";
    headers::options::Options<'_>, MANY, "Masks, a comparison, a formula, `u128`, a field after `remaining`";
    headers::flags::Flags, MANY, "12 options behind random flags";
    network::ethernet::Ethernet, MANY, "An Ethernet header";
    network::segment::Segment, MANY, "A TCP header: `msb_first`, `magic`, `pad`";
    games::pose::Pose, MANY, "`be_word`, `packed_float`, `range`, `default`";
    games::route::Route<'_>, MANY, "`bit_array`, and 20 items that `pass` hands its flags";
    games::roster::Roster<'_>, MANY, "20 structs with terminated text";
    games::loot::Loot<'_>, MANY, "20 structs of odd widths, with an option";
    varints::login::Login<'_>, MANY, "Varints as fields and as a prefix";
    varints::entity::Entity, MANY, "Big-endian numbers, varints and an option";
    varints::ids::Ids<'_>, MANY, "64 varints";
    varints::metadata::Metadata<'_>, MANY, "A union of 40 arms, in a list under `until`";
    varints::coded::Coded<'_>, MANY, "16 numbers in a `code` of the user's";
    texts::name::Name<'_>, MANY, "A DNS name: `until`, `max`";
    texts::words::Words<'_>, FEW, "200 short strings under varint sizes";
    texts::owned::Owned, MANY, "A `Vec` of six `String`s";
    texts::padded::Padded<'_>, FEW, "200 strings padded to 16 bytes";
    texts::title::Title, MANY, "Big-endian UTF-16";
    texts::property::Property<'_>, MANY, "Cases that are text, `unless`, `pad_to`";
    long_texts::letter::Letter, FEW, "2,000 characters of UTF-8, a quarter of them Cyrillic";
    long_texts::scroll::Scroll, FEW, "The same as `wide_terminated`";
    texts::shifted::Shifted<'_>, LONG, "4,096 bytes off the byte boundary";
    numbers::words32::Little<'_>, LONG, "4,096 little-endian `u32`s";
    numbers::words64::Big<'_>, LONG, "4,096 big-endian `u64`s";
    numbers::enums::Enums<'_>, LONG, "4,096 value enums";
    numbers::fives::Fives<'_>, LONG, "4,096 numbers of 5 bits";
    numbers::twelves::Twelves<'_>, LONG, "4,096 numbers of 12 bits";
    numbers::steps::Steps<'_>, MANY, "32 numbers under `bits`";
    numbers::chain::Chain<'_>, MANY, "`count = continued`";
    storage::borrowed::Borrowed<'_>, FEW, "200 structs of whole bytes, in the arena";
    storage::vector::Vector, FEW, "The same in a `Vec`";
    storage::inline::Inline, MANY, "Up to four of them in a `SmallVec`";
    storage::capped::Capped, MANY, "Up to four of them in a `heapless::Vec`";
    storage::matrix::Matrix, MANY, "Arrays of 16 to 40 numbers";
    storage::table::Table, MANY, "A `BTreeMap` of 16 entries";
    storage::profile::Profile<'_>, MANY, "`Uuid`, `Cow`, `heapless::String`, a tuple, `Box`, `Bytes`";
    nesting::counts::Counts<'_>, MANY, "Lists three deep";
    nesting::sizes::Sizes<'_>, MANY, "Sizes three deep";
    nesting::tree::Tree<'_>, MANY, "A type that holds itself";
    nesting::nbt::Nbt<'_>, MANY, "NBT: recursion through a union, under `until` and under a count";
}

/// Wire's time and that of hand-written code, if both ran.
fn nanos(timings: &Timings, format: &str, operation: impl Display) -> Option<[f64; 2]> {
    let [wire, hand] = CODECS.map(|codec| timings.get(&case_name(format, &operation, codec)));
    Some([wire?.nanos, hand?.nanos])
}

/// Wire's time over that of hand-written code, for each format and each way.
pub fn ratios(timings: &Timings) -> impl Iterator<Item = Measurement> {
    FORMATS.iter().flat_map(move |(format, _)| {
        Operation::ALL.map(|way| {
            let ratio = nanos(timings, format, way).map(|[wire, hand]| wire / hand);
            Measurement::of(format!("{format}, {way}"), ratio)
        })
    })
}

fn report(timings: &Timings) -> Section {
    let cell = |nanos: Option<[f64; 2]>| {
        let cell = |[wire, hand]: [f64; 2]| format!("{:.2} ({} ns)", wire / hand, figure(wire));
        nanos.map(cell).unwrap_or_default()
    };
    let formats = FORMATS.iter().map(|&(format, about)| {
        (format, about, Operation::ALL.map(|way| nanos(timings, format, way)))
    });
    let calls = calls::CALLS.iter().map(|&(call, way, about)| {
        (call, about, Operation::ALL.map(|own| nanos(timings, call, own).filter(|_| own == way)))
    });
    let ran = formats.chain(calls).filter(|(.., ways)| ways.iter().any(Option::is_some));
    let mean = Measurement::sole(geometric_mean(ratios(timings).map(|ratio| ratio.value)));
    let targets = [
        Target::at_most("Wire ÷ hand, geometric mean of the other formats", 1.1, [mean]),
        Target::at_most("Wire ÷ hand, each of the other formats", 1.5, ratios(timings)),
    ];
    Section {
        title: "Other formats",
        legend: "Wire's time over that of hand-written code. In brackets, Wire's time for a message.",
        columns: ["", "Decode", "Encode", Section::NOTES].map(String::from).into(),
        rows: ran
            .map(|(name, about, [decode, encode])| {
                vec![name.into(), cell(decode), cell(encode), about.into()]
            })
            .collect(),
        targets: targets.into_iter().flatten().collect(),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn both_codecs_give_the_right_bytes_for_every_format() {
        assert_eq!(super::cases().len(), super::FORMATS.len() * 4 + super::calls::CALLS.len() * 2);
    }
}
