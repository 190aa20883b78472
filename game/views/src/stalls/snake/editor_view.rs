//! The board as the editor shows it.

use fairground_rules::{
    Session,
    games::snake::{
        Cell, DECLARATION, Snake,
        declaration::{HEAD, PORTALS, WALL},
    },
    geometry::{FIELD, Rect},
    level::decorations::Layer,
};
use fairground_ui::draw::Canvas;
use glam::{IVec2, Vec2};

use super::{
    apples, board,
    board::{BoardLayout, BoardStyle},
    body,
    body_curve::BodyCurve,
    camera::{ART_CELL, Camera},
    head,
    head::EYES,
};
use crate::{
    api::{EditorScene, EditorView, Scene},
    assets::snake::art,
    decorations,
};

pub(super) const EDITOR_VIEW: EditorView = EditorView {
    has_floor: true,
    backdrop: Some(board::draw_backdrop),
    draw: Some(draw),
    hero,
    movers: draw_movers,
    ..EditorView::PLAIN
};

fn draw(scene: &EditorScene, canvas: &mut Canvas) {
    let camera = Camera { origin: Vec2::ZERO, cell: DECLARATION.cell_size };
    let plot = BoardLayout {
        size: scene.extent.size() / camera.cell,
        view: camera.cells_under(scene.view),
        is_wall: &|cell: Cell| scene.cells.get(IVec2::new(cell.column, cell.row)) == Some(WALL.symbol),
    };
    BoardStyle::draw_board(scene.level, &plot, camera, canvas);
    decorations::draw_among(scene.decorations.iter().map(|(_, piece)| piece), Layer::Behind, canvas);
    for (cell, symbol) in scene.cells.cells() {
        let at = cell.as_vec2() + 0.5;
        if let Some(pair) = PORTALS.iter().position(|portal| portal.symbol == symbol) {
            board::draw_portal(pair, at, camera, scene.time, canvas);
            board::draw_portal_throat(pair, at, camera, scene.time, canvas);
        } else if symbol == HEAD.symbol {
            camera.stamp(art::HEAD, at).draw(canvas);
            for eye in EYES.map(|eye| at + eye / ART_CELL) {
                camera.stamp(art::EYE, eye).draw(canvas);
                camera.stamp(art::PUPIL, eye).draw(canvas);
            }
        }
    }
}

fn hero(session: &Session) -> Option<Vec2> {
    Some(session.game::<Snake>()?.state.body.head().cell.center() * DECLARATION.cell_size)
}

/// A camera shows a field's worth of the board, so that is laid over the view.
fn draw_movers(session: &Session, scene: &Scene, view: Rect, canvas: &mut Canvas) {
    let Some(game) = session.game::<Snake>() else { return };
    let scale = (view.size() / FIELD.size()).max_element();
    let camera = Camera { origin: -view.min / scale, cell: DECLARATION.cell_size / scale };
    let curve = BodyCurve::of(game, scene);
    canvas.zoomed(scale, view.min, |canvas| {
        apples::draw(game, camera, scene, canvas);
        body::draw(&curve, camera, canvas);
        head::draw(game, &curve, camera, scene, canvas);
    });
}
