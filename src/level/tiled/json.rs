//! JSON, old and new, to the tree that the same file would make as XML.

use super::node::{DEEPEST, Fault, Node, Tally};
use super::words::same;
use hifijson::num::LexWrite as _;
use hifijson::str::LexAlloc as _;
use hifijson::token::Lex as _;
use hifijson::{Error, Expect, Read as _, SliceLexer};
use std::mem::take;

/// Parses the object at byte `start`. The JavaScript export has `);` after it.
#[inline(never)] // So that scripts/split.mjs can leave it out of the download.
pub fn parse(text: &str, start: usize) -> Result<Node, Fault> {
    let lexer = &mut SliceLexer::new(&text.as_bytes()[start..]);
    let mut parser = Parser { tally: Tally::default(), limit: None };
    let mut top = Node::default();
    let parsed = parser.value(lexer, "", &mut top, 0);
    let rest = lexer.as_slice();
    let is_wrapping = |byte: &u8| byte.is_ascii_whitespace() || start > 0 && b");".contains(byte);
    match top.children.pop() {
        Some(mut root) if parsed.is_ok() && rest.iter().all(is_wrapping) => {
            root.name = kind_of(&root).into();
            reshape(&mut root);
            Ok(root)
        }
        _ if rest.is_empty() => Err(parser.limit.unwrap_or(Fault::CutOff)),
        _ => Err(parser.limit.unwrap_or(Fault::At(text.len() - rest.len()))),
    }
}

/// Where the data starts in the JavaScript export: `(function(name,data){…})("name", {…});`. The
/// function is skipped, never run.
pub fn start_in_script(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let after = |from: usize, mark: &[u8]| {
        let found = bytes[from..].windows(mark.len()).position(|window| window == mark)?;
        Some(from + found + mark.len())
    };
    let mut at = after(0, b"TileMaps")?;
    // The first brace after a comma: the wrapper has none, and the map's name ends with one.
    loop {
        at = after(at, b",")?;
        let rest = bytes[at..].trim_ascii_start();
        if rest.starts_with(b"{") {
            return Some(bytes.len() - rest.len());
        }
    }
}

struct Parser {
    tally: Tally,
    limit: Option<Fault>,
}

impl Parser {
    /// Adds the next value to `parent`: a scalar as an attribute, anything else as a child.
    fn value(
        &mut self,
        lexer: &mut SliceLexer,
        key: &str,
        parent: &mut Node,
        depth: usize,
    ) -> Result<(), Error> {
        self.limit = if depth > DEEPEST { Some(Fault::TooDeep) } else { self.tally.add().err() };
        if self.limit.is_some() {
            return Err(Error::Depth);
        }
        match lexer.ws_peek().ok_or(Expect::Value)? {
            b'"' => parent.set(key, &lexer.discarded().str_string()?),
            b'-' | b'0'..=b'9' => parent.set(key, lexer.num_string().validated()?.0),
            open @ (b'[' | b'{') => {
                let mut node = Node::named(key);
                let close = if open == b'[' { b']' } else { b'}' };
                lexer.discarded().seq(close, SliceLexer::ws_peek, |next, lexer| {
                    if open == b'{' {
                        lexer.expect(SliceLexer::peek_next, b'"').ok_or(Expect::String)?;
                        let key = lexer.str_string()?;
                        lexer.expect(SliceLexer::ws_peek, b':').ok_or(Expect::Colon)?;
                        self.value(lexer, &key, &mut node, depth + 1)
                    } else if key == "data" && matches!(next, b'0'..=b'9' | b'-' | b'"') {
                        // Cells become CSV, which takes far less memory.
                        match next {
                            b'"' => node.text.push_str(&lexer.discarded().str_string()?),
                            _ => node.text.push_str(lexer.num_string().validated()?.0),
                        }
                        node.text.push(',');
                        Ok(())
                    } else {
                        self.value(lexer, "", &mut node, depth + 1)
                    }
                })?;
                parent.children.push(node);
            }
            _ => {
                if let Some(truth) = lexer.null_or_bool().ok_or(Expect::Value)? {
                    parent.set(key, if truth { "true" } else { "false" });
                }
            }
        }
        Ok(())
    }
}

