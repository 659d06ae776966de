//! How games go under some rules, from the computer's quick games against itself.

use oanquan_engine::Favoured;
use oanquan_rules::Rules;

use crate::content::switches;
use crate::screens::common::{Action, Context, Widget, note, prose};
use crate::text::paragraph_of;
use crate::ui::theme::{CREAM, GAP, INK, RED, TIGHT};
use crate::ui::{Backing, theme};

/// `choose` is what taking other rules instead does.
pub(super) fn view(rules: Rules, choose: impl Fn(Rules) -> Action, context: Context<'_>) -> Widget {
    let language = context.language;
    let forecast = context.forecasts.iter().find(|(known, _)| *known == rules).map(|(_, it)| it);
    let words = forecast.map_or_else(
        || context.say("forecast-thinking"),
        |forecast| {
            let side = match forecast.favours() {
                Some(Favoured::Starter) => "forecast-starter",
                Some(_) => "forecast-second",
                None => "forecast-even",
            };
            let length =
                language.say_with("forecast-length", [("moves", forecast.typical_moves().into())]);
            paragraph_of([length, context.say(side)])
        },
    );
    let mut parts = vec![
        // Or it would seem to contradict what is proved of best play.
        Widget::text(context.say("forecast-casual"), theme::STRONG, INK),
        // It keeps its room, so that nothing jumps when the forecast arrives.
        prose(words).announced().at_least(40.0 * context.text_scale()),
        note(context.say("forecast-about")),
    ];
    if let Some(forecast) = forecast.filter(|it| it.drags()) {
        parts.push(Widget::text(context.say("forecast-drags"), theme::STRONG, RED).announced());
        if let Some(remedy) = forecast.remedy() {
            let changes = switches::offered().filter(|&it| remedy.value(it) != rules.value(it));
            let changes = changes.map(|switch| language.switch_value(switch, remedy.value(switch)));
            parts.push(prose(paragraph_of(
                [context.say("forecast-remedy")].into_iter().chain(changes),
            )));
            parts.push(context.button("forecast-take", None, choose(remedy)));
        }
    }
    Widget::column(TIGHT, parts).padded(GAP, GAP - 2.0).on(Backing::Patch(CREAM))
}
