//! Chooses the quality from how long frames take.

use oanquan_render::{Quality, Redraw, Scene};

use super::App;

/// Quicker than this, a frame keeps pace with a 50 Hz screen.
const PUNCTUAL_SECONDS: f32 = 0.021;
/// Slower than this, frames miss most beats of a 60 Hz screen.
const LATE_SECONDS: f32 = 0.025;
/// Slower than this, an animation is under 25 frames a second.
const SLOW_SECONDS: f32 = 0.04;
const FRAMES_IN_A_ROUND: usize = 15;
/// About two glides of the camera.
const ROUNDS_TO_RISE: u8 = 8;

/// What is known of frames that come at about 30 a second.
#[derive(Clone, Copy, PartialEq)]
enum Lateness {
    /// The tier is taken to be the cause.
    Suspect,
    /// It has stepped down to `Low` for them, and the next round will show whether that helped.
    OnTrial,
    /// They are as late at `Low`: the screen or a battery saver allows no more.
    Unavoidable,
}

/// It never steps up to a tier that was too slow.
pub(crate) struct Governor {
    quality: Quality,
    ceiling: Quality,
    /// Software that keeps up with the lowest tier would still stall on a moving camera.
    is_software: bool,
    lateness: Lateness,
    /// The times of the round so far, for each kind of [`Redraw`].
    rounds: [Vec<f32>; 2],
    punctual_rounds: u8,
    last_scene: Option<Scene>,
}

impl Governor {
    pub(crate) const fn new() -> Self {
        Self {
            quality: Quality::Medium,
            ceiling: Quality::High,
            is_software: false,
            lateness: Lateness::Suspect,
            rounds: [Vec::new(), Vec::new()],
            punctual_rounds: 0,
            last_scene: None,
        }
    }

    /// The ceiling stays, as the same hardware comes back after a lost context.
    fn meet_adapter(&mut self, likely: Quality) {
        self.is_software = likely == Quality::Low;
        self.step_to(likely.min(self.ceiling));
    }

    pub(crate) const fn quality(&self) -> Quality {
        self.quality
    }

    /// It goes by the median, so that one stall changes nothing.
    fn note_frame(&mut self, seconds: f32, redraw: Redraw) {
        let round = &mut self.rounds[usize::from(redraw == Redraw::Whole)];
        round.push(seconds);
        if round.len() < FRAMES_IN_A_ROUND {
            return;
        }
        round.sort_by(f32::total_cmp);
        let (median, nearly_worst) = (round[FRAMES_IN_A_ROUND / 2], round[FRAMES_IN_A_ROUND - 2]);
        round.clear();
        self.judge_lateness(median, redraw);

        // The top tier draws frames whole in a breeze, so only whole frames can speak for it.
        if nearly_worst >= PUNCTUAL_SECONDS {
            self.punctual_rounds = 0;
        } else if redraw == Redraw::Whole && !self.is_software && self.quality < self.ceiling {
            self.punctual_rounds += 1;
        }
        if self.punctual_rounds == ROUNDS_TO_RISE {
            self.step_to(self.ceiling);
        }
    }

    fn judge_lateness(&mut self, median: f32, redraw: Redraw) {
        let (is_late, is_slow) = (median > LATE_SECONDS, median > SLOW_SECONDS);
        // Below the top tier the stones matter, and a short glide of the camera may be late.
        match (self.quality, redraw, self.lateness) {
            (Quality::High, ..) if is_late => self.lower_ceiling(Quality::Medium),
            (Quality::Medium, ..) if is_slow => self.lower_ceiling(Quality::Low),
            (Quality::Medium, Redraw::Parts, Lateness::Suspect) if is_late => {
                self.lateness = Lateness::OnTrial;
                self.lower_ceiling(Quality::Low);
            }
            (Quality::Low, Redraw::Parts, Lateness::OnTrial) if is_late && !is_slow => {
                (self.lateness, self.ceiling) = (Lateness::Unavoidable, Quality::Medium);
                self.step_to(Quality::Medium);
            }
            (Quality::Low, Redraw::Parts, Lateness::OnTrial) => self.lateness = Lateness::Suspect,
            _ => {}
        }
    }

