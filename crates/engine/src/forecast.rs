//! What games are like under a rule set, from quick self-play.

use oanquan_rules::{Game, Rules, Side, Switch};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

use crate::Cancel;
use crate::budget::Exhausted;
use crate::goal::Goal;
use crate::key::{mix, stop_margin_for};
use crate::playout::play_on;

const GAMES: usize = 200;
/// A game is stopped and counted after so many plies.
const MAX_PLIES: usize = 300;
/// Rules drag if a quarter of the games last longer than this.
const LONG_PLIES: usize = 80;
/// Under rules that drag, no more games are played than the first so many, which show it.
const DRAG_GAMES: usize = 60;
/// A side is favoured if it wins this share of the games that are not drawn, in per cent.
const FAVOURED_PERCENT: usize = 60;
/// Its lead in wins must also be so many standard deviations.
const FAVOURED_DEVIATIONS: usize = 3;
const MAX_REMEDY_CHANGES: usize = 3;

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
    /// Plays up to 200 quick games, the same ones every time. None if it was cancelled.
    pub fn of(rules: Rules, cancel: &Cancel) -> Option<Self> {
        let drags = drags(rules, cancel).ok()?;
        let games = (0..if drags { DRAG_GAMES } else { GAMES })
            .map(|number| sample_game(rules, number, MAX_PLIES, cancel));
        let mut games: Vec<_> = games.collect::<Result<_, _>>().ok()?;
        games.sort_by_key(|game| game.plies);
        Some(Self {
            typical_moves: games[games.len() / 2].plies as u32,
            favours: favoured(&games),
            drags,
            remedy: if drags { remedy(rules, cancel).ok()? } else { None },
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

    /// Whether a quarter of the games last more than 80 moves.
    pub const fn drags(&self) -> bool {
        self.drags
    }

    /// For rules that drag, the rules with the fewest switches changed that do not. Of several, a
    /// preset comes first.
    pub const fn remedy(&self) -> Option<Rules> {
        self.remedy
    }
}

struct SampleGame {
    plies: usize,
    starters_margin: i16,
}

fn sample_game(
    rules: Rules,
    number: usize,
    max_plies: usize,
    cancel: &Cancel,
) -> Result<SampleGame, Exhausted> {
    if cancel.is_cancelled() {
        return Err(Exhausted);
    }
    // The starters alternate, so that sold fields do not pass for an advantage of moving first.
    let starter = Side::ALL[number % 2];
    let mut game = Game::from_position(oanquan_rules::Position::start_with(rules, starter));
    play_on(&mut game, Goal::PLAIN, max_plies, &mut Pcg64Mcg::seed_from_u64(mix(number as u64)));
    let starters_margin = stop_margin_for(game.position(), starter);
    Ok(SampleGame { plies: game.moves().len(), starters_margin })
}

fn drags(rules: Rules, cancel: &Cancel) -> Result<bool, Exhausted> {
    let mut long = 0;
    for number in 0..DRAG_GAMES {
        long += usize::from(sample_game(rules, number, LONG_PLIES + 1, cancel)?.plies > LONG_PLIES);
        if 4 * long >= DRAG_GAMES {
            return Ok(true);
        }
    }
    Ok(false)
}

fn favoured(games: &[SampleGame]) -> Option<Favoured> {
    let [won, lost] =
        [1, -1].map(|sign| games.iter().filter(|it| it.starters_margin.signum() == sign).count());
    let is_large = 100 * won.max(lost) >= FAVOURED_PERCENT * (won + lost);
    let is_sure = won.abs_diff(lost).pow(2) > FAVOURED_DEVIATIONS.pow(2) * (won + lost);
    (is_large && is_sure).then_some(if won > lost { Favoured::Starter } else { Favoured::Second })
}

fn remedy(rules: Rules, cancel: &Cancel) -> Result<Option<Rules>, Exhausted> {
    for changes in 1..=MAX_REMEDY_CHANGES {
        let mut candidates = changed(rules, changes);
        candidates.sort_by_key(|it| distance_from_a_preset(*it));
        for candidate in candidates {
            if !drags(candidate, cancel)? {
                return Ok(Some(candidate));
            }
        }
    }
    Ok(None)
}

/// Every valid rule set that differs in just so many switches. `sold` is a match's to set.
fn changed(rules: Rules, changes: usize) -> Vec<Rules> {
    let mut texts = vec![(rules.to_string(), 0)];
    for &switch in Switch::ALL.iter().filter(|&&switch| switch != Switch::Sold) {
        for index in 0..texts.len() {
            let (text, changed) = texts[index].clone();
            let values = switch.values().iter().filter(|&&value| value != rules.value(switch));
            let longer =
                values.map(|value| (format!("{text},{}={value}", switch.name()), changed + 1));
            texts.extend(longer.filter(|&(_, changed)| changed <= changes));
        }
    }
    // They go through the text, as a valid set may lie beyond one that is not.
    texts
        .iter()
        .filter(|(_, changed)| *changed == changes)
        .filter_map(|(text, _)| text.parse().ok())
        .collect()
}

fn distance_from_a_preset(rules: Rules) -> Option<usize> {
    let distance = |preset: &oanquan_rules::Preset| {
        Switch::ALL.iter().filter(|&&it| rules.value(it) != preset.rules().value(it)).count()
    };
    oanquan_rules::Preset::ALL.iter().map(distance).min()
}
