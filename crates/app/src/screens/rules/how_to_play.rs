//! How to play, as columns of topics.

use oanquan_rules::Rules;

use super::WIDTH;
use crate::screens::common::{Context, Widget, grid, note, prose, subheading};
use crate::text::how_to_play;
use crate::ui::theme::{MARGIN, TIGHT};

pub(in crate::screens) fn topics(rules: Rules, context: Context<'_>) -> Widget {
    let language = context.language;
    let topics = how_to_play(rules, language)
        .map(|(title, text)| Widget::column(TIGHT / 2.0, [subheading(title), prose(text)]));
    let the_match = [subheading(context.say("match")), prose(context.say("match-rules"))];
    let topics = topics.into_iter().chain([Widget::column(TIGHT / 2.0, the_match)]);
    let which = note(
        language
            .say_with("rules-shown", [("rules", context.preferences.describe_rules(rules).into())]),
    );
    let columns = context.columns(WIDTH, 300.0);
    let gap = if columns > 1 { MARGIN } else { context.gap() };
    Widget::column(context.gap(), [which, grid(columns, gap, topics)])
}
