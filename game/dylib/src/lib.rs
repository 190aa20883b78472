//! The entry point by which `./run hot` loads the plugin from a shared library.

use std::{env, path::Path};

use fairground_game::{
    Launch,
    engine::{Fairground, PadSource},
    screens,
    storage::levels,
};
use fyrox::plugin::Plugin;

/// The host looks this up by name. It reads the level from the host's command line, since any type of
/// ours that was passed in could differ between the two builds.
#[expect(unsafe_code, reason = "a fixed symbol name is how a plugin is found")]
#[unsafe(no_mangle)]
pub fn fyrox_plugin(pads: PadSource) -> Box<dyn Plugin> {
    let entry = env::args_os().nth(1).and_then(|level| levels::entry(Path::new(&level)).ok());
    Box::new(
        Fairground::new(Launch {
            opening: entry.map_or_else(screens::menu, screens::play),
            ..Launch::default()
        })
        .hosted(pads),
    )
}
