//! Unpacks a layer's data and counts its cells before `tiled` reads it, which trusts the count and the size to agree.

use std::io::Read;

use base64::{Engine, prelude::BASE64_STANDARD};
use fairground_rules::{limits, text::quote};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use tiled::ChunkData;

use super::xml::Element;
use crate::{Refusal, budget::Budget};

const CELL_BYTES: usize = 4;
/// Cells from the origin, along either axis.
pub(super) const FARTHEST_CELL: i32 = 1 << 20;

/// The cells that a file's worth of unpacked data holds.
pub(super) fn budget() -> Budget {
    let things = format!("cells in all layers ({} MiB unpacked)", limits::FILE_BYTES >> 20);
    Budget::of(limits::FILE_BYTES / CELL_BYTES, &things)
}

pub(super) fn measure(
    layer: &mut Element,
    is_infinite: bool,
    cells: &mut Budget,
    document: &str,
) -> Result<(), Refusal> {
    let size = size_of(layer).map_err(|cause| layer.fault(document, cause))?;
    if !is_infinite {
        super::check_size(size.0, size.1)?;
    }
    for data in layer.children.iter_mut().filter(|child| child.name == "data") {
        data.attributes.retain(|_, value| !value.is_empty());
        data.attributes.entry("encoding").or_insert_with(|| "csv".to_owned());
        let encoding = Encoding {
            name: data.get("encoding").unwrap_or_default().to_owned(),
            compression: data.attributes.remove("compression"),
        };
        if is_infinite {
            measure_chunks(data, &encoding, cells, document)?;
        } else {
            cells.spend(size.0 * size.1)?;
            data.children.clear();
            unpack(&mut data.text, &encoding, size).map_err(|cause| data.fault(document, cause))?;
        }
    }
    Ok(())
}

/// How a layer's cells are written.
struct Encoding {
    name: String,
    compression: Option<String>,
}

fn measure_chunks(
    data: &mut Element,
    encoding: &Encoding,
    cells: &mut Budget,
    document: &str,
) -> Result<(), Refusal> {
    if !data.text.is_empty() {
        return Err(data.fault(document, "the map is infinite, but this layer is not in chunks"));
    }
    for chunk in &mut data.children {
        let size = size_of(chunk).map_err(|cause| chunk.fault(document, cause))?;
        let is_near = |axis: &str| {
            chunk
                .get(axis)
                .and_then(|at| at.parse().ok())
                .is_some_and(|at| (-FARTHEST_CELL..FARTHEST_CELL).contains(&at))
        };
        if !is_near("x") || !is_near("y") {
            return Err(
                chunk.fault(document, format!("a chunk must lie within {FARTHEST_CELL} cells of the origin"))
            );
        }
        // However small a chunk is, `tiled` keeps whole ones of its own.
        let kept = |cells: usize, side: u32| cells.next_multiple_of(side as usize);
        cells.spend(kept(size.0, ChunkData::WIDTH).saturating_mul(kept(size.1, ChunkData::HEIGHT)))?;
        unpack(&mut chunk.text, encoding, size).map_err(|cause| chunk.fault(document, cause))?;
    }
    Ok(())
}

fn size_of(element: &Element) -> Result<(usize, usize), &'static str> {
    let side = |name: &str| Some(element.get(name)?.parse::<u32>().ok().filter(|&side| side > 0)? as usize);
    side("width").zip(side("height")).ok_or("its width and height must be whole numbers above 0")
}

/// Leaves the text with no compression, since `tiled` has zstd only in C, which a browser cannot run.
fn unpack(text: &mut String, encoding: &Encoding, (columns, rows): (usize, usize)) -> Result<(), String> {
    let expected = columns * rows;
    let count = match encoding.name.as_str() {
        "base64" => {
            let bytes = unpacked_bytes(text, encoding.compression.as_deref(), (expected + 1) * CELL_BYTES)?;
            *text = BASE64_STANDARD.encode(&bytes);
            bytes.len() / CELL_BYTES
        }
        "csv" => match text.split(',').find(|cell| cell.parse::<u32>().is_err()) {
            Some(cell) => return Err(format!("{} is not the number of a tile", quote(cell))),
            None => text.split(',').count(),
        },
        other => return Err(format!("there is no encoding {}", quote(other))),
    };
    if count != expected {
        let amount = if count < expected { "fewer" } else { "more" };
        return Err(format!(
            "it holds {amount} cells than its {columns}×{rows}; save the map again in Tiled"
        ));
    }
    Ok(())
}

/// It reads no further than `most`.
fn unpacked_bytes(text: &str, compression: Option<&str>, most: usize) -> Result<Vec<u8>, String> {
    let damaged = |error: &dyn ToString| format!("its data is damaged: {}", error.to_string());
    let packed = BASE64_STANDARD.decode(text).map_err(|error| damaged(&error))?;
    let packed = packed.as_slice();
    let unpacked: Box<dyn Read> = match compression {
        None => Box::new(packed),
        Some("zlib") => Box::new(ZlibDecoder::new(packed)),
        Some("gzip") => Box::new(GzDecoder::new(packed)),
        Some("zstd") => Box::new(StreamingDecoder::new(packed).map_err(|error| damaged(&error))?),
        Some(other) => return Err(format!("there is no compression {}", quote(other))),
    };
    let mut bytes: Vec<u8> = Vec::new();
    unpacked.take(most as u64).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes)
}
