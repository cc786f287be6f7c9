//! `docs`: the files that it writes. What their script does is in `browser`.

use crate::sandbox::Sandbox;

#[test]
fn each_message_has_a_page_with_its_doc_comments_and_a_diagram() {
    let sandbox = Sandbox::new();
    sandbox.run("docs demo --out site").exits(0).prints("site/index.html");
    let index = sandbox.read("site/index.html");
    for entry in wire_messages::demo::REGISTRY.entries() {
        let path = format!("messages/{}.html", entry.name);
        let page = sandbox.read(&format!("site/{path}"));
        assert!(index.contains(&format!("href=\"{path}\"")));
        assert!(page.contains("class=\"diagram\"") && !page.contains("://"), "{page}");
    }
    let say = sandbox.read("site/messages/Say.html");
    assert!(say.contains("A line of chat.") && say.contains("How many crates."));
}

#[test]
fn a_field_that_crosses_a_row_is_drawn_in_pieces_of_its_width() {
    let sandbox = Sandbox::new();
    let row = r#"{"op":1,"dir":"s2c","s2c":{"kind":"fixed","bits":140,"widths":[30,5,64,41]}}"#;
    sandbox.write("table.jsonl", row);
    sandbox.run("docs table.jsonl --out site").exits(0);
    let page = sandbox.read("site/messages/Server0001.html");
    let spans = page.split("grid-column:span ").skip(1).map(|rest| rest.split('"').next().unwrap());
    assert_eq!(spans.collect::<Vec<_>>(), ["30", "2", "3", "29", "32", "3", "29", "12"]);
    let labels = page.split("\"><span>").skip(1).map(|rest| rest.split('<').next().unwrap());
    let goes_on = labels.map(|label| (label.starts_with('…'), label.ends_with('…')));
    let (first, middle, last) = ((false, true), (true, true), (true, false));
    let pieces = [(false, false), first, last, first, middle, last, first, last];
    assert_eq!(goes_on.collect::<Vec<_>>(), pieces);
}

#[test]
fn a_site_replaces_an_earlier_one_and_nothing_else() {
    let sandbox = Sandbox::new();
    sandbox.run("docs demo --out site").exits(0);
    sandbox.run("docs demo --out site").exits(0);
    sandbox.write("home/index.html", "mine");
    sandbox
        .run("docs demo --out home")
        .exits(2)
        .says("index.html: was not written by this command");
    assert_eq!(sandbox.read("home/index.html"), "mine");
    assert!(!sandbox.path("home/site.css").exists());
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_each_file_as_it_was() {
    let sandbox = Sandbox::new();
    // No file may grow, as on a full disk.
    let with_no_room = || {
        let script = "trap '' XFSZ; ulimit -f 0; exec \"$0\" docs demo --out site";
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", script, env!("CARGO_BIN_EXE_wire")]).current_dir(sandbox.path(""));
        crate::sandbox::Run::of(&mut shell).exits(2).says("cannot be written");
    };
    with_no_room();
    assert_eq!(std::fs::read_dir(sandbox.path("site")).unwrap().count(), 0);
    sandbox.run("docs demo --out site").exits(0);
    let styles = sandbox.read("site/site.css");
    with_no_room();
    assert_eq!(sandbox.read("site/site.css"), styles);

    sandbox.write("site/site.css", "");
    sandbox.run("docs demo --out site").exits(0);
    assert_eq!(sandbox.read("site/site.css"), styles);
}
