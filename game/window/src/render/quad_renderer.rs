//! Draws a list of quads, with no depth buffer and one product for a shader, which is how software OpenGL does it fastest.

use fairground_rules::geometry::Rect;
use fairground_ui::draw::{Batch, Color, Quad, Texture};
use fyrox_core::math::{Rect as EngineRect, TriangleDefinition};
use fyrox_graphics::{
    BlendFactor, BlendFunc, BlendParameters, DrawParameters, ElementRange, ScissorBox,
    error::FrameworkError,
    framebuffer::{GpuFrameBuffer, ResourceBindGroup, ResourceBinding},
    gpu_program::GpuProgram,
    gpu_texture::GpuTexture,
    sampler::{GpuSampler, GpuSamplerDescriptor, MagnificationFilter, MinificationFilter, WrapMode},
    server::GraphicsServer,
};
use glam::{UVec2, Vec2};

use super::{batching::Batcher, quad_buffer::QuadBuffer};

/// The viewport reaches beyond the target by this part of its size. One corner outside the viewport would have
/// Mesa cut a whole call into triangles.
const MARGINS_ACROSS: u32 = 4;

pub(super) struct QuadRenderer {
    /// For a call with no tint, and for any call.
    programs: [GpuProgram; 2],
    sampler: GpuSampler,
    buffer: QuadBuffer,
}

impl QuadRenderer {
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        let program =
            |tint: &str| QuadBuffer::program(server, include_str!("quad.frag").replace("TINT", tint));
        let sampler = server.create_sampler(GpuSamplerDescriptor {
            min_filter: MinificationFilter::Linear,
            mag_filter: MagnificationFilter::Linear,
            s_wrap_mode: WrapMode::ClampToEdge,
            t_wrap_mode: WrapMode::ClampToEdge,
            ..GpuSamplerDescriptor::default()
        })?;
        Ok(Self { programs: [program("1.0")?, program("tint")?], sampler, buffer: QuadBuffer::new(server)? })
    }

    /// Covers some areas with a texture of one colour. Unlike a clear, it leaves the rest of the target.
    pub fn fill(
        &mut self,
        server: &dyn GraphicsServer,
        areas: &[Rect],
        texture: &GpuTexture,
        target: &GpuFrameBuffer,
        size: UVec2,
    ) -> Result<(), FrameworkError> {
        let quad = |area: &Rect| {
            let (x, y) = (area.corners().map(|corner| corner.x), area.corners().map(|corner| corner.y));
            Quad { x, y, texture_corners: [Vec2::ZERO, Vec2::ONE], tint: Color::WHITE }
        };
        let clip = Rect { min: Vec2::ZERO, max: size.as_vec2() };
        let batch = Batch { texture: Texture::StaticLayer, clip, quads: areas.len() };
        self.draw(
            server,
            &Vec::from_iter(areas.iter().map(quad)),
            [(&batch, Some(texture))].into_iter(),
            target,
            size,
        )
    }

    /// Draws batches, which between them take all of the quads. One with no texture is skipped. The target lies top row
    /// first.
    pub fn draw<'a>(
        &mut self,
        server: &dyn GraphicsServer,
        quads: &[Quad],
        batches: impl Iterator<Item = (&'a Batch, Option<&'a GpuTexture>)>,
        target: &GpuFrameBuffer,
        size: UVec2,
    ) -> Result<(), FrameworkError> {
        let margin = (size / MARGINS_ACROSS).as_ivec2() + 1;
        let extent = size.as_ivec2() + 2 * margin;
        let viewport = EngineRect::new(-margin.x, -margin.y, extent.x, extent.y);
        self.buffer.upload(server, quads, size.as_vec2(), extent.as_vec2())?;
        self.add_triangles(quads.len());
        let of_quads =
            self.buffer.texture().map(|texture| ResourceBinding::texture(texture, &self.sampler, 1));
        let (mut first, mut batcher) = (0, Batcher::default());
        for (batch, texture) in batches {
            let Some(texture) = texture else {
                first += batch.quads;
                continue;
            };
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
                    [
                        ResourceBindGroup { bindings: &bindings },
                        ResourceBindGroup { bindings: of_quads.as_slice() },
                    ],
                );
                let triangles = ElementRange::Specific { offset: 2 * first, count: 2 * call.quads };
                let _statistics = target.draw(
                    &self.buffer.geometry,
                    viewport,
                    program,
                    &parameters,
                    &resources,
                    triangles,
                )?;
                first += call.quads;
            }
        }
        Ok(())
    }

    fn add_triangles(&self, quads: usize) {
        if self.buffer.geometry.element_count() < 2 * quads {
            let firsts = (0..(4 * quads).next_power_of_two() as u32).step_by(4);
            let halves = firsts.flat_map(|at| [[at, at + 1, at + 2], [at, at + 2, at + 3]]);
            self.buffer.geometry.set_triangles(&Vec::from_iter(halves.map(TriangleDefinition)));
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
