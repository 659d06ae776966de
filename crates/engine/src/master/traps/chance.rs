//! What a line of traps is worth, and which line to search next.

use crate::Bounds;
use crate::search::eval::POINT;

/// A trap that is a move further off is less sure to be reached.
const DISCOUNT: f32 = 0.98;
const DRAW: f32 = 0.5;
/// Below [`DRAW`], so that a guess never beats a proved draw.
const MAX_GUESS: f32 = 0.45;
/// From further behind no game was seen to be saved, and playing on only loses more.
const HOPELESS_LEAD: i32 = -30 * POINT;
/// A lead of so many points makes the odds 16 to 1.
const DECISIVE_POINTS: f32 = 40.0;
/// A position that is proved lost needs one more mistake than its lead suggests.
const AFTER_PROVED_LOSS: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Certainty {
    Guessed,
    /// More search would change nothing.
    Final,
    /// Won, whichever of its best moves the imagined opponent plays.
    Sure,
}

/// From 0 (no better than now) to 1 (won).
#[derive(Clone, Copy, Debug)]
pub(super) struct Chance {
    pub(super) value: f32,
    /// The value of its best unfinished line, which decides where to search next.
    potential: f32,
    certainty: Certainty,
}

impl Chance {
    pub(super) const NONE: Self = Self { value: 0.0, potential: 0.0, certainty: Certainty::Final };
    pub(super) const WON: Self = Self { value: 1.0, potential: 1.0, certainty: Certainty::Sure };

    /// From the Master's lead in the search's units, and what is proved of it. Only exactly
    /// rounded operations are used here, so that the search is the same on every platform.
    pub(super) fn guess(lead: i32, known: Bounds) -> Self {
        let lead = lead.min(i32::from(known.hi) * POINT);
        if lead < HOPELESS_LEAD {
            return Self::NONE;
        }
        let root = 1.0 + lead.abs() as f32 / POINT as f32 / DECISIVE_POINTS;
        let odds = root * root * root * root;
        let share = if lead > 0 { odds } else { 1.0 } / (1.0 + odds);
        let doubt = if known.hi < 0 { AFTER_PROVED_LOSS } else { 1.0 };
        let value = MAX_GUESS * share * doubt;
        Self { value, potential: value, certainty: Certainty::Guessed }
    }

    /// This chance of a win, for a Master that was lost and now has a draw in hand.
    pub(super) fn on_top_of_a_draw(self) -> Self {
        Self { value: DRAW + (1.0 - DRAW) * self.value, ..self }
    }

    /// The Master chooses among these.
    pub(super) fn best_of(chances: impl Iterator<Item = Self> + Clone) -> Self {
        let certainty = match chances.clone().any(Self::is_sure) {
            true => Certainty::Sure,
            false => chances.clone().map(|it| it.certainty).min().unwrap_or(Certainty::Final),
        };
        let value = chances.clone().map(|it| it.value).fold(0.0, f32::max);
        let open = chances.filter(|it| !it.is_final() || it.is_sure());
        let potential = open.map(|it| it.potential).fold(0.0, f32::max);
        Self { value: DISCOUNT * value, potential: DISCOUNT * potential, certainty }
    }

    /// The opponent chooses among these at random.
    pub(super) fn mean_of(chances: impl ExactSizeIterator<Item = Self> + Clone) -> Self {
        let mean = |of: fn(Self) -> f32| {
            chances.clone().map(of).sum::<f32>() / chances.len().max(1) as f32
        };
        let (value, potential) = (mean(|it| it.value), mean(|it| it.potential));
        let certainty = chances.map(|it| it.certainty).min().unwrap_or(Certainty::Final);
        Self { value, potential, certainty }
    }

    pub(super) fn is_final(self) -> bool {
        self.certainty >= Certainty::Final
    }

    pub(super) fn is_sure(self) -> bool {
        self.certainty == Certainty::Sure
    }
}

/// Of lines with their chances and visits, the index of the one that most deserves the next visit.
pub(super) fn most_urgent(lines: impl Iterator<Item = (Chance, u32)>) -> Option<usize> {
    let urgency = |(chance, visits): (Chance, u32)| chance.potential / (visits as f32 + 2.0).sqrt();
    let open = lines.enumerate().filter(|(_, (chance, _))| !chance.is_final());
    open.max_by(|a, b| urgency(a.1).total_cmp(&urgency(b.1))).map(|(index, _)| index)
}
