//! Many stored games at once: which of them count, and which of another device's are lacking here.

use std::collections::{HashMap, HashSet};

use oanquan_engine::Level;
use oanquan_rules::Move;

use super::{Filed, GameId, Serial, StoredGame, saved};

/// Stored games, as they were read.
#[derive(Default)]
pub(crate) struct Archive {
    /// The newest first. A game that was stored more than once is here as it stood last.
    pub(crate) games: Vec<StoredGame>,
    pub(crate) unreadable: usize,
}

impl Archive {
    /// The newest record must be first.
    pub(crate) fn read(records: &[impl AsRef<[u8]>]) -> Self {
        let read = |bytes: &[u8]| StoredGame::from_record(saved::read(bytes).ok()?).ok();
        let mut games: Vec<StoredGame> =
            records.iter().filter_map(|it| read(it.as_ref())).collect();
        let unreadable = records.len() - games.len();
        let mut later = HashSet::new();
        games.retain(|game| game.id().is_none_or(|id| later.insert(id)));
        Self { games, unreadable }
    }

    /// Those of `theirs` that are not here, or have gone further than they have here. A game that has
    /// gone one way here and another there comes as a game of its own.
    pub(crate) fn lacks(&self, theirs: &[StoredGame]) -> Vec<StoredGame> {
        let mut by_origin = HashMap::<_, Vec<&StoredGame>>::new();
        for game in &self.games {
            by_origin.entry(game.origin()).or_default().push(game);
        }
        // The first release gave no ids, and two of its games can be alike.
        let mut unnamed = HashMap::<_, usize>::new();
        for game in self.games.iter().filter(|game| game.id().is_none()) {
            *unnamed.entry(likeness(game)).or_default() += 1;
        }
        let lacking = theirs.iter().filter_map(|game| match game.id() {
            Some(_) => beyond(game, by_origin.get(&game.origin()).map_or(&[], Vec::as_slice)),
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

fn moves(game: &StoredGame) -> Vec<Move> {
    match game {
        StoredGame::Two(game) => game.rounds().flat_map(|it| it.game.moves().to_vec()).collect(),
        StoredGame::Ring(game) => game.game().moves().to_vec(),
    }
}

fn likeness(game: &StoredGame) -> (Option<&str>, Option<Level>, String, Vec<Move>) {
    let (level, start) = match game {
        StoredGame::Two(game) => {
            (game.computer(game.seats().own_side().opponent()), game.game().start().to_string())
        }
        StoredGame::Ring(game) => (None, game.game().start().to_string()),
    };
    (game.date(), level, format!("{} {start}", game.session().rules()), moves(game))
}

fn goes_on_from(later: &StoredGame, earlier: &StoredGame) -> bool {
    let termination = |game: &StoredGame| game.session().for_two()?.termination();
    let is_same_end = moves(later) == moves(earlier) && termination(later) == termination(earlier);
    is_same_end || !earlier.is_finished() && moves(later).starts_with(&moves(earlier))
}

/// With the moves that were taken back, and could be made again.
fn all_moves(game: &StoredGame) -> Vec<Move> {
    [moves(game), game.clone().take_undone().into_iter().rev().collect()].concat()
}

/// What their state of a game adds to the ways that it has gone here.
fn beyond(theirs: &StoredGame, ours: &[&StoredGame]) -> Option<StoredGame> {
    let was_undone = |ours| {
        moves(theirs).len() > moves(ours).len() && all_moves(ours).starts_with(&moves(theirs))
    };
    if ours.iter().any(|&ours| goes_on_from(ours, theirs) || was_undone(ours)) {
        return None;
    }
    let mut game = theirs.clone();
    match ours.iter().find(|ours| goes_on_from(theirs, ours)) {
        // Each device counts its own saves, so theirs may have the lower number.
        Some(earlier) => {
            game.branch_as(earlier.id()?, earlier.revision().max(theirs.revision()) + 1)
        }
        None if ours.iter().all(|ours| ours.id() != theirs.id()) => {}
        // A friend's messages could not find a branch.
        None if theirs.session().for_two().is_some_and(|it| it.post().is_some()) => return None,
        None => game
            .branch_as(GameId(Serial::drawn_from((theirs.id(), moves(theirs)))), theirs.revision()),
    }
    Some(game)
}
