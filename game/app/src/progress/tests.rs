//! Saves against damage, kills, other windows and a disk that refuses.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    sync::Arc,
    thread,
    time::Duration,
};

use fairground_platform::Platform;
use fairground_storage::{Saves, Stored};
use tempfile::{TempDir, tempdir};

use super::{Profile, Record};
use crate::{
    screens,
    tests::{AppTester, platform_in},
};

/// Set for the copy of the test program that is to be killed.
const CHILD_HOME: &str = "FAIRGROUND_TEST_DOOMED_HOME";

/// The saves of one running program.
struct Window {
    platform: Platform,
    saves: Saves,
}

impl Window {
    fn open(home: &Path) -> Self {
        let platform = platform_in(home);
        Self { saves: Saves::new(platform.storage.clone()), platform }
    }

    /// Gives the save as it is once the change has been written.
    fn change<T: Stored>(&self, change: impl Fn(&mut T) + Send + 'static) -> T {
        self.saves.change(change);
        self.platform.wait_until_idle();
        self.saves.poll();
        Arc::unwrap_or_clone(self.saves.get().unwrap())
    }
}

fn score(window: &Window, level: &str, score: u32) -> Profile {
    let level = level.to_owned();
    window.change(move |profile: &mut Profile| {
        profile.improve(&level, Record { score, medals: 1, is_helped: false })
    })
}

/// The profile that a player starts with, and what they are told.
fn start(home: &Path) -> (Profile, String) {
    let context = AppTester::launch(home, screens::menu()).app.context;
    (Profile::clone(&context.progress.profile), Vec::from(context.ui.notices.waiting).concat())
}

/// A copy of a player's files in the formats of the first release.
pub(crate) fn released_home() -> TempDir {
    home_of("0.1")
}

/// A copy of the files that a release has stored. Add folders for new releases, and never change one.
pub(crate) fn home_of(release: &str) -> TempDir {
    let (source, home) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/stored/home-{release}")),
        tempdir().unwrap(),
    );
    for entry in walkdir::WalkDir::new(&source).into_iter().map(Result::unwrap) {
        let copy = home.path().join(entry.path().strip_prefix(&source).unwrap());
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy)
        } else {
            fs::copy(entry.path(), copy).map(drop)
        }
        .unwrap();
    }
    home
}

/// Whether every line of the released file is still there once it has been read and written again.
pub(crate) fn opens_whole<T: Stored>() -> bool {
    let home = released_home();
    let released = fs::read_to_string(home.path().join(T::FILE)).unwrap();
    let (window, saved) = (Window::open(home.path()), Window::open(home.path()).change(|_: &mut T| ()));
    fs::remove_file(home.path().join(T::FILE)).unwrap();
    window.change(move |value: &mut T| *value = saved.clone());
    let again = fs::read_to_string(home.path().join(T::FILE)).unwrap();
    released.lines().all(|line| again.contains(line))
}

#[test]
fn a_released_profile_opens_whole_and_its_unfinished_run_goes_on() {
    assert!(opens_whole::<Profile>());
    let home = released_home();
    let mut tester = AppTester::launch(home.path(), screens::menu());
    tester.press(&[fairground_ui::input::Action::Confirm]);
    assert!(tester.app.context.ui.notices.waiting.is_empty());
    assert_eq!(tester.quit().outcome().to_string(), "unfinished score=0 ticks=209 checksum=9cff0fc46fa8037d");
}

#[test]
fn a_damaged_save_is_set_aside_and_its_last_good_copy_takes_its_place() {
    let home = tempdir().unwrap();
    let saved = score(&Window::open(home.path()), "luxor/a", 70);
    let damages: [(&[u8], &str); 4] = [
        (b"", "is empty"),
        (b"(format: 1, records: {", "line 1"),
        (b"\0\xff\0\0", "not UTF-8"),
        (b"(format: 9)", "format 9 is newer"),
    ];
    for (number, (bytes, cause)) in (1..).zip(damages) {
        fs::write(home.path().join("profile.ron"), bytes).unwrap();
        let (profile, told) = start(home.path());
        assert_eq!(profile, saved);
        assert!(told.contains(cause) && told.contains("last good copy"), "{told}");
        assert_eq!(fs::read(home.path().join(format!("profile.ron.unreadable-{number}"))).unwrap(), bytes);
        assert_eq!(start(home.path()), (saved.clone(), String::new()));
    }
}

