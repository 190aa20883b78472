//! What rewinding costs in a run that lasts an hour, with the mouse never at rest.

use std::time::{Duration, Instant};

use fairground_rules::{
    Buttons, Input, Level, Playable, Session, TICKS_PER_SECOND,
    games::{
        bounce::Bounce,
        luxor::declaration::{ROLL_IN, SPEED, SPHERES},
    },
    level::Track,
    registry,
    session::timeline::Timeline,
};
use fairground_storage::BuiltIn;
use glam::Vec2;

use crate::{Result, large_levels};

const MINUTE: u32 = 60 * TICKS_PER_SECOND;
/// The minutes after which the memory is read.
const SAMPLE_MINUTES: [u32; 3] = [1, 10, 60];
/// The ticks that one frame undoes when the key has been held for long.
const STEP_TICKS: u32 = 16;

/// Play that neither wins nor loses.
type EndlessInput = fn(&Session) -> Input;

pub fn run(only: &str) -> Result<()> {
    println!(
        "\nRewind: KiB after 1, 10 and 60 minutes, then ms for each step of {STEP_TICKS} ticks back to the start"
    );
    println!("{:24} {:>23} {:>23} {:>9} {:>9}", "level", "timeline", "recording", "median", "worst");
    let first = |game| BuiltIn::of_game(game).next().map(BuiltIn::load).ok_or("a game has no levels");
    let cases: [(&str, Playable, EndlessInput); 5] = [
        ("luxor, 100 spheres", slow_chain(100)?, sweep),
        ("luxor, 10,000 spheres", slow_chain(10_000)?, sweep),
        ("platformer", first("platformer")?, hop),
        ("platformer (large)", large_levels::levels("platformer")?.remove(0).1, hop),
        ("bounce", first("bounce")?, catch),
    ];
    let mut wanted = cases.into_iter().filter(|(name, ..)| name.starts_with(only));
    wanted.try_for_each(|(name, level, input)| measure(name, &level, input))
}

fn measure(name: &str, level: &Playable, input: EndlessInput) -> Result<()> {
    let (mut session, mut timeline) = (Session::start(level, 1), Timeline::default());
    let (mut snapshots, mut recording) = (String::new(), String::new());
    for minutes in SAMPLE_MINUTES {
        while session.ticks() < minutes * MINUTE {
            if session.is_over() {
                return Err(format!("{name}: the run ended after {} ticks", session.ticks()).into());
            }
            timeline.record(&session);
            session.tick(input(&session));
        }
        snapshots += &format!(" {:>7}", timeline.bytes() >> 10);
        recording += &format!(" {:>7}", session.recording_bytes() >> 10);
    }
    let mut steps: Vec<Duration> = Vec::new();
    while let Some(tick) = session.ticks().checked_sub(STEP_TICKS) {
        let start = Instant::now();
        timeline.rewind(&mut session, tick);
        steps.push(start.elapsed());
    }
    steps.sort();
    let [median, worst] = [steps.len() / 2, steps.len() - 1].map(|index| steps[index].as_secs_f64() * 1e3);
    println!("{name:24}{snapshots}{recording} {median:>9.3} {worst:>9.3}");
    Ok(())
}

/// A track on which the whole chain has rolled in, and is still far from the end after an hour.
fn slow_chain(spheres: u32) -> Result<Playable> {
    let row = |index: u8| {
        let ends = [-40_000.0, 40_000.0].map(|x| Vec2::new(x, 300.0 - 2_000.0 * f32::from(index)));
        if index.is_multiple_of(2) { ends } else { [ends[1], ends[0]] }
    };
    let tracks = vec![Track { points: (0..10).flat_map(row).collect(), spans: Vec::new() }];
    let mut level = Level { game: "luxor".to_owned(), tracks, ..Level::default() };
    level.settings.set(&SPHERES, spheres);
    level.settings.set(&SPEED, 5.0);
    level.settings.set(&ROLL_IN, 0.5);
    Ok(registry::playable(level)?)
}

fn sweep(session: &Session) -> Input {
    Input::IDLE.pointing_at(Vec2::X * (100 + session.ticks() % 1_000) as f32)
}

fn hop(session: &Session) -> Input {
    if session.ticks().is_multiple_of(TICKS_PER_SECOND) { Input::press(Buttons::UP) } else { Input::IDLE }
}

fn catch(session: &Session) -> Input {
    let ninja = session.game::<Bounce>().map_or(Vec2::ZERO, |game| game.ninja().0.now);
    Input::IDLE.pointing_at(ninja + Vec2::X * (session.ticks() % 2) as f32)
}
