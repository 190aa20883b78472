//! Real files.

use std::{
    env,
    fs::{self, File, TryLockError},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant, UNIX_EPOCH},
};

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;

use super::random;
use crate::api::{FileLock, FileSystem, Metadata};

/// Another window holds a lock for a moment. One that has hung must not hang this one too.
const LONGEST_WAIT: Duration = Duration::from_secs(3);
const RETRY_PAUSE: Duration = Duration::from_millis(1);

/// The system's own files. A command that has no window uses this directly.
#[derive(Clone)]
pub struct Disk {
    /// The folder of the player's files.
    pub home: PathBuf,
}

/// With the player's files in `FAIRGROUND_HOME`, or else in the system's data folder.
impl Default for Disk {
    fn default() -> Self {
        let chosen = env::var_os("FAIRGROUND_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || ProjectDirs::from("", "", "Fairground").map(|folders| folders.data_dir().to_owned());
        Self { home: chosen.or_else(usual).unwrap_or_else(|| env::temp_dir().join("fairground")) }
    }
}

impl Disk {
    /// Whether anything has this name, even a link that leads nowhere.
    pub fn is_taken(&self, path: &Path) -> bool {
        path.symlink_metadata().is_ok()
    }

    fn open_aside(&self, path: &Path) -> io::Result<AtomicWriteFile> {
        // A rename would put a plain file in the place of a device, or of a link to the real file.
        let target = self.real_path(path);
        if target.exists() && !target.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        AtomicWriteFile::open(target)
    }
}

impl FileSystem for Disk {
    fn home(&self) -> &Path {
        &self.home
    }

    fn temporary_folder(&self) -> PathBuf {
        env::temp_dir()
    }

    fn unique_name(&self) -> String {
        format!("{:016x}", random())
    }

    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        let mut bytes: Vec<u8> = Vec::new();
        File::open(path)?.take(most_bytes).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = self.open_aside(path)?;
        file.write_all(bytes)?;
        file.commit()
    }

    fn check_writable(&self, path: &Path) -> io::Result<()> {
        self.open_aside(path)?.discard()
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let metadata = fs::metadata(path)?;
        Ok(Metadata {
            is_file: metadata.is_file(),
            size: metadata.len(),
            is_read_only: metadata.permissions().readonly(),
            modified: metadata
                .modified()
                .unwrap_or(UNIX_EPOCH)
                .duration_since(UNIX_EPOCH)
                .unwrap_or_default(),
        })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
    }

    fn create_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        fs::remove_dir_all(folder)
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        // On Windows the standard library puts `\\?\` first, which messages would then show.
        dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned())
    }

    fn lock(&self, path: &Path) -> io::Result<FileLock> {
        let file = File::create(path)?;
        wait_for_lock(|| file.try_lock(), LONGEST_WAIT)?;
        Ok(Box::new(file))
    }

    fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::copy(from, to).map(drop)
    }
}

fn wait_for_lock(try_lock: impl Fn() -> Result<(), TryLockError>, longest: Duration) -> io::Result<()> {
    let start = Instant::now();
    // Some file systems have no locks, and each says so by another error. Saving matters more.
    while let Err(TryLockError::WouldBlock) = try_lock() {
        if start.elapsed() >= longest {
            return Err(io::Error::other("another window is using it"));
        }
        thread::sleep(RETRY_PAUSE);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_system_with_no_locks_stops_no_save_and_a_lock_that_is_never_freed_is_given_up() {
        let unsupported = || Err(TryLockError::Error(io::ErrorKind::Unsupported.into()));
        assert!(wait_for_lock(unsupported, Duration::ZERO).is_ok());
        assert!(wait_for_lock(|| Err(TryLockError::WouldBlock), Duration::ZERO).is_err());
    }
}
