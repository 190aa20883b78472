//! Reorders quads that do not overlap, so that those of one texture share a batch. Each batch costs software OpenGL
//! as much as thousands of pixels, and a panel changes between letters and art for every widget.

use fairground_rules::geometry::Rect;
use fairground_ui::draw::{Batch, DrawList, Quad};
use glam::{UVec2, Vec2};

/// Pixels along a cell. Quads that touch the same one keep their order.
const CELL: u32 = 8;

/// The same picture within some areas, which must not overlap, and nothing outside them.
pub(super) fn regrouped(list: &DrawList, areas: &[Rect], size: UVec2) -> DrawList {
    let (whole, cells) = (Rect { min: Vec2::ZERO, max: size.as_vec2() }, (size + CELL - 1) / CELL);
    let mut groups: Vec<(Batch, Vec<Quad>)> = Vec::new();
    // For each cell, the last group that touches it.
    let mut tops: Vec<u32> = vec![0; cells.element_product() as usize];
    for (&Batch { texture, clip, .. }, quads) in list.batches_with_quads() {
        for clip in areas.iter().filter(|area| area.overlaps(clip)).map(|&area| clip.within(area)) {
            for quad in quads.iter().filter(|quad| quad.bounds().overlaps(clip)) {
                let (quad, seen) = (quad.cropped(clip), quad.bounds().within(clip));
                // Only what is rotated and reaches outside still needs the clip.
                let clip = if quad.bounds() == seen { whole } else { clip };
                let (min, max) = (seen.min.as_uvec2() / CELL, (seen.max.ceil().as_uvec2() + CELL - 1) / CELL);
                let rows = (min.y..max.y)
                    .map(|row| (row * cells.x + min.x) as usize..(row * cells.x + max.x) as usize);
                let lowest = rows
                    .clone()
                    .map(|row| tops[row].iter().fold(0, |top, &it| it.max(top)))
                    .max()
                    .unwrap_or(0) as usize;
                let fitting =
                    groups.iter().skip(lowest).position(|(it, _)| it.texture == texture && it.clip == clip);
                let index = fitting.map_or(groups.len(), |offset| lowest + offset);
                groups.extend(fitting.is_none().then(|| (Batch { texture, clip, quads: 0 }, Vec::new())));
                groups[index].1.push(quad);
                rows.for_each(|row| tops[row].fill(index as u32));
            }
        }
    }
    let mut regrouped = DrawList::default();
    for (batch, quads) in groups {
        regrouped.append(DrawList { batches: vec![Batch { quads: quads.len(), ..batch }], quads });
    }
    regrouped
}

#[cfg(test)]
mod tests {
    use fairground_rules::{geometry::FIELD, rng::Rng};
    use fairground_ui::draw::{Color, Texture};

    use super::*;

    fn painted_at(list: &DrawList, point: Vec2) -> Vec<[u8; 4]> {
        let quads =
            list.batches_with_quads().filter(|(batch, _)| batch.clip.contains(point)).flat_map(|it| it.1);
        quads.filter(|quad| quad.bounds().contains(point)).map(|quad| quad.tint.0).collect()
    }

    #[test]
    fn there_are_fewer_batches_and_each_point_is_painted_in_the_same_order() {
        let (mut rng, mut list) = (Rng::new(1), DrawList::default());
        let anywhere = |rng: &mut Rng| Vec2::new(rng.between(-9.0, 1289.0), rng.between(-9.0, 729.0));
        for index in 0..1_000_u16 {
            let (at, turn) = (anywhere(&mut rng), Vec2::from_angle(f32::from(rng.chance(0.1))));
            let corners =
                Rect::around(Vec2::ZERO, 70.0, 40.0).corners().map(|corner| at + turn.rotate(corner));
            let ([high, low], clip) = (index.to_be_bytes(), FIELD.grown(-30.0 * f32::from(index / 300)));
            let (x, y, tint) = (corners.map(|it| it.x), corners.map(|it| it.y), Color([high, low, 0, 255]));
            let quad = Quad { x, y, texture_corners: [Vec2::ZERO, Vec2::ONE], tint };
            list.push(Texture::Picture((index % 3).into()), clip, quad);
        }
        let areas = [Rect::new(0.0, 0.0, 640.0, 720.0), Rect::new(640.0, 128.0, 512.0, 256.0)];
        let result = regrouped(&list, &areas, FIELD.size().as_uvec2());
        assert!(result.batches.len() < list.batches.len() / 8, "{}", result.batches.len());
        for point in (0..3_000).map(|_| anywhere(&mut rng)) {
            let is_inside = areas.iter().any(|area| area.contains(point));
            assert_eq!(
                painted_at(&result, point),
                if is_inside { painted_at(&list, point) } else { Vec::new() }
            );
        }
    }
}
