//! Random layouts, printed as declarations, compiled, and held against the interpreter.
//!
//! The compiled program draws the same layouts again from the seed, so it has both each declaration
//! and the layout that it was printed from. `WIRE_SEED` chooses another set.

mod describe;
mod generate;
mod hold;

use wire_core::layout::Store;
use wire_core::{Address, Direction, Wire};
use wire_xtask::import::{Module, ModuleTree, Storage};

use crate::harness::{Project, succeeded};

const LAYOUTS: usize = 300;

fn project(name: &str) -> Project {
    let seed: u64 = std::env::var("WIRE_SEED").map_or(1, |seed| seed.parse().unwrap());
    let main = format!(
        "mod describe;\nmod generate;\nmod hold;\npub mod protocol;\n\
         fn main() {{
             let store = wire_core::layout::Store::new();
             let layouts = generate::layouts({seed}, {LAYOUTS}, &store);
             let tally = hold::hold(&protocol::REGISTRY, &layouts);
             assert!(tally.faults.is_empty(), \"{{}}\", tally.faults.join(\"\\n\\n\"));
             println!(\"{{}} accepted, {{}} refused\", tally.accepted, tally.refused);
         }}"
    );
    let project = Project::new(name, "fastrand = \"2\"", &main);
    project.write("src/describe.rs", include_str!("describe.rs"));
    project.write("src/generate.rs", include_str!("generate.rs"));
    project.write("src/hold.rs", include_str!("hold.rs"));

    let store = Store::new();
    let mut tree = ModuleTree::open(&project.out()).unwrap();
    let module = Module::new("random", "Random declarations.");
    for (opcode, layout) in (0..).zip(generate::layouts(seed, LAYOUTS, &store)) {
        tree.set_storage(if opcode % 3 == 0 { Storage::Owned } else { Storage::Borrowed });
        let address = Address::Opcode { opcode, direction: Direction::ToClient };
        tree.declare_message(&module, layout, layout.name, address).unwrap();
    }
    tree.write().unwrap();
    project
}

#[test]
fn random_declarations_agree_with_the_interpreter() {
    println!("{}", project("random-declarations").run(&[]));
}

#[test]
#[ignore = "builds with optimisation, which takes minutes"]
fn slow_random_declarations_agree_when_optimised() {
    println!("{}", succeeded(project("random-optimised").cargo(&["run", "--quiet", "--release"])));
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
    let constructs = "Signed Float PackedFloat Big Named Only padding bytes counts_itself:_true \
        aligned:_true Wide Narrow WideTerminated Terminated Utf8 Ascii raw bit_array sized union \
        default optional enciphered Literal Prefix Remaining Given Peer Minus CountOnes Equals \
        derived Word flatten secret trailing_bytes";
    for construct in constructs.split(' ') {
        assert!(text.contains(&construct.replace(":_", ": ")), "no layout has {construct}");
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
