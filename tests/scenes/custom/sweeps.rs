//! Hits at any speed, against tiny steps.

use super::random_games::seeds;
use super::{game, hits, options};
use taco_game::Game;
use taco_game::collide::Vec2;
use taco_game::scene::Random;

/// A body that bounces between the edges of the 400×300 world, or passes them.
struct Flier {
    start: Vec2,
    velocity: Vec2,
    size: f64,
    round: bool,
    bounces: bool,
}

impl Flier {
    fn random(random: &mut Random, fastest: f64, bounces: bool) -> Self {
        let mut whole = |low, high| random.between(low, high).round();
        let (start, size) = (Vec2::new(whole(0.0, 360.0), whole(0.0, 260.0)), whole(2.0, 40.0));
        let velocity = Vec2::new(whole(-fastest, fastest), whole(-fastest, fastest));
        Self { start, velocity, size, round: random.below(2) == 0, bounces }
    }

    fn child(&self, role: &str) -> String {
        let Self { start, velocity, size, .. } = self;
        let (shape, edge) = (
            if self.round { "circle" } else { "box" },
            if self.bounces { "bounce" } else { "pass" },
        );
        format!(
            "role={role}; x={}; y={}; w={size}; h={size}; vx={}; vy={}; shape={shape}; edge={edge}",
            start.x, start.y, velocity.x, velocity.y
        )
    }

    fn corner(&self, seconds: f64) -> Vec2 {
        let fold = |at: f64, room: f64| {
            if self.bounces { room - (at.rem_euclid(2.0 * room) - room).abs() } else { at }
        };
        let at = self.start + self.velocity * seconds;
        Vec2::new(fold(at.x, 400.0 - self.size), fold(at.y, 300.0 - self.size))
    }

    /// The clear space between two, or less than zero if they overlap. It uses nothing of `collide`.
    fn gap(&self, other: &Self, seconds: f64) -> f64 {
        let centre = |flier: &Self| flier.corner(seconds) + Vec2::new(flier.size, flier.size) / 2.0;
        let half = |round: bool| {
            [self, other]
                .iter()
                .filter(|flier| flier.round == round)
                .map(|flier| flier.size / 2.0)
                .sum::<f64>()
        };
        let apart = centre(self) - centre(other);
        let (x, y) = (apart.x.abs() - half(false), apart.y.abs() - half(false));
        x.max(0.0).hypot(y.max(0.0)) + x.max(y).min(0.0) - half(true)
    }

    /// When each contact begins, in ticks, by steps of a tenth of a px. `None` if one is too close to call.
    fn contacts(&self, other: &Self, ticks: u32) -> Option<Vec<f64>> {
        const DOUBT: f64 = 0.15;
        let seconds = f64::from(ticks) / 60.0;
        let steps =
            ((self.velocity.length() + other.velocity.length()) * seconds * 10.0) as usize + 1;
        let (mut times, mut inside, mut in_doubt) = (Vec::new(), false, false);
        for step in 0..=steps {
            let share = step as f64 / steps as f64;
            let gap = self.gap(other, seconds * share);
            if gap.abs() < DOUBT {
                in_doubt = true;
                continue;
            }
            if std::mem::take(&mut in_doubt) && inside == (gap < 0.0) {
                return None;
            }
            times.extend((gap < 0.0 && !inside).then_some(share * f64::from(ticks)));
            inside = gap < 0.0;
        }
        (!in_doubt).then_some(times)
    }
}

#[test]
fn at_any_speed_each_contact_is_one_hit() {
    let mut checked = 0;
    for mut random in seeds(300) {
        let (fastest, ticks) = [(300.0, 240), (6000.0, 20), (60_000.0, 3)][random.below(3)];
        let fliers = [(); 3].map(|()| Flier::random(&mut random, fastest, true));
        let children =
            ["a", "b", "c"].iter().zip(&fliers).map(|(role, flier)| flier.child(role) + "\n");
        let children = children.collect::<String>() + "when=a hits b or c; then=score + 1";
        let mut game = game(&children);
        game.step(ticks, &[]);
        for (other, name) in [(&fliers[1], "a b"), (&fliers[2], "a c")] {
            if let Some(contacts) = fliers[0].contacts(other, ticks) {
                assert_eq!(
                    hits(&game).iter().filter(|hit| *hit == name).count(),
                    contacts.len(),
                    "{name} in\n{children}"
                );
                checked += contacts.len();
            }
        }
    }
    assert!(checked > 100, "only {checked} contacts were checked");
}

#[test]
fn at_any_speed_a_shot_takes_the_first_that_it_meets_solid_or_not() {
    let mut checked = 0;
    for mut random in seeds(500) {
        let (fastest, ticks) = [(300.0, 120), (40_000.0, 2)][random.below(2)];
        let shot = Flier::random(&mut random, fastest, false);
        let targets = [(); 6].map(|()| Flier::random(&mut random, fastest / 4.0, false));
        let mut children = shot.child("shot");
        for (number, target) in targets.iter().enumerate() {
            let solid = ["", "; blocks=shot"][random.below(2)];
            children += &format!(
                "\n{}{solid} \n when=shot hits t{number}; then=remove shot",
                target.child(&format!("t{number}"))
            );
        }
        let Some(contacts) =
            targets.iter().map(|target| shot.contacts(target, ticks)).collect::<Option<Vec<_>>>()
        else {
            continue;
        };
        let mut firsts: Vec<_> = contacts
            .iter()
            .enumerate()
            .filter_map(|(number, times)| Some((*times.first()?, number)))
            .collect();
        firsts.sort_by(|a, b| a.0.total_cmp(&b.0));
        let is_tie = matches!(firsts[..], [a, b, ..] if (b.0 - a.0) * fastest / 60.0 < 2.0);
        if is_tie || firsts.first().is_some_and(|first| first.0 == 0.0) {
            continue;
        }
        let mut game = Game::new(options(&children)).unwrap();
        game.step(ticks, &[]);
        let expected = Vec::from_iter(firsts.first().map(|(_, number)| format!("shot t{number}")));
        assert_eq!(hits(&game), expected, "{children}");
        checked += expected.len();
    }
    assert!(checked > 50, "only {checked} hits were checked");
}
