//! The player's games that are under way.

use oanquan_rules::Side;

use super::common::{Action, CLOSE, Context, Sheet, View, Widget, chevron, entry, note, page};
use super::confirm::Confirm;
use crate::play::{Seat, Session};
use crate::shell::Effect;
use crate::ui::theme::GAP;
use crate::ui::{Id, icons};

pub(crate) struct UnderWay;

/// Goes to a game under way, whether it is the current one or waits.
pub(super) fn go_on_with(game: &Session, context: Context<'_>) -> Action {
    let waiting = game.id().filter(|_| game.id() != context.referee.session().id());
    waiting.map_or(Action::Resume, Action::TakeUp)
}

/// The side that the player plays against.
pub(super) fn other_side(game: &Session, context: Context<'_>) -> Side {
    game.seats().side_of(context.player()).unwrap_or(game.seats().own_side()).opponent()
}

/// Whom a game is against, and under which rules.
pub(super) fn describe(game: &Session, context: Context<'_>) -> String {
    let opponent = game.listed_name(other_side(game, context), context.language);
    let rules = context.preferences.describe_rules(game.game().rules());
    context
        .language
        .say_with("menu-terms", [("opponent", opponent.into()), ("rules", rules.into())])
}

fn state(game: &Session, context: Context<'_>) -> String {
    let language = context.language;
    let turn = match game.side_to_move() {
        None if game.has_news_for_friend() => context.say("friend-send"),
        None => context.say("match-next"),
        Some(side) if game.seats()[side] == Seat::Person(context.player()) => {
            context.say("under-way-yours")
        }
        Some(side) => game.say_of(side, "under-way-theirs", language),
    };
    let number = [("number", (game.game().moves().len() + 1).into())];
    let stage = game
        .round_in_words(language)
        .unwrap_or_else(|| language.say_with("under-way-move", number));
    format!("{stage} · {turn}")
}

fn row(game: &Session, context: Context<'_>) -> Widget {
    let (name, portrait) = (describe(game, context), game.figurine(other_side(game, context)));
    let confirm = Confirm {
        title: context.say("put-away"),
        words: context.say("put-away-about"),
        answers: vec![(context.say("put-away"), Action::PutAway(game.id()))],
        is_welcome: false,
    };
    let label = context.say_of("put-away-named", &name);
    let put_away = Widget::icon_button(("shelve", game.id()), label, icons::FOLDER, confirm.open());
    let portrait = portrait.map(|figurine| Widget::portrait(figurine, 36.0));
    let words = (name, Some(state(game, context)));
    let entry = entry(id(game), portrait, words, Some(chevron()), go_on_with(game, context));
    Widget::row(GAP - 2.0, [entry.filling(), put_away])
}

fn id(game: &Session) -> Id {
    ("game", game.id()).into()
}

impl Sheet for UnderWay {
    fn view(&self, context: Context<'_>) -> View {
        let games: Vec<&Session> = context.referee.games_of(context.player()).collect();
        let rows = Widget::column(GAP - 2.0, games.iter().map(|game| row(game, context)));
        let paste = context.button("friend-paste", Some(icons::PASTE), Effect::Paste);
        let body =
            Widget::column(context.gap(), [rows, note(context.say("under-way-about")), paste]);
        let root =
            page(context, 520.0, context.say("under-way"), [Widget::scrolling("games", body)]);
        View { root, first_focus: games.first().map_or(CLOSE, |game| id(game)) }
    }
}
