//! On a phone, every target of every screen and card is as large as a fingertip, in the field, and clear of the others.

use std::{collections::BTreeSet, fs};

use fairground_platform::desktop::Disk;
use fairground_rules::{
    geometry::{FIELD, Rect},
    registry,
    solver::bot::Skill,
};
use fairground_storage::{BuiltIn, library};
use fairground_ui::input::{Action, Event, HostEvent};
use fairground_views::{api::Stall, stalls};
use tempfile::{TempDir, tempdir};

use super::{AppTester, short_level};
use crate::{
    context::{Route, ScreenFactory},
    editor, router, screens,
};

/// Where a tap presses nothing.
const OUTSIDE: (f32, f32) = (-50.0, 300.0);

struct Phone {
    tester: AppTester,
    home: TempDir,
    fingertip: f32,
    visited: BTreeSet<String>,
    faults: BTreeSet<String>,
}

impl Phone {
    fn new(fingertip: f32) -> Self {
        let home = tempdir().unwrap();
        let mut tester = AppTester::launch(home.path(), screens::menu());
        tester.app.ui().smallest_target = fingertip;
        tester.tap_at(OUTSIDE);
        Self { tester, home, fingertip, visited: BTreeSet::new(), faults: BTreeSet::new() }
    }

    fn screen(&self) -> String {
        self.tester.app.screen_name().unwrap()
    }

    fn open(&mut self, screen: ScreenFactory) {
        self.tester.app.ui().focus.reset();
        self.tester.app.open(screen);
        self.check();
    }

    fn targets(&self) -> Vec<Rect> {
        let ui = &self.tester.app.context.ui;
        let controls = ui.touch.controls.into_iter();
        let buttons = controls.flat_map(|it| it.buttons().chain(it.pad_buttons(it.pad_home())));
        (0..).map_while(|index| ui.focus.area(index)).chain(buttons.map(|button| button.area)).collect()
    }

    /// Lets the screen settle, and notes what is wrong with it.
    fn check(&mut self) {
        self.tester.wait(0.1);
        (0..4).for_each(|_| self.tester.frame(0.1));
        let (screen, targets) = (self.screen(), self.targets());
        assert!(self.tester.app.ui().is_touch() && !targets.is_empty(), "{screen}");
        for (index, &area) in targets.iter().enumerate() {
            let faults = [
                (area.size().min_element() < self.fingertip - 0.01, "is too small"),
                (area.within(FIELD) != area, "leaves the field"),
                (targets[..index].iter().any(|other| other.grown(-0.01).overlaps(area)), "overlaps another"),
            ];
            let found = faults.into_iter().filter(|(is_so, _)| *is_so);
            self.faults.extend(found.map(|(_, fault)| format!("{screen}: {area:?} {fault}")));
        }
        self.visited.insert(screen.rsplit('/').next().unwrap().to_owned());
    }

    fn tap_widget(&mut self, index: usize) {
        self.tester.tap_widget(index);
        self.check();
    }

    fn find(&mut self, label: &str) -> Option<usize> {
        (0..self.targets().len()).find(|&index| {
            self.tester.app.ui().focus.move_to(index);
            self.tester.frame(0.0);
            self.tester.app.ui().focus.label == label
        })
    }

    #[track_caller]
    fn tap(&mut self, labels: &[&str]) {
        for label in labels {
            let index = self.find(label).unwrap_or_else(|| panic!("no {label} on {}", self.screen()));
            self.tap_widget(index);
        }
    }

    fn press(&mut self, action: Action) {
        self.tester.press(&[action]);
        self.check();
    }

    fn enter(&mut self, lines: &[&str]) {
        for line in lines {
            self.tester.type_text(line);
            self.tap_widget(0);
        }
    }

    fn visit_settings(&mut self) {
        self.open(screens::menu());
        self.tap(&["Settings", "Your files", "Done"]);
        assert_eq!(self.find("Controls"), None);
        // It is opened with the mouse, and then touched.
        self.tester.click(OUTSIDE.0, OUTSIDE.1);
        let controls = self.find("Controls").unwrap();
        self.tester.app.ui().focus.move_to(controls);
        self.tester.press(&[Action::Confirm]);
        self.tester.tap_at(OUTSIDE);
        self.check();
        self.tap(&["Done", "Done"]);
    }

    fn visit_game(&mut self, index: usize, stall: &'static Stall) {
        self.open(screens::menu());
        let has_continue = self.tester.app.context.progress.profile.last_left.is_some();
        self.tap_widget(index + usize::from(has_continue));
        if stall.needs_sign_in {
            self.tap(&["How to play", "Skip"]);
            self.enter(&["Ada", "word", "word"]);
        }
        self.tap(&["Start Game"]);
        self.tester.wait(1.5);
        self.check();
        self.press(Action::Back);
        self.tap(&["Levels", "Edit", "Cancel"]);
        // Without the first run's options, a game asks for them itself.
        self.tap_widget(0);
        self.tap(stall.journey.map(|_| "Skip").as_slice());
        self.tap(&["Start Game"]);
        if stall.needs_sign_in {
            self.tap_widget(1);
            self.tap_widget(0);
        }
        let level = BuiltIn::of_game(stall.game.id).next().unwrap().load();
        self.open(screens::watch(registry::play_bot(&level, 1, Skill::EXPERT, 120).replay(), false));
    }

