//! A family's header, worked out once into offsets.

use alloc::vec::Vec;

use super::slot::Slot;
use crate::framing::Family;
use crate::layout::{Amount, Field, Operation, Reference};

/// The most bytes that a regular header has besides its command and its object.
const EXTRA: usize = 8;

/// What a header says, apart from the command. An object's id converts into one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Header {
    /// The object that the message concerns. 0 where the family's header names none.
    pub object: u32,
    /// The header's other bytes, such as padding, in wire order. A packet's header keeps them, so
    /// that it writes back as it came. A field that repeats the command is zero here, apart from any
    /// bits in which it differs from the command.
    pub extra: [u8; EXTRA],
}

impl Header {
    /// A header that names no object.
    pub const NONE: Self = Self::new(0);

    /// A header that names this object, and is otherwise zero.
    pub const fn new(object: u32) -> Self {
        Self { object, extra: [0; EXTRA] }
    }

    /// How many of the extra bytes matter.
    #[inline]
    pub(super) fn extra_len(&self) -> usize {
        EXTRA - u64::from_le_bytes(self.extra).leading_zeros() as usize / 8
    }
}

impl From<u32> for Header {
    #[inline]
    fn from(object: u32) -> Self {
        Self::new(object)
    }
}

/// Where everything is in a regular header: one of a fixed size, with the escape or without.
#[derive(Clone, Default)]
pub(super) struct Offsets {
    pub len: usize,
    pub command: Slot,
    pub object: Slot,
    /// What the command field holds, if the command is in `extended`.
    pub escape: Option<u16>,
    pub extended: Slot,
    echo: Slot,
    /// The offsets of the other bytes.
    pub extra: Vec<u8>,
}

impl Offsets {
    /// `None` for any other header, which is left to the interpreter.
    pub fn of(family: &Family<'_>, echo: Option<&str>, is_escaped: bool) -> Option<Self> {
        let command = family.command.map(|command| command.field);
        let escape = family.command.and_then(|command| command.escape);
        let (fields, mut offsets, mut bits) = (family.header.fields(), Self::default(), 0_usize);
        for field in fields {
            let name = Some(field.name);
            if let Some(escape) = escape.filter(|escape| escape.field == field.name) {
                let governor = fields.get(present_when(field, escape.value)?);
                governor.filter(|governor| Some(governor.name) == command)?;
                if is_escaped {
                    (offsets.escape, offsets.extended) =
                        (Some(escape.value), Slot::of(field, bits, 2)?);
                    bits += 8 * usize::from(offsets.extended.bytes);
                }
                continue;
            } else if name == command {
                offsets.command = Slot::of(field, bits, 2)?;
            } else if name == family.object {
                offsets.object = Slot::of(field, bits, 4)?;
            } else if name == echo {
                offsets.echo = Slot::of(field, bits, 4)?;
            }
            bits = bits.checked_add(field.shape.extent().fixed_bits()?)?;
        }
        let slots = [offsets.command, offsets.object, offsets.extended];
        let is_extra = |&at: &u8| !slots.iter().any(|slot| slot.range().contains(&at.into()));
        offsets.len = bits.div_ceil(8);
        offsets.extra = (0..u8::try_from(offsets.len).ok()?).filter(is_extra).collect();
        (offsets.extra.len() <= EXTRA).then_some(offsets)
    }

    /// Reads the extra bytes of a header. An entry of a container has no header, and so has none.
    #[inline]
    pub fn read_extra(&self, bytes: &[u8], command: u16) -> [u8; EXTRA] {
        let (mut extra, mut echoed) = ([0; EXTRA], [0; 2 * EXTRA]);
        self.echo.write(&mut echoed, command.into());
        for (byte, &at) in extra.iter_mut().zip(&self.extra) {
            *byte = bytes.get(usize::from(at)).map_or(0, |byte| byte ^ echoed[usize::from(at)]);
        }
        extra
    }

    /// Fills in [`len`](Self::len) zeroed bytes. The caller has checked that everything fits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn write(&self, bytes: &mut [u8], command: u16, header: Header) {
        self.command.write(bytes, self.escape.unwrap_or(command).into());
        self.object.write(bytes, header.object);
        if self.escape.is_some() || !self.extra.is_empty() {
            self.write_rest(bytes, command, header.extra);
        }
    }

    fn write_rest(&self, bytes: &mut [u8], command: u16, extra: [u8; EXTRA]) {
        self.extended.write(bytes, command.into());
        self.echo.write(bytes, command.into());
        self.extra.iter().zip(extra).for_each(|(&at, byte)| bytes[usize::from(at)] ^= byte);
    }
}

/// The position of the field whose having this value is the rule for this one's presence.
fn present_when(field: &Field<'_>, value: u16) -> Option<usize> {
    let (Amount::Expr(index), _) = field.shape.option()? else { return None };
    let input = field.inputs.get(index)?;
    let Reference::Field(governor) = input.reference else { return None };
    (input.operation == Operation::Equals(&[value.into()])).then_some(governor)
}
