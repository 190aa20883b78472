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
    render_target::Layer,
    textures::{Fidelity, Textures},
};

pub struct Presenter {
    quads: Quads,
    textures: Textures,
    /// Both are of the field's size in the window. The window's own buffer has a depth, which makes it slow to draw in.
    still: Layer,
    frame: Layer,
    /// Of the whole window, if the field does not fill it.
    surround: Option<Layer>,
}

impl Presenter {
    pub fn new(server: &dyn GraphicsServer, decoding: Decoding) -> Result<Self, FrameworkError> {
        let (still, frame) = (Layer::new(server, UVec2::ONE)?, Layer::new(server, UVec2::ONE)?);
        Ok(Self {
            quads: Quads::new(server)?,
            textures: Textures::new(server, decoding)?,
            still,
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
            (self.still, self.frame) = (Layer::new(server, size)?, Layer::new(server, size)?);
        }
        self.textures.begin_frame(server, &mut canvas.glyphs);
        let still = canvas.new_still.take();
        self.surround.take_if(|layer| layer.size != window);
        let surround = (self.surround.is_none() && window != size).then(|| letterbox::surround(window));
        let fidelity = if still.is_some() || surround.is_some() { Fidelity::Exact } else { Fidelity::Soon };
        let lists = still.iter().chain(&surround).chain([&canvas.list]);
        self.textures.load(server, lists.flat_map(DrawList::sheets), fidelity, size)?;
        if let Some(still) = &still {
            self.draw(still, &self.still.clone(), server)?;
        }
        if let Some(surround) = &surround {
            let layer = self.surround.insert(Layer::new(server, window)?).clone();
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
        layer: &Layer,
        server: &dyn GraphicsServer,
    ) -> Result<(), FrameworkError> {
        let Layer { buffer, size, .. } = layer;
        let offset = offset_of_plain_still(list, *size);
        match offset {
            Some(offset) => self.still.copy_moved(offset, buffer),
            None => layer.fill(theme::INK),
        }
        let copied = usize::from(offset.is_some());
        let batches = list.batches[copied..].iter().map(|batch| match batch.texture {
            Texture::Sheet(sheet, halvings) => (batch, self.textures.sheet((sheet, halvings))),
            Texture::Glyphs => (batch, &self.textures.glyphs),
            Texture::Still => (batch, &self.still.texture),
        });
        self.quads.draw(server, &list.vertices.as_chunks().0[copied..], batches, buffer, *size)
    }
}

/// Where the still layer lies, if it comes first, untinted and on whole pixels, so that copying it will do.
fn offset_of_plain_still(list: &DrawList, size: UVec2) -> Option<IVec2> {
    let (Some(batch), [first, _, opposite, ..]) = (list.batches.first(), &list.vertices[..]) else {
        return None;
    };
    let offset = first.position.round();
    let is_aligned = first.position == offset && opposite.position.abs_diff_eq(offset + size.as_vec2(), 0.01);
    let is_whole = batch.quads == 1 && batch.clip.size() == size.as_vec2();
    (batch.texture == Texture::Still && is_whole && is_aligned && first.tint == Color::WHITE)
        .then(|| offset.as_ivec2())
}
