//! Thinking is a message: what the computer is asked, and what it answers.

use oanquan_engine::{Cancel, Engine, Forecast, Judgement, Level, Merit, MoveAnalysis, Stakes};
use oanquan_rules::{Game, Move, ring};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Question {
    /// What does this level do on its turn?
    Move(Level),
    /// What is the best move?
    Hint,
    /// What is this move good for?
    Explain(Move),
    /// How good was the move after so many, given the verdict on the next?
    Review { ply: usize, next: Option<Judgement> },
    /// What is each move worth?
    Analysis,
    /// How do games go under the game's rules?
    Forecast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Answer {
    Move(Move),
    Swap,
    Resignation,
    Forecast(Forecast),
    Merit(Option<Merit>),
    Review(Judgement),
    /// One for each legal move, the best first.
    Analysis([Option<MoveAnalysis>; 10]),
}

/// What a screen wants to know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Query<'a> {
    Two(&'a Game, Question, Stakes),
    /// What does this level play? Nothing else is asked of a game for three or four.
    Ring(&'a ring::Game, Level),
}

/// A [`Query`] with its own copy of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Task {
    Two(Game, Question, Stakes),
    Ring(ring::Game, Level),
}

/// A question for the computer. It is told what a player would know, and a seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub(crate) id: u64,
    task: Task,
    pub(crate) seed: u64,
}

/// The computer's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub(crate) id: u64,
    pub(crate) answer: Answer,
}

impl Request {
    pub(crate) fn new(id: u64, query: Query<'_>, seed: u64) -> Self {
        let task = match query {
            Query::Two(game, question, stakes) => Task::Two(game.clone(), question, stakes),
            Query::Ring(game, level) => Task::Ring(game.clone(), level),
        };
        Self { id, task, seed }
    }

    pub(crate) const fn query(&self) -> Query<'_> {
        match self.task {
            Task::Two(ref game, question, stakes) => Query::Two(game, question, stakes),
            Task::Ring(ref game, level) => Query::Ring(game, level),
        }
    }

    /// Thinks, until done or cancelled. The game's own requests always get a reply.
    pub fn answer(&self, engine: &mut Engine, cancel: &Cancel) -> Option<Reply> {
        let Self { id, seed, .. } = *self;
        let (game, question, stakes) = match self.query() {
            Query::Two(game, question, stakes) => (game, question, stakes),
            Query::Ring(game, level) => {
                let mv = engine.choose_in_ring(game, level, seed, cancel)?;
                return Some(Reply { id, answer: Answer::Move(mv) });
            }
        };
        let may_swap = stakes.terms.swap && game.moves().len() == 1;
        let answer = match question {
            Question::Move(level)
                if may_swap && engine.takes_swap(game, level, seed, stakes, cancel) =>
            {
                Answer::Swap
            }
            Question::Move(level) if engine.resigns(game, level, stakes, cancel) => {
                Answer::Resignation
            }
            Question::Move(level) => {
                Answer::Move(engine.choose_for(game, level, seed, stakes, cancel)?)
            }
            Question::Hint => {
                Answer::Move(engine.choose_for(game, Level::Master, seed, stakes, cancel)?)
            }
            Question::Explain(mv) => Answer::Merit(engine.explain(game, mv, stakes, cancel)),
            Question::Review { ply, next } => {
                Answer::Review(engine.judge(game, ply, next.as_ref(), stakes, cancel)?)
            }
            Question::Analysis => {
                let moves = engine.rank_moves(game, stakes, cancel);
                Answer::Analysis(std::array::from_fn(|place| moves.get(place).copied()))
            }
            Question::Forecast => Answer::Forecast(Forecast::of(game.rules(), cancel)?),
        };
        Some(Reply { id, answer })
    }

    /// The rules that endgame tables would help with.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn rules_for_tables(&self) -> Option<oanquan_rules::Rules> {
        let Query::Two(game, question, _) = self.query() else { return None };
        let uses_tables = match question {
            Question::Move(level) => matches!(level, Level::Master | Level::Turtle),
            Question::Forecast => false,
            Question::Hint
            | Question::Explain(_)
            | Question::Review { .. }
            | Question::Analysis => true,
        };
        uses_tables.then(|| game.rules())
    }
}
