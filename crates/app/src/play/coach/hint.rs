//! A hint, in three steps: the idea, the pit, the direction. The last two say why.

use oanquan_engine::Merit;
use oanquan_rules::{Move, Position, Terms, Turn};

use super::Teller;
use super::oversight::result;
use crate::content::lessons::reply_taking_a_quan;
use crate::play::{Answer, Question};
use crate::text::paragraph_of;

pub(crate) const MOST_HINTS: u8 = 3;

/// What has been asked and found out in one position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hint {
    asked: u8,
    mv: Option<Move>,
    /// None until the engine has answered, which may be that it has nothing to name.
    merit: Option<Option<Merit>>,
}

impl Hint {
    /// For a position whose answer is known. By default, the Master is asked for it.
    pub(crate) fn towards(mv: Option<Move>) -> Self {
        Self { mv, ..Self::default() }
    }

    pub(crate) const fn asked(&self) -> u8 {
        self.asked
    }

    pub(crate) const fn mv(&self) -> Option<Move> {
        self.mv
    }

    pub(crate) fn ask(&mut self) {
        // An impatient second press must not give away more than the first would have.
        let most = if self.mv.is_some() { MOST_HINTS } else { 1 };
        self.asked = (self.asked + 1).min(most);
    }

    pub(crate) fn question(&self) -> Option<Question> {
        match (self.asked, self.mv, self.merit) {
            (1.., None, _) => Some(Question::Hint),
            (1.., Some(mv), None) => Some(Question::Explain(mv)),
            _ => None,
        }
    }

    pub(crate) fn take(&mut self, answer: Answer) {
        match answer {
            Answer::Move(mv) => self.mv = Some(mv),
            Answer::Merit(merit) => self.merit = Some(merit),
            _ => {}
        }
    }

    /// None until it is asked for.
    pub(crate) fn words(&self, position: &Position, teller: Teller<'_>) -> Option<String> {
        let Teller { session, language, orientation } = teller;
        let (mv, what) = match (self.asked, self.mv) {
            (0, _) => return None,
            (_, None) => return Some(language.say("hint-thinking")),
            (1, Some(mv)) => return Some(language.say(idea(position, mv, session.terms()))),
            (2, Some(mv)) => (mv, language.say("hint-pit")),
            (_, Some(mv)) => (mv, orientation.way(position.turn(), mv.direction(), language)),
        };
        let why = self.merit.map(|merit| teller.merit(position, mv, merit));
        Some(paragraph_of([what].into_iter().chain(why)))
    }
}

/// The message that hints at a move without naming it.
fn idea(position: &Position, mv: Move, terms: Terms) -> &'static str {
    let Some(turn) = Turn::of(position, mv) else { return "idea-quiet" };
    let others = || Turn::all(position).filter(|other| other.mv() != mv);
    if result(&turn, terms) == Some(1) {
        "idea-finish"
    } else if turn.taken().quan > 0 {
        "idea-quan"
    } else if others().any(|other| other.points() > turn.points()) {
        "idea-resist"
    } else if turn.captures() > 1 {
        "idea-chain"
    } else if turn.captures() > 0 {
        "idea-capture"
    } else if turn.forces_refill() {
        "idea-starve"
    } else if reply_taking_a_quan(&turn).is_none()
        && others().any(|other| reply_taking_a_quan(&other).is_some())
    {
        "idea-guard"
    } else {
        "idea-quiet"
    }
}

#[cfg(test)]
mod tests {
    use oanquan_rules::Rules;

    use super::*;

    fn at(position: &str, mv: &str) -> (Position, Move) {
        (Position::parse(position, Rules::STANDARD).unwrap(), mv.parse().unwrap())
    }

    #[test]
    fn an_idea_says_what_the_move_does() {
        for (position, mv, expected) in [
            ("0,3,0,6,1/2/0,2,1,2,0/0Q s 16 17Q 0", "5L", "idea-finish"),
            ("start", "5R", "idea-quan"),
            ("start", "4R", "idea-resist"),
            ("1,1,0,0,2/1Q/2,0,3,0,4/1Q s 17 18 0", "5R", "idea-chain"),
            ("2,0,2,1,0/1Q/0,0,4,0,3/1Q s 18 18 0", "1L", "idea-capture"),
            ("1,0,0,0,0/3Q/0,0,0,0,0/3Q s 21 22 0", "1R", "idea-starve"),
            ("0,1,3,1,0/0Q/0,0,2,1,2/0Q s 20 20 0", "2R", "idea-guard"),
        ] {
            let (position, mv) = at(position, mv);
            assert_eq!(idea(&position, mv, Terms::default()), expected, "{position} {mv}");
        }
        let (position, mv) = at("0,3,0,6,1/2/0,2,1,2,0/0Q s 16 17Q 0", "5L");
        let terms = Terms { swap: false, head_start: "north 40".parse().ok() };
        assert_eq!(idea(&position, mv, terms), "idea-quan", "that end is no win now");
    }
}
