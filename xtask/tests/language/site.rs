//! `docs`, on what the demo protocol lacks. Its other tests are in `commands/site.rs`.

use crate::{runner::run, sandbox::Sandbox};

pub fn each_construct_is_drawn() {
    let sandbox = Sandbox::new();
    run(&sandbox, "docs all --out site", "").exits(0);
    let page = sandbox.read("site/messages/Marks.html");
    let expected = ["magic = b&quot;RI&quot;", "u8, until = 0", "align = 2", "pad_to = 4"];
    expected.iter().for_each(|text| assert!(page.contains(text), "{text}\n{page}"));
}

pub fn a_stream_has_its_releases_states_header_and_rules() {
    let sandbox = Sandbox::new();
    run(&sandbox, "docs talk --out site", "").exits(0);
    let page = sandbox.read("site/messages/Pause.html");
    let expected = [
        "2.0 (20)",
        "<th>State<",
        "<td>talk<",
        "After it, the state is paused, for s2c (2.0 on).",
        "the frame header",
        "u4, magic = 10",
        "a <code>u24</code> follows <code>size</code>",
    ];
    expected.iter().for_each(|text| assert!(page.contains(text), "{text}\n{page}"));
    assert!(!page.contains("reliable"), "{page}");
}
