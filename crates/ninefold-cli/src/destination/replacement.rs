//! A file that takes the place of another in one step, once it is complete.
//!
//! Until then it has no name. So it vanishes however the process ends, and no signal has to be
//! caught, which would undo `nohup`.

use std::fs::{File, Permissions};
use std::io::{self, ErrorKind, Seek};
use std::path::{Path, PathBuf};

pub struct Replacement {
    unnamed: File,
    path: PathBuf,
    /// Those of the file that is there now.
    permissions: Option<Permissions>,
}

impl Replacement {
    /// `path` is absolute, and no link.
    pub fn of_new(path: PathBuf) -> io::Result<Self> {
        Ok(Self { unnamed: tempfile::tempfile_in(folder_of(&path))?, path, permissions: None })
    }

    /// Refuses a file that could not be written to, although its folder would let it be replaced.
    pub fn of_existing(path: PathBuf) -> io::Result<Self> {
        let permissions = path.metadata()?.permissions();
        if permissions.readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
        }
        File::options().write(true).open(&path)?;
        Ok(Self { permissions: Some(permissions), ..Self::of_new(path)? })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn file(&mut self) -> &mut File {
        &mut self.unnamed
    }

    /// With `sync` it first waits for the disk, so that a power cut cannot lose both files.
    pub fn commit(self, sync: bool) -> io::Result<()> {
        let mut names = tempfile::Builder::new();
        let named = names.prefix(".ninefold-").make_in(folder_of(&self.path), |name| {
            link(&self.unnamed, name).or_else(|_| copy(&self.unnamed, name))
        })?;
        if let Some(permissions) = self.permissions {
            named.as_file().set_permissions(permissions)?;
        }
        if sync {
            named.as_file().sync_all()?;
        }
        named.persist(&self.path).map(drop).map_err(|refusal| refusal.error)
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Gives the file a name, which spares copying it. Only some file systems can.
#[cfg(target_os = "linux")]
fn link(unnamed: &File, name: &Path) -> io::Result<File> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, linkat};

    let open_file = format!("/proc/self/fd/{}", unnamed.as_raw_fd());
    linkat(CWD, open_file, CWD, name, AtFlags::SYMLINK_FOLLOW)?;
    unnamed.try_clone()
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path) -> io::Result<File> {
    Err(ErrorKind::Unsupported.into())
}

fn copy(mut unnamed: &File, name: &Path) -> io::Result<File> {
    unnamed.rewind()?;
    let mut named = File::create_new(name)?;
    if let Err(error) = io::copy(&mut unnamed, &mut named) {
        let _ = std::fs::remove_file(name);
        return Err(error);
    }
    Ok(named)
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    #[test]
    fn a_file_that_cannot_be_linked_is_copied_whole() {
        let folder = tempfile::tempdir().unwrap();
        let mut unnamed = tempfile::tempfile_in(&folder).unwrap();
        unnamed.write_all(b"whole").unwrap();
        super::copy(&unnamed, &folder.path().join("named")).unwrap();
        assert_eq!(std::fs::read(folder.path().join("named")).unwrap(), b"whole");
    }
}
