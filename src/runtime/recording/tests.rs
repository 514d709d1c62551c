//! What only the crate can do to a game: pointers, and recordings that no game would write.
//! tests/scenes/recordings.rs has the rest.

use super::coder::Coder;
use super::stream::{Field, Header, Stream};
use super::{Fingerprint, envelope};
use crate::collide::Vec2;
use crate::runtime::command::Command;
use crate::runtime::entry::{Entry, Stride};
use crate::scene::{Kind, Layout, Random, Role, Scene, Sprite, Start, Tick, View, text};
use crate::{Button, Game, Options, Replay};

/// A body that stays under the pointer, pressed or not, and never ends.
struct Follower(Vec2);

static FOLLOWER: Kind =
    Kind::new("follower", text("", ""), text("", ""), |_| Ok(Box::new(Follower(Vec2::ZERO))));

impl Scene for Follower {
    fn layout(&self) -> Layout {
        Layout::fixed(Vec2::new(1280.0, 720.0))
    }

    fn tick(&mut self, tick: &mut Tick) {
        let pressed = tick.input.pointers().first().map(|pointer| pointer.at);
        self.0 = pressed.or(tick.input.hover()).unwrap_or(self.0);
    }

    fn draw(&self, view: &mut View) {
        view.show(Sprite::new(
            0,
            Role::Player,
            crate::collide::Rect::new(self.0.x, self.0.y, 1.0, 1.0),
        ));
    }
}

fn follower() -> Game {
    let mut game = Game::of(&FOLLOWER, Options::default()).unwrap();
    game.step(1, &[]);
    game
}

fn place(game: &Game) -> Vec2 {
    game.state().sprites[0].rect.corner()
}

/// A hand that never rests: smooth strokes of 0.2 to 0.8 s across 640×360 CSS px, with a tremor.
fn hand(seed: u64) -> impl FnMut(f64) -> Vec2 {
    let mut random = Random::new(seed);
    let (mut from, mut to, mut began, mut ends) = (Vec2::ZERO, Vec2::ZERO, 0.0, 0.0);
    move |now| {
        if now >= ends {
            (from, began, ends) = (to, now, now + random.between(0.2, 0.8));
            to = Vec2::new(random.between(0.0, 640.0), random.between(0.0, 360.0));
        }
        let t = (now - began) / (ends - began);
        let tremor = Vec2::new(random.between(-0.7, 0.7), random.between(-0.7, 0.7));
        from + (to - from) * (t * t * t * (10.0 - 15.0 * t + 6.0 * t * t)) + tremor
    }
}

#[test]
fn a_minute_of_dragging_or_hovering_is_short_and_exact() {
    for (rate, scale, is_pressed, most_lag) in [
        (60.0, 1.0, true, 0.4),
        (120.0, 2.0, true, 0.4),
        (125.0, 2.0, false, 0.6),
        (45.0, 3.56, true, 1.2),
    ] {
        let (mut game, mut hand, mut events) = (follower(), hand(rate as u64), 0.0);
        if is_pressed {
            game.apply(Command::PointerDown { id: 5, at: Vec2::ZERO, woke_game: false });
        }
        let (mut at, mut places, mut lag) = (Vec2::ZERO, Vec::new(), 0.0);
        let mut travel = 0.0;
        for tick in 0..3600 {
            let before = at;
            while events / rate <= f64::from(tick) / 60.0 {
                let exact = hand(events / rate);
                at = Vec2::new(exact.x.round(), exact.y.round()) * scale;
                game.apply(Command::PointerMove { id: 5, at });
                events += 1.0;
            }
            game.tick();
            places.push(place(&game));
            lag += (place(&game) - at).length();
            travel += (at - before).length();
        }
        let recording = game.recording();
        println!(
            "{rate} Hz at {scale}x: {} characters, {} ticks behind",
            recording.len(),
            lag / travel
        );
        assert!(recording.len() <= 3000, "{} characters at {rate} Hz", recording.len());
        assert!(lag / travel < most_lag, "it trails by {} of a tick", lag / travel);

        let mut replay = Replay::of(&FOLLOWER, Options::default(), &recording).unwrap();
        replay.step(1).unwrap();
        for expected in places {
            replay.step(1).unwrap();
            assert_eq!(place(replay.game()), expected);
        }
        assert_eq!(replay.game().recording(), recording);
    }
}