/// Old files don't say what they are.
fn kind_of(root: &Node) -> &'static str {
    if root.child("layers").is_some() || root.word("type") == "map" {
        "map"
    } else if root.child("object").is_some() {
        "template"
    } else if root.attribute("tilewidth").is_some() {
        "tileset"
    } else {
        "json"
    }
}

fn reshape(node: &mut Node) {
    for mut child in take(&mut node.children) {
        let item_name = match child.name.as_str() {
            "layers" => "layer",
            "tilesets" => "tileset",
            "objects" => "object",
            "chunks" => "chunk",
            "tiles" | "tileproperties" => "tile",
            _ => {
                reshape_member(&mut child);
                node.children.push(child);
                continue;
            }
        };
        node.children.reserve(child.children.len());
        for mut item in take(&mut child.children) {
            // Before Tiled 1.2, tiles and their properties were keyed by id.
            let key = take(&mut item.name);
            if child.name == "tileproperties" {
                item.name = "properties".into();
                item = Node { children: vec![item], ..Node::default() };
            }
            if !key.is_empty() {
                item.set("id", &key);
            }
            let is_its_kind = |kind: &&str| item_name == "layer" && same(item.word("type"), kind);
            let kind = ["objectgroup", "imagelayer", "group"].into_iter().find(is_its_kind);
            item.name = kind.unwrap_or(item_name).into();
            reshape(&mut item);
            node.children.push(item);
        }
    }
    gather_image(node);
    gather_cells(node);
}

fn reshape_member(member: &mut Node) {
    match member.name.as_str() {
        "properties" => reshape_properties(member),
        "polygon" | "polyline" => {
            let mut points = String::new();
            for point in take(&mut member.children) {
                [point.word("x"), ",", point.word("y"), " "]
                    .iter()
                    .for_each(|s| points.push_str(s));
            }
            member.set("points", &points);
        }
        _ => reshape(member),
    }
}

fn reshape_properties(list: &mut Node) {
    // The members of a class are keyed by name, as all properties were before Tiled 1.2.
    for child in &mut list.children {
        if !child.name.is_empty() {
            let (name, mut value) = (take(&mut child.name), take(child));
            value.name = "value".into();
            child.set("name", &name);
            child.children.push(value);
        }
        reshape_value(child);
    }
    for (name, value) in take(&mut list.attributes) {
        let attributes = vec![("name".into(), name), ("value".into(), value)];
        list.children.push(Node { attributes, ..Node::default() });
    }
}

/// A value that is an array holds the items of a list, and one that is an object a class's members.
fn reshape_value(property: &mut Node) {
    let Some(mut value) = property.children.pop_if(|child| child.name == "value") else { return };
    let has_keys = value.attributes.iter().any(|(key, _)| !key.is_empty())
        || value.children.iter().any(|child| !child.name.is_empty());
    if has_keys {
        value.name = "properties".into();
        reshape_properties(&mut value);
        return property.children.push(value);
    }
    let bare = value.attributes.into_iter().map(|(_, text)| Node { text, ..Node::default() });
    for mut item in bare.chain(value.children) {
        item.name = "item".into();
        reshape_value(&mut item);
        property.children.push(item);
    }
}

fn gather_image(node: &mut Node) {
    if !node.word("image").is_empty() {
        let mut image = Node::named("image");
        image.set("source", node.word("image"));
        image.set("trans", node.word("transparentcolor"));
        image.set("width", node.word("imagewidth"));
        image.set("height", node.word("imageheight"));
        node.children.push(image);
    }
}

/// A string of cells is base64, and an array is CSV by now.
fn gather_cells(node: &mut Node) {
    if node.name != "layer" && node.name != "chunk" {
        return;
    }
    let mut data = Node::named("data");
    if let Some((_, cells)) = node.attributes.iter_mut().find(|(key, _)| key == "data") {
        data.text = take(cells);
        data.set("encoding", "base64");
    }
    for child in take(&mut node.children) {
        match child.name.as_str() {
            "data" => data.text = child.text,
            "chunk" => data.children.push(child),
            _ => node.children.push(child),
        }
    }
    if node.name == "chunk" {
        node.set("encoding", data.word("encoding"));
        node.text = data.text;
    } else {
        data.set("compression", node.word("compression"));
        node.children.push(data);
    }
}
