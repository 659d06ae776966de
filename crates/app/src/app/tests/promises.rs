//! What must hold after any input at all.

use super::*;
use crate::content::ladder::RUNGS;
use crate::content::lessons;
use crate::play::{GameId, PersonId};
use crate::player::KeptPacks;

/// What everybody has, at one moment.
pub(super) struct Standing {
    stars: Vec<(PersonId, Vec<u8>)>,
    /// Each person's lessons done, and puzzles solved.
    marks: Vec<(PersonId, [usize; 2])>,
    under_way: Vec<Option<GameId>>,
    archived: usize,
}

impl Standing {
    pub(super) fn of(table: &Table) -> Self {
        let profile = table.app.preferences.profile();
        let people = || profile.people().into_iter().map(|it| (it.id, profile.progress(it.id)));
        let courses = || lessons::ALL.iter().chain(lessons::STUDIES.iter());
        Self {
            stars: people()
                .map(|(id, it)| (id, RUNGS.iter().map(|&rung| it.stars(rung)).collect()))
                .collect(),
            marks: people()
                .map(|(id, it)| {
                    (
                        id,
                        [
                            courses().filter(|lesson| it.has_learnt(lesson)).count(),
                            it.puzzles_solved(),
                        ],
                    )
                })
                .collect(),
            under_way: table
                .app
                .navigator
                .game
                .referee
                .all_under_way()
                .iter()
                .map(Session::id)
                .collect(),
            archived: table.archive.len(),
        }
    }

    pub(super) fn assert_kept(&self, table: &Table) {
        let (now, game) = (Self::of(table), table.app.session());
        for (person, marks) in &self.marks {
            let (_, later) = now.marks.iter().find(|it| it.0 == *person).expect("nobody vanishes");
            assert!(later[0] >= marks[0] && later[1] >= marks[1], "no mark is lost");
        }
        for (person, stars) in &self.stars {
            let (_, later) = now.stars.iter().find(|it| it.0 == *person).unwrap();
            for (rung, (stars, later)) in RUNGS.iter().zip(stars.iter().zip(later)) {
                let has_won = game.seats().side_of(*person).is_some_and(|side| {
                    game.is_finished()
                        && game.winner() == Some(side)
                        && game.computer(side.opponent()) == Some(rung.level)
                });
                assert!(
                    later == stars || later > stars && has_won,
                    "a star needs a win, and stays"
                );
            }
        }
        let ended = table.archive[self.archived..].iter().map(|record| session(record).id());
        let kept: Vec<_> = ended.chain(now.under_way).chain([game.id()]).collect();
        assert!(self.under_way.iter().all(|id| kept.contains(id)), "no game vanishes");
    }
}

pub(super) fn assert_a_reload_changes_nothing(table: &Table, disk: &Memory) {
    let (_, launch) = disk.open();
    assert_eq!((&launch.profile, &launch.notices[..]), (table.app.preferences.profile(), &[][..]));
    assert!(KeptPacks::new(launch.packs.clone()).iter().eq(table.app.packs.iter()));
    let (before, (after, ring)) =
        (&table.app.navigator.game.referee, launch.referees(&launch.preferences()));
    assert_eq!(ring.all_under_way(), table.app.navigator.ring.referee.all_under_way());
    assert_eq!(after.all_under_way(), before.all_under_way());
    assert_eq!(after.has_game(), before.has_game());
    if before.has_game() {
        assert_eq!(after.with_undone_moves(), before.with_undone_moves());
        assert_eq!(after.session(), before.session());
    }
}
