//! The `walls` attribute.

use super::layer::{Content, Layer};
use super::{Result, messages as say, words};
use crate::message::{Arg, Lang};

/// What the `walls` attribute asks for.
pub struct Choice {
    /// For each layer, whether it or one of its groups is listed.
    pub listed: Vec<bool>,
    /// The map's own marks decide for the other layers.
    pub is_auto: bool,
    /// It is meant that nothing blocks.
    pub is_none: bool,
}

impl Choice {
    pub fn read(walls: &str, layers: &[Layer]) -> Result<Self> {
        let is_called = |layer: &Layer, name: &str| {
            can_block(layer) && layer.style.names.iter().any(|own| words::same(own, name))
        };
        let is_name = |name: &str| layers.iter().any(|layer| is_called(layer, name));
        let mut items = words::items(walls);
        if !items.is_empty() && is_name(walls) {
            // A name may hold commas itself.
            items = vec![walls];
        }
        let listed = vec![false; layers.len()];
        let mut choice = Self { listed, is_auto: items.is_empty(), is_none: false };
        for item in items {
            let is_number = |&place: &usize| {
                can_block(&layers[place]) && words::number(item) == Some(place as f64 + 1.0)
            };
            if is_name(item) {
                let pairs = choice.listed.iter_mut().zip(layers);
                pairs.for_each(|(listed, layer)| *listed |= is_called(layer, item));
            } else if words::same(item, "auto") {
                choice.is_auto = true;
            } else if words::same(item, "none") {
                choice.is_none = true;
            } else if let Some(place) = (0..layers.len()).find(is_number) {
                choice.listed[place] = true;
            } else {
                let args = [say::quote(item), Arg::Str(&choices(layers))];
                return Err(say::error(&say::UNKNOWN_LAYER, &args).at_attribute("walls"));
            }
        }
        Ok(choice)
    }
}

fn can_block(layer: &Layer) -> bool {
    !matches!(layer.content, Content::Image { .. })
}

/// The layers that `walls` can list, for a message.
pub fn choices(layers: &[Layer]) -> String {
    let listed = |(layer, number): (&Layer, usize)| {
        say::LISTED_LAYER.fill(Lang::En, &[Arg::Count(number), say::quote(layer.style.name())])
    };
    let all: Vec<_> =
        layers.iter().zip(1..).filter(|(layer, _)| can_block(layer)).map(listed).collect();
    say::shortened(&all.join(", "), 1_000).into()
}
