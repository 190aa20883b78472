//! Turns a PNG or a JPEG into a stored picture: upright, no larger than the game shows it, and with no metadata.

use std::io::Cursor;

use blake2::{Blake2s256, Digest};
use fairground_rules::{level::PictureName, limits};
use image::{
    DynamicImage, ImageDecoder, ImageError, Limits, RgbaImage,
    codecs::{
        jpeg::{JpegDecoder, JpegEncoder},
        png::{PngDecoder, PngEncoder},
    },
    metadata::Orientation,
};
use serde::{Deserialize, Serialize};

use crate::{Refusal, source};

const PNG_MARK: &[u8] = b"\x89PNG";
const JPEG_MARK: &[u8] = b"\xff\xd8\xff";
const JPEG_QUALITY: u8 = 88;
/// An opaque PNG that is still larger than this is a photograph, and is stored as a JPEG.
const MOST_OPAQUE_PNG_BYTES: usize = 1 << 20;
/// Pixels along the longer side of any stored picture.
const STORED_SIDE: u32 = 2_560;
/// What a decoder may take besides the pixels, for text and colour profiles that unpack to any size.
const DECODER_BYTES: u64 = 64 << 20;

/// The names of files that may be pictures end in these.
pub const EXTENSIONS: [&str; 3] = ["png", "jpg", "jpeg"];

/// What a picture is for, which decides how large it is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PictureUse {
    /// It fills the field.
    Backdrop,
    /// It is shown with a question.
    Question,
    /// It is placed in a level.
    Decoration,
    /// It stands for a pack.
    Cover,
}

/// A picture as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// It follows from the bytes.
    pub name: PictureName,
    /// A PNG or a JPEG.
    pub bytes: Vec<u8>,
}

/// Whether a file begins as a PNG or a JPEG does.
pub fn is_picture(bytes: &[u8]) -> bool {
    bytes.starts_with(PNG_MARK) || bytes.starts_with(JPEG_MARK)
}

/// The name that these bytes are stored under.
pub fn name_of(bytes: &[u8]) -> PictureName {
    let hash =
        Blake2s256::digest(bytes).iter().take(16).fold(0_u128, |hash, &byte| hash << 8 | u128::from(byte));
    PictureName::new(hash, bytes.starts_with(PNG_MARK))
}

/// Makes a stored picture of a user's file. Only its pixels are kept.
pub fn import(bytes: &[u8], purpose: PictureUse) -> Result<Picture, Refusal> {
    let (mut image, orientation) = read(bytes, |width, height| {
        (u64::from(width) * u64::from(height) > limits::PICTURE_PIXELS)
            .then(|| format!("{} million pixels", limits::PICTURE_PIXELS / 1_000_000))
    })?;
    // Scaled first, since turning a large picture would take as much memory again.
    let is_sideways = matches!(orientation.to_exif(), 5..=8);
    let (width, height) = (image.width() as f32, image.height() as f32);
    let scale =
        if is_sideways { scale_for(purpose, height, width) } else { scale_for(purpose, width, height) };
    if scale < 1.0 {
        let side = |pixels: f32| ((pixels * scale).round() as u32).max(1);
        image = image.thumbnail_exact(side(width), side(height));
    }
    image.apply_orientation(orientation);
    stored(image, bytes.starts_with(PNG_MARK))
}

/// The pixels of a user's file, if `passed_limit` has nothing to say of its width and height.
pub(crate) fn pixels(
    bytes: &[u8],
    passed_limit: impl Fn(u32, u32) -> Option<String>,
) -> Result<RgbaImage, Refusal> {
    read(bytes, passed_limit).map(|(image, _)| image.into_rgba8())
}

/// Makes a stored picture of pixels that an importer has drawn.
pub(crate) fn of_pixels(pixels: RgbaImage) -> Result<Picture, Refusal> {
    stored(pixels.into(), true)
}

