//! A map's level as the game draws it, with the cells of one name marked. It is dragged to see more.

use fairground_rules::{edit::Area, geometry::Rect};
use fairground_ui::{
    Ui,
    draw::{Canvas, Color},
    text::Text,
    widgets::{draw_focus, theme},
};
use fairground_views::stalls;
use glam::Vec2;

use crate::{
    editor::{level_drawing, state::Camera},
    imports::preview::{Preview, PreviewLevel},
};

/// A smaller level is enlarged no further, and a larger one is shown in part.
const ZOOMS: (f32, f32) = (0.3, 1.0);
const BORDER: f32 = 6.0;
/// Of the whole level, beneath a part of it.
const OVERVIEW_HEIGHT: f32 = 52.0;

pub(super) struct LevelView {
    /// In the level's pixels.
    center: Vec2,
    /// Where the pointer was in the last frame, if it was dragging.
    grip: Option<Vec2>,
    /// The legend's entry whose cells were last brought into view.
    followed: Option<usize>,
}

impl LevelView {
    pub fn opening_on(preview: &Preview) -> Self {
        let center =
            preview.level.as_ref().map_or(Vec2::ZERO, |level| Camera::opening_on(&level.draft).center);
        Self { center, grip: None, followed: None }
    }

    /// `entry` is the place in the legend of the name to mark.
    pub fn show(&mut self, preview: &Preview, entry: Option<usize>, area: Rect, ui: &mut Ui) {
        theme::WELL.draw(&mut ui.canvas, area, Color::WHITE);
        let Some(level @ PreviewLevel { draft, .. }) = &preview.level else {
            let words = Text::body("Say which name is the ground, and the level will show here.", 22.0);
            return words.color(theme::LILAC).centered().draw_wrapped(&mut ui.canvas, area.grown(-40.0));
        };
        let (mut window, extent) = (area.grown(-BORDER), draft.pixels(draft.grid_area()));
        let fit = (window.size() / extent.size()).min_element();
        let (zoom, is_partial) = (fit.clamp(ZOOMS.0, ZOOMS.1), fit < ZOOMS.0);
        let strip = Rect { min: window.min.with_y(window.max.y - OVERVIEW_HEIGHT), ..window };
        if is_partial {
            window.max.y = strip.min.y - BORDER;
            self.drag(area, zoom, ui);
        }
        let cells = entry.map_or(&[][..], |entry| &preview.legend.entries[entry].cells);
        let marks: Vec<Rect> = cells.iter().map(|&cell| draft.pixels(Area::cell(cell))).collect();
        let half = window.size() / zoom / 2.0;
        let is_seen = |mark: &Rect| (mark.center() - self.center).abs().cmplt(half).all();
        if std::mem::replace(&mut self.followed, entry) != entry && !marks.iter().any(is_seen) {
            self.center = marks.first().map_or(self.center, |mark| mark.center());
        }
        let reach = (extent.size() / 2.0 - half).max(Vec2::ZERO);
        self.center = self.center.clamp(extent.center() - reach, extent.center() + reach);
        let view = Rect { min: self.center - half, max: self.center + half };
        draw_level(level, &marks, (view, window), &mut ui.canvas);
        if is_partial {
            draw_overview(level, &marks, (view, strip), &mut ui.canvas);
        }
    }

    /// Left and Right move it too.
    fn drag(&mut self, area: Rect, zoom: f32, ui: &mut Ui) {
        let response = ui.focus.register_slider(area);
        let pointer = ui.input.pointer.filter(|_| response.is_held);
        if let Some((from, to)) = std::mem::replace(&mut self.grip, pointer).zip(pointer) {
            self.center += (from - to) / zoom;
        }
        self.center.x += f32::from(response.adjustment) * area.size().x / zoom / 2.0;
        if response.is_highlighted {
            draw_focus(&mut ui.canvas, area, ui.time);
        }
    }
}

/// Draws the part `view` of the level into `window`.
fn draw_level(
    PreviewLevel { draft, .. }: &PreviewLevel,
    marks: &[Rect],
    (view, window): (Rect, Rect),
    canvas: &mut Canvas,
) {
    let (stall, zoom) = (stalls::of_game(draft.game()), window.size().x / view.size().x);
    let on_screen = |area: Rect| Rect {
        min: window.min + (area.min - view.min) * zoom,
        max: window.min + (area.max - view.min) * zoom,
    };
    let covering = (window.size() / Vec2::new(16.0, 9.0)).max_element();
    canvas.clipped(on_screen(draft.pixels(draft.grid_area()).within(view)), |canvas| {
        canvas.inset(Rect::around(window.center(), 16.0 * covering, 9.0 * covering), |canvas| {
            level_drawing::draw_backdrop(stall, draft, canvas);
        });
        canvas.zoomed(zoom, window.min - view.min * zoom, |canvas| {
            level_drawing::draw(stall, draft, &level_drawing::scene(draft, view, 0.0), canvas);
        });
        for &mark in marks.iter().filter(|mark| mark.overlaps(view)) {
            canvas.fill(on_screen(mark), theme::PINK.faded(0.35));
            canvas.outline(on_screen(mark), 2.0, theme::PINK);
        }
    });
}

fn draw_overview(
    PreviewLevel { overview, .. }: &PreviewLevel,
    marks: &[Rect],
    (view, strip): (Rect, Rect),
    canvas: &mut Canvas,
) {
    let scale = (strip.size() / overview.extent.size()).min_element();
    let origin = strip.center() - overview.extent.center() * scale;
    canvas.tinted(theme::LILAC, |canvas| {
        canvas.zoomed(scale, origin, |canvas| level_drawing::draw_overview(overview, 1.0 / scale, canvas));
    });
    canvas.clipped(strip.grown(3.0), |canvas| {
        marks.iter().for_each(|mark| {
            canvas.fill(Rect::around(origin + mark.center() * scale, 4.0, 4.0), theme::PINK)
        });
        let seen = view.within(overview.extent);
        canvas.outline(
            Rect { min: origin + seen.min * scale, max: origin + seen.max * scale },
            2.0,
            theme::GOLD,
        );
    });
}