    fn visit_lock(&mut self) {
        self.open(screens::menu());
        self.open(router::open(Route::Levels(stalls::find("quiz").unwrap())));
        self.tap(&["Skip"]);
        self.enter(&["Ada"]);
        self.tap(&["Forgot it", "Keep scores"]);
        self.enter(&["Ada", "a", "b", "c", "d"]);
    }

    /// Every game has the same ending card. This one gathers extra buttons as it is lost again and again.
    fn visit_endings(&mut self) {
        self.open(short_level(""));
        for label in ["Start Game", "Restart", "Restart"] {
            self.tap(&[label]);
            while !self.screen().ends_with("ending") {
                self.tester.frame(0.1);
            }
            self.check();
        }
        self.tap(&["Watch this run"]);
        self.press(Action::Back);
        let show_me = self.find("Show me").unwrap();
        self.tester.is_background_held = true;
        self.tap_widget(show_me);
        self.tap(&["Cancel"]);
        self.tester.is_background_held = false;
    }

    fn visit_my_levels(&mut self) {
        self.open(editor::my_levels(None));
        let (disk, level) =
            (Disk { home: self.home.path().to_owned() }, BuiltIn::of_game("snake").next().unwrap());
        // Enough for a second page.
        for _ in 0..9 {
            library::write(&disk, &library::new_file(&disk, "snake"), level.source).unwrap();
        }
        self.open(editor::my_levels(None));
        self.tap_widget(1);
        self.tap(&["Delete", "Deleted"]);
        self.tap_widget(1);
        self.tap(&["Put back"]);
        let layers = (1..20)
            .map(|row| format!(r#"<objectgroup name="Wall {row}"><object x="{row}0" y="9"/></objectgroup>"#));
        let map = format!(
            r#"<map orientation="orthogonal" width="99" height="9" tilewidth="1" tileheight="9">{}</map>"#,
            layers.collect::<String>()
        );
        let files: [(&str, &str, &[&str]); 3] = [
            ("words.txt", "apple\nbanana\n12\ncherry\napple", &["letters", "joined", "Import", "Close"]),
            ("map.tmx", &map, &["Wall 1", "Next page", "Back", "Import", "Close"]),
            ("broken.ron", "(format: 1, ", &["Close"]),
        ];
        for (name, text, labels) in files {
            let file = self.home.path().join(name);
            fs::write(&file, text).unwrap();
            self.tester.app.handle(HostEvent::DroppedFile(file));
            self.check();
            self.tap(labels);
        }
    }

    fn visit_packs(&mut self) {
        self.open(editor::my_levels(None));
        self.tap(&["All games", "Back", "New pack"]);
        // Enough for a second page of each row, and of the pack's own page.
        self.tap(&["Level 1", "Level 2", "Level 3", "Level 4", "Level 5"]);
        let next_page = self.find("Level 5").unwrap() + 2;
        self.tap_widget(next_page);
        self.tap(&["Level 6", "Level 7", "Place 7", "Close", "Play pack", "Settings", "Done", "Back"]);
    }

    /// The editor's own panels are for tablets, and have their own widgets.
    fn visit_editor_cards(&mut self) {
        self.tester.app.open(router::open(Route::NewLevel(stalls::find("platformer").unwrap().game)));
        self.tester.wait(0.1);
        self.tester.tap_at((400.0, 250.0));
        self.press(Action::Help);
        self.tester.press(&[Action::Back]);
        self.tester.send(&[Event::Shortcut('w')]);
        self.check();
    }
}

#[test]
fn every_target_of_every_screen_and_card_suits_a_thumb() {
    for fingertip in [81.0, 96.0] {
        let mut phone = Phone::new(fingertip);
        phone.visit_settings();
        stalls::ALL.iter().enumerate().for_each(|(index, stall)| phone.visit_game(index, stall));
        phone.visit_lock();
        phone.visit_endings();
        phone.visit_my_levels();
        phone.visit_packs();
        phone.visit_editor_cards();
        assert!(phone.faults.is_empty(), "at {fingertip}: {:#?}", phone.faults);
        let expected = "menu settings your-files controls levels start play pause ending show-me viewer splash sign-in \
            locked new-level my-levels level-actions deleted-levels import-preview import-meanings import-report help save-first filter \
            edit-pack pack";
        let missed = Vec::from_iter(expected.split(' ').filter(|&name| !phone.visited.contains(name)));
        assert!(missed.is_empty(), "{missed:?} are not among {:?}", phone.visited);
    }
}

#[test]
fn edit_and_then_a_tap_on_a_level_opens_a_copy_in_the_editor() {
    let mut phone = Phone::new(81.0);
    phone.open(router::open(Route::Levels(stalls::ALL[0])));
    phone.tap(&["Edit"]);
    phone.tester.tap_widget(1);
    assert!(phone.screen().contains("edit"), "{}", phone.screen());
}

#[test]
fn a_tap_where_the_replay_bar_has_faded_only_brings_it_back() {
    let mut phone = Phone::new(81.0);
    let level = BuiltIn::of_game("luxor").next().unwrap().load();
    phone.open(screens::watch(registry::play_bot(&level, 1, Skill::EXPERT, 600).replay(), false));
    phone.tester.wait(3.0);
    for screen in ["luxor/viewer", "luxor/paused-viewer"] {
        phone.tester.tap_widget(1);
        assert_eq!(phone.screen(), screen);
    }
}
