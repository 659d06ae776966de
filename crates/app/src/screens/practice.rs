//! One of the player's own mistakes, set again as a puzzle.

use oanquan_engine::{Level, Merit};
use oanquan_rules::{Game, IllegalMove, Move, Side};

use super::common::{
    Action, Command, Context, Panel, TableScreen, View, Widget, WrongMove, note, paragraph,
    with_panel,
};
use super::game_rules::GameRules;
use crate::play::coach::{Hint, Mistake};
use crate::play::{Achievement, Answer, AnySession, Day, Opponent, Question, Remark, Session};
use crate::table::{Activity, Guidance, Tabletop, own_pit_id};
use crate::text::paragraph_of;
use crate::ui::{Id, icons};

enum Phase {
    Asking(Hint),
    Wrong(WrongMove),
    /// With what the move is good for, once the engine has answered.
    Solved(Option<Option<Merit>>),
}

pub(crate) struct Practice {
    mistake: Mistake,
    today: Day,
    start: Game,
    phase: Phase,
    /// Only the first try counts: a wrong move, a hint, or the answer.
    has_tried: bool,
    achievement: Option<Achievement>,
    session: Session,
    tabletop: Tabletop,
}

impl Practice {
    /// Sets the one that has waited longest, if any is due.
    pub(crate) fn next(context: Context<'_>) -> Option<Action> {
        let today = context.today?;
        let mistake = context.progress.due_mistakes(today).next()?;
        Some(Action::go_on_to(move |_| Self::new(mistake, today)))
    }

    fn new(mistake: Mistake, today: Day) -> Self {
        let session = Session::new(mistake.position, Opponent::Computer(Level::Turtle));
        Self {
            mistake,
            today,
            start: session.game().clone(),
            phase: Phase::Asking(Hint::towards(Some(mistake.best))),
            has_tried: false,
            achievement: None,
            tabletop: Tabletop::new(session.game()),
            session,
        }
    }

    fn note_try(&mut self, is_solved: bool) {
        if !std::mem::replace(&mut self.has_tried, true) {
            self.achievement = Some(Achievement::Practised(self.mistake, self.today, is_solved));
        }
    }

    fn solved(&self, merit: Option<Option<Merit>>, context: Context<'_>) -> Vec<Widget> {
        let Mistake { position, best } = self.mistake;
        let why = merit.map(|merit| context.teller().merit(&position, best, merit));
        let open = context.progress.mistakes(self.today);
        let outlook = match open.into_iter().find(|(it, _)| *it == self.mistake) {
            Some((_, days)) => {
                context.language.say_with("practice-again", [("count", days.into())])
            }
            None => context.say("practice-learnt"),
        };
        vec![
            paragraph(
                paragraph_of([context.say("practice-solved")].into_iter().chain(why)),
                context,
            ),
            note(outlook),
        ]
    }
}

impl Activity for Practice {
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
        matches!(self.phase, Phase::Asking(_))
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.tabletop.play(&mut self.session, mv)?;
        self.note_try(mv == self.mistake.best);
        self.phase = match mv == self.mistake.best {
            true => Phase::Solved(None),
            false => Phase::Wrong(WrongMove::last_of(self.session.game().clone())),
        };
        Ok(())
    }

    fn guidance(&self) -> Guidance {
        match &self.phase {
            Phase::Asking(hint) => Guidance::of_hint(hint, Side::South),
            _ => Guidance::default(),
        }
    }
}

impl TableScreen for Practice {
    fn view(&self, context: Context<'_>) -> View {
        let (language, timeline) = (context.language, &self.tabletop.timeline);
        let said = |words| vec![paragraph(words, context)];
        let cost = (!self.has_tried).then_some("hint-costs-try");
        let hint = || (context.hint_button(cost), own_pit_id(3));
        let primary = |message, action| (context.primary(message, action), Id::new(message));
        let is_moving = timeline.is_playing() && timeline.moment().event != Some(Remark::Undone);
        let (body, (button, first_focus)) = match &self.phase {
            _ if is_moving => (said(context.say("puzzle-watch")), hint()),
            Phase::Asking(asked) => {
                let task = asked.words(&self.mistake.position, context.teller());
                let rules = context.preferences.describe_rules(self.start.rules());
                let rules = note(language.say_with("rules-shown", [("rules", rules.into())]));
                (
                    vec![
                        paragraph(task.unwrap_or_else(|| context.say("practice-task")), context),
                        rules,
                    ],
                    hint(),
                )
            }
            Phase::Wrong(wrong) => {
                (said(wrong.words(context)), primary("try-again", Command::Undo.into()))
            }
            &Phase::Solved(merit) => {
                let (message, action) = Self::next(context)
                    .map_or(("done", Action::Leave), |next| ("puzzle-next", next));
                (self.solved(merit, context), primary(message, action))
            }
        };
        let panel = Panel {
            title: context.say("practice"),
            subject: format!("{:?}", std::mem::discriminant(&self.phase)),
            body,
            buttons: vec![
                context.icon_button("how-to-play", icons::BOOK, GameRules::open()),
                button.filling(),
            ],
            share: 0.27,
            leave: Action::Leave,
        };
        View { root: with_panel(self, panel, context), first_focus }
    }

    fn command(&mut self, command: Command) {
        match (command, &mut self.phase) {
            (Command::Undo, Phase::Wrong(_)) => {
                self.session.set_game(self.start.clone());
                self.tabletop.timeline.rewind(&self.start);
                self.phase = Phase::Asking(Hint::towards(Some(self.mistake.best)));
            }
            (Command::Hint, Phase::Asking(hint)) => {
                hint.ask();
                self.tabletop.timeline.skip();
                self.note_try(false);
            }
            _ => {}
        }
    }

    fn question(&self) -> Option<(&Game, Question)> {
        match &self.phase {
            Phase::Asking(hint) => Some((&self.start, hint.question()?)),
            Phase::Wrong(wrong) => wrong.question(),
            Phase::Solved(merit) => {
                merit.is_none().then_some((&self.start, Question::Explain(self.mistake.best)))
            }
        }
    }

    fn take_answer(&mut self, answer: Answer) {
        match (&mut self.phase, answer) {
            (Phase::Asking(hint), _) => hint.take(answer),
            (Phase::Wrong(wrong), Answer::Review(verdict)) => {
                self.tabletop.play_out(&mut self.session, &wrong.take(verdict))
            }
            (Phase::Solved(known), Answer::Merit(merit)) => *known = Some(merit),
            _ => {}
        }
    }

    fn take_achievements(&mut self) -> Vec<Achievement> {
        self.achievement.take().into_iter().collect()
    }
}
