//! The games' art as the engine's resources, each made once.

use std::{collections::HashMap, io::Cursor};

use fairground_rules::level::{Declaration, Outline};
use fairground_ui::draw::Atlas;
use fairground_views::{
    art_export,
    art_export::{Element, Icon},
};
use fyrox::{
    asset::untyped::ResourceKind,
    core::uuid::Uuid,
    material::{
        Material, MaterialResource,
        shader::{ShaderResource, ShaderResourceExtension},
    },
    resource::texture::{
        CompressionOptions, Texture, TextureImportOptions, TextureKind, TextureMinificationFilter,
        TexturePixelKind, TextureResource, TextureWrapMode,
    },
    scene::{mesh::surface::Surface, tilemap::brush::TileMapBrushResource},
};
use glam::Vec2;
use image::{ImageFormat, RgbaImage};

use super::{
    coordinates::depth,
    mesh_shapes::{CIRCLE_SIDES, Shapes},
    tile_set,
};

const POINT_RADIUS: f32 = 10.0;
const POINT_RIM: f32 = 3.0;
/// The name of the one texture in `flat.shader`. The tile palette looks for the same.
const TEXTURE: &str = "diffuseTexture";

/// Everything that levels are drawn with.
pub struct ArtCache {
    shader: ShaderResource,
    /// For shapes with no texture.
    pub(crate) plain: MaterialResource,
    /// The handle that a point is held by.
    pub(super) point: Surface,
    atlases: HashMap<&'static Atlas, MaterialResource>,
    /// By game and kind.
    pieces: HashMap<(&'static str, String), (Option<Icon>, Surface)>,
    brushes: HashMap<&'static str, TileMapBrushResource>,
}

impl Default for ArtCache {
    fn default() -> Self {
        let shader =
            ShaderResource::from_str(Uuid::new_v4(), include_str!("flat.shader"), ResourceKind::Embedded)
                .expect("the built-in shader is valid");
        let plain = MaterialResource::new_embedded(Material::from_shader(shader.clone()));
        let mut point = Shapes::default();
        for (radius, color) in
            [(POINT_RADIUS, art_export::INK), (POINT_RADIUS - POINT_RIM, art_export::CREAM)]
        {
            point.ring(Vec2::ZERO, radius, radius, CIRCLE_SIDES, color);
        }
        Self {
            shader,
            point: point.surface(0.0, plain.clone()),
            plain,
            atlases: HashMap::new(),
            pieces: HashMap::new(),
            brushes: HashMap::new(),
        }
    }
}

impl ArtCache {
    pub(crate) fn material(&mut self, atlas: &'static Atlas) -> MaterialResource {
        let make =
            || MaterialResource::new_embedded(textured(&self.shader, sharp(art_export::texels(atlas))));
        self.atlases.entry(atlas).or_insert_with(make).clone()
    }

    pub(crate) fn texture(&mut self, atlas: &'static Atlas) -> Option<TextureResource> {
        self.material(atlas).data_ref().texture(TEXTURE)
    }

    /// A kind of piece's icon, and the surface that shows it. One that has no icon, or that is
    /// nothing but its outline, shows as a point.
    pub(crate) fn piece(&mut self, game: &'static Declaration, kind: &str) -> (Option<Icon>, Surface) {
        let key = (game.id, kind.to_owned());
        if let Some(known) = self.pieces.get(&key) {
            return known.clone();
        }
        let icon = game
            .piece(kind)
            .filter(|kind| kind.outline != Outline::Required)
            // Without a grid, the picture of the field shows each decoration as it is.
            .filter(|kind| !game.tiles.is_empty() || game.pieces.iter().any(|own| own.name == kind.name))
            .and_then(|_| art_export::icon(game, Element::Piece(kind)));
        let surface = icon.map_or(self.point.clone(), |icon| {
            let mut shapes = Shapes::default();
            shapes.picture(icon.bounds, icon.texture_area);
            shapes.surface(depth::ICONS, self.material(icon.atlas))
        });
        self.pieces.entry(key).or_insert((icon, surface)).clone()
    }

    /// A brush with every tile of a game, and its tile set.
    pub(super) fn brush(&mut self, game: &'static Declaration) -> TileMapBrushResource {
        let make = || {
            let mut material = textured(&self.shader, with_mipmaps(tile_set::tile_atlas(game)));
            material.set_property("countsTexels", true);
            tile_set::brush(game, MaterialResource::new_embedded(material))
        };
        self.brushes.entry(game.id).or_insert_with(make).clone()
    }
}

fn textured(shader: &ShaderResource, mut texture: Texture) -> Material {
    texture.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_anisotropy_level(1.0);
    let mut material = Material::from_shader(shader.clone());
    material.bind(TEXTURE, TextureResource::new_embedded(texture));
    material
}

fn sharp(texels: RgbaImage) -> Texture {
    let kind = TextureKind::Rectangle { width: texels.width(), height: texels.height() };
    let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, texels.into_raw())
        .expect("four bytes for each texel");
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    texture
}

/// For tiles, which shrink to a few pixels when a map is seen whole. The engine makes mipmaps only of a file.
fn with_mipmaps(texels: RgbaImage) -> Texture {
    let mut png: Cursor<Vec<u8>> = Cursor::default();
    let options = TextureImportOptions::default().with_compression(CompressionOptions::NoCompression);
    let written = texels.write_to(&mut png, ImageFormat::Png).ok();
    written
        .and_then(|()| Texture::load_from_memory(png.get_ref(), options).ok())
        .unwrap_or_else(|| sharp(texels))
}
