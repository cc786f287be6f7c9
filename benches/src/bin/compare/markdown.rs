//! The report as Markdown, which reads well in a terminal too.

use comfy_table::{CellAlignment, Table, presets};
use wire_benches::Section;

/// Each section's table.
pub fn tables(sections: &[Section]) -> String {
    let mut parts = Vec::new();
    for section in sections.iter().filter(|section| !section.rows.is_empty()) {
        let mut table = table(&section.columns, section.rows.iter().cloned());
        for (column, heading) in table.column_iter_mut().zip(&section.columns).skip(1) {
            if heading != Section::NOTES {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }
        parts.push(format!("## {}\n\n{}\n\n{table}\n", section.title, section.legend));
    }
    parts.join("\n")
}

/// How each target stands, if any could be judged.
pub fn targets(sections: &[Section]) -> Option<String> {
    let targets = sections.iter().flat_map(|section| &section.targets);
    let rows = Vec::from_iter(targets.map(|target| {
        vec![target.claim.clone(), target.measured.clone(), target.verdict.to_string()]
    }));
    let columns = ["Target", "Worst case", "Result"].map(String::from);
    (!rows.is_empty()).then(|| format!("## Targets\n\n{}\n", table(&columns, rows)))
}

fn table(columns: &[String], rows: impl IntoIterator<Item = Vec<String>>) -> Table {
    let mut table = Table::new();
    table.load_style(presets::ASCII_MARKDOWN).set_header(columns).add_rows(rows);
    table
}
