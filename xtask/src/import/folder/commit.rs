//! Writes a set of files so that each is whole, and a failure leaves them all as they were.

use std::fs;
use std::path::{Path, PathBuf};

use wire_facts::FileError;

/// A file to create or replace.
pub(super) struct Change {
    /// From the top of the folder.
    pub path: PathBuf,
    pub is_new: bool,
    pub text: String,
}

pub(super) fn commit(out: &Path, changes: &[Change]) -> Result<(), FileError> {
    if changes.is_empty() {
        return Ok(());
    }
    changes.iter().try_for_each(|change| refuse_links(out, &change.path))?;
    fs::create_dir_all(out).map_err(failed(out))?;

    // All that can run out of room happens here, before anything is replaced.
    let stage = tempfile::tempdir_in(out).map_err(failed(out))?;
    let staged = |kind: &str, index: usize| stage.path().join(format!("{kind}{index}"));
    for (index, change) in changes.iter().enumerate() {
        let target = out.join(&change.path);
        let folder = target.parent().unwrap_or(out);
        fs::create_dir_all(folder).map_err(failed(folder))?;
        if !change.is_new {
            // A copy keeps the file's permissions.
            for kind in ["old", "new"] {
                fs::copy(&target, staged(kind, index)).map_err(failed(&target))?;
            }
        }
        fs::write(staged("new", index), &change.text).map_err(failed(&target))?;
    }

    for (index, change) in changes.iter().enumerate() {
        let target = out.join(&change.path);
        if let Err(cause) = fs::rename(staged("new", index), &target) {
            for (index, done) in changes[..index].iter().enumerate().rev() {
                let target = out.join(&done.path);
                // The first failure is the one to report.
                let _ = match done.is_new {
                    true => fs::remove_file(target),
                    false => fs::rename(staged("old", index), target),
                };
            }
            return Err(FileError::new(target, cause));
        }
    }
    Ok(())
}

fn refuse_links(out: &Path, path: &Path) -> Result<(), FileError> {
    let steps = path.ancestors().filter(|step| !step.as_os_str().is_empty());
    let link = steps.map(|step| out.join(step)).find(|step| step.is_symlink());
    let cause = "is a symbolic link, and an import writes only inside its folder";
    link.map_or(Ok(()), |link| Err(FileError::new(link, cause)))
}

fn failed(path: &Path) -> impl FnOnce(std::io::Error) -> FileError {
    move |cause| FileError::new(path, cause)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_part_way_leaves_the_folder_as_it_was() {
        let out = tempfile::tempdir().unwrap();
        fs::write(out.path().join("old.rs"), "before").unwrap();
        fs::create_dir(out.path().join("blocked.rs")).unwrap();
        let change =
            |path: &str, is_new| Change { path: path.into(), is_new, text: "after".into() };
        let changes = [change("old.rs", false), change("new.rs", true), change("blocked.rs", true)];
        assert!(commit(out.path(), &changes).is_err());
        assert_eq!(fs::read_to_string(out.path().join("old.rs")).unwrap(), "before");
        assert_eq!(fs::read_dir(out.path()).unwrap().count(), 2);
    }
}
