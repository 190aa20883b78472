//! Draws a list of quads, with no depth buffer and one product for a shader, which is how software OpenGL does it fastest.

use fairground_ui::draw::Batch;
use fyrox_core::{
    array_as_u8_slice,
    math::{Rect as EngineRect, TriangleDefinition},
};
use fyrox_graphics::{
    BlendFactor, BlendFunc, BlendParameters, DrawParameters, ElementRange, ScissorBox,
    buffer::BufferUsage,
    error::FrameworkError,
    framebuffer::{GpuFrameBuffer, ResourceBindGroup, ResourceBinding},
    geometry_buffer::{
        AttributeDefinition, AttributeKind, ElementsDescriptor, GpuGeometryBuffer,
        GpuGeometryBufferDescriptor, VertexBufferData, VertexBufferDescriptor,
    },
    gpu_program::GpuProgram,
    gpu_texture::GpuTexture,
    sampler::{GpuSampler, GpuSamplerDescriptor, MagnificationFilter, MinificationFilter, WrapMode},
    server::GraphicsServer,
};
use glam::{UVec2, Vec2};

use super::{
    batching,
    batching::{Batcher, Quad},
};

/// The viewport reaches beyond the target by this part of its size. One corner outside the viewport would have
/// Mesa cut a whole call into triangles.
const MARGINS_ACROSS: u32 = 4;

/// The bits of a corner's place, of its place on the texture, and of its tint.
type PackedVertex = [u32; 5];

pub(super) struct QuadRenderer {
    /// For a call with no tint, and for any call.
    programs: [GpuProgram; 2],
    sampler: GpuSampler,
    geometry: GpuGeometryBuffer,
    vertices: Vec<PackedVertex>,
}

impl QuadRenderer {
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        let program = |tint: &str| {
            let fragment = include_str!("quad.frag").replace("TINT", tint);
            server.create_program("Quad", include_str!("quad.vert").to_owned(), 0, fragment, 0, &[])
        };
        let sampler = server.create_sampler(GpuSamplerDescriptor {
            min_filter: MinificationFilter::Linear,
            mag_filter: MagnificationFilter::Linear,
            s_wrap_mode: WrapMode::ClampToEdge,
            t_wrap_mode: WrapMode::ClampToEdge,
            ..GpuSamplerDescriptor::default()
        })?;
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
        Ok(Self { programs: [program("1.0")?, program("tint")?], sampler, geometry, vertices: Vec::new() })
    }

    /// Draws batches, which between them take all of the quads. The target lies top row first.
    pub fn draw<'a>(
        &mut self,
        server: &dyn GraphicsServer,
        quads: &[Quad],
        batches: impl Iterator<Item = (&'a Batch, &'a GpuTexture)>,
        target: &GpuFrameBuffer,
        size: UVec2,
    ) -> Result<(), FrameworkError> {
        let margin = (size / MARGINS_ACROSS).as_ivec2() + 1;
        let extent = size.as_ivec2() + 2 * margin;
        let viewport = EngineRect::new(-margin.x, -margin.y, extent.x, extent.y);
        self.upload(quads, size.as_vec2(), extent.as_vec2());
        let (mut first, mut batcher) = (0, Batcher::default());
        for (batch, texture) in batches {
            let (parameters, bindings) =
                (parameters(batch), [ResourceBinding::texture(texture, &self.sampler, 0)]);
            let end = first + batch.quads;
            while first < end {
                let call = batcher.next_call(&quads[first..], end - first);
                if call.needs_flush {
                    server.flush();
                }
                let (program, resources) = (
                    &self.programs[usize::from(call.is_tinted)],
                    [ResourceBindGroup { bindings: &bindings }],
                );
                let triangles = ElementRange::Specific { offset: 2 * first, count: 2 * call.quads };
                let _statistics =
                    target.draw(&self.geometry, viewport, program, &parameters, &resources, triangles)?;
                first += call.quads;
            }
        }
        Ok(())
    }

    /// The target lies in the middle of a viewport of this `extent`.
    fn upload(&mut self, quads: &[Quad], size: Vec2, extent: Vec2) {
        let (middle, scale): (Vec2, Vec2) = (size / 2.0, 2.0 / extent);
        self.vertices.clear();
        for &(mut quad) in quads {
            if batching::IS_TUNED_FOR_SOFTWARE {
                batching::trim(&mut quad, size);
            }
            self.vertices.extend(quad.map(|vertex| {
                let (place, on_texture) = ((vertex.position - middle) * scale, vertex.texture_position);
                let [x, y, u, v] = [place.x, place.y, on_texture.x, on_texture.y].map(f32::to_bits);
                [x, y, u, v, u32::from_ne_bytes(vertex.tint.0)]
            }));
        }
        self.geometry.set_buffer_data(0, array_as_u8_slice(&self.vertices));
        if self.geometry.element_count() < 2 * quads.len() {
            let firsts = (0..self.vertices.len().next_power_of_two() as u32).step_by(4);
            let halves = firsts.flat_map(|at| [[at, at + 1, at + 2], [at, at + 2, at + 3]]);
            self.geometry.set_triangles(&Vec::from_iter(halves.map(TriangleDefinition)));
        }
    }
}

fn parameters(batch: &Batch) -> DrawParameters {
    use BlendFactor::{One, OneMinusSrcAlpha, SrcAlpha};
    let ([x, y], [width, height]) =
        (batch.clip.min.as_ivec2().to_array(), batch.clip.size().as_ivec2().to_array());
    // What is opaque stays so, or a compositor would show the desktop through it.
    let func = BlendFunc::new_separate(SrcAlpha, OneMinusSrcAlpha, One, OneMinusSrcAlpha);
    DrawParameters {
        cull_face: None,
        depth_write: false,
        depth_test: None,
        blend: Some(BlendParameters { func, ..BlendParameters::default() }),
        scissor_box: Some(ScissorBox { x, y, width, height }),
        ..DrawParameters::default()
    }
}
