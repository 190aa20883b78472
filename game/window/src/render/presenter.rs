//! Puts the canvas in the window, through Fyrox's graphics server. A scene would pay for lighting and tone
//! mapping in every frame, and the interface renderer for a depth buffer.

use fairground_rules::geometry::Rect;
use fairground_ui::{
    draw::{Canvas, Color, DrawList, Texture, Viewport},
    letterbox,
    widgets::theme,
};
use fyrox_graphics::{error::FrameworkError, server::GraphicsServer};
use glam::{IVec2, UVec2, Vec2};

use super::{
    IS_TUNED_FOR_SOFTWARE,
    atlas_loader::AtlasLoader,
    damage::DamageTracker,
    gl, occlusion,
    quad_renderer::QuadRenderer,
    regrouping::regrouped,
    render_target::{self, RenderTarget},
    texture_cache::{Fidelity, TextureCache},
};

/// Panels take turns with the atlases, so room is kept for those out of use as if for a field of this size.
const PANELS_SIZE: UVec2 = UVec2::splat(2_048);

/// With no more than this, regrouping would cost more than it saves.
const FEW_BATCHES: usize = 24;

/// Renders each frame off screen, and copies the latest to the window.
pub struct Presenter {
    renderer: QuadRenderer,
    textures: TextureCache,
    /// Both are of the field's size in the window. The window's own buffer has a depth, which makes it slow to draw in.
    static_layer: RenderTarget,
    frame: RenderTarget,
    static_layer_damage: DamageTracker,
    frame_damage: DamageTracker,
    /// One texel of the colour that lies behind everything.
    ink: RenderTarget,
    /// Of the whole window, if the field does not fill it.
    letterbox: Option<RenderTarget>,
    /// The size of window that the latest frame was rendered for.
    window: UVec2,
}

