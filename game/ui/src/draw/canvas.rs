//! The picture of one frame.
//!
//! Without a graphics card a frame costs what its pixels cost, so the canvas drops what is out of
//! sight, and merges whatever does not move into one [static layer](Canvas::static_layer).

use std::hash::{BuildHasher, Hash};

use fairground_rules::{
    geometry::{FIELD, Rect},
    level::PictureName,
};
use fnv::FnvBuildHasher;
use glam::{Affine2, UVec2, Vec2};

use super::{
    Atlas, Color, DrawList, LoadedPicture, PictureCache, Quad, Sprite, Texture, Viewport,
    glyph_cache::GlyphCache, quad::Corners,
};
use crate::{ease, input::ActiveBindings};

/// A sprite may be enlarged by this much before it needs a finer texture.
const BLUR_TOLERANCE: f32 = 1.15;

/// What applies to everything that is drawn next.
#[derive(Clone, Copy)]
pub struct DrawState {
    /// From the caller's coordinates to window pixels.
    pub transform: Affine2,
    /// Multiplies every colour. Dimming this way costs nothing, where an overlay would cost a whole layer.
    pub tint: Color,
    clip: Rect,
    /// Window pixels to one of the caller's, not counting passing animation. It chooses the detail of textures.
    pub(crate) detail: f32,
}

impl DrawState {
    fn filling(viewport: Viewport) -> Self {
        let clip = Rect { min: Vec2::ZERO, max: viewport.size.as_vec2() };
        Self {
            transform: Affine2::from_scale(viewport.scale()),
            tint: Color::WHITE,
            clip,
            detail: viewport.scale().x,
        }
    }
}

/// Collects the quads of a frame.
pub struct Canvas {
    /// Change it through [`Self::with`] and its like, or put it back afterwards.
    pub state: DrawState,
    /// Whether the player has asked for reduced motion.
    pub reduced_motion: bool,
    /// What prompts show.
    pub bindings: ActiveBindings,
    /// While touch is the device in use, the least side of something to press.
    pub touch_target: Option<f32>,
    /// Where the field lies in the window.
    pub viewport: Viewport,
    /// This frame's quads.
    pub list: DrawList,
    /// What the static layer must be redrawn from, if it has changed.
    pub new_static_layer: Option<DrawList>,
    /// The letters that the quads refer to.
    pub glyphs: GlyphCache,
    /// For the letters that the built-in font lacks.
    pub fonts: super::FontCache,
    /// What an input method is composing, for the text field that is being typed in to show.
    pub preedit: String,
    /// The users' pictures that they refer to.
    pub pictures: PictureCache,
    /// The atlases that the renderer has. With no renderer, all count as loaded.
    pub loaded_atlases: Option<Vec<&'static Atlas>>,
    /// Those for want of which [`Self::if_loaded`] drew nothing, and how often each is to be halved.
    pub wanted_atlases: Vec<(&'static Atlas, u8)>,
    static_layer_key: Option<(u64, UVec2)>,
    is_in_static_layer: bool,
}

impl Default for Canvas {
    fn default() -> Self {
        let viewport = Viewport::default();
        Self {
            state: DrawState::filling(viewport),
            reduced_motion: false,
            bindings: ActiveBindings::default(),
            touch_target: None,
            viewport,
            list: DrawList::default(),
            new_static_layer: None,
            glyphs: GlyphCache::default(),
            fonts: super::FontCache::default(),
            preedit: String::new(),
            pictures: PictureCache::default(),
            loaded_atlases: None,
            wanted_atlases: Vec::new(),
            static_layer_key: None,
            is_in_static_layer: false,
        }
    }
}

impl Canvas {
    /// One whose coordinates are a whole window's pixels, with textures to suit a field at this scale.
    pub(crate) fn covering(window: UVec2, detail: f32) -> Self {
        let clip = Rect { min: Vec2::ZERO, max: window.as_vec2() };
        Self {
            state: DrawState { transform: Affine2::IDENTITY, tint: Color::WHITE, clip, detail },
            ..Self::default()
        }
    }

    /// Every atlas that this frame and its new static layer are painted with, and how often each is halved.
    pub fn atlases(&self) -> impl Iterator<Item = (&'static Atlas, u8)> {
        self.new_static_layer.iter().chain([&self.list]).flat_map(DrawList::atlases)
    }

