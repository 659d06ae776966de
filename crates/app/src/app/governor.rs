//! Chooses the quality from how long frames take.

use oanquan_render::Quality;

/// Slower than this, an animation is under 25 frames a second.
const SLOW_SECONDS: f32 = 0.04;
/// Slower than this, a frame holds up even a 50 Hz screen.
const LATE_SECONDS: f32 = 0.021;
const FRAMES_JUDGED: usize = 15;

/// It never steps up to a tier that it has stepped down from.
pub(crate) struct Governor {
    quality: Quality,
    ceiling: Quality,
    frames: Vec<f32>,
    punctual_rounds: u8,
}

impl Governor {
    pub(crate) const fn new(likely: Quality) -> Self {
        // Software that keeps up with the lowest tier would still stall on a moving camera.
        let ceiling = if matches!(likely, Quality::Low) { likely } else { Quality::High };
        Self { quality: likely, ceiling, frames: Vec::new(), punctual_rounds: 0 }
    }

    pub(crate) const fn quality(&self) -> Quality {
        self.quality
    }

    /// It goes by the median, so that one stall changes nothing.
    pub(crate) fn note_frame(&mut self, seconds: f32) {
        self.frames.push(seconds);
        if self.frames.len() < FRAMES_JUDGED {
            return;
        }
        self.frames.sort_by(f32::total_cmp);
        let (median, nearly_worst) =
            (self.frames[FRAMES_JUDGED / 2], self.frames[FRAMES_JUDGED - 2]);
        self.frames.clear();
        self.punctual_rounds =
            if nearly_worst < LATE_SECONDS { self.punctual_rounds.saturating_add(1) } else { 0 };
        if median > SLOW_SECONDS {
            self.quality =
                if self.quality == Quality::High { Quality::Medium } else { Quality::Low };
            self.ceiling = self.quality;
        } else if self.punctual_rounds >= 20 {
            self.quality = self.ceiling;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(likely: Quality, runs: &[(usize, f32)]) -> Quality {
        let mut governor = Governor::new(likely);
        for &(frames, seconds) in runs {
            (0..frames).for_each(|_| governor.note_frame(seconds));
        }
        governor.quality()
    }

    #[test]
    fn slow_frames_lower_the_tier_for_good_and_a_stall_does_not() {
        assert_eq!(after(Quality::High, &[(3, 0.25), (30, 0.016)]), Quality::High);
        assert_eq!(after(Quality::High, &[(15, 0.06), (900, 0.016)]), Quality::Medium);
        assert_eq!(after(Quality::High, &[(30, 0.06)]), Quality::Low);
    }

    #[test]
    fn punctual_frames_raise_the_tier_except_in_software() {
        assert_eq!(after(Quality::Medium, &[(300, 0.016)]), Quality::High);
        assert_eq!(after(Quality::Medium, &[(900, 0.03)]), Quality::Medium);
        assert_eq!(after(Quality::Low, &[(900, 0.016)]), Quality::Low);
    }
}
