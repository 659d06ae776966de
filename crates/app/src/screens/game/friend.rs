//! A game with a friend far away: whose turn it is, and the way to send a move.

use oanquan_rules::{Side, Termination};

use super::{GameScreen, Message};
use crate::screens::common::{
    Action, Command, Context, Copied, Panel, Update, View, Widget, paragraph, with_panel,
};
use crate::screens::menu::Menu;
use crate::shell::Effect;
use crate::table::own_pit_id;
use crate::ui::{Id, Tone, icons};

pub(super) const SEND: Id = Id::new("friend-send");
const PASTE: &str = "friend-paste";

pub(super) fn send(context: Context<'_>) -> Widget {
    let icon = if context.copied == Some(Copied::Letter) { icons::CHECK } else { icons::SEND };
    let action = Action::Copy(Copied::Letter);
    Widget::button(SEND, context.say("friend-send"), Some(icon), Tone::Primary, action)
}

/// What to do while there is something to send.
pub(super) fn advice(context: Context<'_>) -> Option<String> {
    let session = context.session;
    let message = match context.copied {
        _ if !session.has_news_for_friend() => return None,
        Some(Copied::Letter) => "friend-sent",
        _ if session.is_over() => "friend-send-end",
        _ if session.offer().is_some() => "friend-send-offer",
        _ if session.round_number() == 1 && session.game().moves().is_empty() => "friend-invite",
        _ => "friend-send-move",
    };
    Some(context.say(message))
}

pub(super) fn view(game: &GameScreen, context: Context<'_>) -> View {
    let session = game.session();
    let paste = || context.button(PASTE, Some(icons::PASTE), Effect::Paste);
    let of_friend = |message| session.say_of(Side::North, message, context.language);
    let is_offered = session.offer() == Some(Side::North) && !game.has_declined;
    let (words, buttons, first_focus) = match advice(context) {
        Some(advice) => (advice, vec![paste(), send(context)], SEND),
        None if is_offered => {
            let agree = GameScreen::send(Message::End(Termination::Agreed));
            let buttons = vec![
                context.button("count-now", Some(icons::SCALES), agree),
                context.button("coach-play-on", None, GameScreen::send(Message::Decline)),
            ];
            (of_friend("friend-offers"), buttons, "coach-play-on".into())
        }
        None if session.side_to_move() == Some(Side::North) => {
            (context.say("friend-awaited"), vec![paste()], PASTE.into())
        }
        None => {
            let again = context.button("friend-replay", Some(icons::AGAIN), Command::Replay);
            let words = if session.is_over() { "remark-ended" } else { "prompt-you" };
            let has_turn = !session.game().moves().is_empty();
            (context.say(words), has_turn.then_some(again).into_iter().collect(), own_pit_id(3))
        }
    };
    let panel = Panel {
        title: session.round_in_words(context.language).unwrap_or_else(|| context.say("friend")),
        subject: words.clone(),
        body: vec![paragraph(words, context)],
        buttons: buttons.into_iter().map(Widget::filling).collect(),
        share: 0.22,
        leave: Action::open(|_| Menu),
    };
    View { root: with_panel(game, panel, context), first_focus }
}
