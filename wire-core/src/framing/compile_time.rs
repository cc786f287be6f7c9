//! What a `const fn` lacks: loops over slices, comparing text, and formatting an error.

use crate::Version;

/// `for item in items`
macro_rules! each {
    ($items:expr, |$item:ident| $body:expr) => {{
        let mut rest: &[_] = $items;
        while let [$item, later @ ..] = rest {
            rest = later;
            $body;
        }
    }};
}

/// `items.iter().find(…)`
macro_rules! find {
    ($items:expr, |$item:ident| $test:expr) => {{
        let mut items: &[_] = $items;
        loop {
            match items {
                [] => break None,
                [$item, ..] if $test => break Some($item),
                [_, rest @ ..] => items = rest,
            }
        }
    }};
}

pub(super) use {each, find};

/// `a == b`
pub(super) const fn same(a: &str, b: &str) -> bool {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    while let ([x, a_rest @ ..], [y, b_rest @ ..]) = (a, b)
        && *x == *y
    {
        (a, b) = (a_rest, b_rest);
    }
    a.is_empty() && b.is_empty()
}

/// A name's 64-bit FNV-1a hash, which is compared in place of its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct NameHash(pub u64);

impl NameHash {
    pub const fn of(name: &str) -> Self {
        let mut hash = 0xcbf2_9ce4_8422_2325_u64;
        each!(name.as_bytes(), |byte| hash = (hash ^ *byte as u64).wrapping_mul(0x0100_0000_01b3));
        Self(hash)
    }
}

/// A value that [`fail`] can show.
#[derive(Clone, Copy)]
pub(super) enum Argument<'a> {
    Text(&'a str),
    Joined(&'a [&'a str]),
    Decimal(u16),
    Hex(u16),
    Dotted(Version),
}

/// Fails the build. Each `{}` in the template takes the next argument. Callers are `#[track_caller]`, so
/// that the error shows the user's line and none of ours.
#[track_caller]
pub(super) const fn fail(template: &str, mut arguments: &[Argument<'_>]) -> ! {
    let mut diagnostic = Diagnostic { bytes: [0; _], len: 0 };
    each!(template.as_bytes(), |byte| match (*byte, arguments) {
        (b'{', [argument, rest @ ..]) => {
            diagnostic.show(*argument);
            arguments = rest;
        }
        (b'}', _) => {}
        (byte, _) => diagnostic.push(&[byte]),
    });
    match str::from_utf8(diagnostic.bytes.split_at(diagnostic.len).0) {
        Ok(text) => panic!("{}", text),
        Err(_) => panic!("{}", template),
    }
}

struct Diagnostic {
    bytes: [u8; 1024],
    len: usize,
}

impl Diagnostic {
    const fn show(&mut self, argument: Argument<'_>) {
        match argument {
            Argument::Text(text) => self.push(text.as_bytes()),
            Argument::Joined(parts) => each!(parts, |part| self.push(part.as_bytes())),
            Argument::Decimal(number) => self.digits(number as u32, 10, 1),
            Argument::Hex(number) => self.digits(number as u32, 16, 4),
            Argument::Dotted(version) => {
                let [major, rest @ ..] = version.parts();
                self.digits(major, 10, 1);
                each!(&rest, |part| {
                    self.push(b".");
                    self.digits(*part, 10, 1);
                });
            }
        }
    }

    const fn digits(&mut self, number: u32, base: u32, at_least: u32) {
        if number >= base || at_least > 1 {
            self.digits(number / base, base, at_least.saturating_sub(1));
        }
        self.push(&[b"0123456789ABCDEF"[(number % base) as usize]]);
    }

    /// Adds bytes, unless there is no room for all of them.
    const fn push(&mut self, bytes: &[u8]) {
        let free = self.bytes.split_at_mut(self.len).1;
        if let Some((room, _)) = free.split_at_mut_checked(bytes.len()) {
            room.copy_from_slice(bytes);
            self.len += bytes.len();
        }
    }
}
