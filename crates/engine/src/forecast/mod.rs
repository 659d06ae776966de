//! What games are like under a rule set, from quick self-play.

mod drag;
mod playout;

use oanquan_rules::Rules;
use serde::{Deserialize, Serialize};

use crate::Cancel;
use playout::Playout;

const GAMES: usize = 200;
/// A game is stopped and counted after so many plies.
const MAX_PLIES: usize = 300;
/// A side is favoured if it wins this share of the games that are not drawn, in per cent.
const FAVOURED_PERCENT: usize = 60;
/// Its lead in wins must also be so many standard deviations.
const FAVOURED_DEVIATIONS: usize = 3;

/// What games between two casual players are like under a rule set. The players look two plies
/// ahead, so this says nothing of who wins with best play.
///
/// ```
/// use oanquan_engine::{Cancel, Forecast};
/// use oanquan_rules::Preset;
///
/// let forecast = Forecast::of("ending=pits-empty".parse()?, &Cancel::default());
/// let forecast = forecast.expect("it was not cancelled");
/// assert!(forecast.drags());
/// assert_eq!(forecast.remedy(), Some(Preset::Folk.rules()));
/// # Ok::<(), oanquan_rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Forecast {
    typical_moves: u32,
    favours: Option<Favoured>,
    drags: bool,
    remedy: Option<Rules>,
}

/// The player who wins clearly more often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Favoured {
    /// The one who moves first.
    Starter,
    /// The other one.
    Second,
}

impl Forecast {
    /// Plays 200 quick games, the same ones every time. None if it was cancelled.
    pub fn of(rules: Rules, cancel: &Cancel) -> Option<Self> {
        let drags = drag::drags(rules, cancel).ok()?;
        let games = (0..GAMES).map(|number| Playout::play(rules, number, MAX_PLIES, cancel));
        let mut games: Vec<_> = games.collect::<Result<_, _>>().ok()?;
        games.sort_by_key(|game| game.plies);
        Some(Self {
            typical_moves: games[games.len() / 2].plies as u32,
            favours: favoured(&games),
            drags,
            remedy: if drags { drag::remedy(rules, cancel).ok()? } else { None },
        })
    }

    /// The median number of moves in a game, those of both sides together. A game is stopped at 300.
    pub const fn typical_moves(&self) -> u32 {
        self.typical_moves
    }

    /// Who wins at least 60% of the games that are not drawn, if the sample leaves no doubt of a lead.
    pub const fn favours(&self) -> Option<Favoured> {
        self.favours
    }

    /// Whether a fifth of the first 80 games last more than 70 moves.
    pub const fn drags(&self) -> bool {
        self.drags
    }

    /// For rules that drag, the rules with the fewest switches changed that do not. Of several, a
    /// preset comes first, and then the one with the fewest long games. At most two switches are
    /// changed, and `sold` is not.
    pub const fn remedy(&self) -> Option<Rules> {
        self.remedy
    }
}

fn favoured(games: &[Playout]) -> Option<Favoured> {
    let [won, lost] =
        [1, -1].map(|sign| games.iter().filter(|it| it.starters_margin.signum() == sign).count());
    let is_large = 100 * won.max(lost) >= FAVOURED_PERCENT * (won + lost);
    let is_sure = won.abs_diff(lost).pow(2) > FAVOURED_DEVIATIONS.pow(2) * (won + lost);
    (is_large && is_sure).then_some(if won > lost { Favoured::Starter } else { Favoured::Second })
}
