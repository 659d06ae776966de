//! The opening explorer: what each move is worth in the first three plies.

use oanquan_engine::{Engine, MoveAnalysis};
use oanquan_rules::{Direction, Game, IllegalMove, Move, Position, Preset, Rules};

use super::common::worth::{self, is_settled, outlook, sealed};
use super::common::{
    Action, Command, Context, Panel, TableScreen, Update, View, Widget, choice, grid, note, prose,
    subheading, with_panel,
};
use super::opponents::Opponents;
use super::review::ReviewScreen;
use crate::play::{AnySession, Opponent, SeatIndex, Session, after_moves};
use crate::table::{Activity, Guidance, Mood, Tabletop};
use crate::ui::theme::{FADED_INK, GAP, INK, TIGHT};
use crate::ui::{Id, Tone, icons, theme};

#[derive(Clone, Copy)]
pub(super) enum Message {
    Play(Move),
    Choose(Rules),
}

pub(crate) struct Openings {
    session: Session,
    tabletop: Tabletop,
    /// Empty past the third ply, and once the game is over.
    values: Vec<MoveAnalysis>,
}

impl Openings {
    /// It begins with the player's rules, if their openings are known.
    pub(crate) fn open() -> Action {
        Action::visit(|context| Self::new(known_rules(context).unwrap_or(Rules::STANDARD)))
    }

    fn new(rules: Rules) -> Self {
        let session = Session::new(Position::start(rules), Opponent::Human);
        let mut openings =
            Self { tabletop: Tabletop::new(session.game()), session, values: Vec::new() };
        openings.look_up();
        openings
    }

    fn game(&self) -> &Game {
        self.session.game()
    }

    fn look_up(&mut self) {
        self.values = Engine::new().opening_values(self.game()).unwrap_or_default();
    }

    /// A proved win comes before any estimate.
    fn best(&self) -> Option<&MoveAnalysis> {
        self.values.iter().rev().max_by_key(|it| (it.bounds.lo() > Some(0), it.estimate))
    }

    fn chip(&self, analysis: &MoveAnalysis, context: Context<'_>) -> Widget {
        let is_best = self.best().is_some_and(|best| {
            (best.bounds, best.estimate) == (analysis.bounds, analysis.estimate)
        });
        let name = context.language.notation(analysis.mv);
        let star = is_best.then(|| Widget::icon(icons::STAR, 10.0, theme::RED));
        let head = Widget::row(2.0, star)
            .holding([Widget::one_line(&name, theme::SMALL, FADED_INK)])
            .centred();
        let short = worth::in_short(analysis);
        let value = Widget::one_line(&short, theme::STRONG, INK);
        let value =
            value.called(format!("{short}: {}", outlook(analysis, self.player().side(), context)));
        let tone = if is_best { Tone::Chosen } else { Tone::Plain };
        Widget::column(0.0, [head, value]).unscaled().control(
            ("opening", analysis.mv),
            name,
            tone,
            Self::send(Message::Play(analysis.mv)),
        )
    }

    /// A row for each direction, with each move under its pit's number.
    fn chips(&self, context: Context<'_>) -> Widget {
        let ways = Direction::ALL.into_iter().filter(|&way| self.game().rules().allows(way));
        let moves = ways.flat_map(|way| (1..=5).filter_map(move |number| Move::new(number, way)));
        let chips = moves.map(|mv| {
            let analysis = self.values.iter().find(|it| it.mv == mv);
            analysis.map_or_else(Widget::spacer, |it| self.chip(it, context))
        });
        grid(5, TIGHT, chips).mirrored(false)
    }

    fn rule_options(&self, context: Context<'_>) -> Widget {
        let own = known_rules(context).filter(|rules| rules.preset().is_none());
        let options = Preset::ALL.iter().map(|preset| preset.rules()).chain(own).map(|rules| {
            Widget::option(
                ("preset", rules.preset().map_or("own", Preset::name)),
                context.preferences.describe_rules(rules),
                None,
                rules == self.game().rules(),
                Self::send(Message::Choose(rules)),
            )
        });
        choice(context.say("rules"), options)
    }

