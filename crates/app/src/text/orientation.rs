//! Pits and directions in a sentence, named as they lie on the screen.

use oanquan_rules::{Direction, Pit, Side};

use super::Language;

/// Where South's right hand points on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Orientation {
    Right,
    Up,
    Down,
}

impl Orientation {
    /// Of the messages for right, left, up and down, the one for a side's right or left.
    fn pick(self, side: Side, direction: Direction, messages: [&'static str; 4]) -> &'static str {
        let is_eastward = (side == Side::South) == (direction == Direction::Right);
        let [east, west] = match self {
            Self::Right => [0, 1],
            Self::Up => [2, 3],
            Self::Down => [3, 2],
        };
        messages[if is_eastward { east } else { west }]
    }

    /// Such as "pit 4" or "the top quan pit", for the player on this side.
    pub(crate) fn place(self, pit: Pit, player: Side, language: Language) -> String {
        let Some(number) = pit.number() else {
            let ends = ["place-right", "place-left", "place-top", "place-bottom"];
            return language.say(self.pick(pit.side(), Direction::Right, ends));
        };
        let message = if pit.side() == player { "place-own" } else { "place-across" };
        language.say_with(message, [("number", number.into())])
    }

    /// Such as "the top quan".
    pub(crate) fn quan(self, pit: Pit, language: Language) -> String {
        let quan = ["place-right-quan", "place-left-quan", "place-top-quan", "place-bottom-quan"];
        language.say(self.pick(pit.side(), Direction::Right, quan))
    }

    /// Says which way to sow. On a board that lies across, that is by the mover's own hands.
    pub(crate) fn way(self, mover: Side, direction: Direction, language: Language) -> String {
        let side = if self == Self::Right { Side::South } else { mover };
        language.say(self.pick(
            side,
            direction,
            ["hint-right", "hint-left", "hint-up", "hint-down"],
        ))
    }
}
