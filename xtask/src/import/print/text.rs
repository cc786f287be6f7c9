//! Attributes, comments and lists as lines of text.

use wire_core::layout::Verified;

pub(in crate::import) const MAX_WIDTH: usize = 100;
/// Under its default settings, rustfmt breaks up an attribute whose arguments are wider.
const ATTRIBUTE_WIDTH: usize = 70;

/// `#[wire(…)]` lines that say these words, or nothing if there are none.
pub(super) fn attribute(indent: &str, words: &[String]) -> String {
    let lines = fill(words, ATTRIBUTE_WIDTH);
    lines.iter().map(|line| format!("{indent}#[wire({line})]\n")).collect()
}

/// Indented lines of as many items as fit, each item followed by a comma.
pub(in crate::import) fn wrapped(indent: &str, items: &[String]) -> String {
    let lines = fill(items, MAX_WIDTH - indent.len() - ", ".len());
    lines.iter().map(|line| format!("{indent}{line},\n")).collect()
}

fn fill(items: &[String], width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.len() + ", ".len() + item.len() <= width => {
                *line += &format!(", {item}");
            }
            _ => lines.push(item.clone()),
        }
    }
    lines
}

/// Comment lines that start with `lead`. What could end the comment or hide text is escaped.
pub(in crate::import) fn doc_comment(lead: &str, doc: &str) -> String {
    let mut text = String::new();
    for line in doc.trim().lines() {
        // A fence or an indent would make rustdoc compile what follows as a test.
        let line = line.trim().replace("```", "'''").replace("~~~", "'''");
        text += lead;
        text.extend((!line.is_empty()).then_some(' '));
        for letter in line.chars() {
            match letter {
                ' '..='~' => text.push(letter),
                _ => text.extend(letter.escape_debug()),
            }
        }
        text.push('\n');
    }
    text
}

/// `3`, or `[1, 2]`.
pub(super) fn one_or_list(values: &[i128]) -> String {
    match values {
        [one] => one.to_string(),
        _ => format!("{values:?}"),
    }
}

pub(super) fn verified(verified: Verified) -> Option<String> {
    let level = match verified {
        Verified::No => return None,
        Verified::Layout => "layout",
        Verified::Meaning => "meaning",
        Verified::Live => "live",
    };
    Some(format!("verified = {level}"))
}
