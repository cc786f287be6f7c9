//! Every width at every offset, where the offset is a constant and where it is not.

use wire_core::{Reader, Result, Scope, Visitor, Wire, Writer, layout::Layout};

use crate::harness::{bits, decode, travels_as};

const PATTERN: u64 = 0x9e37_79b9_7f4a_7c15;

fn lowest(width: u32, value: u64) -> u64 {
    value & u64::MAX >> (64 - width)
}

macro_rules! every_width {
    ($($width:literal $unsigned:ident $signed:ident)*) => {$({
        #[derive(Wire, Debug, PartialEq)]
        struct Shifted<'a> {
            #[wire(u1, count = u8)] shift: &'a [bool],
            #[wire($unsigned)] first: u64,
            #[wire($signed)] second: i64,
        }

        let least = i64::MIN >> (64 - $width);
        for shift in 0..8 {
            for (first, second) in [(PATTERN, least), (u64::MAX, -1), (0, !least)] {
                let first = lowest($width, first);
                let value = Shifted { shift: &[true; 7][..shift], first, second };
                let head = [(8, shift as u64), (shift as u32, u64::MAX)];
                travels_as(&value, &[&head[..], &[($width, first), ($width, second as u64)]].concat());
            }
        }
    })*};
}

#[test]
fn every_width_keeps_its_value_at_every_offset() {
    every_width!(
        1 u1 i1 2 u2 i2 3 u3 i3 4 u4 i4 5 u5 i5 6 u6 i6 7 u7 i7 8 u8 i8
        9 u9 i9 10 u10 i10 11 u11 i11 12 u12 i12 13 u13 i13 14 u14 i14 15 u15 i15 16 u16 i16
        17 u17 i17 18 u18 i18 19 u19 i19 20 u20 i20 21 u21 i21 22 u22 i22 23 u23 i23 24 u24 i24
        25 u25 i25 26 u26 i26 27 u27 i27 28 u28 i28 29 u29 i29 30 u30 i30 31 u31 i31 32 u32 i32
        33 u33 i33 34 u34 i34 35 u35 i35 36 u36 i36 37 u37 i37 38 u38 i38 39 u39 i39 40 u40 i40
        41 u41 i41 42 u42 i42 43 u43 i43 44 u44 i44 45 u45 i45 46 u46 i46 47 u47 i47 48 u48 i48
        49 u49 i49 50 u50 i50 51 u51 i51 52 u52 i52 53 u53 i53 54 u54 i54 55 u55 i55 56 u56 i56
        57 u57 i57 58 u58 i58 59 u59 i59 60 u60 i60 61 u61 i61 62 u62 i62 63 u63 i63 64 u64 i64
    );
}

/// Three numbers in one run after a shift, with widths that are chosen by the payload.
#[derive(Debug, PartialEq)]
struct AnyRun {
    shift: u32,
    widths: [u32; 3],
    values: [u64; 3],
}

impl<'a> Wire<'a> for AnyRun {
    const LAYOUT: &'static Layout<'static> = <OpenEnded as Wire>::LAYOUT;

    fn empty() -> Self {
        Self { shift: 1, widths: [1; 3], values: [0; 3] }
    }

    fn read(reader: &mut Reader<'a>, _: Scope<'_>) -> Result<Self> {
        let mut run = Self { shift: reader.unsigned(8)? as u32, ..Self::empty() };
        for width in &mut run.widths {
            *width = reader.unsigned(8)? as u32;
        }
        reader.unsigned(run.shift)?;
        reader.close();
        reader.open(run.widths.iter().sum::<u32>() as usize)?;
        for (value, width) in run.values.iter_mut().zip(run.widths) {
            *value = reader.unsigned(width)?;
        }
        Ok(run)
    }

    fn write(&self, writer: &mut Writer<'_>, _: Scope<'_>) -> Result<()> {
        writer
            .bytes(&[self.shift, self.widths[0], self.widths[1], self.widths[2]].map(|n| n as u8));
        writer.unsigned(0, self.shift)?;
        writer.close();
        self.values
            .iter()
            .zip(self.widths)
            .try_for_each(|(&value, width)| writer.unsigned(value, width))
    }

    fn end(&self, start: usize, _: Scope<'_>) -> usize {
        start + 32 + (self.shift + self.widths.iter().sum::<u32>()) as usize
    }

    fn visit(&self, _: &mut dyn Visitor, _: Scope<'_>) {}
}

/// Lends [`AnyRun`] a layout of no fixed size.
#[derive(Wire)]
struct OpenEnded(#[wire(size = remaining)] Vec<u8>);

#[test]
fn every_place_in_a_run_is_read_and_written() {
    for shift in 1..=8 {
        for (before, width) in
            (1..=64).flat_map(|before| (1..=64).map(move |width| (before, width)))
        {
            let widths = [before, width, 1 + (before * 7 + width) % 19];
            let values =
                [0, 1, 2].map(|k| lowest(widths[k], PATTERN.rotate_left(before + k as u32)));
            let head = [shift, before, width, widths[2]].map(|number| (8, number.into()));
            let body = [0, 1, 2].map(|k| (widths[k], values[k]));
            let expected = bits(&[&head[..], &[(shift, 0)], &body].concat());

            let run = AnyRun { shift, widths, values };
            assert_eq!(run.to_bytes().as_ref(), Ok(&expected));
            assert_eq!(decode(&expected), Ok(run));
        }
    }
}

#[test]
fn a_width_outside_1_to_64_is_an_error_in_a_hand_written_codec() {
    for shift in [0, 65, 255] {
        let error = decode::<AnyRun>(&[shift; 64]).unwrap_err();
        assert!(error.to_string().ends_with("a width must be 1 to 64 bits"), "{error}");
        let error = AnyRun { shift: shift.into(), ..AnyRun::empty() }.to_bytes().unwrap_err();
        assert!(error.to_string().ends_with("a width must be 1 to 64 bits"), "{error}");
    }
}
