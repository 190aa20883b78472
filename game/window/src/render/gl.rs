//! The three things that Fyrox's graphics interface cannot ask of OpenGL.
#![expect(unsafe_code, reason = "every call of OpenGL is unsafe")]

use std::ops::Range;

use fyrox_graphics::{
    error::FrameworkError,
    gpu_texture::{GpuTexture, PixelKind},
    server::GraphicsServer,
};
use fyrox_graphics_gl::{
    server::{GlGraphicsServer, GlKind},
    texture::GlTexture,
};
use glam::UVec2;
use glow::{HasContext, PixelUnpackData};

/// A texture whose bytes the driver may keep in the window's own order. Software OpenGL then copies it to the
/// window as it is, and draws with it in 8 bits rather than in floating point.
pub(super) fn create_texture(server: &dyn GraphicsServer, size: UVec2) -> Result<GpuTexture, FrameworkError> {
    // The engine's own storage is replaced at once, so it is as small as can be.
    let texture = server.create_2d_render_target("", PixelKind::RGBA8, 1, 1)?;
    // OpenGL ES has no such order.
    let order = if backend(server).gl_kind() == GlKind::OpenGL { glow::BGRA } else { glow::RGBA };
    let (format, nothing) = (glow::RGBA as i32, PixelUnpackData::Slice(None));
    let [width, height] = size.as_ivec2().to_array();
    // SAFETY: no memory of ours is read.
    with_bound(server, &texture, |gl| unsafe {
        gl.tex_image_2d(glow::TEXTURE_2D, 0, format, width, height, 0, order, glow::UNSIGNED_BYTE, nothing);
    });
    Ok(texture)
}

/// Replaces some rows of a texture with the same rows of a picture that is `width` RGBA texels wide.
pub(super) fn write_rows(
    server: &dyn GraphicsServer,
    texture: &GpuTexture,
    picture: &[u8],
    width: usize,
    rows: Range<usize>,
) {
    let bytes = PixelUnpackData::Slice(Some(&picture[4 * width * rows.start..4 * width * rows.end]));
    let [top, width, height] = [rows.start, width, rows.len()].map(|count| count as i32);
    // SAFETY: the slice holds exactly the rows that are read, and a row of whole texels needs no padding.
    with_bound(server, texture, |gl| unsafe {
        gl.tex_sub_image_2d(
            glow::TEXTURE_2D,
            0,
            0,
            top,
            width,
            height,
            glow::RGBA,
            glow::UNSIGNED_BYTE,
            bytes,
        );
    });
}

/// Whether drawing and clearing have any effect. The engine clears the window between the plugin's turn and
/// the swap, which would wipe the frame.
pub(super) fn allow_drawing(server: &dyn GraphicsServer, is_allowed: bool) {
    let gl = &backend(server).gl;
    // SAFETY: it only sets a flag, in the context that is current on this thread.
    unsafe {
        if is_allowed { gl.disable(glow::RASTERIZER_DISCARD) } else { gl.enable(glow::RASTERIZER_DISCARD) }
    }
}

/// The engine remembers which texture is bound, so that one is put back.
fn with_bound(server: &dyn GraphicsServer, texture: &GpuTexture, work: impl FnOnce(&glow::Context)) {
    let gl = &backend(server).gl;
    let texture: &GlTexture = texture.as_any().downcast_ref().expect("the engine's textures are OpenGL's");
    // SAFETY: both textures are alive, in the context that is current on this thread.
    unsafe {
        let before = gl.get_parameter_texture(glow::TEXTURE_BINDING_2D);
        gl.bind_texture(glow::TEXTURE_2D, Some(texture.id()));
        work(gl);
        gl.bind_texture(glow::TEXTURE_2D, before);
    }
}

fn backend(server: &dyn GraphicsServer) -> &GlGraphicsServer {
    server.as_any().downcast_ref().expect("the engine draws with OpenGL")
}
