//! Turns the stakes into what the searches need: which final margins matter, and how much.
//!
//! Every margin here is the one on the board. A head start only moves the aims, so the tables, the
//! book and the prover serve any stakes as they are.

mod aims;
mod chances;

use oanquan_rules::{Side, Standing, Terms};

use crate::Stakes;
use crate::search::eval::{POINT, WIN};
pub(crate) use aims::Aims;
use aims::MAX_AIMS;

/// An unfinished game is assumed to end within so many points of its estimate.
const DOUBT: i32 = 8 * POINT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Goal {
    /// South's. North's are opposed to them.
    aims: Aims,
    /// For each of South's aims but the last, the value of a game that ends having just reached it.
    values: [i32; MAX_AIMS - 1],
    /// South's head start less North's.
    south_bonus: i16,
}

impl Goal {
    /// A single game on even terms.
    pub(crate) const PLAIN: Self =
        Self { aims: Aims::RESULT, values: [0; MAX_AIMS - 1], south_bonus: 0 };

    pub(crate) fn of(Stakes { terms, standing }: Stakes) -> Self {
        let Some(standing) = standing else { return Self::of_game(terms) };
        let worths = chances::after_each_result(standing);
        // With the match decided either way, the round is still played for its fields.
        let worths = if worths[0] == worths[MAX_AIMS] { [0, 1, 2, 3, 4] } else { worths };
        let field = Standing::WHOLE_FIELD_MARGIN as i16;
        let gains = worths.windows(2).map(|pair| pair[1] - pair[0]);
        Self::new(terms, [1 - field, 0, 1, field].into_iter().zip(gains))
    }

    /// A single game, with any head start.
    pub(crate) fn of_game(terms: Terms) -> Self {
        match terms.head_start {
            Some(_) => Self::new(terms, [(0, 1), (1, 1)].into_iter()),
            None => Self::PLAIN,
        }
    }

    /// From South's margins with the head start, and what reaching each one gains.
    fn new(terms: Terms, steps: impl Iterator<Item = (i16, i32)>) -> Self {
        let south_bonus = (terms.bonus(Side::South) - terms.bonus(Side::North)) as i16;
        let steps = steps.filter(|&(_, gain)| gain > 0);
        let steps: Vec<_> = steps.map(|(aim, gain)| (aim - south_bonus, gain)).collect();
        let mut values = [0; MAX_AIMS - 1];
        let mut least = i32::MIN;
        for reached in 1..steps.len() {
            values[reached - 1] = equivalent_estimate(&steps, reached).max(least);
            // Within a result each point adds a little, which must not reach the next result.
            least = values[reached - 1] + i32::from(steps[reached].0 - steps[reached - 1].0);
        }
        Self { aims: Aims::new(steps.iter().map(|&(aim, _)| aim)), values, south_bonus }
    }

    pub(crate) fn aims(self, side: Side) -> Aims {
        if side == Side::South { self.aims } else { self.aims.opposed() }
    }

    /// What the head start adds to a side's margin.
    pub(crate) fn bonus(self, side: Side) -> i16 {
        self.south_bonus * [1, -1][side]
    }

    /// The margin below which a side is behind. It draws the game, unless in a match every aim lies
    /// to one side of a draw.
    pub(crate) fn par(self, side: Side) -> i16 {
        let aims = self.aims(side);
        (-self.bonus(side)).clamp(aims.lowest(), aims.highest())
    }

    /// The least margin that wins the game, or that leaves nothing more to gain.
    pub(crate) fn winning_margin(self, side: Side) -> i16 {
        let aims = self.aims(side);
        aims.above(-self.bonus(side)).unwrap_or(aims.highest())
    }

    /// The search's value of a game that ends with this margin for `side`. The best result outweighs
    /// any estimate, and any estimate the worst. One in between is worth as much as the estimate that
    /// promises the same.
    #[inline]
    pub(crate) fn final_value(&self, side: Side, margin: i16) -> i32 {
        let sign: i16 = [1, -1][side];
        let margin = sign * margin;
        let value = if margin >= self.aims.highest() {
            i32::from(margin) * POINT + WIN
        } else if margin < self.aims.lowest() {
            i32::from(margin) * POINT - WIN
        } else {
            let reached = self.aims.iter().zip(self.values).take_while(|&(aim, _)| aim <= margin);
            reached.last().map_or(0, |(aim, value)| value + i32::from(margin - aim))
        };
        i32::from(sign) * value
    }
}

/// The estimate at which an unfinished game is worth as much as reaching the first so many steps.
fn equivalent_estimate(steps: &[(i16, i32)], reached: usize) -> i32 {
    let edge = |aim: i16| i32::from(aim) * POINT - POINT / 2;
    let promise = |estimate: i32| -> i64 {
        let likelihood = |aim| (estimate - edge(aim) + DOUBT).clamp(0, 2 * DOUBT);
        steps.iter().map(|&(aim, gain)| i64::from(gain) * i64::from(likelihood(aim))).sum()
    };
    let sure: i64 = steps[..reached].iter().map(|&(_, gain)| i64::from(gain * 2 * DOUBT)).sum();
    let (first, last) = (edge(steps[0].0) - DOUBT, edge(steps[steps.len() - 1].0) + DOUBT);
    (first..last).find(|&estimate| promise(estimate) >= sure).unwrap_or(last)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use oanquan_rules::MatchLength;

    use super::*;

    fn in_match(margins: &[i32]) -> Goal {
        let play = |standing: Standing, &margin| standing.after_margin(Side::South, margin);
        let standing = margins.iter().fold(Standing::new(MatchLength::Short), play);
        Goal::of(Stakes::new(Terms::default(), Some(standing)))
    }

    fn aims(goal: Goal) -> [Vec<i16>; 2] {
        Side::ALL.map(|side| goal.aims(side).iter().collect())
    }

    #[test]
    fn the_aims_are_the_margins_that_change_the_result() {
        let given = |text: &str| Terms { swap: false, head_start: text.parse().ok() };
        assert_eq!(Goal::of_game(given("south 0")), Goal::PLAIN);
        assert_eq!(aims(Goal::of_game(given("north 10"))), [[10, 11], [-10, -9]]);
        assert_eq!(aims(in_match(&[])), [[-9, 0, 1, 10], [-9, 0, 1, 10]]);
        // Any win takes the match.
        assert_eq!(aims(in_match(&[10, 1])), [[-9, 0, 1], [0, 1, 10]]);
        // In the last round only a loss by ten can cost South the match.
        assert_eq!(aims(in_match(&[10, 0, 0, 0, 0])), [[-9], [10]]);
        assert_eq!(aims(in_match(&[10, 1, 0, 0, 0])), aims(in_match(&[])));
    }

    #[test]
    fn a_larger_margin_is_always_worth_more() {
        let mut open: Vec<_> = MatchLength::ALL.iter().map(|&it| Standing::new(it)).collect();
        let mut seen = HashSet::new();
        while let Some(standing) = open.pop() {
            if !seen.insert(standing) {
                continue;
            }
            open.extend([-10, -1, 0, 1, 10].map(|it| standing.after_margin(Side::South, it)));
            for head_start in [None, "north 7".parse().ok(), "south 100".parse().ok()] {
                let goal = Goal::of(Stakes::new(Terms { swap: false, head_start }, Some(standing)));
                for side in Side::ALL {
                    let values = (-150..150).map(|margin| goal.final_value(side, margin));
                    assert!(values.is_sorted_by(|a, b| a < b), "{standing:?} {head_start:?}");
                }
            }
        }
        assert!(seen.len() > 100);
    }
}
