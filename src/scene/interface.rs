use super::{
    Button, Checksum, Dialogue, Error, Line, MapSummary, Notes, Progress, PushButton, Sprite, Text,
    Tick, View, text,
};
use crate::collide::{Rect, Vec2};
use std::any::Any;

/// One game's rules. It never sees the browser, a clock or any randomness but its seed's, so the
/// same inputs always give the same game. Only the first three methods are required.
pub trait Scene {
    /// The size of the world, and which part of it shows.
    fn layout(&self) -> Layout;

    /// Advances the game by 1/60 s.
    fn tick(&mut self, tick: &mut Tick);

    /// Lists the bodies and decorations.
    fn draw(&self, view: &mut View);

    /// A copy that plays on just as this one would: `Some(Box::new(self.clone()))`. A replay keeps
    /// such copies to seek by. Without them, it goes back by playing from the start.
    fn fork(&self) -> Option<Box<dyn Scene>> {
        None
    }

    /// Reports the role and bounding box of every body, for `state.sprites` and a recording's checks.
    /// The default takes them from [`Self::draw`].
    fn bodies(&self, visit: &mut dyn FnMut(&str, Rect)) {
        let sink = &mut |sprite: &Sprite| sprite.role.map_or((), |role| visit(role, sprite.rect));
        self.draw(&mut View { window: None, first_id: 0, sink });
    }

    /// The bodies' part in a recording's checks. A scene may have a quicker way to the same number.
    #[doc(hidden)]
    fn sum_of_bodies(&self) -> u32 {
        let mut sum = 0_u32;
        self.bodies(&mut |role, at| sum = sum.wrapping_add(Checksum::of_body(role, at)));
        sum
    }

    /// Itself, if the play-tester knows how to look inside it.
    #[doc(hidden)]
    fn as_any(&self) -> Option<&dyn Any> {
        None
    }

    /// Writes the fields of the status bar. The default is the score.
    fn status(&self, line: &mut Line, progress: &Progress) {
        line.put(text("Score {0}", "スコア {0}"), &[progress.score_arg()]);
    }

    /// Writes the captions that stand on the stage now, a field for each. Screen readers are told of
    /// each once, as it appears.
    fn caption(&self, _line: &mut Line) {}

    /// Writes help that suits this level or the reader's [device](Line::device). With nothing
    /// written, the card has the [`Kind`](crate::scene::Kind)'s.
    fn help(&self, _line: &mut Line) {}

    /// Writes the heading of the end card. With nothing written, it is the `Kind`'s. The words of
    /// an [author's element](Line::put_child) stand under the heading.
    fn verdict(&self, _line: &mut Line) {}

    /// Writes the figures of the end card. With nothing written, it gives the score.
    fn summary(&self, _line: &mut Line, _progress: &Progress) {}

    /// Whether the end card gives the score, and the best so far.
    fn shows_score(&self) -> bool {
        true
    }

    /// Every button that the game uses, in the order of [`Button::EVERY`]. A letter's key goes to the
    /// game only if it is listed, and one of the second player's shares out the devices between two.
    fn buttons(&self) -> &[Button] {
        Button::ALL
    }

    /// The buttons that a touch screen should show. A scene that reads pointers needs none.
    fn controls(&self) -> &[Button] {
        &[]
    }

    /// Writes what a button does, such as "Jump", to name it on a touch screen.
    fn button_label(&self, _button: Button, _line: &mut Line) {}

    /// The author's `<button>`s, in the page's order.
    fn push_buttons(&self) -> Vec<PushButton> {
        Vec::new()
    }

    /// Follows a press of one of the [push buttons](Self::push_buttons), between two ticks. There may
    /// be no such button, or it may be disabled.
    fn click(&mut self, _button: usize, _tick: &mut Tick) {}

    /// The page of dialogue that is waiting for the reader, if any.
    fn dialogue(&self) -> Option<Dialogue> {
        None
    }

    /// Like [`Self::click`], for one of that page's choices.
    fn choose(&mut self, _choice: usize, _tick: &mut Tick) {}

    /// The number that stands for `{source}` in words that the author gave the element itself, such
    /// as those of a card. `None` leaves the braces as text. So does an error, which the author is warned of.
    fn number(&self, _source: &str) -> Result<Option<f64>, Error> {
        Ok(None)
    }

