//! What an animal likes in a move, whatever the move is worth.

use serde::Deserialize;

use super::turn::AnyTurn;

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
    /// Leaves its opponents the most empty pits.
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
    pub(crate) fn is_followed<T: AnyTurn>(
        self,
        position: &T::Position,
        mv: oanquan_rules::Move,
    ) -> Option<bool> {
        let all: Vec<_> = T::all(position).map(|turn| self.measure(&turn)).collect();
        let most = all.iter().max().filter(|&most| Some(most) != all.iter().min())?;
        Some(self.measure(&T::of(position, mv)?) == *most)
    }

    /// How well a turn suits the habit. Only the differences between moves matter.
    pub(crate) fn measure(self, turn: &impl AnyTurn) -> i32 {
        match self {
            Self::Pecks => (1..=MAX_PECK_POINTS).contains(&turn.points()).into(),
            Self::Relays => turn.drops() as i32,
            Self::Grabs => turn.points(),
            Self::Sits => -(turn.drops() as i32),
            Self::Stalks => makes_or_lines_up(turn, AnyTurn::takes_quan_or_heap),
            Self::Guards => {
                let most_lost = turn.replies().map(|reply| turn.dan_lost_to(&reply)).max();
                -i32::from(most_lost.unwrap_or(0))
            }
            Self::Hoards => turn.largest_pit().into(),
            Self::Chains => makes_or_lines_up(turn, |turn| turn.captures() > 1),
            Self::Baits => is_bait(turn).into(),
            Self::Starves => turn.pits_starved() as i32,
        }
    }
}

/// 2 for a turn that is of the wanted kind, and 1 if most replies to it allow one that is.
fn makes_or_lines_up<T: AnyTurn>(turn: &T, is_wanted: fn(&T) -> bool) -> i32 {
    if is_wanted(turn) {
        return 2;
    }
    let allowing = turn.replies().filter(|reply| turn.answers(reply).any(|it| is_wanted(&it)));
    (2 * allowing.count() > turn.replies().count()).into()
}

/// Whether the turn leaves a capture, and each of the largest is answered by a larger one.
fn is_bait(turn: &impl AnyTurn) -> bool {
    let most = turn.replies().map(|it| it.points()).max().unwrap_or(0);
    let mut greediest = turn.replies().filter(|it| it.points() == most);
    most > 0 && greediest.all(|capture| turn.answers(&capture).any(|it| it.points() > most))
}
