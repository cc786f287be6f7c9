//! The words of a field, or of an `each(…)` in it, and the byte order that they need.

use wire_core::layout::Endian;

/// What one level of a field says: the field itself, or an `each(…)` in it.
#[derive(Default)]
pub(super) struct Level {
    pub words: Vec<String>,
    /// The byte order that its widths and prefixes need, if any is wide enough to have one.
    pub endian: Option<Endian>,
    /// It has an amount or a rule, which a list around it would take for its own.
    pub measured: bool,
    pub each: Option<Box<Level>>,
}

impl Level {
    pub(super) fn into_words(self, outer: Endian) -> Vec<String> {
        let mut words = self.words;
        let endian = self.endian.unwrap_or(outer);
        if endian != outer {
            words.push(if endian == Endian::Big { "be" } else { "le" }.into());
        }
        words.extend(self.each.map(|each| format!("each({})", each.into_words(endian).join(", "))));
        words
    }

    pub(super) fn measure(&mut self, word: String) {
        self.words.push(word);
        self.measured = true;
    }

    pub(super) fn is_silent(&self) -> bool {
        self.words.is_empty() && self.each.is_none()
    }
}
