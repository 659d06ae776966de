//! The title and the main menu.

use super::common::{Action, Context, View, Widget, beside_table, flourish, grid, paper};
use super::ladder::Ladder;
use super::lesson::LessonScreen;
use super::lessons::Lessons;
use super::new_game::NewGame;
use super::past_games::PastGames;
use super::puzzles::Puzzles;
use super::rules::{RulesSheet, Tab};
use super::rung::RungCard;
use super::settings::Settings;
use crate::ui::theme::GAP;
use crate::ui::{Format, Id, Tone, icons, theme};

pub(crate) fn view(context: Context<'_>) -> View {
    let lesson = context.progress.next_lesson().filter(|_| !context.referee.has_game());
    let ladder = Action::open(|_| Ladder);
    let (message, action) = match (context.referee.is_under_way(), lesson) {
        (true, _) => ("home-continue", Action::Resume),
        (false, Some(lesson)) if lesson.number() == 1 => {
            ("home-learn", LessonScreen::start(lesson))
        }
        (false, Some(lesson)) => ("lesson-next", LessonScreen::start(lesson)),
        (false, None) => ("home-climb", RungCard::open(context.progress.next_rung())),
    };
    let first_focus = Id::new("primary");
    let primary =
        Widget::button(first_focus, context.say(message), Some(icons::PLAY), Tone::Primary, action);
    let others = [
        context.button("ladder", Some(icons::PATH), ladder),
        context.button("new-game", Some(icons::FROM_ABOVE), Action::open(NewGame::new)),
        context.button("lessons", Some(icons::SPROUT), Action::open(|_| Lessons)),
        context.button("puzzles", Some(icons::RIDDLE), Action::open(|_| Puzzles)),
    ];
    let lesser = [
        context.button("rules", Some(icons::BOOK), Action::open(|_| RulesSheet(Tab::HowToPlay))),
        context.button("past-games", Some(icons::CHART), Action::open(|_| PastGames::default())),
    ];
    let is_tall = context.size.y > 700.0 || context.format == Format::Wide;

    let mut buttons = vec![primary.at_least(52.0), grid(2, GAP - 2.0, others)];
    if is_tall || context.text_scale() > 1.0 {
        buttons.push(grid(2, GAP - 2.0, lesser));
        buttons.push(context.button("settings", Some(icons::GLOBE), Action::open(|_| Settings)));
    } else {
        let settings = context.icon_button("settings", icons::GLOBE, Action::open(|_| Settings));
        buttons.push(Widget::shared_row(GAP - 2.0, lesser).holding([settings]));
    }
    let title = [
        Widget::one_line(context.say("title"), theme::TITLE.centred(), theme::RED).unscaled(),
        Widget::text(context.say("home-tagline"), theme::BODY.centred(), theme::FADED_INK),
    ];
    let parts = [Widget::column(0.0, title)].into_iter().chain(is_tall.then(flourish));
    let body = Widget::column(context.gap(), parts.chain([Widget::column(GAP - 2.0, buttons)]));
    let panel = paper(context, 422.0, [Widget::scrolling("home", body)]);
    View { root: beside_table(context, panel), first_focus }
}
