//! Puts the canvas in the window, through Fyrox's graphics server. A scene would pay for lighting and tone
//! mapping in every frame, and the interface renderer for a depth buffer.

use fyrox::{
    core::{color::Color as EngineColor, math::Rect as EngineRect},
    graphics::{
        error::FrameworkError,
        framebuffer::{Attachment, GpuFrameBuffer},
        gpu_texture::GpuTexture,
        server::GraphicsServer,
    },
};
use glam::{IVec2, UVec2, Vec2};

use super::{
    gl,
    quads::{Quads, Target},
    textures::Textures,
};
use crate::{
    draw::{Canvas, Color, DrawList, Texture},
    ui::theme,
};

pub(super) struct Presenter {
    quads: Quads,
    textures: Textures,
    /// Both are of the field's size in the window. The window's own buffer has a depth, which makes it slow to draw in.
    still: Layer,
    frame: Layer,
}

struct Layer {
    texture: GpuTexture,
    buffer: GpuFrameBuffer,
    size: UVec2,
}

impl Presenter {
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        let (still, frame) = (Layer::new(server, UVec2::ONE)?, Layer::new(server, UVec2::ONE)?);
        Ok(Self { quads: Quads::new(server)?, textures: Textures::new(server)?, still, frame })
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
        self.textures.update_glyphs(server, &mut canvas.glyphs);
        if let Some(still) = canvas.new_still.take() {
            self.draw(&still, &self.still.buffer.clone(), server)?;
        }
        self.draw(&canvas.list, &self.frame.buffer.clone(), server)?;

        let back_buffer = server.back_buffer();
        if size != window {
            clear(&back_buffer, Some(theme::INK));
        }
        // The window lies bottom row first.
        let top_left = IVec2::new(corner.x, window.y as i32 - corner.y);
        self.frame.copy_to(&back_buffer, top_left, top_left + size.as_ivec2() * IVec2::new(1, -1));
        gl::allow_drawing(server, false);
        Ok(())
    }

    fn draw(
        &mut self,
        list: &DrawList,
        buffer: &GpuFrameBuffer,
        server: &dyn GraphicsServer,
    ) -> Result<(), FrameworkError> {
        self.textures.load(server, list)?;
        let size = self.frame.size;
        let copied = usize::from(begins_with_plain_still(list, size));
        if copied == 1 {
            self.still.copy_to(buffer, IVec2::ZERO, size.as_ivec2());
        } else {
            clear(buffer, Some(theme::INK));
        }
        let batches = list.batches[copied..].iter().map(|batch| match batch.texture {
            Texture::Sheet(sheet, halvings) => (batch, self.textures.sheet((sheet, halvings))),
            Texture::Glyphs => (batch, &self.textures.glyphs),
            Texture::Still => (batch, &self.still.texture),
        });
        self.quads.draw(&list.vertices[4 * copied..], batches, &Target { buffer, size })
    }
}

/// Whether the still layer comes first, neither moved nor tinted, so that copying it will do.
fn begins_with_plain_still(list: &DrawList, size: UVec2) -> bool {
    let (Some(batch), [first, _, opposite, ..]) = (list.batches.first(), &list.vertices[..]) else {
        return false;
    };
    let is_in_place = first.position == Vec2::ZERO && opposite.position.abs_diff_eq(size.as_vec2(), 0.01);
    let is_whole = batch.quads == 1 && batch.clip.size() == size.as_vec2();
    batch.texture == Texture::Still && is_whole && is_in_place && first.tint == Color::WHITE
}

impl Layer {
    fn new(server: &dyn GraphicsServer, size: UVec2) -> Result<Self, FrameworkError> {
        let texture = gl::create_texture(server, size)?;
        Ok(Self {
            buffer: server.create_frame_buffer(None, vec![Attachment::color(texture.clone())])?,
            texture,
            size,
        })
    }

    fn copy_to(&self, target: &GpuFrameBuffer, from: IVec2, to: IVec2) {
        // Clearing nothing is the one way to lift the last batch's clip, which would cut the copy too.
        clear(target, None);
        let size = self.size.as_ivec2();
        self.buffer.blit_to(target, 0, 0, size.x, size.y, from.x, from.y, to.x, to.y, true, false, false);
    }
}

fn clear(buffer: &GpuFrameBuffer, color: Option<Color>) {
    let color = color.map(|Color([red, green, blue, alpha])| EngineColor::from_rgba(red, green, blue, alpha));
    // OpenGL clears the whole buffer, whatever the viewport.
    buffer.clear(EngineRect::new(0, 0, 1, 1), color, None, None);
}
