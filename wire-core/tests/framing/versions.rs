//! Versions, and ranges of them.

use wire_core::{Message, Version, Versions, Wire};

#[test]
fn a_version_has_up_to_four_numbers_and_a_missing_one_is_zero() {
    let parts = |text: &str| text.parse().map(Version::parts).ok();
    let read = ["7", "1.08", "1.21.4", "4.20.0.315"].map(parts);
    assert_eq!(read, [[7, 0, 0, 0], [1, 8, 0, 0], [1, 21, 4, 0], [4, 20, 0, 315]].map(Some));
    for text in ["", "1.", ".1", "1..2", "1.2.3.4.5", "+1", "-1", "1.x", " 1", "4294967296"] {
        assert_eq!(parts(text), None, "{text:?}");
    }
}

#[test]
fn a_range_may_be_open_at_its_end() {
    #[derive(Wire)]
    #[wire(to_server, channel = play, reliable)]
    #[wire(revision("1.8".."1.12.2", command = 1), revision("1.20".., command = 2))]
    struct Chat;

    let command = |text: &str| Some(Chat::ADDRESS.revision_at(text.parse().unwrap())?.command);
    let commands = ["1.7", "1.8", "1.12.1", "1.12.2", "1.20", "4000000000"].map(command);
    assert_eq!(commands, [None, Some(1), Some(1), None, Some(2), Some(2)]);

    let [closed, open] = [0, 1].map(|at| Chat::ADDRESS.revisions()[at].versions);
    assert_eq!(open, Versions::from(Version::new(1, 20, 0, 0)..));
    assert_eq!(format!("{closed} {open}"), "1.8.0.0..1.12.2.0 1.20.0.0..");
}
