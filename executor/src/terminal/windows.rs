//! A program that opens no console on Windows may borrow the one that it was started from, or have none.
#![expect(unsafe_code, reason = "no crate of ours wraps these calls")]

use std::{ffi::c_void, io, os::windows::io::AsRawHandle, ptr};

const PARENT_PROCESS: u32 = u32::MAX;
const ERROR_ICON: u32 = 0x10;

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn AttachConsole(process: u32) -> i32;
}

#[link(name = "user32")]
unsafe extern "system" {
    fn MessageBoxW(owner: *mut c_void, text: *const u16, title: *const u16, style: u32) -> i32;
}

/// Output that goes to a file or a pipe stays there.
pub(super) fn attach_to_parent_console() {
    AttachConsole(PARENT_PROCESS);
}

/// A player who has clicked the icon would otherwise see nothing happen.
pub(super) fn show_if_no_console(message: &str) {
    if io::stderr().as_raw_handle().is_null() {
        let [text, title] =
            [message, "Fairground"].map(|text| Vec::from_iter(text.encode_utf16().chain([0])));
        // SAFETY: both strings end in a zero, and outlive the call.
        unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), title.as_ptr(), ERROR_ICON) };
    }
}
