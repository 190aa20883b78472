//! A lane for each track: its waves, over the curves of how near the chain comes to the tomb.

use fairground_app::assets::editor::art;
use fairground_rules::{Status, TICK_SECONDS, edit::Owner, games::luxor::waves::Wave, geometry::Rect};
use fairground_ui::{text::Text, widgets::theme};
use glam::Vec2;

use super::{BOT_COLORS, HEAD_WIDTH};
use crate::{
    editing::{EditCommand, LaneLayout, TimeAxis, WaveGrip},
    open_level::{BotRun, OpenLevel},
    panels::{
        Action,
        gui::{Gui, RAISED, take_left, take_right},
    },
};

const LANE_HEIGHTS: (f32, f32) = (52.0, 120.0);
const WAVE_HEIGHT: f32 = 22.0;
const GRIP_WIDTH: f32 = 10.0;

pub(super) fn show(gui: &mut Gui, axis: TimeAxis, level: &OpenLevel, waves: &[Wave]) {
    let tracks = level.editor.draft.level().tracks.len();
    let height = (gui.area.size().y / tracks.max(1) as f32).floor().clamp(LANE_HEIGHTS.0, LANE_HEIGHTS.1);
    gui.list(height, tracks, None, |gui, track, mut lane| {
        let lanes = LaneLayout { axis, top: lane.min.y - track as f32 * height, height };
        gui.canvas.fill(Rect::new(lane.min.x, lane.max.y - 1.0, lane.size().x, 1.0), RAISED);
        let head = take_left(&mut lane, HEAD_WIDTH);
        gui.label(
            Rect { max: head.max.with_y(head.min.y + 24.0), ..head },
            &format!("Track {}", track + 1),
            theme::CREAM,
        );
        let (button, add) = (
            Rect::new(head.min.x + 4.0, head.min.y + 24.0, HEAD_WIDTH - 10.0, 24.0),
            EditCommand::AddWave(track),
        );
        gui.button(button, "Add wave", false, Some(Action::Edit(add)), "Add a wave after this track's last.");
        draw_danger(
            gui,
            Rect { min: lane.min + Vec2::Y * 4.0, max: lane.max - Vec2::Y * 2.0 },
            axis,
            track,
            level,
        );
        for wave in waves.iter().filter(|wave| wave.track == track) {
            show_wave(gui, lane, lanes, wave, level.editor.selection.touches(Owner::Piece(wave.piece)));
        }
    });
}

/// For each bot, how near the chain comes to the tomb, which is the top of the lane.
fn draw_danger(gui: &mut Gui, lane: Rect, axis: TimeAxis, track: usize, level: &OpenLevel) {
    gui.canvas.fill(Rect { max: lane.max.with_y(lane.min.y + 1.0), ..lane }, theme::RED.faded(0.6));
    Text::body("tomb", 11.0)
        .color(theme::RED)
        .right()
        .draw(gui.canvas, Vec2::new(lane.max.x - 4.0, lane.min.y + 9.0));
    let opacity: f32 = if level.analysis.are_bot_runs_current() { 1.0 } else { 0.3 };
    let step = BotRun::SAMPLE_TICKS as f32 * TICK_SECONDS;
    for (run, color) in level.analysis.bot_runs().iter().zip(BOT_COLORS) {
        let Some(shares) = run.danger.get(track) else { continue };
        // The highest of the figures that would share a few pixels.
        let together = ((3.0 / (step * axis.pixels_a_second)) as usize).max(1);
        let points = Vec::from_iter(shares.chunks(together).enumerate().map(|(index, shares)| {
            let highest = shares.iter().copied().fold(0.0, f32::max);
            Vec2::new(axis.x_at((index * together) as f32 * step), lane.max.y - highest * lane.size().y)
        }));
        points.windows(2).for_each(|pair| gui.canvas.line(pair[0], pair[1], 2.0, color.faded(opacity)));
        if let Some(&end) =
            points.last().filter(|&&end| run.status == Status::Lost && end.y < lane.min.y + 4.0)
        {
            art::UNBEATABLE.at(end + Vec2::Y * 4.0).scaled(0.55).faded(opacity).draw(gui.canvas);
        }
    }
}

fn show_wave(gui: &mut Gui, lane: Rect, lanes: LaneLayout, wave: &Wave, is_selected: bool) {
    let (left, width) = (lanes.axis.x_at(wave.start_seconds), wave.seconds() * lanes.axis.pixels_a_second);
    let mut bar = Rect::new(
        left.round(),
        lane.max.y - WAVE_HEIGHT - 3.0,
        width.round().max(2.5 * GRIP_WIDTH),
        WAVE_HEIGHT,
    );
    if !bar.overlaps(lane) {
        return;
    }
    let grab = |grip: WaveGrip| Some(Action::GrabWave(wave.piece, grip, lanes));
    let help = format!(
        "{} marbles from {} s. Drag it in time or to another track.",
        wave.marbles, wave.start_seconds
    );
    let is_hovered = gui.region(bar, grab(WaveGrip::Body), help);
    gui.canvas.fill(bar, theme::VIOLET.faded(if is_hovered || is_selected { 0.95 } else { 0.75 }));
    gui.canvas.outline(bar, 1.5, if is_selected { theme::GOLD } else { theme::LILAC });
    let grip = take_right(&mut bar, GRIP_WIDTH);
    let is_hovered = gui.region(grip, grab(WaveGrip::End), "Drag for more marbles or fewer.");
    gui.canvas
        .fill(Rect::around(grip.center(), 3.0, 12.0), if is_hovered { theme::GOLD } else { theme::CREAM });
    let words =
        if bar.size().x > 90.0 { format!("{} marbles", wave.marbles) } else { wave.marbles.to_string() };
    Text::body(&words, 13.0)
        .color(theme::CREAM)
        .centered()
        .within(bar.size().x - 2.0)
        .draw(gui.canvas, bar.center());
}
