//! Text in aligned columns.

use std::fmt;

use wire_facts::printable;

use crate::output::Style;

/// A cell wider than this pushes the rest of its own row along, and not every row.
const WIDEST_COLUMN: usize = 48;

/// Rows of `N` cells. Each column has one style, and a column that is empty throughout is left out.
pub(crate) struct Columns<const N: usize> {
    indent: usize,
    styles: [Style; N],
    rows: Vec<[String; N]>,
}

impl<const N: usize> Columns<N> {
    pub(crate) fn new(indent: usize, styles: [Style; N]) -> Self {
        Self { indent, styles, rows: Vec::new() }
    }

    pub(crate) fn row(&mut self, cells: [&str; N]) {
        self.rows.push(cells.map(printable));
    }
}

impl<const N: usize> fmt::Display for Columns<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widths: [usize; N] = std::array::from_fn(|column| {
            let widths = self.rows.iter().map(|row| row[column].chars().count());
            widths.max().unwrap_or(0).min(WIDEST_COLUMN)
        });
        for row in &self.rows {
            // Padding is held back until text follows it, so that no line ends in spaces.
            let mut padding = self.indent;
            for ((cell, width), style) in row.iter().zip(widths).zip(self.styles) {
                if !cell.is_empty() {
                    write!(f, "{}{style}{cell}{style:#}", " ".repeat(padding))?;
                    padding = 0;
                }
                if width > 0 {
                    padding += width.saturating_sub(cell.chars().count()) + 2;
                }
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
