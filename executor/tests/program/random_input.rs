//! Random keys, clicks, drags and resizes. `MONKEY_SEED` chooses another run.

use std::env;

use fairground_rules::{registry, rng::Rng};
use fairground_storage::BuiltIn;

use crate::stepped_game::SteppedGame;

/// There are two bursts for each game, and one each for the menu and My levels.
const ACTIONS_PER_BURST: usize = 240;
const ACTIONS_PER_STEP: usize = 8;
/// Each report of an import takes a key too.
const MAX_KEYS_TO_THE_MENU: usize = 24;
const FULL_SIZE: (usize, usize) = (1280, 720);
const SIZES: [(usize, usize); 8] =
    [FULL_SIZE, (640, 360), (640, 360), (320, 180), (1600, 420), (400, 900), (777, 555), (1, 1)];

const COMMON_KEYS: &str = "Left Right Up Down Return Return space space Tab shift+Tab Escape";
const OTHER_KEYS: &str = "a b c d e f g h i j k l m n o p q r s t u v w x y z R 0 1 2 3 4 5 6 7 8 9 \
    BackSpace Delete Home End Prior Next F1 F5 F11 comma period less greater plus minus quotedbl backslash";
const SHORTCUTS: &str = "ctrl+a ctrl+a ctrl+c ctrl+d ctrl+e ctrl+s ctrl+v ctrl+w ctrl+x ctrl+y ctrl+z ctrl+z \
    ctrl+shift+z ctrl+b ctrl+1 alt+Return";
const HELD_KEYS: &str = "Left Right Up Down space z shift";
const BUTTONS: &str = "1 1 1 1 1 2 3";

struct InputFuzzer {
    rng: Rng,
    window: (usize, usize),
}

impl InputFuzzer {
    fn pick(&mut self, words: &'static str) -> &'static str {
        let words: Vec<&str> = words.split_whitespace().collect();
        self.rng.pick(&words).unwrap()
    }

    /// To anywhere in the window, or just beyond it.
    fn mouse_move(&mut self) -> String {
        let [x, y] = [self.window.0, self.window.1].map(|side| self.rng.below(side + 20));
        format!("mousemove --window %window {x} {y}")
    }

    /// One thing to do, in xdotool's words. A key or a button that goes down stays down over later actions.
    fn action(&mut self) -> String {
        match self.rng.below(100) {
            0..18 => format!("key --delay 0 {}", self.pick(COMMON_KEYS)),
            18..40 => format!("key --delay 0 {}", self.pick(OTHER_KEYS)),
            40..48 => format!("key --delay 0 {}", self.pick(SHORTCUTS)),
            48..56 => format!("{} --delay 0 {}", self.pick("keydown keyup keyup"), self.pick(HELD_KEYS)),
            56..74 => format!("{} mousedown 1 mouseup 1", self.mouse_move()),
            74..84 => {
                let (from, button) = (self.mouse_move(), self.pick(BUTTONS));
                format!(
                    "{from} mousedown {button} {} {} mouseup {button}",
                    self.mouse_move(),
                    self.mouse_move()
                )
            }
            84..94 => {
                format!("{} {} {}", self.mouse_move(), self.pick("mousedown mouseup"), self.pick(BUTTONS))
            }
            94..98 => {
                let notch = self.pick("4 5");
                format!("mousedown {notch} mouseup {notch}")
            }
            _ => {
                self.window = *self.rng.pick(&SIZES).unwrap();
                format!("windowsize %window {} {}", self.window.0, self.window.1)
            }
        }
    }

    /// Sends random input to a window that has just opened, and then requires a way back to the menu.
    fn burst(&mut self, stepped: &mut SteppedGame) {
        self.window = FULL_SIZE;
        for _ in 0..ACTIONS_PER_BURST / ACTIONS_PER_STEP {
            let actions = (0..ACTIONS_PER_STEP).map(|_| self.action()).collect::<Vec<String>>().join(" ");
            println!("{actions}");
            stepped.xdotool(&actions);
            stepped.advance(1 + self.rng.below(40));
            if !stepped.is_open() {
                assert_eq!(stepped.screen, "menu", "only the menu has a Quit button");
                release_all(stepped);
                stepped.open(&[]);
                self.window = FULL_SIZE;
            }
        }
        release_all(stepped);
        stepped.advance(120);
        return_to_the_menu(stepped);
    }
}

fn release_all(stepped: &SteppedGame) {
    stepped.xdotool(&format!("mouseup 1 mouseup 2 mouseup 3 keyup --delay 0 {HELD_KEYS}"));
}

/// By Escape, except where that would go round in a circle.
fn return_to_the_menu(stepped: &mut SteppedGame) {
    for _ in 0..MAX_KEYS_TO_THE_MENU {
        match stepped.screen.rsplit('/').next().unwrap() {
            "menu" => return,
            "pause" => {
                stepped.find("Levels");
                stepped.tap("Return");
            }
            "editor" => stepped.tap("ctrl+w"),
            "save-first" | "unsaved-work" => stepped.tap("Return"),
            "finale" => stepped.advance(120),
            _ => stepped.tap("Escape"),
        }
    }
    panic!("{} cannot be left", stepped.screen);
}

#[test]
fn thousands_of_random_inputs_cause_no_panic_and_leave_a_way_to_the_menu() {
    let seed: u64 = env::var("MONKEY_SEED").map_or(1, |seed| seed.parse().unwrap());
    let (mut stepped, mut fuzzer) =
        (SteppedGame::new(), InputFuzzer { rng: Rng::new(seed), window: FULL_SIZE });
    for (place, game) in registry::all().enumerate() {
        stepped.open(&[]);
        stepped.open_stall(place);
        stepped.open_focused_level(game.id);
        stepped.go("Return", &format!("{}/play", game.id));
        fuzzer.burst(&mut stepped);

        let levels: Vec<&str> = BuiltIn::of_game(game.id).map(|level| level.id).chain([game.id]).collect();
        stepped.open(&["edit", fuzzer.rng.pick(&levels).unwrap()]);
        fuzzer.burst(&mut stepped);
    }
    for arguments in [&["edit"][..], &[]] {
        stepped.open(arguments);
        fuzzer.burst(&mut stepped);
    }
    stepped.close();
}
