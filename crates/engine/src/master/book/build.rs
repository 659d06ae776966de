//! Makes the book, by solving the first plies of each preset.

use std::collections::BTreeMap;

use oanquan_rules::{Game, Move, Position, Preset, Rules};
use rayon::prelude::*;

use super::line_start;
use crate::budget::Budget;
use crate::goal::Aims;
use crate::master::{settle_result, widen_margin};
use crate::progress::{Progress, StepCounter};
use crate::prover::transposition::TranspositionTable;
use crate::prover::{Inquiry, Prover, Purpose};
use crate::table::Tables;
use crate::{Bounds, Cancel, Limit};

const PLIES: usize = 2;
const TRANSPOSITION_ENTRIES: u64 = 1 << 25;
/// For the result of each position, and half as many for its margin. The start gets more.
const NODES: u64 = 8_000_000;
const START_FACTOR: u64 = 8;
const NODES_PER_EQUAL_MOVE: u64 = 100_000;

/// The text of the book.
pub(crate) fn build_book(progress: Progress) -> String {
    let games: Vec<_> = Preset::ALL.iter().map(|preset| first_plies(preset.rules())).collect();
    let counter = StepCounter::new(games.iter().map(Vec::len).sum(), progress);
    let parts = games.par_iter().map(|games| lines(games, &counter));
    let header = "# rules | game so far | proved margin for the side to move | moves that force the lower bound\n";
    header.to_owned() + &parts.collect::<String>()
}

fn first_plies(rules: Rules) -> Vec<Game> {
    let mut games = vec![Game::new(rules)];
    let mut done = 0;
    while let Some(game) = games.get(done).filter(|game| game.moves().len() < PLIES).cloned() {
        done += 1;
        games.extend(game.legal_moves().filter_map(|mv| {
            let mut next = game.clone();
            (next.play(mv).is_ok() && !next.is_over()).then_some(next)
        }));
    }
    games
}

/// A line for each of these games that the side to move is proved to win.
fn lines(games: &[Game], counter: &StepCounter) -> String {
    let Some(start) = games.first() else { return String::new() };
    let tables = Tables::for_rules(start.rules(), &[]);
    let prover = Prover::new(
        start,
        Purpose::Bounds,
        &tables,
        TranspositionTable::new(TRANSPOSITION_ENTRIES),
        1,
    );
    let mut solved = BTreeMap::<Vec<Move>, (Bounds, Vec<Move>)>::new();
    let mirrored = |moves: &[Move]| moves.iter().map(|mv| mv.mirrored()).collect::<Vec<_>>();
    let mut text = String::new();
    for game in games {
        let mirror = solved.get(&mirrored(game.moves())).filter(|_| game.rules().is_symmetric());
        let nodes = if game == start { START_FACTOR * NODES } else { NODES };
        let (bounds, moves) = match mirror {
            Some((bounds, moves)) => (*bounds, mirrored(moves)),
            None => winning_moves(game.position(), &prover, nodes),
        };
        if !moves.is_empty() {
            let moves: Vec<_> = moves.iter().map(Move::to_string).collect();
            text += &format!("{}{bounds} | {}\n", line_start(game), moves.join(" "));
        }
        solved.insert(game.moves().to_vec(), (bounds, moves));
        counter.step();
    }
    text
}

fn winning_moves(position: &Position, prover: &Prover, nodes: u64) -> (Bounds, Vec<Move>) {
    let budget = |nodes| Budget::new(Limit::Nodes(nodes), &Cancel::default());
    let mut root = Inquiry::new(*position, Bounds::UNKNOWN, 0);
    settle_result(&mut root, Aims::RESULT, prover, &mut budget(nodes));
    if root.bounds.lo < 1 {
        return (root.bounds, Vec::new());
    }
    widen_margin(&mut root, prover, &mut budget(nodes / 2));
    let is_as_good = |&(mv, next): &(Move, Position)| {
        let mut reply = Inquiry::new(next, prover.known(&next), 0);
        reply.ask(1 - root.bounds.lo, prover, &mut budget(NODES_PER_EQUAL_MOVE)).ok();
        Some(mv) == root.mv || -reply.bounds.hi >= root.bounds.lo
    };
    (root.bounds, position.successors().filter(is_as_good).map(|(mv, _)| mv).collect())
}
