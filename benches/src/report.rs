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

impl Target {
    /// Holds the highest of some labelled figures to a limit. `None` stands for a figure that was not
    /// measured, and is the result if none was.
    pub fn at_most(
        claim: &str,
        limit: f64,
        figures: impl IntoIterator<Item = (String, Option<f64>)>,
    ) -> Option<Self> {
        let mut complete = true;
        let (label, worst) = figures
            .into_iter()
            .inspect(|(_, figure)| complete &= figure.is_some())
            .filter_map(|(label, figure)| Some((label, figure?)))
            .max_by(|(_, a), (_, b)| a.total_cmp(b))?;
        let verdict = match (worst <= limit, complete) {
            (false, _) => Verdict::Missed,
            (true, true) => Verdict::Met,
            (true, false) => Verdict::Incomplete,
        };
        let place = if label.is_empty() { label } else { format!(" ({label})") };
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

    fn judge(figures: [Option<f64>; 2]) -> Option<Target> {
        Target::at_most("Cost", 1.5, ["first", "second"].map(String::from).into_iter().zip(figures))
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
