//! The mover's hand: it scoops a pit, deals the handful out, and pats the gap before a capture.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Quat, Vec3};
use oanquan_rules::Direction;

use super::motion::Flight;
use super::script::{Beat, Cue};
use super::stage::PALM_HEIGHT;
use crate::play::SeatIndex;
use crate::table::ease;

/// Of a hand that lies on a pit, palm down.
const PAT_HEIGHT: f32 = 0.14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hand {
    pub(crate) seat: SeatIndex,
    /// The middle of the palm.
    pub(crate) at: Vec3,
    /// Where the fingers point.
    heading: Vec3,
    /// In radians: forwards, as it lets a stone go, and over, to pat.
    tip: f32,
    roll: f32,
    /// From 0, as it comes or goes, to 1.
    pub(crate) size: f32,
    /// How far through dropping a stone it is.
    pub(crate) dealing: Option<f32>,
}

impl Hand {
    /// As a beat leaves it, if it is there then.
    pub(super) fn after(beat: &Beat) -> Option<Self> {
        let (stage, (_, direction)) = (&beat.after.stage, beat.after.last_move?);
        let (pit, height, roll) = match beat.cue? {
            Cue::Touch(pit) => (pit, PALM_HEIGHT, 0.0),
            Cue::Pat(pit) => (pit, PALM_HEIGHT, PI),
            _ => return None,
        };
        let over = if beat.flight == Flight::Hop {
            stage.under_hand()
        } else {
            stage.hollow(pit).centre()
        };
        let [left, right] = [Direction::Left, Direction::Right]
            .map(|way| stage.hollow(stage.next_pit(pit, way)).centre());
        let along = if direction == Direction::Right { right - left } else { left - right };
        Some(Self {
            seat: beat.after.turn?,
            at: over.with_y(height),
            heading: along.normalize_or(Vec3::X),
            tip: 0.0,
            roll,
            size: 1.0,
            dealing: None,
        })
    }

    /// So far through a beat, having been so before it.
    pub(super) fn during(before: Option<Self>, beat: &Beat, progress: f32) -> Option<Self> {
        let Some(to) = Self::after(beat) else {
            let size = 1.0 - ease(progress * beat.seconds / 0.25);
            return before.filter(|_| size > 0.0).map(|hand| Self { size, ..hand });
        };
        let from = before.unwrap_or(Self { size: 0.0, ..to });
        let is_patting = matches!(beat.cue, Some(Cue::Pat(_)));
        // It keeps pace with the stones that it carries.
        let share = match beat.flight {
            Flight::Hop => progress,
            _ => ease(progress * if is_patting { 5.0 } else { 2.0 }),
        };
        let mut hand = Self {
            at: from.at.lerp(to.at, share),
            heading: from.heading.lerp(to.heading, share).normalize_or(to.heading),
            roll: from.roll + (to.roll - from.roll) * share,
            size: from.size + (1.0 - from.size) * share,
            ..to
        };
        if is_patting {
            // It is down when the pats are heard.
            hand.at.y = PAT_HEIGHT + (PALM_HEIGHT - PAT_HEIGHT) * (progress * TAU).cos().abs();
        } else if beat.flight == Flight::Hop {
            (hand.tip, hand.dealing) = ((progress * PI).sin() * 0.16, Some(progress));
        } else if beat.after.stage.hand().0 > 0 {
            // It dips, and comes up under the stones.
            let low =
                (1.0 - ease(progress)).min(if before.is_some() { progress * 3.0 } else { 1.0 });
            hand.at.y -= low * PALM_HEIGHT;
        }
        Some(hand)
    }

    pub(crate) fn placement(self) -> Affine3A {
        let turn = Quat::from_rotation_y(self.heading.x.atan2(self.heading.z))
            * Quat::from_rotation_x(self.tip)
            * Quat::from_rotation_z(self.roll);
        Affine3A::from_scale_rotation_translation(Vec3::splat(self.size.max(0.01)), turn, self.at)
    }
}
