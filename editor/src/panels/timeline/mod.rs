//! The run on the level: whose it is, its playhead, and a lane of waves for each track.

mod lanes;

use fairground_app::{
    assets::editor::art,
    editor::{display_name, ending_style},
};
use fairground_rules::{
    TICK_SECONDS,
    games::luxor::waves::{self, Wave},
    geometry::Rect,
    solver::difficulty::PLAYERS,
};
use fairground_ui::{
    common,
    draw::Color,
    text::Text,
    widgets::{hud, theme},
};
use glam::Vec2;

use super::{
    Action,
    gui::{DIM, Gui, RAISED, ROW_HEIGHT, SUNKEN, take_left, take_right},
};
use crate::{
    editing::{EditCommand, TimeAxis},
    open_level::{OpenLevel, RunCommand, RunSource},
};

/// Of the column on the left, with the tracks' names.
const HEAD_WIDTH: f32 = 84.0;
const RULER_HEIGHT: f32 = 24.0;
/// The axis is a multiple of so many seconds, so that it does not change with every edit.
const LENGTH_STEP: f32 = 30.0;
/// Seconds between the ruler's figures: the first that leaves them room.
const RULER_STEPS: [u32; 8] = [1, 2, 5, 10, 30, 60, 300, 3_600];
const LEAST_RULER_GAP: f32 = 48.0;
const BOT_COLORS: [Color; 3] = [theme::PINK, theme::GOLD, theme::GREEN];

pub(super) fn show(gui: &mut Gui, level: &OpenLevel) {
    let controls = gui.take_top(ROW_HEIGHT + 4.0);
    show_controls(gui, controls, level);
    let waves =
        if level.game().tracks.is_some() { waves::of(level.editor.draft.level()) } else { Vec::new() };
    let (whole, mut ruler) = (gui.area, gui.take_top(RULER_HEIGHT));
    let playback = &level.playback;
    gui.label(take_left(&mut ruler, HEAD_WIDTH), &precise_time(playback.tick()), theme::CREAM);
    let fitted = TimeAxis {
        left: ruler.min.x,
        pixels_a_second: (ruler.size().x - 24.0).max(1.0) / length(level, &waves),
    };
    // The axis holds still under a wave that is being dragged.
    let axis = level.editor.dragged_axis().unwrap_or(fitted);
    let help = "Drag to scrub. Space plays, and you can go on editing meanwhile.";
    gui.region(Rect { min: ruler.min, ..whole }, Some(Action::Scrub(axis)), help);
    draw_ruler(gui, ruler, axis, level);
    if level.game().tracks.is_some() {
        lanes::show(gui, axis, level, &waves);
    } else {
        draw_score(gui, axis, level);
    }
    let x = axis.x_at(playback.tick() as f32 * TICK_SECONDS).round();
    gui.canvas.fill(Rect::new(x - 1.0, whole.min.y, 2.0, whole.size().y), theme::SKY);
    art::HANDLE.at(Vec2::new(x, ruler.max.y - 4.0)).scaled(0.8).tinted(theme::SKY).draw(gui.canvas);
}

/// Seconds that take in the run, the bots' runs and every wave.
fn length(level: &OpenLevel, waves: &[Wave]) -> f32 {
    let bots = level
        .analysis
        .bot_runs()
        .iter()
        .filter(|_| level.game().tracks.is_some())
        .map(|run| run.inputs.ticks());
    let runs = bots.chain([level.playback.ticks()]).map(|ticks| ticks as f32 * TICK_SECONDS);
    let seconds =
        runs.chain(waves.iter().map(|wave| wave.start_seconds + wave.seconds())).fold(1.0, f32::max);
    (seconds / LENGTH_STEP).ceil() * LENGTH_STEP
}

fn precise_time(ticks: u32) -> String {
    let tenths = (ticks as f32 * TICK_SECONDS * 10.0).round() as u32;
    format!("{}.{}", hud::clock(tenths / 10), tenths % 10)
}

