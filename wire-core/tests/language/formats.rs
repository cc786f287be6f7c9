//! The constructs together, as real formats have them.

use std::hash::Hasher;

use wire_core::{Derived, Wire};

use crate::harness::{both_ways, refused};

/// The sum of the bytes.
#[derive(Default)]
struct Sum(u64);

impl Hasher for Sum {
    fn write(&mut self, bytes: &[u8]) {
        self.0 += bytes.iter().map(|&byte| u64::from(byte)).sum::<u64>();
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

#[test]
fn chunks_have_a_length_a_type_and_a_checksum() {
    const HEAD: u32 = u32::from_be_bytes(*b"HEAD");
    const MAGIC: &[u8] = b"\x89P";
    #[derive(Wire, Debug, PartialEq)]
    #[wire(be)]
    enum Data<'a> {
        #[wire(case = HEAD)]
        Head {
            #[wire(u16, range = 1..)]
            width: u16,
        },
        #[wire(default)]
        Other {
            #[wire(selector)]
            kind: u32,
            #[wire(size = remaining)]
            bytes: &'a [u8],
        },
    }
    #[derive(Wire, Debug, PartialEq)]
    #[wire(msb_first)]
    struct Chunk<'a> {
        #[wire(u8)]
        length: Derived,
        #[wire(u32)]
        kind: Derived,
        #[wire(select = kind, size = length, max = 1 << 4)]
        data: Data<'a>,
        #[wire(u8, checksum = Sum, over = kind..crc)]
        crc: Derived,
    }
    #[derive(Wire, Debug, PartialEq)]
    #[wire(be)]
    struct File<'a> {
        #[wire(magic = MAGIC)]
        magic: (),
        #[wire(count = remaining)]
        chunks: &'a [Chunk<'a>],
    }
    let chunk = |data| Chunk { data, ..Chunk::empty() };
    let chunks = Vec::leak(vec![
        chunk(Data::Head { width: 2 }),
        chunk(Data::Other { kind: 1, bytes: &[7] }),
    ]);
    both_ways(File { magic: (), chunks }, "89 50 02 48 45 41 44 00 02 14 01 00 00 00 01 07 08");
    assert_eq!(
        refused::<File>("89 50 00 00 00 00 01 01 00 00 00 00 01 02"),
        "File.chunks[1].crc at bit 104: the checksum is 0x2, and the bytes that it covers give 0x1"
    );
}

