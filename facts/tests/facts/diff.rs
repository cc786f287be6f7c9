//! The differences between two tables.

use serde_json::{Value, json};
use wire_facts::{Table, diff};

use crate::{table_of, tree_side};

fn table(rows: &[(u16, &str)]) -> Table {
    let row =
        |&(op, tree)| format!("{}\n", json!({"op": op, "dir": "s2c", "s2c": tree_side(tree)}));
    Table::parse("facts.jsonl", &rows.iter().map(row).collect::<String>()).unwrap()
}

#[test]
fn sides_are_added_removed_moved_and_changed() {
    let old = table(&[(1, "1"), (2, "2"), (3, "3 w"), (4, "4 4"), (5, "5 [0:8]")]);
    let new = table(&[(1, "1"), (4, "4 9 4"), (5, "5 [0:16]"), (6, "3 w"), (7, "7")]);
    assert_eq!(
        diff(&old, &new),
        [
            "0x0002 s2c: removed",
            "0x0004 s2c at [1]: nothing is now `9`",
            "0x0005 s2c at [1].element[0]: `8` is now `16`",
            "0x0006 s2c: moved from 0x0003",
            "0x0007 s2c: added",
        ]
    );
}

#[test]
fn swapped_opcodes_are_two_moves_but_a_common_layout_is_never_said_to_move() {
    assert_eq!(
        diff(&table(&[(1, "w"), (2, "n")]), &table(&[(1, "n"), (2, "w")])),
        ["0x0001 s2c: moved from 0x0002", "0x0002 s2c: moved from 0x0001"]
    );
    assert_eq!(
        diff(&table(&[(1, "8"), (2, "8")]), &table(&[(2, "8"), (3, "8")])),
        ["0x0001 s2c: removed", "0x0003 s2c: added"]
    );
}

#[test]
fn a_new_mark_and_a_new_arm_of_a_wide_selector_are_changes() {
    assert_eq!(
        diff(&table(&[(1, "32 16 {1:0=()}")]), &table(&[(1, "32f 16 {1:0=(),7=(1)}")])),
        [
            "0x0001 s2c at [0]: `32` is now `32f`",
            "0x0001 s2c at [2].arm 0x07: no such arm is now an arm of `1`",
        ]
    );
}

#[test]
fn sides_without_trees_are_compared_by_what_both_state() {
    let between = |old: Value, new: Value| diff(&table_of(old), &table_of(new)).concat();
    let blob = json!({"kind": "computed", "bits": 8, "parts": [{"shape": "blob"}]});
    let with_tree = json!({"kind": "computed", "bits": 8, "widths": [8], "tree": "b8"});
    assert_eq!(between(blob.clone(), with_tree.clone()), "");
    assert_eq!(
        between(blob, json!({"kind": "fixed", "bits": 9, "parts": []})),
        "0x0001 c2s: computed with 8 bits, a blob is now fixed with 9 bits"
    );
    assert_eq!(
        between(with_tree, json!({"kind": "computed", "widths": [4, 4]})),
        "0x0001 c2s: computed with widths [8] is now computed with widths [4, 4]"
    );
    assert_eq!(between(tree_side("1 ?"), tree_side("2 ?")), "0x0001 c2s: `1 ?` is now `2 ?`");
}