fn stored(image: DynamicImage, was_png: bool) -> Result<Picture, Refusal> {
    let bytes = encode(image, was_png).map_err(|error| format!("it cannot be stored: {error}"))?;
    Ok(Picture { name: name_of(&bytes), bytes })
}

/// Takes a picture that someone else has stored, as it is. Its name follows from its bytes, whatever they called it.
pub fn check(bytes: &[u8]) -> Result<Picture, Refusal> {
    read_stored(bytes).map(|_| Picture { name: name_of(bytes), bytes: bytes.to_vec() })
}

/// A stored picture's width, height and RGBA bytes, scaled down to fit a square with this side.
pub fn decode(bytes: &[u8], most_side: u32) -> Result<(u32, u32, Vec<u8>), Refusal> {
    let mut image = read_stored(bytes)?;
    if image.width().max(image.height()) > most_side {
        image = image.thumbnail(most_side, most_side);
    }
    Ok((image.width(), image.height(), image.into_rgba8().into_raw()))
}

fn read_stored(bytes: &[u8]) -> Result<DynamicImage, Refusal> {
    let limit = |width: u32, height: u32| {
        (width.max(height) > STORED_SIDE).then(|| format!("{STORED_SIDE} a side for a stored picture"))
    };
    read(bytes, limit).map(|(image, _)| image)
}

/// `passed_limit` sees the size in the header, before anything is allocated for it.
fn read(
    bytes: &[u8],
    passed_limit: impl Fn(u32, u32) -> Option<String>,
) -> Result<(DynamicImage, Orientation), Refusal> {
    source::check_size(bytes.len())?;
    let damaged =
        |error: ImageError| Refusal::from(format!("the picture is damaged: {}", error.to_string().trim()));
    let mut decoder: Box<dyn ImageDecoder> = if bytes.starts_with(PNG_MARK) {
        let mut limits = Limits::no_limits();
        limits.max_alloc = Some(DECODER_BYTES);
        Box::new(PngDecoder::with_limits(Cursor::new(bytes), limits).map_err(damaged)?)
    } else if bytes.starts_with(JPEG_MARK) {
        Box::new(JpegDecoder::new(Cursor::new(bytes)).map_err(damaged)?)
    } else {
        return Err("it is not a PNG or a JPEG; save it as one of those".into());
    };
    let (width, height) = decoder.dimensions();
    if let Some(limit) = passed_limit(width, height) {
        return Err(format!("at {width} × {height} pixels, it is past the limit of {limit}").into());
    } else if width == 0 || height == 0 {
        return Err("the picture is damaged: it has no pixels".into());
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((DynamicImage::from_decoder(decoder).map_err(damaged)?, orientation))
}

fn scale_for(purpose: PictureUse, width: f32, height: f32) -> f32 {
    let longer = width.max(height);
    match purpose {
        PictureUse::Backdrop => (1_920.0 / width).max(1_080.0 / height).min(STORED_SIDE as f32 / longer),
        PictureUse::Question | PictureUse::Decoration | PictureUse::Cover => 1_024.0 / longer,
    }
}

fn encode(image: DynamicImage, was_png: bool) -> Result<Vec<u8>, ImageError> {
    let pixels = image.into_rgba8();
    let is_opaque = pixels.as_raw().chunks_exact(4).all(|pixel| pixel[3] == u8::MAX);
    let mut image = DynamicImage::ImageRgba8(pixels);
    if is_opaque {
        image = DynamicImage::ImageRgb8(image.into_rgb8());
    }
    let mut bytes: Vec<u8> = Vec::new();
    if was_png || !is_opaque {
        image.write_with_encoder(PngEncoder::new(&mut bytes))?;
        if !is_opaque || bytes.len() <= MOST_OPAQUE_PNG_BYTES {
            return Ok(bytes);
        }
        bytes.clear();
    }
    image.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY))?;
    Ok(bytes)
}
