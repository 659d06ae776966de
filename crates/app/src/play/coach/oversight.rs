//! What a careless move overlooks, from the board alone and one reply ahead.

use oanquan_rules::{Move, Position, Stones, Terms, Turn};

/// The coach lets smaller losses pass, or it would never stop talking.
const WORTH_A_WORD: i32 = 8;
/// More than any capture.
const WHOLE_GAME: i32 = 200;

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

/// How a game that the turn ends comes out for its mover, with any head start: 1, 0 or −1.
pub(super) fn result(turn: &Turn, terms: Terms) -> Option<i32> {
    let head_start = terms.bonus(turn.mover()) - terms.bonus(turn.mover().opponent());
    turn.outcome().map(|end| (end.margin(turn.mover()) + head_start).signum())
}

/// None if no other move does much better, one reply on, or if the move ends the game.
pub(crate) fn oversight(position: &Position, mv: Move, terms: Terms) -> Option<Oversight> {
    let gain = |turn: &Turn| result(turn, terms).map_or(turn.points(), |it| it * WHOLE_GAME);
    let sharpest_reply = |turn: &Turn| Turn::all(&turn.after()).max_by_key(gain);
    let given = |turn: &Turn| sharpest_reply(turn).as_ref().map_or(0, gain);
    let played = Turn::of(position, mv)?;
    let reply = sharpest_reply(&played)?;
    let best = Turn::all(position).max_by_key(|turn| gain(turn) - given(turn))?;
    let (missed, allowed) = (gain(&best) - gain(&played), given(&played) - given(&best));
    if missed + allowed < WORTH_A_WORD {
        None
    } else if result(&best, terms) == Some(1) {
        Some(Oversight::MissesFinish)
    } else if result(&reply, terms) == Some(1) {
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
            assert_eq!(oversight(&position, mv, Terms::default()), expected, "{position} {mv}");
        }
        let (position, mv) = at("start", "5R");
        let terms = Terms { swap: false, head_start: "south 40".parse().ok() };
        assert_ne!(oversight(&position, mv, terms), Some(finish), "that end is no win for North");
    }
}
