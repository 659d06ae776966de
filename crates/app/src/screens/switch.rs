//! One switch: the same little scene, played under each of its values side by side.

use oanquan_render::Board;
use oanquan_rules::{Ending, Game, Record, Rules, RulesError, Switch};
use taffy::AlignItems;

use super::common::{Action, Context, Sheet, Update, View, Widget, grid, note, page};
use super::notice::Notice;
use crate::content::switches;
use crate::play::{Opponent, Session};
use crate::table::Timeline;
use crate::ui::theme::{FADED_INK, GAP, INK, RED, TIGHT};
use crate::ui::{Drawing, Tone, icons, theme};

const WIDTH: f32 = 780.0;
/// Seconds to look at the board before the move, and at the difference after it.
const PAUSES: [f32; 2] = [1.0, 2.5];
/// Then they stand still, so that the game can go idle.
const ROUNDS: u8 = 3;

pub(crate) struct SwitchSheet {
    switch: Switch,
    /// Each value, with its game and what is shown of it.
    scenes: Vec<(&'static str, Session, Timeline)>,
    rounds_left: u8,
    /// What is left of the pause before the moves, and of the one after them.
    pauses: [f32; 2],
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    Replay,
}

fn staged(example: &Game) -> Timeline {
    let mut game = Game::from_position(*example.start());
    let mut timeline = Timeline::new(&game);
    for &mv in example.moves() {
        let Ok(steps) = game.play(mv) else { break };
        timeline.add_turn(&game, mv, &steps, true);
    }
    timeline
}

impl SwitchSheet {
    pub(crate) fn open(switch: Switch) -> Action {
        Action::open(move |context| Self::new(switch, context.preferences.reduced_motion))
    }

    /// With reduced motion, the examples only show how they end.
    fn new(switch: Switch, is_still: bool) -> Self {
        let scenes = switches::shown_values(switch).into_iter().map(|value| {
            let game = switches::example(switch, value);
            let mut timeline = staged(&game);
            if is_still {
                timeline.skip();
            }
            (value, Session::against(Record::new(game), Opponent::Human), timeline)
        });
        let rounds_left = if is_still { 0 } else { ROUNDS - 1 };
        Self { switch, scenes: scenes.collect(), rounds_left, pauses: PAUSES }
    }

    fn is_sowing(&self) -> bool {
        self.scenes.iter().any(|(.., timeline)| timeline.is_playing())
    }

    /// Plays them once more from the start.
    fn replay(&mut self) {
        for (_, session, timeline) in &mut self.scenes {
            *timeline = staged(session.game());
        }
        (self.rounds_left, self.pauses) = (0, PAUSES);
    }
}

impl Update for SwitchSheet {
    type Message = Message;

    fn update(&mut self, Message::Replay: Message) -> Option<Action> {
        self.replay();
        None
    }
}

impl Sheet for SwitchSheet {
    fn is_animating(&self) -> bool {
        self.rounds_left > 0 || self.is_sowing()
    }

    fn advance(&mut self, seconds: f32) {
        if self.pauses[0] > 0.0 {
            self.pauses[0] -= seconds;
        } else if self.is_sowing() {
            for (.., timeline) in &mut self.scenes {
                timeline.advance(seconds, Board::Wood);
            }
        } else if self.pauses[1] > 0.0 {
            self.pauses[1] -= seconds;
        } else if let Some(rounds_left) = self.rounds_left.checked_sub(1) {
            self.replay();
            self.rounds_left = rounds_left;
        }
    }

    fn view(&self, context: Context<'_>) -> View {
        let switch = self.switch;
        let per_row = context.columns(WIDTH, 300.0).min(2);
        let width = (context.room(WIDTH) + GAP) / per_row as f32 - 3.0 * GAP;
        let height = (width * 0.27).min(context.size.y * 0.2);
        let cards = self.scenes.iter().map(|(value, session, timeline)| {
            let moment = timeline.moment();
            let remark = if timeline.is_playing() {
                moment.reason.or(moment.event)
            } else {
                moment.event.or(moment.reason)
            };
            let remark = remark.map(|remark| remark.text(context.language, session));
            let remark =
                Widget::text(remark.unwrap_or_default(), theme::SMALL.centred(), FADED_INK);
            let remark = remark.in_lines(1).unscaled().height(17.0);
            let diagram = Widget::drawing(Drawing::Diagram(timeline.diagram()), height);
            let scene =
                Widget::column(TIGHT, [diagram, remark]).called(context.say("spoken-example"));
            card(switch, value, scene, context)
        });
        let replay = context.button("rules-replay", Some(icons::PLAY), Self::send(Message::Replay));
        let body = Widget::column(context.gap(), [grid(per_row, GAP, cards), replay]);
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

fn card(switch: Switch, value: &str, scene: Widget, context: Context<'_>) -> Widget {
    let rules = context.usual.rules;
    let (tone, action, caveat) =
        match (rules.with(switch, value), with_an_ending(switch, value, rules)) {
            (Ok(same), _) if same == rules => (Tone::Chosen, Action::SetRules(same), None),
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
