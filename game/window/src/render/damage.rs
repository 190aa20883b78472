//! Finds the parts of a target that a new picture changes, so that the rest need not be drawn again.

use std::hash::BuildHasher;

use fairground_rules::geometry::Rect;
use fairground_ui::draw::{DrawList, Quad};
use fnv::FnvBuildHasher;
use glam::{UVec2, Vec2};

use super::IS_TUNED_FOR_SOFTWARE;

/// Pixels along a tile: those of software OpenGL's own.
const TILE: u32 = 64;
/// A further area costs about as much as this many tiles,
const TILES_AN_AREA: u32 = 1;
/// and past this share of all tiles, one whole pass is the faster.
const MOST_SHARE: f32 = 0.85;

/// A hash of what each tile of a target holds.
#[derive(Default)]
pub(super) struct DamageTracker {
    tiles: UVec2,
    hashes: Vec<u64>,
}

impl DamageTracker {
    /// Takes note of the next picture, and gives the areas in which it differs, or else `None` to draw it all.
    /// `textures` must change whenever one of them does.
    pub fn changed_areas(&mut self, list: &DrawList, size: UVec2, textures: u64) -> Option<Vec<Rect>> {
        IS_TUNED_FOR_SOFTWARE.then_some(())?;
        let tiles = (size + TILE - 1) / TILE;
        let seed = FnvBuildHasher::default().hash_one((size, textures));
        let next = Self { tiles, hashes: vec![seed; tiles.element_product() as usize] };
        let before = std::mem::replace(self, next);
        for (batch, quads) in list.batches_with_quads() {
            let of_batch = FnvBuildHasher::default().hash_one(batch.texture);
            let of_batch = [batch.clip.min, batch.clip.max].map(bits).into_iter().fold(of_batch, mix);
            quads.iter().for_each(|quad| self.add(quad.bounds().within(batch.clip), hash(quad, of_batch)));
        }
        (before.tiles == tiles).then_some(())?;
        let areas = merged(tiles, |index| before.hashes[index] != self.hashes[index]);
        let cost: u32 = areas.iter().map(|&[min, max]| (max - min).element_product() + TILES_AN_AREA).sum();
        let in_pixels = |[min, max]: [UVec2; 2]| Rect {
            min: (min * TILE).as_vec2(),
            max: (max * TILE).min(size).as_vec2(),
        };
        (cost as f32 <= MOST_SHARE * self.hashes.len() as f32)
            .then(|| areas.into_iter().map(in_pixels).collect())
    }

    /// Has an area count as changed in the next picture.
    pub fn invalidate(&mut self, area: Rect) {
        self.add(area.grown(-1.0), 1);
    }

    fn add(&mut self, area: Rect, hash: u64) {
        let (min, max) = (area.min.as_uvec2() / TILE, (area.max.as_uvec2() / TILE + 1).min(self.tiles));
        for row in min.y..max.y {
            for column in min.x..max.x {
                let tile = &mut self.hashes[(row * self.tiles.x + column) as usize];
                *tile = mix(*tile, hash);
            }
        }
    }
}

/// Rectangles of tiles, apart from each other, that between them hold every changed one.
fn merged(tiles: UVec2, is_changed: impl Fn(usize) -> bool) -> Vec<[UVec2; 2]> {
    let mut areas: Vec<[UVec2; 2]> = Vec::new();
    for row in 0..tiles.y {
        let changed =
            Vec::from_iter((0..tiles.x).filter(|column| is_changed((row * tiles.x + column) as usize)));
        // One tile between two runs is cheaper to draw than to leave out.
        for run in changed.chunk_by(|left, right| right - left <= 2) {
            let (left, right) = (run[0], run[run.len() - 1] + 1);
            match areas.iter_mut().find(|[min, max]| min.x == left && *max == UVec2::new(right, row)) {
                Some([_, max]) => max.y += 1,
                None => areas.push([UVec2::new(left, row), UVec2::new(right, row + 1)]),
            }
        }
    }
    areas
}

fn hash(quad: &Quad, seed: u64) -> u64 {
    let tinted = mix(seed, u32::from_ne_bytes(quad.tint.0).into());
    quad.corners().into_iter().chain(quad.texture_corners).map(bits).fold(tinted, mix)
}

fn bits(pair: Vec2) -> u64 {
    u64::from(pair.x.to_bits()) << 32 | u64::from(pair.y.to_bits())
}

/// A word at a time, since every quad of every frame goes through it.
fn mix(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

#[cfg(test)]
mod tests {
    use fairground_rules::{geometry::FIELD, rng::Rng};
    use fairground_ui::{common::art, draw::Canvas};

    use super::*;

    const SIZE: UVec2 = UVec2::new(1280, 720);

    fn dots(places: &[Vec2]) -> DrawList {
        let mut canvas = Canvas::default();
        art::DOT.at(Vec2::ZERO).scaled(3.0).draw_copies(&mut canvas, places.iter().copied());
        canvas.list
    }

    fn painted_at(list: &DrawList, point: Vec2) -> Vec<[Vec2; 4]> {
        let quads =
            list.batches_with_quads().filter(|(batch, _)| batch.clip.contains(point)).flat_map(|it| it.1);
        quads.filter(|quad| quad.bounds().contains(point)).map(Quad::corners).collect()
    }

    #[test]
    fn drawing_the_changed_areas_over_one_picture_gives_the_next() {
        let (mut rng, mut tracker) = (Rng::new(1), DamageTracker::default());
        let anywhere = |rng: &mut Rng| Vec2::new(rng.between(-9.0, 1289.0), rng.between(-9.0, 729.0));
        let mut places = Vec::from_iter((0..400).map(|_| anywhere(&mut rng)));
        assert_eq!(tracker.changed_areas(&dots(&places), SIZE, 0), None);
        for step in 0..60 {
            let before = dots(&places);
            places[step] = anywhere(&mut rng);
            places.swap(step + 100, step + 101);
            let after = dots(&places);
            let areas = tracker.changed_areas(&after, SIZE, 0).unwrap();
            for point in places.iter().map(|&place| place + 11.3).filter(|&point| FIELD.contains(point)) {
                let shown = if areas.iter().any(|area| area.contains(point)) { &after } else { &before };
                assert_eq!(painted_at(shown, point), painted_at(&after, point));
            }
        }
    }

    #[test]
    fn the_same_picture_needs_no_drawing_until_a_texture_or_what_lies_under_it_changes() {
        let (list, mut tracker) = (dots(&[FIELD.center()]), DamageTracker::default());
        tracker.changed_areas(&list, SIZE, 0);
        assert_eq!(tracker.changed_areas(&list, SIZE, 0), Some(Vec::new()));
        let tile = Rect::new(64.0, 128.0, 64.0, 64.0);
        tracker.invalidate(tile);
        assert_eq!(tracker.changed_areas(&list, SIZE, 0), Some(vec![tile]));
        assert_eq!(tracker.changed_areas(&list, SIZE, 1), None);
    }
}
