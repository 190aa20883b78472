//! A built site in a folder.

use std::{
    env, fs, io,
    path::{Component, Path, PathBuf},
};

use crate::api::{Bytes, Pending, SiteFiles, Storage};

/// From the program's own folder, as the release archive has it.
const INSTALLED: &str = if cfg!(windows) { "site" } else { "../share/fairground/site" };

/// By default the one that `FAIRGROUND_SITE` names, or else the one that was installed with the program.
#[derive(Clone)]
pub struct SiteFolder(pub PathBuf);

impl Default for SiteFolder {
    fn default() -> Self {
        let named = env::var_os("FAIRGROUND_SITE").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        Self(named.unwrap_or_else(|| env::current_exe().unwrap_or_default().with_file_name(INSTALLED)))
    }
}

impl SiteFolder {
    /// Waits for a file. No address leads out of the folder, even by a link.
    pub fn read(&self, address: &str) -> io::Result<Vec<u8>> {
        let outside = || io::Error::other("it is not a file of the site's folder");
        if !Path::new(address)
            .components()
            .all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
        {
            return Err(outside());
        }
        let path = self.0.join(address);
        let real = path
            .canonicalize()
            .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))?;
        if !real.starts_with(self.0.canonicalize()?) || !real.is_file() {
            return Err(outside());
        }
        fs::read(real)
    }
}

/// Reads it away from the frame.
pub(super) struct QueuedSite {
    pub folder: SiteFolder,
    pub storage: Storage,
}

impl SiteFiles for QueuedSite {
    fn read(&self, address: &str) -> Pending<Bytes> {
        let ((promise, pending), folder, address) =
            (Pending::channel(), self.folder.clone(), address.to_owned());
        self.storage.run(move |_| promise.resolve(folder.read(&address).map(Bytes::from)));
        pending
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_address_leads_out_of_the_folder() {
        let folder = tempfile::tempdir().unwrap();
        let (site, secret) = (SiteFolder(folder.path().join("site")), folder.path().join("secret"));
        fs::create_dir(&site.0).unwrap();
        fs::write(site.0.join("page"), "page").unwrap();
        fs::write(&secret, "secret").unwrap();
        #[cfg(unix)]
        std::os::unix::fs::symlink(&secret, site.0.join("link")).unwrap();
        assert_eq!(site.read("./page").unwrap(), b"page");
        for address in ["../secret", secret.to_str().unwrap(), "link", ""] {
            assert!(site.read(address).is_err(), "{address}");
        }
    }
}
