//! Shows what the rules report: steps become beats, and beats move the stones of a stage.

mod mood;
mod motion;
mod remark;
mod script;
mod stage;
mod timeline;

pub(crate) use mood::{Acting, Mood};
pub(crate) use remark::Remark;
pub(crate) use script::{Cue, Moment};
pub(crate) use stage::{Stage, hollow};
pub(crate) use timeline::Timeline;

/// Starts and stops gently, from 0 to 1.
pub(crate) fn ease(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
