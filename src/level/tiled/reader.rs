//! Gathers a map's files, and tells their formats apart by content.

use super::node::{Fault, Node, Tally};
use super::{Map, Result, json, messages as say, paths, xml};
use crate::sim::Arg;
use std::rc::Rc;

const LARGEST_FILE: usize = 32 << 20;
const MOST_FILES: usize = 1_000;

/// A parsed file.
pub struct Document {
    /// From the map's folder.
    pub path: String,
    pub root: Node,
}

/// A map, and the tilesets and templates that it has been given so far.
pub struct Reader {
    /// The map comes first.
    documents: Vec<Rc<Document>>,
    /// The path of each missing file, and the kind that it should be.
    wanted: Vec<(String, &'static str)>,
}

impl Reader {
    /// Starts on a map. `name` is its file's name, without folders.
    pub fn new(name: &str, text: &str) -> Result<Self> {
        let mut reader = Self { documents: Vec::new(), wanted: Vec::new() };
        reader.add(name, "map", text).map_err(|error| say::in_file(error, name))?;
        Ok(reader)
    }

    /// The files that it needs next, as paths from the map's folder. Giving them may add more.
    pub fn wanted(&self) -> impl Iterator<Item = &str> {
        self.wanted.iter().map(|(path, _)| path.as_str())
    }

    /// Takes one of the [wanted](Self::wanted) files.
    pub fn give(&mut self, path: &str, text: &str) -> Result<()> {
        let Some(place) = self.wanted().position(|wanted| wanted == path) else { return Ok(()) };
        let (_, kind) = self.wanted.remove(place);
        self.add(path, kind, text).map_err(|error| say::in_file(error, path))
    }

    /// Builds the map, once no file is wanted.
    pub fn finish(&self) -> Result<Map> {
        let map = &self.documents[0];
        Map::read(map, self).map_err(|error| say::in_file(error, &map.path))
    }

    /// The file of one `kind` that `reference` means inside the file `holder`.
    pub(super) fn find(&self, holder: &str, reference: &str, kind: &str) -> Result<&Rc<Document>> {
        let path = paths::resolve(holder, reference)?;
        let found = self.documents.iter().find(|file| file.path == path && file.root.name == kind);
        found.ok_or_else(|| say::wrong_kind(kind).within(say::IN_FILE, &[say::quote(&path)]))
    }

    fn add(&mut self, path: &str, kind: &str, text: &str) -> Result<()> {
        let root = parse(text, kind)?;
        if root.name != kind {
            return Err(say::wrong_kind(kind));
        }
        // Tiled never chains these, so refusing chains also refuses every loop.
        let onward = match root.child("object") {
            Some(object) if kind == "template" => object.word("template"),
            _ => root.word("source"),
        };
        if !onward.is_empty() {
            return Err(say::error(&say::CHAINED, &[say::quote(onward)]));
        }
        if kind == "map" {
            Map::check_orientation(&root)?;
        }
        let document = Rc::new(Document { path: path.into(), root });
        self.documents.push(document.clone());
        self.want_references(path, &document.root)
    }

    fn want_references(&mut self, holder: &str, node: &Node) -> Result<()> {
        let (kind, reference) = match node.name.as_str() {
            "tileset" => ("tileset", node.word("source")),
            "object" => ("template", node.word("template")),
            _ => ("", ""),
        };
        if !reference.is_empty() {
            let path = paths::resolve(holder, reference)?;
            let known = self.documents.iter().any(|file| file.path == path);
            if !known && !self.wanted().any(|wanted| wanted == path) {
                self.wanted.push((path, kind));
            }
            let files = self.documents.len() + self.wanted.len();
            say::check_limit(files, MOST_FILES, &say::FILES)?;
        }
        node.children.iter().try_for_each(|child| self.want_references(holder, child))
    }
}

fn parse(whole: &str, kind: &str) -> Result<Node> {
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
        xml::parse(text)
    } else if starts_with("{") {
        json::parse(text, 0)
    } else {
        json::parse(text, json::start_in_script(text).ok_or_else(|| say::wrong_kind(kind))?)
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
