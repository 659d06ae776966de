//! Which stone is where. The rules only count stones; here each has a number, and so a look.

use glam::Vec3;
use oanquan_render::{Board, Hollow, Layout, Pose};
use oanquan_rules::{Direction, Rules, Stones};

use crate::play::SeatIndex;
use crate::table::PitIndex;

/// How far above its place in a bowl the handful is held.
const HAND_HEIGHT: f32 = PALM_HEIGHT + 0.2;
pub(super) const PALM_HEIGHT: f32 = 0.42;
/// The hand stays short of the pit that it sows, so that each stone is seen to hop and to land.
const HAND_LEAD: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Pit(PitIndex),
    Pile(SeatIndex),
    Hand,
}

/// How many stones lie in each of a layout's pits and piles, and what each seat owes.
pub(super) struct Counts {
    pub(super) pits: Vec<Stones>,
    pub(super) piles: Vec<Stones>,
    pub(super) debts: Vec<i32>,
}

impl Counts {
    fn by_place(&self) -> impl Iterator<Item = (Place, Stones)> {
        let pits = (0..).map(PitIndex).map(Place::Pit).zip(self.pits.iter().copied());
        pits.chain((0..).map(SeatIndex).map(Place::Pile).zip(self.piles.iter().copied()))
    }
}

/// Stones by number, the topmost last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Heap {
    dan: Vec<u8>,
    quan: Vec<u8>,
}

