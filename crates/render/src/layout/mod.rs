//! Where the pits and trays are. One unit is the distance between two small bowls, the board's top
//! is at y = 0, and the near row is at positive z. A `Vec2` on the table holds x and z.

mod ring;
mod slab;
mod square;
mod triangle;
mod two_rows;

use glam::{Vec2, Vec3, vec2};

use crate::hollow::{LIP, Site};
use crate::inlay::motifs::Motif;
use crate::{Camera, Hollow};
pub(crate) use ring::Middle;
pub(crate) use slab::Slab;

pub(crate) const TABLE_TOP: f32 = -0.36;
pub(crate) const GROUND: f32 = -1.9;

/// A [`Layout`] is an index into this list.
const PLANS: &[Plan] = &[two_rows::PLAN, triangle::PLAN, square::PLAN];

/// The most pits and trays that one layout has.
pub(crate) const MAX_HOLLOWS: usize = {
    let (mut max, mut index) = (0, 0);
    while index < PLANS.len() {
        let count = PLANS[index].pits.len() + PLANS[index].trays.len();
        if count > max {
            max = count;
        }
        index += 1;
    }
    max
};

/// The measurements of a layout.
pub(crate) struct Plan {
    /// Counter-clockwise from the near row's left.
    pits: &'static [Site],
    trays: &'static [Site],
    /// Where a seat's large stones lie: x and z from its tray's centre, as that faces, and a turn.
    pub(crate) large_stones: &'static [Vec3],
    pub(crate) slab: Slab,
    /// The motifs on the slab's rim, each so many hundredths of a unit from the middle of a side.
    pub(crate) inlay: &'static [(f32, Motif)],
    /// What is inside the rows, if they leave room.
    pub(crate) middle: Option<Middle>,
    /// Half the table's length and width.
    pub(crate) table: Vec2,
    /// Half the length and width of the level sand.
    pub(crate) sand: Vec2,
    /// Half the length and width of the mat under the table.
    pub(crate) mat: Vec2,
    /// How much farther the mat, the sand and the bricks reach on the near side. The place's own
    /// ground is a blur there, and would show at the foot of an upright window.
    pub(crate) apron: f32,
    /// Where the tea set stands.
    pub(crate) tea: Vec2,
    /// Where the lamp is set down at dusk.
    pub(crate) lamp: Vec2,
    /// Where the fallen leaves lie.
    pub(crate) leaves: [Vec2; 3],
    /// Where the hat lies on the mat.
    pub(crate) hat: Vec2,
    /// The radii of the oval over which the banyan's shade is thin.
    pub(crate) glade: Vec2,
    /// The square of the distance at which the evening's pool of light has a third of its strength.
    pub(crate) pool: f32,
    /// How far from the middle the sharp shadows are drawn. It must take in the whole table.
    pub(crate) shadow_radius: f32,
}

impl Plan {
    /// Where a point of a floor of this half-size lies once the floor has its [`Self::apron`].
    pub(crate) fn with_apron(&self, point: Vec3, half: Vec2) -> Vec3 {
        point + Vec3::Z * self.apron * (point.z / half.y * 0.5 + 0.5).clamp(0.0, 1.0)
    }
}

/// The shape of a board, and where its pits and trays are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout(u8);

impl Layout {
    /// The board for two: two rows of five bowls, with a half-moon at each end.
    pub const TWO_ROWS: Self = Self(0);

    /// The board for three: five bowls a side, a large pit at each corner, and in the middle a
    /// basket in front of each row. It is 7.9 units wide and 7.22 deep, and the origin is
    /// equally far from its three sides.
    pub const TRIANGLE: Self = Self(1);

    /// The board for four, made like [`Self::TRIANGLE`]. It is 7.9 units wide and deep.
    pub const SQUARE: Self = Self(2);

    pub(crate) const COUNT: usize = PLANS.len();

