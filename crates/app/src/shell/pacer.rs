//! When the next frame is drawn, and how much time it shows.

use std::time::Duration;

use super::{Drawn, Input};

/// After a stall the animation goes on from where it was, and does not leap ahead.
const LONGEST_TICK: Duration = Duration::from_millis(250);
/// A rough frame is drawn again in full once the camera has been still for this long.
const CAMERA_RESTS: Duration = Duration::from_millis(150);

/// Paces frames by a shell's clock, which may start anywhere.
#[derive(Default)]
pub(crate) struct Pacer {
    /// Kept only while the app is animating, so that time spent idle does not count.
    last_frame: Option<Duration>,
}

impl Pacer {
    /// What to tell the app before a frame is drawn.
    pub(crate) fn begin_frame(&mut self, now: Duration) -> Option<Input> {
        let elapsed = now.saturating_sub(self.last_frame.replace(now)?);
        (!elapsed.is_zero()).then(|| Input::Tick(elapsed.min(LONGEST_TICK)))
    }

    /// How long to wait for the next frame. With none, only an input calls for one.
    pub(crate) fn end_frame(&mut self, drawn: Drawn, is_animating: bool) -> Option<Duration> {
        let wait = match drawn {
            Drawn::Shown | Drawn::Draft if is_animating => Some(Duration::ZERO),
            Drawn::TryAgain => Some(Duration::ZERO),
            Drawn::Draft => Some(CAMERA_RESTS),
            Drawn::Shown | Drawn::Hidden | Drawn::Lost => None,
        };
        if !is_animating || wait.is_none() {
            self.last_frame = None;
        }
        wait
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn ms(milliseconds: u64) -> Duration {
        Duration::from_millis(milliseconds)
    }

    #[test]
    fn time_counts_only_while_animating_and_a_stall_is_cut_short() {
        let mut pacer = Pacer::default();
        assert_eq!(pacer.begin_frame(ms(1000)), None);
        assert_eq!(pacer.end_frame(Drawn::Shown, true), Some(Duration::ZERO));
        assert_eq!(pacer.begin_frame(ms(1016)), Some(Input::Tick(ms(16))));
        pacer.end_frame(Drawn::Shown, true);
        assert_eq!(pacer.begin_frame(ms(5000)), Some(Input::Tick(LONGEST_TICK)));
        assert_eq!(pacer.end_frame(Drawn::Shown, false), None);
        assert_eq!(pacer.begin_frame(ms(9000)), None);
    }

    #[test]
    fn a_draft_is_drawn_again_soon_and_a_hidden_window_not_at_all() {
        let mut pacer = Pacer::default();
        assert_eq!(pacer.end_frame(Drawn::Draft, false), Some(CAMERA_RESTS));
        assert_eq!(pacer.end_frame(Drawn::TryAgain, false), Some(Duration::ZERO));
        assert_eq!(pacer.end_frame(Drawn::Hidden, true), None);
    }
}
