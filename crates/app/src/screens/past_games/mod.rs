//! The past games, the tally against each opponent, and the ways to bring in another game.

mod entry;
mod history;

pub(super) use history::History;

use super::common::{Action, CLOSE, Context, Sheet, Update, View, Widget, grid, note, page};
use super::editor::Editor;
use crate::play::{AnySession, Filed};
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
    /// Whether it lists the deleted games, and not the others.
    is_bin: bool,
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
        let list = self.history.iter().flat_map(|history| self.list(history, context));
        let (title, top) = match self.is_bin {
            true => ("past-deleted", note(context.say("past-deleted-about"))),
            false => ("past-games", ways_in(context)),
        };
        let body = Widget::column(context.gap(), [top].into_iter().chain(list));
        let body = Widget::scrolling(self.page.to_string(), body);
        View { root: page(context, WIDTH, context.say(title), [body]), first_focus: CLOSE }
    }

    fn first_effect(&self) -> Option<Effect> {
        Some(Effect::ListGames)
    }

    fn receive(&mut self, answer: &Input) {
        if let Input::PastGames(records) = answer {
            self.history = Some(History::new(records));
        }
    }
}

impl PastGames {
    pub(crate) fn open_bin() -> Action {
        Action::open(|_| Self { is_bin: true, ..Self::default() })
    }

    /// The player's own games, but for those that are under way again.
    fn list(&self, history: &History, context: Context<'_>) -> Vec<Widget> {
        let player = context.player();
        let under_way: Vec<_> =
            context.games_under_way().into_iter().filter_map(AnySession::id).collect();
        let own = history.games.iter().enumerate().filter(|(_, game)| {
            let goes_on =
                game.id().is_some_and(|id| under_way.contains(&id)) && !game.is_finished();
            game.session().belongs_to(player) && !goes_on
        });
        let (games, others): (Vec<_>, Vec<_>) =
            own.partition(|(_, game)| game.deleted_on().is_some() == self.is_bin);
        let number = self.page.min(games.len().saturating_sub(1) / IN_A_PAGE);
        let listed = games.iter().skip(number * IN_A_PAGE).take(IN_A_PAGE);
        let listed = listed.map(|&(place, game)| entry::view(place, game, context));
        let turn_to = |message, number| context.button(message, None, Self::send(number));
        let newer = number.checked_sub(1).map(|newer| turn_to("past-newer", newer));
        let older =
            ((number + 1) * IN_A_PAGE < games.len()).then(|| turn_to("past-older", number + 1));
        let listed = [
            (!games.is_empty()).then(|| grid(context.columns(WIDTH, 340.0), GAP - 2.0, listed)),
            (newer.is_some() || older.is_some())
                .then(|| Widget::shared_row(GAP, newer.into_iter().chain(older))),
        ];
        if self.is_bin {
            return listed.into_iter().flatten().collect();
        }
        let unreadable =
            context.language.say_with("past-unreadable", [("count", history.unreadable.into())]);
        let above = [
            history.tally(player, context).filter(|_| number == 0),
            games.is_empty().then(|| note(context.say("past-none"))),
        ];
        let below = [
            (!others.is_empty())
                .then(|| context.button("past-deleted", Some(icons::BIN), Self::open_bin())),
            (history.unreadable > 0).then(|| note(unreadable)),
            (context.has_address && !games.is_empty()).then(|| note(context.say("backup-browser"))),
        ];
        above.into_iter().chain(listed).chain(below).flatten().collect()
    }
}

fn ways_in(context: Context<'_>) -> Widget {
    let ways = [
        context.button("past-open", Some(icons::FOLDER), Effect::ChooseFile),
        context.button("past-paste", Some(icons::PASTE), Effect::Paste),
        context.button("editor", Some(icons::PENCIL), Action::visit(Editor::new)),
    ];
    Widget::row(GAP - 2.0, ways.map(|button| button.growing().shrinking())).wrapping()
}
