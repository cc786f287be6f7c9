//! Comparing a declaration with a side that has no tree.

use serde_json::{Value, json};
use wire_core::{Direction, Wire, layout::Store};
use wire_facts::{Declaration, Table, parse_tree};

use crate::{assert_agrees, assert_finds, check_layout, check_side};

fn widths(tree: &str, direction: Direction) -> Vec<u32> {
    let store = Store::new();
    let layout = parse_tree(tree, "M", &store).unwrap();
    Table::of(&[Declaration { op: 1, dir: direction, layout }][..]).sides()[0]
        .widths
        .clone()
        .unwrap()
}

fn parts(bits: u32, parts: Value) -> Value {
    json!({"kind": "computed", "bits": bits, "parts": parts})
}

#[test]
fn the_empty_path_has_empty_lists_and_strings_and_takes_arm_zero() {
    let tree = "3 [0:9] w n 2 {4:0=(5 6),1=(7)} t";
    assert_eq!(widths(tree, Direction::ToServer), [3, 1, 7, 1, 7, 2, 5, 6, 16, 16]);
    assert_eq!(widths(tree, Direction::ToClient), [3, 1, 7, 1, 7, 2, 5, 6, 16]);
}

#[test]
fn alignment_is_a_width_where_it_skips_any_bits() {
    assert_eq!(widths("5 b32a", Direction::ToServer), [5, 3, 32]);
    assert_eq!(widths("13 3 b32a", Direction::ToServer), [13, 3, 32]);
    assert_eq!(widths("5 b32 12 b16a", Direction::ToServer), [5, 32, 12, 7, 16]);
}

#[test]
fn a_width_that_differs_names_the_field_that_it_belongs_to() {
    let side = json!({"kind": "computed", "bits": 26, "widths": [1, 7, 2, 16]});
    assert_agrees(&check_side(side.clone(), "w 2 {1:0=(16)}"));
    assert_finds(
        &check_side(side.clone(), "w 2 {1:0=(8 8)}"),
        &["[2].arm 0x00[0] | 16 at width 3 | 8 8 | M.unknown2.Case0.unknown0"],
    );
    assert_finds(&check_side(side, "w 2"), &["[1] | 16 at width 3 | nothing | M.unknown1"]);
}

#[test]
fn bits_are_compared_where_there_are_no_widths() {
    let side = json!({"kind": "fixed", "bits": 16});
    assert_agrees(&check_side(side.clone(), "8 8"));
    assert_finds(&check_side(side, "8 9"), &[" | 16 bits on the empty path | 17 bits | M"]);
}

#[test]
fn the_kind_is_compared() {
    assert_finds(
        &check_side(json!({"kind": "fixed", "widths": [3]}), "3 [0:8]"),
        &["[1] | a fixed layout | a computed layout | M.unknown1"],
    );
    assert_finds(
        &check_side(json!({"kind": "computed", "widths": [1, 7]}), "1 7"),
        &[" | a computed layout | a fixed layout | M"],
    );
}

#[test]
fn arrays_that_share_a_count_are_one_part() {
    let array = |bits| json!({"shape": "array", "elem_bits": bits});
    let side = parts(14, json!([array(41), {"shape": "wide-string"}, array(8)]));
    assert_agrees(&check_side(side.clone(), "3 3 [0:32] w [1:n] [0:8 1]"));
    assert_finds(
        &check_side(side, "3 3 [0:32] w [1:n] [0:8 2]"),
        &["[2] | an array of 41-bit elements at part 0 | an array of 42-bit elements | M.unknown2"],
    );
}

#[test]
fn every_shape_of_part_is_compared_in_order() {
    let shapes =
        ["wide-string", "narrow-string", "terminated-wide-string", "blob", "union", "array"];
    let side = parts(58, shapes.map(|shape| json!({"shape": shape})).into());
    assert_agrees(&check_side(side.clone(), "w n t b8 2 {4:0=()} [4:1]"));
    assert_finds(
        &check_side(side.clone(), "n w t b8 2 {4:0=()} [4:1]"),
        &[
            "[0] | a wide string and a narrow string at part 0 | a narrow string and a wide string | M.unknown0",
        ],
    );
    assert_finds(
        &check_side(side.clone(), "w n t b8 2 [4:1]"),
        &["[5] | a union at part 4 | nothing | M.unknown5"],
    );
    assert_finds(
        &check_side(side, "w n t b8 2 {4:0=()} {4:0=()}"),
        &["[6] | an array at part 5 | a union | M.unknown6"],
    );
}

#[test]
fn what_is_there_under_one_bit_is_an_array_or_a_union() {
    for part in [json!({"shape": "union"}), json!({"shape": "array", "elem_bits": 8})] {
        for ours in ["1 [0:8]", "1 {0:0=(),1=(8)}"] {
            assert_agrees(&check_side(parts(1, json!([part])), ours));
        }
    }
}

#[derive(Wire)]
struct Named<'a> {
    #[wire(utf8, size = terminated)]
    name: &'a str,
}

#[test]
fn a_part_that_tables_have_no_shape_for_is_quoted() {
    assert_finds(
        &check_layout(parts(8, json!([{"shape": "narrow-string"}])), Named::LAYOUT),
        &["[0] | a narrow string at part 0 | `z` | Named.name"],
    );
}

#[test]
fn a_union_with_no_arm_zero_disagrees_wherever_it_is() {
    let side = json!({"kind": "computed", "widths": [2]});
    let cause = "no tree | `{0:1=()}`, which has no arm 0 to give its empty path";
    for (ours, path, field) in [
        ("2 {0:1=()}", "[1]", "M.unknown1"),
        ("2 [0:2 {0:1=()}]", "[1].element[1]", "M.unknown1[].unknown1"),
        ("2 {0:0=(),3=(2 {0:1=()})}", "[1].arm 0x03[1]", "M.unknown1.Case3.unknown1"),
    ] {
        assert_finds(&check_side(side.clone(), ours), &[&format!("{path} | {cause} | {field}")]);
    }
}
