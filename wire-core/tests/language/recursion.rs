//! Types that hold themselves.

use wire_core::interpreter::Interpreter;
use wire_core::sample::Sampler;
use wire_core::{Arena, Cause, Derived, MAX_NESTING, Wire};

use crate::harness::both_ways;

#[derive(Wire, Debug, PartialEq)]
struct Tree<'a>(#[wire(count = u8)] &'a [Self]);

#[derive(Wire, Debug, PartialEq)]
#[wire(select = u8)]
enum Sum {
    #[wire(case = 0)]
    Add(Box<Self>, Box<Self>),
    #[wire(case = 1)]
    Number(#[wire(u8)] u8),
}

#[derive(Wire, Debug, PartialEq)]
enum Tag {
    #[wire(case = 1)]
    Byte(#[wire(i8)] i8),
    #[wire(case = 9)]
    List {
        #[wire(u8)]
        kind: u8,
        #[wire(select = kind, count = u8)]
        items: Vec<Tag>,
    },
    #[wire(case = 10)]
    Compound(#[wire(until = 0)] Vec<Entry>),
}

#[derive(Wire, Debug, PartialEq)]
struct Entry {
    #[wire(u8)]
    kind: Derived,
    #[wire(utf8, size = u8)]
    name: String,
    #[wire(select = kind)]
    tag: Tag,
}

#[test]
fn a_type_holds_itself_in_a_list_in_a_box_or_through_another() {
    both_ways(Tree(&[Tree(&[]), Tree(&[Tree(&[])])]), "02 00 01 00");
    both_ways(Sum::Add(Box::new(Sum::empty()), Box::new(Sum::Number(2))), "00 01 00 01 02");
    let entry = |name: &str, tag| Entry { kind: Derived, name: name.into(), tag };
    let list = Tag::List { kind: 1, items: vec![Tag::Byte(-1)] };
    both_ways(entry("", Tag::Compound(vec![entry("a", list)])), "0a 00 09 01 61 01 01 ff 00");
}

#[test]
fn nesting_past_the_limit_is_an_error_both_ways() {
    let compounds = |depth| [[10, 0].repeat(depth), vec![0; depth]].concat();
    let bytes = compounds(128);
    assert_eq!(Entry::decode(&bytes).unwrap().to_bytes().unwrap(), bytes);
    let interpreter = Interpreter::new(Entry::LAYOUT);
    assert_eq!(interpreter.encode(&interpreter.decode(&bytes).unwrap()).unwrap(), bytes);
    for depth in [MAX_NESTING + 1, 1_000_000] {
        assert_eq!(Entry::decode(&compounds(depth)).unwrap_err().cause(), &Cause::TooDeep);
        assert_eq!(interpreter.decode(&compounds(depth)).unwrap_err().cause(), &Cause::TooDeep);
        assert_eq!(Sum::decode(&vec![0; depth + 1]).unwrap_err().cause(), &Cause::TooDeep);
    }
    let chain = |depth| (1..depth).fold(Tree(&[]), |inner, _| Tree(Vec::leak(vec![inner])));
    let bytes = chain(MAX_NESTING).to_bytes().unwrap();
    assert!(Tree::decode_in(&bytes, &Arena::new()).is_ok());
    assert_eq!(chain(100_000).to_bytes().unwrap_err().cause(), &Cause::TooDeep);
}

/// Work that doubled at each level would never end.
#[test]
fn sizes_in_varints_are_added_up_once_at_each_level() {
    #[derive(Wire, Debug, PartialEq)]
    struct Node {
        #[wire(var_u32, spans = len..)]
        total: Derived,
        #[wire(var_u32)]
        len: Derived,
        #[wire(size = len)]
        children: Vec<Self>,
    }
    let chain =
        (0..100).fold(Node::empty(), |inner, _| Node { children: vec![inner], ..Node::empty() });
    assert_eq!(Node::decode(&chain.to_bytes().unwrap()).unwrap(), chain);
}

#[derive(Wire, Debug, PartialEq)]
#[wire(select = u8)]
enum Negation<'a> {
    #[wire(case = 0)]
    Not(#[wire(count = 1)] &'a [Negation<'a>]),
    #[wire(case = 1)]
    True,
}

#[test]
fn a_slice_of_one_item_stands_for_a_box() {
    both_ways(Negation::Not(&[Negation::Not(&[Negation::True])]), "00 00 01");
    assert_eq!(Negation::empty(), Negation::True);

    let (endless, arena) = (vec![0; 100_000], Arena::new());
    assert_eq!(Negation::decode_in(&endless, &arena).unwrap_err().cause(), &Cause::TooDeep);
    let error = Interpreter::new(Negation::LAYOUT).decode(&endless).unwrap_err();
    assert_eq!(error.cause(), &Cause::TooDeep);
}

#[test]
fn items_of_whole_bytes_leave_the_byte_boundary_and_come_back() {
    #[derive(Wire, Debug, PartialEq)]
    struct Nibble(#[wire(u4)] u8);
    #[derive(Wire, Debug, PartialEq)]
    struct Node<'a>(
        #[wire(u8)] u8,
        #[wire(count = u8)] &'a [Nibble],
        #[wire(until = 0)] &'a [Self],
        #[wire(count = u8)] &'a [Self],
    );

    // The second child starts half way through a byte.
    const CHILDREN: &[Node<'_>] = &[
        Node(0x22, &[Nibble(5)], &[], &[]),
        Node(0x34, &[Nibble(6)], &[], &[]),
        Node(0x77, &[], &[], &[]),
    ];
    let children = "22 01 05 00 40 13 60 00 00 77 00 00 00";
    both_ways(Node(0x11, &[], CHILDREN, &[]), &format!("11 00 {children} 00 00"));
    both_ways(Node(0x11, &[], &[], CHILDREN), &format!("11 00 00 03 {children}"));
}

#[test]
fn samples_reach_the_arms_that_recur_or_only_those_that_are_wanted() {
    let sampler = Sampler::new(Entry::LAYOUT).unwrap();
    let mut left_out = 0;
    for seed in 0..20 {
        assert_eq!(sampler.unreached(&sampler.covering(seed).unwrap()), [""; 0]);

        let samples = sampler.reaching(seed, |arm| arm.name() == Some("Compound")).unwrap();
        let unreached = sampler.unreached(&samples);
        assert!(!unreached.iter().any(|path| path.ends_with("Compound")), "{unreached:?}");
        left_out += unreached.len();
    }
    assert!(left_out > 0);
}

#[test]
fn a_field_names_a_number_in_the_second_use_of_a_type_that_holds_itself() {
    #[derive(Wire, Debug, PartialEq)]
    struct Branch {
        #[wire(u8)]
        weight: u8,
        #[wire(count = u8)]
        twigs: Vec<Self>,
    }
    #[derive(Wire, Debug, PartialEq)]
    struct Fork {
        left: Branch,
        right: Branch,
        #[wire(u8, count = right.weight)]
        leaves: Vec<u8>,
    }
    let branch = |weight| Branch { weight, twigs: Vec::new() };
    both_ways(Fork { left: branch(1), right: branch(2), leaves: vec![7, 8] }, "01 00 02 00 07 08");
}