impl Presenter {
    /// With nothing rendered yet.
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        let ink = RenderTarget::new(server, UVec2::ONE)?;
        gl::allow_drawing(server, true);
        render_target::fill(&ink.buffer, theme::INK);
        Ok(Self {
            static_layer_damage: DamageTracker::default(),
            frame_damage: DamageTracker::default(),
            ink,
            renderer: QuadRenderer::new(server)?,
            textures: TextureCache::new(server)?,
            static_layer: RenderTarget::new(server, UVec2::ONE)?,
            frame: RenderTarget::new(server, UVec2::ONE)?,
            letterbox: None,
            window: UVec2::ZERO,
        })
    }

    /// Renders the canvas, unless one of its atlases is still on its way. Says whether it did.
    /// If not, the frame before is kept, and the canvas keeps its new static layer for the next try.
    pub fn render(
        &mut self,
        canvas: &mut Canvas,
        window: UVec2,
        atlases: &mut AtlasLoader,
        server: &dyn GraphicsServer,
    ) -> Result<bool, FrameworkError> {
        let size = canvas.viewport.size;
        self.textures.begin_frame(server, &mut canvas.glyphs);
        self.textures.upload_pictures(server, &mut canvas.pictures)?;
        let bars = (window != self.window && window != size).then(|| letterbox::bars(window));
        let is_kept = canvas.new_static_layer.is_some() || bars.is_some();
        let fidelity = if is_kept { Fidelity::Exact } else { Fidelity::Nearest };
        let keys = canvas.atlases().chain(bars.iter().flat_map(DrawList::atlases));
        if !self.textures.load(server, atlases, keys, fidelity, size)? {
            return Ok(false);
        }
        canvas.wanted_atlases.drain(..).for_each(|key| self.textures.load_early(atlases, key));
        let loaded = canvas.loaded_atlases.get_or_insert_default();
        loaded.clear();
        loaded.extend(self.textures.loaded());
        gl::allow_drawing(server, true);
        if self.frame.size != size {
            (self.static_layer, self.frame) =
                (RenderTarget::new(server, size)?, RenderTarget::new(server, size)?);
            (self.static_layer_damage, self.frame_damage) = Default::default();
        }
        if std::mem::replace(&mut self.window, window) != window {
            self.letterbox = None;
        }
        if let Some(list) = canvas.new_static_layer.take() {
            let changed = self.static_layer_damage.changed_areas(&list, size, self.textures.revision);
            match (&changed, static_layer_offset(&canvas.list, size)) {
                (Some(areas), Some(IVec2::ZERO)) => {
                    areas.iter().for_each(|&it| self.frame_damage.invalidate(it))
                }
                _ => self.frame_damage = DamageTracker::default(),
            }
            self.draw(&list, changed, &self.static_layer.clone(), server)?;
        }
        if let Some(bars) = &bars {
            let target = self.letterbox.insert(RenderTarget::new(server, window)?).clone();
            self.draw(bars, None, &target, server)?;
        }
        let changed = self.frame_damage.changed_areas(&canvas.list, size, self.textures.revision);
        self.draw(&canvas.list, changed, &self.frame.clone(), server)?;
        Ok(true)
    }

    /// Renders a [panel](Canvas::begin_panel) for someone else to show, unless one of its atlases is still on its way.
    /// Says whether it did.
    pub fn render_into(
        &mut self,
        canvas: &mut Canvas,
        target: &RenderTarget,
        atlases: &mut AtlasLoader,
        server: &dyn GraphicsServer,
    ) -> Result<bool, FrameworkError> {
        self.textures.begin_frame(server, &mut canvas.glyphs);
        self.textures.upload_pictures(server, &mut canvas.pictures)?;
        let is_loaded =
            self.textures.load(server, atlases, canvas.atlases(), Fidelity::Exact, PANELS_SIZE)?;
        if is_loaded {
            self.draw(&canvas.list, None, target, server)?;
        }
        Ok(is_loaded)
    }

    /// Copies the latest frame that was rendered to the window, scaled if the window has changed since.
    pub fn present(&self, window: UVec2, server: &dyn GraphicsServer) {
        gl::allow_drawing(server, true);
        let (Viewport { corner, size }, back_buffer) = (Viewport::fitting(window), server.back_buffer());
        // The window lies bottom row first.
        let in_window = |point: IVec2| IVec2::new(point.x, window.y as i32 - point.y);
        let (corner, end) = (corner.as_ivec2(), window.as_ivec2());
        let far_corner = corner + size.as_ivec2();
        if window != self.window {
            render_target::fill(&back_buffer, theme::INK);
        } else if let Some(letterbox) = &self.letterbox {
            let is_beside = size.y == window.y;
            let [before, after] = if is_beside {
                [corner.with_y(end.y), far_corner.with_y(0)]
            } else {
                [corner.with_x(end.x), far_corner.with_x(0)]
            };
            for bar in [[IVec2::ZERO, before], [after, end]] {
                letterbox.copy(bar, &back_buffer, bar.map(in_window));
            }
        }
        self.frame.copy(self.frame.whole(), &back_buffer, [corner, far_corner].map(in_window));
        gl::allow_drawing(server, false);
    }

    /// Draws the areas that have changed, or with none given, the whole target.
    fn draw(
        &mut self,
        list: &DrawList,
        changed: Option<Vec<Rect>>,
        target: &RenderTarget,
        server: &dyn GraphicsServer,
    ) -> Result<(), FrameworkError> {
        let RenderTarget { buffer, size, .. } = target;
        let offset = static_layer_offset(list, *size);
        let changed = changed.filter(|_| offset.is_none_or(|offset| offset == IVec2::ZERO));
        match (&changed, offset) {
            (Some(areas), _) if areas.is_empty() => return Ok(()),
            (Some(areas), Some(_)) => {
                areas.iter().for_each(|&area| self.static_layer.copy_area(area, buffer))
            }
            (Some(areas), None) => self.renderer.fill(server, areas, &self.ink.texture, buffer, *size)?,
            (None, Some(offset)) => self.static_layer.copy_moved(offset, buffer),
            (None, None) => render_target::fill(buffer, theme::INK),
        }
        let opacity = |texture: Texture| match texture {
            Texture::Atlas(atlas, halvings) => Some(self.textures.opacity((atlas, halvings))),
            Texture::Glyphs | Texture::Picture(_) | Texture::StaticLayer => None,
        };
        let visible = occlusion::without_hidden(list, *size, opacity);
        let list = visible.as_ref().unwrap_or(list);
        let is_worth_regrouping = IS_TUNED_FOR_SOFTWARE && list.batches.len() > FEW_BATCHES;
        let whole = is_worth_regrouping.then(|| vec![Rect { min: Vec2::ZERO, max: size.as_vec2() }]);
        let part = changed.or(whole).map(|areas| regrouped(list, &areas, *size));
        let batches = part.as_ref().unwrap_or(list).batches.iter().map(|batch| {
            let texture = match batch.texture {
                Texture::Atlas(atlas, halvings) => self.textures.atlas((atlas, halvings)),
                Texture::Glyphs => &self.textures.glyphs,
                Texture::Picture(id) => self.textures.picture(id),
                Texture::StaticLayer if offset.is_some() => return (batch, None),
                Texture::StaticLayer => &self.static_layer.texture,
            };
            (batch, Some(texture))
        });
        self.renderer.draw(server, &part.as_ref().unwrap_or(list).quads, batches, buffer, *size)
    }
}

/// Where the static layer lies, if it comes first, untinted and on whole pixels, so that copying it will do.
fn static_layer_offset(list: &DrawList, size: UVec2) -> Option<IVec2> {
    let (batch, [first, _, opposite, _]) = (list.batches.first()?, list.quads.first()?.vertices());
    let offset = first.position.round();
    let is_aligned = first.position == offset && opposite.position.abs_diff_eq(offset + size.as_vec2(), 0.01);
    let is_whole = batch.quads == 1 && batch.clip.size() == size.as_vec2();
    (batch.texture == Texture::StaticLayer && is_whole && is_aligned && first.tint == Color::WHITE)
        .then(|| offset.as_ivec2())
}
