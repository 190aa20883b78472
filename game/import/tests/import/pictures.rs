//! Pictures come in upright, at the size that the game shows, and without their metadata.

use fairground_import::picture::{self, PictureUse};
use fairground_rules::level::PictureName;
use image::{DynamicImage, ImageEncoder, Rgb, RgbImage, Rgba, RgbaImage, codecs::jpeg::JpegEncoder};

const PLACE: &[u8] = b"51.5007N 0.1246W";

/// Red on the left and blue on the right, to be turned a quarter clockwise, with a place in its metadata.
fn photo(width: u32, height: u32) -> Vec<u8> {
    let pixels =
        RgbImage::from_fn(width, height, |x, _| Rgb(if x < width / 2 { [255, 0, 0] } else { [0, 0, 255] }));
    let exif = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0", PLACE].concat();
    let mut bytes: Vec<u8> = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(exif).unwrap();
    DynamicImage::ImageRgb8(pixels).write_with_encoder(encoder).unwrap();
    bytes
}

fn png(color: [u8; 4]) -> Vec<u8> {
    let mut bytes: Vec<u8> = Vec::new();
    let image = DynamicImage::ImageRgba8(RgbaImage::from_pixel(8, 4, Rgba(color)));
    image.write_with_encoder(image::codecs::png::PngEncoder::new(&mut bytes)).unwrap();
    bytes
}

#[test]
fn a_photo_comes_in_upright_scaled_down_and_without_its_place() {
    let has_place = |bytes: &[u8]| bytes.windows(PLACE.len()).any(|part| part == PLACE);
    let original = photo(2_048, 64);
    let stored = picture::import(&original, PictureUse::Question).unwrap();
    assert!(has_place(&original) && !has_place(&stored.bytes));
    let (width, height, pixels) = picture::decode(&stored.bytes, 4_096).unwrap();
    assert_eq!((width, height), (32, 1_024));
    assert!(pixels[0] > 200 && pixels[pixels.len() - 2] > 200, "red is on top, and blue below");
    assert_eq!(picture::check(&stored.bytes).unwrap(), stored);
}

#[test]
fn a_small_png_keeps_its_pixels_and_its_transparency() {
    let stored = picture::import(&png([10, 20, 30, 40]), PictureUse::Backdrop).unwrap();
    assert_eq!(picture::decode(&stored.bytes, 64).unwrap(), (8, 4, [10, 20, 30, 40].repeat(32)));
    assert_eq!(PictureName::parse(stored.name.as_str()), Ok(stored.name));
}

#[test]
fn a_header_that_claims_too_many_pixels_is_refused_with_the_limit() {
    let mut bytes = png([0; 4]);
    bytes[16..24].copy_from_slice(&[20_000_u32.to_be_bytes(); 2].concat());
    let checksum = crc32fast::hash(&bytes[12..29]);
    bytes[29..33].copy_from_slice(&checksum.to_be_bytes());
    let refusal = picture::import(&bytes, PictureUse::Cover).unwrap_err().to_string();
    assert!(refusal.contains("64 million pixels"), "{refusal}");
    assert!(picture::check(&bytes).unwrap_err().to_string().contains("past the limit"));
}

#[test]
fn a_damaged_picture_is_refused_and_never_panics() {
    assert!(picture::check(&png([1; 4])[..40]).unwrap_err().to_string().contains("damaged"));
    for sound in [png([1; 4]), photo(16, 8)] {
        for at in 0..sound.len() {
            let mut bytes = sound.clone();
            bytes[at] ^= 0x15;
            if let Ok(stored) = picture::import(&bytes, PictureUse::Cover) {
                assert!(picture::check(&stored.bytes).is_ok());
            }
        }
    }
}

#[test]
fn a_pictures_name_is_never_a_path() {
    let hash = "0".repeat(32);
    for name in
        [format!("../{hash}.png"), format!("{hash}.gif"), format!("/{}.png", &hash[1..]), String::new()]
    {
        assert!(PictureName::parse(&name).is_err(), "{name}");
    }
}
