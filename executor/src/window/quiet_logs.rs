//! Keeps the libraries' own messages off the terminal.

use std::{env, panic};

use fyrox::core::log::Log;

/// With `FAIRGROUND_LOG` set, everything is let through for a developer to read.
fn is_quiet() -> bool {
    env::var_os("FAIRGROUND_LOG").is_none()
}

pub(super) fn silence_libraries() {
    if is_quiet() {
        Log::enable_writing_to_stdout(false);
        #[cfg(target_os = "linux")]
        silence_alsa();
    }
}

/// For a caller that catches a panic, and tells of it in a sentence.
pub(super) fn silence_panics() {
    if is_quiet() {
        panic::set_hook(Box::new(|_| {}));
    }
}

/// Without a sound card, ALSA prints a dozen lines of its own.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "no crate of ours wraps this call")]
fn silence_alsa() {
    use std::ffi::{c_char, c_int};

    // In C it takes further arguments, which one that reads none can leave out.
    type Handler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);
    #[link(name = "asound")]
    unsafe extern "C" {
        /// Sets the handler for every thread.
        safe fn snd_lib_error_set_handler(handler: Option<Handler>) -> c_int;
    }
    extern "C" fn ignore(_: *const c_char, _: c_int, _: *const c_char, _: c_int, _: *const c_char) {}
    snd_lib_error_set_handler(Some(ignore));
}
