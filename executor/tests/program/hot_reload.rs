//! `./run hot`, on a copy of the project whose source the test is free to change.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use fairground_platform::desktop::Disk;

use crate::game_window::{GameWindow, forward_lines, wait_for};

/// A build on a slow machine may take this long.
const TIMEOUT: Duration = Duration::from_secs(1_200);
/// Another profile gives the copy's crates other names in the build folder, where they lie beside the real ones.
const OWN_NAMES: &str = "[profile.dev.package]
fairground.strip = 'symbols'
fairground-app.strip = 'symbols'
fairground-embed.strip = 'symbols'
fairground-platform.strip = 'symbols'
fairground-storage.strip = 'symbols'
fairground-ui.strip = 'symbols'
fairground-views.strip = 'symbols'
fairground-window.strip = 'symbols'
fairground-bake.strip = 'symbols'
fairground-dylib.strip = 'symbols'
fairground-editor.strip = 'symbols'
fairground-game.strip = 'symbols'
fairground-hot.strip = 'symbols'
fairground-import.strip = 'symbols'
fairground-rules.strip = 'symbols'
";

struct ProjectCopy(PathBuf);

impl ProjectCopy {
    fn new() -> Self {
        // The same place each time, so that the compiler's work from the last run still counts.
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("hot-reload");
        fs::remove_dir_all(&root).ok();
        fs::create_dir_all(root.join(".cargo")).unwrap();
        fs::write(root.join(".cargo/config.toml"), OWN_NAMES).unwrap();
        let parts = ["Cargo.toml", "Cargo.lock", "run", "assets", "data", "editor", "executor", "game"];
        let project = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        assert!(
            Command::new("cp")
                .arg("-R")
                .args(parts)
                .arg(&root)
                .current_dir(project)
                .status()
                .unwrap()
                .success()
        );
        Self(root)
    }

    /// The copy's `./run`, which shares the engine that the tests were built with.
    fn run(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(self.0.join("run"));
        let build_folder = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
        command
            .args(arguments)
            .current_dir(&self.0)
            .env("CARGO_BUILD_BUILD_DIR", build_folder)
            .env("CARGO_TARGET_DIR", self.0.join("target"));
        command.env("CARGO_INCREMENTAL", "1");
        command
    }

    fn edit(&self, file: &str, from: &str, to: &str) {
        let source = fs::read_to_string(self.0.join(file)).unwrap();
        assert!(source.contains(from), "{file} has no {from}");
        fs::write(self.0.join(file), source.replacen(from, to, 1)).unwrap();
    }
}

fn next_line_with(lines: &Receiver<String>, start: &str) -> String {
    let mut printed =
        std::iter::from_fn(|| lines.recv_timeout(TIMEOUT).ok()).inspect(|line| println!("{line}"));
    let line = printed
        .find(|line| line.starts_with(start) || line.starts_with("The build failed"))
        .expect("the game ended");
    assert!(line.starts_with(start), "{line}");
    line
}

#[test]
fn changes_of_code_show_in_the_same_run_a_broken_one_stops_nothing_and_swapped_fields_restart_it() {
    const RULES: &str = "game/rules/src/games/luxor/mod.rs";
    const SCORE: &str = "        self.state.score.points";
    let (copy, mut window) = (ProjectCopy::new(), GameWindow::new());
    // Built first, so that the window need not be waited for through a cold build.
    assert!(copy.run(&["hot", "--help"]).output().unwrap().status.success());
    let mut command = copy.run(&["hot", "luxor"]);
    window.configure(&mut command);
    let (mut game, (sender, lines)) = (command.spawn().unwrap(), mpsc::channel());
    forward_lines(game.stdout.take().unwrap(), sender.clone());
    forward_lines(game.stderr.take().unwrap(), sender);
    window.attach(game);

    window.press("Return");
    let unfinished = window.user.home().join("unfinished");
    let paused_run = wait_for("a paused run", || {
        window.press("Escape");
        thread::sleep(Duration::from_millis(500));
        Some(fs::read_dir(&unfinished).ok()?.next()?.ok()?.path())
            .filter(|path| path.extension().is_some_and(|extension| extension == "replay"))
            .filter(|_| window.color_at(630, 230)[0] > 200)
    });
    let paused = fairground_storage::files::read_replay(&Disk::default(), &paused_run).unwrap().outcome();
    let unchanged = format!("reloaded luxor/first-steps {paused}");

    copy.edit(RULES, SCORE, &format!("{SCORE} + 1_000"));
    let line = next_line_with(&lines, "reloaded");
    assert!(line.contains(&format!("first-steps unfinished score=1000 ticks={} ", paused.ticks)), "{line}");

    copy.edit(RULES, "+ 1_000", "+ not_a_number");
    assert!(next_line_with(&lines, "error").contains("not_a_number"));
    next_line_with(&lines, "The build failed");
    copy.edit(RULES, " + not_a_number", "");
    assert_eq!(next_line_with(&lines, "reloaded"), unchanged);

    copy.edit(
        "game/ui/src/widgets/theme.rs",
        "AMBER: Color = Color::hex(0xf08c2e)",
        "AMBER: Color = Color::hex(0x0000ff)",
    );
    assert_eq!(next_line_with(&lines, "reloaded"), unchanged);
    wait_for("the Resume button in its new colour", || {
        matches!(window.color_at(630, 230), [0..100, _, 200..=255]).then_some(())
    });

    copy.edit(
        "game/rules/src/games/luxor/tally.rs",
        "pub shots: u32,\n    pub useful_shots: u32,",
        "pub useful_shots: u32,\n    pub shots: u32,",
    );
    assert!(next_line_with(&lines, "reloaded").contains("no longer fits the code: restarted"));
    window.quit();
}
