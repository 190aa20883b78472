//! Leaves out what later quads hide. A level may heap thousands of things on one spot, and each would cost its pixels.

use fairground_rules::geometry::Rect;
use fairground_ui::draw::{DrawList, Quad, Texture};
use glam::{Affine2, IVec2, UVec2, Vec2};

use super::{IS_TUNED_FOR_SOFTWARE, opacity_map::OpacityMap};

/// Pixels along a cell, which is either covered or not.
const CELL: f32 = 4.0;
/// The work pays only in a picture of so many quads, which paints each pixel so many times.
const LEAST_QUADS: usize = 1_500;
const LEAST_OVERDRAW: f32 = 6.0;

/// The same picture in fewer quads, if it has so many that this is worth the work.
pub(super) fn without_hidden<'a>(
    list: &DrawList,
    size: UVec2,
    opacity: impl Fn(Texture) -> Option<&'a OpacityMap>,
) -> Option<DrawList> {
    let mut pixels_left = LEAST_OVERDRAW * size.as_vec2().element_product();
    let has_overdraw = |quad: &Quad| {
        pixels_left -= quad.bounds().size().element_product();
        pixels_left < 0.0
    };
    (IS_TUNED_FOR_SOFTWARE && list.quads.len() >= LEAST_QUADS && list.quads.iter().any(has_overdraw))
        .then_some(())?;

    let (mut covered, mut visible) = (CoveredCells::new(size), DrawList::default());
    let batches = Vec::from_iter(list.batches_with_quads());
    for &(batch, quads) in batches.iter().rev() {
        let map = opacity(batch.texture);
        for quad in quads.iter().rev() {
            let Some(open) = covered.open_part(quad.bounds().within(batch.clip)) else { continue };
            visible.push(batch.texture, batch.clip, quad.cropped(open));
            if let Some(map) = map.filter(|_| quad.tint.0[3] == u8::MAX) {
                let on_texture = TextureMapping::of(quad);
                covered.cover(open.within(batch.clip), |point| {
                    on_texture.at(point).is_some_and(|place| map.is_opaque_at(place))
                });
            }
        }
    }
    visible.quads.reverse();
    visible.batches.reverse();
    Some(visible)
}

/// One bit for each cell of the target, in columns of 64 cells' width.
struct CoveredCells {
    cells: IVec2,
    words: Vec<u64>,
}

impl CoveredCells {
    fn new(size: UVec2) -> Self {
        let cells = (size.as_vec2() / CELL).ceil().as_ivec2();
        Self { cells, words: vec![0; (cells.x as usize).div_ceil(64) * cells.y as usize] }
    }

    /// The rectangle round the cells of an area that are not covered yet.
    fn open_part(&self, area: Rect) -> Option<Rect> {
        let (min, max) = ((area.min / CELL).as_ivec2(), (area.max / CELL).as_ivec2() + 1);
        let (mut first, mut last) = (IVec2::MAX, IVec2::MIN);
        for (left, rows, wanted) in words_of(self.cells, min, max) {
            for (word, row) in
                self.words[rows].iter().zip(min.y.max(0)..).filter(|(word, _)| wanted & !**word != 0)
            {
                let open = wanted & !word;
                first = first.min(IVec2::new(left + open.trailing_zeros() as i32, row));
                last = last.max(IVec2::new(left + open.ilog2() as i32, row));
            }
        }
        (first.x <= last.x).then(|| Rect { min: first.as_vec2() * CELL, max: (last + 1).as_vec2() * CELL })
    }

    /// Covers each cell that lies wholly in an area, and whose corners are all opaque.
    fn cover(&mut self, area: Rect, is_opaque: impl Fn(Vec2) -> bool) {
        let (min, max) = ((area.min / CELL).ceil().as_ivec2(), (area.max / CELL).as_ivec2());
        for (left, rows, wanted) in words_of(self.cells, min, max) {
            for (word, row) in self.words[rows].iter_mut().zip(min.y.max(0)..) {
                let mut open = wanted & !*word;
                while let Some(bit) = open.checked_ilog2() {
                    let corner = IVec2::new(left + bit as i32, row).as_vec2() * CELL;
                    let cell = Rect { min: corner, max: corner + CELL };
                    *word |= u64::from(cell.corners().into_iter().all(&is_opaque)) << bit;
                    open ^= 1 << bit;
                }
            }
        }
    }
}

