//! Turns the screen's frames into ticks of 1/60 s, whatever its refresh rate.

const TICKS_PER_MS: f64 = 60.0 / 1000.0;
/// After a stall, the game catches up by this many ticks and lets the rest go.
const MOST_TICKS_A_FRAME: f64 = 5.0;
/// Frame times are rounded. Without this slack, a 60 Hz screen would get 0 or 2 ticks now and then.
const JITTER: f64 = 0.1;

/// The simulation runs up to one tick ahead of real time, and frames are drawn part of the way back.
#[derive(Default)]
pub struct Clock {
    last_frame_ms: Option<f64>,
    ticks_ahead: f64,
}

impl Clock {
    /// How many ticks to run in the frame at `now_ms`, with time passing at `rate`. When `urgent`, a
    /// tick is borrowed from the future if need be, so that a key press shows in this frame.
    pub fn ticks_due(&mut self, now_ms: f64, rate: f64, urgent: bool) -> u32 {
        let passed = self.last_frame_ms.map_or(1.0, |last| (now_ms - last) * TICKS_PER_MS * rate);
        self.last_frame_ms = Some(now_ms);
        self.ticks_ahead -= passed.max(0.0).min(MOST_TICKS_A_FRAME);
        let mut due = 0;
        while self.ticks_ahead < -JITTER || (urgent && due == 0 && self.ticks_ahead < 1.0) {
            self.ticks_ahead += 1.0;
            due += 1;
        }
        due
    }

    /// How much of the last tick's movement to take back when drawing: 0 to 1.
    pub fn rewind(&self) -> f64 {
        self.ticks_ahead.max(0.0).min(1.0)
    }

    /// Forgets the time, so that a pause is not caught up on.
    pub fn stop(&mut self) {
        *self = Self::default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_is_sixty_ticks_at_any_refresh_rate() {
        for hz in [30, 60, 144, 240] {
            for urgent in [false, true] {
                let mut clock = Clock::default();
                let mut second = |start: i32| -> u32 {
                    let frames = (start * hz..(start + 1) * hz).map(f64::from);
                    frames.map(|n| clock.ticks_due(n * 1000.0 / f64::from(hz), 1.0, urgent)).sum()
                };
                second(0);
                assert_eq!(second(1), 60, "{hz} Hz");
            }
        }
    }

    #[test]
    fn rounded_frame_times_at_60_hz_give_one_tick_each() {
        let mut clock = Clock::default();
        for frame in 0..600 {
            let now = (f64::from(frame) * 1000.0 / 60.0).floor();
            assert_eq!(clock.ticks_due(now, 1.0, false), 1);
        }
    }

    #[test]
    fn a_long_stall_is_not_caught_up_on() {
        let mut clock = Clock::default();
        let ticks = [0.0, 16.7, 30_016.7].map(|now| clock.ticks_due(now, 1.0, false));
        assert_eq!(ticks, [1, 1, 5]);
    }

    #[test]
    fn a_press_gets_a_tick_in_the_next_frame_of_a_fast_screen() {
        let mut clock = Clock::default();
        assert_eq!(clock.ticks_due(0.0, 1.0, false), 1);
        assert_eq!(clock.ticks_due(4.0, 1.0, false), 1);
        assert_eq!(clock.ticks_due(8.0, 1.0, false), 0);
        assert_eq!(clock.ticks_due(12.0, 1.0, true), 1);
    }
}
