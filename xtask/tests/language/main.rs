//! The commands and checks on a protocol that has every construct of the layout language.
//!
//! This program is also that protocol's `wire` command, and runs itself as one.

mod claims;
mod constructs;
mod declarations;
mod payloads;
#[allow(dead_code)]
#[path = "../commands/pcap.rs"]
mod pcap;
mod references;
mod runner;
#[allow(dead_code)]
#[path = "../commands/sandbox.rs"]
mod sandbox;
mod site;
#[allow(dead_code)]
#[path = "../commands/tshark.rs"]
mod tshark;
mod wireshark;

use std::process::ExitCode;

use declarations::{ALL, PLAIN, SUBTLE};
use runner::AS_COMMAND;
use wire_xtask::Protocol;

fn main() -> ExitCode {
    if std::env::var_os(AS_COMMAND).is_some() {
        let protocols = [
            ("all", &ALL),
            ("plain", &PLAIN),
            ("subtle", &SUBTLE),
            ("live", &claims::LIVE),
            ("found", &claims::FOUND),
        ];
        let protocols = protocols.map(|(name, registry)| Protocol::new(name, registry));
        return wire_xtask::run(&[&protocols[..], &wireshark::PROTOCOLS].concat());
    }
    let tests: [fn(); _] = [
        claims::a_revision_that_the_schema_lacks_says_what_it_rests_on,
        claims::a_claim_of_live_fails_until_traffic_has_the_message_and_the_field,
        payloads::show_spells_each_construct,
        payloads::json_has_whole_values_and_fills_in_the_rest,
        payloads::samples_come_back_from_their_json,
        payloads::json_is_as_deep_as_values_and_no_deeper,
        payloads::explain_has_a_row_for_each_part,
        payloads::a_secret_is_hidden_at_every_depth,
        payloads::no_checksum_or_alignment_gives_a_secret_away,
        payloads::diff_sees_what_no_width_shows,
        references::a_table_refuses_what_it_cannot_say_by_name,
        references::a_schema_has_plain_numbers_and_refuses_the_rest,
        site::each_construct_is_drawn,
        site::a_stream_has_its_releases_states_header_and_rules,
    ];
    // As with the usual harness, those that need tshark run only with `--ignored`.
    let tests =
        if std::env::args().any(|it| it == "--ignored") { wireshark::TESTS } else { &tests };
    let failed = tests.iter().filter(|&&test| std::panic::catch_unwind(test).is_err()).count();
    println!("{} passed, {failed} failed", tests.len() - failed);
    ExitCode::from(u8::from(failed > 0))
}
