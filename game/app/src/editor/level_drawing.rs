//! The level itself, as its game draws it, for both editors.

use fairground_rules::{
    edit::{Area, Draft, Overview, Owner},
    geometry::{FIELD, Rect, in_bounds},
    level::{
        List, Piece,
        decorations::{Layer, is_decoration},
    },
    solver::heat_map::HeatMap,
};
use fairground_ui::{
    common,
    draw::{Canvas, Color, Sprite},
    text::Text,
    widgets::{hud, theme},
};
use fairground_views::{
    api::{EditorScene, Element, Stall},
    backdrop, decorations, stalls,
};
use glam::Vec2;

use crate::{
    assets::editor::art,
    editor::state::{Brush, Camera, Toolbox},
};

/// Sets what moves in a run apart from the level that it is drawn over.
pub const GHOST_TINT: Color = Color([0xb8, 0xec, 0xff, 225]);

/// Field pixels across the glow of a square, however far away the view is.
const SMALLEST_GLOW: f32 = 36.0;
/// Pixels by which a piece's picture, or a tree on a tile, may reach beyond its place.
const OVERHANG: f32 = 300.0;
/// The most pixels across the icon of a piece that its game does not draw itself.
const ICON_SIDE: f32 = 72.0;

/// Fills the field with what lies behind a level.
pub fn draw_backdrop(stall: &Stall, draft: &Draft, canvas: &mut Canvas) {
    match stall.editor_view.backdrop {
        Some(backdrop) => backdrop(draft.level(), canvas),
        None => backdrop::draw_or(draft.level(), canvas, |canvas| {
            canvas.stretch(stall.poster, FIELD, Color::WHITE)
        }),
    }
}

/// What is in `view`, made safe to draw.
pub fn scene(draft: &Draft, view: Rect, time: f64) -> EditorScene<'_> {
    let near = view.grown(OVERHANG);
    let safe = |index: usize| {
        let piece = &draft.level().pieces[index];
        let settings = piece.settings.allowed(draft.game().piece(&piece.kind)?.settings);
        let angle = if piece.angle.is_finite() { piece.angle } else { 0.0 };
        Some((
            index,
            Piece {
                kind: piece.kind.clone(),
                at: in_bounds(piece.at),
                angle,
                points: Vec::new(),
                settings,
                text: piece.text.clone(),
                picture: piece.picture.clone(),
            },
        ))
    };
    let pieces_near = |area: Rect, are_decorations: bool| {
        let is_wanted = |&index: &usize| is_decoration(&draft.level().pieces[index]) == are_decorations;
        draft.pieces_near(area).into_iter().filter(is_wanted).filter_map(safe).collect()
    };
    EditorScene {
        level: draft.level(),
        view,
        extent: draft.pixels(draft.grid_area()),
        cells: draft.block(draft.cells_under(near)),
        pieces: pieces_near(near, false),
        decorations: pieces_near(view.grown(decorations::REACH), true),
        sections: draft.sections_near(view.grown(OVERHANG / 3.0)),
        time,
    }
}

/// Draws in the level's coordinates. Whatever the game does not know shows as a question mark.
pub fn draw(stall: &Stall, draft: &Draft, scene: &EditorScene, canvas: &mut Canvas) {
    let placed = scene.decorations.iter().map(|(_, piece)| piece);
    if !stall.editor_view.has_floor {
        decorations::draw_among(placed.clone(), Layer::Behind, canvas);
    }
    match stall.editor_view.draw {
        Some(draw) => draw(scene, canvas),
        None => draw_icons(stall, draft, scene, canvas),
    }
    decorations::draw_among(placed, Layer::Front, canvas);
    let game = draft.game();
    let unknown_cells =
        scene.cells.cells().filter(|cell| !game.tiles.iter().any(|tile| tile.symbol == cell.1));
    let pieces = draft.pieces_near(scene.view).into_iter().map(|index| &draft.level().pieces[index]);
    let unknown_pieces =
        pieces.filter(|piece| game.piece(&piece.kind).is_none()).map(|piece| in_bounds(piece.at));
    for place in unknown_cells.map(|(cell, _)| draft.pixels(Area::cell(cell)).center()).chain(unknown_pieces)
    {
        art::HELP.at(place).draw(canvas);
    }
}

fn draw_icons(stall: &Stall, draft: &Draft, scene: &EditorScene, canvas: &mut Canvas) {
    for (cell, symbol) in scene.cells.cells().filter(|cell| cell.1 != draft.empty_symbol()) {
        icon(stall, Element::Tile(symbol)).within(draft.pixels(Area::cell(cell))).draw(canvas);
    }
    for section in scene.sections.iter().filter(|section| draft.is_only_a_path(section.owner)) {
        section.steps().for_each(|(_, step)| canvas.line(step.from, step.to, 12.0, stall.accent));
    }
    for (_, piece) in scene.pieces.iter().filter(|piece| !draft.is_only_a_path(Owner::Piece(piece.0))) {
        let area = Rect::around(piece.at, ICON_SIDE, ICON_SIDE);
        icon(stall, Element::Piece(&piece.kind)).within(area).rotated(piece.angle.to_radians()).draw(canvas);
    }
}

