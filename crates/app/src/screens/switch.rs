//! One switch: the same little scene, played under each of its values side by side.

use oanquan_rules::{Ending, Record, Rules, RulesError, Switch};
use taffy::AlignItems;

use super::common::{Action, Context, Reel, Sheet, Update, View, Widget, grid, note, page};
use super::notice::Notice;
use crate::content::switches;
use crate::play::{AnySession, Opponent, Session};
use crate::ui::theme::{FADED_INK, GAP, INK, RED, TIGHT};
use crate::ui::{Drawing, Tone, icons, theme};

const WIDTH: f32 = 780.0;

pub(crate) struct SwitchSheet {
    switch: Switch,
    /// Each value is tried on these, so that one which changes the ending too can be taken back whole.
    opened_with: Rules,
    /// A game for each value.
    reel: Reel,
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    Replay,
}

impl SwitchSheet {
    pub(crate) fn open(switch: Switch) -> Action {
        Action::open(move |context| {
            let games =
                switches::shown_values(switch).into_iter().map(|it| switches::example(switch, it));
            Self {
                switch,
                opened_with: context.usual.rules,
                reel: Reel::new(games, context.preferences.reduced_motion),
            }
        })
    }
}

impl Update for SwitchSheet {
    type Message = Message;

    fn update(&mut self, Message::Replay: Message) -> Option<Action> {
        self.reel.replay();
        None
    }
}

impl Sheet for SwitchSheet {
    fn is_animating(&self) -> bool {
        self.reel.is_playing()
    }

    fn advance(&mut self, seconds: f32) {
        self.reel.advance(seconds);
    }

    fn view(&self, context: Context<'_>) -> View {
        let switch = self.switch;
        let per_row = context.columns(WIDTH, 300.0).min(2);
        let width = (context.room(WIDTH) + GAP) / per_row as f32 - 3.0 * GAP;
        let height = (width * 0.27).min(context.size.y * 0.2);
        let scenes = switches::shown_values(switch).into_iter().zip(self.reel.scenes());
        let cards = scenes.map(|(value, (game, timeline))| {
            let session = &Session::against(Record::new(game.clone()), Opponent::Human);
            let moment = timeline.moment();
            let remark = if timeline.is_playing() {
                moment.reason.or(moment.event)
            } else {
                moment.event.or(moment.reason)
            };
            let remark =
                remark.map(|remark| remark.text(context.language, AnySession::Two(session)));
            let remark =
                Widget::text(remark.unwrap_or_default(), theme::SMALL.centred(), FADED_INK);
            let remark = remark.in_lines(1).unscaled().height(17.0);
            let diagram = Widget::drawing(Drawing::Diagram(timeline.diagram()), height);
            let scene =
                Widget::column(TIGHT, [diagram, remark]).called(context.say("spoken-example"));
            card(switch, value, self.opened_with, scene, context)
        });
        let replay = context.button("rules-replay", Some(icons::PLAY), Self::send(Message::Replay));
        let has_moves = self.reel.scenes().any(|(game, _)| !game.moves().is_empty());
        let body = Widget::column(context.gap(), [grid(per_row, GAP, cards)])
            .holding(has_moves.then_some(replay));
        let root = page(
            context,
            WIDTH,
            context.language.switch(switch),
            [Widget::scrolling("switch", body)],
        );
        View { root, first_focus: ("value", context.usual.rules.value(switch)).into() }
    }
}

/// The only rules that cannot be: no quan, and an end when both are taken.
fn with_an_ending(switch: Switch, value: &str, rules: Rules) -> Result<Rules, RulesError> {
    let mut switches = rules.switches();
    switches.ending = Ending::PitsEmpty;
    Rules::new(switches)?.with(switch, value)
}

/// Back from heaps, the ending that they needed goes too, if that gives a preset again.
fn with_value(rules: Rules, switch: Switch, value: &str) -> Result<Rules, RulesError> {
    let changed = rules.with(switch, value)?;
    let with_usual_ending = |rules: Rules| {
        let mut switches = rules.switches();
        switches.ending = Ending::QuanTaken;
        Rules::new(switches).ok()
    };
    let was_forced = with_usual_ending(rules).is_none() && changed.preset().is_none();
    Ok(with_usual_ending(changed)
        .filter(|it| was_forced && it.preset().is_some())
        .unwrap_or(changed))
}

fn card(switch: Switch, value: &str, rules: Rules, scene: Widget, context: Context<'_>) -> Widget {
    let in_force = context.usual.rules;
    let (tone, action, caveat) =
        match (with_value(rules, switch, value), with_an_ending(switch, value, rules)) {
            _ if in_force.value(switch) == value => {
                (Tone::Chosen, Action::SetRules(in_force), None)
            }
            (Ok(other), _) => (Tone::Plain, Action::SetRules(other), None),
            (_, Ok(other)) => (
                Tone::Plain,
                Action::SetRules(other),
                Some(context.say("rules-heap-changes-ending")),
            ),
            _ => {
                let why = context.say("rules-heap-has-no-quan");
                (Tone::Locked, Notice(why.clone()).open(), Some(why))
            }
        };
    let mark = match tone {
        Tone::Chosen => icons::CHECK,
        Tone::Locked => icons::LOCK,
        _ => icons::RING,
    };
    let name = context.language.switch_value(switch, value);
    let words = [Widget::icon(mark, 16.0, RED), Widget::text(&name, theme::BODY, INK).filling()];
    let words = Widget::row(GAP, words).aligned(AlignItems::CENTER).growing();
    let card = Widget::column(TIGHT, [words].into_iter().chain(caveat.map(note)).chain([scene]));
    card.padded(GAP, GAP).control(("value", value), name, tone, action).aligned(AlignItems::STRETCH)
}
