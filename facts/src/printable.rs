//! Keeps text from a file from acting on the terminal that shows it.

/// The text with each control character, and each that reorders a line, written as an escape.
///
/// ```
/// assert_eq!(wire_facts::printable("é\u{1b}[2J\n"), r"é\u{1b}[2J\n");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if acts_on_terminal(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Whether a character is one that [`printable`] escapes.
#[doc(hidden)]
pub fn acts_on_terminal(character: char) -> bool {
    let reorders = matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    character.is_control() || reorders
}
