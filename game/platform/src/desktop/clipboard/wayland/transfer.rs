//! The pipes through which programs pass data. Each has a thread, since the other end may never be served.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, Read, Write},
    os::{
        fd::{AsFd, OwnedFd},
        unix::ffi::OsStringExt,
    },
    path::PathBuf,
    sync::Arc,
    thread,
    time::Duration,
};

use wayland_client::protocol::wl_data_offer::WlDataOffer;

pub(super) fn write(text: Arc<str>, pipe: OwnedFd) {
    let work = move || {
        let (mut pipe, mut rest) = (File::from(pipe), text.as_bytes());
        // The reader made the pipe, and some make it non-blocking.
        while !rest.is_empty() {
            match pipe.write(rest) {
                Ok(count) => rest = &rest[count..],
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    thread::sleep(Duration::from_millis(5))
                }
                Err(_) => return,
            }
        }
    };
    thread::Builder::new().spawn(work).ok();
}

pub(super) fn read(
    offer: &WlDataOffer,
    mime_type: &str,
    most_bytes: u64,
    then: impl FnOnce(Vec<u8>) + Send + 'static,
) {
    let Ok((reader, writer)) = io::pipe() else { return };
    offer.receive(mime_type.to_owned(), writer.as_fd());
    let work = move || {
        let mut bytes: Vec<u8> = Vec::new();
        if reader.take(most_bytes).read_to_end(&mut bytes).is_ok() {
            then(bytes);
        }
    };
    thread::Builder::new().spawn(work).ok();
}

/// The files in a `text/uri-list`. Any other address is kept as it is, for the import to say that it is no file.
pub(super) fn paths(list: &[u8]) -> Vec<PathBuf> {
    let lines = list.split(|byte| b"\r\n\0".contains(byte));
    let path = |uri: &[u8]| -> Vec<u8> {
        let Some(rest) = uri.strip_prefix(b"file:") else { return uri.to_vec() };
        let path = match rest.strip_prefix(b"//") {
            Some(host) => &host[host.iter().position(|&byte| byte == b'/').unwrap_or(0)..],
            None => rest,
        };
        percent_encoding::percent_decode(path).collect()
    };
    lines
        .filter(|line| !line.is_empty() && !line.starts_with(b"#"))
        .map(|uri| OsString::from_vec(path(uri)).into())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_list_gives_each_file_by_its_real_name() {
        let list =
            b"# note\r\nfile:///a%20b/caf%C3%A9.txt\r\nfile://desk/c.ron\nfile:/d%23.csv\r\nsmb://e/f\r\n\0";
        assert_eq!(paths(list), ["/a b/café.txt", "/c.ron", "/d#.csv", "smb://e/f"].map(PathBuf::from));
    }
}
