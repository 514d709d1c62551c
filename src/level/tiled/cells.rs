//! A tile layer's cells, from every encoding.

use super::node::Node;
use super::{Result, messages as say, words};
use crate::sim::Arg;
use base64::Engine as _;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use miniz_oxide::inflate::{TINFLStatus, decompress_slice_iter_to_slice};
use ruzstd::decoding::{FrameDecoder, errors::FrameDecoderError};

const MOST_IN_A_LAYER: usize = 4_000_000;
const MOST_IN_A_MAP: usize = 32_000_000;
/// The other four bits of a gid are flips.
pub const TILE_BITS: u32 = 0x0fff_ffff;

/// A rectangle of cells.
#[derive(Clone, Copy, Default)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub columns: i32,
    pub rows: i32,
}

impl Area {
    pub fn sized_by(node: &Node) -> Result<Self> {
        Ok(Self {
            columns: node.whole("width", 1)?,
            rows: node.whole("height", 1)?,
            left: 0,
            top: 0,
        })
    }

    /// Its number of cells, if that is within the limit.
    pub fn count(&self) -> Result<usize> {
        let count = (self.columns as usize).saturating_mul(self.rows as usize);
        say::check_limit(count, MOST_IN_A_LAYER, &say::LAYER_CELLS).map(|()| count)
    }

    pub fn grow(&mut self, other: Self) {
        if self.columns == 0 {
            *self = other;
        } else if other.columns > 0 {
            let right = (self.left + self.columns).max(other.left + other.columns);
            let bottom = (self.top + self.rows).max(other.top + other.rows);
            (self.left, self.top) = (self.left.min(other.left), self.top.min(other.top));
            (self.columns, self.rows) = (right - self.left, bottom - self.top);
        }
    }
}

pub struct Cells {
    pub area: Area,
    /// Row by row.
    pub gids: Vec<u32>,
}

impl Cells {
    /// `total` counts the cells of the whole map. An infinite layer's area is that of its tiles.
    pub fn read(layer: &Node, map: &Node, total: &mut usize) -> Result<Self> {
        let data = layer.child("data").ok_or_else(|| layer.bad("data"))?;
        let mut spend = |area: &Area| {
            *total += area.count()?;
            say::check_limit(*total, MOST_IN_A_MAP, &say::MAP_CELLS)
        };
        let is_empty_and_infinite =
            map.flag("infinite") == Some(true) && data.text.trim().is_empty();
        if data.child("chunk").is_none() && !is_empty_and_infinite {
            let area =
                Area::sized_by(if layer.attribute("width").is_some() { layer } else { map })?;
            spend(&area)?;
            return Ok(Self { area, gids: decode(data, data, area.count()?)? });
        }
        let (mut chunks, mut area, mut declared) = (Vec::new(), Area::default(), 0);
        for node in data.all("chunk") {
            let (left, top) = (node.whole("x", i32::MIN)?, node.whole("y", i32::MIN)?);
            let part = Area { left, top, ..Area::sized_by(node)? };
            spend(&part)?;
            declared += part.count()?;
            let chunk = Self { area: part, gids: decode(node, data, part.count()?)? };
            chunk.each(&mut |left, top, _| area.grow(Area { left, top, columns: 1, rows: 1 }));
            chunks.push(chunk);
        }
        // The gaps between chunks take memory too.
        spend(&Area { columns: area.count()?.saturating_sub(declared) as i32, rows: 1, ..area })?;
        let mut gids = vec![0; area.count()?];
        for chunk in &chunks {
            chunk.each(&mut |x, y, gid| {
                gids[((y - area.top) * area.columns + x - area.left) as usize] = gid;
            });
        }
        Ok(Self { area, gids })
    }

    /// Visits the column, row and gid of each non-empty cell.
    pub fn each(&self, visit: &mut dyn FnMut(i32, i32, u32)) {
        let rows = self.gids.chunks(self.area.columns.max(1) as usize);
        for (row, y) in rows.zip(self.area.top..) {
            for (&gid, x) in row.iter().zip(self.area.left..) {
                if gid & TILE_BITS != 0 {
                    visit(x, y, gid);
                }
            }
        }
    }
}

/// The `count` gids in `piece`, which is `data` or one of its chunks.
fn decode(piece: &Node, data: &Node, count: usize) -> Result<Vec<u32>> {
    let gids = match piece.attribute("encoding").unwrap_or(data.word("encoding")) {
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

/// Never makes more than `size` bytes.
fn unpack(packed: Vec<u8>, compression: &str, size: usize) -> Result<Vec<u8>> {
    if compression.is_empty() {
        return Ok(packed);
    }
    let too_long = || say::error(&say::INFLATES, &[Arg::Count(size / 4)]);
    // One spare byte tells data that is too long from data that is cut off at its very end.
    let mut bytes = vec![0; size + 1];
    let length = match compression {
        // Tiled takes either of these under either name.
        "zlib" | "gzip" => {
            let gzip = split_gzip(&packed);
            let stream = std::iter::once(gzip.map_or(&packed[..], |(stream, _)| stream));
            match decompress_slice_iter_to_slice(&mut bytes, stream, gzip.is_none(), false) {
                Ok(length) if gzip.is_none_or(|(_, sum)| sum == crc32(&bytes[..length])) => length,
                Err(TINFLStatus::HasMoreOutput) => return Err(too_long()),
                _ => return Err(damaged()),
            }
        }
        "zstd" => match FrameDecoder::new().decode_all(&packed, &mut bytes) {
            Ok(length) => length,
            Err(FrameDecoderError::TargetTooSmall) => return Err(too_long()),
            Err(_) => return Err(damaged()),
        },
        other => return Err(say::error(&say::UNKNOWN_FORMAT, &[say::quote(other)])),
    };
    bytes.truncate(length);
    if length > size { Err(too_long()) } else { Ok(bytes) }
}

/// The deflate stream and the checksum in a gzip member (RFC 1952).
fn split_gzip(packed: &[u8]) -> Option<(&[u8], u32)> {
    let (&[0x1f, 0x8b, 8, flags, ..], mut rest) = packed.split_first_chunk::<10>()? else {
        return None;
    };
    let [has_header_sum, has_extra, has_name, has_comment] =
        [2, 4, 8, 16].map(|bit| flags & bit > 0);
    if has_extra {
        rest = rest.get(2 + usize::from(u16::from_le_bytes(*rest.first_chunk()?))..)?;
    }
    for _ in 0..u8::from(has_name) + u8::from(has_comment) {
        rest = rest.get(rest.iter().position(|&byte| byte == 0)? + 1..)?;
    }
    let (stream, trailer) = rest.get(2 * usize::from(has_header_sum)..)?.split_last_chunk::<8>()?;
    Some((stream, u32::from_le_bytes(*trailer.first_chunk()?)))
}

/// Half a byte at a time: the usual libraries bring 16 KB of tables.
fn crc32(bytes: &[u8]) -> u32 {
    let shift = |sum: u32, _| (sum >> 1) ^ ((sum & 1) * 0xedb8_8320);
    let table: [u32; 16] = std::array::from_fn(|nibble| (0..4).fold(nibble as u32, shift));
    let step = |sum: u32| (sum >> 4) ^ table[sum as usize & 15];
    !bytes.iter().fold(!0, |sum, &byte| step(step(sum ^ u32::from(byte))))
}

fn damaged() -> crate::sim::Error {
    say::error(&say::DAMAGED, &[])
}
