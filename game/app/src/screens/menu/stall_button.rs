//! One game's button: its awning, its sign, the player's medals, and a window that shows the game.

use fairground_rules::{geometry::Rect, session::rating::MOST_MEDALS};
use fairground_storage::BuiltIn;
use fairground_ui::{
    common::art,
    draw::{Canvas, Color},
    ease,
    text::Text,
    widgets::{card, theme},
};
use fairground_views::api::Stall;
use glam::Vec2;

use super::bot_demo::Demo;
use crate::progress::Profile;

const SIZE: Vec2 = Vec2::new(272.0, 244.0);
/// From the button's middle.
const WINDOW: Rect = Rect::new(-112.0, -69.0, 224.0, 126.0);
/// What the window grows to while the bot plays in it: over the awning, and as far as the next buttons.
const SCREEN: Rect = Rect::new(-156.0, -117.0, 312.0, 175.5);
const SCREEN_FRAME: f32 = 9.0;
const SIGN: Rect = Rect::new(-120.0, 67.0, 240.0, 42.0);
const MEDAL_PLATE: Rect = Rect::around(Vec2::new(0.0, 117.0), 116.0, 30.0);
/// How much larger the button with the focus stands, which is all the room between it and its neighbours.
const FOCUS_GROWTH: f32 = 0.07;
const GROWTH_SECONDS: f32 = 0.22;
/// The bulbs along the awning's rail, and in the notches of its fringe.
const RAIL: BulbString =
    BulbString { from: Vec2::new(-112.0, -117.0), to: Vec2::new(112.0, -117.0), bulbs: 9 };
const FRINGE: BulbString =
    BulbString { from: Vec2::new(-104.3, -72.0), to: Vec2::new(104.3, -72.0), bulbs: 8 };
/// Those on the posts, which only the button with the focus has.
const POSTS: [BulbString; 2] = [
    BulbString { from: Vec2::new(120.0, -50.0), to: Vec2::new(120.0, 50.0), bulbs: 5 },
    BulbString { from: Vec2::new(-120.0, 50.0), to: Vec2::new(-120.0, -50.0), bulbs: 5 },
];
const BULB_SCALE: f32 = 0.8;

/// A straight string of bulbs.
#[derive(Clone, Copy)]
struct BulbString {
    from: Vec2,
    to: Vec2,
    bulbs: u8,
}

impl BulbString {
    fn places(self) -> impl Iterator<Item = Vec2> {
        (0..self.bulbs).map(move |bulb| self.from.lerp(self.to, f32::from(bulb) / f32::from(self.bulbs - 1)))
    }

    fn draw(self, canvas: &mut Canvas) {
        art::BULB_ON.at(Vec2::ZERO).scaled(BULB_SCALE).draw_copies(canvas, self.places());
    }
}

pub(super) struct StallButton {
    pub stall: &'static Stall,
    pub area: Rect,
    scale: f32,
    /// Such as `7/18`. Signed-in players' scores are private.
    pub medals: Option<String>,
}

impl StallButton {
    pub fn new(stall: &'static Stall, middle: Vec2, scale: f32, profile: &Profile) -> Self {
        let levels = || BuiltIn::of_game(stall.game.id);
        let earned: u32 = levels().map(|level| u32::from(profile.record(level.id).medals)).sum();
        let tally = format!("{earned}/{}", levels().count() * usize::from(MOST_MEDALS));
        Self {
            stall,
            area: Rect::around(middle, SIZE.x * scale, SIZE.y * scale),
            scale,
            medals: (!stall.needs_sign_in).then_some(tally),
        }
    }

    /// The light that it casts on the sky and on the ground. It is large and soft, so it is for the static layer.
    pub fn draw_glow(&self, canvas: &mut Canvas) {
        canvas.stretch(
            art::GLOW,
            self.area.grown(110.0),
            self.stall.accent.mixed(theme::GOLD, 0.5).faded(0.7),
        );
        let pool = Rect::around(self.area.center().with_y(self.area.max.y), 1.6 * SIZE.x, 110.0);
        canvas.stretch(art::GLOW, pool, theme::AMBER.faded(0.7));
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.zoomed(self.scale, self.area.center(), |canvas| {
            self.draw_about_origin(false, canvas);
            RAIL.draw(canvas);
        });
    }

    /// Over its plain self: larger, with a light that chases round it and the bot playing in its window.
    pub fn draw_focused(&self, demo: &Demo, time: f64, canvas: &mut Canvas) {
        let scale =
            (1.0 + FOCUS_GROWTH) * canvas.pop_in_scale(1.0 / (1.0 + FOCUS_GROWTH), demo.age / GROWTH_SECONDS);
        canvas.zoomed(self.scale * scale, self.area.center(), |canvas| {
            self.draw_about_origin(true, canvas);
            let [right, left] = POSTS;
            card::draw_chase_lights(
                canvas,
                [left, RAIL, right].into_iter().flat_map(BulbString::places),
                time,
            );
            if demo.opacity() > 0.0 {
                self.draw_screen(demo, time, canvas);
            }
            art::POINTER
                .at(Vec2::new(-113.0 + 3.0 * ease::wave(canvas.ambient_time(time), 1.4), 88.0))
                .scaled(0.9)
                .draw(canvas);
        });
    }

    fn draw_screen(&self, demo: &Demo, time: f64, canvas: &mut Canvas) {
        let share = ease::out(demo.opacity());
        let area = Rect { min: WINDOW.min.lerp(SCREEN.min, share), max: WINDOW.max.lerp(SCREEN.max, share) };
        theme::TILE.draw_border(canvas, area.grown(SCREEN_FRAME), self.stall.accent.faded(share));
        canvas.inset(area, |canvas| demo.draw(canvas));
        canvas.stretch(self.stall.poster, area, Color::WHITE.faded(1.0 - share));
        let rim = area.grown(SCREEN_FRAME / 2.0);
        canvas.tinted(Color::WHITE.faded(share), |canvas| card::draw_bulbs(canvas, rim, time));
    }

    fn draw_about_origin(&self, has_focus: bool, canvas: &mut Canvas) {
        self.stall.poster.at(WINDOW.min).draw(canvas);
        art::BOOTH.at(Vec2::ZERO).draw(canvas);
        art::BOOTH_STRIPES.at(Vec2::ZERO).tinted(self.stall.accent).draw(canvas);
        FRINGE.draw(canvas);
        if has_focus {
            theme::FOCUS.draw_border(canvas, SIGN.grown(5.0), theme::CREAM);
        }
        Text::display(self.stall.title, 24.0)
            .color(if has_focus { theme::GOLD } else { theme::CREAM })
            .centered()
            .within(212.0)
            .draw(canvas, Vec2::Y * 85.0);
        let (emblem, words) =
            self.medals.as_deref().map_or((art::LOCK, "Sign in"), |tally| (art::MEDAL[2], tally));
        theme::WELL.draw(canvas, MEDAL_PLATE, theme::CREAM);
        emblem.within(Rect::around(MEDAL_PLATE.center() - Vec2::new(42.0, 1.0), 32.0, 32.0)).draw(canvas);
        Text::display(words, 17.0)
            .centered()
            .within(72.0)
            .draw(canvas, MEDAL_PLATE.center() + Vec2::X * 12.0);
    }
}
