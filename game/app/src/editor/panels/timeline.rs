//! The bar under the stage: whose ghost is on show, at which moment, and how its run ends.

use fairground_rules::{TICK_SECONDS, geometry::Rect};
use fairground_ui::{
    common,
    draw::{Canvas, Color},
    effects::Effects,
    text::Text,
    widgets::{Scrubber, sentence, theme},
};
use fairground_views::api::Scene;
use glam::Vec2;

use super::{PLAIN, Panel, Tip, inspector::left_middle};
use crate::{
    data::editor::art,
    editor::{
        Command, Editor, Gesture,
        commands::{Control, GHOST},
        ghost::{GhostCommand, Whose},
        viewport::{VIEWPORT, look_of},
    },
};

const HEIGHT: f32 = 38.0;
/// Its top, where there is no stage and it lies under a list.
const UNDER_LIST: f32 = 678.0;
/// The left edge and the width of each part.
const YOURS: (f32, f32) = (64.0, 84.0);
const PROVERS: (f32, f32) = (150.0, 100.0);
const PLAY: (f32, f32) = (264.0, 40.0);
const GROOVE: (f32, f32) = (314.0, 372.0);
const CLOCK: (f32, f32) = (692.0, 56.0);
const ENDING: (f32, f32) = (756.0, 112.0);
const TAKE_OVER: (f32, f32) = (874.0, 122.0);
/// Where a game that has no stage shows its run.
const SCREEN: Rect = Rect::new(12.0, 96.0, 976.0, 549.0);

impl Editor {
    pub(in crate::editor) fn timeline_top(&self) -> f32 {
        if self.has_stage() { VIEWPORT.max.y + 7.0 } else { UNDER_LIST }
    }

    pub(in crate::editor) fn scrubber(&self) -> Scrubber {
        let slot = self.slot(GROOVE);
        Scrubber { area: Rect::around(slot.center(), slot.size().x, 18.0), ticks: self.ghost.ticks() }
    }

    /// The tick of the run that is shown in place of a list, while the ghost is played or scrubbed.
    pub(in crate::editor) fn screened_tick(&self) -> Option<u32> {
        let is_moving = self.ghost.is_playing || matches!(self.gesture, Some(Gesture::Scrub));
        self.ghost.seen.as_ref().filter(|_| is_moving && !self.has_stage()).map(|seen| seen.session.ticks())
    }

    /// It is part of the still layer, since a game's picture has one of its own.
    pub(in crate::editor) fn draw_screen(&self, canvas: &mut Canvas) {
        let Some(seen) = self.ghost.seen.as_ref().filter(|_| self.screened_tick().is_some()) else { return };
        canvas.outline(SCREEN.grown(3.0), 3.0, theme::SKY);
        canvas.inset(SCREEN, |canvas| {
            let (view, scene) = ((self.stall.view)(&seen.session), Scene::at_rest(&seen.session));
            view.draw(&seen.session, &scene, &Effects::default(), canvas);
        });
    }

    pub(super) fn show_timeline(&self, panel: &mut Panel) {
        let [yours, provers, play, take_over, _] = &GHOST;
        for (control, whose, part) in [(yours, Whose::Yours, YOURS), (provers, Whose::Provers, PROVERS)] {
            let color = if self.ghost.whose() == Some(whose) { theme::SKY } else { PLAIN };
            self.show_labelled(panel, control, self.slot(part), color);
        }
        if self.ghost.whose().is_none() {
            return self.draw_invitation(panel.canvas);
        }
        let button = self.slot(PLAY);
        let icon = if self.ghost.is_playing { common::art::ICON_PAUSE } else { common::art::ICON_PLAY };
        if panel.plate(button, PLAIN, play.command.clone()) {
            panel.tip(button, Tip::new(play.name, play.keys, play.help));
        }
        icon.within(button.grown(-9.0)).draw(panel.canvas);
        self.show_groove(panel);
        self.show_ending(panel);
        self.show_labelled(panel, take_over, self.slot(TAKE_OVER), theme::GREEN);
    }

    /// A button with a picture and a name.
    pub(super) fn show_labelled(&self, panel: &mut Panel, control: &Control, area: Rect, color: Color) {
        let opacity = if self.can(&control.command) { 1.0 } else { 0.35 };
        if panel.plate(area, color.faded(opacity), control.command.clone()) {
            panel.tip(area, Tip::new(control.name, control.keys, control.help));
        }
        control.icon.at(left_middle(area, 21.0) - Vec2::Y).scaled(0.8).faded(opacity).draw(panel.canvas);
        Text::body(control.name, 15.0)
            .color(if color == PLAIN { theme::CREAM } else { theme::INK }.faded(opacity))
            .within(area.size().x - 48.0)
            .draw(panel.canvas, left_middle(area, 39.0) - Vec2::Y);
    }

    fn slot(&self, (x, width): (f32, f32)) -> Rect {
        Rect::new(x, self.timeline_top(), width, HEIGHT)
    }

    fn draw_invitation(&self, canvas: &mut Canvas) {
        let words = match self.ghost.has_yours() {
            true => "Choose whose ghost to show.",
            false => {
                "Play your level, and your ghost stays here. It runs again with every change that you make."
            }
        };
        Text::body(words, 15.0).color(theme::LILAC).draw(canvas, left_middle(self.slot(PLAY), 2.0));
    }

    fn show_groove(&self, panel: &mut Panel) {
        let (scrubber, tick) = (self.scrubber(), self.ghost.tick());
        let trail = self.ghost.seen.as_ref().map(|seen| &seen.trail);
        // The inputs after an early end have nothing left to move.
        let unplayed = trail
            .filter(|trail| trail.ticks < scrubber.ticks)
            .map(|trail| (trail.ticks..scrubber.ticks, look_of(trail.status).1.faded(0.6)));
        scrubber.draw(panel.canvas, tick, unplayed.as_slice());
        if panel.spot(scrubber.hit_area(), Command::Ghost(GhostCommand::Scrub)) {
            panel.tip(scrubber.hit_area(), Tip::new("Drag, or step with comma and full stop", "", ""));
        }
        Text::body(&format!("{:.1} s", tick as f32 * TICK_SECONDS), 15.0)
            .color(theme::CREAM)
            .right()
            .within(CLOCK.1)
            .draw(panel.canvas, left_middle(self.slot(CLOCK), CLOCK.1));
    }

    fn show_ending(&self, panel: &mut Panel) {
        let area = self.slot(ENDING);
        let ((word, color, icon), opacity, help) = match (&self.ghost.hitch, &self.ghost.seen) {
            (Some(cause), _) => (("Waiting", theme::LILAC, art::ERROR), 1.0, sentence(cause)),
            (None, Some(seen)) => (
                look_of(seen.trail.status),
                self.ghost_opacity(),
                "How the same keys and clicks end, on the level as it is now.".to_owned(),
            ),
            (None, None) => return,
        };
        theme::WELL.draw(panel.canvas, area, Color::WHITE);
        icon.at(left_middle(area, 19.0)).scaled(0.8).faded(opacity).draw(panel.canvas);
        Text::body(word, 15.0)
            .color(color.faded(opacity))
            .within(area.size().x - 42.0)
            .draw(panel.canvas, left_middle(area, 36.0));
        if panel.is_hovered(area) {
            panel.tip(area, Tip::new(word, "", &help));
        }
    }
}
