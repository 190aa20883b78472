//! A game's levels as stops on a map, a world to a page.

use fairground_rules::{Level, geometry::Rect};
use fairground_storage::BuiltIn;
use fairground_ui::{
    Ui,
    common::{self, sound},
    draw::{Canvas, Color},
    text::Text,
    widgets::{Button, Signal, card::bottom, draw_tile, fingertip, hud, medals::Medals, press_tile, theme},
};
use fairground_views::{
    api::{MapLayout, StopKind},
    assets::journey::art,
};
use glam::Vec2;

use super::road::Road;
use crate::{
    context::{Bookmark, Context, Route, Screen, Transition},
    progress::{JourneyProgress, Progress},
    screens::{self, level_select::tile::Tile},
};

const STOP_SIDE: f32 = 64.0;
/// The walker stands this far above the road, on top of a stop.
const WALKER_LIFT: f32 = 16.0;
const FIRST_TAB: Rect = Rect::new(10.0, 8.0, 205.0, 62.0);
const TAB_PITCH: f32 = 211.0;
const PREVIEW: Rect = Rect::new(968.0, 118.0, 300.0, 230.0);
const STANDING: Rect = Rect::new(968.0, 358.0, 300.0, 128.0);

pub(in crate::screens) struct WorldMap {
    journey: JourneyProgress,
    world: usize,
    stops: Vec<Stop>,
    road: Road,
    /// The stop that last had the focus.
    chosen: usize,
    /// Whether a press on a stop edits a copy of its level.
    is_choosing_to_edit: bool,
    /// How often the map has been drawn with the preview's art yet to come.
    incomplete_drawings: u32,
}

struct Stop {
    tile: Tile,
    kind: StopKind,
    is_open: bool,
    has_secret: bool,
}

impl WorldMap {
    /// The walker stands at the given level, or else at the first that has no medal.
    pub fn new(journey: JourneyProgress, level_id: Option<&str>, progress: &Progress, ui: &mut Ui) -> Self {
        let given = level_id.and_then(|id| journey.place_of(id));
        let place = given.or_else(|| journey.place_of(journey.first_to_clear(progress)?.id));
        Self::at(journey, place.unwrap_or_default(), progress, ui)
    }

    fn at(
        journey: JourneyProgress,
        (world, chosen): (usize, usize),
        progress: &Progress,
        ui: &mut Ui,
    ) -> Self {
        let stop = |(number, &level): (usize, &BuiltIn)| {
            let tile = Tile::new(level, number, PREVIEW, progress, &mut ui.notices)?;
            Some(Stop {
                kind: (journey.journey.stop_kind)(&tile.entry.level),
                is_open: journey.is_open(level, progress),
                has_secret: progress.profile.secrets.contains(level.id),
                tile,
            })
        };
        let stops: Vec<Stop> = (1..).zip(journey.levels_of(world)).filter_map(stop).collect();
        ui.focus.reset();
        ui.focus.move_to(chosen);
        let road = Road::with_stops(stops.len(), chosen);
        Self { journey, world, stops, road, chosen, is_choosing_to_edit: false, incomplete_drawings: 0 }
    }

    fn draw_static(&mut self, progress: &Progress, canvas: &mut Canvas) {
        let key = (self.journey.stall.game.id, self.world, self.chosen, self.incomplete_drawings);
        let mut is_complete = true;
        canvas.static_layer(
            (key, self.journey.all_medals(progress), canvas.touch_target.is_some()),
            |canvas| {
                let levels = self.stops.iter().map(|stop| &*stop.tile.entry.level);
                let stops: Vec<(Vec2, &Level)> =
                    (0..).map(|index| self.road.stop(index)).take(self.stops.len()).zip(levels).collect();
                (self.journey.journey.draw_map)(
                    &MapLayout { world: self.world, road: &self.road.curve, stops: &stops },
                    canvas,
                );
                (0..self.stops.len()).for_each(|index| self.draw_stop(index, canvas));
                self.draw_standing(progress, canvas);
                draw_tile(canvas, PREVIEW);
                is_complete = self
                    .stops
                    .get(self.chosen)
                    .is_none_or(|stop| canvas.if_loaded(|canvas| stop.tile.draw(canvas)));
            },
        );
        self.incomplete_drawings += u32::from(!is_complete);
    }

