//! Takes a map's files, and asks only for those that it uses.

use super::documents::{self, Documents};
use super::encoding::{Deflated, Pieces};
use super::layer::{Layer, RawLayer};
use super::map::Map;
use super::node::Node;
use super::object::{Templates, gid_of};
use super::style::Style;
use super::tileset::Art;
use super::{Draft, Result, messages as say, order, xml};
use crate::level::cells::TILE_BITS;
use crate::message::Error;

/// A map that is gathering its tilesets and templates.
#[derive(Default)]
pub struct Reader {
    name: String,
    /// The map's text, until all of it is parsed.
    unparsed: Option<(String, xml::Progress)>,
    /// Without its layers.
    root: Node,
    layers: Vec<RawLayer>,
    /// How many of the layers have been scanned, and their cells.
    scanned: usize,
    cells: usize,
    /// In order of gid, until they are in `art`.
    tilesets: Vec<Listed>,
    files: Documents,
    art: Art,
    templates: Templates,
    linked: Vec<Layer>,
}

/// A tileset that the map lists.
struct Listed {
    first_gid: u32,
    node: Node,
    is_used: bool,
}

impl Reader {
    /// Starts on a map, and reads its layers. `name` is its file's name, without folders.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn new(name: &str, text: &str) -> Result<Self> {
        let mut reader = Self::start(name, text.into());
        while let Some(pieces) = reader.next_step()? {
            reader.take_step(pieces.iter().map(Deflated::inflate).collect())?;
        }
        Ok(reader)
    }

    /// Starts on a map, and leaves the work to [`next_step`](Self::next_step).
    pub fn start(name: &str, text: String) -> Self {
        let unparsed = Some((text, xml::Progress::default()));
        Self { name: name.into(), unparsed, ..Self::default() }
    }

    fn parse_on(&mut self) -> Result<()> {
        let Some((text, progress)) = &mut self.unparsed else { return Ok(()) };
        let Some(mut root) = documents::read_on(text, "map", progress)? else { return Ok(()) };
        self.unparsed = None;
        if !matches!(root.word("orientation"), "" | "orthogonal") {
            return Err(say::error(&say::ORIENTATION, &[say::quote(root.word("orientation"))]));
        }
        RawLayer::gather(&mut root, &Style::plain(), &mut self.layers)?;
        let mut nodes: Vec<_> =
            root.children.extract_if(.., |node| node.name == "tileset").collect();
        let gids = nodes.iter().map(|node| node.whole("firstgid", 1).map(i64::from));
        let gids = gids.collect::<Result<Vec<_>>>()?;
        let listed = |place: usize| Listed {
            first_gid: gids[place] as u32,
            node: std::mem::take(&mut nodes[place]),
            is_used: false,
        };
        self.tilesets = order(&gids).into_iter().map(listed).collect();
        self.root = root;
        Ok(())
    }

    /// What must be inflated for the next step, or `None` once all layers are read. A step is a
    /// stretch of the text, or after that a layer, so that a page can breathe between them.
    pub fn next_step(&self) -> Result<Option<Vec<Deflated>>> {
        if self.unparsed.is_some() {
            return Ok(Some(Vec::new()));
        }
        let Some(RawLayer { node, .. }) = self.layers.get(self.scanned) else { return Ok(None) };
        let deflated = match node.name.as_str() {
            "layer" => Pieces::of(node, &self.root, self.cells).and_then(|all| all.deflated()),
            _ => Ok(Vec::new()),
        };
        deflated.map(Some).map_err(|error| self.blame(error))
    }

    /// Whether that step decodes zstd, which a page must first fetch the code for.
    pub fn needs_zstd(&self) -> bool {
        let data = self.layers.get(self.scanned).and_then(|layer| layer.node.child("data"));
        data.is_some_and(|data| data.word("compression") == "zstd")
    }

    /// Takes that step. `inflated` has the bytes of each piece, or none for one that is damaged.
    pub fn take_step(&mut self, inflated: Vec<Vec<u8>>) -> Result<()> {
        if self.unparsed.is_some() {
            return self.parse_on().map_err(|error| say::in_file(error, &self.name));
        }
        self.scan(inflated).map_err(|error| self.blame(error))?;
        self.scanned += 1;
        Ok(())
    }

    fn blame(&self, error: Error) -> Error {
        say::in_file(say::in_layer(error, self.layers[self.scanned].style.name()), &self.name)
    }

    /// Decodes the next layer, and asks for the files that it uses.
    fn scan(&mut self, inflated: Vec<Vec<u8>>) -> Result<()> {
        let RawLayer { node, cells, .. } = &mut self.layers[self.scanned];
        let mut gids = Vec::new();
        if node.name == "layer" {
            let (read, total) = Pieces::of(node, &self.root, self.cells)?.read(inflated)?;
            (gids, self.cells) = (cells.insert(read).palette.clone(), total);
            node.children.clear();
        }
        let mut last_template = "";
        for object in node.all("object") {
            gids.extend(gid_of(object)?);
            if object.word("template") != last_template {
                last_template = object.word("template");
                self.files.want("", last_template, "template")?;
            }
        }
        for gid in gids {
            let later = self.tilesets.partition_point(|set| set.first_gid <= gid & TILE_BITS);
            if let Some(set) = self.tilesets[..later].last_mut().filter(|set| !set.is_used) {
                set.is_used = true;
                self.files.want("", set.node.word("source"), "tileset")?;
            }
        }
        Ok(())
    }

    /// The files that it needs next, as paths from the map's folder. Ask once the layers are
    /// read. Giving them may add more.
    pub fn wanted(&self) -> impl Iterator<Item = &str> {
        self.files.wanted()
    }

    /// Takes one of the [wanted](Self::wanted) files, and reads it.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn give(&mut self, path: &str, text: &str) -> Result<()> {
        self.start_file(path, text.into());
        while self.read_file_on()? {}
        Ok(())
    }

    /// Takes one of the wanted files, and leaves the work to [`read_file_on`](Self::read_file_on).
    pub fn start_file(&mut self, path: &str, text: String) {
        self.files.give(path, text);
    }

    /// Reads a stretch of that file. Returns whether to call it again.
    pub fn read_file_on(&mut self) -> Result<bool> {
        self.files.parse_on()
    }

    /// Once no file is wanted, takes a step in putting the map together. Returns whether more are left.
    pub fn link_on(&mut self) -> Result<bool> {
        self.link_next().map_err(|error| say::in_file(error, &self.name))
    }

    /// Takes the steps that are left.
    pub fn finish(mut self) -> Result<Draft> {
        while self.link_on()? {}
        let Self { name, root, art, linked, .. } = self;
        Map::new(&root, art, linked)
            .and_then(|map| Draft::new(name.clone(), root.label(), map))
            .map_err(|error| say::in_file(error, &name))
    }

    fn link_next(&mut self) -> Result<bool> {
        for set in self.tilesets.drain(..).filter(|set| set.is_used) {
            let place = self.art.add_set(&set.node, "", &self.files)?;
            self.art.numbering.push((set.first_gid, place));
        }
        let Some(layer) = self.layers.get_mut(self.linked.len()) else { return Ok(false) };
        let linked = layer.link_on(&mut self.art, &mut self.templates, &self.files);
        self.linked.extend(linked.map_err(|error| say::in_layer(error, layer.style.name()))?);
        Ok(true)
    }
}
