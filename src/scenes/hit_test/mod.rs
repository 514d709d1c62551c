//! `move`, `box` and `circle`: the taco meets Cthulhu, and passes through.

mod explain;

use crate::collide::{Circle, Overlap, Rect, Relation, Shape, Vec2, overlap};
use crate::scene::{
    Arg, Error, Kind, Layout, Line, Notes, Opened, Progress, Role, Scene, Setup, Sound, Sprite,
    Text, Tick, View, text,
};

const STYLE: &str = include_str!("style.css");
const HELP: Text = text("Arrow keys or drag", "矢印キーかドラッグで動かそう");

/// `move`: the taco alone, with no walls.
pub static MOVE: Kind =
    Kind::new("move", text("Move the taco", "タコを動かす"), HELP, |setup| {
        HitTest::open(setup, Lesson::Move)
    })
    .endless()
    .style(STYLE);

/// `box`: touching or overlapping boxes are a hit.
pub static BOX: Kind = Kind::new(
    "box",
    text("Taco and Cthulhu: boxes", "タコとクトゥルフ（四角）"),
    HELP,
    |setup| HitTest::open(setup, Lesson::Boxes),
)
.endless()
.style(STYLE);

/// `circle`: overlapping circles are a hit.
pub static CIRCLE: Kind = Kind::new(
    "circle",
    text("Taco and Cthulhu: circles", "タコとクトゥルフ（円）"),
    HELP,
    |setup| HitTest::open(setup, Lesson::Circles),
)
.endless()
.style(STYLE);

const PX_A_PRESS: f64 = 4.0;
const GLIDE_PX_A_TICK: f64 = 4.0;
/// Just over 200 ms.
const GLIDE_AFTER_TICKS: u32 = 13;

#[derive(Clone, Copy, PartialEq)]
enum Lesson {
    Move,
    Boxes,
    Circles,
}

#[derive(Clone, Copy)]
struct Actor {
    shape: Shape,
    child: Option<usize>,
}

#[derive(Clone)]
struct HitTest {
    lesson: Lesson,
    world: Rect,
    taco: Actor,
    cthulhu: Option<Actor>,
    /// The latest test of the two. The inspector shows this very answer.
    test: Option<Overlap>,
    glide: Vec2,
    /// From the pointer that drags the taco, to the taco's corner.
    grip: Option<Vec2>,
}

impl HitTest {
    fn open(setup: &mut Setup, lesson: Lesson) -> Opened {
        let size = setup.size();
        let world = Rect::new(0.0, 0.0, size.x, size.y);
        let mut bodies = [(20.0, 0.0), (120.0, 50.0)].map(|(x, y)| Actor {
            shape: match lesson {
                Lesson::Circles => Circle::new(x + 40.0, y + 40.0, 40.0).into(),
                _ => Rect::new(x, y, 80.0, 60.0).into(),
            },
            child: None,
        });
        // The maze's roles too, so that their authors are pointed there.
        let roles = [Role::Player, Role::Enemy, Role::Wall, Role::Goal, Role::Pearl];
        for placed in setup.placed(&roles)? {
            let body = match placed.role {
                Role::Player => bodies.get_mut(0),
                Role::Enemy if lesson != Lesson::Move => bodies.get_mut(1),
                _ => None,
            };
            let Some(body) = body.filter(|body| body.child.is_none()) else {
                let message = text(
                    "this scene has no place for another {0}. Remove it, or use scene=\"maze\".",
                    "このシーンにこれ以上 {0} は置けません。削除するか scene=\"maze\" を使ってください。",
                );
                return Err(placed.refuse(Error::new(message, &[Arg::Str(placed.role.name())])));
            };
            *body = Actor { shape: placed.shape(body.shape), child: Some(placed.index) };
        }
        let [taco, cthulhu] = bodies;
        let cthulhu = (lesson != Lesson::Move).then_some(cthulhu);
        let mut scene =
            Self { lesson, world, taco, cthulhu, test: None, glide: Vec2::ZERO, grip: None };
        scene.shift(Vec2::ZERO);
        Ok(Box::new(scene))
    }

    fn corner(&self) -> Vec2 {
        self.taco.shape.bounds().corner()
    }

    fn hits(&self) -> bool {
        match self.test.map(|test| test.relation) {
            Some(Relation::Overlapping) => true,
            Some(Relation::Touching) => self.lesson == Lesson::Boxes,
            _ => false,
        }
    }

    fn is_off_stage(&self) -> bool {
        overlap(self.taco.shape, self.world).relation != Relation::Overlapping
    }

    /// Moves the taco as far as the walls allow, and tests it there.
    fn shift(&mut self, by: Vec2) {
        let mut to = self.taco.shape.bounds().moved(by);
        if self.lesson != Lesson::Move {
            to = to.clamped(&self.world);
        }
        self.taco.shape = match self.taco.shape {
            Shape::Rect(_) => to.into(),
            Shape::Circle(circle) => Circle { centre: to.centre(), ..circle }.into(),
        };
        self.test = self.cthulhu.map(|cthulhu| overlap(self.taco.shape, cthulhu.shape));
    }