    fn lower_ceiling(&mut self, quality: Quality) {
        self.ceiling = quality;
        self.step_to(quality);
    }

    fn step_to(&mut self, quality: Quality) {
        (self.quality, self.rounds, self.punctual_rounds) = (quality, Default::default(), 0);
    }
}

impl App {
    pub(super) fn meet_adapter(&mut self, likely: Quality) {
        self.is_flat = false;
        self.governor.meet_adapter(likely);
    }

    /// A tick says how long the last frame took. That is evidence only if the frame drew the scene.
    pub(super) fn time_frame(&mut self, seconds: f32) {
        if seconds <= 0.0 || self.is_flat || self.preferences.quality.is_some() {
            return;
        }
        let scene = self.scene();
        let last = self.governor.last_scene.as_ref();
        if let Some(redraw) = last.and_then(|last| scene.redraw_after(last)) {
            self.governor.note_frame(seconds, redraw);
        }
        self.governor.last_scene = Some(scene);
    }
}

#[cfg(test)]
mod tests {
    use Quality::{High, Low, Medium};
    use Redraw::{Parts, Whole};

    use super::*;

    /// Each run is so many frames of a kind, of so many milliseconds.
    fn governor(likely: Quality, runs: &[(usize, Redraw, f32)]) -> Governor {
        let mut governor = Governor::new();
        governor.meet_adapter(likely);
        for &(frames, redraw, milliseconds) in runs {
            (0..frames).for_each(|_| governor.note_frame(milliseconds / 1000.0, redraw));
        }
        governor
    }

    fn after(likely: Quality, runs: &[(usize, Redraw, f32)]) -> Quality {
        governor(likely, runs).quality()
    }

    #[test]
    fn slow_frames_lower_the_tier_for_good_and_a_stall_does_not() {
        assert_eq!(after(High, &[(3, Whole, 250.0), (30, Whole, 16.0)]), High);
        assert_eq!(after(High, &[(15, Whole, 60.0), (900, Whole, 16.0)]), Medium);
        assert_eq!(after(High, &[(30, Whole, 60.0), (900, Whole, 16.0)]), Low);
    }

    #[test]
    fn only_punctual_whole_frames_raise_the_tier_and_not_in_software() {
        assert_eq!(after(Medium, &[(120, Whole, 16.0)]), High);
        assert_eq!(after(Medium, &[(9000, Parts, 16.0)]), Medium);
        assert_eq!(after(Medium, &[(900, Whole, 30.0)]), Medium);
        assert_eq!(
            after(Medium, &[(60, Whole, 16.0), (15, Parts, 23.0), (60, Whole, 16.0)]),
            Medium
        );
        assert_eq!(after(Low, &[(9000, Whole, 16.0)]), Low);
    }

    #[test]
    fn it_does_not_stay_at_thirty_frames_a_second() {
        let risen = [(120, Whole, 16.0), (15, Whole, 33.0), (900, Whole, 16.0)];
        assert_eq!(after(Medium, &risen), Medium);
        assert_eq!(after(Medium, &[(15, Parts, 33.0), (15, Parts, 16.0), (90, Parts, 33.0)]), Low);
    }

    #[test]
    fn a_screen_of_thirty_frames_a_second_keeps_the_middle_tier() {
        for frames in [45, 60, 900] {
            assert_eq!(after(High, &[(frames, Parts, 33.0)]), Medium);
        }
        assert_eq!(after(High, &[(45, Parts, 33.0), (15, Parts, 60.0), (90, Parts, 33.0)]), Low);
    }

    #[test]
    fn the_ceiling_outlives_a_lost_context() {
        let mut governor = governor(High, &[(15, Whole, 60.0)]);
        governor.meet_adapter(High);
        (0..900).for_each(|_| governor.note_frame(0.016, Whole));
        assert_eq!(governor.quality(), Medium);
    }
}
