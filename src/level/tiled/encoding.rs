//! A tile layer's cells, from every encoding.

use super::node::Node;
use super::{Result, messages as say, words};
use crate::level::cells::{Area, Cells, TILE_BITS};
use crate::sim::Arg;
use base64::Engine as _;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use ruzstd::decoding::{FrameDecoder, errors::FrameDecoderError};
use zune_inflate::errors::DecodeErrorStatus;
use zune_inflate::{DeflateDecoder, DeflateOptions};

const MOST_IN_A_LAYER: usize = 4_000_000;
const MOST_IN_A_MAP: usize = 32_000_000;

/// The area that a map, a layer or a chunk declares, at the origin.
pub fn area_of(node: &Node) -> Result<Area> {
    Ok(Area { columns: node.whole("width", 1)?, rows: node.whole("height", 1)?, left: 0, top: 0 })
}

pub fn check_size(area: Area) -> Result<()> {
    say::check_limit(area.count(), MOST_IN_A_LAYER, &say::LAYER_CELLS)
}

/// `total` counts the cells of the whole map. An infinite layer's area is that of its tiles.
pub fn read_cells(layer: &Node, map: &Node, total: &mut usize) -> Result<Cells> {
    let data = layer.child("data").ok_or_else(|| layer.bad("data"))?;
    let mut spend = |area: Area, spent: usize| {
        check_size(area)?;
        *total += area.count().saturating_sub(spent);
        say::check_limit(*total, MOST_IN_A_MAP, &say::MAP_CELLS)
    };
    let is_empty_and_infinite = map.flag("infinite") == Some(true) && data.text.trim().is_empty();
    if data.child("chunk").is_none() && !is_empty_and_infinite {
        let area = area_of(if layer.attribute("width").is_some() { layer } else { map })?;
        spend(area, 0)?;
        return Ok(Cells::new(area, &decode(data, data, area.count())?));
    }
    let (mut chunks, mut area, mut declared) = (Vec::new(), Area::default(), 0);
    for node in data.all("chunk") {
        let (left, top) = (node.whole("x", i32::MIN)?, node.whole("y", i32::MIN)?);
        let part = Area { left, top, ..area_of(node)? };
        spend(part, 0)?;
        declared += part.count();
        let gids = decode(node, data, part.count())?;
        each_tile(part, &gids, |left, top, _| area.grow(Area { left, top, columns: 1, rows: 1 }));
        chunks.push((part, gids));
    }
    // The gaps between chunks take memory too.
    spend(area, declared)?;
    let mut all = vec![0; area.count()];
    for (part, gids) in chunks {
        each_tile(part, &gids, |column, row, gid| all[area.index(column, row)] = gid);
    }
    Ok(Cells::new(area, &all))
}

/// Visits the column, row and gid of each cell that is not empty.
fn each_tile(area: Area, gids: &[u32], mut visit: impl FnMut(i32, i32, u32)) {
    for (gids, row) in gids.chunks(area.columns as usize).zip(area.top..) {
        for (&gid, column) in gids.iter().zip(area.left..).filter(|(gid, _)| **gid != 0) {
            visit(column, row, gid);
        }
    }
}

/// The `count` gids in `piece`, which is `data` or one of its chunks.
fn decode(piece: &Node, data: &Node, count: usize) -> Result<Vec<u32>> {
    let mut gids = match piece.attribute("encoding").unwrap_or(data.word("encoding")) {
        // Tiled opens `<data encoding="csv"/>` as an empty layer.
        "csv" | "base64" if piece.text.is_empty() => vec![0; count],
        "" | "csv" => from_csv(&piece.text)?,
        "base64" => {
            let bytes = unpack(from_base64(&piece.text)?, data.word("compression"), count * 4)?;
            let (whole, []) = bytes.as_chunks::<4>() else { return Err(damaged()) };
            whole.iter().map(|gid| u32::from_le_bytes(*gid)).collect()
        }
        other => return Err(say::error(&say::UNKNOWN_FORMAT, &[say::quote(other)])),
    };
    if gids.len() != count {
        return Err(say::error(&say::CELL_COUNT, &[Arg::Count(gids.len()), Arg::Count(count)]));
    }
    // Flips with no tile are no tile.
    gids.iter_mut().filter(|gid| **gid & TILE_BITS == 0).for_each(|gid| *gid = 0);
    Ok(gids)
}

pub fn gid(word: &str) -> Result<u32> {
    // Tools that pass a map through floats write 5.0.
    let from_float = || words::number(word).filter(|&n| f64::from(n as u32) == n).map(|n| n as u32);
    let gid = word.parse().ok().or_else(from_float);
    gid.ok_or_else(|| say::error(&say::BAD_CELL, &[say::quote(word)]))
}

fn from_csv(text: &str) -> Result<Vec<u32>> {
    let mut gids = Vec::new();
    for word in text.split(|c: char| c == ',' || c.is_whitespace()) {
        if !word.is_empty() {
            gids.push(gid(word)?);
        }
    }
    Ok(gids)
}

fn from_base64(text: &str) -> Result<Vec<u8>> {
    const BASE64: GeneralPurpose = GeneralPurpose::new(
        &base64::alphabet::STANDARD,
        GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
    );
    let mut letters = text.as_bytes().to_vec();
    letters.retain(|byte| !byte.is_ascii_whitespace());
    BASE64.decode(letters).map_err(|_| damaged())
}

/// Gives up soon after `size` bytes.
fn unpack(packed: Vec<u8>, compression: &str, size: usize) -> Result<Vec<u8>> {
    let too_long = || say::error(&say::INFLATES, &[Arg::Count(size / 4)]);
    let bytes = match compression {
        "" => return Ok(packed),
        "zlib" | "gzip" => {
            let options = DeflateOptions::default().set_limit(size).set_size_hint(size);
            let mut decoder = DeflateDecoder::new_with_options(&packed, options);
            // Tiled takes either under either name.
            let is_gzip = packed.starts_with(&[0x1f, 0x8b]);
            let inflated = if is_gzip { decoder.decode_gzip() } else { decoder.decode_zlib() };
            inflated.map_err(|failure| match failure.error {
                DecodeErrorStatus::OutputLimitExceeded(..) => too_long(),
                _ => damaged(),
            })?
        }
        "zstd" => {
            // One spare byte tells data that is too long from data that is cut off at its very end.
            let mut bytes = vec![0; size + 1];
            match FrameDecoder::new().decode_all(&packed, &mut bytes) {
                Ok(length) => bytes.truncate(length),
                Err(FrameDecoderError::TargetTooSmall) => return Err(too_long()),
                Err(_) => return Err(damaged()),
            }
            bytes
        }
        other => return Err(say::error(&say::UNKNOWN_FORMAT, &[say::quote(other)])),
    };
    if bytes.len() > size { Err(too_long()) } else { Ok(bytes) }
}

fn damaged() -> crate::sim::Error {
    say::error(&say::DAMAGED, &[])
}
