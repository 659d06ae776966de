//! A move that was not the answer, and the engine's reason why.

use oanquan_engine::{Cause, Judgement};
use oanquan_rules::{Game, Move};

use super::{Context, worth};
use crate::play::{Question, after_moves};
use crate::text::paragraph_of;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::screens) struct WrongMove {
    /// It ends with the move.
    game: Game,
    verdict: Option<Judgement>,
}

impl WrongMove {
    pub(in crate::screens) const fn last_of(game: Game) -> Self {
        Self { game, verdict: None }
    }

    fn ply(&self) -> usize {
        self.game.moves().len().saturating_sub(1)
    }

    pub(in crate::screens) fn question(&self) -> Option<(&Game, Question)> {
        self.verdict
            .is_none()
            .then(|| (&self.game, Question::Review { ply: self.ply(), next: None }))
    }

    /// Returns the moves that show the harm.
    pub(in crate::screens) fn take(&mut self, verdict: Judgement) -> Vec<Move> {
        self.verdict = Some(verdict);
        let shows_harm = matches!(verdict.cause, Some(Cause::Allows { .. }));
        if shows_harm { verdict.line.to_vec() } else { Vec::new() }
    }

    /// They do not give the answer away.
    pub(in crate::screens) fn words(&self, context: Context<'_>) -> String {
        let Some(verdict) = &self.verdict else { return context.say("review-thinking") };
        match verdict.cause {
            Some(_) => context.teller().cause(&after_moves(&self.game, self.ply()), verdict),
            None => paragraph_of([
                context.say("wrong-not-best"),
                worth::outlook(&verdict.played, verdict.side, context),
            ]),
        }
    }
}
