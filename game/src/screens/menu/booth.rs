//! One game's booth: its awning, its sign, the player's medals, and a window that shows the game.

use fairground_rules::{geometry::Rect, rating::MOST_MEDALS};
use glam::Vec2;

use super::demo::Demo;
use crate::{
    BuiltIn,
    common::art,
    draw::{Canvas, Text},
    stalls::Stall,
    storage::Profile,
    ui::{card, ease, theme},
};

const SIZE: Vec2 = Vec2::new(272.0, 244.0);
/// From the booth's middle.
const WINDOW: Rect = Rect::new(-112.0, -69.0, 224.0, 126.0);
const MEDAL_PLATE: Rect = Rect::around(Vec2::new(0.0, 117.0), 104.0, 28.0);
/// How much larger the booth with the focus stands, and the seconds that it takes to grow.
const SWELL: f32 = 0.1;
const SWELL_SECONDS: f32 = 0.22;
/// It grows by this much more while the bot plays, within the room between the title and the buttons.
const DEMO_SWELL: f32 = 0.3;
const ROOM: Rect = Rect::new(34.0, 100.0, 1226.0, 546.0);

pub(super) struct Booth {
    pub stall: &'static Stall,
    pub area: Rect,
    /// Such as `7/18`. Behind a gate, scores are private.
    pub medals: Option<String>,
}

impl Booth {
    pub fn new(stall: &'static Stall, middle: Vec2, profile: &Profile) -> Self {
        let levels = || BuiltIn::of_game(stall.game.id);
        let earned: u32 = levels().map(|level| u32::from(profile.record(level.id).medals)).sum();
        let tally = format!("{earned}/{}", levels().count() * usize::from(MOST_MEDALS));
        Self {
            stall,
            area: Rect::around(middle, SIZE.x, SIZE.y),
            medals: stall.gate.is_none().then_some(tally),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.shifted(self.area.center(), |canvas| self.draw_about_origin(None, canvas));
    }

    /// Larger and ringed with bulbs, over its plain self, and with the bot playing in its window.
    pub fn draw_lit(&self, demo: &Demo, time: f64, canvas: &mut Canvas) {
        let scale =
            1.0 + SWELL * ease::overshoot(demo.age / SWELL_SECONDS) + DEMO_SWELL * ease::out(demo.presence());
        let reach = SIZE * scale / 2.0;
        canvas.zoomed(scale, self.area.center().clamp(ROOM.min + reach, ROOM.max - reach), |canvas| {
            card::draw_bulbs(canvas, Rect::around(Vec2::ZERO, SIZE.x, SIZE.y).grown(2.0), time);
            self.draw_about_origin(Some(demo), canvas);
            art::POINTER
                .at(Vec2::new(-118.0 + 4.0 * ease::wave(canvas.ambient(time), 1.4), 88.0))
                .draw(canvas);
        });
    }

    fn draw_about_origin(&self, demo: Option<&Demo>, canvas: &mut Canvas) {
        demo.inspect(|demo| canvas.inset(WINDOW, |canvas| demo.draw(canvas)));
        self.stall.poster.at(WINDOW.min).faded(1.0 - demo.map_or(0.0, Demo::presence)).draw(canvas);
        art::BOOTH.at(Vec2::ZERO).draw(canvas);
        art::BOOTH_STRIPES.at(Vec2::ZERO).tinted(self.stall.accent).draw(canvas);
        Text::sign(self.stall.title, 24.0)
            .color(theme::CREAM)
            .centered()
            .within(218.0)
            .draw(canvas, Vec2::Y * 85.0);
        if let Some(medals) = &self.medals {
            theme::WELL.draw(canvas, MEDAL_PLATE, theme::CREAM);
            art::MEDAL[2].at(MEDAL_PLATE.center() - Vec2::new(38.0, 2.0)).scaled(0.44).draw(canvas);
            Text::sign(medals, 15.0)
                .centered()
                .within(64.0)
                .draw(canvas, MEDAL_PLATE.center() + Vec2::X * 11.0);
        }
    }
}
