//! Who is proved to win under some rules, with best play.

use oanquan_engine::Engine;
use oanquan_rules::{Game, Rules};

use crate::screens::common::{Context, Widget, note};
use crate::text::paragraph_of;

pub(super) fn view(rules: Rules, context: Context<'_>) -> Widget {
    let (message, margin) = match proved_margin(rules) {
        Some(margin) if margin > 0 => ("rules-solved-starter", margin),
        Some(margin) if margin < 0 => ("rules-solved-second", -margin),
        // No stored start is a draw, or has its result proved and not its margin.
        _ => return note(context.say("rules-unsolved")),
    };
    let winner = context.language.say_with(message, [("margin", margin.into())]);
    note(paragraph_of([winner, context.say("rules-solved")]))
}

/// The starter's margin, if one opening forces it and no other can do better.
fn proved_margin(rules: Rules) -> Option<i32> {
    let openings = Engine::new().opening_values(&Game::new(rules))?;
    let margin = openings.iter().filter_map(|it| it.bounds.lo()).max()?;
    openings.iter().all(|it| it.bounds.hi().is_some_and(|hi| hi <= margin)).then_some(margin)
}
