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
