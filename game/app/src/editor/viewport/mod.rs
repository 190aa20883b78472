//! The viewport: the level, and over it the overlays and handles by which it is edited.

mod cursor;
mod grid;
mod handles;
mod minimap;
mod problem_markers;
mod review_marks;
mod trails;

use std::hash::Hash;

use fairground_rules::geometry::{FIELD, Rect};
use fairground_ui::{draw::Canvas, widgets::theme};
use fairground_views::backdrop;
use glam::Vec2;

pub use trails::ending_style;
pub(super) use trails::ghost_opacity;

use super::{
    analysis::Analysis,
    ghost::Ghost,
    gui::Gui,
    guides::Guides,
    input::Gesture,
    layout::VIEWPORT,
    state::{Camera, Model, Toolbox},
};
use crate::editor::level_drawing;
use handles::Handles;
use trails::Trails;

/// From further away than this, a level is shown by its overview, whose cost has a bound,
const MIN_DETAILED_ZOOM: f32 = 0.18;
/// unless it has no more cells and pieces than this in all.
const MAX_DETAILS: usize = 8_000;
/// It begins behind the awning.
const TOP_RULER_HEIGHT: f32 = 30.0;

/// What the backdrop depends on. Behind a grid it stays put, and otherwise it is part of the level.
pub(super) fn backdrop_key(
    Model { draft, .. }: &Model,
    Camera { center, zoom, .. }: Camera,
) -> impl Hash + use<> {
    let camera = draft.grid_area().is_empty().then(|| [center.x, center.y, zoom].map(f32::to_bits));
    let game = draft.game();
    let choices: Vec<usize> =
        game.settings.iter().filter_map(|it| draft.level().settings.option_index(it)).collect();
    // A scene that is built round its tracks follows every edit.
    let revision = game.tracks.is_some().then(|| draft.revision());
    ("editor", game.id, camera, choices, revision, backdrop::key(draft.level()))
}

/// It is part of the static layer.
pub(super) fn draw_backdrop(canvas: &mut Canvas, model: &Model, camera: Camera) {
    let draw = |canvas: &mut Canvas| level_drawing::draw_backdrop(model.stall, &model.draft, canvas);
    if !model.draft.grid_area().is_empty() {
        canvas.inset(Rect::around(VIEWPORT.center(), FIELD.max.x * 0.82, FIELD.max.y * 0.82), draw);
    } else if model.has_viewport {
        let field = camera.area_on_field(FIELD);
        canvas.clipped(VIEWPORT, |canvas| {
            canvas.fill(VIEWPORT, theme::INK);
            canvas.outline(field.grown(2.0), 2.0, theme::VIOLET);
            canvas.inset(field, draw);
        });
    }
}

pub(super) fn show(
    gui: &mut Gui,
    model: &Model,
    tools: &Toolbox,
    camera: Camera,
    gesture: Option<&Gesture>,
    analysis: &Analysis,
    ghost: &Ghost,
) {
    let draft = &model.draft;
    let cells = draft.grid_area().size().element_product() as usize;
    let is_small = cells > 0 && cells + draft.level().pieces.len() <= MAX_DETAILS;
    let is_detailed = is_small || camera.zoom >= MIN_DETAILED_ZOOM;
    let (zoom, origin) = (camera.zoom, camera.to_field(Vec2::ZERO));
    let guides = Guides { draft, viewport: VIEWPORT, origin, zoom };
    let (trails, handles) =
        (Trails { model, camera, analysis, ghost }, Handles { model, tools, camera, gesture });
    gui.clipped(VIEWPORT, |gui| {
        grid::dim_outside(gui.canvas, draft, camera);
        if is_detailed {
            let scene = level_drawing::scene(draft, camera.view(), gui.time);
            gui.canvas.zoomed(zoom, origin, |canvas| level_drawing::draw(model.stall, draft, &scene, canvas));
            guides.draw_grid_lines(gui.canvas);
            trails.show(true, gui);
            handles.show(&scene, gui);
        } else if let Some(overview) = analysis.overview() {
            gui.canvas
                .zoomed(zoom, origin, |canvas| level_drawing::draw_overview(overview, 2.0 / zoom, canvas));
            trails.show(false, gui);
        }
        analysis.review().into_iter().for_each(|review| review_marks::show(gui, review, model, camera));
        trails.draw_flags(gui.canvas);
        guides.draw_mirror_axes(gui.canvas, model.symmetry);
        guides.draw_ranges(gui.canvas, &model.selection);
        handles.draw_selection_boxes(gui);
        if let Some(pointer) = gui.hover_point().filter(|_| !gui.is_pointer_on_widget) {
            cursor::draw(gui.canvas, pointer, model, tools, camera);
        }
        problem_markers::show(gui, analysis.problems(), draft, camera);
        guides.draw_rulers(gui.canvas, TOP_RULER_HEIGHT, gui.pointer.and_then(|at| camera.point_under(at)));
        handles.show_resize_handles(gui);
        analysis.overview().into_iter().for_each(|overview| minimap::show(gui, overview, camera));
    });
}
