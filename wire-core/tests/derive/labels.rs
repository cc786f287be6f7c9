//! Labels, doc comments and the address reach the layout.

use wire_core::layout::{Unseen, Verified};
use wire_core::{Address, Direction, Message, Wire};

#[derive(Wire)]
struct Base(#[wire(u8)] u8);

#[test]
fn labels_and_the_address_reach_the_layout() {
    /// A login.
    ///
    /// Sent once.
    #[derive(Wire)]
    #[wire(opcode = 0x0102, to_server, to_client, message = Hello, verified = meaning)]
    struct Login {
        #[wire(flatten)]
        base: Base,
        /// The key.
        #[wire(u8, secret, group = auth.keys, name = "Key", verified = live)]
        key: u8,
        #[wire(u8, when = key, unseen = absent)]
        first_x: Option<u8>,
    }

    let address = Address::Opcode { opcode: 0x0102, direction: Direction::Both };
    assert_eq!((Login::NAME, Login::ADDRESS), ("Hello", address));
    let layout = Login::LAYOUT;
    assert_eq!((layout.doc, layout.verified), ("A login.\n\nSent once.", Verified::Meaning));
    let [base, key, last] = layout.fields() else { panic!("{layout:?}") };
    assert_eq!((base.flatten, base.secret, key.flatten, key.secret), (true, false, false, true));
    assert_eq!(
        (key.doc, key.group, key.verified),
        ("The key.", &["auth", "keys"][..], Verified::Live)
    );
    assert_eq!([key.wire_name(), last.wire_name()], ["Key", "firstX"]);
    assert_eq!(last.unseen, Some(Unseen::Absent));
    let line = |number: u32| include_str!("labels.rs").lines().nth(number as usize - 1).unwrap();
    assert_eq!(layout.file, file!());
    assert!(line(layout.line).contains("struct Login") && line(last.line).contains("first_x"));
}

#[test]
fn an_opcode_can_be_a_constant() {
    const BASE: u16 = 0x0100;

    enum Op {
        Ping = 7,
    }

    #[derive(Wire)]
    #[wire(opcode = BASE, to_server)]
    struct Hello;

    #[derive(Wire)]
    #[wire(opcode = BASE + Op::Ping as u16, to_client)]
    struct Ping;

    assert_eq!([Hello::ADDRESS.opcode(), Ping::ADDRESS.opcode()], [Some(0x0100), Some(0x0107)]);
}

#[test]
fn secret_debug_hides_secrets_and_prints_the_rest_as_debug_does() {
    use wire_core::SecretDebug;

    #[derive(Wire, SecretDebug)]
    struct Login<'a, T> {
        #[wire(wide)]
        r#type: &'a str,
        #[wire(u32, secret)]
        pin: u32,
        proof: T,
    }

    #[derive(Wire, SecretDebug)]
    #[wire(select = u8)]
    enum Proof {
        #[wire(case = 0)]
        None,
        #[wire(case = 1)]
        Token(#[wire(u8)] u8, #[wire(u64, secret)] u64),
    }

    let login = |proof| format!("{:?}", Login { r#type: "a", pin: 1234, proof });
    assert_eq!(login(Proof::None), r#"Login { type: "a", pin: <secret>, proof: None }"#);
    assert!(login(Proof::Token(7, 99)).ends_with("proof: Token(7, <secret>) }"));
}