#[test]
fn options_end_at_a_mark_or_with_their_header() {
    #[derive(Wire, Debug, PartialEq)]
    #[wire(msb_first, select = u8)]
    enum Choice {
        #[wire(case = 1)]
        Nothing,
        #[wire(case = 2)]
        Size(#[wire(u8, magic = 4)] (), #[wire(u16)] u16),
        #[wire(case = 3..)]
        Other(#[wire(selector)] u8, #[wire(size = u8 - 2)] Vec<u8>),
    }
    #[derive(Wire, Debug, PartialEq)]
    #[wire(msb_first)]
    struct Segment {
        #[wire(u4, range = 1..=15)]
        words: Derived,
        #[wire(pad = 3)]
        reserved: (),
        #[wire(u1)]
        urgent: bool,
        #[wire(u8, spans = ..)]
        total: Derived,
        #[wire(size = 2 * (words - 1))]
        options: Vec<Choice>,
        #[wire(size = total - words * 2 - 1)]
        payload: Vec<u8>,
        #[wire(u8, spans = payload..=payload)]
        again: Derived,
    }
    #[derive(Wire, Debug, PartialEq)]
    struct Ended(#[wire(until = 0xff)] Vec<Choice>);
    let options = || vec![Choice::Size((), 1460), Choice::Nothing, Choice::Other(9, vec![7])];
    both_ways(
        Segment { urgent: true, options: options(), payload: vec![1], ..Segment::empty() },
        "51 0c 02 04 05 b4 01 09 03 07 01 01",
    );
    both_ways(Ended(options()), "02 04 05 b4 01 09 03 07 ff");
}

#[test]
fn a_header_selects_and_sizes_what_follows() {
    #[derive(Wire, Clone, Copy, Debug, PartialEq)]
    enum Kind {
        Publish = 3,
        Ping = 12,
    }
    #[derive(Wire, Debug, PartialEq)]
    #[wire(msb_first)]
    struct Head {
        #[wire(u4)]
        kind: Kind,
        #[wire(u4)]
        flags: u8,
    }
    #[derive(Wire, Debug, PartialEq)]
    #[wire(be, given(qos))]
    enum Body<'a> {
        #[wire(case = Kind::Publish)]
        Publish {
            #[wire(var_u28, spans = topic..)]
            len: Derived,
            #[wire(utf8, size = u16)]
            topic: &'a str,
            #[wire(u16, when = qos > 0)]
            id: Option<u16>,
            #[wire(size = remaining)]
            payload: &'a [u8],
        },
        #[wire(case = Kind::Ping)]
        Ping(#[wire(var_u28, magic = 0)] ()),
    }
    #[derive(Wire, Debug, PartialEq)]
    struct Packet<'a> {
        head: Head,
        #[wire(select = head.kind, pass(qos = head.flags >> 1 & 3))]
        body: Body<'a>,
        #[wire(f32, be)]
        after: f32,
    }
    let body = Body::Publish { len: Derived, topic: "a", id: Some(10), payload: b"x" };
    both_ways(
        Packet { head: Head { kind: Kind::Publish, flags: 2 }, body, after: 1.0 },
        "32 06 00 01 61 00 0a 78 3f 80 00 00",
    );
    both_ways(Packet::empty(), "30 02 00 00 00 00 00 00");
}

#[test]
fn boxes_recur_in_options_in_sizes_and_through_structs() {
    #[derive(Wire, Debug, PartialEq)]
    #[wire(msb_first)]
    struct Link<'a> {
        #[wire(u6, count = u1)]
        value: &'a [u8],
        #[wire(when = u1)]
        next: Option<Box<Self>>,
    }
    #[derive(Wire, Debug, PartialEq)]
    struct Pair {
        #[wire(select = u8)]
        left: Box<Term>,
        #[wire(select = u8, size = u8)]
        right: Box<Term>,
    }
    #[derive(Wire, Debug, PartialEq)]
    enum Term {
        #[wire(case = 0)]
        Pair(Pair),
        #[wire(case = 1)]
        Leaf(#[wire(zigzag_i32, size = u8)] Vec<i32>),
    }
    both_ways(Link { value: &[3], next: Some(Box::new(Link::empty())) }, "87 00");
    let leaf = |numbers| Box::new(Term::Leaf(numbers));
    both_ways(Pair { left: leaf(vec![-1]), right: leaf(vec![]) }, "01 01 01 01 01 00");
    assert_eq!(Pair::decode(&Pair::empty().to_bytes().unwrap()).unwrap(), Pair::empty());
}

#[test]
fn constants_stand_wherever_literals_do() {
    const TWO: u16 = 2;
    mod limits {
        pub const LOW: i8 = -2;
    }
    #[derive(Wire, Clone, Copy, Debug, PartialEq)]
    enum Level {
        #[wire(value = TWO)]
        Low,
        High,
    }
    #[derive(Wire, Debug, PartialEq)]
    struct All<const N: usize> {
        #[wire(u4, magic = TWO)]
        magic: (),
        #[wire(pad = TWO)]
        pad: (),
        #[wire(u2)]
        level: Level,
        #[wire(i8, range = limits::LOW..=TWO)]
        ranged: i8,
        #[wire(u8, when = ranged, equals = TWO)]
        equal: Option<u8>,
        #[wire(u8, until = TWO, max = TWO)]
        marked: Vec<u8>,
        #[wire(u8, count = N)]
        generic: Vec<u8>,
        #[wire(utf8, size = TWO + 1)]
        text: String,
        #[wire(u8, count = u8 * TWO)]
        scaled: Vec<u8>,
        #[wire(align = TWO)]
        gap: (),
    }
    let all = All::<1> {
        level: Level::High,
        ranged: 2,
        equal: Some(9),
        text: "a".into(),
        scaled: vec![5, 6],
        ..All::empty()
    };
    both_ways(all, "c2 02 09 02 00 61 00 00 01 05 06 00");

    #[derive(Wire, Debug, PartialEq)]
    struct Flagged {
        #[wire(u8)]
        kind: Derived,
        #[wire(u8, when = kind == TWO)]
        value: Option<u8>,
    }
    both_ways(Flagged { kind: Derived, value: Some(1) }, "02 01");
    both_ways(Flagged::empty(), "00");
}
