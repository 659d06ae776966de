//! Which themes a solution shows.

use oanquan_engine::Theme;
use oanquan_rules::{Game, Position, Setup, Side, StopReason, Turn};

use crate::captures::largest_capture;
use crate::judge::{Judge, Unproved};
use crate::solution::Solution;

const LONG_RELAY: u32 = 4;
const FULL_LAP_DAN: u8 = 12;
const MIN_SACRIFICE_POINTS: i32 = 5;

/// The themes of a solution, the most important first.
pub(crate) fn detect(solution: &Solution, judge: Judge) -> Result<Vec<Theme>, Unproved> {
    let (game, turns) = (&solution.game, solution.turns().collect::<Vec<_>>());
    let solver = |does: fn(&Turn) -> bool| turns.iter().step_by(2).any(does);
    let margin = game.status().outcome().map(|outcome| outcome.margin(Side::South));
    // A protected pit in the last turn of the game seldom matters to the solution.
    let before_the_end = &turns[..turns.len() - usize::from(game.is_over())];
    let meets_protection = |turn: &Turn| matches!(turn.stop(), Some(StopReason::Protected(_)));
    let themes = [
        (Theme::ForcedBorrowing, solver(Turn::forces_borrowing)),
        (Theme::Sacrifice, has_sacrifice(game, &turns)),
        (Theme::Zugzwang, has_zugzwang(game, judge)?),
        (Theme::StarveTheRow, solver(Turn::forces_refill)),
        (Theme::QuietMove, turns[0].points() == 0 && largest_capture(game.start()) > 0),
        (Theme::FullLap, solver(|turn| turn.largest_handful() >= FULL_LAP_DAN)),
        (Theme::ProtectedPit, before_the_end.iter().any(meets_protection)),
        (Theme::LongRelay, solver(|turn| turn.relays() >= LONG_RELAY)),
        (Theme::Chain, solver(|turn| turn.captures() >= 2)),
        (Theme::WinByOne, margin == Some(1)),
        (Theme::TakeTheQuan, solver(Turn::takes_quan)),
    ];
    Ok(themes.into_iter().filter_map(|(theme, is_shown)| is_shown.then_some(theme)).collect())
}

/// Whether the solver lets the defence take a large capture, and more than the solver just took,
/// though another move would have offered less.
fn has_sacrifice(game: &Game, turns: &[Turn]) -> bool {
    turns.chunks_exact(2).zip(game.positions().iter().step_by(2)).any(|(pair, before)| {
        let (taken, given) = (pair[0].points(), pair[1].points());
        let offers_less = |next: Position| !next.is_over() && largest_capture(&next) < given;
        given >= MIN_SACRIFICE_POINTS
            && given > taken
            && before.successors().any(|(_, next)| offers_less(next))
    })
}

/// After some move of the solver's, the win would be gone if the defender could pass.
fn has_zugzwang(game: &Game, judge: Judge) -> Result<bool, Unproved> {
    for position in game.positions().iter().skip(1).step_by(2).filter(|at| !at.is_over()) {
        let setup = Setup { turn: Side::South, ..position.setup() };
        // If passing would make the solver refill, the board changes too, so it shows nothing.
        let passed = Position::new(setup, position.rules()).ok();
        if let Some(passed) = passed.filter(|passed| passed.setup() == setup && !passed.is_over())
            && !judge.wins(&Game::from_position(passed))?
        {
            return Ok(true);
        }
    }
    Ok(false)
}

#[cfg(test)]
mod tests {
    use oanquan_rules::Rules;

    use super::*;

    #[test]
    fn each_theme_is_found_where_it_shows_and_nowhere_else() {
        let cases = [
            ("1,1,0,0,0/6Q/0,0,1,0,1/3 s 12Q 25 0", "take-the-quan"),
            // The chain stops at the protected west pit, but the game is over by then.
            ("0,1,1,0,0/10Q/0,2,0,1,1/1 s 18 15Q 0", "chain take-the-quan"),
            // 3L takes nothing, and lets North take 8.
            ("2,0,2,7,0/7Q/1,2,0,1,0/1 s 15 12Q 0", "sacrifice quiet-move take-the-quan"),
            // After 2R, North's only dân must leave the pit that shields the quan.
            ("0,2,1,1,0/0/0,0,0,0,1/2Q s 9Q 34 0", "zugzwang quiet-move take-the-quan"),
            // North's 3R would take the four dân in the west pit.
            ("2,6,1,0,2/9Q/0,1,0,0,0/4 s 6 19Q 0", "quiet-move protected-pit take-the-quan"),
            // The last move sows 15, picks up seven times, and takes four pits.
            ("2,0,15,1,0/6Q/0,0,1,0,0/7Q s 4 14 0", "full-lap long-relay chain take-the-quan"),
            // The largest handful is 11.
            ("1,1,11,0,0/10Q/0,2,0,0,0/0 s 10 15Q 0", "zugzwang quiet-move take-the-quan"),
            // North has four dân, and then thirteen.
            (
                "1,0,1,0,0/5/0,0,0,0,0/11Q s 28 4Q 0",
                "forced-borrowing starve-the-row quiet-move take-the-quan",
            ),
            ("1,0,0,1,3/7/0,0,0,0,0/12Q s 13 13Q 0", "starve-the-row quiet-move take-the-quan"),
            ("1,0,0,8,5/8/0,1,1,0,0/8Q s 4 14Q 0", "win-by-one take-the-quan"),
        ];
        for (position, expected) in cases {
            let position = Position::parse(position, Rules::STANDARD).unwrap();
            let solution = Solution::find(&position, Judge::COMPOSING).unwrap();
            let themes = detect(&solution, Judge::COMPOSING).unwrap();
            assert!(themes.iter().map(|theme| theme.name()).eq(expected.split(' ')), "{position}");
        }
    }
}
