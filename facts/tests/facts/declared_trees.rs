//! The trees of derived declarations.

use wire_core::{
    Derived, Wire,
    normal::NormalForm,
    tree::{Tree, View},
};

#[derive(Wire)]
struct Point {
    #[wire(f32)]
    x: f32,
    #[wire(packed_float)]
    y: f32,
}

#[derive(Wire)]
struct Dissolved<'a> {
    corners: [Point; 2],
    #[wire(pad = 130)]
    gap: (),
    #[wire(utf8, size = 2)]
    code: &'a str,
    #[wire(u1, count = 3, bit_array)]
    flags: &'a [bool],
    #[wire(size = 6)]
    exact: Point,
    #[wire(u8, count = u3)]
    bytes: &'a [u8],
    #[wire(i8, size = u8)]
    steps: &'a [i8],
}

#[test]
fn structs_fixed_arrays_and_padding_dissolve_and_prefixes_are_nodes() {
    assert_eq!(
        Dissolved::LAYOUT.to_string(),
        "32f 16h 32f 16h 64 64 2 8 8 1 1 1 5 32f 16h 3 [15:8] 8 [17:8s]"
    );
}

#[test]
fn a_node_knows_its_field_path_and_the_line_of_its_last_name() {
    let form = NormalForm::of(Dissolved::LAYOUT).unwrap();
    let origin = &Tree::of(form.root(), View::Widths)[3].origin;
    let location = origin.node.location();
    assert_eq!((&*origin.path(), location.file), ("Dissolved.corners[1].y", file!()));
    let line = include_str!("declared_trees.rs").lines().nth(location.line as usize - 1);
    assert_eq!(line.map(str::trim), Some("y: f32,"));
}

#[derive(Wire)]
struct Options {
    #[wire(u8)]
    kind: u8,
    #[wire(u2, when = kind)]
    any: Option<u8>,
    #[wire(u3, when = kind, equals = [5, 2])]
    some: Option<u8>,
    #[wire(u8)]
    flag: Derived,
    #[wire(u4, when = flag)]
    flagged: Option<u8>,
    #[wire(u5, when = u8)]
    prefixed: Option<u8>,
    #[wire(u6, when = u1, equals = 0)]
    inverted: Option<u8>,
    #[wire(u7, when = any)]
    chained: Option<u8>,
    #[wire(u8, when = remaining)]
    last: Option<u8>,
}

#[test]
fn an_option_under_anything_but_a_set_bit_is_a_union() {
    assert_eq!(
        Options::LAYOUT.to_string(),
        "8 {0:0=(),_=(2)} {0:2=(3),5=(3),_=()} 8 {3:0=(),1=(4)} 8 {5:0=(),1=(5)} \
         1 {7:0=(6),1=()} {$any:0=(),_=(7)} {*:0=(),_=(8)}"
    );
}

#[derive(Wire)]
#[wire(given(width))]
struct Row<'a> {
    #[wire(u4, count = width)]
    cells: &'a [u8],
}

#[derive(Wire)]
struct Extended<'a> {
    #[wire(u16, be)]
    width: u16,
    #[wire(pass(width))]
    first: Row<'a>,
    #[wire(count = width - 1, pass(width))]
    rows: &'a [Row<'a>],
    #[wire(u1, count = width.count_ones(), bit_array)]
    flags: &'a [bool],
    #[wire(ascii, size = terminated)]
    name: &'a str,
    #[wire(u16, size = u8)]
    words: &'a [u16],
}

#[test]
fn what_a_table_cannot_say_prints_in_the_extension() {
    assert_eq!(Extended::LAYOUT.to_string(), "16be [0:4] [0-1:[^0:4]] [0#:1]a z 8 <5:[*:16]>");
    assert_eq!(Row::LAYOUT.to_string(), "[$width:4]");
}

#[derive(Wire)]
struct Runs<'a> {
    #[wire(u8)]
    short: [u8; 4],
    #[wire(count = u3, each(bytes))]
    long: &'a [[u8; 5]],
}

#[test]
fn long_runs_fold_in_the_alternate_form() {
    assert_eq!(Runs::LAYOUT.to_string(), "8 8 8 8 3 [4:8 8 8 8 8]");
    assert_eq!(format!("{:#}", Runs::LAYOUT), "8 8 8 8 3 [4:8*5]");
}

#[derive(Wire)]
struct Huge<'a> {
    #[wire(u8)]
    kind: u8,
    #[wire(u3, when = kind, equals = [1, 2])]
    some: Option<u8>,
    #[wire(count = 1000, each(size = 1000))]
    pages: &'a [&'a [u8]],
}

#[test]
fn a_huge_layout_is_not_written_out() {
    assert_eq!(Huge::LAYOUT.to_string(), "8 {0?1|2:0=(),_=(3)} [=1000:[=1000:8]]");
    let report = crate::check_layout(serde_json::json!({"kind": "fixed", "bits": 8}), Huge::LAYOUT);
    assert!(report.to_string().contains("too large to compare"), "{report}");
}
