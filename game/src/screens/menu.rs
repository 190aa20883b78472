//! The menu: a midway with a booth for each game.

use fairground_rules::{geometry::Rect, rating::MOST_STARS};
use glam::Vec2;

use super::{Screen, Transition, midway, play, settings::SettingsCard};
use crate::{
    BuiltIn, Context,
    common::{art, sound},
    draw::{Canvas, Text},
    editor,
    stalls::{self, Stall},
    ui::{Button, card, ease, theme},
};

const BOOTHS_A_ROW: usize = 4;
const BOOTH_SIZE: Vec2 = Vec2::new(272.0, 244.0);
/// From one booth's middle to the next.
const BOOTH_PITCH: Vec2 = Vec2::new(300.0, 254.0);
const MIDDLE_OF_BOOTHS: Vec2 = Vec2::new(640.0, 385.0);

pub(super) struct Menu {
    booths: Vec<Booth>,
    settings: Option<SettingsCard>,
}

struct Booth {
    stall: &'static Stall,
    area: Rect,
    /// Such as `7/18`. Behind a gate, scores are private.
    stars: Option<String>,
}

impl Menu {
    pub fn new(context: &mut Context) -> Self {
        (context.is_alone, context.player) = (false, None);
        context.audio.play_tune(&sound::TUNE);
        if let Some(booth) = stalls::ALL.iter().position(|stall| Some(stall.game.id) == context.last_game) {
            context.focus.move_to(booth + usize::from(to_continue(context).is_some()));
        }
        let rows = stalls::ALL.chunks(BOOTHS_A_ROW);
        let row_count = rows.len();
        let booths = rows.enumerate().flat_map(|(row, stalls)| {
            stalls.iter().enumerate().map(move |(column, &stall)| (stall, column, row, stalls.len()))
        });
        let booths = booths.map(|(stall, column, row, columns)| {
            let from_middle = Vec2::new(column as f32, row as f32)
                - (Vec2::new(columns as f32, row_count as f32) - 1.0) / 2.0;
            let area = Rect::around(MIDDLE_OF_BOOTHS + from_middle * BOOTH_PITCH, BOOTH_SIZE.x, BOOTH_SIZE.y);
            let stars: Vec<u32> = BuiltIn::of_game(stall.game.id)
                .map(|level| context.profile.record(level.id).stars.into())
                .collect();
            let tally = format!("{}/{}", stars.iter().sum::<u32>(), stars.len() * usize::from(MOST_STARS));
            Booth { stall, area, stars: stall.gate.is_none().then_some(tally) }
        });
        Self { booths: booths.collect(), settings: None }
    }

    fn draw_midway(&self, canvas: &mut Canvas, time: f64) {
        let (before_wheel, clear): (Vec<&Booth>, Vec<&Booth>) =
            self.booths.iter().partition(|booth| booth.area.overlaps(midway::WHEEL_AREA));
        canvas.still(("menu", clear.iter().map(|booth| &booth.stars).collect::<Vec<_>>()), |canvas| {
            art::MIDWAY.at(Vec2::ZERO).draw(canvas);
            clear.iter().for_each(|booth| booth.draw(canvas));
        });
        midway::draw_wheel(canvas, time);
        before_wheel.iter().for_each(|booth| booth.draw(canvas));
        Text::sign("Fairground", 78.0)
            .color(theme::GOLD)
            .centered()
            .waving(4.0, time)
            .draw(canvas, Vec2::new(640.0, 66.0));
    }

    fn show_choices(&mut self, context: &mut Context) -> Option<Transition> {
        context.listen();
        let mut transition: Option<Transition> = None;
        // First, so that Enter takes up where the player left off.
        if let Some((id, stall)) = to_continue(context)
            && Button::new(&format!("Continue {}", stall.title), card::bottom(640.0, 460.0))
                .primary()
                .show(context)
        {
            transition = Some(Transition::To(play::resume(stall, id)));
        }
        for booth in &self.booths {
            let response = context.focus.spot(booth.area);
            if response.has_focus {
                card::draw_bulbs(&mut context.canvas, booth.area.grown(4.0), context.time);
                let fingertip = Vec2::new(
                    booth.area.min.x + 24.0 + 5.0 * ease::wave(context.time, 1.4),
                    booth.area.max.y - 34.0,
                );
                art::POINTER.at(fingertip).draw(&mut context.canvas);
            }
            if response.is_pressed {
                context.audio.play(&sound::PRESS);
                transition = Some(Transition::To(super::levels(booth.stall, None)));
            }
        }
        if Button::new("Settings", card::bottom(154.0, 200.0)).show(context) {
            context.focus.reset();
            self.settings = Some(SettingsCard::default());
        }
        if Button::new("Quit", card::bottom(1126.0, 200.0)).show(context) {
            transition = Some(Transition::Quit);
        }
        if Button::new("Make", card::bottom(332.0, 132.0)).color(theme::TEAL).show(context) {
            transition = Some(Transition::To(editor::my_levels(None)));
        }
        transition
    }
}

/// The level that was last left in the middle, and its stall.
fn to_continue(context: &Context) -> Option<(String, &'static Stall)> {
    let id = context.profile.last_left.as_ref()?;
    Some((id.clone(), stalls::find(id.split('/').next()?)?))
}

impl Screen for Menu {
    fn frame(&mut self, context: &mut Context) -> Option<Transition> {
        let time = context.time;
        context
            .canvas
            .tinted(card::shade(self.settings.as_ref().map_or(0.0, |settings| settings.age)), |canvas| {
                self.draw_midway(canvas, time)
            });
        if self.settings.is_none() {
            return self.show_choices(context);
        }
        self.settings.take_if(|settings| !settings.show(context));
        None
    }
}

impl Booth {
    fn draw(&self, canvas: &mut Canvas) {
        let middle = self.area.center();
        self.stall.poster.at(middle + Vec2::new(-112.0, -69.0)).draw(canvas);
        art::BOOTH.at(middle).draw(canvas);
        art::BOOTH_STRIPES.at(middle).tinted(self.stall.accent).draw(canvas);
        Text::sign(self.stall.title, 24.0)
            .color(theme::CREAM)
            .centered()
            .within(218.0)
            .draw(canvas, middle + Vec2::Y * 87.0);
        if let Some(stars) = &self.stars {
            let plate = Rect::new(middle.x + 22.0, middle.y + 28.0, 88.0, 28.0);
            theme::WELL.draw(canvas, plate, theme::CREAM);
            art::STAR_FULL.at(Vec2::new(plate.min.x + 15.0, plate.center().y)).scaled(0.32).draw(canvas);
            Text::sign(stars, 15.0).centered().within(54.0).draw(canvas, plate.center() + Vec2::X * 11.0);
        }
    }
}
