//! An arena as the editor shows it, with everything where it begins.

use fairground_rules::{
    Level, Session,
    edit::Owner,
    games::bounce::{
        Bounce, Fixture, FixtureKind, LANE_TOP, TENT, USUAL_START,
        declaration::{BACKDROP, START, WALL},
    },
    geometry::{FIELD, Rect},
};
use fairground_ui::{
    draw::{Canvas, Color},
    text::Text,
    widgets::theme,
};
use glam::Vec2;

use super::{AnimationTimers, backdrop, ninja, pieces, pieces::Placed, trampoline};
use crate::{
    api::{EditorScene, EditorView, Scene},
    assets::bounce::art,
};

pub(super) const EDITOR_VIEW: EditorView =
    EditorView { backdrop: Some(backdrop), draw: Some(draw), hero, movers: draw_movers, ..EditorView::PLAIN };

/// Where nothing solid may stand.
const LANE: Rect = Rect { min: Vec2::new(TENT.min.x, LANE_TOP), max: Vec2::new(TENT.max.x, FIELD.max.y) };

fn backdrop(level: &Level, canvas: &mut Canvas) {
    crate::backdrop::draw_or(level, canvas, |canvas| {
        backdrop::draw_empty(level.settings.get(&BACKDROP), canvas)
    });
    canvas.fill(LANE, theme::INK.faded(0.55));
    canvas.line(LANE.min, LANE.min.with_x(LANE.max.x), 3.0, theme::GOLD.faded(0.6));
    Text::display("Keep clear for the trampoline", 30.0)
        .color(theme::LILAC)
        .centered()
        .draw(canvas, LANE.center());
}

fn draw(scene: &EditorScene, canvas: &mut Canvas) {
    let is_wall =
        |owner: Owner| matches!(owner, Owner::Piece(piece) if scene.level.pieces[piece].kind == WALL.name);
    for section in scene.sections.iter().filter(|section| is_wall(section.owner)) {
        canvas.ribbon(art::WALL, &section.curve, section.distances(section.places()), Color::WHITE);
        for end in [section.places().start, section.places().end] {
            art::KNOB.at(section.position(end)).draw(canvas);
        }
    }
    let all: Vec<(usize, Fixture)> =
        scene.pieces.iter().filter_map(|(index, piece)| Some((*index, Fixture::of(piece)?))).collect();
    let placed: Vec<Placed> = all.iter().map(|(index, fixture)| Placed::at_rest(*index, fixture)).collect();
    pieces::draw(&placed, scene.time, &AnimationTimers::default(), canvas);
    pieces::draw_hoop_fronts(&placed, scene.time, canvas);
    for (_, fixture) in &all {
        match fixture.kind {
            FixtureKind::Start => art::NINJA_FALL[0].at(fixture.at).draw(canvas),
            // It shows while the wall is still only its first point.
            FixtureKind::Wall { .. } => art::KNOB.at(fixture.at).draw(canvas),
            _ => {}
        }
    }
    let has_start = || scene.level.pieces.iter().any(|piece| piece.kind == START.name);
    if scene.view.grown(TENT.min.y).contains(USUAL_START) && !has_start() {
        art::NINJA_FALL[0].at(USUAL_START).faded(0.6).draw(canvas);
    }
}

fn hero(session: &Session) -> Option<Vec2> {
    Some(session.game::<Bounce>()?.ninja().0.now)
}

fn draw_movers(session: &Session, scene: &Scene, _: Rect, canvas: &mut Canvas) {
    let (Some(game), timers) = (session.game::<Bounce>(), AnimationTimers::default()) else { return };
    let mut travellers = pieces::placed(game, scene);
    travellers.retain(Placed::travels);
    pieces::draw(&travellers, scene.time, &timers, canvas);
    trampoline::draw(game, &timers, canvas);
    pieces::draw_stars(game, scene, canvas);
    ninja::draw_acrobat(game, scene, canvas);
    ninja::draw(game, scene, &timers, canvas);
    pieces::draw_hoop_fronts(&travellers, scene.time, canvas);
}
