//! Watches the source, and bakes and builds after each change.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    process::Command,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use fyrox::core::notify::{self, Event, RecursiveMode, Watcher};

use crate::loader::BuildSlot;

/// Editors save in several steps, and a formatter may follow.
const DEBOUNCE: Duration = Duration::from_millis(150);
const WATCHED_FOLDERS: [&str; 3] = ["game", "data", "assets"];
/// Anything else is an editor's swap file, or the product of a bake.
const SOURCE_EXTENSIONS: [&str; 6] = ["rs", "toml", "vert", "frag", "ron", "svg"];

/// Watches the project at `root`, and a level's file if it has one, until the program ends.
pub fn start(root: &Path, level: Option<&Path>, slot: BuildSlot) -> notify::Result<()> {
    let root = root.canonicalize()?;
    let level = level.and_then(|level| level.canonicalize().ok()).filter(|level| level.is_file());
    let folders = WATCHED_FOLDERS.map(|folder| root.join(folder));

    let (sender, changes) = mpsc::channel();
    let is_source = {
        let (folders, level) = (folders.clone(), level.clone());
        move |path: &PathBuf| {
            Some(path) == level.as_ref()
                || folders.iter().any(|folder| path.starts_with(folder)) && has_source_name(path)
        }
    };
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let paths = event.into_iter().filter(|event| !event.kind.is_access()).flat_map(|event| event.paths);
        paths.filter(&is_source).try_for_each(|path| sender.send(path)).ok();
    })?;
    // A save by renaming would end a watch on the file itself.
    if let Some(folder) = level.as_deref().and_then(Path::parent) {
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
    }
    folders.iter().try_for_each(|folder| watcher.watch(folder, RecursiveMode::Recursive))?;

    thread::spawn(move || {
        let _kept_alive = watcher;
        while let Some(changed) = next_changes(&changes) {
            rebuild(&root, &changed, &slot);
        }
    });
    Ok(())
}

fn has_source_name(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden
        && path
            .extension()
            .is_some_and(|extension| SOURCE_EXTENSIONS.iter().any(|source| extension == *source))
}

/// Waits for a change, and then for the changes to stop.
fn next_changes(changes: &Receiver<PathBuf>) -> Option<BTreeSet<PathBuf>> {
    let first = changes.recv().ok()?;
    Some(std::iter::once(first).chain(std::iter::from_fn(|| changes.recv_timeout(DEBOUNCE).ok())).collect())
}

/// The compiler's and the baker's own messages go straight to the terminal.
fn rebuild(root: &Path, changed: &BTreeSet<PathBuf>, slot: &BuildSlot) {
    let start = Instant::now();
    let succeeds =
        |step: &str| Command::new(root.join("run")).arg(step).status().is_ok_and(|status| status.success());
    let needs_baking = changed.iter().any(|path| path.starts_with(root.join("assets")));
    if (needs_baking && !succeeds("bake")) || !succeeds("hot-build") {
        return eprintln!("The build failed, so the game runs on as it was.");
    }
    match slot.load_new_build() {
        Ok(()) => eprintln!("Built in {:.1} s.", (start.elapsed() + DEBOUNCE).as_secs_f32()),
        Err(error) => fairground::terminal::print_message(format!("error: {error}")),
    }
}
