//! `Cow`.

use std::borrow::Cow;

use wire_core::{Arena, Cause, Wire};

use crate::harness::{octets, travels_as, unreadable};

#[derive(Wire, Debug, PartialEq)]
struct Note<'a> {
    #[wire(u4, when = u8)]
    shift: Option<u8>,
    #[wire(utf8, size = u8)]
    text: Cow<'a, str>,
    #[wire(size = u8)]
    bytes: Cow<'a, [u8]>,
    #[wire(u8, count = u8)]
    counted: Cow<'a, [u8]>,
    #[wire(ascii, size = terminated)]
    raw: Cow<'a, [u8]>,
}

#[test]
fn a_cow_borrows_what_is_aligned_and_owns_the_rest() {
    for (shift, head) in [(None, &[(8, 0)][..]), (Some(5), &[(8, 1), (4, 5)])] {
        let [bytes, counted, raw] = [&[1][..], &[2], &[0xff]].map(Cow::from);
        let note = Note { shift, text: "é".into(), bytes, counted, raw };
        travels_as(&note, &[head, &octets(&[2, 0xc3, 0xa9, 1, 1, 1, 2, 0xff, 0])].concat());

        let (payload, arena) = (note.to_bytes().unwrap(), Arena::with_budget(0));
        let Note { text, bytes, counted, raw, .. } = Note::decode_in(&payload, &arena).unwrap();
        assert_eq!(matches!(text, Cow::Borrowed(_)), shift.is_none());
        assert_eq!(
            [bytes, counted, raw].map(|it| matches!(it, Cow::Borrowed(_))),
            [shift.is_none(); 3]
        );
    }
    assert_eq!(
        unreadable::<Note>(&octets(&[0, 1, 0xff])),
        "Note.text at bit 8: the text is not UTF-8"
    );
}

#[test]
fn a_cow_holds_wide_text_and_any_list_within_the_budget() {
    #[derive(Wire, Debug, PartialEq)]
    struct Wide<'a>(#[wire(wide)] Cow<'a, str>, #[wire(wide)] Cow<'a, [u16]>);

    #[derive(Wire, Debug, PartialEq)]
    struct Words<'a>(#[wire(u16, size = u8)] Cow<'a, [u64]>);

    travels_as(
        &Wide("Ā".into(), vec![0xd800].into()),
        &[(8, 2), (16, 0x100), (8, 2), (16, 0xd800)],
    );
    travels_as(&Words(vec![1, 2].into()), &[(8, 4), (16, 1), (16, 2)]);
    let error = Words::decode_in(&[4, 1, 0, 2, 0], &Arena::with_budget(15)).unwrap_err();
    assert_eq!(*error.cause(), Cause::HeapFull { budget: 15 });
}
