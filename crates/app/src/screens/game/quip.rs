//! What an animal says during a game.

use oanquan_rules::Turn;

use crate::play::Session;
use crate::text::Language;

/// A smaller capture draws no remark.
const WORTH_A_WORD: i32 = 8;
/// With nothing else to say, it muses once in so many of its turns.
const MUSES_EVERY: usize = 3;

/// What it says of the game as it stands: nothing, unless the player is to move or has won.
pub(super) fn quip(session: &Session, language: Language) -> Option<String> {
    let (game, side) = (session.game(), session.seats().lone_person()?.opponent());
    let animal = session.seats()[side].animal()?;
    let points = |back: usize| {
        let ply = game.moves().len().checked_sub(back)?;
        Some(Turn::of(&game.positions()[ply], game.moves()[ply])?.points())
    };
    let occasion = match (session.verdict(), points(1), points(2)) {
        (Some(verdict), ..) => {
            if verdict.winner()? == side {
                "cheer"
            } else {
                "beaten"
            }
        }
        _ if game.position().turn() == side => return None,
        (_, Some(own), Some(other)) if own.max(other) >= WORTH_A_WORD => {
            if own >= other {
                "cheer"
            } else {
                "sulk"
            }
        }
        (_, _, None) => "hello",
        _ if game.moves().len() / 2 % MUSES_EVERY == 1 => "muse",
        _ => return None,
    };
    Some(language.of_animal(animal, occasion))
}
