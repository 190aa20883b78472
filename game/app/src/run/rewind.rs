//! The rewind key: how fast it turns a run back, and how that looks and sounds.

use fairground_rules::geometry::{FIELD, Rect};
use fairground_ui::{
    Ui,
    common::{art, sound},
    draw::{Canvas, Color},
    ease,
    text::Text,
    widgets::theme,
};
use glam::Vec2;

use super::LiveRun;

/// It starts at the game's own speed, so that a tap undoes little, and doubles in this many seconds.
const DOUBLING_SECONDS: f32 = 1.0;
const TOP_SPEED: f32 = 16.0;
/// Play goes on at this speed when the key comes up, and is back to full after so many seconds.
const RESUMING_SPEED: f32 = 0.3;
const RECOVERY_SECONDS: f32 = 0.5;
/// Seconds in which the look comes on.
const ONSET_SECONDS: f32 = 0.12;
const WHIRR_SECONDS: f32 = 0.14;
const SEMITONES_A_DOUBLING: f32 = 3.0;
/// The picture is tinted, since a veil over it would cost a whole layer.
const TINT: Color = Color::hex(0x9cb4ff);
const STREAKS: u8 = 9;
/// Field widths that a streak crosses in a second of the game.
const STREAK_SPEED: f32 = 0.5;
const SIGN: Rect = Rect::around(Vec2::new(FIELD.max.x / 2.0, 78.0), 250.0, 52.0);
const MARK: Rect = Rect::new(12.0, 46.0, 150.0, 30.0);

#[derive(Default)]
pub(super) struct RewindControl {
    /// Seconds for which the key has been down, while it is.
    held: Option<f32>,
    /// From 0 to 1. It rises while the key is down, and then falls as play picks up.
    intensity: f32,
    /// Seconds of the game that it has passed over.
    rewound_seconds: f32,
    is_at_start: bool,
}

impl RewindControl {
    /// Turns the run back for one frame.
    pub fn hold(&mut self, run: &mut LiveRun, ui: &mut Ui) {
        let before = self.held.unwrap_or(0.0);
        let held = *self.held.insert(before + ui.delta);
        self.intensity = (self.intensity + ui.delta / ONSET_SECONDS).min(1.0);
        run.speed = (held / DOUBLING_SECONDS).exp2().min(TOP_SPEED);
        self.is_at_start = !run.rewind(ui.delta);
        if self.is_at_start {
            return;
        }
        self.rewound_seconds += ui.delta * run.speed;
        if (held / WHIRR_SECONDS).ceil() > (before / WHIRR_SECONDS).ceil() {
            ui.audio.play_at(&sound::REWIND, FIELD.center().x, SEMITONES_A_DOUBLING * run.speed.log2());
        }
    }

    /// Lets the run pick up speed again, which gives the player a moment to take over.
    pub fn release(&mut self, run: &mut LiveRun, delta: f32) {
        let goes_gently = run.session.is_rewound() && !run.session.is_over();
        self.held = None;
        self.intensity = if goes_gently { (self.intensity - delta / RECOVERY_SECONDS).max(0.0) } else { 0.0 };
        run.speed = 1.0 - (1.0 - RESUMING_SPEED) * self.intensity;
    }

    /// Draws the run, as it looks while the key is down and just after.
    pub fn draw(&self, run: &LiveRun, canvas: &mut Canvas) {
        canvas.tinted(Color::WHITE.mixed(TINT, self.intensity), |canvas| run.draw(canvas));
        let Some(held) = self.held else { return };
        canvas.tinted(Color::WHITE.faded(ease::out(held / ONSET_SECONDS)), |canvas| {
            if self.is_at_start {
                draw_plate(canvas, SIGN, "Start", theme::CREAM);
            } else {
                if !canvas.reduced_motion {
                    draw_streaks(canvas, self.rewound_seconds);
                }
                draw_plate(canvas, SIGN, &format!("Rewind ×{}", run.speed as u32), theme::CREAM);
            }
        });
    }
}

/// The mark that a run bears once it has been rewound.
pub(super) fn draw_mark(canvas: &mut Canvas) {
    draw_plate(canvas, MARK, "Rewound", theme::SKY);
}

/// Words behind the two arrowheads of a rewind button.
fn draw_plate(canvas: &mut Canvas, area: Rect, words: &str, color: Color) {
    let (height, left) = (area.size().y, area.center().with_x(area.min.x));
    theme::WELL.draw(canvas, area, Color::WHITE.faded(0.9));
    for place in [0.85, 0.55] {
        let head = art::ICON_PLAY.at(left + Vec2::X * height * place).scaled(height / 56.0);
        head.stretched(Vec2::new(-1.0, 1.0)).tinted(theme::SKY).draw(canvas);
    }
    let room = area.size().x - 1.5 * height;
    let middle = left + Vec2::X * (1.2 * height + room / 2.0);
    Text::display(words, height * 0.46).color(color).centered().within(room).draw(canvas, middle);
}

/// Thin lines that fly to the left, scattered by the golden ratio so that no two keep step.
fn draw_streaks(canvas: &mut Canvas, rewound_seconds: f32) {
    for index in (0..STREAKS).map(f32::from) {
        let scatter = (index * 0.618).fract();
        let (length, y) = (220.0 + 260.0 * scatter, FIELD.max.y * (index + 0.9) / f32::from(STREAKS + 1));
        let flown = (scatter + rewound_seconds * STREAK_SPEED * (1.0 + scatter)).fract();
        let left = FIELD.max.x - flown * (FIELD.max.x + length);
        theme::PILL.draw(canvas, Rect::new(left, y, length, 4.0), theme::CREAM.faded(0.35));
    }
}
