//! A game with the coach, who has a word after each careless move.

use oanquan_rules::Stones;

use super::{GameScreen, Message};
use crate::play::coach::Oversight;
use crate::screens::common::{
    Action, Command, Context, Panel, Update, View, Widget, paragraph, with_panel,
};
use crate::screens::menu::Menu;
use crate::table::own_pit_id;
use crate::ui::{Id, icons};

fn warning(oversight: Oversight, context: Context<'_>) -> String {
    let about = |stones: Stones, [dan, quan]: [&str; 2]| match stones.quan {
        0 => context.language.say_with(dan, [("dan", stones.dan.into())]),
        _ => context.say(quan),
    };
    match oversight {
        Oversight::AllowsFinish(_) => context.say("coach-allows-finish"),
        Oversight::AllowsCapture(_, stones) => {
            about(stones, ["coach-allows-dan", "coach-allows-quan"])
        }
        Oversight::MissesFinish => context.say("coach-misses-finish"),
        Oversight::MissesCapture(stones) => {
            about(stones, ["coach-misses-dan", "coach-misses-quan"])
        }
    }
}

pub(super) fn view(game: &GameScreen, context: Context<'_>) -> View {
    let oversight = game.warning.filter(|_| !game.tabletop.timeline.is_playing());
    let (words, buttons, first_focus) = match oversight {
        Some(oversight) => (
            warning(oversight, context),
            [
                context.button("coach-play-on", None, GameScreen::send(Message::IgnoreWarning)),
                context.primary("take-back", Command::Undo),
            ],
            Id::new("take-back"),
        ),
        None => (
            game.hint(context).unwrap_or_else(|| context.say("coach-look")),
            [
                context.button("hint", None, Command::Hint),
                context.button("undo", None, Command::Undo),
            ],
            own_pit_id(3),
        ),
    };
    // A warning's two answers need all the room.
    let replay = oversight
        .is_none()
        .then(|| context.icon_button("again-turn", icons::AGAIN, Command::Replay));
    let panel = Panel {
        title: context.say("coach-title"),
        subject: words.clone(),
        body: vec![paragraph(words, context)],
        buttons: replay.into_iter().chain(buttons.map(Widget::filling)).collect(),
        share: 0.22,
        leave: Action::open(|_| Menu),
    };
    View { root: with_panel(game, panel, context), first_focus }
}
