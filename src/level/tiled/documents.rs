//! A map's files: which are missing, and what format each is in, which its content decides.

use super::node::{Fault, Node, Tally};
use super::{Result, json, messages as say, paths, xml};
use crate::message::Arg;

const LARGEST_FILE: usize = 32 << 20;
const MOST_FILES: usize = 1_000;

/// A tileset or a template.
pub struct Document {
    /// From the map's folder.
    pub path: String,
    kind: &'static str,
    content: Content,
}

enum Content {
    Wanted,
    /// Its text, and how much of that is parsed.
    Given(String, xml::Progress),
    Parsed(Node),
}

impl Document {
    fn is_wanted(&self) -> bool {
        matches!(self.content, Content::Wanted)
    }
}

#[derive(Default)]
pub struct Documents(Vec<Document>);

impl Documents {
    /// Asks for the file of one `kind` that `reference` means inside the file `holder`.
    pub fn want(&mut self, holder: &str, reference: &str, kind: &'static str) -> Result<()> {
        if !reference.is_empty() && self.place(holder, reference, kind).is_none() {
            let path = paths::resolve(holder, reference);
            paths::check_is_served(&path)?;
            self.0.push(Document { path, kind, content: Content::Wanted });
        }
        say::check_limit(self.0.len(), MOST_FILES, &say::FILES)
    }

    pub fn wanted(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter(|file| file.is_wanted()).map(|file| file.path.as_str())
    }

    /// Takes a wanted file, for [`parse_on`](Self::parse_on).
    pub fn give(&mut self, path: &str, text: String) {
        if let Some(file) = self.0.iter_mut().find(|file| file.is_wanted() && file.path == path) {
            file.content = Content::Given(text, xml::Progress::default());
        }
    }

    /// Parses a stretch of a file that was given. Returns `false` if there is none.
    pub fn parse_on(&mut self) -> Result<bool> {
        for (place, file) in self.0.iter_mut().enumerate() {
            let Content::Given(text, progress) = &mut file.content else { continue };
            let path = file.path.clone();
            let in_file = |error| say::in_file(error, &path);
            let Some(root) = read_on(text, file.kind, progress).map_err(in_file)? else {
                return Ok(true);
            };
            if let Some(tileset) = root.child("tileset") {
                self.want(&path, tileset.word("source"), "tileset").map_err(in_file)?;
            }
            self.0[place].content = Content::Parsed(root);
            return Ok(true);
        }
        Ok(false)
    }

    /// The path and the content of a file that was [wanted](Self::want) and given.
    pub fn find(&self, holder: &str, reference: &str, kind: &str) -> Result<(&str, &Node)> {
        match self.place(holder, reference, kind).map(|place| &self.0[place]) {
            Some(Document { path, content: Content::Parsed(root), .. }) => Ok((path, root)),
            _ => Err(say::in_file(say::wrong_kind(kind), reference)),
        }
    }

    fn place(&self, holder: &str, reference: &str, kind: &str) -> Option<usize> {
        let path = paths::resolve(holder, reference);
        self.0.iter().position(|file| file.path == path && file.kind == kind)
    }
}

/// Parses a file that must be a map, a tileset or a template. A long XML text takes several calls.
pub fn read_on(text: &str, kind: &str, progress: &mut xml::Progress) -> Result<Option<Node>> {
    let Some(root) = parse(text, kind, progress)? else { return Ok(None) };
    if root.name != kind {
        return Err(say::wrong_kind(kind));
    }
    // Tiled never chains these, so refusing chains also refuses every loop.
    let onward = match root.child("object") {
        Some(object) if kind == "template" => object.word("template"),
        _ => root.word("source"),
    };
    if onward.is_empty() {
        Ok(Some(root))
    } else {
        Err(say::error(&say::CHAINED, &[say::quote(onward)]))
    }
}

fn parse(whole: &str, kind: &str, progress: &mut xml::Progress) -> Result<Option<Node>> {
    if whole.len() > LARGEST_FILE {
        return Err(say::error(&say::FILE_TOO_LARGE, &[]));
    }
    // Editors leave byte order marks in front, and DOS its end-of-file mark behind.
    let is_padding = |c: char| c <= ' ' || c == '\u{feff}';
    let text = whole.trim_start_matches(is_padding);
    let skipped = whole.len() - text.len();
    let text = text.trim_end_matches(is_padding);
    let starts_with = |start: &str| {
        text.as_bytes().get(..start.len()).is_some_and(|s| s.eq_ignore_ascii_case(start.as_bytes()))
    };
    let parsed = if starts_with("<!doctype html") || starts_with("<html") {
        return Err(say::error(&say::WEB_PAGE, &[]));
    } else if starts_with("<") {
        xml::parse(text, progress)
    } else if starts_with("{") {
        json::parse(text, 0).map(Some)
    } else {
        json::parse(text, json::start_in_script(text).ok_or_else(|| say::wrong_kind(kind))?)
            .map(Some)
    };
    parsed.map_err(|fault| match fault {
        Fault::CutOff => say::error(&say::CUT_OFF, &[]),
        Fault::TooDeep => say::error(&say::TOO_DEEP, &[]),
        Fault::TooLarge => say::past_limit(Tally::MOST, &say::VALUES),
        Fault::At(byte) => {
            let (before, after) = whole.as_bytes().split_at(skipped + byte);
            let space = &after[..after.len() - after.trim_ascii_start().len()];
            let line = before.iter().chain(space).filter(|&&byte| byte == b'\n').count() + 1;
            say::error(&say::BROKEN, &[Arg::Count(line)])
        }
    })
}
