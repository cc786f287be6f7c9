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
};
const find = (words) => { set("search", words); return seen("td a"); };
const rows = (selector) => [...document.querySelectorAll(`${selector} tbody tr`)]
  .filter((row) => row.checkVisibility()).map((row) => [...row.cells].map((cell) => cell.innerText));
const back = () => new Promise((done) => {
  addEventListener("popstate", () => setTimeout(done), { once: true });
  history.back();
});"#;

/// The narrowest window that Chromium opens.
const PHONE: &str = "--window-size=500,700";
const DESKTOP: &str = "--window-size=1200,700";

fn browser() -> OsString {
    let usual = ["chromium", "chromium-browser", "google-chrome"].map(OsString::from);
    let mut names = std::env::var_os("CHROMIUM").into_iter().chain(usual);
    names.find(|name| Command::new(name).arg("--version").output().is_ok()).expect("no Chromium")
}

/// Opens a page of the site with a query, and gives what a script returns once it has loaded.
fn evaluate(sandbox: &Sandbox, page: &str, query: &str, script: &str) -> Json {
    evaluate_in(DESKTOP, sandbox, page, query, script)
}

fn evaluate_in(window: &str, sandbox: &Sandbox, page: &str, query: &str, script: &str) -> Json {
    let probe = format!(
        "<script>addEventListener('pageshow', () => setTimeout(async () => {{ {CONTROLS}
         const result = await (async () => {{ {script} }})().catch(String);
         document.documentElement.textContent = '@@' + JSON.stringify(result) + '@@';
         }}));</script>"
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
    chromium.args(["--host-resolver-rules=MAP * ~NOTFOUND", "--virtual-time-budget=60000", window]);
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
    let script = "return [seen('td a'), ...['FLEET', '0x0020', 'landmarks', 'line chat', 'zebra'].map(find)];";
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
        [true, "0x012C (300)", ""],
        [false, "0x0014 (20)", "?version=1.0.0.0"],
        [true, "0x0015 (21)", "?version=2.0.0.0"]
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

#[test]
#[ignore = "needs Chromium"]
fn search_keeps_to_the_picked_version() {
    let script = "return ['1.0.0.0', '2.0.0.0', '3.0.0.0', ''].map((version) => {
        set('version', version);
        return ['0x15', 'purse', 'SpotV1'].map((words) => find(words).includes('Repair'));
    }).concat([find('0x15') && seen('td small')]);";
    let expected = json!([
        [false, false, true],
        [true, true, false],
        [false, true, false],
        [true, true, true],
        ["command 21, at 2.0"]
    ]);
    assert_eq!(evaluate(&demo_site(), "index", "", script), expected);
}

#[test]
#[ignore = "needs Chromium"]
fn a_number_is_found_however_it_is_spelt_and_not_inside_another() {
    let script = "set('version', '3.0.0.0');
        return [['0x2', '0x02', '0X0002', '02', '2'].map((it) => find(it).includes('Say')),
            ...['0x20', '0x1e', '1E', '30', '0x12c', '0x12'].map(find)];";
    let both = ["Course", "Order"];
    let expected = json!([
        [true, true, true, true, true],
        ["Upload"],
        both,
        both,
        both,
        ["Repair"],
        ["Chart"]
    ]);
    assert_eq!(evaluate(&demo_site(), "index", "", script), expected);
}

#[test]
#[ignore = "needs Chromium"]
fn an_exact_match_comes_first_and_an_empty_search_restores_the_order() {
    let script = "const before = seen('td a').join();
        return [find('ship')[0], find('order')[0], find('ship').length > 1, find('').join() == before];";
    assert_eq!(evaluate(&demo_site(), "index", "", script), json!(["Ship", "Order", true, true]));
}

#[test]
#[ignore = "needs Chromium"]
fn search_finds_enums_unions_and_their_values() {
    let script = "return ['TaskKind', 'Task', 'Reefed', 'pointCount']
        .map((words) => [find(words)[0], seen('td small')[0]]);";
    let expected = json!([
        ["Order", "type: TaskKind"],
        ["Order", "type: Task"],
        ["Course", "value: Reefed"],
        ["Course", "field: point_count"]
    ]);
    assert_eq!(evaluate(&demo_site(), "index", "", script), expected);
}