    fn draw_stop(&self, index: usize, canvas: &mut Canvas) {
        let (Stop { tile, kind, is_open, has_secret }, at) = (&self.stops[index], self.road.stop(index));
        let (color, icon) = match kind {
            StopKind::Ordinary => (theme::SKY, None),
            StopKind::Puzzle => (theme::PINK, Some(art::PUZZLE)),
            StopKind::Treat => (theme::TEAL, Some(art::STAR)),
            StopKind::Finale => (theme::RED, Some(art::FINALE)),
            StopKind::Locked if *is_open => (theme::GOLD, Some(art::STAR)),
            StopKind::Locked => (theme::SHADE, Some(art::LOCK)),
        };
        let is_cleared = tile.record.medals > 0;
        art::STOP.at(at).tinted(if is_cleared && icon.is_none() { theme::GREEN } else { color }).draw(canvas);
        match icon {
            Some(icon) => icon.at(at - Vec2::Y * 3.0).draw(canvas),
            None => Text::display(&(index + 1).to_string(), 24.0)
                .color(theme::CREAM)
                .centered()
                .draw(canvas, at - Vec2::Y * 3.0),
        }
        if is_cleared {
            Medals { middle: at + Vec2::Y * 36.0, pitch: 21.0, height: 26.0 }
                .draw(canvas, tile.record.medals.into());
        }
        if let Some(secret) = self.journey.journey.secret.filter(|_| *has_secret) {
            secret.at(at + Vec2::new(-40.0, -6.0)).scaled(0.7).draw(canvas);
        }
    }

    /// The player's rank, or else the secrets of this world, with a meter of the way to the next reward.
    fn draw_standing(&self, progress: &Progress, canvas: &mut Canvas) {
        let (medals, most) = self.journey.all_medals(progress);
        let (found, all) = self.journey.secrets(self.world, progress);
        let (heading, words, share) = match self.journey.rank(progress) {
            Some((rank, Some(next))) => {
                (rank.to_owned(), format!("Next rank at {next} medals"), medals as f32 / next as f32)
            }
            Some((rank, None)) => (rank.to_owned(), "The highest rank".to_owned(), 1.0),
            None if found == all => {
                (format!("{found} of {all} golden"), "The bonus level is open".to_owned(), 1.0)
            }
            None => (
                format!("{found} of {all} golden"),
                "Find all to open the bonus level".to_owned(),
                found as f32 / all as f32,
            ),
        };
        draw_tile(canvas, STANDING);
        let (line, width) = (|y: f32| STANDING.center().with_y(STANDING.min.y + y), STANDING.size().x - 28.0);
        Text::display(&heading, 24.0).color(theme::GOLD).centered().within(width).draw(canvas, line(26.0));
        hud::draw_meter(canvas, Rect::around(line(54.0), width, 16.0), share, self.journey.stall.accent);
        for (words, y) in [(words, 80.0), (format!("{medals} of {most} medals in all"), 104.0)] {
            let words = Text::body(&words, fingertip::text_size(canvas, 17.0).min(21.0));
            words.color(theme::CREAM).centered().within(width).draw(canvas, line(y));
        }
    }

    fn show_stops(&mut self, ui: &mut Ui) -> Option<Transition> {
        let side = fingertip::side(&ui.canvas, STOP_SIDE);
        let is_pressed = |&index: &usize| press_tile(Rect::around(self.road.stop(index), side, side), ui);
        let pressed = (0..self.stops.len()).filter(is_pressed).last();
        if self.chosen < self.stops.len() {
            let walker = self.road.walk_to(self.chosen, ui.delta, ui.canvas.ambient_time(ui.time));
            let draw_walker = self.journey.journey.draw_walker;
            ui.canvas.shifted(Vec2::NEG_Y * WALKER_LIFT, |canvas| draw_walker(walker, canvas));
        }
        let Stop { tile, is_open, .. } = &self.stops[pressed?];
        if self.is_choosing_to_edit {
            Some(Transition::Route(Route::EditCopy(tile.entry.level.clone())))
        } else if *is_open {
            Some(Transition::To(super::play(tile.entry.clone())))
        } else {
            ui.notices.add(
                "This level opens once you have brought home every golden carrot of its world.".to_owned(),
            );
            None
        }
    }

