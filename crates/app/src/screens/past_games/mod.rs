//! The past games, the tally against each opponent, and the ways to bring in another game.

mod entry;
mod history;

pub(super) use history::History;

use super::common::{Action, CLOSE, Context, Sheet, Update, View, Widget, grid, note, page};
use super::editor::Editor;
use crate::play::Session;
use crate::shell::{Effect, Input};
use crate::ui::icons;
use crate::ui::theme::GAP;

const WIDTH: f32 = 760.0;
const IN_A_PAGE: usize = 20;

#[derive(Default)]
pub(crate) struct PastGames {
    /// None until the shell has sent the games.
    history: Option<History>,
    page: usize,
}

impl Update for PastGames {
    /// The page to turn to.
    type Message = usize;

    fn update(&mut self, page: usize) -> Option<Action> {
        self.page = page;
        Some(Action::Focus(CLOSE))
    }
}

impl Sheet for PastGames {
    fn view(&self, context: Context<'_>) -> View {
        match &self.history {
            Some(history) => list(history, self.page, context),
            None => sheet(0, std::iter::empty(), context),
        }
    }

    fn first_effect(&self) -> Option<Effect> {
        Some(Effect::ListGames)
    }

    fn receive(&mut self, answer: &Input) -> bool {
        let Input::PastGames(records) = answer else { return false };
        self.history = Some(History::new(records));
        true
    }
}

/// The player's own games, but for those that are under way again.
fn list(history: &History, number: usize, context: Context<'_>) -> View {
    let player = context.player();
    let under_way: Vec<_> = context.referee.games_of(player).filter_map(Session::id).collect();
    let mut games: Vec<_> = history.games.iter().enumerate().collect();
    games.retain(|(_, game)| {
        let goes_on = game.id().is_some_and(|id| under_way.contains(&id)) && !game.is_finished();
        game.belongs_to(player) && !goes_on
    });
    let listed = games.iter().skip(number * IN_A_PAGE).take(IN_A_PAGE);
    let listed = listed.map(|&(place, game)| entry::view(place, game, context));
    let turn_to = |message, number| context.button(message, None, PastGames::send(number));
    let newer = number.checked_sub(1).map(|newer| turn_to("past-newer", newer));
    let older = ((number + 1) * IN_A_PAGE < games.len()).then(|| turn_to("past-older", number + 1));
    let unreadable =
        context.language.say_with("past-unreadable", [("count", history.unreadable.into())]);
    let parts = [
        history.tally(player, context).filter(|_| number == 0),
        games.is_empty().then(|| note(context.say("past-none"))),
        (!games.is_empty()).then(|| grid(context.columns(WIDTH, 300.0), GAP - 2.0, listed)),
        (newer.is_some() || older.is_some())
            .then(|| Widget::shared_row(GAP, newer.into_iter().chain(older))),
        (history.unreadable > 0).then(|| note(unreadable)),
    ];
    sheet(number, parts.into_iter().flatten(), context)
}

fn sheet(number: usize, parts: impl Iterator<Item = Widget>, context: Context<'_>) -> View {
    let ways_in = [
        context.button("past-open", Some(icons::FOLDER), Effect::ChooseFile),
        context.button("past-paste", Some(icons::PASTE), Effect::Paste),
        context.button("editor", Some(icons::PENCIL), Action::visit(Editor::new)),
    ];
    let ways_in =
        Widget::row(GAP - 2.0, ways_in.map(|button| button.growing().shrinking())).wrapping();
    let body = Widget::column(context.gap(), [ways_in].into_iter().chain(parts));
    let root = page(
        context,
        WIDTH,
        context.say("past-games"),
        [Widget::scrolling(number.to_string(), body)],
    );
    View { root, first_focus: CLOSE }
}
