//! What an import did.

use std::fmt;
use std::path::PathBuf;

use crate::view::notation::count as counted;

/// What an import did. It displays as a summary for the user.
#[derive(Debug)]
pub struct Imported {
    /// The folder.
    pub out: PathBuf,
    /// How many message types were added.
    pub messages: usize,
    /// How many revisions were added to types that were there.
    pub revisions: usize,
    /// How many types were there already.
    pub kept: usize,
    /// The files that were created or added to.
    pub files: Vec<PathBuf>,
    /// Each part of the reference that no declaration can match, and why.
    pub left_out: Vec<String>,
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.out.display())?;
        let added = [(self.messages, "message"), (self.revisions, "revision")];
        let added = added.into_iter().filter(|(count, _)| *count > 0);
        let added: Vec<_> = added.map(|(count, noun)| counted(count, noun)).collect();
        let files = counted(self.files.len(), "file");
        match (added.is_empty(), self.files.is_empty()) {
            (true, true) => f.write_str("nothing to add")?,
            (true, false) => write!(f, "no message to add, writing {files}")?,
            (false, _) => write!(f, "added {}, writing {files}", added.join(" and "))?,
        }
        if self.kept > 0 {
            write!(f, "; kept {}", counted(self.kept, "declaration"))?;
        }
        self.left_out.iter().try_for_each(|part| write!(f, "\nleft out {part}"))
    }
}
