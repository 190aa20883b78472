//! The inspector's rows for a Luxor level's waves: each as a bar in time, and a button to add one to each track.

use fairground_rules::{
    Level,
    games::luxor::{
        self,
        declaration::{Placed, ROUND, Round},
        waves::{self, Wave},
    },
    geometry::Rect,
};
use fairground_ui::{
    text::Text,
    widgets::{Button, compact_controls::BUTTON_COLOR, theme},
};
use glam::Vec2;

use crate::editor::{
    commands::Command,
    gui::{Gui, Tooltip},
};

pub(super) const GROUP: &str = "Waves";
const BAR_HEIGHT: f32 = 12.0;
const MARGIN: f32 = 10.0;

pub(super) enum WaveRow {
    /// With the second at which the last wave has come on, and whether to name its track.
    Wave { wave: Wave, end: f32, names_track: bool },
    /// For the track with this index.
    Add { track: usize, names_track: bool },
}

/// How many waves a level has, if it is of a kind that can have any.
pub(super) fn count(level: &Level) -> Option<usize> {
    let has_waves = level.game == luxor::DECLARATION.id && level.settings.get(&ROUND) != Round::Puzzle;
    has_waves.then(|| Placed::Wave.in_level(level).count())
}

pub(super) fn rows(level: &Level) -> impl Iterator<Item = WaveRow> {
    let (waves, names_track) = (waves::of(level), level.tracks.len() > 1);
    let end = waves.iter().map(|wave| wave.start_seconds + wave.seconds()).fold(1.0, f32::max);
    let tracks = if waves.len() < Placed::Wave.limit() { level.tracks.len() } else { 0 };
    let bars = waves.into_iter().map(move |wave| WaveRow::Wave { wave, end, names_track });
    bars.chain((0..tracks).map(move |track| WaveRow::Add { track, names_track }))
}

pub(super) fn show(gui: &mut Gui, area: Rect, row: &WaveRow) {
    match *row {
        WaveRow::Wave { ref wave, end, names_track } => show_wave(gui, area, wave, end, names_track),
        WaveRow::Add { track, names_track } => {
            let label =
                if names_track { format!("Add to track {}", track + 1) } else { "Add a wave".to_owned() };
            if gui.button(Button::new(&label, area).color(theme::TEAL), Command::AddWave(track)) {
                let help = "Like the track's last, and a little after it. With waves, a level ignores spheres and trains.";
                gui.tooltip(area, Tooltip::new("Add a wave", "", help));
            }
        }
    }
}

fn show_wave(gui: &mut Gui, area: Rect, wave: &Wave, end: f32, names_track: bool) {
    if gui.row(area, Command::SelectPiece(wave.piece)) {
        theme::PILL.draw(gui.canvas, area, BUTTON_COLOR.faded(0.9));
        let help = format!(
            "{} colours, at {:.0} pixels a second. Press to change it.",
            wave.colors.len(),
            wave.speed
        );
        gui.tooltip(area, Tooltip::new("Wave", "", &help));
    }
    let track = if names_track { format!(" on track {}", wave.track + 1) } else { String::new() };
    let words = format!("At {} s, {} marbles{track}", wave.start_seconds, wave.marbles);
    let width = area.size().x - 2.0 * MARGIN;
    Text::body(&words, 16.0)
        .color(theme::CREAM)
        .within(width)
        .draw(gui.canvas, area.min + Vec2::new(MARGIN, 16.0));

    let groove = Rect::new(area.min.x + MARGIN, area.max.y - BAR_HEIGHT - MARGIN, width, BAR_HEIGHT);
    let x = |seconds: f32| groove.min.x + (width - BAR_HEIGHT) * (seconds / end).clamp(0.0, 1.0);
    let [from, to] = [wave.start_seconds, wave.start_seconds + wave.seconds()].map(x);
    theme::PILL.draw(gui.canvas, groove, theme::INK);
    let bar = Rect { min: groove.min.with_x(from), max: groove.max.with_x(to + BAR_HEIGHT) };
    theme::PILL.draw(gui.canvas, bar, [theme::GOLD, theme::TEAL, theme::PINK, theme::SKY][wave.track % 4]);
}
