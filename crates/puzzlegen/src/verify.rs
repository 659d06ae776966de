//! Proves packs again. Only their positions are taken on trust.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use oanquan_engine::{Pack, Puzzle, PuzzleId, Theme};
use oanquan_rules::{Game, Move};
use rayon::prelude::*;

use crate::Progress;
use crate::boards::boards;
use crate::captures::is_greediest;
use crate::judge::{Judge, after, successors};
use crate::rating::rate;
use crate::solution::{Rejection, Solution};
use crate::themes;

const JUDGE: Judge = Judge::VERIFYING;

/// Something that is wrong with one puzzle. The text names the puzzle and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("puzzle {id}: {kind}")]
pub struct Fault {
    pack: usize,
    id: PuzzleId,
    kind: FaultKind,
}

impl Fault {
    /// The index of the puzzle's pack among those that were verified.
    pub const fn pack(&self) -> usize {
        self.pack
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum FaultKind {
    #[error(transparent)]
    Rejected(#[from] Rejection),
    #[error("the proved solution is {}", spaced(.0))]
    Solution(Vec<Move>),
    #[error("the greediest move is the answer")]
    Greedy,
    #[error("the solution's themes are [{}]", spaced(.0))]
    Themes(Vec<Theme>),
    #[error("the rating comes to {0}")]
    Rating(u16),
    #[error("the refutation of {} cannot be proved", spaced(.0))]
    Refutation(Vec<Move>),
    #[error("it shares a board, or its mirror image, with puzzle {0}")]
    SharedBoard(PuzzleId),
}

fn spaced(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// Works out every puzzle again from its position, on rayon's threads, and compares the puzzles of
/// each rule set with each other. The packs are sound if no fault is returned.
pub fn verify(packs: &[Pack], progress: Progress) -> Vec<Fault> {
    let mut puzzles = Vec::new();
    for (index, pack) in packs.iter().enumerate() {
        let wins_at_once = |puzzle| puzzle_line(puzzle).is_over() && puzzle.solution().len() == 1;
        let is_for_beginners = pack.puzzles().iter().all(wins_at_once);
        puzzles.extend(pack.puzzles().iter().map(|puzzle| (index, puzzle, is_for_beginners)));
    }
    let done = AtomicU64::new(0);
    progress(0, puzzles.len() as u64);
    let checked = puzzles.par_iter().filter_map(|&(pack, puzzle, may_be_greedy)| {
        let kind = check(puzzle, may_be_greedy).err();
        progress(done.fetch_add(1, Relaxed) + 1, puzzles.len() as u64);
        Some(Fault { pack, id: puzzle.id(), kind: kind? })
    });
    let mut faults: Vec<_> = checked.collect();

    let mut owners = HashMap::new();
    for &(pack, puzzle, _) in &puzzles {
        let (rules, id, boards) = (packs[pack].rules(), puzzle.id(), boards(&puzzle_line(puzzle)));
        let other = boards.iter().find_map(|&board| owners.get(&(rules, board)));
        faults.extend(other.map(|&other| Fault { pack, id, kind: FaultKind::SharedBoard(other) }));
        owners.extend(boards.into_iter().map(|board| ((rules, board), id)));
    }
    faults
}

fn puzzle_line(puzzle: &Puzzle) -> Game {
    let start = Game::from_position(*puzzle.position());
    puzzle.solution().iter().fold(start, |game, &mv| after(&game, mv).unwrap_or(game))
}

fn check(puzzle: &Puzzle, may_be_greedy: bool) -> Result<(), FaultKind> {
    let solution = Solution::find(puzzle.position(), JUDGE)?;
    let moves = solution.game.moves();
    if moves != puzzle.solution() {
        return Err(FaultKind::Solution(moves.to_vec()));
    }
    if !may_be_greedy && is_greediest(puzzle.position(), moves[0]) {
        return Err(FaultKind::Greedy);
    }
    check_refutations(puzzle, solution.game.clone())?;
    let themes = themes::detect(&solution, JUDGE).map_err(Rejection::from)?;
    if !puzzle.themes().eq(themes.iter().copied()) {
        return Err(FaultKind::Themes(themes));
    }
    let rating = rate(&solution);
    if rating == puzzle.rating() { Ok(()) } else { Err(FaultKind::Rating(rating)) }
}

/// Goes back along the solution, and tries every other move of the solver's.
fn check_refutations(puzzle: &Puzzle, mut game: Game) -> Result<(), FaultKind> {
    while let Some(right) = game.undo() {
        let ply = game.moves().len();
        for (wrong, next) in
            successors(&game).filter(|&(mv, _)| ply.is_multiple_of(2) && mv != right)
        {
            let holds = puzzle.refutation(ply, wrong).is_some_and(|refutation| {
                let end = refutation.reply.map_or(Some(next.clone()), |mv| after(&next, mv));
                let denied = if refutation.loses { 0 } else { 1 };
                end.is_some_and(|end| JUDGE.reaches(&end, denied) == Ok(false))
            });
            if !holds {
                return Err(FaultKind::Refutation(next.moves().to_vec()));
            }
        }
    }
    Ok(())
}
