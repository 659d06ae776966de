use super::{Context, Sheet, View, beside_table, flourish, paper};
use crate::action::Action;
use crate::ui::theme::{self, GAP};
use crate::ui::{Tone, Widget, icons};
use crate::viewport::Format;

pub(crate) fn view(context: Context<'_>, can_resume: bool) -> View {
    let new_game = Action::Open(Sheet::NewGame(context.usual_terms));
    let primary = |message, action| {
        Widget::button(context.say(message), Some(icons::PLAY), Tone::Primary, action).height(52.0)
    };
    let (mut buttons, first_focus) = if can_resume {
        let other = Widget::button(context.say("new-game"), None, Tone::Plain, new_game);
        (vec![primary("home-continue", Action::Resume), other], Action::Resume)
    } else {
        (vec![primary("new-game", new_game.clone())], new_game)
    };
    buttons.push(Widget::shared_row(
        GAP,
        [
            context.opens("how-to-play", Some(icons::BOOK), Sheet::Rules),
            context.opens("animals", Some(icons::LOTUS), Sheet::Animals),
        ],
    ));
    buttons.push(context.opens("settings", Some(icons::GLOBE), Sheet::Settings));
    let title = Widget::column(
        0.0,
        [
            Widget::text(context.say("title"), theme::TITLE.centred(), theme::RED),
            Widget::text(context.say("home-tagline"), theme::BODY.centred(), theme::FADED_INK),
        ],
    );
    let flourish = (context.height > 700.0 || context.format == Format::Wide).then(flourish);
    let panel = paper(
        context,
        372.0,
        [title].into_iter().chain(flourish).chain([Widget::column(GAP, buttons)]),
    );
    View { root: beside_table(context, panel), first_focus }
}
