//! A tile layer's cells, from every encoding.

use super::node::Node;
use super::{Result, messages as say, words};
use crate::level::cells::{Area, Cells, TILE_BITS};
use crate::message::Arg;
use base64::Engine as _;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use ruzstd::decoding::{FrameDecoder, errors::FrameDecoderError};

const MOST_IN_A_LAYER: usize = 4_000_000;
const MOST_IN_A_MAP: usize = 32_000_000;

/// The area that a map, a layer or a chunk declares, at the origin.
pub fn area_of(node: &Node) -> Result<Area> {
    Ok(Area { columns: node.whole("width", 1)?, rows: node.whole("height", 1)?, left: 0, top: 0 })
}

pub fn check_size(area: Area) -> Result<()> {
    say::check_limit(area.count(), MOST_IN_A_LAYER, &say::LAYER_CELLS)
}

/// Cells to be inflated. In a page the browser does it, which keeps 14 KB out of the download.
pub struct Deflated {
    /// With zlib's or gzip's framing. Tiled takes either under either name.
    pub bytes: Vec<u8>,
    /// The number of bytes that they should make. There is no use in going on far past it.
    pub size: usize,
}

#[cfg(not(target_arch = "wasm32"))]
impl Deflated {
    /// Gives more than `size` bytes if there are more, and none if the data is damaged.
    pub(super) fn inflate(&self) -> Vec<u8> {
        use zune_inflate::{DeflateDecoder, DeflateOptions, errors::DecodeErrorStatus};

        let options = DeflateOptions::default().set_limit(self.size);
        let mut decoder = DeflateDecoder::new_with_options(&self.bytes, options);
        let is_gzip = self.bytes.starts_with(&[0x1f]);
        let inflated = if is_gzip { decoder.decode_gzip() } else { decoder.decode_zlib() };
        inflated.unwrap_or_else(|failure| match failure.error {
            DecodeErrorStatus::OutputLimitExceeded(..) => vec![0; self.size + 1],
            _ => Vec::new(),
        })
    }
}

/// A tile layer's data, as one piece or in chunks.
pub struct Pieces<'a> {
    data: &'a Node,
    is_chunked: bool,
    pieces: Vec<(Area, &'a Node)>,
    /// The cells of the whole map so far, these too.
    total: usize,
}

impl<'a> Pieces<'a> {
    /// `total` counts the cells of the layers before it.
    pub fn of(layer: &'a Node, map: &Node, mut total: usize) -> Result<Self> {
        let data = layer.child("data").ok_or_else(|| layer.bad("data"))?;
        let is_empty_and_infinite =
            map.flag("infinite") == Some(true) && data.text.trim().is_empty();
        let (is_chunked, mut pieces) =
            (data.child("chunk").is_some() || is_empty_and_infinite, Vec::new());
        if !is_chunked {
            pieces.push((
                area_of(if layer.attribute("width").is_some() { layer } else { map })?,
                data,
            ));
        }
        for chunk in data.all("chunk") {
            let (left, top) = (chunk.whole("x", i32::MIN)?, chunk.whole("y", i32::MIN)?);
            pieces.push((Area { left, top, ..area_of(chunk)? }, chunk));
        }
        for &(area, _) in &pieces {
            check_size(area)?;
            total += area.count();
            say::check_limit(total, MOST_IN_A_MAP, &say::MAP_CELLS)?;
        }
        Ok(Self { data, is_chunked, pieces, total })
    }

    pub fn deflated(&self) -> Result<Vec<Deflated>> {
        let mut all = Vec::new();
        if matches!(self.data.word("compression"), "zlib" | "gzip") {
            for &(area, piece) in &self.pieces {
                if encoding_of(piece, self.data) == "base64" && !piece.text.is_empty() {
                    all.push(Deflated { bytes: from_base64(&piece.text)?, size: area.count() * 4 });
                }
            }
        }
        Ok(all)
    }

    /// The cells, and the map's new total. An infinite layer's area is that of its tiles.
    pub fn read(self, inflated: Vec<Vec<u8>>) -> Result<(Cells, usize)> {
        let (mut inflated, mut chunks) = (inflated.into_iter(), Vec::new());
        let (mut area, mut declared) = (Area::default(), 0);
        for &(part, piece) in &self.pieces {
            let gids = decode(piece, self.data, part.count(), &mut inflated)?;
            if !self.is_chunked {
                return Ok((Cells::new(part, &gids), self.total));
            }
            each_tile(part, &gids, |left, top, _| {
                area.grow(Area { left, top, columns: 1, rows: 1 })
            });
            declared += part.count();
            chunks.push((part, gids));
        }
        // The gaps between chunks take memory too.
        check_size(area)?;
        let total = self.total + area.count().saturating_sub(declared);
        say::check_limit(total, MOST_IN_A_MAP, &say::MAP_CELLS)?;
        let mut all = vec![0; area.count()];
        for (part, gids) in chunks {
            each_tile(part, &gids, |column, row, gid| all[area.index(column, row)] = gid);
        }
        Ok((Cells::new(area, &all), total))
    }
}

fn encoding_of<'a>(piece: &'a Node, data: &'a Node) -> &'a str {
    piece.attribute("encoding").unwrap_or(data.word("encoding"))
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
fn decode(
    piece: &Node,
    data: &Node,
    count: usize,
    inflated: &mut std::vec::IntoIter<Vec<u8>>,
) -> Result<Vec<u32>> {
    let mut gids = match encoding_of(piece, data) {
        // Tiled opens `<data encoding="csv"/>` as an empty layer.
        "csv" | "base64" if piece.text.is_empty() => vec![0; count],
        "" | "csv" => from_csv(&piece.text)?,
        "base64" => {
            let bytes = match data.word("compression") {
                "" => from_base64(&piece.text)?,
                "zlib" | "gzip" => {
                    inflated.next().filter(|bytes| !bytes.is_empty()).ok_or_else(damaged)?
                }
                "zstd" => from_zstd(&from_base64(&piece.text)?, count)?,
                other => return Err(say::error(&say::UNKNOWN_FORMAT, &[say::quote(other)])),
            };
            if bytes.len() > count * 4 && !data.word("compression").is_empty() {
                return Err(too_long(count));
            }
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

#[inline(never)] // So that scripts/split.mjs can leave it out of the download.
fn from_zstd(packed: &[u8], count: usize) -> Result<Vec<u8>> {
    // One spare byte tells data that is too long from data that is cut off at its very end.
    let mut bytes = vec![0; count * 4 + 1];
    match FrameDecoder::new().decode_all(packed, &mut bytes) {
        Ok(length) => bytes.truncate(length),
        Err(FrameDecoderError::TargetTooSmall) => return Err(too_long(count)),
        Err(_) => return Err(damaged()),
    }
    Ok(bytes)
}

fn too_long(count: usize) -> crate::message::Error {
    say::error(&say::INFLATES, &[Arg::Count(count)])
}

fn damaged() -> crate::message::Error {
    say::error(&say::DAMAGED, &[])
}
