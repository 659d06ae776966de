//! What is shown of a game besides its turns: the swap, an end off the board, and the sale of fields.

use oanquan_rules::{Game, Side, Termination};

use super::two_players::write_count;
use super::{Moment, Timeline};
use crate::play::{Remark, SeatIndex, Session};
use crate::table::PitIndex;

impl Timeline {
    /// Queues the turning of the board, to the game as it stands after the swap.
    pub(crate) fn add_swap(&mut self, turned: &Game) {
        let event = Some(Remark::Swapped(turned.start().turn().into()));
        let after = Moment { event, reason: None, ..Self::new(turned).latest };
        self.queue(|script| script.turn_board(after));
    }

    /// Queues whatever follows the last move and its count, if the game is over.
    pub(crate) fn add_ending(&mut self, session: &Session) {
        let Some(verdict) = session.verdict() else { return };
        self.queue(|script| {
            match verdict.termination() {
                Some(Termination::Resigned(side)) => script.resign(side.into()),
                Some(_) => write_count(script, false, verdict.steps()),
                None => {}
            }
            if let Some((before, after)) = session.standing().zip(session.standing_now()) {
                for (pit, gainer, halves) in
                    sales(before.lead(Side::South), after.lead(Side::South))
                {
                    script.hand_over(pit, gainer, halves);
                }
            }
        });
    }
}

/// Each field that changes hands as South's lead changes: who gains it, and how many halves of it.
fn sales(from: i32, to: i32) -> Vec<(PitIndex, SeatIndex, u8)> {
    let (step, gainer) = if to > from { (1, Side::South) } else { (-1, Side::North) };
    let leads = std::iter::successors(Some(from), |lead| Some(lead + step));
    let halves = leads.take(from.abs_diff(to) as usize).map(|lead| {
        // The half that changes hands is the last one sold at the greater of the two leads.
        let greater = if (lead + step).abs() > lead.abs() { lead + step } else { lead };
        let owner = if greater > 0 { Side::North } else { Side::South };
        PitIndex::row(owner.into())[(greater.unsigned_abs() as usize - 1) / 2]
    });
    let halves: Vec<PitIndex> = halves.collect();
    halves.chunk_by(PartialEq::eq).map(|same| (same[0], gainer.into(), same.len() as u8)).collect()
}

#[cfg(test)]
mod tests {
    use oanquan_rules::{Pit, Rules};

    use super::*;

    #[test]
    fn the_sales_lead_from_one_rounds_fields_to_the_next_ones() {
        let sold = |lead| Pit::ALL.map(|pit| Rules::STANDARD.with_lead(lead).sold_halves(pit));
        for (from, to) in (-3..=3).flat_map(|from| (from - 2..=from + 2).map(move |to| (from, to)))
        {
            let mut fields = sold(from);
            for (pit, gainer, halves) in sales(from, to) {
                let field = &mut fields[pit.pit()];
                *field = if pit.seat() == gainer { *field - halves } else { *field + halves };
            }
            assert_eq!(fields, sold(to), "{from} to {to}");
        }
    }
}
