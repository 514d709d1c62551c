//! A layer's own settings, combined with those of the groups around it.

use super::affine::Point;
use super::conventions::{Certainty, Meaning, Verdict, is_one_way};
use super::node::Node;
use super::{Result, messages as say, words};
use crate::level::label::{Label, truth};
use std::sync::Arc;

pub const NO_TINT: u32 = 0xffff_ffff;
/// The greatest parallax factor.
const FASTEST: f64 = 100.0;

#[derive(Clone)]
pub struct Style {
    /// The groups' names, outermost first, and then its own.
    pub names: Vec<Arc<str>>,
    /// Its own name and class.
    pub label: Arc<Label>,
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
    pub is_one_way: bool,
    /// What its own name means.
    pub meaning: Meaning,
    /// A name among them starts with "above".
    pub is_above: bool,
    /// How fast it scrolls on each axis, where the map does so at 1.
    pub parallax: Point,
    pub has_blend_mode: bool,
}

impl Style {
    pub fn plain() -> Self {
        Self {
            names: Vec::new(),
            label: Arc::default(),
            visible: true,
            opacity: 1.0,
            tint: NO_TINT,
            offset: [0.0; 2],
            verdict: None,
            wall: None,
            is_one_way: false,
            meaning: Meaning::default(),
            is_above: false,
            parallax: [1.0; 2],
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
        style.is_one_way = is_one_way(&|name| label.property(name)).unwrap_or(
            self.is_one_way || style.meaning.one_way || Meaning::of(&label.class).one_way,
        );
        if label.property("startLayer").and_then(truth) == Some(true) {
            style.meaning = Meaning::of("start");
        }
        style.is_above |= words::folded(name).starts_with("above");
        for (factor, key) in style.parallax.iter_mut().zip(["parallaxx", "parallaxy"]) {
            *factor = (*factor * node.number(key, 1.0).unwrap_or(1.0)).max(-FASTEST).min(FASTEST);
        }
        style.has_blend_mode |= !matches!(node.word("mode"), "" | "normal");
        style.label = Arc::new(Label { name: Some(name.into()), properties: Vec::new(), ..label });
        Ok(style)
    }
}
