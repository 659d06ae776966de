//! Many stored games at once: which of them count, and which of another device's are lacking here.

use std::collections::{HashMap, HashSet};

use oanquan_engine::Level;
use oanquan_rules::{Move, Position};

use super::{GameId, Serial, Session, saved};

/// Stored games, as they were read.
#[derive(Default)]
pub(crate) struct Archive {
    /// The newest first. A game that was stored more than once is here as it stood last.
    pub(crate) games: Vec<Session>,
    pub(crate) unreadable: usize,
}

impl Archive {
    /// The newest record must be first.
    pub(crate) fn read(records: &[impl AsRef<[u8]>]) -> Self {
        let read = |bytes: &[u8]| Session::from_record(saved::read(bytes).ok()?).ok();
        let mut games: Vec<Session> = records.iter().filter_map(|it| read(it.as_ref())).collect();
        let unreadable = records.len() - games.len();
        let mut later = HashSet::new();
        games.retain(|game| game.id().is_none_or(|id| later.insert(id)));
        Self { games, unreadable }
    }

    /// Those of `theirs` that are not here, or have gone further than they have here. A game that has
    /// gone one way here and another there comes as a game of its own.
    pub(crate) fn lacks(&self, theirs: &[Session]) -> Vec<Session> {
        let by_id: HashMap<GameId, &Session> =
            self.games.iter().rev().filter_map(|game| Some((game.id()?, game))).collect();
        // The first release gave no ids, and two of its games can be alike.
        let mut unnamed = HashMap::<_, usize>::new();
        for game in self.games.iter().filter(|game| game.id().is_none()) {
            *unnamed.entry(likeness(game)).or_default() += 1;
        }
        let lacking = theirs.iter().filter_map(|game| match game.id().map(|id| by_id.get(&id)) {
            Some(Some(ours)) => beyond(game, ours).filter(|it| {
                it.id() == game.id() || it.id().is_some_and(|id| !by_id.contains_key(&id))
            }),
            Some(None) => Some(game.clone()),
            None => match unnamed.get_mut(&likeness(game)) {
                Some(alike @ 1..) => {
                    *alike -= 1;
                    None
                }
                _ => Some(game.clone()),
            },
        });
        lacking.collect()
    }
}

fn moves(game: &Session) -> Vec<Move> {
    game.rounds().flat_map(|round| round.game.moves().to_vec()).collect()
}

fn likeness(game: &Session) -> (Option<&str>, Option<Level>, Position, Vec<Move>) {
    let level = game.computer(game.seats().own_side().opponent());
    (game.date(), level, *game.game().start(), moves(game))
}

fn goes_on_from(later: &Session, earlier: &Session) -> bool {
    let is_same_end =
        moves(later) == moves(earlier) && later.termination() == earlier.termination();
    is_same_end || !earlier.is_finished() && moves(later).starts_with(&moves(earlier))
}

/// What their state of a game adds to ours.
fn beyond(theirs: &Session, ours: &Session) -> Option<Session> {
    match (goes_on_from(ours, theirs), goes_on_from(theirs, ours)) {
        (true, _) => None,
        // With an earlier save, its last moves were taken back here.
        (_, true) => (theirs.revision() > ours.revision()).then(|| theirs.clone()),
        // A friend's messages could not find a copy.
        _ if theirs.post().is_some() => None,
        _ => {
            let mut apart = theirs.clone();
            let id = GameId(Serial::drawn_from((theirs.id(), moves(theirs))));
            apart.file_as(id, theirs.revision());
            Some(apart)
        }
    }
}
