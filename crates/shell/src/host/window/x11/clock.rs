//! When an event really happened. On a slow machine a key's release may wait behind a frame, and a tap that is
//! timed by its reading would count as a hold.

use std::time::{Duration, Instant};

pub struct EventClock {
    /// A time of the server's, in milliseconds, and ours at that moment.
    anchor: Option<(u32, Instant)>,
    /// No event that is still to be read came before this.
    earliest: Instant,
    has_just_woken: bool,
}

impl EventClock {
    pub fn new(now: Instant) -> EventClock {
        EventClock { anchor: None, earliest: now, has_just_woken: false }
    }

    /// An event that ends a sleep is read as it comes. Each sets the anchor anew, so the clocks cannot drift apart.
    pub fn note_waking(&mut self, now: Instant) {
        self.earliest = now;
        self.has_just_woken = true;
    }

    pub fn note_all_read(&mut self, now: Instant) {
        self.earliest = now;
        self.has_just_woken = false;
    }

    pub fn time_of(&mut self, server_ms: u32, now: Instant) -> Instant {
        if std::mem::take(&mut self.has_just_woken) {
            self.anchor = Some((server_ms, self.earliest));
        }
        let Some((anchor_ms, anchor)) = self.anchor else { return now };
        let since_anchor = Duration::from_millis(server_ms.wrapping_sub(anchor_ms).into());
        (anchor + since_anchor).max(self.earliest).min(now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_that_waited_behind_a_frame_keeps_its_time_even_where_the_servers_clock_wraps() {
        let start = Instant::now();
        let at = |ms| start + Duration::from_millis(ms);
        for pressed in [5000, u32::MAX - 10] {
            let mut clock = EventClock::new(start);
            clock.note_waking(at(100));
            assert_eq!(clock.time_of(pressed, at(100)), at(100));
            clock.note_all_read(at(101));
            assert_eq!(clock.time_of(pressed.wrapping_add(60), at(300)), at(160));
        }
    }

    #[test]
    fn a_wrong_time_is_kept_between_the_last_reading_and_now() {
        let start = Instant::now();
        let at = |ms| start + Duration::from_millis(ms);
        let mut clock = EventClock::new(start);
        assert_eq!(clock.time_of(7, at(10)), at(10));
        clock.note_waking(at(100));
        clock.time_of(5000, at(100));
        clock.note_all_read(at(200));
        assert_eq!([clock.time_of(5001, at(230)), clock.time_of(0, at(230))], [at(200), at(230)]);
    }
}
