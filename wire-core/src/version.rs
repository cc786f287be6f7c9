//! Client versions.

use core::ops::{Range, RangeFrom};
use core::{fmt, str::FromStr};

/// A client version: up to four numbers, compared part by part. A missing one is zero, so `3.01` and
/// `3.1.0.0` are the same.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version(u128);

impl Version {
    /// The end of a range that is open.
    const END: Self = Self(u128::MAX);

    /// The version with these parts.
    pub const fn new(major: u32, minor: u32, patch: u32, build: u32) -> Self {
        Self((major as u128) << 96 | (minor as u128) << 64 | (patch as u128) << 32 | build as u128)
    }

    /// Its four numbers.
    pub const fn parts(self) -> [u32; 4] {
        [(self.0 >> 96) as u32, (self.0 >> 64) as u32, (self.0 >> 32) as u32, self.0 as u32]
    }

    /// `self < other`, for use in a `const`.
    #[inline]
    pub const fn is_before(self, other: Self) -> bool {
        self.0 < other.0
    }
}

/// Text that is not a version.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(alloc, error("`{0}` is not a version: {EXPECTED}"))]
#[cfg_attr(not(alloc), error("the text is not a version: {EXPECTED}"))]
pub struct ParseVersionError(#[cfg(alloc)] alloc::string::String);

const EXPECTED: &str = "expected up to four numbers with dots between them, such as 4.20.0.315";

impl FromStr for Version {
    type Err = ParseVersionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut parts = [0; 4];
        for (index, digits) in text.split('.').enumerate() {
            let number = digits.parse().ok().filter(|_| !digits.starts_with('+'));
            let (Some(part), Some(number)) = (parts.get_mut(index), number) else {
                return Err(ParseVersionError(
                    #[cfg(alloc)]
                    text.into(),
                ));
            };
            *part = number;
        }
        let [major, minor, patch, build] = parts;
        Ok(Self::new(major, minor, patch, build))
    }
}

/// The alternate form, `{:#}`, leaves out final zeros: `1.8`.
impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [major, minor, patch, build] = self.parts();
        match (f.alternate(), patch, build) {
            (true, 0, 0) => write!(f, "{major}.{minor}"),
            (true, _, 0) => write!(f, "{major}.{minor}.{patch}"),
            _ => write!(f, "{major}.{minor}.{patch}.{build}"),
        }
    }
}

impl fmt::Debug for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// A half-open range of versions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Versions {
    /// The first version in it.
    pub from: Version,
    /// The first version after it. For a range that is [open](Self::is_open), the greatest there is.
    pub until: Version,
}

impl Versions {
    /// The range from one version up to another, each given as its four numbers.
    pub const fn between(from: [u32; 4], until: [u32; 4]) -> Self {
        const fn version([major, minor, patch, build]: [u32; 4]) -> Version {
            Version::new(major, minor, patch, build)
        }
        Self { from: version(from), until: version(until) }
    }

    /// The range of this version and every later one.
    pub const fn since(from: [u32; 4]) -> Self {
        Self::between(from, Version::END.parts())
    }

    /// Whether it has no end.
    pub const fn is_open(self) -> bool {
        !self.until.is_before(Version::END)
    }

    /// Whether the version is in the range.
    #[inline]
    pub const fn contains(self, version: Version) -> bool {
        !version.is_before(self.from) && version.is_before(self.until)
    }

    /// Whether any version is in both.
    pub const fn overlaps(self, other: Self) -> bool {
        self.from.is_before(other.until) && other.from.is_before(self.until)
    }

    /// The versions that are in both. It is empty unless they overlap.
    pub const fn intersection(self, other: Self) -> Self {
        Self {
            from: if self.from.is_before(other.from) { other.from } else { self.from },
            until: if self.until.is_before(other.until) { self.until } else { other.until },
        }
    }
}

impl From<Range<Version>> for Versions {
    fn from(range: Range<Version>) -> Self {
        Self { from: range.start, until: range.end }
    }
}

impl From<RangeFrom<Version>> for Versions {
    fn from(range: RangeFrom<Version>) -> Self {
        Self::since(range.start.parts())
    }
}

impl fmt::Display for Versions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..", self.from)?;
        if self.is_open() { Ok(()) } else { write!(f, "{}", self.until) }
    }
}
