//! When a press happened. A window's events carry no time, and wait while a frame is drawn.

use std::ops::Range;
use std::time::Duration;

/// An event that comes so soon after a frame has been waiting for it.
const AT_ONCE: Duration = Duration::from_millis(15);

#[derive(Default)]
pub(super) struct InputClock {
    /// From the start of the last frame to its end.
    pub(super) drawing: Range<Duration>,
}

impl InputClock {
    /// The earliest time of an event that arrives now. So a slow frame does not part a double tap.
    pub(super) fn time_of_event(&self, now: Duration) -> Duration {
        if now < self.drawing.end + AT_ONCE { self.drawing.start } else { now }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_event_that_waited_for_a_frame_is_dated_before_it() {
        let ms = Duration::from_millis;
        let clock = InputClock { drawing: ms(1000)..ms(1600) };
        assert_eq!([1601, 1700].map(|now| clock.time_of_event(ms(now))), [ms(1000), ms(1700)]);
    }
}
