//! The coach: a grade for every move, and what on the board makes it good or bad.
//!
//! A game is judged from its end, so that the move played is worth just what the next judgement
//! found. Each position is searched in its canonical form, in which South is to move.

mod contrast;
mod event;
mod follow;
mod grade;
mod line;
mod merit;
mod story;
mod study;
mod survey;
mod values;
mod verdict;
mod view;

use oanquan_rules::{Game, Move, Side};
use serde::{Deserialize, Serialize};

use crate::bounds::INFINITE;
use crate::budget::Budget;
use crate::goal::Goal;
use crate::key::stop_margin_for;
use crate::{Bounds, Cancel, Engine, Limit, MoveAnalysis, Prospect, Stakes};
pub use event::{Cause, Event, EventKind, Merit, Setup};
use follow::Reach;
pub use grade::Grade;
pub use line::Line;
use study::Study;
use survey::Effort;
use view::View;

/// The nodes for the worth of every move in a position.
const RANK_EFFORT: Effort = Effort { least: 300_000, most: 800_000 };
/// The same, where it only serves to explain one of them.
const EXPLAIN_EFFORT: Effort = Effort { least: 50_000, most: 50_000 };
const EXPLAIN_REACH: Reach = Reach { plies: 9, nodes: 1_500 };

/// What the engine makes of one move of a game. Margins are final, for `side`, and include any head
/// start.
///
/// ```
/// use oanquan_engine::{Cancel, Cause, Engine, EventKind, Grade, Stakes};
/// use oanquan_rules::{Game, Pit, Rules};
///
/// let mut game = Game::new(Rules::STANDARD);
/// game.play("5R".parse()?)?;
/// let grab = Engine::new().judge_game(&game, Stakes::default(), &Cancel::default())[0];
/// assert_eq!((grab.grade, grab.lost, grab.proved), (Grade::Blunder, 36, true));
/// let Some(Cause::Allows { event, .. }) = grab.cause else { panic!("North profits") };
/// assert_eq!((event.kind, event.pit, event.later), (EventKind::EndsGame, Pit::WEST, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Judgement {
    /// Who played the move.
    pub side: Side,
    /// The move that was played. Its worth is the next judgement's `best`, negated.
    pub played: MoveAnalysis,
    /// The best move found. If nothing is better, it has the move and the estimate of `played`.
    /// Its bounds also hold for the position, so the upper one allows for every other move.
    pub best: MoveAnalysis,
    /// The points given away: the estimate of `best` less that of `played`.
    pub lost: u16,
    /// Whether `lost` is exact.
    pub proved: bool,
    /// The result with the best move: the sign of its estimate.
    pub from: Prospect,
    /// The result after the move played, likewise. It is never above `from`.
    pub to: Prospect,
    /// How good the move was.
    pub grade: Grade,
    /// Whether the move is the best, clearly better than the rest, and hard to find.
    pub is_find: bool,
    /// Why an inaccuracy, a mistake or a blunder is one; none if no event in the lines shows it.
    pub cause: Option<Cause>,
    /// What the move is good for, if it is the best and was not forced.
    pub merit: Option<Merit>,
    /// For an inaccuracy or worse, the best play after `played`. If the cause's event lies in it, it
    /// ends there.
    pub line: Line,
    /// The best play after `best`, likewise.
    pub better_line: Line,
    /// For a mistake or a blunder, whether `best` is proved to be better than every other move, in
    /// this position with no history and no head start.
    pub is_only_best: bool,
    /// `best` and the moves after it, as far as they are known. They are the line of the move before.
    best_play: Line,
}

impl Engine {
    /// Judges `game.moves()[ply]`; none if there is no such move, or once cancelled.
    ///
    /// `next` is the judgement of the move after it. Without one, the position after the move is
    /// valued as by [`Self::rank_moves`]. It works on one thread and counts nodes, so it repeats
    /// exactly.
    pub fn judge(
        &mut self,
        game: &Game,
        ply: usize,
        next: Option<&Judgement>,
        stakes: Stakes,
        cancel: &Cancel,
    ) -> Option<Judgement> {
        self.judge_move(game, ply, next, stakes, &mut Budget::new(Limit::Infinite, cancel))
    }

    /// Judges every move, from the last to the first, and returns them in the order of play. Once
    /// cancelled, it returns none of them.
    pub fn judge_game(&mut self, game: &Game, stakes: Stakes, cancel: &Cancel) -> Vec<Judgement> {
        self.judge_moves(game, stakes, &mut Budget::new(Limit::Infinite, cancel), || {})
    }

