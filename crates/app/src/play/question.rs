//! Thinking is a message: what the computer is asked, and what it answers.

use oanquan_engine::{Cancel, Engine, Level, MoveAnalysis, MoveReview};
use oanquan_rules::{Game, Move};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Question {
    /// What does this level play?
    Move(Level),
    /// How good was the move after so many?
    Review(usize),
    /// What is each move worth?
    Analysis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Answer {
    Move(Move),
    Review(MoveReview),
    /// One for each legal move.
    Analysis([Option<MoveAnalysis>; 10]),
}

/// A question for the computer. It is told what a player would know, and a seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub(crate) id: u64,
    pub(crate) game: Game,
    pub(crate) question: Question,
    pub(crate) seed: u64,
}

/// The computer's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub(crate) id: u64,
    pub(crate) answer: Answer,
}

impl Request {
    /// Thinks, until done or cancelled. The game's own requests always get a reply.
    pub fn answer(&self, engine: &mut Engine, cancel: &Cancel) -> Option<Reply> {
        let (game, limit) = (&self.game, MoveReview::LIMIT);
        let answer = match self.question {
            Question::Move(level) => Answer::Move(engine.choose(game, level, self.seed, cancel)?),
            Question::Review(ply) => Answer::Review(engine.review_move(game, ply, limit, cancel)?),
            Question::Analysis => {
                let moves = engine.analyse(game, limit, cancel);
                Answer::Analysis(std::array::from_fn(|place| moves.get(place).copied()))
            }
        };
        Some(Reply { id: self.id, answer })
    }

    /// Whether endgame tables would help.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) const fn uses_tables(&self) -> bool {
        !matches!(self.question, Question::Move(level) if !matches!(level, Level::Master | Level::Turtle))
    }
}
