//! The viewport beside the game's own window, for a level of every game.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::Stdio,
};

use fairground_rules::{Input, Session, level::Declaration, registry};
use fairground_storage::BuiltIn;
use glam::UVec2;
use image::{RgbImage, imageops};

use crate::{
    editor_window::{EditorWindow, Pixel},
    x_server::{ChildGuard, wait_for},
};

const GAME_SIZE: UVec2 = UVec2::new(1280, 720);
/// The field in the game's view: its size, and its corner in the editor's window.
const IN_VIEWPORT: (UVec2, UVec2) = (UVec2::new(977, 550), UVec2::new(292, 116));
/// Both are shrunk to this, since they are drawn at different scales.
const COMPARED_SIZE: UVec2 = UVec2::new(80, 45);
/// A channel that is further off than this differs.
const TOLERANCE: u8 = 24;
/// The game has had its first tick, and so shows a prompt such as a countdown.
const MOST_DIFFERENT_SHARE: f32 = 0.05;
/// On the timeline's first button, which is violet once a level is open.
const PROVER_BUTTON: Pixel = (381, 735);

fn shrunk(size: UVec2, pixels: Vec<u8>) -> RgbImage {
    imageops::thumbnail(
        &RgbImage::from_raw(size.x, size.y, pixels).unwrap(),
        COMPARED_SIZE.x,
        COMPARED_SIZE.y,
    )
}

/// Of the pixels in so many columns from the left.
fn different_share(one: &RgbImage, other: &RgbImage, columns: u32) -> f32 {
    let pairs = one.enumerate_pixels().zip(other.pixels()).filter(|((x, ..), _)| *x < columns);
    let different =
        pairs.filter(|((.., a), b)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > TOLERANCE));
    different.count() as f32 / (columns * COMPARED_SIZE.y) as f32
}

/// Its second, since Snake's first opens on a menu, which an editor leaves out.
fn level_of(game: &Declaration) -> BuiltIn {
    BuiltIn::of_game(game.id).nth(1).unwrap()
}

/// The start of a run of that level, in the players' program.
fn picture_in_game(window: &mut EditorWindow, game: &Declaration) -> RgbImage {
    let mut session = Session::start(&level_of(game).load(), 1);
    (0..60).for_each(|_| session.tick(Input::IDLE));
    fs::write(window.path("work/idle.replay"), session.replay().to_string()).unwrap();
    let mut command = window.command("fairground");
    command.args(["replay", "idle.replay", "--watch", "--timedemo"]).env("FAIRGROUND_STEPPED", "1");
    let mut program = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    BufReader::new(program.stdout.as_mut().unwrap()).lines().next();
    let _program = ChildGuard(Some(program));
    window.screen.focus("^Fairground$");
    shrunk(GAME_SIZE, window.screen.picture(None))
}

#[test]
fn the_games_view_of_a_level_of_every_game_is_the_picture_in_the_games_own_window() {
    let mut window = EditorWindow::new();
    let pictures = Vec::from_iter(registry::all().map(|game| picture_in_game(&mut window, game)));
    for (index, picture) in pictures.iter().enumerate().skip(1) {
        assert!(
            different_share(picture, &pictures[index - 1], COMPARED_SIZE.x) > 5.0 * MOST_DIFFERENT_SHARE,
            "two games look alike"
        );
    }
    let (size, corner) = IN_VIEWPORT;
    let part = format!("{}x{}+{}+{}", size.x, size.y, corner.x, corner.y);
    for (game, picture) in registry::all().zip(&pictures) {
        window.start(&[level_of(game).id]);
        window.wait_for_color("the timeline", PROVER_BUTTON, |[red, _, blue]| blue.saturating_sub(red) > 40);
        window.screen.press("g");
        // The quiz's first tick brings up a menu over all but its host.
        let columns = if game.id == "quiz" { COMPARED_SIZE.x / 4 } else { COMPARED_SIZE.x };
        wait_for(game.id, || {
            let share = different_share(&shrunk(size, window.screen.picture(Some(&part))), picture, columns);
            println!("{}: {:.2}% of pixels differ", game.id, 100.0 * share);
            (share <= MOST_DIFFERENT_SHARE).then_some(())
        });
        window.kill();
    }
}