#[test]
#[ignore = "needs Chromium"]
fn what_is_typed_or_picked_before_the_script_loads_is_kept() {
    let site = demo_site();
    let early = "<script>search.value = 'repair'; version.value = '2.0.0.0';</script></header>";
    site.edit("site/index.html", "</header>", early);
    let script = "return [document.forms[0].q.value, seen('td a')[0], location.search.split('&')];";
    let expected = json!(["repair", "Repair", ["?q=repair", "version=2.0.0.0"]]);
    assert_eq!(evaluate(&site, "index", "q=fleet", script), expected);
}

#[test]
#[ignore = "needs Chromium"]
fn a_release_means_its_build_and_any_other_version_is_explained() {
    let site = Sandbox::new();
    for (path, text) in wire_messages::demo::REFERENCES {
        site.write(path, text.replace("3.0.0.0", "3.0.0.315"));
    }
    site.run("docs schema --out site").exits(0);
    let script = "return ['3.0', '2', '2.5', '4.0', '0.9', 'latest'].map((version) => {
        history.replaceState(null, '', `?version=${version}`);
        dispatchEvent(new Event('popstate'));
        return [document.forms[0].version.value, seen('#notice').join().split(/: |\\. /)[0]];
    });";
    let expected = json!([
        ["3.0.0.315", ""],
        ["2.0.0.0", ""],
        ["2.0.0.0", "2.5 is not listed"],
        ["", "There is no version 4.0"],
        ["", "There is no version 0.9"],
        ["", "There is no version latest"]
    ]);
    assert_eq!(evaluate(&site, "index", "", script), expected);
}

#[test]
#[ignore = "needs Chromium"]
fn back_restores_the_controls_with_the_page() {
    let script = "const state = () => [document.forms[0].version.value, seen('h2')];
        location.hash = 'legend';
        set('version', '2.0.0.0');
        const picked = state();
        await back();
        return [picked, state()];";
    let expected = json!([["2.0.0.0", ["Repair"]], ["1.0.0.0", ["RepairV1"]]]);
    assert_eq!(evaluate(&demo_site(), "messages/Repair", "version=1.0.0.0", script), expected);
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_has_the_command_channels_header_and_bits_of_the_picked_version() {
    let script = "const bits = (selector) => rows(selector).map((row) => row.slice(0, 2).join(' '));
        return [rows('section > table:first-of-type')[0].slice(0, 4), bits('#part-1-0'), bits('.header')];";
    let expected = json!([
        [
            "3.0 to before 4.0",
            "0x012C (300)",
            "s2c",
            "events (channel 2, reliable), drift (channel 3, unreliable)"
        ],
        ["0..32 at", "32..64 amount", "64.. yard", "+0.. purse"],
        ["0..8 command", "8..40 ship_id", "40.. wide_command"]
    ]);
    assert_eq!(evaluate(&demo_site(), "messages/Repair", "version=3", script), expected);
}

#[test]
#[ignore = "needs Chromium"]
fn a_link_to_a_union_shows_its_heading_and_nothing_is_cut_off_on_a_phone() {
    let script = "if (innerWidth < 600) document.documentElement.style.width = '320px';
        document.body.style.paddingBottom = '100vh';
        [...document.querySelectorAll('td a')].find((it) => it.innerText.startsWith('Task,')).click();
        const heading = document.querySelector(':target');
        const { left, top } = heading.getBoundingClientRect();
        const edge = document.body.getBoundingClientRect().right;
        const cut = [...document.querySelectorAll('body *')]
            .filter((it) => it.getBoundingClientRect().right > edge);
        return [heading.innerText, document.elementFromPoint(left + 1, top + 1) == heading, cut.length];";
    let site = demo_site();
    for window in [PHONE, DESKTOP] {
        let found = evaluate_in(window, &site, "messages/Order", "", script);
        assert_eq!(found, json!(["Task", true, 0]), "{window}");
    }
}