#[test]
fn with_its_copy_damaged_too_both_are_kept_and_the_game_starts_from_defaults() {
    let home = tempdir().unwrap();
    let window = Window::open(home.path());
    score(&window, "luxor/a", 70);
    let files = ["profile.ron", "spare/profile.ron"].map(|file| home.path().join(file));
    files.iter().for_each(|file| fs::write(file, "(format: 9)").unwrap());
    let (profile, told) = start(home.path());
    assert_eq!(profile, Profile::default());
    assert!(told.contains("defaults"), "{told}");
    score(&window, "luxor/b", 5);
    for file in files {
        assert_eq!(fs::read_to_string(file.with_added_extension("unreadable-1")).unwrap(), "(format: 9)");
    }
}

#[test]
fn deleting_a_save_starts_afresh() {
    let home = tempdir().unwrap();
    score(&Window::open(home.path()), "luxor/a", 70);
    fs::remove_file(home.path().join("profile.ron")).unwrap();
    assert_eq!(start(home.path()), (Profile::default(), String::new()));
}

#[test]
fn windows_that_save_at_the_same_moment_lose_no_score() {
    let home = tempdir().unwrap();
    thread::scope(|scope| {
        for number in 0..3 {
            let home = home.path();
            scope.spawn(move || {
                let window = Window::open(home);
                (0..15).for_each(|level| drop(score(&window, &format!("{number}/{level}"), 1)))
            });
        }
    });
    assert_eq!(start(home.path()).0.records.len(), 45);
}

#[test]
fn scores_that_could_not_be_saved_join_those_on_disk_once_they_can_be() {
    let home = tempdir().unwrap();
    let [ours, theirs] = [(); 2].map(|()| Window::open(home.path()));
    score(&ours, "saved", 1);
    let obstacle = home.path().join("spare/profile.lock");
    fs::remove_file(&obstacle).and_then(|()| fs::create_dir(&obstacle)).unwrap();
    score(&ours, "refused", 1);
    assert_eq!(score(&ours, "refused again", 1).records.len(), 3);
    assert_eq!(start(home.path()).0.records.len(), 1);

    fs::remove_dir(&obstacle).unwrap();
    score(&theirs, "theirs", 1);
    score(&ours, "saved again", 1);
    assert_eq!(start(home.path()).0.records.len(), 5);
}

/// A copy of this test saves without rest, and is killed at a different moment each time.
#[test]
fn two_hundred_kills_during_saving_leave_the_old_file_or_the_new() {
    if let Some(home) = env::var_os(CHILD_HOME) {
        let window = Window::open(home.as_ref());
        loop {
            let profile = window.change(|profile: &mut Profile| {
                let score = profile.record("0").score + 1;
                (0..200).for_each(|level| {
                    profile.improve(&level.to_string(), Record { score, medals: 1, is_helped: false })
                });
            });
            eprintln!("{}", profile.record("0").score);
        }
    }
    let home = tempdir().unwrap();
    for kill in 0..200 {
        let mut child = Command::new(env::current_exe().unwrap())
            .args(["two_hundred_kills", "--nocapture"])
            .env(CHILD_HOME, home.path())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut saves = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
        let first = saves.next().unwrap();
        thread::sleep(Duration::from_micros(kill * 37));
        child.kill().and_then(|()| child.wait()).unwrap();

        let reported: u32 = saves.chain([first]).map(|line| line.parse().unwrap()).max().unwrap();
        for file in ["profile.ron", "spare/profile.ron"] {
            let profile: Profile =
                ron::from_str(&fs::read_to_string(home.path().join(file)).unwrap()).unwrap();
            assert_eq!(profile.records.len(), 200);
            assert!([reported, reported + 1].contains(&profile.record("199").score));
        }
    }
}
