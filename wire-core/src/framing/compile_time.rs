//! What a `const fn` lacks: loops over slices, `?`, comparing text, and formatting an error.

use crate::Version;

/// `for item in items`. A `return` in the body leaves the enclosing function.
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

/// `result?`
macro_rules! check {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(diagnostic) => return Err(diagnostic),
        }
    };
}

/// `return Err(format!(…))`, for a [`Diagnostic`]. Each `{}` takes the next [`Argument`].
macro_rules! fail {
    ($template:expr, $($argument:expr),+) => {{
        use $crate::framing::compile_time::{Argument, Diagnostic};
        let (mut diagnostic, mut rest) = (Diagnostic::EMPTY, $template);
        $(
            rest = diagnostic.up_to_braces(rest);
            Argument($argument).add_to(&mut diagnostic);
        )+
        diagnostic.up_to_braces(rest);
        return Err(diagnostic);
    }};
}

pub(super) use {check, each, fail, find};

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

/// The message of a failed build.
#[derive(Debug)]
pub struct Diagnostic {
    bytes: [u8; 1024],
    len: usize,
}

impl Diagnostic {
    pub(super) const EMPTY: Self = Self { bytes: [0; 1024], len: 0 };

    /// Adds text, unless there is no room for all of it.
    const fn text(&mut self, text: &str) -> &mut Self {
        let free = self.bytes.split_at_mut(self.len).1;
        if let Some((room, _)) = free.split_at_mut_checked(text.len()) {
            room.copy_from_slice(text.as_bytes());
            self.len += text.len();
        }
        self
    }

    /// Adds a template's text up to its first `{}`, and gives the text after that.
    pub(super) const fn up_to_braces<'t>(&mut self, template: &'t str) -> &'t str {
        let mut len = 0;
        while len < template.len() && template.as_bytes()[len] != b'{' {
            len += 1;
        }
        let (text, rest) = template.split_at(len);
        self.text(text);
        if rest.is_empty() { rest } else { rest.split_at(2).1 }
    }

    const fn digits(&mut self, number: u32, base: u32, at_least: u32) -> &mut Self {
        if number >= base || at_least > 1 {
            self.digits(number / base, base, at_least.saturating_sub(1));
        }
        self.text("0123456789ABCDEF".split_at((number % base) as usize).1.split_at(1).0)
    }

    /// What to panic with. The macros do that, so that the error points at the user's line.
    pub const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }
}

/// A value that [`fail`] can show. A `const fn` cannot call a trait's methods, so each type has an impl.
pub(super) struct Argument<T>(pub T);

/// A number to show in hex.
pub(super) struct Opcode(pub u16);

macro_rules! arguments {
    ($(|$value:ident: $ty:ty, $to:ident| $add:expr),+) => {$(
        impl Argument<$ty> {
            pub const fn add_to(self, $to: &mut Diagnostic) {
                let $value = self.0;
                $add;
            }
        }
    )+};
}

arguments!(
    |text: &str, to| to.text(text),
    |command: u16, to| to.digits(command as u32, 10, 1),
    |opcode: Opcode, to| to.text("0x").digits(opcode.0 as u32, 16, 4),
    |version: Version, to| {
        let [major, rest @ ..] = version.parts();
        to.digits(major, 10, 1);
        each!(&rest, |part| to.text(".").digits(*part, 10, 1))
    }
);
