//! What a player can earn, and what a finished game does earn.

use oanquan_engine::PuzzleId;
use oanquan_rules::Terms;

use super::coach::Mistake;
use super::session::is_usual_start;
use super::{Day, PersonId, Session};
use crate::content::ladder::Rung;
use crate::content::lessons::Lesson;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Achievement {
    Stars(Rung, u8),
    Lesson(&'static Lesson),
    Puzzle(PuzzleId, Solved),
    Daily(Day),
    /// A review has found it in this person's game, whoever is reading.
    Mistake(PersonId, Mistake),
    /// A mistake has been tried again on this day, and solved at the first try or not.
    Practised(Mistake, Day, bool),
    /// A puzzle of the run, with this rating.
    Rated {
        puzzle: u16,
        is_solved: bool,
    },
}

impl Achievement {
    /// Whose it is, where that is not the person who has the device.
    pub(crate) const fn owner(self) -> Option<PersonId> {
        if let Self::Mistake(person, _) = self { Some(person) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Solved {
    /// Not yet.
    Tried = 1,
    /// After a wrong move or a hint.
    WithHelp,
    Cleanly,
}

impl Session {
    /// The rung that the game is played for: one person's own single game against an animal, from the
    /// usual start, on even terms, with no coach.
    pub(crate) fn rung_at_stake(&self) -> Option<Rung> {
        let (start, side) = (self.game().start(), self.seats().lone_person()?);
        let is_even = is_usual_start(start)
            && start.rules() == start.rules().with_lead(0)
            && self.terms() == Terms::default();
        let is_for_stars =
            self.standing().is_none() && self.lesson().is_none() && !self.is_friendly();
        let is_own = self.seats()[side].person().is_some() && !self.is_imported();
        Rung::of(self.seats()[side.opponent()].animal()?)
            .filter(|_| is_even && is_for_stars && is_own)
    }

    /// The stars that the game has won: for a win, for having no help, and for the rung's own feat.
    pub(crate) fn stars(&self) -> u8 {
        let (Some(rung), Some(verdict)) = (self.rung_at_stake(), self.verdict()) else { return 0 };
        let side = self.seats().own_side();
        let (margin, moved_second) = (verdict.margin(side), self.game().start().turn() != side);
        let third = rung.margin.map_or(moved_second, |least| margin >= least);
        let is_won = verdict.winner() == Some(side);
        [is_won, !self.was_helped(), third].into_iter().take_while(|&met| met).count() as u8
    }

    /// All that the game has earned, which is nothing until it is over.
    pub(super) fn achievements(&self) -> impl Iterator<Item = Achievement> + use<> {
        let stars = self.stars();
        let rung = self.rung_at_stake().filter(|_| stars > 0);
        let lesson = self.lesson().filter(|_| self.is_over() && !self.is_imported());
        let stars = rung.map(|rung| Achievement::Stars(rung, stars));
        stars.into_iter().chain(lesson.map(Achievement::Lesson))
    }
}
