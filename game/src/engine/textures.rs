//! The driver's copy of each sheet, made when it is first drawn and dropped when it has gone unused.

use std::{
    thread,
    time::{Duration, Instant},
};

use fnv::FnvHashMap;
use fyrox::graphics::{error::FrameworkError, gpu_texture::GpuTexture, server::GraphicsServer};
use glam::UVec2;
use image::ImageFormat;

use super::gl;
use crate::draw::{DrawList, GLYPH_SHEET_SIDE, Glyphs, Sheet, Texture};

/// Long enough that going back and forth between screens decodes nothing twice.
const KEPT_UNUSED: Duration = Duration::from_secs(45);
/// Each takes some 20 MB while it is decoded.
const MOST_DECODED_AT_ONCE: usize = 2;

/// A sheet, and how often it is halved.
type Key = (&'static Sheet, u8);

pub(super) struct Textures {
    sheets: FnvHashMap<Key, (GpuTexture, Instant)>,
    pub glyphs: GpuTexture,
}

impl Textures {
    pub fn new(server: &dyn GraphicsServer) -> Result<Self, FrameworkError> {
        let glyphs = gl::create_texture(server, UVec2::splat(GLYPH_SHEET_SIDE as u32))?;
        Ok(Self { sheets: FnvHashMap::default(), glyphs })
    }

    /// One that [`Self::load`] has seen in this frame.
    pub fn sheet(&self, key: Key) -> &GpuTexture {
        &self.sheets[&key].0
    }

    pub fn update_glyphs(&self, server: &dyn GraphicsServer, glyphs: &mut Glyphs) {
        if let Some(rows) = glyphs.changed_rows.take() {
            gl::write_rows(server, &self.glyphs, glyphs.texels.as_flattened(), GLYPH_SHEET_SIDE, rows);
        }
    }

    /// Has ready every sheet that a list draws with.
    pub fn load(&mut self, server: &dyn GraphicsServer, list: &DrawList) -> Result<(), FrameworkError> {
        let (now, mut missing) = (Instant::now(), Vec::<Key>::new());
        for batch in &list.batches {
            let Texture::Sheet(sheet, halvings) = batch.texture else { continue };
            match self.sheets.get_mut(&(sheet, halvings)) {
                Some((_, last_used)) => *last_used = now,
                None if !missing.contains(&(sheet, halvings)) => missing.push((sheet, halvings)),
                None => {}
            }
        }
        self.sheets.retain(|_, (_, last_used)| now - *last_used < KEPT_UNUSED);
        // Those of a size finish together.
        missing.sort_by_key(|(sheet, _)| sheet.png.len());
        missing.rchunks(MOST_DECODED_AT_ONCE).try_for_each(|keys| {
            thread::scope(|scope| {
                let threads: Vec<_> =
                    keys.iter().map(|&key| (key, scope.spawn(move || decode(key)))).collect();
                for (key, thread) in threads {
                    let (size, bytes) = thread.join().expect("baked art is valid");
                    let texture = gl::create_texture(server, size)?;
                    gl::write_rows(server, &texture, &bytes, size.x as usize, 0..size.y as usize);
                    self.sheets.insert(key, (texture, now));
                }
                Ok(())
            })
        })
    }
}

/// Halving here, and not by mipmaps, spares software OpenGL a second look-up for every pixel.
fn decode((sheet, halvings): Key) -> (UVec2, Vec<u8>) {
    let picture = image::load_from_memory_with_format(sheet.png, ImageFormat::Png)
        .expect("baked art is valid")
        .into_rgba8();
    let (mut size, mut bytes) = (UVec2::from(picture.dimensions()), picture.into_raw());
    for _ in 0..halvings {
        (size, bytes) = (size / 2, halved(&bytes, size.x as usize));
    }
    (size, bytes)
}

fn halved(bytes: &[u8], width: usize) -> Vec<u8> {
    let mut half: Vec<u8> = Vec::with_capacity(bytes.len() / 4);
    for rows in bytes.chunks_exact(8 * width) {
        let (upper, lower) = rows.split_at(4 * width);
        for (upper, lower) in upper.as_chunks::<8>().0.iter().zip(lower.as_chunks::<8>().0) {
            let sum = |at: usize| {
                [upper[at], upper[at + 4], lower[at], lower[at + 4]].map(u16::from).iter().sum::<u16>()
            };
            half.extend([0, 1, 2, 3].map(|channel| ((sum(channel) + 2) / 4) as u8));
        }
    }
    half
}
