//! What an import did.

use std::fmt;
use std::path::PathBuf;

use crate::view::notation::count as counted;

/// What an import did. It displays as a report for the user.
pub(crate) struct Summary {
    pub out: PathBuf,
    /// How many message types were added.
    pub messages: usize,
    /// How many revisions were added to types that were there.
    pub revisions: usize,
    /// How many message types were there already.
    pub kept: usize,
    /// How many files were created or added to.
    pub files: usize,
    /// A line for each part of the reference that was left out or guessed.
    pub notes: Vec<String>,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.out.display())?;
        let added = [(self.messages, "message"), (self.revisions, "revision")];
        let added = added.into_iter().filter(|(count, _)| *count > 0);
        let added: Vec<_> = added.map(|(count, noun)| counted(count, noun)).collect();
        let files = counted(self.files, "file");
        match (added.is_empty(), self.files) {
            (true, 0) => f.write_str("nothing to add")?,
            (true, _) => write!(f, "no message to add, writing {files}")?,
            (false, _) => write!(f, "added {}, writing {files}", added.join(" and "))?,
        }
        if self.kept > 0 {
            write!(f, "; kept {}", counted(self.kept, "declaration"))?;
        }
        self.notes.iter().try_for_each(|note| write!(f, "\n{note}"))
    }
}
