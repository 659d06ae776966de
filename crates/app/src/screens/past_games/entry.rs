//! One game or match in the list of past games.

use std::sync::Arc;

use oanquan_rules::Termination;

use crate::play::{AnySession, Filed, RingSession, Seat, Session, StoredGame};
use crate::screens::common::{Action, Context, RingAction, Widget, entry};
use crate::screens::confirm::Confirm;
use crate::screens::review::ReviewScreen;
use crate::screens::ring::RingMoves;
use crate::screens::under_way::{other_side, others};
use crate::shell::Effect;
use crate::ui::icons;
use crate::ui::theme::TIGHT;

/// Whom it was against, and how it went for the player.
fn summary(game: &Session, context: Context<'_>) -> String {
    let (language, other) = (context.language, other_side(game, context));
    let opponent = ("opponent", game.listed_name(other, language).into());
    let Some(verdict) = game.verdict().filter(|_| game.is_finished()) else {
        return language.say_with("past-unfinished", [opponent]);
    };
    let is_personal =
        game.seats()[other.opponent()].person().is_some() && game.seats()[other] != Seat::Guest;
    let has_won = game.winner().map(|winner| winner != other);
    let message = match (game.standing().is_some(), is_personal, has_won, verdict.termination()) {
        (true, _, None, _) => "past-match-draw",
        (true, true, Some(true), _) => "past-match-win",
        (true, true, Some(false), _) => "past-match-loss",
        (true, false, ..) | (false, false, _, Some(Termination::Resigned(_))) => {
            return format!(
                "{} · {}",
                game.listed_name(other, language),
                game.winner_in_words(game.winner(), language)
            );
        }
        (_, _, Some(true), Some(Termination::Resigned(_))) => "past-resigned",
        (.., Some(Termination::Resigned(_))) => "past-you-resigned",
        (_, false, ..) => "past-score",
        (_, _, None, _) => "past-draw",
        (_, _, Some(true), _) => "past-win",
        _ => "past-loss",
    };
    let [own, others] = [other.opponent(), other].map(|side| verdict.total(side));
    language.say_with(message, [opponent, ("own", own.into()), ("other", others.into())])
}

/// The player's place, or the winner if the player only watched, and then whom it was against.
fn ring_summary(game: &RingSession, context: Context<'_>) -> String {
    let (language, (names, _)) = (context.language, others(AnySession::Ring(game), context));
    let own = game.seats().seat_of(context.player());
    match own.and_then(|own| game.place_in_words(own, language)).or(game.headline(language)) {
        Some(result) => format!("{result} · {names}"),
        None => language.say_with("past-unfinished", [("opponent", names.into())]),
    }
}

fn ring_opening(game: &RingSession, context: Context<'_>) -> Action {
    let moves = RingMoves::of(game.clone());
    if game.id().is_none() || game.deleted_on().is_some() || game.game().is_over() {
        return moves;
    }
    let go_on = RingAction::BringBack(Arc::new(game.clone())).into();
    let answers = vec![(context.say("home-continue"), go_on), (context.say("moves"), moves)];
    let (title, words) = (context.say("past-games"), ring_summary(game, context));
    Confirm { title, words, answers, is_welcome: true }.open()
}

fn detail(game: &StoredGame, context: Context<'_>) -> String {
    let date: String =
        game.date().unwrap_or_default().chars().filter(|c| !c.is_control()).take(10).collect();
    let message = if date.is_empty() { "past-detail" } else { "past-detail-dated" };
    let rules = context.preferences.describe_rules(game.session().rules());
    let moves = match game {
        StoredGame::Two(game) => game.rounds().map(|round| round.game.moves().len()).sum(),
        StoredGame::Ring(game) => game.game().moves().len(),
    };
    let parts = [("date", date.into()), ("rules", rules.into()), ("count", moves.into())];
    context.language.say_with(message, parts)
}

/// A game that was put away can be played on just as it was, and the end of one by message sent again.
fn opening(game: &Session, context: Context<'_>) -> Action {
    let review = ReviewScreen::or_rounds(game.clone());
    if game.id().is_none()
        || game.deleted_on().is_some()
        || game.is_finished() && !game.has_news_for_friend()
    {
        return review;
    }
    let go_on = context.say(if game.is_finished() { "friend-send" } else { "home-continue" });
    let mut answers = vec![(go_on, Action::BringBack(Arc::new(game.clone())))];
    // A review would be help, in a game that can still earn the star for having none.
    if game.rung_at_stake().is_none() {
        answers.push((context.say(if game.is_sealed() { "moves" } else { "review" }), review));
    }
    let (title, words) = (context.say("past-games"), summary(game, context));
    Confirm { title, words, answers, is_welcome: true }.open()
}

/// With the button that deletes it, or that brings it back.
pub(super) fn view(place: usize, stored: &StoredGame, context: Context<'_>) -> Widget {
    let game = &stored.clone().named_after(&context.preferences.profile().people());
    // A game for more is headed by the player's own place, and so has the player's face.
    let own =
        game.session().ring().and_then(|it| it.figurine(it.seats().seat_of(context.player())?));
    let portrait = own.or(others(game.session(), context).1).map(|it| Widget::portrait(it, 36.0));
    let (summary, opening) = match game {
        StoredGame::Two(game) => (summary(game, context), opening(game, context)),
        StoredGame::Ring(game) => (ring_summary(game, context), ring_opening(game, context)),
    };
    let words = (summary, Some(detail(game, context)));
    let (message, icon, day) = match game.deleted_on() {
        Some(_) => ("past-bring-back", icons::UNDO, None),
        None => ("past-delete", icons::BIN, context.today),
    };
    let refile = Effect::RefileGame(stored.clone().deleted(day).to_string());
    let refile = Action::Several(vec![refile.into(), Effect::ListGames.into()]);
    let refile =
        Widget::icon_button((message, place), context.say_of(message, &words.0), icon, refile);
    let entry = entry(("game", place), portrait, words, None, opening);
    Widget::row(TIGHT, [entry.filling(), refile])
}
