//! Why a move did not do what was asked, from what it did.

use oanquan_rules::{Direction, Side, StopReason, Turn};

use crate::content::Parsed;
use crate::content::lessons::Goal;
use crate::text::Language;

/// What the move did.
fn account(turn: &Turn, language: Language) -> String {
    let taken = turn.taken();
    let message = match (taken.quan, taken.dan, turn.stop()) {
        (1.., ..) => "wrong-took-quan",
        (_, 1.., _) => "wrong-took-dan",
        (.., Some(StopReason::QuanPit(_))) => "wrong-met-quan-pit",
        (.., Some(StopReason::Protected(_))) => "wrong-met-protected",
        _ => "wrong-met-two-empty",
    };
    language.say_with(message, [("dan", taken.dan.into())])
}

/// What it lacked.
fn shortfall(turn: &Turn, goal: Goal, language: Language) -> String {
    let counted = |message, count: u32| language.say_with(message, [("count", count.into())]);
    match goal {
        Goal::Move(Parsed(wanted)) if wanted.number() != turn.mv().number() => {
            language.say("wrong-pit")
        }
        Goal::Move(_) if turn.mv().direction() == Direction::Left => {
            language.say("wrong-went-left")
        }
        Goal::Move(_) => language.say("wrong-went-right"),
        Goal::Lands(_) => language.say("wrong-landing"),
        Goal::Relays(_) => counted("wrong-relays", turn.relays()),
        Goal::TwoEmpty => language.say("wrong-stop"),
        Goal::Captures(least) => language.say_with("wrong-points", [("dan", least.into())]),
        Goal::Chain(_) if turn.captures() > 0 => language.say("wrong-no-chain"),
        Goal::Chain(_) => language.say("wrong-no-capture"),
        Goal::Quan => language.say("wrong-no-quan"),
        Goal::Starve => language.say("wrong-row-not-empty"),
        Goal::Win => match turn.outcome() {
            Some(outcome) => {
                let [own, other] = Side::ALL.map(|side| outcome.tally(side).total());
                language.say_with("wrong-count", [("own", own.into()), ("other", other.into())])
            }
            None => language.say("wrong-not-over"),
        },
        Goal::Safe => language.say("wrong-left-quan"),
        Goal::Wins(_) | Goal::Best(_) => language.say("wrong-not-best"),
    }
}

pub(super) fn explain(turn: &Turn, goal: Goal, language: Language) -> [String; 2] {
    [account(turn, language), shortfall(turn, goal, language)]
}
