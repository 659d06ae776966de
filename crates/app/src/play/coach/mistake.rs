//! A position in which a player went wrong, kept to be tried again.

use std::fmt;
use std::str::FromStr;

use oanquan_engine::{Grade, Judgement};
use oanquan_rules::{Game, Move, Position, Rules, Side};

use crate::play::{Filed, PersonId, Session};

/// More from one game would crowd out those of the others.
const MOST_FROM_A_GAME: usize = 3;

/// Its text is `RULES | POSITION | MOVE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// South is to move.
    pub(crate) position: Position,
    /// It is proved better than every other move.
    pub(crate) best: Move,
}

impl Mistake {
    fn new(position: Position, best: Move) -> Self {
        let game = Game::from_position(position);
        let game = if position.turn() == Side::South { game } else { game.turned() };
        Self { position: *game.start(), best }
    }

    /// The costliest of each person's, in a game that was played on this device.
    pub(crate) fn all_in(session: &Session, verdicts: &[Judgement]) -> Vec<(PersonId, Self)> {
        if session.is_imported() || session.date().is_none() {
            return Vec::new();
        }
        let mut made: Vec<_> = verdicts.iter().zip(session.game().positions()).collect();
        made.retain(|(verdict, _)| verdict.grade >= Grade::Mistake && verdict.is_only_best);
        made.sort_by_key(|(verdict, _)| std::cmp::Reverse(verdict.lost));
        let people =
            Side::ALL.into_iter().filter_map(|side| Some((side, session.seats()[side].person()?)));
        let mistakes = people.flat_map(|(side, person)| {
            let own = made.iter().filter(move |(verdict, _)| verdict.side == side);
            own.take(MOST_FROM_A_GAME)
                .map(move |&(verdict, &position)| (person, Self::new(position, verdict.best.mv)))
        });
        mistakes.collect()
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} | {} | {}", self.position.rules(), self.position, self.best)
    }
}

impl FromStr for Mistake {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let [rules, position, best] = text.split(" | ").collect::<Vec<_>>()[..] else {
            return Err(());
        };
        let position =
            Position::parse(position, rules.parse::<Rules>().map_err(drop)?).map_err(drop)?;
        let mistake = Self::new(position, best.parse().map_err(drop)?);
        // Under any other text, a try would be noted for another entry than this one.
        (position.legal_moves().contains(mistake.best) && mistake.to_string() == text)
            .then_some(mistake)
            .ok_or(())
    }
}