    fn shift_and_report(&mut self, by: Vec2, tick: &mut Tick) {
        let (was_hit, was_off_stage) = (self.hits(), self.is_off_stage());
        self.shift(by);
        if !was_off_stage && self.is_off_stage() {
            tick.sound(Sound::Splash);
        }
        if let (false, true, Some(cthulhu)) = (was_hit, self.hits(), self.cthulhu) {
            tick.hit(Role::Player, Role::Enemy);
            tick.sound(Sound::Hit);
            let between = (self.taco.shape.centre() + cthulhu.shape.centre()) * 0.5;
            tick.effect("burst", Rect::around(between, 90.0, 90.0));
        }
    }
}

impl Scene for HitTest {
    fn fork(&self) -> Option<Box<dyn Scene>> {
        Some(Box::new(self.clone()))
    }

    fn layout(&self) -> Layout {
        Layout::fixed(Vec2::new(self.world.w, self.world.h))
    }

    fn tick(&mut self, tick: &mut Tick) {
        let input = tick.input;
        for press in input.holds().iter().filter(|hold| hold.ticks == 0) {
            self.shift_and_report(press.button.direction() * PX_A_PRESS, tick);
        }

        let before = self.corner();
        let glide = input.direction_after(GLIDE_AFTER_TICKS) * (GLIDE_PX_A_TICK * tick.speed);
        self.shift_and_report(glide, tick);
        self.glide = self.corner() - before;

        let Some(pointer) = input.pointers().first() else {
            self.grip = None;
            return;
        };
        let grabbed_at = if pointer.ticks == 0 { pointer.origin } else { pointer.at };
        let grip = self.grip.filter(|_| pointer.ticks > 0).unwrap_or(self.corner() - grabbed_at);
        self.grip = (!pointer.lifted).then_some(grip);
        // Whole pixels, so that a drag can find the place where the two just touch.
        let pull = pointer.at + grip - self.corner();
        self.shift_and_report(Vec2::new((pull.x + 0.5).floor(), (pull.y + 0.5).floor()), tick);
    }

    fn draw(&self, view: &mut View) {
        let hit = self.hits();
        let mut show = |id, role, body: Actor, motion| {
            let sprite = Sprite::new(id, role, body.shape).motion(motion).child(body.child);
            view.show(sprite.collision(hit).look(if hit { "hit" } else { "" }));
        };
        show(0, Role::Player, self.taco, self.glide);
        if let Some(cthulhu) = self.cthulhu {
            show(1, Role::Enemy, cthulhu, Vec2::ZERO);
        }
    }

    fn status(&self, line: &mut Line, _: &Progress) {
        let is_reskinned = line.is_reskinned();
        let mut place = |name, body: Actor| {
            let at = body.shape.bounds();
            let words = text("{0} x={1}px,y={2}px", "{0} x={1}px,y={2}px");
            line.put(words, &[Arg::Text(name), Arg::Num(at.x), Arg::Num(at.y)]);
        };
        place(
            if is_reskinned || self.taco.child.is_some() {
                text("Player", "プレイヤー")
            } else {
                text("Taco", "タコ")
            },
            self.taco,
        );
        if let Some(cthulhu) = self.cthulhu {
            let own = is_reskinned || cthulhu.child.is_some();
            place(if own { text("Enemy", "敵") } else { text("Cthulhu", "クトゥルフ") }, cthulhu);
        }
        self.help(line);
        if self.is_off_stage() {
            line.put(text("Off the stage!", "ステージの外です！"), &[]);
        }
    }

    fn help(&self, line: &mut Line) {
        line.put_for_device(
            text("Arrow keys move", "矢印キーで移動"),
            text("Drag to move", "ドラッグで移動"),
            text("The stick moves", "スティックで移動"),
        );
    }

    fn caption(&self, line: &mut Line) {
        if self.hits() {
            line.put(text("Hit!", "当たり！"), &[]);
        } else if self.is_off_stage() {
            let words = text(
                "No walls, so it has left the stage. Restart brings it back.",
                "壁がないので外へ出てしまいました。やり直すと戻ります。",
            );
            line.put(words, &[]);
        }
    }

    fn is_still(&self) -> bool {
        self.glide == Vec2::ZERO
    }

    fn is_hit(&self) -> Option<bool> {
        Some(self.hits())
    }

    fn explain(&self, notes: &mut Notes) {
        let taco = self.taco.shape;
        match (self.cthulhu, self.test) {
            (Some(cthulhu), Some(test)) => {
                explain::pair(notes, taco, cthulhu.shape, test, self.hits())
            }
            _ => explain::place(notes, taco.bounds()),
        }
    }
}