    /// Every legal move's worth, the best first. The first is the value of the position, as in
    /// [`Judgement::best`], and is what [`Self::judge`] starts from in an unfinished game.
    pub fn rank_moves(
        &mut self,
        game: &Game,
        stakes: Stakes,
        cancel: &Cancel,
    ) -> Vec<MoveAnalysis> {
        self.ranking(game, stakes, &mut Budget::new(Limit::Infinite, cancel))
    }

    /// What a move is good for; none if it is not legal, or if nothing in its line shows.
    pub fn explain(
        &mut self,
        game: &Game,
        mv: Move,
        stakes: Stakes,
        cancel: &Cancel,
    ) -> Option<Merit> {
        let budget = &mut Budget::new(Limit::Infinite, cancel);
        self.study(game, Some(mv), stakes, budget, |study, view| {
            let all = study.rank(EXPLAIN_EFFORT);
            let own = *all.iter().find(|it| it.mv == view.mv(mv))?;
            study.merit(own, &[], &all, EXPLAIN_REACH).map(|merit| view.merit(merit))
        })?
    }

    /// The budget only counts the nodes, and cancels.
    pub(crate) fn judge_moves(
        &self,
        game: &Game,
        stakes: Stakes,
        budget: &mut Budget,
        after_each: impl Fn(),
    ) -> Vec<Judgement> {
        let mut judgements = Vec::new();
        for ply in (0..game.moves().len()).rev() {
            match self.judge_move(game, ply, judgements.last(), stakes, budget) {
                Some(judgement) => judgements.push(judgement),
                None => return Vec::new(),
            }
            after_each();
        }
        judgements.reverse();
        judgements
    }

    fn judge_move(
        &self,
        game: &Game,
        ply: usize,
        next: Option<&Judgement>,
        stakes: Stakes,
        budget: &mut Budget,
    ) -> Option<Judgement> {
        let (mv, mover) = (*game.moves().get(ply)?, game.positions()[ply].turn());
        let mut game = game.clone();
        while game.moves().len() > ply + 1 {
            game.undo();
        }
        let (played, replies) = if game.is_over() {
            let bonus = Goal::of_game(stakes.terms).bonus(mover);
            let margin = stop_margin_for(game.position(), mover) + bonus;
            let bounds = Bounds::exactly(margin);
            (MoveAnalysis { mv, bounds, estimate: margin.into() }, Line::default())
        } else {
            let (reply, replies) = match next.filter(|next| next.follows(&game)) {
                Some(next) => (next.best, next.best_play),
                None => {
                    let reply = *self.ranking(&game, stakes, budget).first()?;
                    (reply, Line::of([reply.mv]))
                }
            };
            (MoveAnalysis { mv, bounds: -reply.bounds, estimate: -reply.estimate }, replies)
        };
        game.undo();
        let judgement = self.study(&game, Some(mv), stakes, budget, |study, view| {
            view.judgement(&study.judge(view.analysis(played), &view.line(replies)))
        });
        judgement.filter(|_| !budget.is_exhausted())
    }

    fn ranking(&self, game: &Game, stakes: Stakes, budget: &mut Budget) -> Vec<MoveAnalysis> {
        let ranking = self.study(game, None, stakes, budget, |study, view| {
            study.rank(RANK_EFFORT).into_iter().map(|it| view.analysis(it)).collect()
        });
        ranking.unwrap_or_default()
    }

    /// Works on the canonical form of a game that goes on. `mv` is the move in question, if any.
    fn study<T>(
        &self,
        game: &Game,
        mv: Option<Move>,
        stakes: Stakes,
        budget: &mut Budget,
        work: impl FnOnce(&mut Study, View) -> T,
    ) -> Option<T> {
        if game.is_over() {
            return None;
        }
        let (goal, mover) = (Goal::of_game(stakes.terms), game.position().turn());
        let terms = (goal.bonus(mover), goal.aims(mover.opponent()));
        let (view, game) = View::canonical(game, mv);
        let tables = self.tables_for(game.rules());
        Some(work(&mut Study::new(&game, &tables, terms, budget), view))
    }
}

impl Judgement {
    /// Whether this can be the judgement of the next move in a game.
    fn follows(&self, game: &Game) -> bool {
        let MoveAnalysis { mv, bounds, estimate } = self.best;
        self.side == game.position().turn()
            && game.legal_moves().contains(mv)
            && (bounds.lo.into()..=bounds.hi.into()).contains(&estimate)
            && estimate.abs() < INFINITE.into()
    }
}
