//! The few things that Fyrox's graphics interface cannot ask of OpenGL.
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

/// The game draws with the first alone.
const SPARE_UNIT: u32 = glow::TEXTURE15;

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
    write_texels(server, texture, &picture[4 * width * rows.start..4 * width * rows.end], width, rows.start);
}

/// Writes RGBA texels in rows of `width`, from the left edge of the row `top`.
pub(super) fn write_texels(
    server: &dyn GraphicsServer,
    texture: &GpuTexture,
    bytes: &[u8],
    width: usize,
    top: usize,
) {
    let [top, width, height] = [top, width, bytes.len() / (4 * width)].map(|count| count as i32);
    let bytes = PixelUnpackData::Slice(Some(bytes));
    // SAFETY: the slice holds all the rows that are read, and a row of whole texels needs no padding.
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

#[cfg(target_family = "wasm")]
pub(super) fn bytes_of(quads: &[fairground_ui::draw::Quad]) -> &[u8] {
    // SAFETY: a quad is thirteen words, with no padding.
    unsafe { std::slice::from_raw_parts(quads.as_ptr().cast(), size_of_val(quads)) }
}

/// Fills a texture from a picture that the browser has decoded. It is drawn from the mipmap that is so often halved.
#[cfg(target_family = "wasm")]
pub(super) fn write_bitmap(
    server: &dyn GraphicsServer,
    texture: &GpuTexture,
    bitmap: &web_sys::ImageBitmap,
    halvings: u8,
) {
    use glow::{RGBA, TEXTURE_2D};
    // SAFETY: no memory of ours is read.
    with_bound(server, texture, |gl| unsafe {
        gl.tex_image_2d_with_image_bitmap(TEXTURE_2D, 0, RGBA as i32, RGBA, glow::UNSIGNED_BYTE, bitmap);
        if halvings > 0 {
            gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_MAX_LEVEL, halvings.into());
            gl.generate_mipmap(TEXTURE_2D);
            gl.tex_parameter_i32(TEXTURE_2D, glow::TEXTURE_BASE_LEVEL, halvings.into());
        }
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

/// The engine remembers which unit is active and what each holds, and WebGL cannot be asked for the latter.
fn with_bound(server: &dyn GraphicsServer, texture: &GpuTexture, work: impl FnOnce(&glow::Context)) {
    let gl = &backend(server).gl;
    let texture: &GlTexture = texture.as_any().downcast_ref().expect("the engine's textures are OpenGL's");
    // SAFETY: the texture is alive, in the context that is current on this thread.
    unsafe {
        let active_unit = gl.get_parameter_i32(glow::ACTIVE_TEXTURE) as u32;
        gl.active_texture(SPARE_UNIT);
        gl.bind_texture(glow::TEXTURE_2D, Some(texture.id()));
        work(gl);
        gl.bind_texture(glow::TEXTURE_2D, None);
        gl.active_texture(active_unit);
    }
}

fn backend(server: &dyn GraphicsServer) -> &GlGraphicsServer {
    server.as_any().downcast_ref().expect("the engine draws with OpenGL")
}
