use oanquan_rules::{Standing, Terms};
use serde::{Deserialize, Serialize};

/// What a game is played for. The default is a single game on even terms.
///
/// ```
/// use oanquan_engine::{Cancel, Engine, Level, Stakes};
/// use oanquan_rules::{Game, MatchLength, Rules, Standing, Terms};
///
/// let standing = Standing::new(MatchLength::Short);
/// let round = Game::new(standing.rules(Rules::STANDARD));
/// let stakes = Stakes::new(Terms::default(), Some(standing));
/// let mv = Engine::new().choose_for(&round, Level::Dog, 7, stakes, &Cancel::default());
/// assert!(mv.is_some_and(|mv| round.legal_moves().contains(mv)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Stakes {
    /// The swap and the head start.
    pub terms: Terms,
    /// If the game is a round of a match, where the match stood before it.
    pub standing: Option<Standing>,
}

impl Stakes {
    /// The stakes of a single game, or with a `standing`, of a round of a match.
    pub const fn new(terms: Terms, standing: Option<Standing>) -> Self {
        Self { terms, standing }
    }
}
