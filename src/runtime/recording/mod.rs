//! A game as a short text: what the game was, and all that was done to it. The text is stored data,
//! and docs/formats.md specifies it. A change to what any text means needs a new version.

mod coder;
mod envelope;
mod fingerprint;
mod recorder;
mod stream;
#[cfg(test)]
mod tests;

use super::entry::Entry;
use crate::scene::Text;
use coder::Coder;
pub use fingerprint::Fingerprint;
pub use recorder::Recorder;
pub use stream::{Header, Stream};

/// A recording that has been read through, and found sound.
pub struct Recording {
    pub header: Header,
    /// Before its first entry.
    pub stream: Stream,
    pub ticks: u32,
}

impl Recording {
    pub fn read(text: &str) -> Result<Self, Text> {
        let (version, digits) = envelope::unwrap(text)?;
        let mut stream = Stream::new(Coder::reader(digits));
        let header = stream.read_header(version)?;
        let mut to_end = stream.clone();
        while !matches!(to_end.read()?, Entry::End(_)) {}
        Ok(Self { header, stream, ticks: to_end.ticks })
    }
}
