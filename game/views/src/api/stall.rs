//! What the shared screens need to know about a game.

use fairground_rules::{Session, level::Declaration};
use fairground_ui::{
    audio::Sound,
    draw::{Canvas, Color, Sprite, cycle},
    ease,
    input::{Action, PointerUse, TouchScheme},
    shapes::NineSlice,
    widgets::{
        prompt::{ControlHint, Prompt},
        theme,
    },
};
use glam::Vec2;

use super::{AnyView, EditorView, Journey, Results};

/// One game as the screens see it.
pub struct Stall {
    /// The game that it shows.
    pub game: &'static Declaration,
    /// What players call it.
    pub title: &'static str,
    /// The names of the equal parts into which its levels fall, if they do.
    pub worlds: &'static [&'static str],
    /// Their maps and their story. With none, its levels are listed.
    pub journey: Option<&'static Journey>,
    /// What it makes of a run, beyond the score.
    pub results: Results,
    /// The colour of its banners and meters.
    pub accent: Color,
    /// 224×126, for its tile in the menu.
    pub poster: Sprite,
    /// The body of its cards: a nine-slice like the theme's panel.
    pub card: Sprite,
    /// Stands on its cards.
    pub mascot: Mascot,
    /// Loops while it is open.
    pub tune: &'static Sound,
    /// Two or three short sentences, each on a line of its own, for [`spell`](fairground_ui::widgets::prompt::fill_placeholders).
    pub how_to_play: &'static str,
    /// For the start card and the first hints.
    pub controls: &'static [ControlHint],
    /// The middle of the row in which the controls are taught, where it hides nothing that matters.
    pub hints_at: Vec2,
    /// How much of the mouse its rules get.
    pub pointer_use: PointerUse,
    /// How fingers work its controls. Its widgets are always tapped.
    pub touch: TouchScheme,
    /// Whether it tests the hands and not what one knows, so that it can be rewound and raced.
    pub is_action: bool,
    /// The most ticks for which a level runs by itself before its picture is taken for the list of levels.
    pub preview_ticks: u32,
    /// Seconds for which the game acts out its ending before the card comes up.
    pub ending_seconds: f32,
    /// What follows a lost run.
    pub loss: Loss,
    /// Whether a player must sign in before any scored run.
    pub needs_sign_in: bool,
    /// The picture of each thing that its game declares, for the editors. An empty tile has none.
    pub icon: fn(Element) -> Option<Sprite>,
    /// How the level editor draws its levels.
    pub editor_view: EditorView,
    /// Makes the view of a run.
    pub view: fn(&Session) -> Box<dyn AnyView>,
}

impl Stall {
    /// For [`Ui::card_panel`](fairground_ui::Ui::card_panel).
    pub fn card_panel(&self) -> NineSlice {
        NineSlice { sprite: self.card, ..theme::PANEL }
    }

    /// Its own controls, and those that it shares with other games.
    pub fn all_controls(&self, can_rewind: bool) -> Vec<ControlHint> {
        let rewind = can_rewind.then_some(ControlHint {
            label: "Hold to rewind",
            prompts: &[Prompt::REWIND, Prompt::TouchButton(Action::Rewind)],
        });
        self.controls.iter().copied().chain(rewind).collect()
    }
}

/// Something that a level may hold, by the symbol or name that its game declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element<'a> {
    /// A kind of cell.
    Tile(char),
    /// A kind of placed thing.
    Piece(&'a str),
    /// A track.
    Track,
    /// A way to mark a stretch of track.
    Span(&'a str),
}

/// What follows a lost run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Loss {
    /// The ending card.
    Card,
    /// The ending card with hardly a wait, and the key that confirms plays again even before that.
    QuickRetry,
    /// The picture stands still for [`Stall::ending_seconds`], and only quitting works. Then the game closes.
    FreezeAndClose,
}

/// The character on a stall's cards: about 170 px tall, with its origin at its feet.
pub struct Mascot {
    /// Eyes open, then blinking.
    pub idle: [Sprite; 2],
    /// The frames after a win.
    pub cheer: &'static [Sprite],
    /// The frames after a loss.
    pub sad: &'static [Sprite],
}

/// Which of a mascot's animations plays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    /// Waiting.
    Idle,
    /// After a win.
    Cheer,
    /// After a loss.
    Sad,
}

impl Mascot {
    /// Draws it standing at `feet`.
    pub fn draw(&self, canvas: &mut Canvas, feet: Vec2, mood: Mood, time: f64) {
        let time = canvas.ambient_time(time);
        let breath = ease::wave(time, 0.5) * 0.015;
        let stamp = match mood {
            Mood::Idle => self.idle[usize::from(time % 3.2 > 3.05)].at(feet),
            Mood::Cheer => {
                let hop = Vec2::Y * ease::wave(time, 1.0).abs() * 16.0;
                cycle(self.cheer, time * 4.0).at(feet - hop).rotated(ease::wave(time, 1.0) * 0.07)
            }
            Mood::Sad => cycle(self.sad, time * 2.0).at(feet).rotated(ease::wave(time, 0.35) * 0.025),
        };
        stamp.stretched(Vec2::new(1.0 - breath, 1.0 + breath)).draw(canvas);
    }
}