    /// The pits, counter-clockwise from the near row's left: for each side five bowls, and then
    /// the large pit on that row's right.
    pub fn pits(self) -> &'static [Hollow] {
        &self.hollows()[..self.plan().pits.len()]
    }

    /// The players' trays, in the order of their rows.
    pub fn trays(self) -> &'static [Hollow] {
        &self.hollows()[self.plan().pits.len()..]
    }

    /// Points round the board, at its top and at its foot.
    pub fn outline(self) -> impl Iterator<Item = Vec3> {
        let slab = &self.plan().slab;
        slab.ring(0.0, 0.0, 6).into_iter().chain(slab.ring(0.07, TABLE_TOP, 6))
    }

    /// The pit under a screen position. The rim beside a pit, where its count is, belongs to it.
    pub fn pick(self, camera: &Camera, position: Vec2) -> Option<Hollow> {
        let slab = &self.plan().slab;
        let point = camera.at_height(position, 0.0)?;
        if slab.distance(point) > 0.0 {
            return None;
        }
        // A basket's rim stands above the slab, and can be in front of the pit behind it.
        let is_covered = self.trays().iter().any(|tray| {
            let seen = camera.at_height(position, tray.centre().y.max(0.0));
            seen.is_some_and(|seen| tray.reaches(seen, LIP + 0.01))
        });
        if is_covered {
            return None;
        }
        let pits = self.pits();
        pits.iter().copied().find(|pit| pit.reaches(point, LIP)).or_else(|| {
            // By column, so that the boundaries between pits run straight to the edge.
            let (side, local) = slab.nearest_side(point);
            let column = (local.x + 3.0).round().clamp(0.0, 6.0) as usize;
            (local.y >= slab.rows).then(|| pits[(side * 6 + column + pits.len() - 1) % pits.len()])
        })
    }

    /// The pits, then the trays.
    pub(crate) fn hollows(self) -> &'static [Hollow] {
        static HOLLOWS: [[Hollow; MAX_HOLLOWS]; Layout::COUNT] = {
            let mut all = [Hollow::sequence(Layout(0), 0); Layout::COUNT];
            let mut index = 1;
            while index < all.len() {
                all[index] = Hollow::sequence(Layout(index as u8), 0);
                index += 1;
            }
            all
        };
        let plan = self.plan();
        &HOLLOWS[self.index()][..plan.pits.len() + plan.trays.len()]
    }

    /// The measurements of one of [`Self::hollows`].
    pub(crate) fn site(self, index: usize) -> &'static Site {
        let plan = self.plan();
        plan.pits.get(index).unwrap_or_else(|| &plan.trays[index - plan.pits.len()])
    }

    pub(crate) const fn plan(self) -> &'static Plan {
        &PLANS[self.index()]
    }

    /// Whether the rows go round a middle, as they do for three and four.
    pub(crate) const fn is_ring(self) -> bool {
        self.plan().middle.is_some()
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[cfg(test)]
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }
}

/// Points round the board for two, at its top and at its foot.
pub fn board_outline() -> impl Iterator<Item = Vec3> {
    Layout::TWO_ROWS.outline()
}

/// How something is turned on the table, as the direction in which its own x axis points.
///
/// It is a unit vector and not an angle, so that a half turn is exact.
#[derive(Clone, Copy)]
pub(crate) struct Facing(pub(crate) Vec2);

impl Facing {
    const NEAR: Self = Self(Vec2::X);
    const FAR: Self = Self(Vec2::NEG_X);

    pub(crate) const fn to_world(self, local: Vec2) -> Vec2 {
        let Vec2 { x: cos, y: sin } = self.0;
        vec2(cos * local.x - sin * local.y, sin * local.x + cos * local.y)
    }

    pub(crate) const fn to_local(self, world: Vec2) -> Vec2 {
        Self(vec2(self.0.x, -self.0.y)).to_world(world)
    }