/// For each column of words under some cells: its first cell, its words, and the bits of each that are meant.
fn words_of(
    cells: IVec2,
    min: IVec2,
    max: IVec2,
) -> impl Iterator<Item = (i32, std::ops::Range<usize>, u64)> {
    let (min, max) = (min.max(IVec2::ZERO), max.min(cells));
    let columns = if min.cmplt(max).all() { min.x / 64..(max.x + 63) / 64 } else { 0..0 };
    columns.map(move |column| {
        let (left, top) = (64 * column, column * cells.y);
        let wanted = u64::MAX << (min.x - left).max(0) & u64::MAX >> (left + 64 - max.x).max(0);
        (left, (top + min.y) as usize..(top + max.y) as usize, wanted)
    })
}

/// From the target to a quad's texture, through the two triangles that it is drawn as.
struct TextureMapping {
    /// Each leads to a share of the quad's width and height, and holds on one side of its diagonal.
    triangles: [Affine2; 2],
    texture_corners: [Vec2; 2],
}

impl TextureMapping {
    fn of(quad: &Quad) -> Self {
        let [a, b, c, d] = quad.corners();
        let triangles = [(b - a, c - b), (c - d, d - a)]
            .map(|(across, down)| Affine2::from_cols(across, down, a).inverse());
        Self { triangles, texture_corners: quad.texture_corners }
    }

    fn at(&self, point: Vec2) -> Option<Vec2> {
        let upper = self.triangles[0].transform_point2(point);
        let share = if upper.x >= upper.y { upper } else { self.triangles[1].transform_point2(point) };
        let [min, max] = self.texture_corners;
        (share.cmpge(Vec2::ZERO).all() && share.cmple(Vec2::ONE).all()).then(|| min + (max - min) * share)
    }
}

#[cfg(test)]
mod tests {
    use fairground_rules::rng::Rng;
    use fairground_ui::draw::Color;

    use super::*;

    const SIZE: UVec2 = UVec2::new(300, 90);

    /// A disc on a texture of 64 texels.
    fn is_in_disc(place: Vec2) -> bool {
        place.distance(Vec2::splat(0.5)) < 0.45
    }

    /// The tints that show at a point, down to the first that is opaque there.
    fn seen_at(list: &DrawList, point: Vec2) -> Vec<[u8; 4]> {
        let quads =
            list.batches_with_quads().filter(|(batch, _)| batch.clip.contains(point)).flat_map(|it| it.1);
        let is_painted = |quad: &&Quad| {
            quad.bounds().contains(point) && TextureMapping::of(quad).at(point).is_some_and(is_in_disc)
        };
        let tints = Vec::from_iter(quads.filter(is_painted).map(|quad| quad.tint.0));
        tints[tints.iter().rposition(|tint| tint[3] == u8::MAX).unwrap_or(0)..].to_vec()
    }

    #[test]
    fn a_heap_loses_many_of_its_quads_and_looks_the_same() {
        let texel = |index: u32| {
            [0, 0, 0, 255 * u8::from(is_in_disc((UVec2::new(index % 64, index / 64).as_vec2() + 0.5) / 64.0))]
        };
        let map = OpacityMap::of(UVec2::splat(64), &Vec::from_iter((0..64 * 64).flat_map(texel)));
        let (mut rng, mut list) = (Rng::new(1), DrawList::default());
        for index in 0..3_000_u16 {
            let at = Vec2::new(rng.between(-10.0, 310.0), rng.between(-10.0, 100.0));
            let turn = Vec2::from_angle(if rng.chance(0.3) { rng.between(0.0, 6.0) } else { 0.0 });
            let corners =
                Rect::around(Vec2::ZERO, 40.0, 30.0).corners().map(|corner| at + turn.rotate(corner));
            let ([high, low], alpha) = (index.to_be_bytes(), if rng.chance(0.2) { 128 } else { 255 });
            let (x, y, tint) = (corners.map(|it| it.x), corners.map(|it| it.y), Color([high, low, 0, alpha]));
            let clip = Rect { min: Vec2::X * f32::from(index / 700) * 21.0, max: SIZE.as_vec2() };
            list.push(Texture::Glyphs, clip, Quad { x, y, texture_corners: [Vec2::ZERO, Vec2::ONE], tint });
        }
        let visible = without_hidden(&list, SIZE, |_| Some(&map)).unwrap();
        assert!(visible.quads.len() < list.quads.len() * 2 / 3, "{}", visible.quads.len());
        for _ in 0..500 {
            let point = Vec2::new(rng.between(0.0, 300.0), rng.between(0.0, 90.0));
            assert_eq!(seen_at(&visible, point), seen_at(&list, point), "at {point}");
        }
    }
}
