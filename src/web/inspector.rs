//! Draws a scene's account of itself: marks over the stage, and rows in a panel.

use super::dom::{self, Fields};
use super::hud::{Action, Control};
use super::source::Parts;
use crate::Game;
use crate::collide::{Rect, Shape, Vec2};
use crate::scene::{Ink, Line, Mark, Notes, text};
use std::f64::consts::TAU;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement};

/// For each [`Ink`], the custom property that the stylesheet gives its colour in.
const INKS: [&str; 5] = ["--ink-guide", "--ink-body", "--ink-other", "--ink-clear", "--ink-hit"];

/// What matters most is edged with this, so that red shows on red, and a letter on a face.
const CASING: &str = "#fff";

pub struct Inspector {
    stage: HtmlElement,
    panel: HtmlElement,
    /// Closed, it has no elements and does no work.
    open: Option<Open>,
}

struct Open {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    rows: Fields,
    tick: Control,
    slow: Control,
    switch: Control,
    is_slow: bool,
}

impl Inspector {
    pub fn new(parts: &Parts) -> Self {
        Self { stage: parts.stage(), panel: parts.panel(), open: None }
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn is_slow(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.is_slow)
    }

    pub fn toggle_slow(&mut self) {
        self.open.iter_mut().for_each(|open| open.is_slow ^= true);
    }

    pub fn set_open(&mut self, wanted: bool) {
        self.panel.set_hidden(!wanted);
        if !wanted && let Some(open) = self.open.take() {
            open.canvas.remove();
            dom::set_text(&self.panel, "");
        } else if wanted && self.open.is_none() {
            let canvas: HtmlCanvasElement =
                dom::add(&self.stage, "canvas", &[("class", "marks")]).unchecked_into();
            let context = canvas.get_context("2d").ok().flatten().unwrap_throw().unchecked_into();
            let rows = Fields::new(dom::add(&self.panel, "div", &[("class", "rows")]));
            let buttons = dom::add(&self.panel, "div", &[("class", "buttons")]);
            let [tick, slow, switch] = [Action::Tick, Action::Slow, Action::Switch]
                .map(|action| Control::new(&buttons, action));
            self.open = Some(Open { canvas, context, rows, tick, slow, switch, is_slow: false });
        }
    }

    /// `width` is the stage's, in CSS px.
    pub fn draw(&mut self, game: &Game, line: &mut Line, width: f64) {
        let Some(open) = &mut self.open else { return };
        let Ok(Some(style)) = dom::window().get_computed_style(&self.stage) else { return };
        let colours = INKS.map(|name| style.get_property_value(name).unwrap_or_default());
        let window = game.scene().layout().camera(0.0);
        let scale = width / window.w;
        let density = scale * dom::window().device_pixel_ratio();
        // Setting the size clears the canvas too.
        open.canvas.set_width((window.w * density) as u32);
        open.canvas.set_height((window.h * density) as u32);
        let _ = open.context.set_transform(
            density,
            0.0,
            0.0,
            density,
            -window.x * density,
            -window.y * density,
        );
        open.context.set_line_join("round");

        let pen = Pen { context: &open.context, colours: &colours, px: 1.0 / scale };
        game.draw(Some(window), &mut |sprite| {
            if sprite.role.is_some() {
                let ink = if sprite.is_player() { Ink::Body } else { Ink::Other };
                pen.draw(Mark::Outline(sprite.shape()), ink);
            }
        });
        game.scene().explain(&mut Notes {
            window,
            marks: &mut |mark, ink| pen.draw(mark, ink),
            rows: line.cleared(),
        });
        open.rows.show(line.fields());

        let lang = line.lang;
        open.tick.show(text("One tick", "1 ティック").get(lang), None);
        open.slow.show(text("Slow motion", "スロー").get(lang), Some(open.is_slow));
        open.switch.show_switch(game.scene().switch().filter(|switch| switch.in_inspector), lang);
    }
}

struct Pen<'a> {
    context: &'a CanvasRenderingContext2d,
    colours: &'a [String; 5],
    /// One CSS px in world px, so that lines are as thick on a phone as anywhere.
    px: f64,
}

impl Pen<'_> {
    fn draw(&self, mark: Mark, ink: Ink) {
        let Self { context, px, .. } = *self;
        let colour = &self.colours[ink as usize];
        let mut width = if ink == Ink::Guide { 1.0 } else { 2.0 };
        context.set_fill_style_str(colour);
        context.set_stroke_style_str(CASING);
        context.begin_path();
        let line = |from: Vec2, to: Vec2| {
            context.move_to(from.x, from.y);
            context.line_to(to.x, to.y);
        };
        let circle =
            |centre: Vec2, radius: f64| drop(context.arc(centre.x, centre.y, radius, 0.0, TAU));
        match mark {
            Mark::Outline(Shape::Rect(Rect { x, y, w, h })) => context.rect(x, y, w, h),
            Mark::Outline(Shape::Circle(shape)) => circle(shape.centre, shape.radius),
            Mark::Area(Rect { x, y, w, h }) => {
                context.set_global_alpha(0.3);
                context.fill_rect(x, y, w, h);
                context.set_global_alpha(1.0);
            }
            Mark::Line(from, to) => line(from, to),
            Mark::Span(from, to) => {
                width = 5.0;
                line(from, to);
            }
            Mark::Contact(point, normal) => {
                circle(point, px * 3.0);
                let (tip, aside) = (point + normal * (px * 26.0), Vec2::new(normal.y, -normal.x));
                for end in
                    [normal * -26.0, normal * -7.0 + aside * 5.0, normal * -7.0 - aside * 5.0]
                {
                    line(tip, tip + end * px);
                }
            }
            Mark::Name(shape, name) => return self.draw(Mark::Label(shape.centre(), name), ink),
            Mark::Label(centre, letters) => {
                // Letters keep their size on the screen.
                context.save();
                let _ = context.transform(px, 0.0, 0.0, px, centre.x, centre.y);
                context.set_font("bold 17px sans-serif");
                context.set_text_align("center");
                context.set_line_width(5.0);
                let _ = context.stroke_text(letters, 0.0, 6.0);
                let _ = context.fill_text(letters, 0.0, 6.0);
                context.restore();
            }
        }
        if ink == Ink::Hit || matches!(mark, Mark::Span(..)) {
            context.set_line_width(px * (width + 2.0));
            context.stroke();
        }
        context.set_stroke_style_str(colour);
        context.set_line_width(px * width);
        context.stroke();
    }
}
