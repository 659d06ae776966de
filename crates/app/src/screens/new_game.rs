use oanquan_rules::{Preset, Side};

use super::{Context, choice, heading, paper};
use crate::action::Action as AppAction;
use crate::session::Terms;
use crate::ui::theme::{self, GAP, MARGIN, TIGHT};
use crate::ui::{Tone, Widget, icons};
use crate::viewport::Format;
use crate::{Opponent, animals};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Opponent(Opponent),
    First(Side),
    Preset(Preset),
}

impl Action {
    pub(crate) fn apply(self, terms: &mut Terms) {
        match self {
            Self::Opponent(opponent) => terms.opponent = opponent,
            Self::First(side) => terms.first = side,
            Self::Preset(preset) => terms.rules = preset.rules(),
        }
    }
}

pub(super) fn view(terms: Terms, context: Context<'_>) -> Widget {
    let language = context.language;
    let option =
        |label, chosen, action| Widget::option(label, None, chosen, AppAction::NewGame(action));
    let opponents = Opponent::all().map(|who| {
        let choose = AppAction::NewGame(Action::Opponent(who));
        Widget::option(
            language.opponent(who),
            animals::playing_as(who),
            who == terms.opponent,
            choose,
        )
    });
    let sides = Side::ALL.map(|side| {
        option(language.seat(terms.opponent, side), side == terms.first, Action::First(side))
    });
    let presets = Preset::ALL.iter().map(|&preset| {
        option(
            language.rules(preset.rules()),
            preset.rules() == terms.rules,
            Action::Preset(preset),
        )
    });
    let about = match terms.rules.preset() {
        Some(preset) => context.say(&format!("about-{}", preset.name())),
        None => terms.rules.to_string(),
    };
    // The description keeps its room, so that nothing jumps when another preset is chosen.
    let about = Widget::text(about, theme::SMALL, theme::FADED_INK)
        .height(if context.format == Format::Upright { 34.0 } else { 50.0 });

    let opponents = choice(context.say("new-game-opponent"), 2, opponents);
    let fair = Widget::text(context.say("new-game-fair"), theme::SMALL, theme::FADED_INK);
    let opponents = Widget::column(TIGHT, [opponents, fair]);
    let first = choice(context.say("new-game-first"), 2, sides);
    let rules = Widget::column(TIGHT, [choice(context.say("new-game-rules"), 3, presets), about]);
    let buttons = Widget::shared_row(
        GAP,
        [
            Widget::button(context.say("back"), None, Tone::Plain, AppAction::CloseSheet),
            Widget::button(
                context.say("new-game-start"),
                Some(icons::PLAY),
                Tone::Primary,
                AppAction::Begin(terms),
            ),
        ],
    );
    let heading = heading(context.say("new-game"));
    if context.format == Format::Upright || context.height > 660.0 {
        return paper(context, 480.0, [heading, opponents, first, rules, buttons]);
    }
    let left = Widget::column(TIGHT, [opponents, first]);
    let right = Widget::column(TIGHT, [heading, rules, Widget::spacer(), buttons]);
    paper(context, 780.0, [Widget::shared_row(MARGIN, [left, right])])
}
