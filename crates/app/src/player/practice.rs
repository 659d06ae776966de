//! When each of a player's own mistakes comes back.

use super::Progress;
use super::fields::Fields;
use crate::play::Day;
use crate::play::coach::Mistake;

/// Each mistake's text, with its [`Schedule`].
pub(super) const MISTAKES: &str = "mistakes";
/// The days until it comes back, after so many solutions in a row. One more, and it is learnt.
const WAITS: [u64; 3] = [1, 3, 7];
/// Keeps the profile far below its limit.
const MOST_KEPT: usize = 150;

/// It is stored as one number, `TRIES STREAK DUE` with one digit for the streak and seven for the day.
/// So of two copies the larger has seen more tries, and counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Schedule {
    tries: u64,
    streak: u64,
    /// The number of the day from which it is asked.
    due: u64,
}

impl Schedule {
    const DAYS: u64 = 10_000_000;
    const NEW: Self = Self { tries: 0, streak: 0, due: 1 };

    const fn read(number: u64) -> Self {
        Self {
            tries: number / Self::DAYS / 10,
            streak: number / Self::DAYS % 10,
            due: number % Self::DAYS,
        }
    }

    const fn number(self) -> u64 {
        self.tries
            .saturating_mul(10)
            .saturating_add(self.streak)
            .saturating_mul(Self::DAYS)
            .saturating_add(self.due)
    }

    const fn is_learnt(self) -> bool {
        self.streak >= WAITS.len() as u64
    }
}

fn number_of(day: Day) -> u64 {
    u64::try_from(day.number()).unwrap_or(0).min(Schedule::DAYS / 2)
}

impl Fields {
    fn schedule(&self, key: &str) -> Schedule {
        Schedule::read(self.number(MISTAKES, key))
    }

    /// One that is known keeps its schedule. Where there are too many, a learnt one makes room.
    pub(super) fn keep_mistake(&mut self, mistake: Mistake) {
        let key = mistake.to_string();
        if self.get(MISTAKES, &key).is_none() && self.keys(MISTAKES).count() >= MOST_KEPT {
            let learnt = self.keys(MISTAKES).find(|key| self.schedule(key).is_learnt());
            let Some(learnt) = learnt.cloned() else { return };
            self.forget(MISTAKES, &learnt);
        }
        self.raise(MISTAKES, &key, Schedule::NEW.number());
    }

    pub(super) fn note_practice(&mut self, mistake: Mistake, day: Day, is_solved: bool) {
        let key = mistake.to_string();
        let Schedule { tries, streak, .. } = self.schedule(&key);
        let streak = if is_solved { (streak + 1).min(WAITS.len() as u64) } else { 0 };
        let due = number_of(day) + WAITS.get(streak as usize).unwrap_or(&0);
        self.raise(MISTAKES, &key, Schedule { tries: tries + 1, streak, due }.number());
    }
}

impl Progress<'_> {
    /// Those that are still to be learnt, each with the days until it is asked, the soonest first.
    pub(crate) fn mistakes(self, today: Day) -> Vec<(Mistake, u64)> {
        let open = self.0.keys(MISTAKES).map(|key| (key, self.0.schedule(key)));
        let mut open: Vec<_> = open.filter(|(_, schedule)| !schedule.is_learnt()).collect();
        open.sort_by_key(|(_, schedule)| schedule.due);
        // A clock that was once set far ahead must not hide one for years.
        let wait = |due: u64| {
            Some(due.saturating_sub(number_of(today)))
                .filter(|&days| days <= WAITS[2] + 1)
                .unwrap_or(0)
        };
        let mut open: Vec<_> = open
            .into_iter()
            .filter_map(|(key, it)| Some((key.parse().ok()?, wait(it.due))))
            .collect();
        open.sort_by_key(|&(_, days)| days);
        open
    }

    pub(crate) fn due_mistakes(self, today: Day) -> impl Iterator<Item = Mistake> {
        self.mistakes(today)
            .into_iter()
            .filter_map(|(mistake, days)| (days == 0).then_some(mistake))
    }
}
