//! Text in a `const`: comparing names, and wording the errors that fail a build.

use crate::{Direction, Version};

/// `a == b`.
pub(super) const fn same(a: &str, b: &str) -> bool {
    if a.len() != b.len() {
        return false;
    }
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    while let ([x, a_rest @ ..], [y, b_rest @ ..]) = (a, b) {
        if *x != *y {
            return false;
        }
        (a, b) = (a_rest, b_rest);
    }
    true
}

/// Stands for a name where comparing text would cost too much: its 64-bit FNV-1a hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameKey(pub(super) u64);

impl NameKey {
    pub(super) const fn of(name: &str) -> Self {
        let (mut hash, mut bytes) = (0xcbf2_9ce4_8422_2325_u64, name.as_bytes());
        while let [byte, rest @ ..] = bytes {
            hash = (hash ^ *byte as u64).wrapping_mul(0x0100_0000_01b3);
            bytes = rest;
        }
        Self(hash)
    }
}

/// The message of a failed build. A `const` can panic with one string, but cannot format one.
#[derive(Debug)]
pub struct Complaint {
    bytes: [u8; 1024],
    len: usize,
}

impl Complaint {
    pub(super) const fn new() -> Self {
        Self { bytes: [0; 1024], len: 0 }
    }

    /// Adds text, unless there is no room for all of it.
    pub(super) const fn text(mut self, text: &str) -> Self {
        let free = self.bytes.split_at_mut(self.len).1;
        if let Some((room, _)) = free.split_at_mut_checked(text.len()) {
            room.copy_from_slice(text.as_bytes());
            self.len += text.len();
        }
        self
    }

    pub(super) const fn name(self, name: &str) -> Self {
        self.text("`").text(name).text("`")
    }

    pub(super) const fn number(self, number: u32) -> Self {
        self.digits(number, 10, 1)
    }

    pub(super) const fn opcode(self, opcode: u16) -> Self {
        self.text("0x").digits(opcode as u32, 16, 4)
    }

    const fn digits(mut self, number: u32, base: u32, at_least: u32) -> Self {
        if number >= base || at_least > 1 {
            self = self.digits(number / base, base, at_least.saturating_sub(1));
        }
        self.text("0123456789ABCDEF".split_at((number % base) as usize).1.split_at(1).0)
    }

    pub(super) const fn version(self, version: Version) -> Self {
        let [major, minor, patch, build] = version.parts();
        self.number(major).text(".").number(minor).text(".").number(patch).text(".").number(build)
    }

    pub(super) const fn direction(self, direction: Direction) -> Self {
        self.text(match direction {
            Direction::ToServer => "to the server",
            Direction::ToClient => "to the client",
            Direction::Both => "both ways",
        })
    }

    /// What to panic with. The macros do that, so that the error is at the user's line and no other.
    pub const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }
}

/// `?`, which a `const fn` does not have.
macro_rules! check {
    ($result:expr) => {
        if let Err(complaint) = $result {
            return Err(complaint);
        }
    };
}
pub(super) use check;
