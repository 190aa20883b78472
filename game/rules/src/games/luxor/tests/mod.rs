//! Luxor's rules, played out on a straight track. A row of letters sets each scene.

mod bosses;
mod core_rules;
mod edge_cases;
mod field;
mod mastery;
mod rounds;
mod special_marbles;
mod trains_and_power_ups;
mod waves;

use glam::Vec2;

use super::*;
use crate::{Buttons, Playable, testing};

const TRACK_Y: f32 = 300.0;
const STRAIGHT: &str = "(points: [(0, 300), (1280, 300)])";

fn level(settings: &str, tracks: &str) -> Playable {
    level_with(settings, tracks, "")
}

/// A run on the straight track, with some pieces.
fn with_pieces(settings: &str, pieces: &str) -> Luxor {
    Luxor::start(&level_with(settings, STRAIGHT, pieces), 1)
}

fn level_with(settings: &str, tracks: &str, pieces: &str) -> Playable {
    testing::playable("luxor", &format!("settings: {{{settings}}}, tracks: [{tracks}], pieces: [{pieces}]"))
}

fn wave(y: u32, settings: &str) -> String {
    format!(r#"(kind: "wave", at: (100, {y}), settings: {{{settings}}}),"#)
}

fn count(events: &[Event], is_wanted: impl Fn(&Event) -> bool) -> usize {
    events.iter().filter(|event| is_wanted(event)).count()
}

fn color(letter: char) -> Option<Color> {
    puzzle::color_of(letter)
}

fn marble(letter: char) -> Marble {
    match letter {
        '>' => Marble::PUSHER,
        '*' => Marble { kind: Kind::CrackedStone, color: None },
        _ => puzzle::marble_of(letter).unwrap(),
    }
}

fn letter(item: &ChainItem) -> char {
    let of_color = item.color.map_or('#', |color| COLOR_LETTERS.as_bytes()[usize::from(color.0)].into());
    match item.kind {
        Kind::Pusher => '>',
        Kind::CrackedStone => '*',
        Kind::Ice => of_color.to_ascii_lowercase(),
        Kind::Plain | Kind::Stone | Kind::Chameleon => of_color,
    }
}

/// `row` lies on the track from `rear` on, a sphere's width to a character. Its letters are a puzzle's, and `>` is a
/// pusher, `*` a cracked stone and `.` open track.
fn chain(rear: f64, row: &str) -> Chain {
    let mut start = 0;
    let groups = row.split('.').filter_map(|letters| {
        let group = (rear + start as f64 * DIAMETER, letters.chars().map(marble).collect());
        start += letters.len() + 1;
        (!letters.is_empty()).then_some(group)
    });
    Chain::laid_out(groups)
}

/// A train that creeps along the straight track from x = 300, with no luck involved.
fn scene(row: &str) -> Luxor {
    scene_on(STRAIGHT, r#""speed": 5, "drop_chance": 0"#, 300.0, row)
}

fn scene_on(track: &str, settings: &str, rear: f64, row: &str) -> Luxor {
    let mut game = Luxor::start(&level(settings, track), 1);
    game.state.chains[0] = chain(rear, row);
    game
}

/// The first chain as letters, with one `.` for each gap.
fn row(game: &Luxor) -> String {
    let mut row = String::new();
    let mut last: Option<f64> = None;
    for sphere in game.state.chains[0].iter() {
        if last.replace(sphere.distance).is_some_and(|last| sphere.distance - last > DIAMETER + 0.01) {
            row.push('.');
        }
        row.push(letter(&sphere));
    }
    row
}

fn distances(game: &Luxor) -> Vec<f64> {
    game.state.chains[0].iter().map(|sphere| sphere.distance).collect()
}

/// Ticks with no input, as a session would, and gives what happened.
fn wait(game: &mut Luxor, ticks: u32) -> Vec<Event> {
    let mut events: Vec<Event> = Vec::new();
    testing::play(game, testing::kept_up(Input::IDLE, ticks), |game| events.extend(&game.events));
    events
}

fn wait_for(game: &mut Luxor, is_awaited: impl Fn(&Event) -> bool) -> Event {
    (0..600).find_map(|_| wait(game, 1).into_iter().find(&is_awaited)).expect("it happens within ten seconds")
}

fn fire(game: &mut Luxor, ammo: Ammo, x: f32) {
    game.state.shooter.loaded = Some(ammo);
    game.tick(Input::press(Buttons::PRIMARY).pointing_at(Vec2::new(x, 0.0)));
}

/// Fires, and gives all that happens in the next two and a half seconds.
fn fire_and_watch(game: &mut Luxor, ammo: Ammo, x: f32) -> Vec<Event> {
    fire(game, ammo, x);
    [game.events.clone(), wait(game, 150)].concat()
}

fn sphere(letter: char) -> Ammo {
    Ammo::Sphere(color(letter).unwrap())
}

/// The x of the front half of the link with this index.
fn ahead_of(game: &Luxor, index: usize) -> f32 {
    distances(game)[index] as f32 + 12.0
}

/// Shoots a sphere in ahead of the link with this index, and waits until it has settled.
fn shoot(game: &mut Luxor, letter: char, index: usize) -> Vec<Event> {
    fire(game, sphere(letter), ahead_of(game, index));
    wait_for(game, |event| matches!(event, Event::Inserted { .. }));
    wait(game, 7)
}

fn multipliers(events: &[Event]) -> Vec<u8> {
    events
        .iter()
        .filter_map(
            |event| if let Event::Scored { multiplier, .. } = event { Some(*multiplier) } else { None },
        )
        .collect()
}

fn shots_in_flight(game: &Luxor) -> usize {
    game.state.entities.query::<&Shot>().iter().count()
}