    fn title(&self, context: Context<'_>) -> String {
        let moves = self.game().moves().iter().map(|&mv| context.language.notation(mv));
        let line = moves.collect::<Vec<_>>().join(" ");
        let name = context.preferences.describe_rules(self.game().rules());
        let line = if line.is_empty() { name } else { line };
        format!("{} · {line}", context.say("openings"))
    }
}

/// The player's rules, if the engine has values for their openings.
fn known_rules(context: Context<'_>) -> Option<Rules> {
    let rules = context.usual.rules;
    Engine::new().opening_values(&Game::new(rules)).map(|_| rules)
}

impl Activity for Openings {
    fn played(&self) -> AnySession<'_> {
        AnySession::Two(&self.session)
    }

    fn tabletop(&self) -> &Tabletop {
        &self.tabletop
    }

    fn tabletop_mut(&mut self) -> &mut Tabletop {
        &mut self.tabletop
    }

    fn is_open(&self) -> bool {
        !self.values.is_empty()
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.tabletop.timeline.skip();
        self.tabletop.play(&mut self.session, mv)?;
        self.look_up();
        Ok(())
    }

    fn guidance(&self) -> Guidance {
        self.best().map(|best| Guidance::to(best.mv, self.player())).unwrap_or_default()
    }

    fn player(&self) -> SeatIndex {
        self.played().turn()
    }

    fn mood(&self, _: SeatIndex) -> Mood {
        Mood::Calm
    }
}

impl TableScreen for Openings {
    fn view(&self, context: Context<'_>) -> View {
        let (language, is_over) = (context.language, self.game().is_over());
        let analyse =
            context.button("editor-analyse", Some(icons::CHART), ReviewScreen::of_the_position());
        let play = context.button("play-from-here", Some(icons::PLAY), Action::open(|_| Opponents));
        let ways = (!is_over).then(|| {
            Widget::row(GAP - 2.0, [play, analyse].map(|it| it.growing().shrinking())).wrapping()
        });
        let (body, first_focus): (_, Id) = match self.best() {
            Some(best) => {
                let words =
                    Widget::text(outlook(best, self.player().side(), context), theme::SMALL, INK);
                let body = vec![
                    self.chips(context),
                    sealed(is_settled(best), words, context).announced(),
                    note(self.session.say_of(self.player().side(), "openings-legend", language)),
                    note(context.say("review-legend")),
                ];
                (body, ("opening", best.mv).into())
            }
            None => {
                let words = self
                    .session
                    .headline(language)
                    .map_or_else(|| prose(context.say("openings-end")), subheading);
                (vec![words.announced()], if is_over { "back" } else { "play-from-here" }.into())
            }
        };
        let panel = Panel {
            title: self.title(context),
            subject: self.game().position().to_string(),
            body: body.into_iter().chain(ways).chain([self.rule_options(context)]).collect(),
            buttons: Vec::new(),
            share: 0.36,
            leave: Action::Leave,
        };
        View { root: with_panel(self, panel, context), first_focus }
    }

    fn has_step_back(&self) -> bool {
        !self.game().moves().is_empty()
    }

    fn steps_back(&self) -> usize {
        self.game().moves().len()
    }

    fn step_back(&mut self) {
        self.session
            .set_game(after_moves(self.game(), self.game().moves().len().saturating_sub(1)));
        self.tabletop.unpick();
        self.tabletop.timeline.jump(self.session.game());
        self.look_up();
    }

    fn command(&mut self, command: Command) {
        if command == Command::Undo {
            self.step_back();
        }
    }
}

impl Update for Openings {
    type Message = Message;

    fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::Play(mv) => drop(self.play(mv)),
            Message::Choose(rules) => *self = Self::new(rules),
        }
        None
    }
}
