//! Puts the canvas in the window, through Fyrox's graphics server. A scene would pay for lighting and tone
//! mapping in every frame, and the interface renderer for a depth buffer.

use fairground_ui::{
    draw::{Canvas, Color, DrawList, Texture},
    letterbox,
    widgets::theme,
};
use fyrox_graphics::{error::FrameworkError, server::GraphicsServer};
use glam::{IVec2, UVec2};

use super::{
    decoding::Decoding,
    gl,
    quads::Quads,
    render_target::RenderTarget,
    textures::{Fidelity, Textures},
};

pub struct Presenter {
    quads: Quads,
    textures: Textures,
    /// Both are of the field's size in the window. The window's own buffer has a depth, which makes it slow to draw in.
    static_layer: RenderTarget,
    frame: RenderTarget,
    /// Of the whole window, if the field does not fill it.
    surround: Option<RenderTarget>,
}

impl Presenter {
    pub fn new(server: &dyn GraphicsServer, decoding: Decoding) -> Result<Self, FrameworkError> {
        let (static_layer, frame) =
            (RenderTarget::new(server, UVec2::ONE)?, RenderTarget::new(server, UVec2::ONE)?);
        Ok(Self {
            quads: Quads::new(server)?,
            textures: Textures::new(server, decoding)?,
            static_layer,
            frame,
            surround: None,
        })
    }

    pub fn present(
        &mut self,
        canvas: &mut Canvas,
        window: UVec2,
        server: &dyn GraphicsServer,
    ) -> Result<(), FrameworkError> {
        let (corner, size) = (canvas.viewport.corner.as_ivec2(), canvas.viewport.size);
        gl::allow_drawing(server, true);
        if self.frame.size != size {
            (self.static_layer, self.frame) =
                (RenderTarget::new(server, size)?, RenderTarget::new(server, size)?);
        }
        self.textures.begin_frame(server, &mut canvas.glyphs);
        let static_layer = canvas.new_static_layer.take();
        self.surround.take_if(|layer| layer.size != window);
        let surround = (self.surround.is_none() && window != size).then(|| letterbox::surround(window));
        let fidelity =
            if static_layer.is_some() || surround.is_some() { Fidelity::Exact } else { Fidelity::Soon };
        let lists = static_layer.iter().chain(&surround).chain([&canvas.list]);
        self.textures.load(server, lists.flat_map(DrawList::atlases), fidelity, size)?;
        if let Some(static_layer) = &static_layer {
            self.draw(static_layer, &self.static_layer.clone(), server)?;
        }
        if let Some(surround) = &surround {
            let layer = self.surround.insert(RenderTarget::new(server, window)?).clone();
            self.draw(surround, &layer, server)?;
        }
        self.draw(&canvas.list, &self.frame.clone(), server)?;
        self.copy_to_window(corner, window, server);
        gl::allow_drawing(server, false);
        Ok(())
    }

    fn copy_to_window(&self, corner: IVec2, window: UVec2, server: &dyn GraphicsServer) {
        let size = self.frame.size;
        let back_buffer = server.back_buffer();
        // The window lies bottom row first.
        let in_window = |point: IVec2| IVec2::new(point.x, window.y as i32 - point.y);
        let (far_corner, end) = (corner + size.as_ivec2(), window.as_ivec2());
        if let Some(surround) = &self.surround {
            let is_beside = size.y == window.y;
            let [before, after] = if is_beside {
                [corner.with_y(end.y), far_corner.with_y(0)]
            } else {
                [corner.with_x(end.x), far_corner.with_x(0)]
            };
            for bar in [[IVec2::ZERO, before], [after, end]] {
                surround.copy(bar, &back_buffer, bar.map(in_window));
            }
        }
        self.frame.copy(self.frame.whole(), &back_buffer, [corner, far_corner].map(in_window));
    }

    fn draw(
        &mut self,
        list: &DrawList,
        layer: &RenderTarget,
        server: &dyn GraphicsServer,
    ) -> Result<(), FrameworkError> {
        let RenderTarget { buffer, size, .. } = layer;
        let offset = static_layer_offset(list, *size);
        match offset {
            Some(offset) => self.static_layer.copy_moved(offset, buffer),
            None => layer.fill(theme::INK),
        }
        let copied = usize::from(offset.is_some());
        let batches = list.batches[copied..].iter().map(|batch| match batch.texture {
            Texture::Atlas(atlas, halvings) => (batch, self.textures.atlas((atlas, halvings))),
            Texture::Glyphs => (batch, &self.textures.glyphs),
            Texture::StaticLayer => (batch, &self.static_layer.texture),
        });
        self.quads.draw(server, &list.vertices.as_chunks().0[copied..], batches, buffer, *size)
    }
}

/// Where the still layer lies, if it comes first, untinted and on whole pixels, so that copying it will do.
fn static_layer_offset(list: &DrawList, size: UVec2) -> Option<IVec2> {
    let (Some(batch), [first, _, opposite, ..]) = (list.batches.first(), &list.vertices[..]) else {
        return None;
    };
    let offset = first.position.round();
    let is_aligned = first.position == offset && opposite.position.abs_diff_eq(offset + size.as_vec2(), 0.01);
    let is_whole = batch.quads == 1 && batch.clip.size() == size.as_vec2();
    (batch.texture == Texture::StaticLayer && is_whole && is_aligned && first.tint == Color::WHITE)
        .then(|| offset.as_ivec2())
}
