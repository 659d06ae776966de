//! What the player has achieved. It is kept in the profile as tables of numbers, of which two
//! copies merge by taking every key, with the larger number.

use oanquan_engine::Puzzle;

use super::fields::Fields;
use super::practice::MISTAKES;
use crate::content::ladder::{MOST_STARS, RUNGS, Rung};
use crate::content::lessons::{self, Lesson};
use crate::content::puzzles::{self, Book};
use crate::play::{Achievement, Day, Solved};

const LADDER: &str = "ladder";
const LESSONS: &str = "lessons";
const PUZZLES: &str = "puzzles";
const DAILY: &str = "daily";
/// The rating, under the number of puzzles that it rests on. The highest number counts.
const RUN: &str = "run";
const TABLES: [&str; 6] = [LADDER, LESSONS, PUZZLES, DAILY, RUN, MISTAKES];

const FIRST_RATING: u16 = 700;
const LEAST_RATING: f32 = 100.0;
/// For so many puzzles the rating moves three times as fast, to find the player's level.
const FINDING_THE_LEVEL: u64 = 10;
/// Elo's K.
const MOST_CHANGE: f32 = 32.0;

impl Fields {
    pub(super) fn record(&mut self, achievement: Achievement) {
        match achievement {
            Achievement::Stars(rung, stars) => self.raise(LADDER, rung.id(), stars.into()),
            Achievement::Lesson(lesson) => self.raise(LESSONS, lesson.id, 1),
            Achievement::Puzzle(id, how) => self.raise(PUZZLES, &id.to_string(), how as u64),
            Achievement::Daily(day) => self.raise(DAILY, &day.to_string(), 1),
            Achievement::Mistake(_, mistake) => self.keep_mistake(mistake),
            Achievement::Practised(mistake, day, is_solved) => {
                self.note_practice(mistake, day, is_solved)
            }
            Achievement::Rated { puzzle, is_solved } => {
                let (rated, rating) = Progress(self).run();
                let expected =
                    1.0 / (1.0 + 10_f32.powf((f32::from(puzzle) - f32::from(rating)) / 400.0));
                let most = if rated < FINDING_THE_LEVEL { 3.0 * MOST_CHANGE } else { MOST_CHANGE };
                let new = f32::from(rating) + most * (f32::from(u8::from(is_solved)) - expected);
                self.forget(RUN, &rated.to_string());
                self.raise(
                    RUN,
                    &rated.saturating_add(1).to_string(),
                    new.max(LEAST_RATING).round() as u64,
                );
            }
        }
    }

    pub(super) fn has_progress(&self) -> bool {
        TABLES.iter().any(|table| self.keys(table).next().is_some())
    }

    /// Adds all that has been achieved in another copy.
    pub(super) fn take_progress(&mut self, other: &Self) {
        for table in TABLES {
            self.take_larger(other, table);
        }
        let latest = Progress(self).run().0;
        let earlier =
            self.keys(RUN).filter(|key| key.parse().is_ok_and(|rated: u64| rated < latest));
        earlier.cloned().collect::<Vec<_>>().iter().for_each(|key| self.forget(RUN, key));
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Progress<'a>(pub(super) &'a Fields);

impl Progress<'_> {
    pub(crate) fn stars(self, rung: Rung) -> u8 {
        self.0.number(LADDER, rung.id()).min(MOST_STARS.into()) as u8
    }

    pub(crate) fn is_open(self, rung: Rung) -> bool {
        self.stars(rung) > 0 || rung.below().is_none_or(|below| self.stars(below) > 0)
    }

    /// The lowest one that is not won yet, or the top one.
    pub(crate) fn next_rung(self) -> Rung {
        let unwon = RUNGS.iter().find(|&&rung| self.stars(rung) == 0);
        *unwon.unwrap_or(&RUNGS[RUNGS.len() - 1])
    }

    pub(crate) fn has_learnt(self, lesson: &Lesson) -> bool {
        self.0.number(LESSONS, lesson.id) > 0
    }

    pub(crate) fn next_lesson(self) -> Option<&'static Lesson> {
        lessons::ALL.iter().find(|lesson| !self.has_learnt(lesson))
    }

    pub(crate) fn next_study(self) -> Option<&'static Lesson> {
        lessons::STUDIES.iter().find(|study| !self.has_learnt(study))
    }

    /// In any pack, a player's own too.
    pub(crate) fn puzzles_solved(self) -> usize {
        self.0.keys(PUZZLES).filter(|id| self.0.number(PUZZLES, id) > Solved::Tried as u64).count()
    }

    pub(crate) fn solved(self, puzzle: &Puzzle) -> Option<Solved> {
        let number = self.0.number(PUZZLES, &puzzle.id().to_string());
        [Solved::Cleanly, Solved::WithHelp, Solved::Tried]
            .into_iter()
            .find(|&how| number >= how as u64)
    }

    fn has_solved(self, puzzle: &Puzzle) -> bool {
        self.solved(puzzle) > Some(Solved::Tried)
    }

    pub(crate) fn solved_in(self, book: &Book) -> usize {
        book.puzzles.iter().filter(|puzzle| self.has_solved(puzzle)).count()
    }

    /// Its place, looking on from this one and going round.
    pub(crate) fn first_unsolved(self, book: &Book, from: usize) -> Option<usize> {
        (from..book.puzzles.len())
            .chain(0..from)
            .find(|&place| !self.has_solved(&book.puzzles[place]))
    }

    pub(crate) fn has_solved_daily(self, day: Day) -> bool {
        self.0.number(DAILY, &day.to_string()) > 0
    }

    /// The days in a row with a daily puzzle solved. Today's can still be.
    pub(crate) fn streak(self, today: Day) -> usize {
        let last = if self.has_solved_daily(today) { Some(today) } else { today.before() };
        std::iter::successors(last, |day| day.before())
            .take_while(|&day| self.has_solved_daily(day))
            .count()
    }

    /// How many puzzles have been rated, and the rating.
    fn run(self) -> (u64, u16) {
        let rated = self.0.keys(RUN).filter_map(|key| key.parse::<u64>().ok()).max();
        let rating =
            |rated: u64| self.0.number(RUN, &rated.to_string()).min(Puzzle::MAX_RATING.into());
        rated.map_or((0, FIRST_RATING), |rated| (rated, rating(rated) as u16))
    }

    pub(crate) fn rating(self) -> u16 {
        self.run().1
    }

    /// The unseen puzzle nearest to the player's rating; once all are seen, one of the nearest.
    pub(crate) fn next_in_run(self) -> &'static Puzzle {
        let (rated, rating) = self.run();
        let mut all: Vec<_> = puzzles::standard().collect();
        all.sort_by_key(|puzzle| puzzle.rating().abs_diff(rating));
        let unseen = all.iter().find(|puzzle| self.solved(puzzle).is_none());
        unseen.unwrap_or(&all[(rated % all.len().min(50) as u64) as usize])
    }
}
