//! The board as a control: picking a pit, choosing a way, and watching what follows.

mod activity;
mod board;
mod camera;
mod caption;
mod cues;
mod fields;
mod figure;
mod guidance;
mod last_turn;
mod line;
mod marks;
mod pit;
mod ring_seating;
mod seat_marks;
mod seating;
mod tabletop;
mod timeline;

pub(crate) use activity::Activity;
pub(crate) use board::{BoardView, arrow_id, own_pit_id};
pub(crate) use camera::{CameraRig, Shot};
pub(crate) use caption::Caption;
pub(crate) use cues::Showing;
pub(crate) use figure::{FigureAnimation, Mood};
pub(crate) use guidance::Guidance;
pub(crate) use line::DrawnLine;
pub(crate) use pit::PitIndex;
pub(crate) use ring_seating::{Perch, RingRoom};
pub(crate) use seating::seat_for;
pub(crate) use tabletop::{BoardAction, Tabletop};
pub(crate) use timeline::{Hand, Stage, Timeline};

/// Starts and stops gently, from 0 to 1.
pub(crate) fn ease(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
