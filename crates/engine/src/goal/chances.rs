//! What a standing is worth: the chance of winning the match from it.

use std::collections::HashMap;

use oanquan_rules::{Side, Standing};

/// The worth of a match that is won. A drawn one is worth half.
const WON: i32 = 1_000_000;
const FIELD: i32 = Standing::WHOLE_FIELD_MARGIN;
/// South's margin in a later round, and how many rounds in a hundred are assumed to end so. The
/// players are taken to be equal. Only the order of the worths matters much, and that holds for any
/// such odds.
const ODDS: [(i32, i32); 5] = [(-FIELD, 30), (-1, 18), (0, 4), (1, 18), (FIELD, 30)];

/// What each way to end this round is worth to South: a loss by ten or more, a smaller loss, a
/// draw, a small win, and a win by ten or more.
pub(super) fn after_each_result(standing: Standing) -> [i32; 5] {
    let mut known = HashMap::new();
    ODDS.map(|(margin, _)| worth(standing.after_margin(Side::South, margin), &mut known))
}

fn worth(standing: Standing, known: &mut HashMap<Standing, i32>) -> i32 {
    if standing.is_over() {
        return standing.winner().map_or(WON / 2, |winner| [WON, 0][winner]);
    }
    if let Some(&worth) = known.get(&standing) {
        return worth;
    }
    let parts = ODDS
        .map(|(margin, times)| times * worth(standing.after_margin(Side::South, margin), known));
    let worth = parts.iter().sum::<i32>() / 100;
    known.insert(standing, worth);
    worth
}
