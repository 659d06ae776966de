//! A lesson under way. The learner makes the moves; a wrong one is played out, explained and taken back.

mod explain;

mod view;

use oanquan_engine::Level;
use oanquan_rules::{Game, IllegalMove, Move, Position, Rules, Side, Turn};

use super::common::{Action, Command, Context, TableScreen, Update, View, WrongMove};
use crate::content::Parsed;
use crate::content::lessons::{Goal, Lesson, NamedPit, Standard, Step, reply_taking_a_quan};
use crate::play::coach::MOST_HINTS;
use crate::play::{Achievement, Answer, AnySession, Opponent, Question, SeatIndex, Session};
use crate::table::{Activity, BoardAction, Guidance, Mood, PitIndex, Tabletop};

const TEACHER: Opponent = Opponent::Computer(Level::Turtle);

#[derive(Clone, Copy)]
pub(super) enum Message {
    NextStep,
    PreviousStep,
}

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    Reading,
    Asking {
        hints: u8,
    },
    Right,
    /// The move, the game before it, and where the goal is a deep one, why it fails.
    Wrong(Turn, Game, Option<Box<WrongMove>>),
}

pub(crate) struct LessonScreen {
    lesson: &'static Lesson,
    place: usize,
    /// The game that each step so far was entered with.
    entered_with: Vec<Session>,
    phase: Phase,
    session: Session,
    tabletop: Tabletop,
    achievement: Option<Achievement>,
}

impl LessonScreen {
    pub(crate) fn start(lesson: &'static Lesson) -> Action {
        Action::go_on_to(move |_| Self::new(lesson))
    }

    /// Starts the game that ends a lesson. It is played as the current game.
    pub(crate) fn coached_game(lesson: &'static Lesson, level: Level) -> Action {
        let start = Position::start(Rules::STANDARD);
        Action::begin(move |context| {
            Session::new(start, Opponent::Computer(level))
                .adopted_by(context.player())
                .coached_for(lesson)
        })
    }

    fn new(lesson: &'static Lesson) -> Self {
        let session = Session::new(Position::start(Rules::STANDARD), TEACHER);
        let tabletop = Tabletop::new(session.game());
        let mut screen = Self {
            lesson,
            place: 0,
            entered_with: Vec::new(),
            phase: Phase::Reading,
            session,
            tabletop,
            achievement: None,
        };
        screen.enter(0);
        screen.tabletop.timeline.skip();
        screen
    }

    fn step(&self) -> &'static Step {
        &self.lesson.steps[self.place]
    }

    fn is_last_step(&self) -> bool {
        self.place + 1 == self.lesson.steps.len()
    }

    fn enter(&mut self, place: usize) {
        self.place = place;
        self.entered_with.push(self.session.clone());
        self.tabletop.unpick();
        self.tabletop.timeline.skip();
        if let Some(Parsed(Standard(position))) = self.step().position {
            self.session = Session::new(position, TEACHER);
            self.tabletop.timeline.arrange(&position.setup());
        }
        match self.step().goal {
            Some(_) => self.phase = Phase::Asking { hints: 0 },
            None => self.succeed(Phase::Reading),
        }
    }

    fn succeed(&mut self, phase: Phase) {
        self.phase = phase;
        if let Some(Parsed(reply)) = self.step().reply {
            self.tabletop.play(&mut self.session, reply).ok();
        }
        if self.is_last_step() && self.lesson.coached_game.is_none() {
            self.achievement = Some(Achievement::Lesson(self.lesson));
        }
    }

    /// A move that meets the goal.
    fn solution(&self) -> Option<Move> {
        let goal = self.step().goal?;
        Turn::all(self.session.game().position())
            .find(|turn| goal.is_met_by(turn))
            .map(|turn| turn.mv())
    }
}