    /// Reports each number that is to be [kept](super::Setup::kept) between visits.
    fn kept(&self, _report: &mut dyn FnMut(&str, f64)) {}

    /// The tune that goes with the game as it is now, such as `"sunny"`. docs/reference.md lists them.
    fn music(&self) -> Option<&str> {
        None
    }

    /// Whether ticks without input would change nothing, so that no frames are needed.
    fn is_still(&self) -> bool {
        false
    }

    /// Whether the player is in a hit now. `None` means: if one was reported in the last tick.
    fn is_hit(&self) -> Option<bool> {
        None
    }

    /// Tells the inspector why things hit. It draws every body's shape by itself.
    fn explain(&self, _notes: &mut Notes) {}

    /// The scene's own on/off control, if it has one.
    fn switch(&self) -> Option<Switch> {
        None
    }

    /// Follows the reader's use of the [switch](Self::switch).
    fn set_switch(&mut self, _on: bool) {}

    /// Whether the reader has finished a practice that the scene opens with.
    fn is_past_practice(&self) -> bool {
        false
    }

    /// Leaves out the practice, before the first tick, for a reader who has finished it and plays again.
    fn skip_practice(&mut self) {}

    /// Reports each named number, for `state.counters`.
    fn counters(&self, _report: &mut dyn FnMut(&str, f64)) {}

    /// Carries out what a script asks with `run()`, between two ticks.
    ///
    /// # Errors
    /// If the text means nothing to this scene, which must then be left as it was.
    fn run(&mut self, _actions: &str, _tick: &mut Tick) -> Result<(), Error> {
        let message = text(
            "This scene has no actions to run. Use scene=\"custom\".",
            "このシーンでは run() は使えません。scene=\"custom\" を使ってください。",
        );
        Err(Error::new(message, &[]))
    }

    /// The tile map that is being played, for `state.map`.
    fn map(&self) -> Option<&MapSummary> {
        None
    }

    /// Which of its [maps](super::Setup::maps) the page is to paint, and for each of that map's
    /// [pieces](super::TileMap::pieces), whether to leave it out. The default is the first map,
    /// without its start, its villagers and its parallax.
    fn scenery(&self) -> Option<(usize, &[bool])> {
        None
    }
}

/// The sizes of the world and of the part that shows, and what the camera follows.
#[derive(Clone, Copy)]
pub struct Layout {
    pub(crate) world: Vec2,
    pub(crate) stage: Vec2,
    focus: Vec2,
    focus_motion: Vec2,
}

impl Layout {
    /// A world that shows whole.
    pub fn fixed(world: Vec2) -> Self {
        Self::following(world, world, Vec2::ZERO, Vec2::ZERO)
    }

    /// A world seen through a `stage` that is centred on `focus`, which moved by `focus_motion` in
    /// the last tick. The camera stops at the world's edges, and a smaller world is centred.
    pub fn following(world: Vec2, stage: Vec2, focus: Vec2, focus_motion: Vec2) -> Self {
        Self { world, stage, focus, focus_motion }
    }

    /// The part of the world that shows, with `rewind` of the last tick taken back.
    pub fn camera(&self, rewind: f64) -> Rect {
        let wanted = self.focus - self.focus_motion * rewind - self.stage * 0.5;
        let spare = self.world - self.stage;
        let place = |wanted: f64, spare: f64| wanted.max(0.0).min(spare.max(spare / 2.0));
        Rect::new(place(wanted.x, spare.x), place(wanted.y, spare.y), self.stage.x, self.stage.y)
    }
}

/// A scene's own on/off button.
#[derive(Clone, Copy)]
pub struct Switch {
    pub(crate) label: Text,
    pub(crate) on: bool,
    pub(crate) in_inspector: bool,
}

impl Switch {
    /// A button in the status bar.
    pub fn in_bar(label: Text, on: bool) -> Self {
        Self { label, on, in_inspector: false }
    }

    /// A button in the inspector, which is turned off when that closes.
    pub fn in_inspector(label: Text, on: bool) -> Self {
        Self { label, on, in_inspector: true }
    }
}
