//! Imports point down and never in a circle. Cargo holds that between crates, and these tests within each.
#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "tests set up real files")]

mod imports;

use std::collections::{BTreeMap, BTreeSet};

use imports::{Crate, Import};

/// For each crate, the modules at its top from the lowest layer to the highest. Those in one layer know nothing of
/// each other. `docs/architecture.md` draws the same.
const LAYERS: &[(&str, &[&str])] = &[
    (
        "game/rules",
        &[
            "time rng",
            "limits",
            "text geometry",
            "level",
            "session ecs",
            "edit solver",
            "generator",
            "games",
            "registry",
        ],
    ),
    ("game/platform", &["api", "file_table", "browser desktop memory"]),
    (
        "game/storage",
        &[
            "built_in files fingerprint level_worker",
            "pictures",
            "backup levels library",
            "document save_files",
            "recovery saves",
            "autosave imports packs",
        ],
    ),
    ("game/ui", &["ease input audio", "draw", "assets", "letterbox shapes text", "effects widgets"]),
    ("game/window", &["events render"]),
    ("game", &["idle stepped_clock", "game_loop", "plugin"]),
    (
        "game/views",
        &[
            "overlay",
            "api assets",
            "backdrop celebration decorations footstep_timer mascot_dialog",
            "prizes rides",
            "stalls",
        ],
    ),
    (
        "game/app",
        &[
            "assets",
            "jobs",
            "progress",
            "archive links packs rewards",
            "exports imports",
            "context device_input",
            "pack_cover run",
            "screens editor",
            "router",
            "arrivals bookmarks",
            "app",
            "frame_pacer job_list screen_log sprite_benchmark",
        ],
    ),
    ("executor", &["arguments failure frame_times time_limit", "terminal window", "commands"]),
    ("editor", &["editing files", "campaign open_level", "forms panels", "widgets", "plugin", "launch"]),
];

fn crate_at(folder: &str) -> Crate {
    Crate::read(&std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder).join("src"))
}

/// The imports that do not point down, and the modules that have no layer.
fn upward(source: &Crate, layers: &[&str]) -> Vec<String> {
    let layer_of = |module: &str| layers.iter().position(|layer| layer.split(' ').any(|name| name == module));
    let unlisted = source.top_modules().filter(|module| layer_of(module).is_none());
    let faults =
        source.imports().into_iter().filter(|Import { from, to }| match (from.first(), to.first()) {
            (Some(from), Some(to)) => from != to && layer_of(to) >= layer_of(from),
            // What the crate's root defines itself is above everything.
            (from, _) => from.is_some(),
        });
    let unlisted = unlisted.map(|module| format!("{module} is in no layer"));
    unlisted.chain(faults.map(|import| import.to_string())).collect()
}

/// The imports that lie on a circle among the folders of one folder.
fn circular(source: &Crate) -> Vec<String> {
    let mut edges: BTreeMap<(&[String], &[String]), &Import> = BTreeMap::new();
    let imports = source.imports();
    for import @ Import { from, to } in &imports {
        if let Some(depth) = from.iter().zip(to).position(|(from, to)| from != to)
            && [from, to].iter().all(|module| source.is_folder(&module[..=depth]))
        {
            edges.insert((&from[..=depth], &to[..=depth]), import);
        }
    }
    let leads_to = |start: &[String], goal: &[String]| {
        let (mut open, mut seen) = (vec![start.to_vec()], BTreeSet::new());
        while let Some(folder) = open.pop() {
            let next = edges.keys().filter(|edge| edge.0 == folder && seen.insert(edge.1));
            open.extend(next.map(|edge| edge.1.to_vec()));
        }
        seen.contains(goal)
    };
    edges.iter().filter(|((from, to), _)| leads_to(to, from)).map(|(_, import)| import.to_string()).collect()
}

#[test]
fn every_import_points_down() {
    let faults = LAYERS.iter().flat_map(|(folder, layers)| {
        upward(&crate_at(folder), layers).into_iter().map(move |fault| format!("\n{folder}: {fault}"))
    });
    let faults: String = faults.collect();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn no_folders_import_each_other_in_a_circle() {
    let faults = LAYERS.iter().flat_map(|(folder, _)| {
        circular(&crate_at(folder)).into_iter().map(move |fault| format!("\n{folder}: {fault}"))
    });
    let faults: String = faults.collect();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn a_fault_is_found_however_it_is_spelled_and_tests_are_free() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("lib.rs", "mod high; mod low; mod stray {} pub use high::a::A;"),
        ("high/mod.rs", "pub mod a; pub mod b; use b::B;"),
        ("high/a/mod.rs", "use super::B; use crate::low::*; pub struct A;"),
        ("high/b/mod.rs", "pub struct B; fn f() { println!(\"{}\", super::a::A); }"),
        ("low.rs", "use crate::{A as Renamed}; #[cfg(test)] mod tests { use crate::high::b::B; }"),
    ];
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    let source = Crate::read(folder.path());
    assert_eq!(upward(&source, &["low", "high"]), ["stray is in no layer", "low imports high::a"]);
    assert_eq!(circular(&source), ["high::a imports high::b", "high::b imports high::a"]);
}

#[test]
fn a_web_worker_can_find_every_job_of_the_app() {
    let mut declared: Vec<String> = Vec::new();
    for folder in ["app", "storage"] {
        let files = walkdir::WalkDir::new(format!("{}/../game/{folder}/src", env!("CARGO_MANIFEST_DIR")));
        for source in files.into_iter().filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok())
        {
            let names =
                source.lines().filter_map(|line| line.strip_prefix("    const NAME: &'static str = \""));
            declared.extend(names.map(|name| name.trim_end_matches("\";").to_owned()));
        }
    }
    let listed = Vec::from_iter(fairground_app::JOBS.iter().map(|job| job.name));
    declared.retain(|name| listed.iter().filter(|other| *other == name).count() != 1);
    assert!(declared.is_empty(), "job_list.rs must have each of these once: {declared:?}");
}
