//! The choice of opponent, first move and rules.

use oanquan_rules::{Preset, Rules, Side};

use super::common::{
    Action, Context, Sheet, Update, View, Widget, choice, grid, heading, note, paper,
};
use super::rules::{RulesSheet, Tab};
use crate::play::{Opponent, Seats, Terms};
use crate::ui::theme::{GAP, MARGIN, TIGHT};
use crate::ui::{Format, Id, Tone, icons, theme};

pub(crate) struct NewGame {
    seats: Seats,
    first: Side,
    /// The preset that was chosen here. With none, the rules for new games apply.
    preset: Option<Preset>,
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    Opponent(Opponent),
    First(Side),
    Preset(Preset),
    /// Goes on to the switches, starting from these rules.
    OwnRules(Rules),
}

impl NewGame {
    pub(crate) const fn new(context: Context<'_>) -> Self {
        Self { seats: context.usual_terms.seats, first: context.usual_terms.first, preset: None }
    }
}

impl Update for NewGame {
    type Message = Message;

    fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::Opponent(opponent) => self.seats = Seats::against(opponent),
            Message::First(side) => self.first = side,
            Message::Preset(preset) => self.preset = Some(preset),
            Message::OwnRules(rules) => {
                self.preset = None;
                let choose = Action::open(|_| RulesSheet(Tab::Choose));
                return Some(Action::Several(vec![Action::SetRules(rules), choose]));
            }
        }
        None
    }
}

fn option(id: impl Into<Id>, label: String, chosen: bool, message: Message) -> Widget {
    Widget::option(id, label, None, chosen, NewGame::send(message))
}

fn rules_choice(terms: Terms, context: Context<'_>) -> Widget {
    let presets = Preset::ALL.iter().map(|&preset| {
        let rules = preset.rules();
        option(
            ("preset", preset),
            context.language.rules(rules),
            rules == terms.rules,
            Message::Preset(preset),
        )
    });
    let (own, is_own) =
        (NewGame::send(Message::OwnRules(terms.rules)), terms.rules.preset().is_none());
    let own = Widget::option("preset-own", context.say("preset-own"), None, is_own, own);
    let about = context.say(&format!("about-{}", terms.rules.preset().map_or("own", Preset::name)));
    let label = Widget::text(context.say("rules"), theme::STRONG, theme::INK);
    let options = grid(
        if context.text_scale() > 1.3 || context.size.x < 380.0 { 2 } else { 3 },
        GAP - 2.0,
        presets.chain([own]),
    );
    // The description keeps its room, so that nothing jumps when another preset is chosen.
    Widget::column(GAP - 2.0, [label, options, note(about).at_least(50.0 * context.text_scale())])
}

impl Sheet for NewGame {
    fn view(&self, context: Context<'_>) -> View {
        let language = context.language;
        let rules = self.preset.map_or(context.usual_terms.rules, Preset::rules);
        let terms = Terms { seats: self.seats, first: self.first, rules };
        let opponents = Opponent::plain().map(|who| {
            let (choose, chosen) =
                (Self::send(Message::Opponent(who)), who == terms.seats.opponent());
            Widget::option(
                ("opponent", who.name()),
                who.label(language),
                who.figurine(),
                chosen,
                choose,
            )
        });
        let sides = Side::ALL.map(|side| {
            option(
                ("first", side),
                terms.seats.label(side, language),
                side == terms.first,
                Message::First(side),
            )
        });
        let label = Widget::text(context.say("new-game-opponent"), theme::STRONG, theme::INK);
        let opponents = [label, grid(2, GAP - 2.0, opponents), note(context.say("new-game-fair"))];
        let opponents = Widget::column(TIGHT, opponents);
        let first = choice(context.say("new-game-first"), sides.map(Widget::filling));
        let rules = rules_choice(terms, context);
        let begin = Action::Several(vec![Action::SetTerms(terms), Action::begin_on(terms)]);
        let start = "new-game-start";
        let play =
            Widget::button(start, context.say(start), Some(icons::PLAY), Tone::Primary, begin);
        let buttons =
            Widget::shared_row(GAP, [context.button("back", None, Action::CloseSheet), play]);
        let heading = heading(context.say("new-game"));
        let root = if context.format == Format::Upright || context.size.y > 700.0 {
            let body = Widget::column(context.gap(), [opponents, first, rules]);
            paper(context, 480.0, [heading, Widget::scrolling("new-game", body), buttons])
        } else {
            let right = Widget::column(TIGHT, [rules, first]);
            let body =
                Widget::shared_row(MARGIN, [Widget::column(TIGHT, [heading, opponents]), right]);
            let body = Widget::scrolling("new-game", Widget::column(0.0, [body]));
            paper(context, 780.0, [body, buttons])
        };
        View { root, first_focus: start.into() }
    }
}
