//! Parsing tree text.

use wire_core::layout::{Shape, Store};
use wire_facts::{MAX_TREE_DEPTH, MAX_TREE_NODES, TreeError, parse_tree};

fn reprint(text: &str) -> Result<String, TreeError> {
    parse_tree(text, "M", &Store::new()).map(ToString::to_string)
}

#[test]
fn every_kind_of_node_prints_as_it_was_written() {
    for text in [
        "",
        "1 64 5s 32f 64f 16h w n t b32 b16a",
        "3 8 [0:15 32] [0:w] [1:]",
        "8 {0:0=(8),2=(),200=(4 [0:1 {0:1=(n)}])}",
        "3s {0:-4=(1),-1=(),3=(2)}",
    ] {
        assert_eq!(reprint(text).unwrap(), text);
    }
}

#[test]
fn a_signed_selector_takes_a_case_as_its_unsigned_bits() {
    assert_eq!(
        reprint("8s {0:127=(1),128=(2),255=(3)}").unwrap(),
        "8s {0:-128=(2),-1=(3),127=(1)}"
    );
    assert_eq!(reprint("8s {0:256=()}").unwrap(), "8s {0:256=()}");
}

#[test]
fn only_governing_fields_are_derived_and_a_lone_element_is_no_struct() {
    let store = Store::new();
    let [count, plain, list] = parse_tree("3 3 [0:18]", "M", &store).unwrap().fields() else {
        panic!("three fields");
    };
    assert_eq!((count.derived, plain.derived, list.name), (true, false, "unknown2"));
    assert!(matches!(list.shape, Shape::Repeat(_, Shape::Int(_))));
}

#[test]
fn a_question_mark_is_parsed_but_gives_no_layout() {
    assert_eq!(reprint("3 [0:8 ?] 8"), Err(TreeError::HoldsItself));
    assert!(matches!(reprint("? 65"), Err(TreeError::Malformed { character: 3, .. })));
}

#[test]
fn malformed_text_gets_its_place_and_cause() {
    for (text, error) in [
        ("0", "1: a width is 1 to 64, not 0"),
        ("8 65", "3: a width is 1 to 64, not 65"),
        ("8 12f", "3: a float has 32 or 64 bits, not 12"),
        ("32h", "1: a packed float has 16 bits, not 32"),
        ("8  8", "3: expected a node, found ` `"),
        ("8 ", "3: expected a node, found the end"),
        ("8é", "2: expected a space or the end, found `é`"),
        ("b", "2: expected the width of the blob's length, found the end"),
        ("99999999999999999999", "1: a number of over 64 bits"),
        ("8 [0:8", "7: expected a space or `]`, found the end"),
        ("8 [0 8]", "5: expected `:`, found ` `"),
        ("8 [1:8]", "4: node 1 is not an earlier field of the same sequence"),
        ("w [0:8]", "4: node 0 is not an earlier field of the same sequence"),
        ("8 [0:[0:8]]", "7: node 0 is not an earlier field of the same sequence"),
        ("8 {0:}", "6: expected an arm's selector, found `}`"),
        ("8 {0:-1=()}", "6: expected an arm's selector, found `-`"),
        ("8 {0:1=() 2=()}", "10: expected `,` or `}`, found ` `"),
        ("8 {0:1=(),1=()}", "11: a second arm for selector 1"),
        ("8s {0:-1=(),255=()}", "13: a second arm for selector -1"),
        ("8 {0:2=(),1=()}", "11: arms must ascend, but 1 follows 2"),
    ] {
        assert_eq!(reprint(text).unwrap_err().to_string(), format!("at character {error}"));
    }
}

#[test]
fn depth_is_limited() {
    let nested = |depth| format!("{}8{}", "8 [0:".repeat(depth), "]".repeat(depth));
    assert!(reprint(&nested(MAX_TREE_DEPTH)).is_ok());
    for depth in [MAX_TREE_DEPTH + 1, 1_000_000] {
        assert!(reprint(&nested(depth)).unwrap_err().to_string().contains("the limit of 64"));
    }
    let siblings = format!("8{}", " [0:8]".repeat(2 * MAX_TREE_DEPTH));
    assert!(reprint(&siblings).is_ok());
}

#[test]
fn size_is_limited() {
    let run = |nodes| parse_tree(&vec!["1"; nodes].join(" "), "M", &Store::new()).map(|_| ());
    assert_eq!(run(MAX_TREE_NODES), Ok(()));
    assert!(run(MAX_TREE_NODES + 1).unwrap_err().to_string().contains("the limit of 262144"));
}
