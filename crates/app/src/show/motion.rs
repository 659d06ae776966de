//! Where the stones are on the way from one stage to the next.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec3};
use oanquan_render::{Pose, Stone, StoneLook};

use super::stage::Place;
use super::{Stage, ease};

/// The share of a stone's time that it spends in the air; in the rest it bounces.
pub(super) const LANDING: f32 = 0.74;

/// How the stones that change place travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flight {
    /// Straight up into the hand.
    Lift,
    /// From the hand, into the next pit.
    Hop,
    /// Across the table, one after another.
    Toss,
    /// High and turning, for a quan.
    Parade,
}

impl Flight {
    /// `order` runs from 0 for the first stone to leave towards 1 for the last.
    fn pose(self, from: Pose, to: Pose, order: f32, progress: f32) -> Pose {
        let (height, stagger, turns) = match self {
            Self::Lift => return between(from, to, ease(progress)),
            Self::Hop => (0.3, 0.0, 0.0),
            Self::Toss => (0.95, 0.3, 0.0),
            Self::Parade => (1.7, 0.22, 1.0),
        };
        let own = ((progress - order * stagger) / (1.0 - stagger)).clamp(0.0, 1.0);
        let (flown, bounced) =
            ((own / LANDING).min(1.0), ((own - LANDING) / (1.0 - LANDING)).max(0.0));
        let along = if self == Self::Hop { flown } else { ease(flown) };
        let pose = between(from, to, along);
        let lift = height * 4.0 * flown * (1.0 - flown) + 0.055 * (bounced * PI).sin();
        let tumble = Quat::from_rotation_x((flown * PI).sin() * 0.7);
        Pose {
            position: pose.position + Vec3::Y * lift,
            rotation: Quat::from_rotation_y(along * turns * TAU) * pose.rotation * tumble,
        }
    }
}

fn between(from: Pose, to: Pose, fraction: f32) -> Pose {
    Pose {
        position: from.position.lerp(to.position, fraction),
        rotation: from.rotation.slerp(to.rotation, fraction),
    }
}

impl Stage {
    /// The stones at rest.
    pub(crate) fn stones(&self) -> Vec<Stone> {
        self.dressed(self.placed().into_iter().map(|(_, pose)| pose))
    }

    pub(super) fn stones_towards(&self, next: &Self, flight: Flight, progress: f32) -> Vec<Stone> {
        let ways: Vec<_> = self.placed().into_iter().zip(next.placed()).collect();
        let flying = ways.iter().filter(|(from, to)| from != to).count();
        let mut flown = 0;
        self.dressed(ways.into_iter().map(|((from_place, from), (to_place, to))| {
            if from == to || (from_place, to_place) == (Place::Hand, Place::Hand) {
                return between(from, to, progress);
            }
            flown += 1;
            flight.pose(from, to, (flown - 1) as f32 / flying as f32, progress)
        }))
    }

    fn dressed(&self, poses: impl Iterator<Item = Pose>) -> Vec<Stone> {
        let all = self.rules().all_stones();
        let looks = (0..all.dan).map(StoneLook::small).chain((0..all.quan).map(StoneLook::large));
        looks.zip(poses).map(|(look, pose)| Stone { look, pose }).collect()
    }
}