impl Heap {
    fn stones(&self) -> Stones {
        Stones { dan: self.dan.len() as u8, quan: self.quan.len() as u8 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stage {
    layout: Layout,
    rules: Rules,
    all_stones: Stones,
    pits: Vec<Heap>,
    piles: Vec<Heap>,
    debts: Vec<i32>,
    /// How many halves of each pit are sold.
    sold: Vec<u8>,
    hand: Heap,
    /// The pit that the hand has come from, and the one that it last lifted or sowed.
    hand_from: PitIndex,
    hand_over: PitIndex,
}

impl Stage {
    pub(super) fn new(layout: Layout, rules: Rules, counts: &Counts) -> Self {
        let mut next = Stones::NONE;
        let mut heap = |stones: &Stones| {
            let first = next;
            next = Stones { dan: first.dan + stones.dan, quan: first.quan + stones.quan };
            Heap { dan: (first.dan..next.dan).collect(), quan: (first.quan..next.quan).collect() }
        };
        let pits = counts.pits.iter().map(&mut heap).collect();
        let piles = counts.piles.iter().map(&mut heap).collect();
        let (debts, hand, hand_over) = (counts.debts.clone(), Heap::default(), PitIndex(0));
        let sold =
            (0..counts.pits.len()).map(|pit| rules.sold_halves(PitIndex(pit).pit())).collect();
        Self {
            layout,
            rules,
            all_stones: next,
            pits,
            piles,
            debts,
            sold,
            hand,
            hand_from: hand_over,
            hand_over,
        }
    }

    /// Moves as few stones as it takes to match other counts of the same stones.
    pub(super) fn arrange(&mut self, counts: &Counts) {
        let beyond = |a: Stones, b: Stones| Stones {
            dan: a.dan.saturating_sub(b.dan),
            quan: a.quan.saturating_sub(b.quan),
        };
        for (place, wanted) in counts.by_place() {
            let spare = beyond(self.heap_mut(place).stones(), wanted);
            self.shift(place, Place::Hand, spare);
        }
        for (place, wanted) in counts.by_place() {
            let lacking = beyond(wanted, self.heap_mut(place).stones());
            self.shift(Place::Hand, place, lacking);
        }
        self.debts.clone_from(&counts.debts);
    }

    pub(crate) const fn layout(&self) -> Layout {
        self.layout
    }

    pub(crate) const fn rules(&self) -> Rules {
        self.rules
    }

    pub(super) const fn all_stones(&self) -> Stones {
        self.all_stones
    }

    /// Every pit, in the order of sowing to the right.
    pub(crate) fn pits(&self) -> impl Iterator<Item = PitIndex> + use<> {
        (0..self.pits.len()).map(PitIndex)
    }

    pub(crate) fn hollow(&self, pit: PitIndex) -> Hollow {
        self.layout.pits()[pit.0]
    }

    pub(crate) fn tray(&self, seat: SeatIndex) -> Hollow {
        self.layout.trays()[seat.0]
    }

    pub(crate) fn pit(&self, pit: impl Into<PitIndex>) -> Stones {
        self.pits[pit.into().0].stones()
    }

    pub(crate) fn sold_halves(&self, pit: PitIndex) -> u8 {
        self.sold[pit.0]
    }

    /// Halves of a field go to a buyer, or back to its owner.
    pub(super) fn hand_over(&mut self, pit: PitIndex, gainer: SeatIndex, halves: u8) {
        let sold = &mut self.sold[pit.0];
        *sold = if pit.seat() == gainer { sold.saturating_sub(halves) } else { *sold + halves };
    }

    /// What a seat owes, negative when it is due.
    pub(crate) fn debt(&self, seat: impl Into<SeatIndex>) -> i32 {
        self.debts[seat.into().0]
    }

    pub(crate) fn score(&self, seat: impl Into<SeatIndex>) -> i32 {
        let seat = seat.into();
        self.rules.points(self.piles[seat.0].stones()) - self.debt(seat)
    }

    /// How many dân are in the hand, and the pit that it is over.
    pub(crate) fn hand(&self) -> (u8, PitIndex) {
        (self.hand.stones().dan, self.hand_over)
    }

    /// The point of the board that is under the hand.
    pub(super) fn under_hand(&self) -> Vec3 {
        under_hand(self.hollow(self.hand_from), self.hollow(self.hand_over))
    }

    pub(crate) fn next_pit(&self, pit: PitIndex, direction: Direction) -> PitIndex {
        let pits = self.pits.len();
        PitIndex((pit.0 + if direction == Direction::Right { 1 } else { pits - 1 }) % pits)
    }

    #[cfg(test)]
    pub(crate) fn dan_on_board(&self) -> u8 {
        self.pits.iter().map(|heap| heap.stones().dan).sum()
    }

    pub(super) fn lift(&mut self, pit: PitIndex, dan: u8) {
        self.shift(Place::Pit(pit), Place::Hand, Stones::dan(dan));
        (self.hand_from, self.hand_over) = (pit, pit);
    }

    pub(super) fn drop_one(&mut self, pit: PitIndex) {
        self.shift(Place::Hand, Place::Pit(pit), Stones::dan(1));
        (self.hand_from, self.hand_over) = (self.hand_over, pit);
    }

    pub(super) fn forgive_debts(&mut self) {
        self.debts.fill(0);
    }

    /// A loan, or its repayment.
    pub(super) fn pay(&mut self, payer: SeatIndex, payee: SeatIndex, dan: u8) {
        self.shift(Place::Pile(payer), Place::Pile(payee), Stones::dan(dan));
        self.debts[payer.0] -= i32::from(dan);
        self.debts[payee.0] += i32::from(dan);
    }

    /// Stones leave from the top, so none that stays loses its support.
    pub(super) fn shift(&mut self, from: Place, to: Place, stones: Stones) {
        let from = self.heap_mut(from);
        let take = |heap: &mut Vec<u8>, count: u8| heap.split_off(heap.len() - usize::from(count));
        let (dan, quan) = (take(&mut from.dan, stones.dan), take(&mut from.quan, stones.quan));
        let to = self.heap_mut(to);
        to.dan.extend(dan);
        to.quan.extend(quan);
    }

    fn heap_mut(&mut self, place: Place) -> &mut Heap {
        match place {
            Place::Pit(pit) => &mut self.pits[pit.0],
            Place::Pile(seat) => &mut self.piles[seat.0],
            Place::Hand => &mut self.hand,
        }
    }

    /// Where each stone is: the dân by number, then the quan.
    pub(super) fn spots(&self) -> Vec<Spot> {
        let all = self.all_stones;
        let mut spots = Vec::with_capacity(usize::from(all.dan + all.quan));
        let pits = self.pits().map(|pit| (Place::Pit(pit), self.hollow(pit))).zip(&self.pits);
        let seats = (0..self.piles.len()).map(SeatIndex);
        let piles = seats.map(|seat| (Place::Pile(seat), self.tray(seat))).zip(&self.piles);
        let hand = ((Place::Hand, self.hollow(self.hand_over)), &self.hand);
        for ((place, hollow), heap) in pits.chain(piles).chain([hand]) {
            let behind = if place == Place::Hand { self.hollow(self.hand_from) } else { hollow };
            let beside_quan = matches!(place, Place::Pit(_)) && !heap.quan.is_empty();
            for (numbers, first, is_quan) in [(&heap.dan, 0, false), (&heap.quan, all.dan, true)] {
                spots.extend(numbers.iter().enumerate().map(|(earlier, number)| {
                    (first + number, Spot { place, hollow, behind, earlier, is_quan, beside_quan })
                }));
            }
        }
        spots.sort_unstable_by_key(|&(number, _)| number);
        spots.into_iter().map(|(_, spot)| spot).collect()
    }
}

/// It lifts from the middle of a pit, and then deals from over the outer lips, where it hides least.
fn under_hand(from: Hollow, to: Hollow) -> Vec3 {
    if from == to { to.centre() } else { from.beside(0.0).lerp(to.beside(0.0), HAND_LEAD) }
}

/// One stone's place in a heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub(super) place: Place,
    /// The one that it lies in, or is held over, and the one that a hand has come from.
    hollow: Hollow,
    behind: Hollow,
    pub(super) earlier: usize,
    pub(super) is_quan: bool,
    beside_quan: bool,
}

impl Spot {
    pub(super) fn pose(self, board: Board) -> Pose {
        if self.is_quan {
            return board.large_stone(self.hollow, self.earlier);
        }
        if self.place != Place::Hand {
            return board.small_stone(self.hollow, self.earlier, self.beside_quan);
        }
        // A handful is cupped as if it lay in a carved bowl.
        let cupped = Board::Wood.small_stone(Hollow::PITS[0], self.earlier, false);
        let under = under_hand(self.behind, self.hollow);
        let shift = under + Vec3::Y * HAND_HEIGHT - Hollow::PITS[0].centre();
        Pose { position: cupped.position + shift, ..cupped }
    }
}
