//! Comparing a declaration with a side that has a tree.

use serde_json::json;
use wire_core::Wire;

use crate::{assert_agrees, assert_finds, check_layout, check_side, check_trees, tree_side};

#[test]
fn widths_compare_exactly() {
    assert_agrees(&check_trees("16 w", "16 w"));
    assert_finds(&check_trees("1 16 1", "1 8 8 1"), &["[1] | `16` | `8 8` | M.unknown1"]);
}

#[test]
fn a_mark_must_be_matched_and_a_plain_width_matches_any_encoding() {
    assert_agrees(&check_trees("32 16 16 32f 8s", "32f 16h 16s 32f 8s"));
    assert_finds(&check_trees("32f", "32"), &["[0] | `32f` | `32` | M.unknown0"]);
    assert_finds(&check_trees("16s", "16h"), &["[0] | `16s` | `16h` | M.unknown0"]);
    assert_finds(&check_trees("16", "15s"), &["[0] | `16` | `15s` | M.unknown0"]);
}

#[test]
fn no_kind_of_string_or_blob_is_another() {
    let kinds = ["w", "n", "t", "b32", "b32a", "b16", "32"];
    for theirs in kinds {
        for ours in kinds {
            assert_eq!(check_trees(theirs, ours).passed(), theirs == ours, "{theirs} and {ours}");
        }
    }
}

#[test]
fn a_disagreement_is_named_by_its_node_path_and_our_field() {
    let tree = |width| format!("14 64 w 5 [3:4 16 16 {{0:0=(1),2=({width} 1)}}] 16");
    assert_finds(
        &check_trees(&tree(32), &tree(3)),
        &["[4].element[3].arm 0x02[0] | `32` | `3` | M.unknown4[].unknown3.Case2.unknown0"],
    );
}

#[test]
fn one_disagreement_hides_no_other() {
    assert_finds(
        &check_trees("1 2 3 4 5 [4:6]", "9 2 4 3 5 [4:7]"),
        &[
            "[0] | `1` | `9` | M.unknown0",
            "[2] | `3 4` | `4 3` | M.unknown2",
            "[5].element[0] | `6` | `7` | M.unknown5[]",
        ],
    );
}

#[test]
fn a_missing_or_extra_field_is_one_disagreement_and_what_follows_is_still_compared() {
    assert_finds(
        &check_trees("1 2 3 [2:4] [0:5]", "1 3 [1:4] [0:5]"),
        &["[1] | `2` | nothing | M.unknown1"],
    );
    assert_finds(
        &check_trees("1 3 [1:4]", "1 2 3 [2:5]"),
        &["[1] | nothing | `2` | M.unknown1", "[2].element[0] | `4` | `5` | M.unknown3[]"],
    );
    assert_finds(&check_trees("8 8 8", "8 8"), &["[2] | `8` | nothing | M.unknown1"]);
    assert_finds(&check_trees("8", ""), &["[0] | `8` | nothing | M"]);
}

#[test]
fn the_same_field_must_count_or_select() {
    assert_finds(
        &check_trees("8 8 [0:1]", "8 8 [1:1]"),
        &[
            "[2] | an array counted by the `8` at node 0 | an array counted by the `8` at node 1 | M.unknown2",
        ],
    );
    assert_finds(
        &check_trees("8 8 {1:0=()}", "8 8 {0:0=()}"),
        &[
            "[2] | a union selected by the `8` at node 1 | a union selected by the `8` at node 0 | M.unknown2",
        ],
    );
}

#[test]
fn a_count_within_a_disagreement_is_followed_by_its_position_there() {
    let differing = "[1] | `3 4` | `5 6` | M.unknown1";
    assert_finds(&check_trees("9 3 4 [2:1]", "9 5 6 [2:1]"), &[differing]);
    assert_finds(
        &check_trees("9 3 4 [2:1]", "9 5 6 [1:1]"),
        &[
            differing,
            "[3] | an array counted by the `4` at node 2 | an array counted by the `5` at node 1 | M.unknown3",
        ],
    );
    assert_finds(
        &check_trees("9 3 4 [1:1]", "9 4 [1:1]"),
        &[
            "[1] | `3` | nothing | M.unknown1",
            "[3] | an array counted by the `3` at node 1 | an array counted by the `4` at node 1 | M.unknown2",
        ],
    );
}

#[derive(Wire)]
struct Optional {
    #[wire(u18, when = u1)]
    item: Option<u32>,
}

#[test]
fn an_array_an_option_and_a_union_under_one_bit_are_the_same() {
    let forms = ["1 [0:18]", "1 {0:0=(),1=(18)}"];
    for theirs in forms {
        assert_agrees(&check_layout(tree_side(theirs), Optional::LAYOUT));
        for ours in forms {
            assert_agrees(&check_trees(theirs, ours));
        }
    }
}

#[test]
fn under_one_bit_the_contents_are_compared_along_the_tables_path() {
    assert_finds(
        &check_trees("1 [0:8]", "1 {0:0=(),1=(9)}"),
        &["[1].element[0] | `8` | `9` | M.unknown1.Case1.unknown0"],
    );
    assert_finds(
        &check_trees("1 {0:0=(),1=(8)}", "1 [0:9]"),
        &["[1].arm 0x01[0] | `8` | `9` | M.unknown1[]"],
    );
}

#[test]
fn no_other_array_is_a_union() {
    for (array, union) in [
        ("2 [0:8]", "2 {0:0=(),1=(8)}"),
        ("1 [0:8]", "1 {0:0=(1),1=(8)}"),
        ("1 [0:8]", "1 {0:0=(8),1=()}"),
        ("1 [0:8]", "1 {0:1=(8)}"),
        ("1 [0:8]", "1 {0:0=()}"),
    ] {
        assert!(!check_trees(array, union).passed(), "{union}");
        assert!(!check_trees(union, array).passed(), "{union}");
    }
}

