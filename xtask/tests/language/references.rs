//! `export` and `check`, where a reference cannot say what a declaration does.

use serde_json::json;

use crate::runner::{run, wire};
use crate::sandbox::{Sandbox, lines};

const UNSTATED: [(&str, &[&str]); 6] = [
    ("Datagram", &["version", "words", "options"]),
    ("Numbers", &["wide", "signed", "varint", "custom"]),
    ("Marks", &["list", "gap", "word", "level", "chain", "padded"]),
    ("Formulas", &["cells", "masked", "compared", "narrow"]),
    ("Choices", &["kind", "ranged"]),
    ("Tree", &["children[]"]),
];

pub fn a_table_refuses_what_it_cannot_say_by_name() {
    let (sandbox, mut export) = (Sandbox::new(), wire("export all --facts -").exits(2));
    let side = |op| json!({"op": op, "dir": "s2c", "s2c": {"kind": "computed", "bits": 0}});
    sandbox.write("facts.jsonl", lines(&Vec::from_iter((1..=6).map(side))));
    let mut check = run(&sandbox, "check all --facts facts.jsonl --json", "").exits(1);
    for (message, fields) in UNSTATED {
        for field in fields {
            export = export.says(&format!("{message}: `{field}` has"));
            check = check.prints(&format!("\"{message}.{field}"));
        }
    }
    // Each of its values has an arm here, and still the table has no range.
    let tree = "24 {0:0=(8),1=()} 8 {2:0=(),3=(),4=(),5=(),6=(),7=(),8=(),9=()}";
    sandbox.write(
        "facts.jsonl",
        json!({"op": 5, "dir": "s2c", "s2c": {"kind": "computed", "tree": tree}}).to_string(),
    );
    run(&sandbox, "check all --facts facts.jsonl", "")
        .exits(1)
        .prints("a range of cases")
        .prints("Choices.kind");
}

pub fn a_schema_has_plain_numbers_and_refuses_the_rest() {
    let sandbox = Sandbox::new();
    run(&sandbox, "export plain --schema plain", "").exits(0);
    run(&sandbox, "check plain --schema plain", "").exits(0).prints("1 agree");
    run(&sandbox, "check subtle --schema plain", "")
        .exits(1)
        .prints("Subtle.far")
        .prints("a formula");
    run(&sandbox, "export subtle --schema other", "").exits(2).says("Subtle.far: it has a formula");
    run(&sandbox, "export all --schema other", "")
        .exits(2)
        .says("Changed.data: it has the arithmetic `n + 1`");
    assert!(!sandbox.path("other").exists());
}
