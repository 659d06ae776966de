//! The idea behind a good move, and what a careless one overlooks. Both come from the board alone.

use oanquan_rules::{Direction, Move, Position, Stones, Terms, Turn};

use crate::content::lessons::reply_taking_a_quan;
use crate::text::Language;

/// The coach lets smaller losses pass, or it would never stop talking.
const WORTH_A_WORD: i32 = 8;
/// More than any capture.
const WHOLE_GAME: i32 = 200;

/// The idea, the pit, the direction.
pub(crate) const MOST_HINTS: u8 = 3;

/// The first hint is the idea, the second the pit, the third the direction.
pub(crate) fn hint(
    position: &Position,
    mv: Move,
    terms: Terms,
    hints: u8,
    language: Language,
) -> String {
    language.say(match (hints, mv.direction()) {
        (0 | 1, _) => idea(position, mv, terms),
        (2, _) => "hint-pit",
        (_, Direction::Right) => "hint-right",
        (_, Direction::Left) => "hint-left",
    })
}

/// The message that hints at a move without naming it.
fn idea(position: &Position, mv: Move, terms: Terms) -> &'static str {
    let Some(turn) = Turn::of(position, mv) else { return "idea-quiet" };
    let others = || Turn::all(position).filter(|other| other.mv() != mv);
    let head_start = terms.bonus(turn.mover()) - terms.bonus(turn.mover().opponent());
    if turn.outcome().is_some_and(|end| end.margin(turn.mover()) + head_start > 0) {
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

/// What a look at the reply would have shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Oversight {
    /// The opponent can now end the game and win.
    AllowsFinish(Move),
    /// The opponent can now take these.
    AllowsCapture(Move, Stones),
    /// Another move would have won at once.
    MissesFinish,
    /// Another move would have taken these.
    MissesCapture(Stones),
}

fn gain(turn: &Turn) -> i32 {
    turn.outcome().map_or(turn.points(), |end| end.margin(turn.mover()).signum() * WHOLE_GAME)
}

fn sharpest_reply(turn: &Turn) -> Option<Turn> {
    Turn::all(&turn.after()).max_by_key(gain)
}

fn gain_after_reply(turn: &Turn) -> i32 {
    gain(turn) - sharpest_reply(turn).as_ref().map_or(0, gain)
}

/// None if no other move does much better, one reply on, or if the move ends the game.
pub(crate) fn oversight(position: &Position, mv: Move) -> Option<Oversight> {
    let played = Turn::of(position, mv)?;
    let reply = sharpest_reply(&played)?;
    let best = Turn::all(position).max_by_key(gain_after_reply)?;
    if gain_after_reply(&best) - gain_after_reply(&played) < WORTH_A_WORD {
        return None;
    }
    let allowed = gain(&reply) - sharpest_reply(&best).as_ref().map_or(0, gain);
    if best.wins() {
        Some(Oversight::MissesFinish)
    } else if reply.wins() {
        Some(Oversight::AllowsFinish(reply.mv()))
    } else if reply.points() > 0 && allowed >= best.points() - played.points() {
        Some(Oversight::AllowsCapture(reply.mv(), reply.taken()))
    } else {
        (best.points() > played.points()).then(|| Oversight::MissesCapture(best.taken()))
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

    #[test]
    fn the_coach_sees_one_reply_ahead() {
        let finish = Oversight::AllowsFinish("3R".parse().unwrap());
        let quan = Oversight::AllowsCapture("1R".parse().unwrap(), Stones { dan: 11, quan: 1 });
        for (position, mv, expected) in [
            ("start", "5R", Some(finish)),
            ("start", "3R", Some(quan)),
            ("start", "4R", None),
            ("0,3,0,6,1/2/0,2,1,2,0/0Q s 16 17Q 0", "2L", Some(Oversight::MissesFinish)),
        ] {
            let (position, mv) = at(position, mv);
            assert_eq!(oversight(&position, mv), expected, "{position} {mv}");
        }
    }
}
