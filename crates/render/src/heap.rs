//! Where stones come to rest. Each hollow has a fixed list of places, found as they are needed by
//! dropping stones into it one by one, so adding a stone moves no other.

use std::f32::consts::TAU;
use std::sync::{Mutex, MutexGuard, PoisonError};

use glam::{Quat, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::hollow::Form;
use crate::layout::MAX_HOLLOWS;
use crate::{Board, Hollow, Layout, Pose};

/// Half the size of the box that every small stone fills.
pub(crate) const SMALL: Vec3 = vec3(0.114, 0.056, 0.114);
/// The same for a large stone.
pub(crate) const LARGE: Vec3 = vec3(0.33, 0.185, 0.255);

/// As many small stones as a game for two has. Any more in a hollow share its last place.
const PLACES: usize = 80;
/// The same for a ring of rows, as a game for four has.
const RING_PLACES: usize = 160;
/// The slope on which a stone stays put. Without it every bowl would be laid out alike.
const FRICTION: f32 = 0.24;
const DROPS_TRIED: usize = 28;
/// The farthest out that a stone's centre may be, which keeps it clear of the next pit's heap.
const FARTHEST: f32 = 0.88;
/// Of two places equally low, the one nearer the middle is taken, so that a heap is a mound.
const MOUNDING: f32 = 0.06;
/// A corner pit is narrow, so the stones after this many may lie on the large one's shoulders.
const LEANING: usize = 20;
/// The least [`from_large`] of such a stone, which leaves the large one's top in view.
const SHOULDER: f32 = 0.62;

impl Board {
    /// Where the small stone that arrives in a hollow after `earlier` others lies. With
    /// `beside_large` it leaves room for the large stone of a large pit.
    pub fn small_stone(self, hollow: Hollow, earlier: usize, beside_large: bool) -> Pose {
        let mut heap = known_places(self, hollow, beside_large);
        let large = (beside_large && hollow.is_large_pit()).then(|| self.large_stone(hollow, 0));
        let earlier = earlier.min(places(hollow) - 1);
        while heap.len() <= earlier {
            let next = Bed { board: self, hollow }.next_place(&heap, large);
            heap.push(next);
        }
        heap[earlier]
    }

    /// Where the large stone that arrives after `earlier` others lies: in the middle of a pit, and
    /// beside a tray.
    pub fn large_stone(self, hollow: Hollow, earlier: usize) -> Pose {
        let facing = hollow.facing();
        if !hollow.is_tray() {
            let (offset, turn) = (facing.to_world(vec2(0.03, 0.0)), 1.25 + facing.axis_angle());
            return Bed { board: self, hollow }.on_floor(offset, LARGE, turn);
        }
        let places = hollow.layout().plan().large_stones;
        let [x, z, turn] = places[earlier.min(places.len() - 1)].to_array();
        let ground = if hollow.is_basket() { 0.0 } else { self.surround() };
        let position = hollow.centre().xz() + facing.to_world(vec2(x, z));
        Pose {
            position: vec3(position.x, ground + LARGE.y, position.y),
            rotation: Quat::from_rotation_y(turn + facing.axis_angle()),
        }
    }
}

fn places(hollow: Hollow) -> usize {
    if hollow.layout().is_ring() { RING_PLACES } else { PLACES }
}

/// The places of one heap that have been found so far.
fn known_places(
    board: Board,
    hollow: Hollow,
    beside_large: bool,
) -> MutexGuard<'static, Vec<Pose>> {
    const PER_HOLLOW: usize = Board::ALL.len() * 2;
    const COUNT: usize = Layout::COUNT * MAX_HOLLOWS * PER_HOLLOW;
    static HEAPS: [Mutex<Vec<Pose>>; COUNT] = [const { Mutex::new(Vec::new()) }; COUNT];
    let first = (hollow.layout().index() * MAX_HOLLOWS + hollow.index()) * PER_HOLLOW;
    let heap = &HEAPS[first + board as usize * 2 + usize::from(beside_large)];
    heap.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A hollow, as deep as one of the boards has it.
#[derive(Clone, Copy)]
struct Bed {
    board: Board,
    hollow: Hollow,
}

impl Bed {
    /// Drops a stone in many places, lets it roll each time, and takes the lowest where it stays.
    fn next_place(self, heap: &[Pose], large: Option<Pose>) -> Pose {
        let mut random = Pcg32::seed_from_u64((self.hollow.index() * PLACES + heap.len()) as u64);
        let turn = random.random_range(0.0..TAU);
        let drops = std::iter::repeat_with(|| {
            let direction = Vec2::from_angle(random.random_range(0.0..TAU));
            direction / self.hollow.reach(direction) * random.random::<f32>().sqrt()
        });
        let may_lean = matches!(self.hollow.form(), Form::Corner(_)) && heap.len() >= LEANING;
        let nearest = if may_lean { SHOULDER } else { 1.0 };
        let rest_at = |offset: Vec2| {
            let point = self.hollow.centre().xz() + offset;
            let is_clear = large.is_none_or(|large| from_large(large, point) >= nearest);
            (self.hollow.reach(offset) <= FARTHEST && is_clear)
                .then(|| on_stones(self.on_floor(offset, SMALL, turn), heap, large))
        };
        let cost = |pose: Pose| {
            let reach = self.hollow.reach((pose.position - self.hollow.centre()).xz());
            // A stone high up at the edge of the heap would roll off, so that place costs more.
            let is_perched = reach > FARTHEST - 0.03
                && pose.position.y > self.hollow.floor(self.board, 1.0) + 2.0 * SMALL.y;
            pose.position.y + reach * reach * MOUNDING + if is_perched { 0.14 } else { 0.0 }
        };
        let rolled = drops
            .filter_map(|offset| Some(rolled(offset, rest_at(offset)?, rest_at)))
            .take(DROPS_TRIED.min(1 + 3 * heap.len()));
        rolled.min_by(|&a, &b| cost(a).total_cmp(&cost(b))).expect("the drops never run out")
    }

    /// A stone of half-size `size`, leaning as the floor does, and just touching it.
    fn on_floor(self, offset: Vec2, size: Vec3, turn: f32) -> Pose {
        let height = |at: Vec2| self.hollow.floor(self.board, self.hollow.reach(offset + at));
        let slope = |axis: Vec2| (height(axis * 0.06) - height(axis * -0.06)) / 0.12;
        let normal = vec3(-slope(Vec2::X), 1.0, -slope(Vec2::Y)).normalize();
        let rotation = Quat::from_rotation_arc(Vec3::Y, normal) * Quat::from_rotation_y(turn);
        let underside = [Vec3::X, Vec3::Z, -Vec3::X, -Vec3::Z, Vec3::ZERO].map(|side| {
            let on_ball = side * 0.7 - Vec3::Y * (1.0 - side.length_squared() * 0.49).sqrt();
            rotation * (on_ball * size)
        });
        let y = underside.iter().map(|point| height(point.xz()) - point.y).fold(f32::MIN, f32::max);
        Pose {
            position: (self.hollow.centre() + vec3(offset.x, 0.0, offset.y)).with_y(y),
            rotation,
        }
    }
}

/// Downhill in ever smaller steps, as far as it goes.
fn rolled(mut offset: Vec2, mut pose: Pose, rest_at: impl Fn(Vec2) -> Option<Pose>) -> Pose {
    for attempt in 0..36_u8 {
        let step =
            Vec2::from_angle(f32::from(attempt) * 2.4) * 0.07 * 0.92_f32.powi(attempt.into());
        if let Some(lower) = rest_at(offset + step)
            .filter(|next| next.position.y < pose.position.y - FRICTION * step.length())
        {
            (offset, pose) = (offset + step, lower);
        }
    }
    pose
}

/// How far a small stone is from a large one's middle, seen from above. They touch at 1.
fn from_large(large: Pose, point: Vec2) -> f32 {
    let offset = point - large.position.xz();
    let local = large.rotation.inverse() * vec3(offset.x, 0.0, offset.y);
    (local.xz() / (LARGE + SMALL * 0.95).xz()).length()
}

/// The height at which a small stone rests on a large one, if it is over it.
fn on_large(large: Pose, point: Vec2) -> Option<f32> {
    let overlap = 1.0 - from_large(large, point).powi(2);
    (overlap > 0.0).then(|| large.position.y + (LARGE.y + SMALL.y * 1.2) * overlap.sqrt())
}

/// Raises a stone from the floor until it lies on top of whatever is in its way.
fn on_stones(on_floor: Pose, heap: &[Pose], large: Option<Pose>) -> Pose {
    let resting_on = |other: &Pose| {
        let apart = (on_floor.position - other.position).xz() / (2.0 * SMALL.x);
        let overlap = 1.0 - apart.length_squared();
        (overlap > 0.0).then(|| other.position.y + 2.0 * SMALL.y * overlap.sqrt())
    };
    let leaning = large.and_then(|large| on_large(large, on_floor.position.xz()));
    let y = heap.iter().filter_map(resting_on).chain(leaning).fold(on_floor.position.y, f32::max);
    let lifted = ((y - on_floor.position.y) / SMALL.y).min(1.0);
    let level = Quat::from_rotation_arc(on_floor.rotation * Vec3::Y, Vec3::Y) * on_floor.rotation;
    Pose {
        position: on_floor.position.with_y(y),
        rotation: on_floor.rotation.slerp(level, lifted * 0.6),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hollow::LIP;

    #[test]
    fn stones_neither_cross_nor_float() {
        let hollows = Layout::all().flat_map(Layout::hollows).copied();
        for (board, hollow) in
            hollows.flat_map(|hollow| Board::ALL.iter().map(move |&board| (board, hollow)))
        {
            let beside_large = hollow.is_large_pit();
            let place = |n| board.small_stone(hollow, n, beside_large).position;
            // Filling every hollow of a ring would take long, and those of one form are alike.
            let is_filled = !hollow.layout().is_ring()
                || [0, 5, hollow.layout().pits().len()].contains(&hollow.index());
            for n in 0..if is_filled { places(hollow) } else { 24 } {
                let gaps = (0..n).map(|other| ((place(n) - place(other)) / SMALL).length() - 2.0);
                let gap = gaps.fold(f32::MAX, f32::min);
                assert!(gap > -1e-3, "stone {n} of {hollow:?} crosses another");

                let reach = hollow.reach((place(n) - hollow.centre()).xz());
                let clearance = place(n).y - hollow.floor(board, reach);
                assert!(reach < 1.0 && clearance > SMALL.y * 0.99, "stone {n} of {hollow:?} sinks");
                assert!(n >= 60 || place(n).y < 0.75, "stone {n} of {hollow:?} tops a tower");
                let large = beside_large.then(|| board.large_stone(hollow, 0));
                let over_large = large.and_then(|large| on_large(large, place(n).xz()));
                let over_large = over_large.map_or(f32::MAX, |height| place(n).y - height);
                assert!(over_large > -1e-3, "stone {n} of {hollow:?} is in the large one");
                let is_held = gap.min(over_large) < 1e-3 || clearance < SMALL.x * 1.2;
                assert!(is_held, "stone {n} of {hollow:?} floats");
            }
        }
    }

    #[test]
    fn stones_past_the_last_place_share_it() {
        for hollow in [Layout::SQUARE.pits()[5], Layout::SQUARE.trays()[0]] {
            let place = |n| Board::Wood.small_stone(hollow, n, false);
            assert_eq!(place(usize::MAX), place(places(hollow) - 1));
            assert_ne!(place(places(hollow) - 2), place(places(hollow) - 1));
        }
        let place = |n| Board::Wood.large_stone(Layout::SQUARE.trays()[0], n);
        assert_eq!(place(usize::MAX), place(3));
    }

    #[test]
    fn won_large_stones_are_clear_of_each_other_and_of_every_hollow() {
        for layout in Layout::all() {
            let seats = layout.trays().len();
            let all = layout.trays().iter().flat_map(|&tray| (0..seats).map(move |n| (tray, n)));
            let all: Vec<_> =
                all.map(|(tray, n)| (tray, n, Board::Wood.large_stone(tray, n))).collect();
            for &(tray, n, pose) in &all {
                for direction in crate::mesh::circle(24) {
                    let point = pose.position
                        + pose.rotation * (vec3(direction.x, 0.0, direction.y) * LARGE);
                    for hollow in layout.hollows() {
                        assert!(!hollow.reaches(point.xz(), LIP), "{n} of {tray:?} in {hollow:?}");
                    }
                    for &(owner, m, other) in &all {
                        // There is one for each seat, so some pairs of places are never both taken.
                        let can_meet = if owner == tray { m != n } else { n + m + 2 <= seats };
                        let local = other.rotation.inverse() * (point - other.position) / LARGE;
                        assert!(
                            !can_meet || local.length() > 1.1,
                            "{n} of {tray:?} and {m} of {owner:?}"
                        );
                    }
                }
            }
        }
    }

    #[test]
    fn a_large_stone_lies_the_same_way_in_every_large_pit() {
        let large_pits = Layout::all().flat_map(Layout::pits).filter(|pit| pit.is_large_pit());
        for &pit in large_pits {
            let Pose { position, rotation } = Board::Wood.large_stone(pit, 0);
            let offset = pit.facing().to_local((position - pit.centre()).xz());
            assert!(offset.distance(vec2(0.03, 0.0)) < 1e-4, "{pit:?}");
            let length = pit.facing().to_local((rotation * Vec3::X).xz());
            assert!(length.y.abs() > 0.9, "{pit:?} has its stone across it");
        }
    }
}