#[test]
fn a_missing_arm_and_an_extra_arm_disagree() {
    assert_finds(
        &check_trees("8 {0:0=(),1=(3)}", "8 {0:0=(),200=()}"),
        &[
            "[1].arm 0x01 | an arm of `3` | no such arm | M.unknown1",
            "[1].arm 0xC8 | no such arm | an arm of nothing | M.unknown1.Case200",
        ],
    );
}

#[test]
fn an_extra_arm_of_a_wide_selector_disagrees_only_where_it_was_probed() {
    for (bits, top, all_ones) in [(9, 256, 511), (16, 32768, 65535), (64, 1 << 63, u64::MAX)] {
        let disagreements = |case| {
            let ours = format!("{bits} {{0:{case}=(1)}}");
            check_trees(&format!("{bits} {{0:7=(1)}}"), &ours).disagreements.len()
        };
        // One of each count is the arm for 7, which we lack.
        for case in [0, 1, 2, 3, 255, 256, top, all_ones] {
            assert_eq!(disagreements(case), 2, "{case} of {bits} bits");
        }
        for case in [4, 254, 257, top + 1, all_ones - 1] {
            assert_eq!(disagreements(case), 1, "{case} of {bits} bits");
        }
    }
}

#[test]
fn an_arm_that_the_tables_selector_is_too_narrow_for_disagrees() {
    assert_finds(
        &check_trees("1 {0:0=(),1=(3)}", "2 {0:0=(),1=(3),2=(4)}"),
        &[
            "[0] | `1` | `2` | M.unknown0",
            "[1].arm 0x02 | no such arm | an arm of `4` | M.unknown1.Case2",
        ],
    );
}

#[test]
fn a_signed_case_is_compared_as_its_bits() {
    assert_agrees(&check_trees("8 {0:0=(),255=(1)}", "8s {0:-1=(1),0=()}"));
    assert_agrees(&check_trees("8s {0:-1=(1),0=()}", "8s {0:0=(),255=(1)}"));
}

#[derive(Wire)]
#[wire(select = u3)]
enum Open {
    #[wire(case = [0, 1])]
    Known(#[wire(selector)] u8),
    #[wire(default)]
    Other(#[wire(selector)] u8, #[wire(u4)] u8),
}

#[test]
fn a_default_arm_stands_for_every_selector_that_we_do_not_list() {
    let check = |tree| check_layout(tree_side(tree), Open::LAYOUT);
    assert_agrees(&check("3 {0:0=(),1=(),2=(4),3=(4),4=(4),5=(4),6=(4),7=(4)}"));
    assert_finds(
        &check("3 {0:0=(),1=(),3=(4)}"),
        &["[1] | no arm for 2, 4 to 7 | a default arm of `4` | Open.Other"],
    );
}

#[derive(Wire)]
struct Flags<'a> {
    #[wire(u1, count = u8, bit_array)]
    flags: &'a [bool],
}

#[derive(Wire)]
struct Rest<'a> {
    #[wire(u8)]
    first: u8,
    #[wire(size = remaining)]
    rest: &'a [u8],
}

#[derive(Wire)]
struct Envelope<'a> {
    #[wire(blob = u32, counts_itself)]
    payload: &'a [u8],
}

#[test]
fn what_a_table_cannot_say_disagrees() {
    assert_finds(
        &check_layout(tree_side("8 [0:1]"), Flags::LAYOUT),
        &["[1] | `[0:1]` | `[0:1]a` | Flags.flags"],
    );
    assert_finds(
        &check_layout(tree_side("8 [0:8]"), Rest::LAYOUT),
        &["[1] | an array counted by the `8` at node 0 | an array counted by `*` | Rest.rest"],
    );
    assert_finds(
        &check_layout(tree_side("b32"), Envelope::LAYOUT),
        &["[0] | `b32` | `b32c` | Envelope.payload"],
    );
}

#[derive(Wire)]
#[wire(be)]
struct BigEndian<'a> {
    #[wire(u24, count = u16)]
    items: &'a [u32],
    #[wire(blob = u16)]
    rest: &'a [u8],
}

#[test]
fn a_big_endian_field_disagrees_with_a_tree_and_with_a_summary() {
    assert_finds(
        &check_layout(tree_side("16 [0:24] b16"), BigEndian::LAYOUT),
        &[
            "[0] | `16` | `16be` | BigEndian.items",
            "[1].element[0] | `24` | `24be` | BigEndian.items[]",
            "[2] | `b16` | `b16be` | BigEndian.rest",
        ],
    );
    assert_finds(
        &check_layout(json!({"kind": "computed", "widths": [16, 16]}), BigEndian::LAYOUT),
        &[
            "[0] | only little endian | `16be` | BigEndian.items",
            "[1].element[0] | only little endian | `24be` | BigEndian.items[]",
            "[2] | only little endian | `b16be` | BigEndian.rest",
        ],
    );
}

#[test]
fn a_tree_that_holds_itself_is_not_comparable_but_its_summary_still_counts() {
    let side = json!({"kind": "computed", "widths": [3], "tree": "3 [0:?]"});
    let report = check_side(side.clone(), "3 [0:8]");
    assert_eq!((report.agree, report.not_comparable.len(), report.disagreements.len()), (0, 1, 0));
    assert_finds(&check_side(side, "4 [0:8]"), &["[0] | 3 at width 0 | 4 | M.unknown0"]);
}
