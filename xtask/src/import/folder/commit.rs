//! Writes a set of files so that each is whole, and a failure leaves them all as they were.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use wire_facts::FileError;

/// Creates or replaces, in order, files whose paths are from the top of the folder `out`.
pub(super) fn commit(out: &Path, files: &[(PathBuf, String)]) -> Result<()> {
    let steps =
        files.iter().flat_map(|(path, _)| path.ancestors()).filter(|it| *it != Path::new(""));
    if let Some(link) = steps.map(|step| out.join(step)).find(|step| step.is_symlink()) {
        let cause = "is a symbolic link, and an import writes only inside its folder";
        bail!(FileError::new(link, cause));
    } else if files.is_empty() {
        return Ok(());
    }
    let stage = fs::create_dir_all(out).and_then(|()| tempfile::tempdir_in(out));
    let stage = stage.map_err(|cause| FileError::new(out, cause))?;
    let staged = |kind: &str, index: usize| stage.path().join(format!("{kind}{index}"));

    // All that can run out of room happens here, before anything is replaced.
    for (index, (path, text)) in files.iter().enumerate() {
        let target = out.join(path);
        // A copy keeps the file's permissions.
        let mut copies = ["old", "new"].iter().filter(|_| target.is_file());
        let copied = copies.try_for_each(|kind| fs::copy(&target, staged(kind, index)).map(drop));
        copied
            .and_then(|()| fs::write(staged("new", index), text))
            .map_err(|it| FileError::new(&target, it))?;
    }
    for (index, (path, _)) in files.iter().enumerate() {
        if let Err(cause) = fs::rename(staged("new", index), out.join(path)) {
            for (index, (done, _)) in files[..index].iter().enumerate() {
                let (old, target) = (staged("old", index), out.join(done));
                // The first failure is the one to report.
                _ = if old.exists() { fs::rename(old, target) } else { fs::remove_file(target) };
            }
            bail!(FileError::new(out.join(path), cause));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_that_fails_part_way_leaves_the_folder_as_it_was() {
        let out = tempfile::tempdir().unwrap();
        fs::write(out.path().join("old.rs"), "before").unwrap();
        fs::create_dir(out.path().join("blocked.rs")).unwrap();
        let files = ["old.rs", "new.rs", "blocked.rs"].map(|path| (path.into(), "after".into()));
        assert!(commit(out.path(), &files).is_err());
        assert_eq!(fs::read_to_string(out.path().join("old.rs")).unwrap(), "before");
        assert_eq!(fs::read_dir(out.path()).unwrap().count(), 2);
    }
}