#[test]
fn a_pointer_is_exact_when_slow_after_a_rest_once_stopped_and_as_it_lifts() {
    let mut game = follower();
    let go =
        |game: &mut Game, x, y| game.apply(Command::PointerMove { id: 1, at: Vec2::new(x, y) });
    game.apply(Command::PointerDown { id: 1, at: Vec2::new(10.4, 10.0), woke_game: false });
    for (x, y, ticks) in [(333.0, 17.0, 1), (334.0, 16.0, 1), (337.0, 16.0, 1), (90.0, 47.0, 6)] {
        go(&mut game, x + 0.6, y);
        game.step(ticks, &[]);
        assert_eq!(place(&game), Vec2::new(x, y));
    }
    go(&mut game, 701.4, 3.0);
    game.apply(Command::PointerUp { id: 1 });
    game.tick();
    assert_eq!(place(&game), Vec2::new(701.0, 3.0));
}

#[test]
fn any_mix_of_commands_replays_tick_for_tick_in_every_scene() {
    for (seed, scene) in (0..).zip(["move", "box", "circle", "snow", "breakout", "maze", "swarm"]) {
        let options =
            || if scene == "swarm" { Options::new(scene).count(200) } else { Options::new(scene) };
        let mut random = Random::new(seed);
        let mut game =
            Game::open(Kind::find(crate::scenes::ALL, scene).unwrap(), options().into(), 77 + seed)
                .unwrap();
        let mut states = Vec::new();
        game.start();
        while states.len() < 900 && !game.phase.is_over() {
            let (source, id) = (random.below(8), random.below(10) as i32);
            let at = Vec2::new(random.between(-50.0, 700.0), random.between(-50.0, 500.0));
            game.apply(match random.below(24) {
                0..4 => Command::Press { source: source as u32, button: Button::ALL[source % 5] },
                4..8 => Command::Release { source: source as u32 },
                8 => Command::HoldOnly { buttons: random.below(32) as u64 },
                9 => Command::ReleaseAll,
                10 | 11 => Command::PointerDown { id, at, woke_game: source == 0 },
                12..15 => Command::PointerUp { id },
                15 => Command::Switch { on: source < 3 },
                16 => Command::Speed { factor: random.between(0.25, 3.0) },
                _ => Command::PointerMove { id, at },
            });
            for _ in 0..random.below(3) {
                if !game.phase.is_over() {
                    game.tick();
                    states.push(game.state());
                }
            }
        }
        let mut replay = Replay::new(options(), &game.recording()).unwrap();
        for state in states {
            replay.step(1).unwrap();
            assert_eq!(replay.game().state(), state);
        }
    }
}

#[test]
fn hovering_is_not_recorded_in_a_scene_that_never_asks() {
    let [still, hovered] = [0.0, 3.0].map(|speed| {
        let mut game = Game::new(Options::new("box")).unwrap();
        for tick in 0..100 {
            game.apply(Command::PointerMove { id: 1, at: Vec2::new(f64::from(tick) * speed, 0.0) });
            game.step(1, &[]);
        }
        game.recording()
    });
    assert_eq!(still, hovered);
}

#[test]
fn a_stride_is_the_longest_that_fits() {
    let lengths: Vec<_> = (0..10).map(|place| Stride(place).distance()).collect();
    assert_eq!(lengths, [0, 1, 2, 3, 4, 6, 8, 12, 16, 24]);
    for distance in 0..5000 {
        let Stride(place) = Stride::within(distance);
        assert!((Stride(place).distance()..Stride(place + 1).distance()).contains(&distance));
        assert_eq!(Stride::within(-distance).distance(), -Stride(place).distance());
    }
}

