//! What an animal likes in a move, whatever the move is worth.

use oanquan_rules::{Pit, Position, Side, Turn};
use serde::Deserialize;

/// The largest capture that counts as a peck.
const MAX_PECK_POINTS: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Habit {
    /// Takes a few points, even where it could take many.
    Pecks,
    /// Sows for as long as it can.
    Relays,
    /// Takes as much as it can.
    Grabs,
    /// Sows as little as it can.
    Sits,
    /// Takes a quan, or lines one up.
    Stalks,
    /// Leaves the least in its row to be taken.
    Guards,
    /// Makes one of its pits as large as it can.
    Hoards,
    /// Takes two or more pits in one turn, or lines such a chain up.
    Chains,
    /// Offers a capture that costs more than it takes.
    Baits,
    /// Leaves the opponent the most empty pits.
    Starves,
}

impl Habit {
    #[cfg(feature = "cli")]
    pub(crate) const ALL: [Self; 10] = [
        Self::Pecks,
        Self::Relays,
        Self::Grabs,
        Self::Sits,
        Self::Stalks,
        Self::Guards,
        Self::Hoards,
        Self::Chains,
        Self::Baits,
        Self::Starves,
    ];

    /// Whether no move suits the habit better than this one; none if all do so equally.
    #[cfg(any(test, feature = "cli"))]
    pub(crate) fn is_followed(self, position: &Position, mv: oanquan_rules::Move) -> Option<bool> {
        let all = || Turn::all(position).map(|turn| self.measure(&turn));
        let most = all().max().filter(|&most| Some(most) != all().min())?;
        Some(self.measure(&Turn::of(position, mv)?) == most)
    }

    /// How well a turn suits the habit. Only the differences between moves matter.
    pub(crate) fn measure(self, turn: &Turn) -> i32 {
        let (mover, next) = (turn.mover(), &turn.after());
        match self {
            Self::Pecks => (1..=MAX_PECK_POINTS).contains(&turn.points()).into(),
            Self::Relays => turn.drops() as i32,
            Self::Grabs => turn.points(),
            Self::Sits => -(turn.drops() as i32),
            Self::Stalks => makes_or_lines_up(turn, takes_quan_or_heap),
            Self::Guards => {
                let most_lost = Turn::all(next).map(|reply| reply.dan_from_opponent()).max();
                -i32::from(most_lost.unwrap_or(0))
            }
            Self::Hoards => row(next, mover).max().unwrap_or(0),
            Self::Chains => makes_or_lines_up(turn, |turn| turn.captures() > 1),
            Self::Baits => is_baited(next).into(),
            // A refill means that all five pits were empty.
            Self::Starves if turn.forces_refill() => 5,
            Self::Starves => row(next, mover.opponent()).filter(|&dan| dan == 0).count() as i32,
        }
    }
}

fn row(position: &Position, side: Side) -> impl Iterator<Item = i32> {
    Pit::row(side).into_iter().map(|pit| position.pit(pit).dan.into())
}

/// 2 for a turn that is of the wanted kind, and 1 if most replies to it allow one that is.
fn makes_or_lines_up(turn: &Turn, is_wanted: fn(Turn) -> bool) -> i32 {
    if is_wanted(*turn) {
        return 2;
    }
    let allowing =
        Turn::all(&turn.after()).filter(|reply| Turn::all(&reply.after()).any(is_wanted));
    (2 * allowing.count() > turn.after().legal_moves().len()).into()
}

/// Under `quan-form=heap` and `pile` there is no quan, so a quan pit stands in for it.
fn takes_quan_or_heap(turn: Turn) -> bool {
    turn.takes_quan() || turn.takes_quan_pit() && turn.after().rules().all_stones().quan == 0
}

/// Whether the side to move has a capture, and each of its largest is answered by a larger one.
fn is_baited(position: &Position) -> bool {
    let most = Turn::all(position).map(|it| it.points()).max().unwrap_or(0);
    let mut greediest = Turn::all(position).filter(|it| it.points() == most);
    most > 0 && greediest.all(|capture| Turn::all(&capture.after()).any(|it| it.points() > most))
}
