//! The board as it lies on the screen. Every direction here is measured through the camera, so an
//! arrow, a key and a drag sow the way they point for either side and in any layout.

use glam::Vec2;
use oanquan_render::{Camera, Hollow, Rect};
use oanquan_rules::Direction;

use super::{Activity, BoardAction, PitIndex, Timeline};
use crate::play::SeatIndex;
use crate::text::Language;
use crate::ui::theme::TARGET;
use crate::ui::{Id, Target};

/// The control that is the pit with this number in the player's row, whichever row that is.
pub(crate) fn own_pit_id(number: u8) -> Id {
    ("pit", PitIndex(usize::from(number) - 1)).into()
}

/// The control that sows the picked pit this way.
pub(crate) fn arrow_id(direction: Direction) -> Id {
    ("arrow", direction).into()
}

#[derive(Clone, Copy)]
pub(crate) struct BoardView<'a> {
    pub(crate) activity: &'a dyn Activity,
    pub(crate) camera: Camera,
}

impl BoardView<'_> {
    pub(super) fn timeline(&self) -> &Timeline {
        &self.activity.tabletop().timeline
    }

    pub(super) fn picked(&self) -> Option<PitIndex> {
        self.activity.tabletop().picked()
    }

    pub(crate) fn pits(&self) -> impl Iterator<Item = PitIndex> + use<> {
        self.timeline().counted().pits()
    }

    pub(super) fn hollow(&self, pit: PitIndex) -> Hollow {
        self.timeline().counted().hollow(pit)
    }

    pub(super) fn player(&self) -> SeatIndex {
        self.activity.player()
    }

    /// Whether it is a triangle or a square.
    pub(super) fn is_ring(&self) -> bool {
        self.activity.played().ring().is_some()
    }

    /// Pits are known as the player sees them, so the focus follows the turn from one row to the next.
    pub(crate) fn pit_id(&self, pit: PitIndex) -> Id {
        ("pit", pit.seen_from(self.player(), self.pits().count())).into()
    }

    pub(crate) fn pit_name(&self, pit: PitIndex, language: Language) -> String {
        let (is_own, played) = (pit.seat() == self.player(), self.activity.played());
        match pit.number() {
            Some(number) if self.is_ring() && !is_own => {
                let name = played.name(pit.seat(), language);
                language.say_with("ring-pit", [("name", name.into()), ("number", number.into())])
            }
            None if self.is_ring() => played.say_of(pit.seat(), "ring-quan-pit", language),
            number => language.pit_numbered(number, is_own),
        }
    }

    /// The pit with this id, if it can be pressed.
    pub(crate) fn pit_with(&self, id: Id) -> Option<PitIndex> {
        self.pits().find(|&pit| self.pit_id(pit) == id && self.activity.pit_action(pit).is_some())
    }

    /// What the pit or the arrow with this id does.
    pub(crate) fn action(&self, id: Id) -> Option<BoardAction> {
        let sow = Direction::ALL.into_iter().find(|&way| arrow_id(way) == id).map(BoardAction::Sow);
        sow.or_else(|| self.activity.pit_action(self.pit_with(id)?))
    }

    pub(super) fn centre(&self, pit: PitIndex) -> Vec2 {
        self.camera.project(self.hollow(pit).centre())
    }

    pub(super) fn next_pit(&self, pit: PitIndex, direction: Direction) -> PitIndex {
        self.timeline().counted().next_pit(pit, direction)
    }

    /// The distance from one pit to the next.
    pub(super) fn pitch(&self) -> f32 {
        let [first, .., last] = PitIndex::row(SeatIndex(0));
        self.centre(first).distance(self.centre(last)) / 4.0
    }

    /// The way that a sowing sets off along a side's row.
    pub(crate) fn heading(&self, seat: SeatIndex, direction: Direction) -> Vec2 {
        let [_, left, middle, right, _] = PitIndex::row(seat);
        let next = if direction == Direction::Right { right } else { left };
        (self.centre(next) - self.centre(middle)).normalize_or_zero()
    }

    /// The direction that a movement on the screen means for the picked pit, if it means one.
    pub(crate) fn direction_of(&self, movement: Vec2) -> Option<Direction> {
        self.direction_along(self.picked()?.seat(), movement)
    }

    /// The pit that an arrow key leads to from this one, along a ring's row.
    pub(crate) fn next_in_row(&self, from: Id, movement: Vec2) -> Option<Id> {
        let pit = self.pit_with(from).filter(|_| self.is_ring())?;
        let next = self.next_pit(pit, self.direction_along(pit.seat(), movement)?);
        self.activity.pit_action(next).map(|_| self.pit_id(next))
    }

    fn direction_along(&self, seat: SeatIndex, movement: Vec2) -> Option<Direction> {
        let along = |direction| self.heading(seat, direction).dot(movement.normalize_or_zero());
        // A triangle's row slants, and either of the two keys nearest to its arrow must do.
        let least = if self.is_ring() { 0.4 } else { std::f32::consts::FRAC_1_SQRT_2 };
        Direction::ALL.into_iter().find(|&direction| along(direction) > least)
    }

    /// Whether a held pointer has gone too far for a shaky tap.
    pub(crate) fn is_drag(&self, movement: Vec2) -> bool {
        movement.length() > (self.pitch() * 0.45).clamp(28.0, 56.0)
    }

    pub(crate) fn pit_at(&self, position: Vec2) -> Option<PitIndex> {
        let picked = self.timeline().counted().layout().pick(&self.camera, position)?;
        self.pits().find(|&pit| self.hollow(pit) == picked)
    }

    /// Beside the pit, and a little along the way that it points. It is outside the board for two, and
    /// inside one that leaves no room round it.
    pub(super) fn arrow(&self, pit: PitIndex, direction: Direction) -> Rect {
        let size = (self.pitch() * 0.56).clamp(TARGET + 8.0, 72.0);
        let hollow = self.hollow(pit);
        let edge = match self.is_ring() {
            true => hollow.centre() * 2.0 - hollow.beside(0.04),
            false => hollow.beside(0.46),
        };
        let edge = self.camera.project(edge);
        let along = self.heading(pit.seat(), direction);
        let outwards = along.perp() * along.perp().dot(edge - self.centre(pit)).signum();
        // On a slanting row the two stand further apart, or their corners would overlap.
        let slant = if self.is_ring() { along.abs().max_element().max(0.5) } else { 1.0 };
        Rect::around(edge + (outwards + along) * (size / 2.0 + 5.0) / slant, Vec2::splat(size))
    }

    /// An arrow for each way that the picked pit may be sown.
    pub(super) fn arrows(&self) -> impl Iterator<Item = (PitIndex, Direction)> {
        let rules = self.activity.played().rules();
        let allowed = Direction::ALL.into_iter().filter(move |&direction| rules.allows(direction));
        allowed.filter_map(|direction| Some((self.picked()?, direction)))
    }

    /// The arrows, and the pits that can be pressed, which are there even while they cannot be played.
    pub(crate) fn targets(&self, language: Language) -> Vec<Target> {
        let arrows = self.arrows().map(|(pit, direction)| Target {
            id: arrow_id(direction),
            name: language.say(if direction == Direction::Right {
                "sow-right"
            } else {
                "sow-left"
            }),
            rect: self.arrow(pit, direction),
            window: None,
        });
        let pits = self.pits().filter(|&pit| self.activity.pit_action(pit).is_some()).map(|pit| {
            let hollow = self.hollow(pit);
            // A touch between two pits of a row goes to the nearer.
            let between = Direction::ALL.map(|way| self.hollow(self.next_pit(pit, way)).centre());
            let between = between.map(|next| hollow.centre().move_towards(next, 0.5));
            let between = between.into_iter().filter(|_| self.is_ring());
            let extent = hollow.outline().chain([hollow.beside(0.4)]).chain(between);
            let rect = Rect::bounding(extent.map(|point| self.camera.project(point)));
            Target { id: self.pit_id(pit), name: self.pit_name(pit, language), rect, window: None }
        });
        arrows.chain(pits).collect()
    }
}