impl Activity for LessonScreen {
    fn played(&self) -> AnySession<'_> {
        AnySession::Two(&self.session)
    }

    fn tabletop(&self) -> &Tabletop {
        &self.tabletop
    }

    fn tabletop_mut(&mut self) -> &mut Tabletop {
        &mut self.tabletop
    }

    /// The count leaves the board too small to press.
    fn pit_action(&self, pit: PitIndex) -> Option<BoardAction> {
        let is_open = !self.session.is_over() && pit.seat() == self.player();
        pit.number().filter(|_| is_open).map(BoardAction::Pick)
    }

    fn is_open(&self) -> bool {
        matches!(self.phase, Phase::Asking { .. })
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let before = self.session.game().clone();
        self.tabletop.play(&mut self.session, mv)?;
        let (Some(goal), Some(turn)) = (self.step().goal, Turn::of(before.position(), mv)) else {
            return Ok(());
        };
        if goal.is_met_by(&turn) {
            self.succeed(Phase::Right);
            return Ok(());
        }
        if let (Goal::Safe, Some(reply)) = (goal, reply_taking_a_quan(&turn)) {
            self.tabletop.play(&mut self.session, reply.mv())?;
        }
        let why = goal.is_deep().then(|| Box::new(WrongMove::last_of(self.session.game().clone())));
        self.phase = Phase::Wrong(turn, before, why);
        Ok(())
    }

    fn guidance(&self) -> Guidance {
        let hints = match (&self.phase, self.step().goal) {
            (Phase::Asking { .. }, Some(Goal::Move(_))) => MOST_HINTS,
            (&Phase::Asking { hints }, _) => hints,
            (Phase::Reading, _) => 0,
            _ => return Guidance::default(),
        };
        let hinted = self.solution().map(|mv| Guidance::hinting(mv, Side::South, hints));
        let mut guidance = hinted.unwrap_or_default();
        guidance
            .pits
            .extend(self.step().point.iter().map(|&Parsed(NamedPit(pit))| PitIndex::from(pit)));
        guidance
    }

    /// The turtle teaches, but its lake is the last place of the ladder.
    fn is_away(&self) -> bool {
        false
    }

    fn mood(&self, _: SeatIndex) -> Mood {
        match self.phase {
            _ if self.tabletop.timeline.is_playing() => Mood::Calm,
            Phase::Right => Mood::Cheer,
            Phase::Wrong(..) => Mood::Think,
            Phase::Reading | Phase::Asking { .. } => Mood::Calm,
        }
    }
}

impl TableScreen for LessonScreen {
    fn view(&self, context: Context<'_>) -> View {
        view::view(self, context)
    }

    fn command(&mut self, command: Command) {
        match (command, &mut self.phase) {
            (Command::Undo, Phase::Wrong(_, before, _)) => {
                self.session.set_game(before.clone());
                self.tabletop.timeline.arrange(&before.position().setup());
                self.phase = Phase::Asking { hints: 0 };
            }
            // The step's own words are the idea, so the first hint is the pit.
            (Command::Hint, Phase::Asking { hints }) => *hints = (*hints + 1).clamp(2, MOST_HINTS),
            _ => {}
        }
    }

    fn question(&self) -> Option<(&Game, Question)> {
        if let Phase::Wrong(.., Some(why)) = &self.phase { why.question() } else { None }
    }

    fn take_answer(&mut self, answer: Answer) {
        if let (Phase::Wrong(.., Some(why)), Answer::Review(verdict)) = (&mut self.phase, answer) {
            self.tabletop.play_out(&mut self.session, &why.take(verdict));
        }
    }

    fn take_achievements(&mut self) -> Vec<Achievement> {
        self.achievement.take().into_iter().collect()
    }
}

impl Update for LessonScreen {
    type Message = Message;

    fn update(&mut self, message: Message) -> Option<Action> {
        let is_done = matches!(self.phase, Phase::Reading | Phase::Right);
        match (message, self.place.checked_sub(1)) {
            (Message::NextStep, _) if is_done && !self.is_last_step() => self.enter(self.place + 1),
            (Message::PreviousStep, Some(place)) => {
                self.session = self.entered_with.drain(place..).next()?;
                self.tabletop = Tabletop::new(self.session.game());
                self.enter(place);
            }
            _ => {}
        }
        None
    }
}
