//! The way from the meadow to the carnival, and its maps.

use fairground_rules::{
    Level,
    games::platformer::declaration::{IS_BONUS, MapPiece},
    geometry::Rect,
    level::Named,
    rng::Rng,
};
use fairground_ui::draw::{Canvas, Color, Sprite, cycle};
use glam::Vec2;

use super::{scenery::Scenery, story};
use crate::{
    api::{Journey, JourneyWorld, MapLayout, StopKind, Walker},
    assets::{
        journey::art as map,
        platformer::{art, sound},
        platformer_carnival as carnival, platformer_cavern as cavern, platformer_meadow as meadow,
        platformer_orchard as orchard, platformer_peaks as peaks, platformer_river as river,
    },
};

/// Each world's land, and the colour of its road.
const LANDS: [(Sprite, Color); 6] = [
    (map::MEADOW, Color::hex(0xf3d9a0)),
    (map::ORCHARD, Color::hex(0xe2b47a)),
    (map::RIVER, Color::hex(0xf6e6b8)),
    (map::CAVERN, Color::hex(0xa894c8)),
    (map::PEAKS, Color::hex(0xa9cdf0)),
    (map::CARNIVAL, Color::hex(0xffd98a)),
];
/// Where on every land a tree may stand.
const GROUND: Rect = Rect::new(70.0, 190.0, 850.0, 400.0);
const TREE_TRIES: usize = 220;
/// Pixels that a tree keeps from the road, from another tree, and from a landmark.
const CLEARANCES: [f32; 3] = [52.0, 40.0, 78.0];
/// A level's landmark stands here from its stop, and is this tall.
const LANDMARK_OFFSET: Vec2 = Vec2::new(62.0, -36.0);
const LANDMARK_HEIGHT: f32 = 128.0;

pub(super) static JOURNEY: Journey = Journey {
    worlds: &[
        JourneyWorld { icon: map::FLOWER, tune: &sound::TUNE, opening: story::THE_THEFT },
        JourneyWorld { icon: map::APPLE, tune: &orchard::sound::TUNE, opening: story::THE_CROW },
        JourneyWorld { icon: map::WAVE, tune: &river::sound::TUNE, opening: story::THE_RAFT },
        JourneyWorld { icon: map::CRYSTAL, tune: &cavern::sound::TUNE, opening: story::THE_MOLE },
        JourneyWorld { icon: map::ICE_PEAK, tune: &peaks::sound::TUNE, opening: story::THE_BALLOON },
        JourneyWorld { icon: map::TENT, tune: &carnival::sound::TUNE, opening: story::THE_RINGMASTER },
    ],
    ranks: &[],
    secret: Some(art::GOLDEN_CARROT),
    stop_kind,
    draw_map,
    draw_walker,
    ending: story::HOME,
    cast: &[
        ("The Harvester", meadow::art::CHASER[0]),
        ("The Crow", orchard::art::BOSS_RESTING[0]),
        ("The Mole King", cavern::art::BOSS_RESTING[0]),
        ("The Ringmaster", carnival::art::BOSS_RESTING[0]),
        ("The locals", art::HEDGEHOG[0]),
        ("And the rabbit", art::HOST_IDLE[0]),
    ],
};

fn stop_kind(level: &Level) -> StopKind {
    let mut pieces = level.pieces.iter().filter_map(|piece| MapPiece::named(&piece.kind));
    if level.settings.get(&IS_BONUS) {
        StopKind::Locked
    } else if pieces.any(|piece| matches!(piece, MapPiece::Boss | MapPiece::Chaser)) {
        StopKind::Finale
    } else {
        StopKind::Ordinary
    }
}

fn draw_map(&MapLayout { world, road, stops }: &MapLayout, canvas: &mut Canvas) {
    let (land, color) = LANDS[world];
    land.at(Vec2::ZERO).draw(canvas);
    canvas.ribbon(map::ROAD, road, 0.0..road.length(), color);

    let landmarks = stops.iter().filter_map(|&(at, level)| {
        let sprite = Scenery::of(level).landmark?;
        // The road bends round on the right.
        let side: f32 = if at.x + 2.0 * LANDMARK_OFFSET.x > GROUND.max.x { -1.0 } else { 1.0 };
        Some((
            at + LANDMARK_OFFSET * Vec2::new(side, 1.0),
            sprite,
            LANDMARK_HEIGHT / sprite.bounds.size().max_element(),
        ))
    });
    let mut standing: Vec<(Vec2, Sprite, f32)> = landmarks.collect();
    let (landmarks, mut rng) = (standing.len(), Rng::new(world as u64));
    let trees = stops.first().map_or(&[][..], |(_, level)| Scenery::of(level).world.trees);
    for &tree in trees.iter().cycle().take(TREE_TRIES) {
        let at = GROUND.min + GROUND.size() * Vec2::new(rng.between(0.0, 1.0), rng.between(0.0, 1.0));
        let (scale, [from_road, from_tree, from_landmark]) = (rng.between(0.55, 0.8), CLEARANCES);
        let middle = at + tree.bounds.center() * scale;
        let is_clear = road.samples().all(|(_, place)| place.distance(middle) > from_road)
            && standing.iter().enumerate().all(|(index, &(foot, sprite, scale))| {
                let clearance = if index < landmarks { from_landmark } else { from_tree };
                middle.distance(foot + sprite.bounds.center() * scale) > clearance
            });
        standing.extend(is_clear.then_some((at, tree, scale)));
    }
    standing.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
    for (foot, sprite, scale) in standing {
        // A landmark goes on below its foot, where in a level the ground hides it.
        let above_ground = Rect { max: sprite.bounds.max.min(Vec2::new(f32::MAX, 4.0)), ..sprite.bounds };
        map::SHADOW
            .at(foot)
            .scaled(sprite.bounds.size().x * scale / map::SHADOW.bounds.size().x)
            .draw(canvas);
        sprite.cropped(above_ground).at(foot).scaled(scale).draw(canvas);
    }
}

fn draw_walker(Walker { feet, facing, is_moving, time }: Walker, canvas: &mut Canvas) {
    let frame =
        if is_moving { cycle(&art::RABBIT_RUN, time * 16.0) } else { cycle(&art::RABBIT_IDLE, time * 2.0) };
    frame.at(feet).stretched(Vec2::new(facing, 1.0)).draw(canvas);
}
