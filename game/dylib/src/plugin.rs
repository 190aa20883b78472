//! The entry point by which `./run hot` loads the plugin from a shared library.

use std::{env, path::Path};

use fairground_app::{Launch, progress::open_entry, screens};
use fairground_game::{Fairground, desktop_launch};
use fairground_platform::desktop::{Disk, PadSource};
use fyrox::plugin::Plugin;

/// The host looks this up by name. It reads the level from the host's command line, since any type of
/// ours that was passed in could differ between the two builds.
#[expect(unsafe_code, reason = "a fixed symbol name is how a plugin is found")]
#[unsafe(no_mangle)]
pub fn fyrox_plugin(pads: PadSource) -> Box<dyn Plugin> {
    let entry = env::args_os().nth(1).and_then(|level| open_entry(&Disk::default(), Path::new(&level)).ok());
    Box::new(
        Fairground::new(Launch {
            first_screen: entry.map_or_else(screens::menu, screens::play),
            ..desktop_launch()
        })
        .hosted(pads),
    )
}
