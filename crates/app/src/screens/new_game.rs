use oanquan_rules::{Preset, Side};

use super::{Context, choice, heading, paper};
use crate::Opponent;
use crate::action::Action as AppAction;
use crate::session::Terms;
use crate::ui::theme::{self, GAP, MARGIN, TIGHT};
use crate::ui::{Tone, Widget, icons};
use crate::viewport::Format;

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
    let option = |label, chosen, action| Widget::option(label, chosen, AppAction::NewGame(action));
    let opponents = Opponent::all()
        .map(|who| option(language.opponent(who), who == terms.opponent, Action::Opponent(who)));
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
    let about = Widget::text(about, theme::SMALL, theme::FADED_INK).height(50.0);

    let opponents = choice(context.say("new-game-opponent"), 3, opponents);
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
    if context.format != Format::Low {
        return paper(context, 480.0, [heading, opponents, first, rules, buttons]);
    }
    let columns = [[opponents, first], [rules, buttons]]
        .map(|[above, below]| Widget::column(TIGHT, [above, Widget::spacer(), below]));
    paper(context, 780.0, [heading, Widget::shared_row(MARGIN, columns)])
}
