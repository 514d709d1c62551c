//! A layer's own settings, combined with those of the groups around it.

use super::affine::Point;
use super::conventions::{Certainty, Meaning, Verdict};
use super::node::Node;
use super::{Result, messages as say, words};
use crate::level::label::truth;
use std::rc::Rc;

pub const NO_TINT: u32 = 0xffff_ffff;

#[derive(Clone)]
pub struct Style {
    /// The groups' names, outermost first, and then its own.
    pub names: Vec<Rc<str>>,
    pub visible: bool,
    pub opacity: f64,
    /// 0xAARRGGBB, to multiply by.
    pub tint: u32,
    /// In px.
    pub offset: Point,
    /// What the nearest of the surest properties says about blocking.
    pub verdict: Option<Verdict>,
    /// Whether a name or a class among them is a wall's.
    pub wall: Option<Certainty>,
    /// What its own name means.
    pub meaning: Meaning,
    /// A name among them starts with "above".
    pub is_above: bool,
    pub has_parallax: bool,
    pub has_blend_mode: bool,
}

impl Style {
    pub fn plain() -> Self {
        Self {
            names: Vec::new(),
            visible: true,
            opacity: 1.0,
            tint: NO_TINT,
            offset: [0.0; 2],
            verdict: None,
            wall: None,
            meaning: Meaning::default(),
            is_above: false,
            has_parallax: false,
            has_blend_mode: false,
        }
    }

    pub fn name(&self) -> &str {
        self.names.last().map_or("", |name| name)
    }

    /// The style of a layer or a group inside this one.
    pub fn combined_with(&self, node: &Node) -> Result<Self> {
        let (mut style, label) = (self.clone(), node.label());
        let name = say::shortened(node.attribute("name").unwrap_or(""), 500);
        style.names.push(name.into());
        style.visible &= node.flag("visible") != Some(false);
        style.opacity *= node.number("opacity", 1.0)?;
        let tint = node.colour("tintcolor")?.unwrap_or(NO_TINT);
        let channel =
            |shift: u32| ((self.tint >> shift & 255) * (tint >> shift & 255) / 255) << shift;
        style.tint = channel(24) | channel(16) | channel(8) | channel(0);
        // Image layers were placed by x and y until Tiled 0.15.
        let is_old_image = node.name == "imagelayer" && node.attribute("offsetx").is_none();
        let [x, y] = if is_old_image { node.pair("x", "y")? } else { [0.0; 2] };
        style.offset[0] += node.number("offsetx", x)?;
        style.offset[1] += node.number("offsety", y)?;

        let verdicts = [self.verdict, Verdict::of(&|name| label.property(name))];
        style.verdict = verdicts.into_iter().flatten().max_by_key(|verdict| verdict.certainty);
        style.meaning = Meaning::of(name);
        let by_class = Meaning::of(&label.class).wall.map(|_| Certainty::Likely);
        style.wall = self.wall.max(style.meaning.wall).max(by_class);
        if label.property("startLayer").and_then(truth) == Some(true) {
            style.meaning = Meaning::of("start");
        }
        style.is_above |= words::folded(name).starts_with("above");
        let is_scaled = |key| node.number(key, 1.0).is_ok_and(|factor| factor != 1.0);
        style.has_parallax |= is_scaled("parallaxx") || is_scaled("parallaxy");
        style.has_blend_mode |= !matches!(node.word("mode"), "" | "normal");
        Ok(style)
    }
}
