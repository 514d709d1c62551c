//! Writes a game down as it is played, in memory that is set aside at its start.

use super::coder::Coder;
use super::stream::{Header, MOST_TEXT_BYTES, Stream};
use super::{Fingerprint, envelope};
use crate::runtime::entry::Entry;

const MOST_CHARACTERS: usize = 60_000;
/// Enough for any entry but a text, then a check, the end and the envelope, at the worst odds.
const SPARE_CHARACTERS: usize = 200;
const MOST_CHARACTERS_A_BYTE: usize = 20;

#[derive(Clone)]
pub struct Recorder {
    stream: Stream,
    pub fingerprint: Fingerprint,
    /// The checksum of the state in which it reached a limit, and stopped.
    last_state: Option<u32>,
}

impl Recorder {
    pub fn new(header: &Header) -> Self {
        let mut stream = Stream::new(Coder::writer(MOST_CHARACTERS));
        stream.write_header(header);
        Self { stream, fingerprint: header.fingerprint, last_state: None }
    }

    /// Whether it is time to [`stop`](Self::stop), since there is no room for `entry`.
    pub fn must_stop_before(&self, entry: &Entry) -> bool {
        let bytes = if let Entry::Run(actions) = entry { actions.len() } else { 0 };
        let room = MOST_CHARACTERS.saturating_sub(self.stream.coder.digits.len());
        self.last_state.is_none()
            && (self.stream.is_full()
                || bytes > MOST_TEXT_BYTES
                || bytes * MOST_CHARACTERS_A_BYTE + SPARE_CHARACTERS > room)
    }

    pub fn stop(&mut self, state: u32) {
        self.last_state = Some(state);
    }

    pub fn is_check_due(&self) -> bool {
        self.stream.is_check_due
    }

    pub fn write(&mut self, entry: &Entry) {
        if self.last_state.is_none() {
            self.stream.write(entry);
        }
    }

    /// The recording so far, of a game whose state has this checksum now.
    pub fn text(&self, state: u32) -> String {
        let mut stream = self.stream.clone();
        stream.write(&Entry::End(self.last_state.unwrap_or(state)));
        envelope::wrap(&stream.coder.finish())
    }
}