/// A stamp in its own coordinates, with icons, since it has no surroundings for its game to draw.
pub fn draw_stamp(stall: &Stall, stamp: &Draft, canvas: &mut Canvas) {
    let scene = scene(stamp, stamp_extent(stamp), 0.0);
    draw_icons(stall, stamp, &scene, canvas);
    for layer in [Layer::Behind, Layer::Front] {
        decorations::draw_among(scene.decorations.iter().map(|(_, piece)| piece), layer, canvas);
    }
}

/// The picture of a brush, as large as fits an area.
pub(super) fn draw_brush(stall: &Stall, tools: &Toolbox, brush: Brush, area: Rect, canvas: &mut Canvas) {
    if let Brush::Stamp(index) = brush {
        draw_stamp_within(stall, &tools.stamps[index], area, canvas);
    } else if let Some(element) = brush.element() {
        icon(stall, element).within(area).draw(canvas);
    }
}

/// The same of a stamp.
pub fn draw_stamp_within(stall: &Stall, stamp: &Draft, area: Rect, canvas: &mut Canvas) {
    let extent = stamp_extent(stamp);
    let zoom = (area.size() / extent.size()).min_element();
    canvas.clipped(area, |canvas| {
        canvas.zoomed(zoom, area.center() - extent.center() * zoom, |canvas| draw_stamp(stall, stamp, canvas))
    });
}

fn stamp_extent(stamp: &Draft) -> Rect {
    let margin = if stamp.grid_area().is_empty() { ICON_SIDE / 2.0 } else { 0.0 };
    stamp.bounds(&stamp.select_all()).unwrap_or_default().grown(margin)
}

/// The game's own picture of something, or a question mark.
pub fn icon(stall: &Stall, element: Element) -> Sprite {
    stalls::icon(stall, element).unwrap_or(art::HELP)
}

/// Draws in the level's coordinates. No mark is thinner than `min_side`.
pub fn draw_overview(overview: &Overview, min_side: f32, canvas: &mut Canvas) {
    for &(mark, fullness) in &overview.filled {
        let size = mark.size().max(Vec2::splat(min_side));
        canvas.fill(Rect::around(mark.center(), size.x, size.y), theme::CREAM.faded(fullness));
    }
}

/// Where the bots lose. `on_field` gives the place at which one of the level's is seen.
pub fn draw_heat_map(losses: &HeatMap, zoom: f32, on_field: impl Fn(Vec2) -> Vec2, canvas: &mut Canvas) {
    let most = losses.hottest().map_or(1, |spot| spot.runs) as f32;
    for spot in losses.spots() {
        let heat = (spot.runs as f32 / most).sqrt();
        let side = (HeatMap::SQUARE * zoom * 2.0).max(SMALLEST_GLOW) * (0.6 + 0.6 * heat);
        let glow = Rect::around(on_field(spot.at), side, side);
        canvas.stretch(common::art::GLOW, glow, theme::RED.faded(0.45 + 0.55 * heat));
        canvas.stretch(common::art::GLOW, glow.grown(-0.28 * side), theme::GOLD.faded(heat * heat));
    }
}

/// Draws one screenful of a level into `area`, for a list of levels.
pub fn draw_thumbnail(stall: &Stall, draft: &Draft, area: Rect, canvas: &mut Canvas) {
    if let Some(list) = stall.game.list {
        let (count, noun) = match list {
            List::Words => (draft.level().words.len(), "word"),
            List::Questions => (draft.level().questions.len(), "question"),
        };
        canvas.inset(area, |canvas| draw_backdrop(stall, draft, canvas));
        let words = format!("{} {noun}{}", hud::grouped(count as u32), if count == 1 { "" } else { "s" });
        return draw_caption(canvas, &words, area);
    }
    let camera = Camera::opening_on(draft);
    let (center, zoom) = if draft.grid_area().is_empty() {
        (FIELD.center(), 1.0)
    } else {
        let grid = draft.pixels(draft.grid_area());
        let zoom = (FIELD.size() / grid.size()).max_element().max(camera.zoom);
        let half = FIELD.size() / zoom / 2.0;
        (camera.center.max(half).min(grid.max - half), zoom)
    };
    let view = Rect::around(center, FIELD.max.x / zoom, FIELD.max.y / zoom);
    canvas.inset(area, |canvas| {
        draw_backdrop(stall, draft, canvas);
        canvas.zoomed(zoom, -view.min * zoom, |canvas| draw(stall, draft, &scene(draft, view, 0.0), canvas));
    });
}

/// Words on a panel along the bottom of a thumbnail. Each panel wholly covers the one before.
pub(super) fn draw_caption(canvas: &mut Canvas, words: &str, thumbnail: Rect) {
    let panel_area = Rect::around(thumbnail.center().with_y(thumbnail.max.y - 22.0), 190.0, 36.0);
    theme::TILE.draw(canvas, panel_area, theme::INK);
    Text::display(words, 19.0).color(theme::GOLD).centered().within(166.0).draw(canvas, panel_area.center());
}