    fn show_bottom_row(
        &mut self,
        is_going_back: bool,
        progress: &Progress,
        ui: &mut Ui,
    ) -> Option<Transition> {
        let stall = self.journey.stall;
        let mut press = |label: &str, x: f32, width: f32, color: Color| {
            Button::new(label, bottom(x, width)).color(color).show(ui)
        };
        let is_back = press("Back", 114.0, 200.0, theme::VIOLET) || is_going_back;
        let wants_story = press("Story", 310.0, 160.0, theme::VIOLET);
        let last = self.journey.worlds().flatten().find(|level| self.journey.ends_with(level.id));
        let has_finished = last.is_some_and(|level| progress.record(level.id).medals > 0);
        let wants_ending = has_finished && press("Ending", 490.0, 170.0, theme::VIOLET);
        self.is_choosing_to_edit ^=
            press(if self.is_choosing_to_edit { "Cancel" } else { "Edit" }, 800.0, 160.0, theme::TEAL);
        let wants_new = press("New", 970.0, 150.0, theme::TEAL);
        let wants_my_levels = press("My levels", 1_164.0, 204.0, theme::TEAL);
        if is_back {
            ui.audio.play(&sound::BACK);
            Some(Transition::Route(Route::Menu))
        } else if wants_story {
            let here = self.stops.get(self.chosen).map(|stop| stop.tile.entry.id.clone());
            Some(Transition::To(super::opening(stall, self.world, screens::levels(stall, here))))
        } else if wants_ending {
            Some(Transition::To(super::ending(stall)))
        } else {
            let route = wants_new.then_some(Route::NewLevel(stall.game));
            route.or(wants_my_levels.then_some(Route::MyLevels(Some(stall.game)))).map(Transition::Route)
        }
    }

    /// Gives the world whose tab was pressed.
    fn show_tabs(&self, progress: &Progress, ui: &mut Ui) -> Option<usize> {
        let mut pressed: Option<usize> = None;
        for (world, levels) in self.journey.worlds().enumerate() {
            let size = FIRST_TAB.size().with_y(fingertip::side(&ui.canvas, FIRST_TAB.size().y));
            let min = FIRST_TAB.min + Vec2::X * TAB_PITCH * world as f32;
            let (area, canvas) = (Rect { min, max: min + size }, &mut ui.canvas);
            theme::BUTTON.draw(canvas, area, if world == self.world { theme::AMBER } else { theme::VIOLET });
            let at = |x: f32, y: f32| Vec2::new(min.x + x, area.center().y + y);
            self.journey.journey.worlds[world].icon.at(at(34.0, -3.0)).draw(canvas);
            let name = Text::display(self.journey.stall.worlds[world], 21.0).color(theme::CREAM);
            name.within(132.0).draw(canvas, at(62.0, -14.0));
            let (earned, most) = JourneyProgress::medals(levels, progress);
            common::art::MEDAL[2].within(Rect::around(at(70.0, 10.0), 20.0, 20.0)).draw(canvas);
            let count = format!("{earned} of {most}");
            Text::body(&count, fingertip::text_size(canvas, 16.0).min(21.0))
                .color(theme::CREAM)
                .draw(canvas, at(84.0, 10.0));
            pressed = pressed.or(press_tile(area, ui).then_some(world));
        }
        pressed
    }
}

impl Screen for WorldMap {
    fn name(&self) -> String {
        format!("{}/levels", self.journey.stall.game.id)
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark::Levels(self.journey.stall.game.id.to_owned())
    }

    fn frame(&mut self, Context { ui, progress, .. }: &mut Context) -> Option<Transition> {
        ui.audio.play_tune(self.journey.journey.worlds[self.world].tune);
        let signal = ui.poll_input();
        if ui.focus.focused() < self.stops.len() {
            self.chosen = ui.focus.focused();
        }
        self.draw_static(progress, &mut ui.canvas);
        if self.is_choosing_to_edit {
            let at = STANDING.center().with_y(STANDING.max.y + 44.0);
            Text::display("Edit which?", 34.0).color(theme::TEAL).centered().draw(&mut ui.canvas, at);
        }
        let to_level = self.show_stops(ui);
        let elsewhere = self.show_bottom_row(signal == Some(Signal::Back), progress, ui);
        if let Some(world) = self.show_tabs(progress, ui) {
            let is_choosing_to_edit = self.is_choosing_to_edit;
            *self = Self { is_choosing_to_edit, ..Self::at(self.journey.clone(), (world, 0), progress, ui) };
        }
        to_level.or(elsewhere)
    }
}
