//! A match. The latest round's record carries the earlier rounds in its tags, so that a whole match is
//! one file.

use std::fmt;

use oanquan_rules::{
    Game, MatchLength, Position, Record, Rules, Side, Standing, Termination, Terms, Verdict,
};

use super::{SIDE_NAMES, Session, is_usual_start, side_named};
use crate::play::tags::Tagged;

/// `short` or `long`.
const MATCH_TAG: &str = "Match";

fn round_tag(earlier: usize) -> String {
    format!("Round{}", earlier + 1)
}

/// Its text is who began, the moves, and how it ended if that was off the board: `north 3R 1L agreed`.
#[derive(Clone, Debug)]
pub(crate) struct Round {
    pub(crate) game: Game,
    pub(crate) termination: Option<Termination>,
}

impl Round {
    fn read(text: &str, rules: Rules) -> Option<Self> {
        let mut words = text.split_whitespace();
        let mut game = Game::from_position(Position::start_with(rules, side_named(words.next()?)?));
        let termination = words.clone().next_back().and_then(|word| word.parse().ok());
        if termination.is_some() {
            words.next_back();
        }
        for word in words {
            game.play(word.parse().ok()?).ok()?;
        }
        Some(Self { game, termination })
    }

    fn verdict(&self) -> Option<Verdict> {
        Verdict::of(&self.game, Terms::default(), self.termination)
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(SIDE_NAMES[self.game.start().turn()])?;
        self.game.moves().iter().try_for_each(|mv| write!(f, " {mv}"))?;
        self.termination.map_or(Ok(()), |termination| write!(f, " {termination}"))
    }
}

/// A match as it stood before its latest round.
#[derive(Clone, Debug)]
pub(super) struct Match {
    pub(super) earlier: Vec<Round>,
    standing: Standing,
}

impl Match {
    pub(super) fn new(length: MatchLength) -> Self {
        Self { earlier: Vec::new(), standing: Standing::new(length) }
    }

    /// None unless the tags hold a match that leads to the record's game.
    pub(super) fn read(record: &Record) -> Option<Self> {
        let (mut played, start) =
            (Self::new(record.tag(MATCH_TAG)?.parse().ok()?), record.game().start());
        while let Some(text) = record.tag(&round_tag(played.earlier.len())) {
            played.add(Round::read(text, played.standing.rules(start.rules()))?)?;
        }
        let fits = is_usual_start(start) && played.standing.rules(start.rules()) == start.rules();
        fits.then_some(played)
    }

    /// None if the round is not over, or is the last.
    fn add(&mut self, round: Round) -> Option<()> {
        self.standing = Some(self.standing.after(&round.verdict()?)).filter(|it| !it.is_over())?;
        self.earlier.push(round);
        Some(())
    }
}

impl Session {
    pub(super) fn set_match(&mut self, played: Option<Match>) {
        for earlier in 0..self.in_match.take().map_or(0, |old| old.earlier.len()) {
            self.remove_tag(&round_tag(earlier));
        }
        self.set_tag(MATCH_TAG, played.as_ref().map(|it| it.standing.length()));
        for (earlier, round) in played.iter().flat_map(|it| &it.earlier).enumerate() {
            self.set_tag(&round_tag(earlier), Some(round));
        }
        self.in_match = played;
    }

    /// How the match stood before this round.
    pub(crate) fn standing(&self) -> Option<Standing> {
        self.in_match.as_ref().map(|played| played.standing)
    }

    /// How the match stands, with this round too if it is over.
    pub(crate) fn standing_now(&self) -> Option<Standing> {
        let before = self.standing()?;
        Some(self.verdict().map_or(before, |verdict| before.after(&verdict)))
    }

    /// This round's number, from 1.
    pub(crate) fn round_number(&self) -> usize {
        self.in_match.as_ref().map_or(0, |played| played.earlier.len()) + 1
    }

    /// Whether the game is over, and so is any match.
    pub(crate) fn is_finished(&self) -> bool {
        self.standing_now().map_or(self.is_over(), Standing::is_over)
    }

    /// Who has won the whole game or match, or is ahead in the match.
    pub(crate) fn winner(&self) -> Option<Side> {
        match self.standing_now() {
            Some(standing) => Side::ALL.into_iter().find(|&side| standing.lead(side) > 0),
            None => self.verdict()?.winner(),
        }
    }

    /// Every round so far. A single game is one round.
    pub(crate) fn rounds(&self) -> impl Iterator<Item = Round> {
        let earlier = self.in_match.iter().flat_map(|played| played.earlier.iter().cloned());
        earlier.chain([self.latest_round()])
    }

    fn latest_round(&self) -> Round {
        Round { game: self.game().clone(), termination: self.termination() }
    }

    /// The match with its next round set up, if this one is over and there is another.
    pub(in crate::play) fn next_round(&self) -> Option<Self> {
        let (mut played, start) = (self.in_match.clone()?, self.game().start());
        played.add(self.latest_round())?;
        let start =
            Position::start_with(played.standing.rules(start.rules()), start.turn().opponent());
        let mut next = self.clone();
        next.set_game(Game::from_position(start));
        next.set_match(Some(played));
        Some(next)
    }

    /// The match as it stood at the end of the round with this number.
    pub(crate) fn at_round(&self, number: usize) -> Self {
        let mut then = self.clone();
        let Some(played) = &self.in_match else { return then };
        let Some(round) = number.checked_sub(1).and_then(|it| played.earlier.get(it)) else {
            return then;
        };
        let mut before = Match::new(played.standing.length());
        for earlier in &played.earlier[..number - 1] {
            before.add(earlier.clone());
        }
        then.set_match(Some(before));
        then.set_game(round.game.clone());
        if let Some(termination) = round.termination {
            then.terminate(termination);
        }
        then
    }
}
