//! The player's games that are under way.

use oanquan_render::Figurine;
use oanquan_rules::Side;

use super::common::{
    Action, CLOSE, Context, RingAction, Sheet, View, Widget, chevron, entry, note, page,
};
use super::confirm::Confirm;
use crate::play::{AnySession, Filed, Seat, Session};
use crate::shell::Effect;
use crate::ui::theme::GAP;
use crate::ui::{Id, icons};

pub(crate) struct UnderWay;

/// Goes to a game under way, whether it is the current one or waits.
pub(super) fn go_on_with(game: AnySession<'_>, context: Context<'_>) -> Action {
    let unless = |current| game.id().filter(|_| game.id() != current);
    match game {
        AnySession::Two(_) => {
            unless(context.referee.session().id()).map_or(Action::Resume, Action::TakeUp)
        }
        AnySession::Ring(_) => {
            let current = context.ring.session().id().filter(|_| context.ring.has_game());
            RingAction::TakeUp(unless(current)).into()
        }
    }
}

/// The side that the player plays against.
pub(super) fn other_side(game: &Session, context: Context<'_>) -> Side {
    game.seats().side_of(context.player()).unwrap_or(game.seats().own_side()).opponent()
}

/// Whom the player plays against: a name or a list of names, and the first of their figurines.
pub(super) fn others(game: AnySession<'_>, context: Context<'_>) -> (String, Option<Figurine>) {
    match game {
        AnySession::Two(game) => {
            let other = other_side(game, context);
            (game.listed_name(other, context.language), game.figurine(other))
        }
        AnySession::Ring(game) => {
            let own = game.seats().seat_of(context.player());
            let mut others = game.players().seats().filter(|&seat| Some(seat) != own);
            let names = game.names(others.clone(), context.language);
            (names, others.next().and_then(|seat| game.figurine(seat)))
        }
    }
}

/// Whom a game is against, and under which rules.
pub(super) fn describe(game: AnySession<'_>, context: Context<'_>) -> String {
    let (opponent, _) = others(game, context);
    let rules = context.preferences.describe_rules(game.rules());
    context
        .language
        .say_with("menu-terms", [("opponent", opponent.into()), ("rules", rules.into())])
}

fn state(game: AnySession<'_>, context: Context<'_>) -> String {
    let (language, for_two) = (context.language, game.for_two());
    let turn = match for_two.filter(|it| it.is_over()) {
        Some(over) if over.has_news_for_friend() => context.say("friend-send"),
        Some(_) => context.say("match-next"),
        None if game.seat(game.turn()) == Seat::Person(context.player()) => {
            context.say("under-way-yours")
        }
        None => game.say_of(game.turn(), "under-way-theirs", language),
    };
    let number = [("number", (game.moves_played() + 1).into())];
    let round = for_two.and_then(|it| it.round_in_words(language));
    let stage = round.unwrap_or_else(|| language.say_with("under-way-move", number));
    format!("{stage} · {turn}")
}

fn row(game: AnySession<'_>, context: Context<'_>) -> Widget {
    let (name, portrait) = (describe(game, context), others(game, context).1);
    let put_away = match game {
        AnySession::Two(_) => Action::PutAway(game.id()),
        AnySession::Ring(_) => RingAction::PutAway(game.id()).into(),
    };
    let confirm = Confirm {
        title: context.say("put-away"),
        words: context.say("put-away-about"),
        answers: vec![(context.say("put-away"), put_away)],
        is_welcome: false,
    };
    let label = context.say_of("put-away-named", &name);
    let put_away = Widget::icon_button(("shelve", id(game)), label, icons::FOLDER, confirm.open());
    let portrait = portrait.map(|figurine| Widget::portrait(figurine, 36.0));
    let words = (name, Some(state(game, context)));
    let entry = entry(id(game), portrait, words, Some(chevron()), go_on_with(game, context));
    Widget::row(GAP - 2.0, [entry.filling(), put_away])
}

fn id(game: AnySession<'_>) -> Id {
    ("game", (game.id(), game.ring().is_some())).into()
}

impl Sheet for UnderWay {
    fn view(&self, context: Context<'_>) -> View {
        let games = context.games_under_way();
        let rows = Widget::column(GAP - 2.0, games.iter().map(|&game| row(game, context)));
        let paste = context.button("friend-paste", Some(icons::PASTE), Effect::Paste);
        let body =
            Widget::column(context.gap(), [rows, note(context.say("under-way-about")), paste]);
        let root =
            page(context, 520.0, context.say("under-way"), [Widget::scrolling("games", body)]);
        View { root, first_focus: games.first().map_or(CLOSE, |&game| id(game)) }
    }
}
