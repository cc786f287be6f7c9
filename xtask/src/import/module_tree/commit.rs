//! Writes a set of files so that each is whole, and a failure leaves them all as they were.

use std::fs;
use std::path::{Path, PathBuf};

use crate::import::Error;

/// A file to create or replace.
pub(super) struct Change {
    /// From the top of the folder.
    pub path: PathBuf,
    /// What it held when it was read, if it was there.
    pub original: Option<String>,
    pub text: String,
}

pub(super) fn commit(out: &Path, changes: &[Change]) -> Result<(), Error> {
    if changes.is_empty() {
        return Ok(());
    }
    changes.iter().try_for_each(|change| refuse_links(out, &change.path))?;
    fs::create_dir_all(out).map_err(Error::io(out))?;

    // All that can run out of room happens here, before anything is replaced.
    let stage = tempfile::tempdir_in(out).map_err(Error::io(out))?;
    let staged = |kind: &str, index: usize| stage.path().join(format!("{kind}{index}"));
    for (index, change) in changes.iter().enumerate() {
        let target = out.join(&change.path);
        let folder = target.parent().unwrap_or(out);
        fs::create_dir_all(folder).map_err(Error::io(folder))?;
        if change.original.is_some() {
            // A copy keeps the file's permissions.
            for kind in ["old", "new"] {
                fs::copy(&target, staged(kind, index)).map_err(Error::io(&target))?;
            }
        }
        fs::write(staged("new", index), &change.text).map_err(Error::io(&target))?;
    }

    for (index, change) in changes.iter().enumerate() {
        let target = out.join(&change.path);
        if let Err(cause) = fs::rename(staged("new", index), &target) {
            for (index, done) in changes[..index].iter().enumerate().rev() {
                let target = out.join(&done.path);
                // The first failure is the one to report.
                let _ = match done.original {
                    Some(_) => fs::rename(staged("old", index), target),
                    None => fs::remove_file(target),
                };
            }
            return Err(Error::Io { path: target, cause });
        }
    }
    Ok(())
}

fn refuse_links(out: &Path, path: &Path) -> Result<(), Error> {
    let steps = path.ancestors().filter(|step| !step.as_os_str().is_empty());
    let link = steps.map(|step| out.join(step)).find(|step| step.is_symlink());
    link.map_or(Ok(()), |link| Err(Error::Link(link)))
}