fn show_controls(gui: &mut Gui, mut row: Rect, level: &OpenLevel) {
    let playback = &level.playback;
    let icon = if playback.is_playing() { common::art::ICON_PAUSE } else { common::art::ICON_PLAY };
    let (area, action) = (take_left(&mut row, HEAD_WIDTH), Action::Run(RunCommand::PlayOrPause));
    gui.icon_button(area, icon, playback.is_playing(), Some(action), "Play or pause the run (Space).");

    let bots = PLAYERS.iter().enumerate().map(|(bot, (name, _))| {
        (RunSource::Bot(bot), display_name(name), "One run of this bot. It plays again after each edit.")
    });
    let sources =
        [(RunSource::Prover, "Prover".to_owned(), "The prover's best run.")].into_iter().chain(bots).chain([
            (
                RunSource::Player,
                "Your run".to_owned(),
                "Your keys from the last Play, on the level as it now is.",
            ),
            (RunSource::Trap, "Trap".to_owned(), "The run that leads into a trap."),
        ]);
    for (source, name, help) in sources.filter(|it| it.0 != RunSource::Trap || playback.has(it.0)) {
        let (area, action) = (take_left(&mut row, 82.0), Action::Run(RunCommand::Watch(source)));
        gui.button(area, &name, playback.source == source, playback.has(source).then_some(action), help);
        if let (RunSource::Bot(bot), Some(_)) = (source, &level.game().tracks) {
            gui.canvas.fill(
                Rect::new(area.min.x + 10.0, area.max.y - 5.0, area.size().x - 20.0, 2.0),
                BOT_COLORS[bot],
            );
        }
    }
    if level.game().list.is_none() {
        let help = "Show the level at the playhead exactly as a player sees it (G).";
        gui.button(
            take_right(&mut row, 98.0),
            "Game's view",
            level.is_game_view,
            Some(Action::Run(RunCommand::ToggleGameView)),
            help,
        );
        gui.button(
            take_right(&mut row, 76.0),
            "Show all",
            false,
            Some(Action::Edit(EditCommand::ShowAll)),
            "Fit the whole level in the viewport (F).",
        );
    }
    let (words, color) = match (playback.error(), playback.frame().filter(|frame| frame.trail.ticks > 0)) {
        (Some(cause), _) => (format!("It cannot be played: {cause}."), theme::PINK),
        (None, Some(frame)) => {
            let (word, color, _) = ending_style(frame.trail.status);
            (format!("{word} at {}", precise_time(frame.trail.ticks)), color)
        }
        (None, None) => (String::new(), DIM),
    };
    gui.label(row, &words, color);
}

fn draw_ruler(gui: &mut Gui, ruler: Rect, axis: TimeAxis, level: &OpenLevel) {
    gui.canvas.fill(ruler, SUNKEN);
    if let Some(frame) = level.playback.frame() {
        let width = frame.trail.ticks as f32 * TICK_SECONDS * axis.pixels_a_second;
        gui.canvas
            .fill(Rect::new(axis.left, ruler.max.y - 5.0, width, 3.0), ending_style(frame.trail.status).1);
    }
    let has_room = |step: &u32| *step as f32 * axis.pixels_a_second >= LEAST_RULER_GAP;
    let Some(step) = RULER_STEPS.into_iter().find(has_room) else { return };
    for seconds in (0..=axis.seconds_at(ruler.max.x - 28.0) as u32).step_by(step as usize) {
        let x = axis.x_at(seconds as f32).round();
        gui.canvas.fill(Rect::new(x, ruler.min.y + 4.0, 1.0, gui.area.max.y - ruler.min.y), RAISED);
        Text::body(&hud::clock(seconds), 11.0)
            .color(DIM)
            .draw(gui.canvas, Vec2::new(x + 4.0, ruler.min.y + 10.0));
    }
}

/// How the score of the run on the timeline rises.
fn draw_score(gui: &mut Gui, axis: TimeAxis, level: &OpenLevel) {
    let Some(frame) = level.playback.frame() else { return };
    let (lane, scores) = (gui.area.grown(-8.0), &frame.trail.scores);
    gui.label(Rect::new(0.0, lane.min.y, HEAD_WIDTH, 20.0), "Score", DIM);
    gui.label(
        Rect::new(0.0, lane.min.y + 20.0, HEAD_WIDTH, 20.0),
        &hud::grouped(frame.session.score()),
        theme::CREAM,
    );
    let most = scores.iter().map(|change| change.1).max().unwrap_or(0).max(1) as f32;
    let x_at = |tick: u32| axis.x_at(tick as f32 * TICK_SECONDS).round();
    let ends = scores.iter().skip(1).map(|change| change.0).chain([frame.trail.ticks]);
    for (&(tick, score), end) in scores.iter().zip(ends).filter(|(change, end)| x_at(*end) > x_at(change.0)) {
        let top = (lane.max.y - lane.size().y * score as f32 / most).round();
        let step = Rect { min: Vec2::new(x_at(tick), top), max: Vec2::new(x_at(end), lane.max.y) };
        gui.canvas.fill(step, theme::GOLD.faded(0.18));
        gui.canvas.fill(Rect { max: step.max.with_y(top + 2.0), ..step }, theme::GOLD);
    }
}