    /// Begins a frame.
    pub fn clear(&mut self) {
        self.list.quads.clear();
        self.list.batches.clear();
        self.state = DrawState::filling(self.viewport);
        // The static layer does not outlast a change of size, even one in which nothing asked for it.
        if self.glyphs.clear_if_full() | self.fonts.poll() | self.pictures.begin_frame()
            || self.static_layer_key.is_some_and(|(_, size)| size != self.viewport.size)
        {
            self.static_layer_key = None;
        }
    }

    /// Begins one of several pictures of a frame, in place of the field: so many pixels, `scale` of them to one of the
    /// caller's. It has no static layer.
    pub fn begin_panel(&mut self, size: UVec2, scale: f32) {
        self.list.quads.clear();
        self.list.batches.clear();
        let (transform, clip) =
            (Affine2::from_scale(Vec2::splat(scale)), Rect { min: Vec2::ZERO, max: size.as_vec2() });
        (self.state, self.is_in_static_layer) =
            (DrawState { transform, tint: Color::WHITE, clip, detail: scale }, true);
    }

    /// Has the next frame drawn whole, for a renderer that has lost its textures.
    pub fn invalidate(&mut self) {
        (self.glyphs, self.static_layer_key) = (GlyphCache::default(), None);
        self.pictures = PictureCache::default();
    }

    /// Draws something that no frame should wait for, unless its art has yet to load. Says whether it did.
    pub fn if_loaded(&mut self, draw: impl FnOnce(&mut Self)) -> bool {
        let below = std::mem::take(&mut self.list);
        draw(self);
        let drawn = std::mem::replace(&mut self.list, below);
        let is_missing = |(atlas, _): &(&Atlas, u8)| {
            self.loaded_atlases.as_ref().is_some_and(|loaded| !loaded.contains(atlas))
        };
        let missing = Vec::from_iter(drawn.atlases().filter(is_missing));
        if missing.is_empty() {
            self.list.append(drawn);
        }
        self.wanted_atlases.extend(&missing);
        missing.is_empty()
    }

    /// A stored picture whose longer side is to be about so many pixels. Until it has come there is none, and it is
    /// asked for.
    pub fn picture(&mut self, name: &PictureName, side: f32) -> Option<LoadedPicture> {
        self.pictures.get(name, side * self.state.detail)
    }

    /// The clock for decorative motion. With reduced motion it stands still.
    pub fn ambient_time(&self, time: f64) -> f64 {
        if self.reduced_motion { 0.0 } else { time }
    }

    /// The scale of something that springs up from `least` as `share` goes from 0 to 1, unless motion is reduced.
    pub fn pop_in_scale(&self, least: f32, share: f32) -> f32 {
        if self.reduced_motion { 1.0 } else { least + (1.0 - least) * ease::overshoot(share) }
    }

    /// Draws with a further transform.
    pub fn with(&mut self, transform: Affine2, draw: impl FnOnce(&mut Self)) {
        self.with_state(DrawState { transform: self.state.transform * transform, ..self.state }, draw);
    }

    /// Draws everything moved by `offset`, to the nearest window pixel, so that scrolling does not shimmer.
    pub fn shifted(&mut self, offset: Vec2, draw: impl FnOnce(&mut Self)) {
        let mut state = self.state;
        state.transform.translation += state.transform.transform_vector2(offset).round();
        self.with_state(state, draw);
    }

    /// Draws with a further tint.
    pub fn tinted(&mut self, tint: Color, draw: impl FnOnce(&mut Self)) {
        self.with_state(DrawState { tint: self.state.tint * tint, ..self.state }, draw);
    }

