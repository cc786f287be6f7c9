//! Random layouts, printed as declarations, compiled, and held against the interpreter.
//!
//! The compiled program draws the same layouts again from the seed, so it has both each declaration
//! and the layout that it was printed from. `WIRE_SEED` chooses another set.

mod describe;
mod generate;
mod hold;
mod scrambler;

use std::path::Path;

use wire_core::layout::Store;
use wire_core::{Address, Direction, Wire};
use wire_xtask::import::{Module, ModuleTree, Storage};

use crate::harness::{Project, files, succeeded};

const LAYOUTS: usize = 300;

/// The folder of this module, whose children the compiled program has too.
const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/imported/random");

fn seed() -> u64 {
    std::env::var("WIRE_SEED").map_or(1, |seed| seed.parse().unwrap())
}

fn project(name: &str) -> Project {
    let main = include_str!("../programs/hold_random.rs");
    let project = Project::new(name, "fastrand = \"2\"", main);
    for (path, text) in files(SOURCES.as_ref()) {
        if path != Path::new("mod.rs") {
            project.write(&format!("src/{}", path.display()), &text);
        }
    }

    let store = Store::new();
    let mut tree = ModuleTree::open(&project.out()).unwrap();
    let module = Module::new("random", "Random declarations.");
    for (opcode, layout) in (0..).zip(generate::layouts(seed(), LAYOUTS, &store)) {
        tree.set_storage(if opcode % 3 == 0 { Storage::Owned } else { Storage::Borrowed });
        let address = Address::Opcode { opcode, direction: Direction::ToClient };
        tree.declare_message(&module, layout, layout.name, address).unwrap();
    }
    tree.write().unwrap();
    project
}

#[track_caller]
fn assert_agree(name: &str, profile: &str) {
    let (seed, count) = (seed().to_string(), LAYOUTS.to_string());
    let run = ["run", "--quiet", "--profile", profile, "--", &seed, &count];
    let tally = succeeded(project(name).cargo(&run));
    let (accepted, refused) = tally.split_once(' ').unwrap();
    let [accepted, refused] = [accepted, refused].map(|count| count.parse::<usize>().unwrap());
    assert!(accepted > 0 && refused > 0, "{accepted} accepted, {refused} refused");
}

#[test]
fn random_declarations_agree_with_the_interpreter() {
    assert_agree("random-declarations", "dev");
}

#[test]
#[ignore = "builds with optimisation, which takes minutes"]
fn slow_random_declarations_agree_when_optimised() {
    assert_agree("random-optimised", "release");
}

#[test]
#[ignore = "needs rustfmt and clippy"]
fn random_declarations_are_formatted_and_lint_free() {
    project("random-linted").lint();
}

#[test]
fn the_layouts_use_every_construct() {
    let store = Store::new();
    let layouts = generate::layouts(1, LAYOUTS, &store);
    let text: String = layouts.iter().map(|layout| describe::layout(layout)).collect();
    // A colon stays with its word, so that a word's `bytes:` is not taken for the shape `bytes`.
    let is_gap = |c: char| !(c.is_alphanumeric() || c == '_' || c == ':');
    let tokens: Vec<_> = text.split(is_gap).filter(|token| !token.is_empty()).collect();
    let constructs = "Signed, Float, PackedFloat, Big, Named, Only, padding, bytes, \
        counts_itself: true, aligned: true, Wide, Narrow, WideTerminated, Terminated, Utf8, Ascii, \
        raw, bit_array, sized, default, enciphered, list Literal, list Prefix, list Input, \
        list Remaining, union Prefix, union Input, optional Prefix, optional Input, \
        optional Remaining, Given, Peer, Minus, CountOnes, Equals, derived, Word, flatten, secret, \
        trailing_bytes";
    for construct in constructs.split(", ") {
        let words: Vec<_> = construct.split(' ').collect();
        assert!(tokens.windows(words.len()).any(|run| run == words), "no layout has {construct}");
    }
}

#[test]
fn a_declaration_that_differs_from_its_layout_is_caught() {
    #[derive(Wire)]
    #[wire(opcode = 0, to_client)]
    struct Narrower {
        #[wire(u7)]
        unknown0: u8,
    }
    wire_core::registry! { static REGISTRY = [Narrower]; }

    let store = Store::new();
    let faults = |tree| hold::hold(&REGISTRY, &[wire_facts::parse_tree(tree, "", &store).unwrap()]);
    let agreeing = faults("7");
    assert_eq!(agreeing.faults, [""; 0]);
    assert!(agreeing.accepted > 0 && agreeing.refused > 0);
    assert_eq!(faults("8").faults.len(), 2, "the layout and a payload should each show it");
}