/// A recording of `box` with a sound envelope, whatever its entries.
fn forged(entries: impl IntoIterator<Item = Entry>) -> String {
    let fingerprint: Fingerprint = Game::new(Options::new("box")).unwrap().fingerprint();
    let mut stream = Stream::new(Coder::writer(0));
    stream.write_header(&Header::new("box", Start::default(), fingerprint));
    for entry in entries.into_iter().chain([Entry::End(0)]) {
        stream.write(&entry);
        if stream.is_check_due {
            stream.write(&Entry::Check(0));
        }
    }
    envelope::wrap(&stream.coder.finish())
}

#[test]
fn what_no_game_writes_is_refused_before_it_is_played() {
    use std::iter::repeat_n;
    let busy_tick = repeat_n(Entry::ReleaseAll, 4000).chain([Entry::Tick]);
    for recording in [
        forged(repeat_n(Entry::Tick, 216_001)),
        forged(repeat_n(Entry::ReleaseAll, 5001)),
        forged(busy_tick.cycle().take(260_000)),
        forged(repeat_n(Entry::Press(Button::Up), 65)),
        forged([Entry::Speed(f64::NAN)]),
        forged([Entry::Speed(1e9)]),
        forged([Entry::Up(8)]),
        forged([Entry::Click(1 << 16)]),
        forged([Entry::Move { pointer: 0, by: [Stride(41), Stride(0)] }]),
        forged([Entry::Tick, Entry::SkipPractice]),
    ] {
        let refusal = Replay::new(Options::new("box"), &recording).err().unwrap();
        assert!(refusal.to_string().contains("damaged"), "{refusal}");
    }
    assert!(Replay::new(Options::new("box"), &forged([Entry::Tick])).is_ok());
}

#[test]
fn a_kept_number_that_is_not_finite_or_comes_twice_is_damaged() {
    for values in [&[f64::NAN][..], &[f64::INFINITY], &[1.0, 2.0]] {
        let mut stream = Stream::new(Coder::writer(0));
        stream.text("box");
        stream.number(Field::Large, 0);
        stream.fingerprint(Fingerprint::default());
        for value in values {
            stream.number(Field::Large, 2);
            stream.text("coins");
            stream.coder.bits(64, value.to_bits());
        }
        stream.number(Field::Large, 0);
        stream.write(&Entry::End(0));
        let refusal = Replay::new(Options::new("box"), &envelope::wrap(&stream.coder.finish()))
            .err()
            .unwrap();
        assert!(refusal.to_string().contains("damaged"), "{refusal}");
    }
}

#[test]
fn changed_digits_in_a_sound_envelope_never_panic() {
    let mut game = Game::new(Options::new("box")).unwrap();
    (0..40).for_each(|step| game.step(7, &[Button::ALL[step % 5]]));
    let ((_, digits), mut random) = (envelope::unwrap(&game.recording()).unwrap(), Random::new(1));
    let mut refused = 0;
    for _ in 0..3000 {
        let mut digits = digits.clone();
        let place = random.below(digits.len());
        digits[place] = (digits[place] + 1 + random.below(61) as u8) % 62;
        let played = Replay::new(Options::new("box"), &envelope::wrap(&digits))
            .and_then(|mut replay| replay.seek(u32::MAX).map(|()| replay.game().state()));
        match played {
            Ok(state) => assert_eq!(state, game.state()),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 2000);
}

#[test]
fn an_unknown_setting_kind_or_button_is_from_a_later_version() {
    let refusal = |write: &dyn Fn(&mut Stream)| {
        let mut stream = Stream::new(Coder::writer(0));
        write(&mut stream);
        let recording = envelope::wrap(&stream.coder.finish());
        Replay::new(Options::new("box"), &recording).err().unwrap().to_string()
    };
    let header = Header::new("box", Start::default(), Fingerprint::default());
    let setting = refusal(&|stream| {
        stream.text("box");
        stream.number(Field::Large, 0);
        stream.fingerprint(header.fingerprint);
        stream.number(Field::Large, 3);
    });
    let entries = [(13, 0), (1, 46)].map(|(kind, button)| {
        refusal(&|stream| {
            stream.write_header(&header);
            stream.is_tick(false);
            stream.number(Field::Kind, kind);
            stream.number(Field::Button, button);
        })
    });
    for message in entries.into_iter().chain([setting]) {
        assert!(message.contains("later version"), "{message}");
    }
}
