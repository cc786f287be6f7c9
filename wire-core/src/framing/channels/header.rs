//! A family's header, worked out once into offsets.

use crate::framing::Family;
use crate::framing::slot::Slot;
use crate::layout::{Encoding, Field, Operation, Presence, Reference, Shape};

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
pub(super) struct Form {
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
pub(super) struct Forms {
    pub plain: Form,
    pub escaped: Form,
}

impl Forms {
    /// `None` for any other header, which is left to the interpreter.
    pub fn of(family: &Family<'_>, echo: Option<&str>) -> Option<Self> {
        Some(Self { plain: Form::of(family, echo, false)?, escaped: Form::of(family, echo, true)? })
    }

    #[inline]
    pub fn pick(&self, escaped: bool) -> &Form {
        if escaped { &self.escaped } else { &self.plain }
    }
}

impl Form {
    fn of(family: &Family<'_>, echo: Option<&str>, escaped: bool) -> Option<Self> {
        let command = family.command.map(|command| command.field);
        let escape = family.command.and_then(|command| command.escape);
        let extended = escape.map(|escape| escape.field);
        let mut form = Self {
            len: 0,
            command: Slot::NONE,
            object: Slot::NONE,
            extended: Slot::NONE,
            echo: Slot::NONE,
            escape: escape.map_or(0, |escape| escape.value),
            extra: [0; Header::EXTRA],
            extra_len: 0,
        };
        let mut bits = 0_usize;
        for field in family.header.fields() {
            let (name, mut shape) = (Some(field.name), field.shape);
            if name == extended {
                shape = after_escape(field, family)?;
                if !escaped {
                    continue;
                }
                form.extended = slot(field, shape, bits, 2)?;
            } else if name == command {
                form.command = slot(field, shape, bits, 2)?;
            } else if name == family.object {
                form.object = slot(field, shape, bits, 4)?;
            } else if name == echo {
                form.echo = slot(field, shape, bits, 2)?;
            }
            bits = bits.checked_add(shape.extent().fixed_bits()?)?;
        }
        form.len = bits.div_ceil(8);
        let slots = [form.command, form.object, form.extended];
        for at in 0..u8::try_from(form.len).ok()? {
            if !slots.iter().any(|slot| slot.at <= at && usize::from(at) < slot.end()) {
                *form.extra.get_mut(form.extra_len)? = at;
                form.extra_len += 1;
            }
        }
        Some(form)
    }

    /// What the command field holds.
    #[inline]
    pub fn leading(&self, command: Numbering) -> u16 {
        if command.escaped { self.escape } else { command.command }
    }

    /// Reads the extra bytes from a header of this form.
    #[inline]
    pub fn read_extra(&self, bytes: &[u8], command: Numbering) -> [u8; Header::EXTRA] {
        let mut extra = [0; Header::EXTRA];
        for (byte, &at) in extra.iter_mut().zip(&self.extra).take(self.extra_len) {
            *byte =
                bytes.get(usize::from(at)).copied().unwrap_or_default() ^ self.echo_at(at, command);
        }
        extra
    }

    /// What the echo of a command has at this offset, or 0 outside it.
    #[inline]
    fn echo_at(&self, at: u8, command: Numbering) -> u8 {
        let bytes = self.echo.reorder(command.command.into()).to_le_bytes();
        at.checked_sub(self.echo.at)
            .filter(|&at| at < self.echo.bytes)
            .map_or(0, |at| bytes[usize::from(at)])
    }

    /// Fills in [`len`](Self::len) zeroed bytes. The caller has checked that everything fits.
    #[inline]
    pub fn write(&self, bytes: &mut [u8], command: Numbering, header: &Header) {
        self.command.write(bytes, self.leading(command).into());
        self.object.write(bytes, header.object);
        if command.escaped {
            self.extended.write(bytes, command.command.into());
        }
        for (&byte, &at) in header.extra.iter().zip(&self.extra).take(self.extra_len) {
            bytes[usize::from(at)] = byte ^ self.echo_at(at, command);
        }
    }
}

/// A command as it travels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Numbering {
    pub command: u16,
    /// It is in the extended field, after the escape.
    pub escaped: bool,
}

/// The slot of an unsigned whole-byte number that begins on a byte boundary.
fn slot(field: &Field<'_>, shape: Shape<'_>, at_bit: usize, most_bytes: u32) -> Option<Slot> {
    let Shape::Number(number) = shape else { return None };
    let regular = number.encoding == Encoding::Unsigned
        && field.word.is_none()
        && at_bit.is_multiple_of(8)
        && number.bits.is_multiple_of(8)
        && number.bits <= 8 * most_bytes;
    let at = u8::try_from(at_bit / 8).ok().filter(|_| regular)?;
    Some(Slot { at, bytes: (number.bits / 8) as u8, endian: number.endian })
}

/// What a field holds, if it is present exactly when the command field has the escape.
fn after_escape<'a>(field: &Field<'a>, family: &Family<'_>) -> Option<Shape<'a>> {
    let (command, Shape::Optional(optional)) = (family.command?, field.shape) else { return None };
    let Presence::Input(index) = optional.presence else { return None };
    let input = field.inputs.get(index)?;
    let Reference::Field(governor) = input.reference else { return None };
    let on_escape = input.operation == Operation::Equals(&[command.escape?.value.into()]);
    (on_escape && family.header.fields().get(governor)?.name == command.field)
        .then_some(optional.shape)
}
