//! The board as the editor shows it.

use fairground_rules::{
    Level, Session,
    games::snake::{
        Cell, DECLARATION, Snake,
        declaration::{HEAD, PORTALS, WALL},
    },
    geometry::{FIELD, Rect},
};
use fairground_ui::draw::{Canvas, Color};
use glam::{IVec2, Vec2};

use super::{
    apples, body,
    garden::{self, Garden, Plot},
    head::{self, EYES},
    spine::Spine,
    stage::{ART_CELL, Stage},
};
use crate::{
    api::{Easel, Scene, Sketch},
    data::snake::art,
};

pub(super) const EASEL: Easel =
    Easel { backdrop: Some(backdrop), draw: Some(draw), hero, movers: draw_movers };

fn backdrop(_: &Level, canvas: &mut Canvas) {
    canvas.stretch(art::ORCHARD, FIELD, Color::WHITE);
}

fn draw(sketch: &Sketch, canvas: &mut Canvas) {
    let stage = Stage { origin: Vec2::ZERO, cell: DECLARATION.cell_size };
    let plot = Plot {
        size: sketch.extent.size() / stage.cell,
        view: stage.cells_under(sketch.view),
        is_wall: &|cell: Cell| sketch.cells.get(IVec2::new(cell.column, cell.row)) == Some(WALL.symbol),
    };
    Garden::draw_board(Garden::scenery_of(sketch.level), &plot, stage, canvas);
    for (cell, symbol) in sketch.cells.cells() {
        let at = cell.as_vec2() + 0.5;
        if let Some(pair) = PORTALS.iter().position(|portal| portal.symbol == symbol) {
            garden::draw_portal(pair, at, stage, sketch.time, canvas);
            garden::draw_portal_throat(pair, at, stage, sketch.time, canvas);
        } else if symbol == HEAD.symbol {
            stage.stamp(art::HEAD, at).draw(canvas);
            for eye in EYES.map(|eye| at + eye / ART_CELL) {
                stage.stamp(art::EYE, eye).draw(canvas);
                stage.stamp(art::PUPIL, eye).draw(canvas);
            }
        }
    }
}

fn hero(session: &Session) -> Option<Vec2> {
    Some(session.game::<Snake>()?.state.body.head().cell.center() * DECLARATION.cell_size)
}

/// A stage shows a field's worth of the board, so that is laid over the view.
fn draw_movers(session: &Session, scene: &Scene, view: Rect, canvas: &mut Canvas) {
    let Some(game) = session.game::<Snake>() else { return };
    let scale = (view.size() / FIELD.size()).max_element();
    let stage = Stage { origin: -view.min / scale, cell: DECLARATION.cell_size / scale };
    let spine = Spine::of(game, scene);
    canvas.zoomed(scale, view.min, |canvas| {
        apples::draw(game, stage, scene, canvas);
        body::draw(&spine, stage, canvas);
        head::draw(game, &spine, stage, scene, canvas);
    });
}
