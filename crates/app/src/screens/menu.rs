//! The menu of a game.

use oanquan_rules::Termination;

use super::common::{
    Action, CLOSE, Context, RingAction, Sheet, Update, View, Widget, fields, grid, heading, paper,
};
use super::confirm::Confirm;
use super::game::{GameScreen, Message};
use super::game_rules::GameRules;
use super::new_game::NewGame;
use super::review::ReviewScreen;
use super::ring::RingMoves;
use super::rounds::Rounds;
use super::settings::Settings;
use super::under_way::{UnderWay, describe};
use crate::play::AnySession;
use crate::ui::theme::GAP;
use crate::ui::{Format, icons, theme};

pub(crate) struct Menu;

fn in_game(message: Message) -> Action {
    Action::Several(vec![Action::Resume, GameScreen::send(message)])
}

/// Between two people it asks which of them resigns.
fn resign(context: Context<'_>) -> Option<Widget> {
    let Context { language, session, .. } = context;
    let answers = session.may_resign().map(|side| {
        let label = match session.seats().lone_person() {
            Some(_) => context.say("resign-confirm"),
            None => session.say_of(side, "resign-named", language),
        };
        (label, in_game(Message::End(Termination::Resigned(side))))
    });
    let answers: Vec<_> = answers.collect();
    let words =
        context.say(if session.standing().is_some() { "resign-round" } else { "resign-game" });
    let confirm = Confirm { title: context.say("resign"), words, answers, is_welcome: false };
    (!confirm.answers.is_empty())
        .then(|| context.button("resign", Some(icons::FLAG_OUTLINE), confirm.open()))
}

fn count_now(context: Context<'_>) -> Option<Widget> {
    let (words, answer, message) = match context.session {
        session if session.may_agree() => {
            ("count-now-both", "count-now-agree", Message::End(Termination::Agreed))
        }
        session if session.may_offer() => {
            ("count-now-friend", "count-now-offer", Message::OfferCount)
        }
        _ => return None,
    };
    let (title, answers) =
        (context.say("count-now"), vec![(context.say(answer), in_game(message))]);
    let confirm = Confirm { title, words: context.say(words), answers, is_welcome: false };
    Some(context.button("count-now", Some(icons::SCALES), confirm.open()))
}

/// It asks first where the coach would cost a star.
fn coach(context: Context<'_>) -> Option<Widget> {
    let session = Some(context.session).filter(|it| it.may_call_coach() && !it.is_over())?;
    if session.has_coach() {
        return Some(context.button(
            "coach-dismiss",
            Some(icons::SPROUT),
            in_game(Message::Coach(false)),
        ));
    }
    let mut action = in_game(Message::Coach(true));
    if session.rung_at_stake().is_some() && !session.was_helped() {
        let (title, words) = (context.say("coach-call"), context.say("coach-costs"));
        let answers = vec![(context.say("coach-call-confirm"), action)];
        action = Confirm { title, words, answers, is_welcome: false }.open();
    }
    Some(context.button("coach-call", Some(icons::SPROUT), action))
}

/// Those that a game for two has besides.
fn buttons_for_two(context: Context<'_>) -> [Option<Widget>; 4] {
    let rounds = Rounds::open(context.session.clone());
    let rounds = (context.session.round_number() > 1)
        .then(|| context.button("match-rounds", Some(icons::CHART), rounds));
    [rounds, coach(context), resign(context), count_now(context)]
}

impl Sheet for Menu {
    fn view(&self, context: Context<'_>) -> View {
        let played = context.table.played();
        let (restart, moves, more) = match played {
            AnySession::Two(session) => {
                let restart = (!session.seats().has_friend()).then(Action::restart);
                (restart, ReviewScreen::of_the_moves(), buttons_for_two(context))
            }
            AnySession::Ring(_) => {
                (Some(RingAction::restart()), RingMoves::of_the_game(), Default::default())
            }
        };
        let first = [
            restart.map(|restart| context.button("menu-restart", Some(icons::UNDO), restart)),
            Some(context.button("new-game", Some(icons::FROM_ABOVE), Action::open(NewGame::new))),
            Some(context.button("moves", Some(icons::LIST), moves.after_closing())),
            Some(context.button("how-to-play", Some(icons::BOOK), GameRules::open())),
        ];
        let last = [
            context.button("under-way", Some(icons::PATH), Action::open(|_| UnderWay)),
            context.button("settings", Some(icons::GLOBE), Action::open(|_| Settings)),
            context.button("home", Some(icons::HOME), Action::GoHome),
        ];
        let buttons = first.into_iter().chain(more).flatten().chain(last);
        let (width, most) = if context.format == Format::Low { (640.0, 3) } else { (440.0, 2) };
        let terms =
            Widget::text(describe(played, context), theme::BODY.centred(), theme::FADED_INK);
        let buttons = grid(context.columns(width, 145.0).min(most), GAP, buttons);
        let fields = played.for_two().and_then(|session| fields(session, context));
        let body = [Some(terms), fields, Some(buttons)].into_iter().flatten();
        let body = Widget::scrolling("menu", Widget::column(context.gap(), body));
        let parts = [heading(context.say("menu")), body, context.closes("menu-resume")];
        View { root: paper(context, width, parts), first_focus: CLOSE }
    }
}
