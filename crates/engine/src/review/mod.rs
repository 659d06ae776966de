//! What the engine makes of a move that was played.

mod reason;
mod slip;

use oanquan_rules::{Game, Move, Side};
use serde::{Deserialize, Serialize};

use crate::analysis::{Finding, Focus, investigate};
use crate::budget::Budget;
use crate::goal::Goal;
use crate::table::Tables;
use crate::{Bounds, Limit, MoveAnalysis};
pub use reason::Reason;
pub use slip::{Prospect, Slip};

/// The rest of the budget is kept for the reply to a slip.
const PART_FOR_THE_MOVES: f64 = 0.8;

/// What the engine makes of one move of a game. Margins are final, and for `side`. They include
/// any head start in the [`Stakes`](crate::Stakes) that the review was given.
///
/// ```
/// use oanquan_engine::{Cancel, Engine, MoveReview, Prospect, Reason};
/// use oanquan_rules::{Game, Rules};
///
/// let mut game = Game::new(Rules::STANDARD);
/// game.play("5R".parse()?)?;
/// let review = Engine::new().review_move(&game, 0, MoveReview::LIMIT, &Cancel::default());
/// let slip = review.and_then(|review| review.slip).expect("5R throws the win away");
/// assert_eq!((slip.from, slip.to, slip.proved), (Prospect::Win, Prospect::Loss, true));
/// assert_eq!(slip.reason, Reason::LeftQuanOpen { reply: "3R".parse()? });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MoveReview {
    /// Who played the move.
    pub side: Side,
    /// The move that was played.
    pub played: MoveAnalysis,
    /// The best move found; `played` if nothing is better.
    pub best: MoveAnalysis,
    /// How the move changed the result, if it did.
    pub slip: Option<Slip>,
}

impl MoveReview {
    /// The limit of the game's review and of `oanquan-engine review`.
    pub const LIMIT: Limit = Limit::Nodes(500_000);
}

pub(crate) fn review(
    game: &Game,
    ply: usize,
    goal: Goal,
    tables: &Tables,
    threads: usize,
    budget: &mut Budget,
) -> Option<MoveReview> {
    let mv = *game.moves().get(ply)?;
    let mut before = game.clone();
    while before.moves().len() > ply {
        before.undo();
    }
    let findings = budget.with_part(PART_FOR_THE_MOVES, |budget| {
        investigate(&before, goal, Focus::BestAnd(Some(mv)), tables, threads, budget)
    });
    let finding = findings.iter().find(|it| it.analysis.mv == mv)?;
    let played = finding.analysis;
    let best = best_of(&findings).filter(|best| best.estimate > played.estimate).unwrap_or(played);
    let position_bounds = findings.iter().fold(Bounds::WORST, |all, it| all.or(it.analysis.bounds));

    let mut after = before.clone();
    after.play(mv).ok()?;
    let slip = slip::change(best, played).map(|(from, to)| {
        let reply = best_reply(&after, goal, finding, tables, threads, budget);
        let proved =
            [position_bounds, best.bounds, played.bounds].iter().all(|it| it.settles_result());
        Slip { from, to, proved, reason: Reason::find(&before, mv, best.mv, reply) }
    });
    Some(MoveReview { side: before.position().turn(), played, best, slip })
}

/// A proved win comes before any estimate.
fn best_of(findings: &[Finding]) -> Option<MoveAnalysis> {
    let analyses = findings.iter().rev().map(|it| it.analysis);
    analyses.max_by_key(|it| (it.bounds.lo > 0, it.estimate, it.bounds.lo))
}

/// Where the slip is proved to give the opponent a draw or a win, the reply is proved to keep it.
fn best_reply(
    after: &Game,
    goal: Goal,
    slip: &Finding,
    tables: &Tables,
    threads: usize,
    budget: &mut Budget,
) -> Option<Move> {
    let given = (-slip.analysis.bounds).lo.signum();
    let best = best_of(&investigate(after, goal, Focus::BestAnd(None), tables, threads, budget))?;
    if best.bounds.lo.signum() >= given { Some(best.mv) } else { slip.refutation }
}