    /// The turn about y that lines something up with this facing, whichever end is first.
    pub(crate) fn axis_angle(self) -> f32 {
        -(self.0.y / self.0.x).atan()
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec3Swizzles;

    use super::*;
    use crate::hollow::Form;
    use crate::testing::{WINDOW, camera};
    use crate::{Rect, Viewpoint};

    #[test]
    fn the_constants_of_hollow_are_those_of_two_rows() {
        assert_eq!(Layout::TWO_ROWS.pits(), Hollow::PITS);
        assert_eq!(Layout::TWO_ROWS.trays(), Hollow::TRAYS);
    }

    #[test]
    fn each_layout_has_hollows_of_its_own() {
        let triangle = Layout::TRIANGLE;
        assert_eq!((triangle.pits().len(), triangle.trays().len()), (18, 3));
        assert!(!Hollow::PITS.contains(&triangle.pits()[0]));
        for layout in Layout::all() {
            assert!(layout.pits().iter().all(|pit| !pit.is_tray()));
            assert!(layout.trays().iter().all(|tray| tray.is_tray()));
        }
    }

    #[test]
    fn pits_lie_on_the_slab_and_no_hollow_cuts_into_another() {
        for layout in Layout::all() {
            let Plan { slab, table, sand, mat, shadow_radius, .. } = layout.plan();
            assert!(table.cmplt(*mat).all());
            assert!(table.length() < *shadow_radius);
            assert!(layout.outline().all(|point| point.xz().abs().cmplt(*table).all()));
            for &hollow in layout.hollows() {
                for point in hollow.outline().map(Vec3Swizzles::xz) {
                    let is_on_slab = slab.distance(point) < 0.0;
                    assert_eq!(is_on_slab, hollow.form() != Form::Tray, "{hollow:?}");
                    assert!(point.abs().cmplt(table.min(*sand)).all(), "{hollow:?}");
                    for other in layout.hollows().iter().filter(|&&other| other != hollow) {
                        let reach = other.reach(point - other.centre().xz());
                        assert!(reach > LIP, "{hollow:?} cuts into {other:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn the_outline_is_the_edge_of_the_slab() {
        for layout in Layout::all() {
            for point in layout.outline().filter(|point| point.y == 0.0) {
                let distance = layout.plan().slab.distance(point.xz());
                assert!(distance.abs() < 0.002, "{layout:?} {point}");
            }
        }
    }

    #[test]
    fn a_pit_is_picked_on_itself_and_on_the_rim_beside_it() {
        for layout in Layout::all() {
            let camera = camera(layout);
            let pick = |point| layout.pick(&camera, camera.project(point));
            for &pit in layout.pits() {
                assert_eq!(pick(pit.centre()), Some(pit));
                assert_eq!(pick(pit.beside(0.25)), Some(pit));
                assert_eq!(pick(pit.beside(0.6)), None);
            }
            for tray in layout.trays() {
                assert_eq!(pick(tray.centre()), None);
            }
        }
    }

    #[test]
    fn from_any_height_a_lip_picks_its_pit_and_a_tray_picks_none() {
        for layout in [Layout::TRIANGLE, Layout::SQUARE] {
            for above in [0.5, 0.85, 1.3, 1.45] {
                let viewpoint = Viewpoint { around: 0.0, above, distance: 17.0 };
                let camera =
                    Camera::fit(viewpoint, layout.outline(), Rect::at(Vec2::ZERO, WINDOW), WINDOW);
                let pick = |point| layout.pick(&camera, camera.project(point));
                for tray in layout.trays() {
                    assert!(tray.outline().all(|point| pick(point).is_none()), "{tray:?} {above}");
                }
                for &pit in layout.pits() {
                    assert_eq!([pit.centre(), pit.beside(0.3)].map(pick), [Some(pit); 2]);
                    // From low down a basket hides a little of the lip behind it.
                    for picked in pit.outline().map(|point| pick(point.lerp(pit.centre(), 0.02))) {
                        assert!(
                            picked == Some(pit) || (picked.is_none() && above < 1.3),
                            "{pit:?} {above}"
                        );
                    }
                }
            }
        }
    }

    #[test]
    fn a_ring_fits_a_phone_and_runs_counter_clockwise_with_a_tray_at_each_row() {
        for (layout, seats) in [(Layout::TRIANGLE, 3), (Layout::SQUARE, 4)] {
            let bounds =
                Rect::bounding(layout.plan().slab.ring(0.0, 0.0, 24).iter().map(|it| it.xz()));
            assert!(bounds.size().max_element() < 7.901);
            assert_eq!((layout.pits().len(), layout.trays().len()), (6 * seats, seats));
            for (index, pit) in layout.pits().iter().enumerate() {
                let next = layout.pits()[(index + 1) % (6 * seats)];
                assert!(pit.centre().cross(next.centre()).y > 0.0, "{pit:?}");
                assert_eq!(pit.is_large_pit(), index % 6 == 5);
            }
            for (row, tray) in layout.pits().chunks(6).zip(layout.trays()) {
                assert!(row[2].centre().distance(tray.centre()) < 1.5, "{tray:?}");
            }
        }
    }

    /// Where the app may put a figurine, in one window or another.
    fn perches(layout: Layout) -> Vec<Vec2> {
        let corner = layout.outline().fold(Vec3::ZERO, Vec3::max).xz();
        let mut perches = vec![vec2(-corner.x - 0.65, corner.y), vec2(2.2, corner.y + 1.25)];
        for row in layout.pits().chunks(6).skip(1) {
            perches.extend(row[..5].iter().map(|pit| pit.beside(1.4).xz()));
        }
        if layout == Layout::SQUARE {
            perches.extend([-2.7, 0.0, 2.7].map(|x| vec2(x, -corner.y - 0.55)));
        }
        perches
    }

    #[test]
    fn round_a_ring_the_props_keep_clear_of_the_figurines_and_of_each_other() {
        for layout in [Layout::TRIANGLE, Layout::SQUARE] {
            let Plan { slab, table, sand, mat, tea, lamp, leaves, hat, .. } = layout.plan();
            let is_on_table =
                |at: Vec2, radius: f32| (at.abs() + radius).cmplt(table.min(*sand)).all();
            let mut taken: Vec<_> = perches(layout).into_iter().map(|at| (at, 0.8)).collect();
            assert!(taken.iter().all(|&(at, _)| is_on_table(at, 0.55)), "{layout:?}");
            let props = [(*tea, 0.75), (*lamp, 0.45)].into_iter();
            for (at, radius) in props.chain(leaves.map(|at| (at, 0.25))) {
                assert!(slab.distance(at) > radius && is_on_table(at, radius), "{layout:?} {at}");
                for &(other, own) in &taken {
                    assert!(at.distance(other) > radius + own, "{layout:?} {at} {other}");
                }
                taken.push((at, radius));
            }
            assert!(hat.x - 1.94 > table.x && hat.x + 1.94 < mat.x);
        }
    }
}
