//! The reference in a real browser, opened from disk.
//!
//! These need Chromium, on the path or named by `CHROMIUM`, so they run only with
//! `cargo test -p wire-xtask --test commands -- --ignored`.

#![cfg(unix)]

use std::{ffi::OsString, os::unix::fs::MetadataExt, process::Command};

use serde_json::{Value as Json, json};

use crate::sandbox::{Run, Sandbox};

/// What a test's script can do in a page.
const CONTROLS: &str = r#"
const seen = (selector) => [...document.querySelectorAll(selector)]
  .filter((element) => element.checkVisibility()).map((element) => element.innerText);
const set = (id, value) => {
  const control = document.getElementById(id);
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
};"#;

fn browser() -> OsString {
    let usual = ["chromium", "chromium-browser", "google-chrome"].map(OsString::from);
    let mut names = std::env::var_os("CHROMIUM").into_iter().chain(usual);
    names.find(|name| Command::new(name).arg("--version").output().is_ok()).expect("no Chromium")
}

/// Opens a page of the site with a query, and gives what a script returns once it has loaded.
fn evaluate(sandbox: &Sandbox, page: &str, query: &str, script: &str) -> Json {
    let probe = format!(
        "<script>addEventListener('load', () => {{ {CONTROLS}
         document.documentElement.textContent = '@@' + JSON.stringify((() => {{ {script} }})()) + '@@';
         }});</script>"
    );
    let copy = format!("site/{page}.probe.html");
    sandbox.write(&copy, sandbox.read(&format!("site/{page}.html")) + &probe);

    let mut chromium = Command::new(browser());
    chromium.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-sync",
    ]);
    chromium.args(["--disable-background-networking", "--disable-component-update", "--dump-dom"]);
    chromium.arg("--host-resolver-rules=MAP * ~NOTFOUND");
    // Chromium does not start as root with its sandbox on.
    if sandbox.path(&copy).metadata().unwrap().uid() == 0 {
        chromium.arg("--no-sandbox");
    }
    chromium.arg(format!("--user-data-dir={}", sandbox.path("profile").display()));
    let dom = Run::of(chromium.arg(format!("file://{}?{query}", sandbox.path(&copy).display())))
        .exits(0)
        .stdout;
    serde_json::from_str(dom.split("@@").nth(1).unwrap()).unwrap_or_else(|_| panic!("{dom}"))
}

fn demo_site() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run("docs demo --out site").exits(0);
    sandbox
}

#[test]
#[ignore = "needs Chromium"]
fn search_finds_a_message_by_name_opcode_field_or_description() {
    let script = "return [seen('td a'), ...['FLEET', '0x0020', 'landmarks', 'line chat', 'zebra']
        .map((words) => { set('search', words); return seen('td a'); })];";
    let found = evaluate(&demo_site(), "index", "q=manifest", script);
    assert_eq!(found, json!([["Manifest"], ["Fleet"], ["Upload"], ["Survey"], ["Say"], []]));
}

#[test]
#[ignore = "needs Chromium"]
fn the_picked_version_decides_the_messages_their_commands_and_the_links() {
    let script = "return ['', '1.0.0.0', '2.0.0.0'].map((version) => {
        set('version', version);
        const row = document.querySelector('a[href*=Repair]').closest('tr');
        return [seen('td a').includes('Course'), row.cells[1].innerText, row.querySelector('a').search];
    });";
    let expected = json!([
        [true, "300", ""],
        [false, "20", "?version=1.0.0.0"],
        [true, "21", "?version=2.0.0.0"]
    ]);
    assert_eq!(evaluate(&demo_site(), "index", "", script), expected);
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_shows_the_layout_of_the_version_in_its_address() {
    let (site, script) = (demo_site(), "return [seen('h2'), seen('#absent').length];");
    assert_eq!(
        evaluate(&site, "messages/Repair", "version=1.5.0.0", script),
        json!([["RepairV1"], 0])
    );
    assert_eq!(evaluate(&site, "messages/Survey", "version=2.0.0.0", script), json!([[], 1]));
}

#[test]
#[ignore = "needs Chromium"]
fn a_diagram_is_to_scale() {
    let script = "const width = (name) => document.querySelector(`[title^=${name}]`).offsetWidth;
        return [width('id') / width('sea'), document.body.scrollWidth > innerWidth];";
    let measured = evaluate(&demo_site(), "messages/Ship", "", script);
    assert!((measured[0].as_f64().unwrap() - 32.0 / 14.0).abs() < 0.05, "{measured}");
    assert_eq!(measured[1], false);
}
