//! What a suite has to say about its timings.

use std::fmt;

/// A table of figures, and the targets that they are held to.
#[derive(Debug, Default)]
pub struct Section {
    /// Its heading.
    pub title: &'static str,
    /// A sentence or two on how to read the table.
    pub legend: &'static str,
    /// The table's headings. The first column holds labels, and the others figures.
    pub columns: Vec<String>,
    /// A row for each thing that was measured. A section with none is left out.
    pub rows: Vec<Vec<String>>,
    /// The targets that could be judged.
    pub targets: Vec<Target>,
}

impl Section {
    /// The heading of a column that has words in place of figures.
    pub const NOTES: &str = "What it has";
}

/// A claim about speed, and how it stands.
#[derive(Debug)]
pub struct Target {
    /// What should hold.
    pub claim: String,
    /// The figure that decides it, and where that was found.
    pub measured: String,
    /// Whether it holds.
    pub verdict: Verdict,
}

/// Whether a target holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every case of it ran, and it holds.
    Met,
    /// A case breaks it.
    Missed,
    /// No case that ran breaks it, but some did not run.
    Incomplete,
}

/// One of the figures that a target is judged on.
#[derive(Clone, Debug)]
pub struct Measurement {
    /// What it is a figure of, unless it is the target's only one.
    pub label: Option<String>,
    /// The figure, unless a case that it needs did not run.
    pub value: Option<f64>,
}

impl Measurement {
    /// One figure of several.
    pub fn of(label: impl Into<String>, value: Option<f64>) -> Self {
        Self { label: Some(label.into()), value }
    }

    /// A target's only figure.
    pub fn sole(value: Option<f64>) -> Self {
        Self { label: None, value }
    }
}

impl Target {
    /// Holds the highest of some measurements to a limit. `None` if none of them has a value.
    pub fn at_most(
        claim: &str,
        limit: f64,
        measurements: impl IntoIterator<Item = Measurement>,
    ) -> Option<Self> {
        let mut complete = true;
        let (label, worst) = measurements
            .into_iter()
            .inspect(|measurement| complete &= measurement.value.is_some())
            .filter_map(|Measurement { label, value }| Some((label, value?)))
            .max_by(|(_, a), (_, b)| a.total_cmp(b))?;
        let verdict = match (worst <= limit, complete) {
            (false, _) => Verdict::Missed,
            (true, true) => Verdict::Met,
            (true, false) => Verdict::Incomplete,
        };
        let place = label.map(|label| format!(" ({label})")).unwrap_or_default();
        Some(Self {
            claim: format!("{claim}: at most {limit}"),
            measured: format!("{worst:.2}{place}"),
            verdict,
        })
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Met => "met",
            Self::Missed => "**missed**",
            Self::Incomplete => "incomplete",
        })
    }
}

/// The geometric mean of some ratios, unless one is missing.
pub fn geometric_mean(ratios: impl IntoIterator<Item = Option<f64>>) -> Option<f64> {
    let logs: Vec<f64> =
        ratios.into_iter().map(|ratio| ratio.map(f64::ln)).collect::<Option<_>>()?;
    Some((logs.iter().sum::<f64>() / logs.len() as f64).exp())
}

/// A measured number, with no more decimals than mean something.
pub fn figure(value: f64) -> String {
    let decimals = match value.abs() {
        ..10.0 => 2,
        ..100.0 => 1,
        _ => 0,
    };
    format!("{value:.decimals$}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judge([first, second]: [Option<f64>; 2]) -> Option<Target> {
        Target::at_most(
            "Cost",
            1.5,
            [Measurement::of("first", first), Measurement::of("second", second)],
        )
    }

    #[test]
    fn the_worst_figure_decides() {
        assert_eq!(judge([Some(1.5), Some(0.9)]).unwrap().verdict, Verdict::Met);
        let missed = judge([Some(0.9), Some(1.6)]).unwrap();
        assert_eq!((missed.verdict, &*missed.measured), (Verdict::Missed, "1.60 (second)"));
    }

    #[test]
    fn a_target_is_not_met_on_a_part_of_its_cases() {
        assert_eq!(judge([Some(1.0), None]).unwrap().verdict, Verdict::Incomplete);
        assert_eq!(judge([Some(2.0), None]).unwrap().verdict, Verdict::Missed);
        assert!(judge([None, None]).is_none());
    }
}
