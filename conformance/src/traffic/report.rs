//! How much of some traffic came through, and which declarations it reached.

use std::fmt;

use serde::{Serialize, Serializer};
use wire_core::Version;
use wire_facts::Subject;

use super::claims::Claim;

/// What traffic shows, apart from its failures. It displays as a line for each version, and one for
/// the declarations.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TrafficReport {
    /// The counts for each version, ascending.
    pub tallies: Vec<Tally>,
    /// The sides and revisions of which a message decoded and wrote back the same.
    pub exercised: Vec<Exercised>,
    /// The claims that none of this traffic backs.
    pub unbacked: Vec<Claim>,
}

/// The payloads of one version.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    /// The version, unless the payloads go by opcode.
    #[serde(serialize_with = "as_text")]
    pub version: Option<Version>,
    /// How many there are. A container is one.
    pub payloads: usize,
    /// How many of them decode and write back the same, in every entry.
    pub agree: usize,
    /// How many of those had padding or trailing bytes, which are not written back.
    pub shortened: usize,
}

/// A side or a revision that traffic has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Exercised {
    #[serde(flatten)]
    pub subject: Subject,
    /// How many of its messages decoded and wrote back the same.
    pub count: usize,
}

fn as_text<S: Serializer>(version: &Option<Version>, serializer: S) -> Result<S::Ok, S::Error> {
    version.map(|version| version.to_string()).serialize(serializer)
}

impl fmt::Display for TrafficReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tallies.iter().try_for_each(|tally| writeln!(f, "{tally}"))?;
        let each = self.exercised.iter().map(|it| format!("{} ({})", it.subject, it.count));
        match &Vec::from_iter(each)[..] {
            [] => Ok(()),
            each => writeln!(f, "exercised {}: {}", each.len(), each.join(", ")),
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { version, payloads, agree, shortened } = *self;
        let version = version.map(|version| format!(" at {version}")).unwrap_or_default();
        // Rounded down, so that only all of them make 100%.
        let hundredths = agree as u64 * 10_000 / payloads.max(1) as u64;
        let share = format!("{}.{:02}%", hundredths / 100, hundredths % 100);
        write!(
            f,
            "traffic{version}: {agree} of {payloads} decode and write back the same ({share})"
        )?;
        if shortened > 0 {
            write!(f, ", {shortened} of them less padding or trailing bytes")?;
        }
        Ok(())
    }
}
