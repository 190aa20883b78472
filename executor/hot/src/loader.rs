//! Loads each build of the plugin. The engine's own loader sees only the first rebuild on Linux.

use std::{
    env::consts::DLL_SUFFIX,
    error::Error,
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use fairground_platform::desktop::{PadSource, system_pads};
use fyrox::plugin::{DynamicPlugin, Plugin};
use libloading::Library;

/// The host lends its gamepads, so that they are opened once and not by each build.
type EntryPoint = fn(PadSource) -> Box<dyn Plugin>;

/// The plugin that is running.
pub struct Loader {
    plugin: Box<dyn Plugin>,
    slot: BuildSlot,
}

/// Where a new build waits for the engine to take it up.
#[derive(Clone)]
pub struct BuildSlot {
    library: PathBuf,
    pending: Arc<Mutex<Option<EntryPoint>>>,
}

impl Loader {
    /// Loads the library as it is now.
    pub fn open(library: PathBuf) -> Result<Self, String> {
        // Windows lets no library be deleted while a program has it open, so there the copies go at the next start.
        fs::remove_dir_all(folder_of_copies(&library)).ok();
        let plugin = load(&library)?(system_pads);
        Ok(Self { plugin, slot: BuildSlot { library, pending: Arc::default() } })
    }

    /// For whoever builds the library.
    pub fn slot(&self) -> BuildSlot {
        self.slot.clone()
    }
}

impl BuildSlot {
    /// Loads the library again. Call it only when a build has finished, so that the file is whole.
    pub fn load_new_build(&self) -> Result<(), String> {
        let entry_point = load(&self.library)?;
        self.with_pending(|pending| *pending = Some(entry_point));
        Ok(())
    }

    fn with_pending<T>(&self, act: impl FnOnce(&mut Option<EntryPoint>) -> T) -> T {
        act(&mut self.pending.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl DynamicPlugin for Loader {
    fn display_name(&self) -> String {
        "Fairground".to_owned()
    }

    fn is_reload_needed_now(&self) -> bool {
        self.slot.with_pending(|pending| pending.is_some())
    }

    fn as_loaded_ref(&self) -> &dyn Plugin {
        self.plugin.as_ref()
    }

    fn as_loaded_mut(&mut self) -> &mut dyn Plugin {
        self.plugin.as_mut()
    }

    fn is_loaded(&self) -> bool {
        true
    }

    fn reload(&mut self, fill: &mut dyn FnMut(&mut dyn Plugin) -> Result<(), String>) -> Result<(), String> {
        let mut plugin = self.slot.with_pending(Option::take).ok_or("no new build is waiting")?(system_pads);
        fill(plugin.as_mut())?;
        self.plugin = plugin;
        Ok(())
    }
}

/// Beside the original, because a temporary folder may forbid running code.
fn folder_of_copies(library: &Path) -> PathBuf {
    library.with_file_name("loaded-plugins")
}

#[expect(unsafe_code, reason = "loading a library runs its code")]
fn load(library: &Path) -> Result<EntryPoint, String> {
    let open = || -> Result<EntryPoint, Box<dyn Error>> {
        // The system would hand back the library that it already has under the same name.
        let folder = folder_of_copies(library);
        fs::create_dir_all(&folder)?;
        let mut name = tempfile::Builder::new();
        let copy =
            name.suffix(DLL_SUFFIX).disable_cleanup(cfg!(windows)).tempfile_in(folder)?.into_temp_path();
        fs::copy(library, &copy)?;
        // SAFETY: it is this workspace's `game/dylib`, built by the same compiler against the same shared engine,
        // and the symbol has this type there. It is never unloaded, since the engine may hold on to its code.
        unsafe {
            Ok(*Box::leak(Box::new(Library::new(copy.as_os_str())?)).get::<EntryPoint>(b"fyrox_plugin")?)
        }
    };
    open().map_err(|error| format!("{}: {error}", library.display()))
}
