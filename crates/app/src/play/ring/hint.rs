//! A hint in a game for three or four: the idea, the pit, the direction. Nothing is proved here, so
//! it gives no reason beyond what the move itself does.

use oanquan_engine::Level;
use oanquan_rules::Move;
use oanquan_rules::ring::{Position, Step};

use super::RingSession;
use crate::play::Query;
use crate::play::coach::Hint;
use crate::text::Language;

pub(crate) fn hint_question<'a>(hint: &Hint, session: &'a RingSession) -> Option<Query<'a>> {
    (hint.asked() > 0 && hint.mv().is_none()).then(|| Query::Ring(session.game(), Level::Master))
}

/// None until it is asked for.
pub(crate) fn hint_words(hint: &Hint, session: &RingSession, language: Language) -> Option<String> {
    Some(language.say(match (hint.asked(), hint.mv()) {
        (0, _) => return None,
        (_, None) => "hint-thinking",
        (1, Some(mv)) => idea(session.game().position(), mv),
        (2, _) => "hint-pit",
        // Rows lie every way on the screen, so left and right would mislead.
        _ => "ring-hint-way",
    }))
}

/// The pits that a move captures, the quan among them, and the points that it gains.
fn gains(position: &Position, mv: Move) -> (usize, u8, i32) {
    let (mut pits, mut quan, mut points) = (0, 0, 0);
    let count = |step| {
        if let Step::Capture { stones, .. } = step {
            (pits, quan) = (pits + 1, quan + stones.quan);
            points += position.rules().base().points(stones);
        }
    };
    position.play_observed(mv, count).ok();
    (pits, quan, points)
}

/// The message that hints at a move without naming it.
fn idea(position: &Position, mv: Move) -> &'static str {
    let (pits, quan, points) = gains(position, mv);
    let outcome = position.play(mv).ok().and_then(|after| after.status().outcome());
    let wins_alone = outcome.is_some_and(|outcome| {
        position
            .players()
            .seats()
            .all(|seat| (outcome.place(seat) == 1) == (seat == position.turn()))
    });
    if wins_alone {
        "idea-finish"
    } else if quan > 0 {
        "idea-quan"
    } else if position.legal_moves().any(|other| gains(position, other).2 > points) {
        "idea-resist"
    } else {
        ["idea-quiet", "idea-capture", "idea-chain"][pits.min(2)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_idea_says_what_the_move_does() {
        for (position, mv, expected) in [
            ("0,0,1,0,0/0Q/1,0,0,0,0/0/1,0,0,0,0/0 1 32Q 20Q 20 0,0,0", "3R", "idea-finish"),
            ("0,0,1,0,0/0Q/1,0,0,0,0/0/1,0,0,0,0/0 1 2 50QQ 20 0,0,0", "3R", "idea-quan"),
            ("0,0,1,0,0/0Q/1,0,0,0,0/0/1,0,0,0,0/0 1 2 50QQ 20 0,0,0", "3L", "idea-resist"),
            ("1,0,0,2,0/0Q/1,0,0,0,0/0Q/1,0,0,0,0/0Q 1 30 20 20 0,0,0", "4L", "idea-resist"),
            ("0,0,0,1,0/0Q/1,0,0,0,0/0Q/1,0,0,0,0/0Q 1 32 20 20 0,0,0", "4L", "idea-quiet"),
        ] {
            let position = Position::parse(position, "players=3".parse().unwrap()).unwrap();
            assert_eq!(idea(&position, mv.parse().unwrap()), expected, "{position} {mv}");
        }
    }
}
