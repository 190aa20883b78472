//! Bakes a stall's SVG sheets into one atlas, and each of its backdrops and overlays into a picture of its own.

mod atlas;
mod footprint;
mod palette;
mod render;

use std::{fmt::Write, path::Path};

use image::{
    DynamicImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};

use crate::{Result, target::sources};
use render::Sprite;

const HEADER: &str = "name\tfile\tfile_width\tfile_height\tx\ty\twidth\theight\tleft\ttop\n";

/// Gives the PNG files, and `sprites.tsv`, which says where in them each sprite lies, in texels.
/// With overlays comes `footprints.tsv`, which says what each covers.
pub fn bake(folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut table = HEADER.to_owned();
    let mut files: Vec<(String, Vec<u8>)> = Vec::new();
    let mut add = |file: String,
                   png: Vec<u8>,
                   (file_width, file_height),
                   placed: &[(&Sprite, [u32; 2])]|
     -> Result<()> {
        for (Sprite { name, pixels, corner: [left, top] }, [x, y]) in placed {
            let (width, height) = pixels.dimensions();
            writeln!(
                table,
                "{name}\t{file}\t{file_width}\t{file_height}\t{x}\t{y}\t{width}\t{height}\t{left}\t{top}"
            )?;
        }
        files.push((file, png));
        Ok(())
    };

    let mut sprites: Vec<Sprite> = Vec::new();
    for sheet in sources(folder, "svg") {
        sprites.extend(render::sheet(&sheet).map_err(|error| format!("{}: {error}", sheet.display()))?);
    }
    sprites.sort_by(|a, b| a.name.cmp(&b.name));
    if let Some(pair) = sprites.windows(2).find(|pair| pair[0].name == pair[1].name) {
        return Err(format!("{}: two sprites are called `{}`", folder.display(), pair[0].name).into());
    }
    let (picture, places) =
        atlas::pack(&sprites).map_err(|error| format!("{}: {error}", folder.display()))?;
    let (size, placed) = (picture.dimensions(), Vec::from_iter(sprites.iter().zip(places)));
    add("atlas.png".to_owned(), full_color_png(picture.into())?, size, &placed)?;

    for path in sources(&folder.join("backdrops"), "svg") {
        let backdrop = render::page(&path).map_err(|error| format!("{}: {error}", path.display()))?;
        let opaque = DynamicImage::from(backdrop.pixels.clone()).into_rgb8();
        add(
            format!("{}.png", backdrop.name),
            full_color_png(opaque.into())?,
            backdrop.pixels.dimensions(),
            &[(&backdrop, [0, 0])],
        )?;
    }
    let mut footprints = String::new();
    for path in sources(&folder.join("overlays"), "svg") {
        let in_file = |error| format!("{}: {error}", path.display());
        let page = render::page(&path).map_err(in_file)?;
        writeln!(footprints, "{}\t{}", page.name, footprint::rows(&page.pixels))?;
        let mut overlay = page.trimmed().map_err(in_file)?;
        atlas::bleed(&mut overlay.pixels);
        add(
            format!("{}.png", overlay.name),
            palette::png(&overlay.pixels)?,
            overlay.pixels.dimensions(),
            &[(&overlay, [0, 0])],
        )?;
    }
    if !footprints.is_empty() {
        files.push(("footprints.tsv".to_owned(), format!("name\trows\n{footprints}").into_bytes()));
    }
    files.push(("sprites.tsv".to_owned(), table.into_bytes()));
    Ok(files)
}

fn full_color_png(picture: DynamicImage) -> Result<Vec<u8>> {
    let mut png: Vec<u8> = Vec::new();
    picture.write_with_encoder(PngEncoder::new_with_quality(
        &mut png,
        CompressionType::Default,
        FilterType::Adaptive,
    ))?;
    Ok(png)
}
