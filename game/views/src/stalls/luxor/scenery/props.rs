//! Where a world's props stand in a level: wherever no track, piece, landmark or readout is.

use std::hash::Hasher;

use fairground_rules::{
    Level,
    games::luxor::{Mirror, declaration::Placed},
    geometry::{FIELD, Rect, curve::Curve},
    level::{Named, Track, decorations::SIZE},
    rng::Rng,
};
use fairground_ui::draw::{Canvas, Sprite};
use fnv::FnvHasher;
use glam::Vec2;

use super::{clearance::Clearance, landmarks};
use crate::stalls::luxor::worlds::World;

/// Where a prop's foot may be: below the horizon, and above the shooter's rail.
const GROUND: Rect = Rect::new(24.0, 100.0, 1_232.0, 548.0);
/// The readouts, and the two braziers.
const RESERVED: [Rect; 3] = [
    Rect::new(0.0, 0.0, 1_280.0, 40.0),
    Rect::new(0.0, 590.0, 66.0, 90.0),
    Rect::new(1_214.0, 590.0, 66.0, 90.0),
];
/// Where a boss moves.
const ARENA: Rect = Rect::new(0.0, 0.0, 1_280.0, 200.0);
/// Pixels across what is kept clear.
const TRACK_WIDTH: f32 = 46.0;
const TRACK_END_WIDTH: f32 = 120.0;
const PIECE_WIDTH: f32 = 140.0;
/// With more pixels of track than this, measuring would hold up a frame, and there would be no room anyway.
const LONGEST_TRACKS: f32 = 200_000.0;
const PATCHES: usize = 12;
/// For large, medium and small props.
const TIERS: [Tier; 3] = [
    Tier { most: 3, spacing: 6.0, is_beside_another: false },
    Tier { most: 5, spacing: 6.0, is_beside_another: false },
    Tier { most: 12, spacing: 0.0, is_beside_another: true },
];
const TRIES: usize = 240;
/// The farthest that a small prop's foot is from that of a larger one.
const GROUP_REACH: Vec2 = Vec2::new(120.0, 36.0);

struct Tier {
    most: usize,
    /// Pixels that each keeps free round it.
    spacing: f32,
    /// Small props strewn evenly would be noise, among which a falling token is hard to see.
    is_beside_another: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Prop {
    sprite: Sprite,
    foot: Vec2,
    scale: f32,
}

impl Prop {
    fn anywhere(sprite: Sprite, rng: &mut Rng) -> Self {
        let foot =
            Vec2::new(rng.between(GROUND.min.x, GROUND.max.x), rng.between(GROUND.min.y, GROUND.max.y));
        Self { sprite, foot: foot.round(), scale: rng.between(0.85, 1.14) }
    }

    pub fn area(self) -> Rect {
        let Rect { min, max } = self.sprite.bounds;
        Rect { min: self.foot + min * self.scale, max: self.foot + max * self.scale }
    }

    pub fn draw(self, canvas: &mut Canvas) {
        self.sprite.at(self.foot).scaled(self.scale).draw(canvas);
    }
}

/// Chance that follows a level's name and not its tracks, so that props stay put while those are edited.
pub(super) fn rng_of(level: &Level, stream: u8) -> Rng {
    let mut hasher = FnvHasher::default();
    hasher.write(level.name.as_bytes());
    hasher.write_u8(stream);
    Rng::new(hasher.finish())
}

pub(super) fn patches(level: &Level) -> impl Iterator<Item = Prop> {
    let mut rng = rng_of(level, 0);
    let all = World::of(level).patches.iter().cycle().take(PATCHES);
    all.map(move |&sprite| Prop::anywhere(sprite, &mut rng)).filter(|patch| patch.area().min.y > GROUND.min.y)
}

/// From the back to the front.
pub(super) fn standing(level: &Level) -> Vec<Prop> {
    let Some(mut clearance) = taken_by(level) else { return Vec::new() };
    let mut props: Vec<Prop> = Vec::new();
    for ((tier, sprites), stream) in TIERS.iter().zip(World::of(level).props).zip(1..) {
        let mut rng = rng_of(level, stream);
        // Every kind has its share, so that the smallest does not take all the room.
        let (share, before) = (tier.most.div_ceil(sprites.len()), props.len());
        let mut counts: Vec<usize> = vec![0; sprites.len()];
        for _ in 0..TRIES {
            let kind = rng.below(sprites.len());
            let mut prop = Prop::anywhere(sprites[kind], &mut rng);
            if tier.is_beside_another
                && let Some(larger) = rng.pick(&props[..before])
            {
                prop.foot =
                    (larger.foot + GROUP_REACH * (prop.foot - GROUND.center()) / GROUND.size() * 2.0).round();
            }
            let is_wanted = props.len() - before < tier.most && counts[kind] < share;
            if is_wanted && GROUND.contains(prop.foot) && clearance.is_free(prop.area()) {
                clearance.take(prop.area().grown(tier.spacing));
                counts[kind] += 1;
                props.push(prop);
            }
        }
    }
    props.sort_by(|a, b| a.foot.y.total_cmp(&b.foot.y));
    props
}

/// Nothing if the tracks cannot be measured.
fn taken_by(level: &Level) -> Option<Clearance> {
    can_measure(&level.tracks).then_some(())?;
    let mut clearance = Clearance::EMPTY;
    RESERVED.into_iter().for_each(|area| clearance.take(area));
    landmarks::of(level)
        .into_iter()
        .flat_map(|landmark| landmark.cells())
        .for_each(|cell| clearance.take(cell));
    let mut take = |middle: Vec2, width: f32| clearance.take(Rect::around(middle, width, width));
    for track in level.tracks.iter().filter(|track| track.points.len() > 1) {
        let curve = Curve::through(&track.points);
        curve.samples().for_each(|(_, place)| take(place, TRACK_WIDTH));
        [0.0, curve.length()].into_iter().for_each(|end| take(curve.position(end), TRACK_END_WIDTH));
    }
    for piece in level.pieces.iter().filter(|piece| FIELD.contains(piece.at)) {
        let square = |width: f32| Some(Rect::around(piece.at, width, width));
        let area = match Placed::named(&piece.kind) {
            Some(Placed::Boss) => Some(ARENA),
            Some(Placed::Mirror) => {
                Rect::enclosing(Mirror::of(piece).ends).map(|area| area.grown(TRACK_WIDTH))
            }
            Some(Placed::Gate) => square(PIECE_WIDTH),
            Some(Placed::Wave | Placed::Line | Placed::Shots) => None,
            None => square(PIECE_WIDTH * piece.settings.get(&SIZE) / 100.0),
        };
        area.into_iter().for_each(|area| clearance.take(area));
    }
    Some(clearance)
}

/// Whether some tracks are short enough to measure in a frame. A level that is being edited may hold any numbers.
pub(in crate::stalls::luxor) fn can_measure(tracks: &[Track]) -> bool {
    let steps = tracks.iter().flat_map(|track| track.points.windows(2));
    steps.map(|step| step[0].distance(step[1])).sum::<f32>() < LONGEST_TRACKS
}
