//! A hand-written codec nests like a derived one.

use wire_core::layout::Layout;
use wire_core::{Reader, Result, Scope, Visitor, Wire, Writer};

use crate::harness::{octets, travels_as};

/// The wire form of [`Span`].
#[derive(Wire)]
struct StartAndLength(#[wire(i8)] i8, #[wire(u8)] u8);

#[derive(Debug, PartialEq)]
struct Span(std::ops::Range<i64>);

impl<'a> Wire<'a> for Span {
    const LAYOUT: &'static Layout<'static> = StartAndLength::LAYOUT;

    fn empty() -> Self {
        Self(0..0)
    }

    fn read(reader: &mut Reader<'a>, _: Scope<'_>) -> Result<Self> {
        let start = reader.signed(8)?;
        reader.close();
        Ok(Self(start..start + i64::from(reader.bytes(1)?[0])))
    }

    fn write(&self, writer: &mut Writer<'_>, _: Scope<'_>) -> Result<()> {
        writer.signed(self.0.start, 8)?;
        let len = self.0.end.abs_diff(self.0.start);
        let in_place = writer.bytes_in_place(|room| {
            *room.first_mut()? = len.try_into().ok()?;
            Some(1)
        });
        if in_place { Ok(()) } else { writer.unsigned(len, 8) }
    }

    fn end(&self, start: usize, _: Scope<'_>) -> usize {
        start + 16
    }

    fn visit(&self, visitor: &mut dyn Visitor, _: Scope<'_>) {
        visitor.number(self.0.start.into());
        visitor.number((self.0.end - self.0.start).into());
    }
}

#[test]
fn a_hand_written_codec_sits_inside_a_run() {
    #[derive(Wire, Debug, PartialEq)]
    struct Holder(#[wire(u3)] u8, Span, #[wire(u5)] u8, #[wire(count = u8)] Vec<Span>);

    let leaves = [&[(3, 1), (8, 0xfe), (8, 5), (5, 2)], &octets(&[1, 3, 4])[..]].concat();
    travels_as(&Holder(1, Span(-2..3), 2, vec![Span(3..7)]), &leaves);
}
