//! Flat shapes in a level's pixels, gathered into the surface of one mesh.

use std::f32::consts::TAU;

use fairground_rules::geometry::Rect;
use fairground_ui::draw::{Color, Vertex};
use fyrox::{
    core::{algebra::Vector2, color::Color as EngineColor, math::TriangleDefinition},
    material::MaterialResource,
    scene::{
        base::BaseBuilder,
        dim2::rectangle::RectangleVertex,
        mesh::{
            MeshBuilder, RenderPath,
            buffer::{TriangleBuffer, VertexBuffer},
            surface::{Surface, SurfaceBuilder, SurfaceData, SurfaceResource},
        },
        node::Node,
    },
};
use glam::Vec2;

use super::coordinates;

/// The sides of a polygon that passes for a circle.
pub const CIRCLE_SIDES: usize = 24;

/// Later shapes lie on earlier ones.
#[derive(Default)]
pub struct Shapes {
    /// Four for each quad.
    pub vertices: Vec<Vertex>,
}

impl Shapes {
    pub fn quad(&mut self, corners: [Vec2; 4], tint: Color) {
        self.vertices.extend(corners.map(|position| Vertex { position, texture_position: Vec2::ZERO, tint }));
    }

    /// A part of a texture, stretched over `area`.
    pub fn picture(&mut self, area: Rect, texture_area: Rect) {
        let corners = area.corners().into_iter().zip(texture_area.corners());
        let tint = Color::WHITE;
        self.vertices.extend(corners.map(|(position, texture_position)| Vertex {
            position,
            texture_position,
            tint,
        }));
    }

    pub fn stroke(&mut self, points: &[Vec2], width: f32, color: Color) {
        for (&from, &to) in points.iter().zip(points.iter().skip(1)) {
            let side = (to - from).normalize_or_zero().perp() * width / 2.0;
            self.quad([from - side, to - side, to + side, from + side], color);
        }
    }

    /// The edge of a regular polygon. One as wide as its radius is solid.
    pub fn ring(&mut self, center: Vec2, radius: f32, width: f32, sides: usize, color: Color) {
        let corner =
            |side: usize, radius: f32| center + Vec2::from_angle(TAU * side as f32 / sides as f32) * radius;
        for side in 0..sides {
            let inner = radius - width;
            self.quad(
                [
                    corner(side, inner),
                    corner(side, radius),
                    corner(side + 1, radius),
                    corner(side + 1, inner),
                ],
                color,
            );
        }
    }

    /// The shapes at a depth behind whichever node shows them.
    pub fn surface(&self, depth: f32, material: MaterialResource) -> Surface {
        let vertices = self.vertices.iter().map(|vertex| RectangleVertex {
            position: coordinates::to_scene(vertex.position, depth),
            tex_coord: Vector2::from(vertex.texture_position.to_array()),
            color: engine_color(vertex.tint),
        });
        let vertices =
            VertexBuffer::new(self.vertices.len(), vertices.collect()).expect("the count is right");
        let firsts = (0..self.vertices.len() as u32).step_by(4);
        let triangles =
            firsts.flat_map(|at| [[at, at + 1, at + 2], [at, at + 2, at + 3]].map(TriangleDefinition));
        let data = SurfaceData::new(vertices, TriangleBuffer::new(triangles.collect()));
        SurfaceBuilder::new(SurfaceResource::new_embedded(data)).with_material(material).build()
    }
}

pub fn mesh(base: BaseBuilder, surface: Surface) -> Node {
    let base = base.with_cast_shadows(false);
    MeshBuilder::new(base).with_surfaces(vec![surface]).with_render_path(RenderPath::Forward).build_node()
}

pub fn engine_color(Color([red, green, blue, alpha]): Color) -> EngineColor {
    EngineColor::from_rgba(red, green, blue, alpha)
}
