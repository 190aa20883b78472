//! The bar under the viewport: whose ghost is shown, at which moment, and how its run ends.

use fairground_rules::{Session, TICK_SECONDS, geometry::Rect};
use fairground_ui::{
    common,
    draw::{Canvas, Color},
    effects::Effects,
    text::Text,
    widgets::{
        Button, Scrubber,
        compact_controls::{BUTTON_COLOR, left_middle},
        prompt::fill_placeholders,
        sentence, theme,
    },
};
use fairground_views::api::{Scene, Stall};

use crate::{
    assets::editor::art,
    editor::{
        buttons::{GHOST_BUTTONS, STEP_TICKS},
        commands,
        ghost::{Ghost, GhostCommand, GhostSource},
        gui::{Gui, Panel, Tooltip},
        layout::{FINGERTIP, VIEWPORT},
        viewport::{ending_style, ghost_opacity},
    },
};

const HEIGHT: f32 = 38.0;
/// Its top, where there is no viewport and it lies under a list.
const UNDER_LIST: f32 = 678.0;
const TOUCH_UNDER_LIST: f32 = 663.0;
/// The left edge and the width of each part.
const PLAYER: (f32, f32) = (64.0, 84.0);
const PROVER: (f32, f32) = (150.0, 100.0);
const PLAY: (f32, f32) = (264.0, 40.0);
const TOUCH_PLAY: (f32, f32) = (258.0, FINGERTIP);
const GROOVE: (f32, f32) = (314.0, 372.0);
const TOUCH_GROOVE: (f32, f32) = (324.0, 362.0);
const CLOCK: (f32, f32) = (692.0, 56.0);
const ENDING: (f32, f32) = (756.0, 112.0);
const TAKE_OVER: (f32, f32) = (874.0, 122.0);
const PREVIEW: Rect = Rect::new(12.0, 96.0, 976.0, 549.0);

pub(super) fn timeline_top(gui: &Gui, has_viewport: bool) -> f32 {
    if has_viewport {
        VIEWPORT.max.y + gui.by_device(7.0, 3.0)
    } else {
        gui.by_device(UNDER_LIST, TOUCH_UNDER_LIST)
    }
}

/// The ghost's run in the place of a list. It is part of the static layer, since a game's view has one of its own.
pub(in crate::editor) fn draw_run_preview(canvas: &mut Canvas, stall: &Stall, session: &Session) {
    canvas.outline(PREVIEW.grown(3.0), 3.0, theme::SKY);
    canvas.inset(PREVIEW, |canvas| {
        (stall.view)(session).draw(session, &Scene::at_rest(session), &Effects::default(), canvas);
    });
}

pub(in crate::editor) struct Timeline<'a> {
    pub ghost: &'a Ghost,
    pub has_prover_run: bool,
    pub has_viewport: bool,
}

impl Timeline<'_> {
    pub fn show(&self, gui: &mut Gui) {
        let [player, prover, play, take_over, _] = &GHOST_BUTTONS;
        gui.begin_panel(Panel::Timeline);
        for (entry, source, part) in
            [(player, GhostSource::Player, PLAYER), (prover, GhostSource::Prover, PROVER)]
        {
            let color = if self.ghost.source() == Some(source) { theme::SKY } else { BUTTON_COLOR };
            let is_enabled = self.ghost.is_enabled(GhostCommand::Toggle(source), self.has_prover_run);
            let button = Button::new(entry.name, self.area(gui, part)).with_icon(entry.icon);
            gui.command_button(button.color(color).enabled(is_enabled), entry);
        }
        if self.ghost.source().is_none() {
            return self.draw_placeholder(gui);
        }
        let icon = if self.ghost.is_playing() { common::art::ICON_PAUSE } else { common::art::ICON_PLAY };
        let area = self.area(gui, gui.by_device(PLAY, TOUCH_PLAY));
        gui.command_button(Button::new("", area).color(BUTTON_COLOR), play);
        icon.within(area.grown(gui.by_device(-9.0, -14.0))).draw(gui.canvas);
        self.show_scrubber(gui);
        self.show_ending(gui);
        let button = Button::new(take_over.name, self.area(gui, TAKE_OVER)).with_icon(take_over.icon);
        gui.command_button(button.color(theme::GREEN), take_over);
    }

    fn area(&self, gui: &Gui, (x, width): (f32, f32)) -> Rect {
        Rect::new(x, timeline_top(gui, self.has_viewport), width, gui.by_device(HEIGHT, FINGERTIP))
    }

    fn draw_placeholder(&self, gui: &mut Gui) {
        let words = match self.ghost.has_player_run() {
            true => "Choose whose ghost to show.",
            false => {
                "Play your level, and your ghost stays here. It runs again with every change that you make."
            }
        };
        let start = left_middle(self.area(gui, PLAY), 2.0);
        Text::body(words, 15.0).color(theme::LILAC).draw(gui.canvas, start);
    }

    fn show_scrubber(&self, gui: &mut Gui) {
        let groove = gui.by_device(GROOVE, TOUCH_GROOVE);
        let area = Rect::around(self.area(gui, groove).center(), groove.1, 18.0);
        let (scrubber, tick) = (Scrubber { area, ticks: self.ghost.ticks() }, self.ghost.tick());
        // The inputs after an early end have nothing left to move.
        let unplayed = (self.ghost.frame().map(|frame| &frame.trail))
            .filter(|trail| trail.ticks < scrubber.ticks)
            .map(|trail| (trail.ticks..scrubber.ticks, ending_style(trail.status).1.faded(0.6)));
        scrubber.draw(gui.canvas, tick, unplayed.as_slice());
        if gui.scrubber(scrubber, [-STEP_TICKS, STEP_TICKS].map(|it| commands::ghost(GhostCommand::Step(it))))
        {
            let advice =
                fill_placeholders(gui.canvas, "Drag<, or step with comma and full stop| to move in time>");
            gui.tooltip(scrubber.hit_area(), Tooltip::new(&advice, "", ""));
        }
        let end = left_middle(self.area(gui, CLOCK), CLOCK.1);
        Text::body(&format!("{:.1} s", tick as f32 * TICK_SECONDS), 15.0)
            .color(theme::CREAM)
            .right()
            .within(CLOCK.1)
            .draw(gui.canvas, end);
    }

    fn show_ending(&self, gui: &mut Gui) {
        let area = self.area(gui, ENDING);
        let ((word, color, icon), opacity, help) = match (self.ghost.error(), self.ghost.frame()) {
            (Some(cause), _) => (("Waiting", theme::LILAC, art::ERROR), 1.0, sentence(cause)),
            (None, Some(frame)) => (
                ending_style(frame.trail.status),
                ghost_opacity(self.ghost),
                "How the same moves end, on the level as it is now.".to_owned(),
            ),
            (None, None) => return,
        };
        theme::WELL.draw(gui.canvas, area, Color::WHITE);
        icon.at(left_middle(area, 19.0)).scaled(0.8).faded(opacity).draw(gui.canvas);
        Text::body(word, 15.0)
            .color(color.faded(opacity))
            .within(area.size().x - 42.0)
            .draw(gui.canvas, left_middle(area, 36.0));
        if gui.is_hovered(area) {
            gui.tooltip(area, Tooltip::new(word, "", &help));
        }
    }
}
