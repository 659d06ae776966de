use super::{Context, Sheet, heading, paper};
use crate::action::Action;
use crate::ui::theme::{self, GAP};
use crate::ui::{Tone, Widget, icons};

pub(super) fn view(context: Context<'_>) -> Widget {
    let Context { language, session, .. } = context;
    let terms = language.say_with(
        "menu-terms",
        [
            ("opponent", language.opponent(session.opponent()).into()),
            ("rules", language.rules(session.game().rules()).into()),
        ],
    );
    let plain =
        |message, icon, action| Widget::button(context.say(message), icon, Tone::Plain, action);
    let again = [
        plain("menu-restart", None, Action::Restart),
        context.opens("new-game", None, Sheet::NewGame(context.usual_terms)),
    ];
    let sheets = [
        context.opens("how-to-play", Some(icons::BOOK), Sheet::Rules),
        context.opens("settings", Some(icons::GLOBE), Sheet::Settings),
    ];
    let buttons = [
        context.closes("menu-resume"),
        Widget::shared_row(GAP, again),
        Widget::shared_row(GAP, sheets),
        plain("home", Some(icons::HOME), Action::GoHome),
    ];
    let terms = Widget::text(terms, theme::BODY.centred(), theme::FADED_INK);
    paper(context, 400.0, [heading(context.say("menu")), terms, Widget::column(GAP, buttons)])
}
