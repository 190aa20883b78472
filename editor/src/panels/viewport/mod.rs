//! The level, drawn by its game's own view, and the marks by which it is edited.

mod findings;
mod handles;

use fairground_app::editor::{ghost::GhostFrame, guides::Guides, level_drawing};
use fairground_rules::{
    Level,
    edit::{Area, Owner},
    geometry::{FIELD, Rect},
};
use fairground_ui::{common, draw::Canvas, effects::Effects, widgets::theme};
use fairground_views::{
    api::{EditorScene, Scene},
    stalls,
};
use glam::Vec2;

use super::{
    Action, Held, art_browser,
    gui::{Gui, SUNKEN},
};
use crate::{
    editing::{Layer, LevelEditor, Tool},
    open_level::OpenLevel,
};

/// A view with more cells in it than this shows the level's overview, whose cost has a bound.
const MOST_CELLS: i32 = 24_000;
/// So does one of a level with no grid, from further away than this.
const LEAST_DETAILED_ZOOM: f32 = 0.1;
/// The level's pixels along art that is being dragged in.
const HELD_ART_SIDE: f32 = 160.0;
const RULER_HEIGHT: f32 = 20.0;

pub(super) fn show(gui: &mut Gui, level: &OpenLevel, held: Option<&Held>) {
    gui.canvas.fill(gui.area, SUNKEN);
    if level.is_game_view {
        gui.region(gui.area, level.game().list.map(|_| Action::UseTool), "");
        return show_game_view(gui, level);
    }
    gui.region(gui.area, Some(Action::UseTool), "");
    let editor = &level.editor;
    let (draft, camera) = (&editor.draft, editor.camera);
    draw_backdrop(gui, editor);
    let (zoom, origin) = (camera.zoom, camera.to_viewport(Vec2::ZERO));
    let guides = Guides { draft, viewport: gui.area, origin, zoom };
    let cells = draft.cells_under(camera.view()).size().element_product();
    if cells <= MOST_CELLS && (cells > 0 || zoom >= LEAST_DETAILED_ZOOM) {
        let scene = shown_scene(editor);
        gui.canvas.zoomed(zoom, origin, |canvas| {
            level_drawing::draw(stalls::of_game(draft.game()), draft, &scene, canvas);
            draw_movers(level, canvas);
        });
        if let Tool::Tile(_) = editor.tool {
            guides.draw_grid_lines(gui.canvas);
        }
        findings::draw(gui, level);
        guides.draw_ranges(gui.canvas, &editor.selection);
        handles::draw(gui, editor, &scene);
    } else if let Some(overview) = level.analysis.overview() {
        gui.canvas.zoomed(zoom, origin, |canvas| level_drawing::draw_overview(overview, 2.0 / zoom, canvas));
        findings::draw(gui, level);
    }
    guides.draw_mirror_axes(gui.canvas, editor.symmetry);
    guides.draw_rulers(gui.canvas, RULER_HEIGHT, gui.pointer.map(|at| camera.to_level(at)));
    if let (Some(Held::Art(art)), Some(at)) = (held, gui.pointer) {
        art_browser::draw(art, Rect::around(at, HELD_ART_SIDE * zoom, HELD_ART_SIDE * zoom), gui.canvas);
    }
}

/// For the status line, when it has nothing else to say.
pub(super) fn advice(level: &OpenLevel) -> String {
    match (level.game().list, level.is_game_view) {
        (Some(_), _) => "Choose an entry in the list on the left, and edit it in the Inspector.".to_owned(),
        (None, true) => "This is what a player sees at the playhead. G goes back to editing.".to_owned(),
        (None, false) => level.editor.tool.help(),
    }
}

/// Behind a grid it stays put, as it does in play, and otherwise it is part of the level.
fn draw_backdrop(gui: &mut Gui, editor: &LevelEditor) {
    let (draft, bounds) = (&editor.draft, editor.camera.area_in_viewport(editor.draft.extent()));
    let field = if draft.grid_area().is_empty() {
        bounds
    } else {
        let size = FIELD.size() * (gui.area.size() / FIELD.size()).max_element();
        Rect::around(gui.area.center(), size.x, size.y)
    };
    gui.canvas.clipped(bounds, |canvas| match editor.layers.is_shown(Layer::Backdrop) {
        true => canvas.inset(field, |canvas| {
            level_drawing::draw_backdrop(stalls::of_game(draft.game()), draft, canvas)
        }),
        false => canvas.fill(field, theme::INK),
    });
}

/// What is in view, less the hidden layers.
fn shown_scene(editor: &LevelEditor) -> EditorScene<'_> {
    let (draft, layers) = (&editor.draft, &editor.layers);
    let mut scene = level_drawing::scene(draft, editor.camera.view(), 0.0);
    let is_shown = |owner: Owner| layers.is_shown(Layer::of(owner, draft.level()));
    scene.pieces.retain(|&(piece, _)| is_shown(Owner::Piece(piece)));
    scene.decorations.retain(|&(piece, _)| is_shown(Owner::Piece(piece)));
    scene.sections.retain(|section| is_shown(section.owner));
    if !layers.is_shown(Layer::Map) {
        scene.cells = draft.block(Area { min: glam::IVec2::ZERO, max: glam::IVec2::ZERO });
    }
    scene
}

/// All that moves in the run, at the playhead. At its start, the level's own picture has the pieces in their places.
fn draw_movers(level: &OpenLevel, canvas: &mut Canvas) {
    let Some(GhostFrame { session, .. }) = level.playback.frame() else { return };
    let (view, has_tracks) = (&stalls::of_game(level.game()).editor_view, level.game().tracks.is_some());
    if has_tracks && level.editor.layers.is_shown(Layer::Tracks) {
        (view.movers)(session, &Scene::at_rest(session), level.editor.camera.view(), canvas);
    } else if !has_tracks && session.ticks() > 0 {
        (view.hero)(session)
            .into_iter()
            .for_each(|at| common::art::GLOW.at(at).scaled(3.0).tinted(theme::SKY).draw(canvas));
        canvas.tinted(level_drawing::GHOST_TINT, |canvas| {
            (view.movers)(session, &Scene::at_rest(session), level.editor.camera.view(), canvas)
        });
    }
}

/// The very view that plays the level, with its camera and its readouts.
fn show_game_view(gui: &mut Gui, level: &OpenLevel) {
    let Some(GhostFrame { session, .. }) = level.playback.frame() else {
        return level
            .playback
            .error()
            .into_iter()
            .for_each(|cause| gui.placeholder(&format!("It cannot be played: {cause}.")));
    };
    gui.state.view.take_if(|(shown, _)| !std::ptr::eq::<Level>(&**shown, &**session.level()));
    let new_view = || (session.level().clone(), (stalls::of(session.level()).view)(session));
    let (view, scene) = (&mut gui.state.view.get_or_insert_with(new_view).1, Scene::at_rest(session));
    view.on_seek(session, &scene);
    let size = (FIELD.size() * (gui.area.size() / FIELD.size()).min_element()).round();
    let corner = (gui.area.center() - size / 2.0).floor();
    gui.canvas.inset(Rect { min: corner, max: corner + size }, |canvas| {
        view.draw(session, &scene, &Effects::default(), canvas)
    });
}
