//! The system's file chooser, and the user's Downloads folder.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use directories::UserDirs;

use crate::api::{Bytes, FileDialogs, Pending, Storage};

/// `rfd` answers alike when the player cancels and when there is no chooser, but no player is as quick as this.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);
const NO_CHOOSER: &str = "this system has no file chooser. Drop the file on the window instead";
/// Even at four bytes each, these leave room in a name of 255.
const MOST_STEM_CHARACTERS: usize = 50;

pub(super) struct SystemDialogs {
    /// Downloads are written in its queue, which quitting waits for.
    pub storage: Storage,
}

impl FileDialogs for SystemDialogs {
    fn pick(&self) -> Pending<Vec<PathBuf>> {
        let (promise, pending) = Pending::channel();
        let choose = move || {
            let start = Instant::now();
            promise.resolve(match rfd::FileDialog::new().set_title("Fairground").pick_files() {
                None if start.elapsed() < QUICKEST_CANCEL => Err(io::Error::other(NO_CHOOSER)),
                files => Ok(files.unwrap_or_default()),
            });
        };
        match thread::Builder::new().name("file chooser".to_owned()).spawn(choose) {
            Ok(_) => pending,
            Err(error) => Pending::ready(Err(error)),
        }
    }

    fn download(&self, name: &str, bytes: Bytes) -> Pending<Option<PathBuf>> {
        let ((promise, pending), name) = (Pending::channel(), name.to_owned());
        self.storage.run(move |_| {
            promise
                .resolve(downloads_folder().and_then(|folder| write_new(&folder, &name, &bytes)).map(Some));
        });
        pending
    }
}

fn downloads_folder() -> io::Result<PathBuf> {
    let user = UserDirs::new().ok_or_else(|| io::Error::other("there is no home folder"))?;
    let usual = user.download_dir().map_or_else(|| user.home_dir().join("Downloads"), Path::to_owned);
    Ok(if usual.is_dir() { usual } else { user.home_dir().to_owned() })
}

/// Under the first name like `name` that nothing has.
fn write_new(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "bin"));
    let (stem, extension) = (safe_name(stem), safe_name(extension));
    let mut path = folder.join(format!("{stem}.{extension}"));
    for number in 2_u32.. {
        match File::create_new(&path) {
            Ok(mut file) => {
                let written = file.write_all(bytes).and_then(|()| file.sync_all());
                drop(file);
                written.inspect_err(|_| drop(fs::remove_file(&path)))?;
                break;
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                path = folder.join(format!("{stem} ({number}).{extension}"));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(path)
}

/// Part of a file's name that every system takes, and that leads to no other folder and no device.
fn safe_name(name: &str) -> String {
    let letters =
        name.chars().map(|letter| if letter.is_alphanumeric() || letter == ' ' { letter } else { '-' });
    let name: String = letters.take(MOST_STEM_CHARACTERS).collect();
    let name = name.trim_matches([' ', '-']);
    let unnumbered = name.trim_end_matches(char::is_numeric).to_ascii_lowercase();
    let is_reserved =
        name.is_empty() || ["con", "prn", "aux", "nul", "com", "lpt"].contains(&unnumbered.as_str());
    if is_reserved { format!("_{name}") } else { name.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_download_stays_in_its_folder_and_replaces_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let names = [
            ("../a/b:c.ron", "a-b-c.ron"),
            ("a-b-c.ron", "a-b-c (2).ron"),
            ("CON.ron", "_CON.ron"),
            ("..", "_._"),
        ];
        for (asked, given) in names {
            assert_eq!(write_new(folder.path(), asked, asked.as_bytes()).unwrap(), folder.path().join(given));
        }
        assert_eq!(fs::read(folder.path().join("a-b-c.ron")).unwrap(), b"../a/b:c.ron");
    }
}
