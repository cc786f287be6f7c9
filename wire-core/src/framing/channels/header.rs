//! A family's header, worked out once into offsets.

use crate::framing::Family;
use crate::framing::slot::{Slot, present_when};

/// What a header says, apart from the command. An object's id converts into one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Header {
    /// The object that the message concerns. 0 where the family's header names none.
    pub object: u32,
    /// The header's other bytes, such as padding, in wire order. A packet's header keeps them, so
    /// that it writes back as it came. A field that repeats the command is zero here, apart from any
    /// bits in which it differs from the command.
    pub extra: [u8; Self::EXTRA],
}

impl Header {
    const EXTRA: usize = 8;

    /// A header that names no object.
    pub const NONE: Self = Self::new(0);

    /// A header that names this object, and is otherwise zero.
    pub const fn new(object: u32) -> Self {
        Self { object, extra: [0; Self::EXTRA] }
    }

    /// How many of the extra bytes matter.
    #[inline]
    pub(super) fn extra_len(&self) -> usize {
        Self::EXTRA - u64::from_le_bytes(self.extra).leading_zeros() as usize / 8
    }
}

impl From<u32> for Header {
    #[inline]
    fn from(object: u32) -> Self {
        Self::new(object)
    }
}

/// Where everything is in a header of one fixed size.
#[derive(Clone, Copy, Debug)]
pub(super) struct Offsets {
    pub len: usize,
    pub command: Slot,
    pub object: Slot,
    pub extended: Slot,
    echo: Slot,
    escape: u16,
    /// The offsets of the other bytes.
    extra: [u8; Header::EXTRA],
    pub extra_len: usize,
}

/// A regular header: one of a fixed size, or of two where the command has an escape.
#[derive(Clone, Copy, Debug)]
pub(super) struct RegularHeader {
    pub plain: Offsets,
    pub escaped: Offsets,
}

impl RegularHeader {
    /// `None` for any other header, which is left to the interpreter.
    pub fn of(family: &Family<'_>, echo: Option<&str>) -> Option<Self> {
        Some(Self {
            plain: Offsets::of(family, echo, false)?,
            escaped: Offsets::of(family, echo, true)?,
        })
    }

    #[inline]
    pub fn offsets(&self, escaped: bool) -> &Offsets {
        if escaped { &self.escaped } else { &self.plain }
    }
}

impl Offsets {
    fn of(family: &Family<'_>, echo: Option<&str>, escaped: bool) -> Option<Self> {
        let command = family.command.map(|command| command.field);
        let escape = family.command.and_then(|command| command.escape);
        let extended = escape.map(|escape| escape.field);
        let mut offsets = Self {
            len: 0,
            command: Slot::NONE,
            object: Slot::NONE,
            extended: Slot::NONE,
            echo: Slot::NONE,
            escape: escape.map_or(0, |escape| escape.value),
            extra: [0; Header::EXTRA],
            extra_len: 0,
        };
        let (fields, mut bits) = (family.header.fields(), 0_usize);
        for field in fields {
            let name = Some(field.name);
            if name == extended {
                let governor = fields.get(present_when(field, offsets.escape)?);
                governor.filter(|governor| Some(governor.name) == command)?;
                if escaped {
                    offsets.extended = Slot::of(field, bits, 2)?;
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
        offsets.len = bits.div_ceil(8);
        let slots = [offsets.command, offsets.object, offsets.extended];
        for at in 0..u8::try_from(offsets.len).ok()? {
            if !slots.iter().any(|slot| slot.at <= at && usize::from(at) < slot.end()) {
                *offsets.extra.get_mut(offsets.extra_len)? = at;
                offsets.extra_len += 1;
            }
        }
        Some(offsets)
    }

    /// What the command field holds.
    #[inline]
    pub fn command_field(&self, command: WireCommand) -> u16 {
        if command.escaped { self.escape } else { command.number }
    }

    /// Reads the extra bytes of a header. An entry of a container has no header, and so has none.
    #[inline]
    pub fn read_extra(&self, bytes: &[u8], command: WireCommand) -> [u8; Header::EXTRA] {
        let mut extra = [0; Header::EXTRA];
        for (byte, &at) in extra.iter_mut().zip(&self.extra).take(self.extra_len) {
            *byte = bytes.get(usize::from(at)).map_or(0, |byte| byte ^ self.echo_at(at, command));
        }
        extra
    }

    /// What the echo of a command has at this offset, or 0 outside it.
    #[inline]
    fn echo_at(&self, at: u8, command: WireCommand) -> u8 {
        let bytes = self.echo.reorder(command.number.into()).to_le_bytes();
        at.checked_sub(self.echo.at)
            .filter(|&at| at < self.echo.bytes)
            .map_or(0, |at| bytes[usize::from(at)])
    }

    /// Fills in [`len`](Self::len) zeroed bytes. The caller has checked that everything fits.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn write(&self, bytes: &mut [u8], command: WireCommand, header: &Header) {
        self.command.write(bytes, self.command_field(command).into());
        self.object.write(bytes, header.object);
        if command.escaped {
            self.extended.write(bytes, command.number.into());
        }
        if self.extra_len > 0 {
            self.write_extra(bytes, command, header);
        }
    }

    fn write_extra(&self, bytes: &mut [u8], command: WireCommand, header: &Header) {
        for (&byte, &at) in header.extra.iter().zip(&self.extra).take(self.extra_len) {
            bytes[usize::from(at)] = byte ^ self.echo_at(at, command);
        }
    }
}

/// A command as it travels.
#[derive(Clone, Copy, Debug)]
pub(super) struct WireCommand {
    pub number: u16,
    /// It is in the extended field, after the escape.
    pub escaped: bool,
}
