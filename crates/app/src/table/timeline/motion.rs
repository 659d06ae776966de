//! Where the stones are on the way from one stage to the next.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec3};
use oanquan_render::{Board, Pose, Stone, StoneLook};

use super::Stage;
use super::stage::{Place, Spot};
use crate::sound::{Body, Ground, Noise};
use crate::table::ease;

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
    /// The share of the beat between the first stone's leaving and the last one's.
    const fn stagger(self) -> f32 {
        match self {
            Self::Lift | Self::Hop => 0.0,
            Self::Toss => 0.3,
            Self::Parade => 0.22,
        }
    }

    /// `order` runs from 0 for the first stone to leave towards 1 for the last.
    fn pose(self, from: Pose, to: Pose, order: f32, progress: f32) -> Pose {
        let (height, turns) = match self {
            Self::Lift => return between(from, to, ease(progress)),
            Self::Hop => (0.3, 0.0),
            Self::Toss => (0.95, 0.0),
            Self::Parade => (1.7, 1.0),
        };
        let stagger = self.stagger();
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

/// One stone's way between two stages.
struct Way {
    look: StoneLook,
    from: Spot,
    to: Spot,
    /// Its order among those that fly; none if it stays, or is only carried along in the hand.
    order: Option<f32>,
}

impl Stage {
    /// The stones at rest.
    pub(crate) fn stones(&self, board: Board) -> Vec<Stone> {
        self.looks()
            .zip(self.spots())
            .map(|(look, spot)| Stone { look, pose: spot.pose(board) })
            .collect()
    }

    pub(super) fn stones_towards(
        &self,
        next: &Self,
        flight: Flight,
        progress: f32,
        board: Board,
    ) -> Vec<Stone> {
        let stones = self.ways(next).map(|Way { look, from, to, order }| {
            let (from, to) = (from.pose(board), to.pose(board));
            let pose = match order {
                Some(order) => flight.pose(from, to, order, progress),
                None if from == to => to,
                None => between(from, to, progress),
            };
            Stone { look, pose }
        });
        stones.collect()
    }

    /// The sound of each landing on the way to the next stage, and how far through the way it is.
    pub(super) fn landings(
        &self,
        next: &Self,
        flight: Flight,
        board: Board,
    ) -> impl Iterator<Item = (f32, Noise)> {
        self.ways(next).filter(|way| way.to.place != Place::Hand).filter_map(
            move |Way { look, to, order, .. }| {
                let stone = match (to.is_quan, look.is_shell()) {
                    (true, _) => Body::Quan,
                    (false, true) => Body::Shell,
                    (false, false) => Body::Pebble,
                };
                let onto = match board {
                    _ if to.earlier >= 3 => Ground::Stones,
                    Board::Brick => Ground::Stones,
                    Board::Sand => Ground::Sand,
                    _ => Ground::Wood,
                };
                let stagger = flight.stagger();
                Some((order? * stagger + (1.0 - stagger) * LANDING, Noise::Landing(stone, onto)))
            },
        )
    }

    fn ways(&self, next: &Self) -> impl Iterator<Item = Way> + use<> {
        let flies = |from: Spot, to: Spot| {
            from != to && (from.place, to.place) != (Place::Hand, Place::Hand)
        };
        let spots: Vec<_> = self.spots().into_iter().zip(next.spots()).collect();
        let flying = spots.iter().filter(|&&(from, to)| flies(from, to)).count() as f32;
        let mut orders = (0_u8..).map(move |flown| f32::from(flown) / flying);
        self.looks().zip(spots).map(move |(look, (from, to))| Way {
            look,
            from,
            to,
            order: flies(from, to).then(|| orders.next()).flatten(),
        })
    }

    fn looks(&self) -> impl Iterator<Item = StoneLook> + use<> {
        let all = self.all_stones();
        (0..all.dan).map(StoneLook::small).chain((0..all.quan).map(StoneLook::large))
    }
}
