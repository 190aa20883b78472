//! As they lie in memory, in a texture that the vertex shader reads. A browser's main thread then only copies them.
//! Instancing would do as well on a graphics card, but software WebGL draws each instance by itself.

use fairground_ui::draw::Quad;
use fyrox_core::array_as_u8_slice;
use fyrox_graphics::{
    buffer::BufferUsage,
    error::FrameworkError,
    geometry_buffer::{ElementsDescriptor, GpuGeometryBuffer, GpuGeometryBufferDescriptor},
    gpu_program::{GpuProgram, SamplerFallback, SamplerKind, ShaderResourceDefinition, ShaderResourceKind},
    gpu_texture::GpuTexture,
    server::GraphicsServer,
};
use glam::{UVec2, Vec2};

use crate::render::gl;

/// As in `texture.vert`. Each of a quad's words is a texel.
const QUADS_IN_A_ROW: usize = 128;
const QUAD_TEXELS: usize = size_of::<Quad>() / 4;
const _: () = assert!(QUAD_TEXELS == 13);

pub(crate) struct QuadBuffer {
    pub geometry: GpuGeometryBuffer,
    /// The first row holds `placement`, and the rest the quads.
    texture: GpuTexture,
    rows: usize,
    /// The middle of the target, and the scale from its pixels to the viewport.
    placement: [f32; 4],
}

impl QuadBuffer {
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        let geometry = server.create_geometry_buffer(GpuGeometryBufferDescriptor {
            name: "Quads",
            buffers: &[],
            usage: BufferUsage::StaticDraw,
            elements: ElementsDescriptor::Triangles(&[]),
        })?;
        Ok(Self { geometry, texture: gl::create_texture(server, UVec2::ONE)?, rows: 0, placement: [0.0; 4] })
    }

    /// One that reads this buffer, and has the given fragment shader.
    pub fn program(server: &dyn GraphicsServer, fragment: String) -> Result<GpuProgram, FrameworkError> {
        let kind =
            ShaderResourceKind::Texture { kind: SamplerKind::Sampler2D, fallback: SamplerFallback::White };
        let resources = [ShaderResourceDefinition { name: "quads".into(), kind, binding: 1 }];
        server.create_program("Quad", include_str!("texture.vert").to_owned(), 0, fragment, 0, &resources)
    }

    /// For the second unit.
    pub fn texture(&self) -> Option<&GpuTexture> {
        Some(&self.texture)
    }

    /// The target, of this `size`, lies in the middle of a viewport of this `extent`.
    pub fn upload(
        &mut self,
        server: &dyn GraphicsServer,
        quads: &[Quad],
        size: Vec2,
        extent: Vec2,
    ) -> Result<(), FrameworkError> {
        let rows = 2 + quads.len() / QUADS_IN_A_ROW;
        if rows > self.rows {
            (self.rows, self.placement) = (rows.next_power_of_two(), [0.0; 4]);
            self.texture = gl::create_texture(
                server,
                UVec2::new((QUADS_IN_A_ROW * QUAD_TEXELS) as u32, self.rows as u32),
            )?;
        }
        let placement = [size.x / 2.0, size.y / 2.0, 2.0 / extent.x, 2.0 / extent.y];
        if std::mem::replace(&mut self.placement, placement) != placement {
            gl::write_texels(server, &self.texture, array_as_u8_slice(&placement), placement.len(), 0);
        }
        let (whole_rows, rest) = quads.split_at(quads.len() - quads.len() % QUADS_IN_A_ROW);
        for (quads, top) in
            [(whole_rows, 1), (rest, rows - 1)].into_iter().filter(|(quads, _)| !quads.is_empty())
        {
            gl::write_texels(
                server,
                &self.texture,
                gl::bytes_of(quads),
                quads.len().min(QUADS_IN_A_ROW) * QUAD_TEXELS,
                top,
            );
        }
        Ok(())
    }
}
