//! As four vertices each, trimmed to the target, which is what software OpenGL draws fastest.

use fairground_rules::geometry::Rect;
use fairground_ui::draw::Quad;
use fyrox_core::array_as_u8_slice;
use fyrox_graphics::{
    buffer::BufferUsage,
    error::FrameworkError,
    geometry_buffer::{
        AttributeDefinition, AttributeKind, ElementsDescriptor, GpuGeometryBuffer,
        GpuGeometryBufferDescriptor, VertexBufferData, VertexBufferDescriptor,
    },
    gpu_program::GpuProgram,
    gpu_texture::GpuTexture,
    server::GraphicsServer,
};
use glam::Vec2;

/// The bits of a corner's place, of its place on the texture, and of its tint.
type PackedVertex = [u32; 5];

pub(crate) struct QuadBuffer {
    pub geometry: GpuGeometryBuffer,
    vertices: Vec<PackedVertex>,
}

impl QuadBuffer {
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        let attribute = |location: u32, kind: AttributeKind, component_count: usize| AttributeDefinition {
            location,
            kind,
            component_count,
            normalized: location == 2,
            divisor: 0,
        };
        let geometry = server.create_geometry_buffer(GpuGeometryBufferDescriptor {
            name: "Quads",
            buffers: &[VertexBufferDescriptor {
                usage: BufferUsage::StreamDraw,
                attributes: &[
                    attribute(0, AttributeKind::Float, 2),
                    attribute(1, AttributeKind::Float, 2),
                    attribute(2, AttributeKind::UnsignedByte, 4),
                ],
                data: VertexBufferData::new::<PackedVertex>(None),
            }],
            usage: BufferUsage::StaticDraw,
            elements: ElementsDescriptor::Triangles(&[]),
        })?;
        Ok(Self { geometry, vertices: Vec::new() })
    }

    /// One that reads this buffer, and has the given fragment shader.
    pub fn program(server: &dyn GraphicsServer, fragment: String) -> Result<GpuProgram, FrameworkError> {
        server.create_program("Quad", include_str!("vertices.vert").to_owned(), 0, fragment, 0, &[])
    }

    /// For the second unit.
    pub fn texture(&self) -> Option<&GpuTexture> {
        None
    }

    /// The target, of this `size`, lies in the middle of a viewport of this `extent`.
    pub fn upload(
        &mut self,
        _: &dyn GraphicsServer,
        quads: &[Quad],
        size: Vec2,
        extent: Vec2,
    ) -> Result<(), FrameworkError> {
        let (middle, scale): (Vec2, Vec2) = (size / 2.0, 2.0 / extent);
        self.vertices.clear();
        for quad in quads {
            // The driver would cut one that reaches outside into triangles.
            self.vertices.extend(quad.cropped(Rect { min: Vec2::ZERO, max: size }).vertices().map(
                |vertex| {
                    let (place, on_texture) = ((vertex.position - middle) * scale, vertex.texture_position);
                    let [x, y, u, v] = [place.x, place.y, on_texture.x, on_texture.y].map(f32::to_bits);
                    [x, y, u, v, u32::from_ne_bytes(vertex.tint.0)]
                },
            ));
        }
        self.geometry.set_buffer_data(0, array_as_u8_slice(&self.vertices));
        Ok(())
    }
}
