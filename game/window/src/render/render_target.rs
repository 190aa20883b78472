//! A texture that is drawn in, and copied from.

use fairground_rules::geometry::Rect;
use fairground_ui::draw::Color;
use fyrox_core::{color::Color as EngineColor, math::Rect as EngineRect};
use fyrox_graphics::{
    error::FrameworkError,
    framebuffer::{Attachment, GpuFrameBuffer},
    gpu_texture::GpuTexture,
    server::GraphicsServer,
};
use glam::{IVec2, UVec2};

use super::gl;

/// Two opposite corners.
type Region = [IVec2; 2];

/// It lies top row first.
#[derive(Clone)]
pub struct RenderTarget {
    /// What has been drawn.
    pub texture: GpuTexture,
    pub(super) buffer: GpuFrameBuffer,
    /// In texels.
    pub size: UVec2,
}

impl RenderTarget {
    /// With nothing drawn in it.
    pub fn new(server: &dyn GraphicsServer, size: UVec2) -> Result<Self, FrameworkError> {
        let texture = gl::create_texture(server, size)?;
        let buffer = server.create_frame_buffer(None, vec![Attachment::color(texture.clone())])?;
        Ok(Self { texture, buffer, size })
    }

    pub(super) fn whole(&self) -> Region {
        [IVec2::ZERO, self.size.as_ivec2()]
    }

    pub(super) fn copy(&self, [a, b]: Region, target: &GpuFrameBuffer, [c, d]: Region) {
        // Clearing nothing is the one way to lift the last batch's clip, which would cut the copy too.
        // A browser warns of that if it is done to the window.
        clear(&self.buffer, None);
        self.buffer.blit_to(target, a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y, true, false, false);
    }

    /// To the same place in the target.
    pub(super) fn copy_area(&self, area: Rect, target: &GpuFrameBuffer) {
        let region = [area.min.as_ivec2(), area.max.as_ivec2()];
        self.copy(region, target, region);
    }

    /// Fills a target of its own size. The edges that the move would uncover stay where they were.
    pub(super) fn copy_moved(&self, offset: IVec2, target: &GpuFrameBuffer) {
        regions_of_move(self.size.as_ivec2(), offset).for_each(|(from, to)| self.copy(from, target, to));
    }
}

/// What to copy, and where to. Software OpenGL would shade every pixel of a copy that reached outside its target.
fn regions_of_move(size: IVec2, offset: IVec2) -> impl Iterator<Item = (Region, Region)> {
    let [min, max] = [offset, size + offset].map(|corner| corner.clamp(IVec2::ZERO, size));
    let edges: [Region; 4] = [
        [IVec2::ZERO, size.with_x(min.x)],
        [IVec2::ZERO, size.with_y(min.y)],
        [max.with_y(0), size],
        [max.with_x(0), size],
    ];
    let regions =
        edges.map(|edge| (edge, edge)).into_iter().chain([([min - offset, max - offset], [min, max])]);
    regions.filter(|(_, [min, max])| min.cmplt(*max).all())
}

pub(super) fn fill(buffer: &GpuFrameBuffer, Color([red, green, blue, alpha]): Color) {
    clear(buffer, Some(EngineColor::from_rgba(red, green, blue, alpha)));
}

fn clear(buffer: &GpuFrameBuffer, color: Option<EngineColor>) {
    // OpenGL clears the whole buffer, whatever the viewport.
    buffer.clear(EngineRect::new(0, 0, 1, 1), color, None, None);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points([min, max]: Region) -> impl Iterator<Item = IVec2> {
        (min.y..max.y).flat_map(move |y| (min.x..max.x).map(move |x| IVec2::new(x, y)))
    }

    #[test]
    fn a_moved_copy_fills_its_target_and_reaches_nowhere_outside() {
        let size = IVec2::new(4, 3);
        let is_inside = |point: &IVec2| point.cmpge(IVec2::ZERO).all() && point.cmplt(size).all();
        for offset in points([IVec2::splat(-5), IVec2::splat(6)]) {
            let pixels = regions_of_move(size, offset).flat_map(|(from, to)| points(from).zip(points(to)));
            let copied: Vec<(IVec2, IVec2)> = pixels.collect();
            assert!(copied.iter().all(|(from, to)| is_inside(from) && is_inside(to)), "{offset}");
            for pixel in points([IVec2::ZERO, size]) {
                let source = copied.iter().rfind(|(_, to)| *to == pixel).map(|(from, _)| *from);
                assert_eq!(source, Some(pixel - offset).filter(is_inside).or(Some(pixel)), "{offset}");
            }
        }
    }
}
