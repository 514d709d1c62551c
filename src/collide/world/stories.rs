//! The meetings of polygons. One that is concave or spins can leave a body and meet it again
//! without changing its course.

use super::list::List;
use super::meetings::{Course, Meeting};
use crate::collide::polygon::Posed;
use crate::collide::tolerance::{EXITS_A_TICK, ON_A_CUT};
use crate::collide::{MAX_TURNS, Polygon, TOUCH, Vec2};

/// One body's whole tick, with its polygons.
pub struct Story<'a> {
    pub course: &'a Course<'a>,
    pub before: Option<&'a Polygon>,
    pub during: Option<&'a Polygon>,
    pub after: Option<&'a Polygon>,
    /// When `during` stops spinning. A turn that is still only planned takes no time.
    pub until: f64,
}

impl Story<'_> {
    /// Follows two bodies through each stretch of time in which neither changes its course or its spin.
    pub fn compare(&self, other: &Self, found: &mut List<Meeting>) {
        let (a, b, known) = (self.course, other.course, found.len());
        let meeting = |time: f64, first: &Posed, second: &Posed, point: Vec2, normal: Vec2| {
            let shapes = [a.shape_at(&first.frame), b.shape_at(&second.frame)];
            Meeting { a: a.id, b: b.id, time, point, normal, shapes }
        };
        let [ours, theirs] = [self, other].map(|it| Posed::new((it.course.before?, it.before)));
        let mut inside = ours
            .zip(theirs)
            .is_some_and(|(a, b)| a.deepest(&b).0 > TOUCH || a.is_on_cut(&b, ON_A_CUT));
        let (mut time, mut on_a, mut on_b) = (0.0, 0, 0);
        while let (Some(leg_a), Some(leg_b)) = (a.legs().get(on_a), b.legs().get(on_b)) {
            let halts = [self.until, other.until].into_iter().filter(|&halt| halt > time);
            let until = halts.fold(leg_a.until.min(leg_b.until), f64::min);
            let (ours, theirs) = (self.polygon_at(time), other.polygon_at(time));
            let first = Posed { frame: leg_a.at(time), polygon: ours.as_ref(), time: 0.0 };
            let second = Posed { frame: leg_b.at(time), polygon: theirs.as_ref(), time: 0.0 };
            let closing = leg_a.velocity - leg_b.velocity;
            let fastest = closing.length() + first.fastest() + second.fastest();
            let at = |now: f64| {
                (first.after(now - time, leg_a.velocity), second.after(now - time, leg_b.velocity))
            };
            let mut now = time;
            while found.len() - known < MAX_TURNS {
                let (first, second) = at(now);
                if inside {
                    // They can't part before the depth is used up.
                    let (depth, _) = first.deepest(&second);
                    inside = depth > 0.0 || first.is_on_cut(&second, 2.0 * ON_A_CUT);
                    if now >= until {
                        break;
                    } else if inside {
                        now = until.min(now + (depth.max(TOUCH) / fastest).max(1.0 / EXITS_A_TICK));
                    }
                } else if let Some((impact, entered)) = first.entry(closing, &second, until - now) {
                    let (first, second) = at(now + impact.time);
                    let point = impact.point + leg_b.velocity * impact.time;
                    found.push(meeting(now + impact.time, &first, &second, point, impact.normal));
                    (now, inside) = (now + entered, true);
                } else {
                    break;
                }
            }
            on_a += usize::from(leg_a.until == until);
            on_b += usize::from(leg_b.until == until);
            time = until;
        }
        // A jump at the very end, or a change of shape.
        if !inside
            && let [Some(first), Some(second)] =
                [self, other].map(|it| Posed::new((it.course.after, it.after)))
            && let Some(impact) = first.contact(&second)
        {
            found.push(meeting(1.0, &first, &second, impact.point, impact.normal));
        }
    }

    fn polygon_at(&self, time: f64) -> Option<Polygon> {
        let polygon = self.during?.clone();
        let spin = polygon.spin();
        Some(polygon.turned(spin * time.min(self.until)).spinning(if time < self.until {
            spin
        } else {
            0.0
        }))
    }
}
