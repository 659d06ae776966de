//! The menu of a game.

use super::common::{Action, CLOSE, Context, Sheet, View, Widget, grid, heading, paper};
use super::game_rules::GameRules;
use super::new_game::NewGame;
use super::review::ReviewScreen;
use super::settings::Settings;
use crate::ui::theme::GAP;
use crate::ui::{icons, theme};

const WIDTH: f32 = 440.0;

pub(crate) struct Menu;

impl Sheet for Menu {
    fn view(&self, context: Context<'_>) -> View {
        let Context { language, session, .. } = context;
        let terms = language.say_with(
            "menu-terms",
            [
                ("opponent", session.opponent().label(language).into()),
                ("rules", language.rules(session.game().rules()).into()),
            ],
        );
        let buttons = [
            context.button("menu-restart", Some(icons::UNDO), Action::restart()),
            context.button("new-game", Some(icons::FROM_ABOVE), Action::open(NewGame::new)),
            context.button(
                "moves",
                Some(icons::LIST),
                Action::Several(vec![Action::CloseSheet, ReviewScreen::of_the_moves()]),
            ),
            context.button("how-to-play", Some(icons::BOOK), Action::open(|_| GameRules)),
            context.button("settings", Some(icons::GLOBE), Action::open(|_| Settings)),
            context.button("home", Some(icons::HOME), Action::GoHome),
        ];
        let terms = Widget::text(terms, theme::BODY.centred(), theme::FADED_INK);
        let buttons = grid(context.columns(WIDTH, 145.0).min(2), GAP, buttons);
        let body = Widget::scrolling("menu", Widget::column(context.gap(), [terms, buttons]));
        let parts = [heading(context.say("menu")), body, context.closes("menu-resume")];
        View { root: paper(context, WIDTH, parts), first_focus: CLOSE }
    }
}