    /// Draws only within `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let pixel = |point: Vec2| {
            self.state
                .transform
                .transform_point2(point)
                .round()
                .clamp(self.state.clip.min, self.state.clip.max)
        };
        self.with_state(
            DrawState { clip: Rect { min: pixel(area.min), max: pixel(area.max) }, ..self.state },
            draw,
        );
    }

    /// Draws only within some areas that lie apart, so that no pixel is spent on what will be covered. Unlike a
    /// [clip](Self::clipped) it cuts up the quads, which costs no draw calls. A rotated quad is drawn whole.
    pub fn cropped_to(&mut self, areas: &[Rect], draw: impl FnOnce(&mut Self)) {
        let pixel = |point: Vec2| self.state.transform.transform_point2(point).round();
        let areas =
            Vec::from_iter(areas.iter().map(|area| Rect { min: pixel(area.min), max: pixel(area.max) }));
        let below = std::mem::take(&mut self.list);
        draw(self);
        for (batch, quads) in std::mem::replace(&mut self.list, below).batches_with_quads() {
            for quad in quads {
                let is_rotated = quad.aligned_size().is_none();
                let parts = areas.iter().filter(|area| !is_rotated && area.overlaps(quad.bounds()));
                for part in parts.map(|&area| quad.cropped(area)).chain(is_rotated.then_some(*quad)) {
                    self.list.push(batch.texture, batch.clip, part);
                }
            }
        }
    }

    /// Draws a whole field, shrunk into `area`. Its static layer is drawn like the rest, and is not kept.
    pub fn inset(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let scale = area.size() / FIELD.size();
        let was_in_static_layer = std::mem::replace(&mut self.is_in_static_layer, true);
        self.clipped(area, |canvas| {
            canvas.state.detail *= scale.x;
            canvas.with(Affine2::from_scale_angle_translation(scale, 0.0, area.min), draw);
        });
        self.is_in_static_layer = was_in_static_layer;
    }

    /// Draws larger by `zoom`, with the caller's origin at the window pixel nearest to `origin`.
    pub fn zoomed(&mut self, zoom: f32, origin: Vec2, draw: impl FnOnce(&mut Self)) {
        self.shifted(origin, |canvas| {
            canvas.state.detail *= zoom;
            canvas.with(Affine2::from_scale(Vec2::splat(zoom)), draw);
        });
    }

    /// Covers the field with a layer that does not move. `draw` is called only when `key` or the window's
    /// size has changed, and must paint every pixel. There is one such layer, so call this once a frame.
    pub fn static_layer(&mut self, key: impl Hash, draw: impl FnOnce(&mut Self)) {
        if self.is_in_static_layer {
            return draw(self);
        }
        let key = Some((FnvBuildHasher::default().hash_one(key), self.viewport.size));
        if std::mem::replace(&mut self.static_layer_key, key) != key {
            let frame = std::mem::take(&mut self.list);
            self.is_in_static_layer = true;
            self.pictures.begin_static_layer();
            self.with_state(DrawState::filling(self.viewport), draw);
            self.pictures.is_drawing_static_layer = false;
            self.is_in_static_layer = false;
            self.new_static_layer = Some(std::mem::replace(&mut self.list, frame));
        }
        self.push(
            Texture::StaticLayer,
            Corners::from(FIELD.corners()).transformed(self.state.transform),
            Rect { min: Vec2::ZERO, max: Vec2::ONE },
            Color::WHITE,
        );
    }

    /// Paints a sprite onto any four corners, given clockwise from its top left.
    pub fn quad(&mut self, sprite: Sprite, corners: [Vec2; 4], tint: Color) {
        self.sprite_quads(sprite, corners.into(), tint, 1.0, [Vec2::ZERO]);
    }

    /// A quad for each offset.
    #[inline(always)]
    pub(crate) fn sprite_quads(
        &mut self,
        sprite: Sprite,
        corners: Corners,
        tint: Color,
        enlargement: f32,
        offsets: impl IntoIterator<Item = Vec2>,
    ) {
        let scale = self.state.detail * if enlargement > 1.0 { enlargement } else { 1.0 };
        // With a third halving, neighbours in an atlas would run into each other.
        let halvings = u8::from(scale <= BLUR_TOLERANCE) + u8::from(scale <= BLUR_TOLERANCE / 2.0);
        let transform = self.state.transform;
        let pixels = corners.transformed(transform);
        let copies = offsets.into_iter().map(|offset| pixels.shifted(transform.transform_vector2(offset)));
        self.push_all(Texture::Atlas(sprite.atlas, halvings), copies, sprite.texture_area(), tint);
    }

    #[inline(always)]
    pub(crate) fn push(
        &mut self,
        texture: Texture,
        pixels: impl Into<Corners>,
        texture_area: Rect,
        tint: Color,
    ) {
        self.push_all(texture, [pixels.into()], texture_area, tint);
    }

    #[inline(always)]
    fn push_all(
        &mut self,
        texture: Texture,
        copies: impl IntoIterator<Item = Corners>,
        texture_area: Rect,
        tint: Color,
    ) {
        let (tint, clip, before) = (tint * self.state.tint, self.state.clip, self.list.quads.len());
        for pixels in copies {
            if tint.0[3] > 0 && pixels.may_overlap(clip) {
                self.list.quads.push(Quad::new(pixels, texture_area, tint));
            }
        }
        self.list.batch_last(self.list.quads.len() - before, texture, clip);
    }

    fn with_state(&mut self, state: DrawState, draw: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.state, state);
        draw(self);
        self.state = before;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::art;

    #[test]
    fn what_is_out_of_sight_costs_no_quad_and_the_rest_shares_a_batch() {
        let mut canvas = Canvas::default();
        for x in [-50.0, 10.0, 600.0, 1400.0] {
            art::DOT.at(Vec2::new(x, 100.0)).draw(&mut canvas);
        }
        assert_eq!(canvas.list.batches.iter().map(|batch| batch.quads).collect::<Vec<usize>>(), [2]);
    }

    #[test]
    fn copies_are_the_quads_that_the_sprite_would_be_one_at_a_time() {
        let places = [Vec2::new(-500.0, 10.0), Vec2::new(10.0, 20.0), Vec2::new(300.0, 64.0)];
        let corners = |draw: &dyn Fn(&mut Canvas)| {
            let mut canvas = Canvas::default();
            canvas.zoomed(2.0, Vec2::new(8.0, 4.0), draw);
            (canvas.list.batches.len(), Vec::from_iter(canvas.list.quads.iter().map(Quad::corners)))
        };
        let together = corners(&|canvas| art::DOT.at(Vec2::X).scaled(0.5).draw_copies(canvas, places));
        let apart = corners(&|canvas| {
            places.iter().for_each(|&at| art::DOT.at(at + Vec2::X).scaled(0.5).draw(canvas))
        });
        assert!(together == apart && together.1.len() == 2);
    }

    #[test]
    fn cropping_to_areas_leaves_the_parts_in_them_and_a_rotated_quad_whole() {
        let (mut canvas, areas) =
            (Canvas::default(), [0.0, 60.0, 500.0].map(|x| Rect::new(x, 0.0, 40.0, 50.0)));
        canvas.cropped_to(&areas, |canvas| {
            canvas.fill(Rect::new(10.0, 20.0, 80.0, 80.0), Color::WHITE);
            art::DOT.at(Vec2::new(50.0, 30.0)).scaled(4.0).facing(Vec2::ONE.normalize()).draw(canvas);
        });
        let bounds = Vec::from_iter(canvas.list.quads.iter().map(Quad::bounds));
        assert_eq!(bounds[..2], [Rect::new(10.0, 20.0, 30.0, 30.0), Rect::new(60.0, 20.0, 30.0, 30.0)]);
        assert_eq!(bounds.len(), 3);
    }

    #[test]
    fn what_can_wait_is_left_out_and_asked_for_until_its_art_has_loaded() {
        for (loaded, is_drawn) in [(art::CURTAIN.atlas, false), (art::DOT.atlas, true)] {
            let mut canvas = Canvas { loaded_atlases: Some(vec![loaded]), ..Canvas::default() };
            assert_eq!(canvas.if_loaded(|canvas| art::DOT.at(FIELD.center()).draw(canvas)), is_drawn);
            assert_eq!(
                [canvas.list.batches.len(), 1 - canvas.wanted_atlases.len()],
                [usize::from(is_drawn); 2]
            );
        }
    }

    #[test]
    fn the_static_layer_is_drawn_again_only_for_a_new_key_or_a_new_size() {
        let mut canvas = Canvas::default();
        let mut is_redrawn = |key: u8, width: u32| {
            canvas.viewport = Viewport::fitting(UVec2::new(width, 2000));
            canvas.clear();
            canvas.static_layer(key, |_| {});
            canvas.new_static_layer.take().is_some()
        };
        assert_eq!(
            [is_redrawn(1, 800), is_redrawn(1, 800), is_redrawn(2, 800), is_redrawn(2, 900)],
            [true, false, true, true]
        );
    }
}
