//! A game to step through, with or without the engine's verdicts, and to try other moves in.

mod list;
mod story;
mod verdict;
mod view;

use oanquan_engine::{Cause, Grade, Judgement, MoveAnalysis};
use oanquan_rules::{Game, IllegalMove, Move};

use super::common::{Action, Command, Context, TableScreen, Update, View};
use super::rounds::Rounds;
use crate::play::coach::{Judgements, Mistake, Story, line_of};
use crate::play::{
    Achievement, Answer, AnySession, Question, SeatIndex, Session, after_moves, link,
};
use crate::table::{Activity, BoardAction, Guidance, Mood, PitIndex, Tabletop};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// The current game, of which so many moves stand and the rest were undone, or one that may not
    /// be reviewed yet. No verdicts.
    Moves(usize),
    Review,
}

/// One of the two ways on from a move that was judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Line {
    Played,
    Better,
}

impl Line {
    const fn with_the_reason(verdict: &Judgement) -> Self {
        if let Some(Cause::Misses { .. }) = verdict.cause { Self::Better } else { Self::Played }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Story,
    /// The game's moves, and any that are tried on the board.
    Moves,
    Watching(Line),
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    /// Shows the position after so many moves.
    GoTo(usize),
    /// Leaves the moves that were being tried.
    Return,
    /// Shows the position before the next mistake.
    NextMistake,
    /// Shows what this move would do.
    Watch(Move),
    WatchLine(Line),
}

pub(crate) struct ReviewScreen {
    purpose: Purpose,
    page: Page,
    whole: Session,
    /// How many of the game's moves are on the table.
    ply: usize,
    /// Those, and any that are being tried after them.
    shown: Session,
    tabletop: Tabletop,
    verdicts: Judgements,
    /// It is told once every move is judged.
    story: Option<Story>,
    has_kept_mistakes: bool,
    achievements: Vec<Achievement>,
    /// The shown position's moves, the best first.
    analysis: Option<Vec<MoveAnalysis>>,
}

impl ReviewScreen {
    fn new(purpose: Purpose, whole: Session, ply: usize) -> Self {
        let played = whole.game().moves().len();
        let (purpose, ply) = match purpose {
            Purpose::Review if whole.is_sealed() => (Purpose::Moves(played), played),
            _ => (purpose, ply),
        };
        let mut shown = whole.clone();
        shown.set_game(after_moves(whole.game(), ply));
        Self {
            purpose,
            page: if purpose == Purpose::Review && played > 0 { Page::Story } else { Page::Moves },
            whole,
            ply,
            tabletop: Tabletop::new(shown.game()),
            shown,
            verdicts: Judgements::of(played),
            story: None,
            has_kept_mistakes: false,
            achievements: Vec::new(),
            analysis: None,
        }
    }

    /// Reviews a game from its first move.
    pub(crate) fn of(whole: Session) -> Action {
        Action::visit(move |_| Self::new(Purpose::Review, whole.clone(), 0))
    }

    pub(crate) fn of_the_table() -> Action {
        Action::visit(|context| {
            let whole = context.table.record().for_two().unwrap_or(context.session);
            Self::new(Purpose::Review, whole.clone(), 0)
        })
    }

    /// Analyses the position on the table, with no moves before it.
    pub(crate) fn of_the_position() -> Action {
        Action::visit(|context| {
            let session =
                Session::new(*context.session.game().position(), context.session.opponent());
            Self::new(Purpose::Review, session, 0)
        })
    }

    /// Lists the current game's moves, with no verdicts.
    pub(crate) fn of_the_moves() -> Action {
        Action::visit(|context| {
            let played = context.referee.session().game().moves().len();
            Self::new(Purpose::Moves(played), context.referee.with_undone_moves(), played)
        })
    }

    /// Reviews a game, or lists a match's rounds to choose one from.
    pub(crate) fn or_rounds(whole: Session) -> Action {
        if whole.standing().is_some() { Rounds::open(whole) } else { Self::of(whole) }
    }

    fn moves(&self) -> &[Move] {
        self.whole.game().moves()
    }

    /// Whether the table shows moves that were never played.
    fn is_aside(&self) -> bool {
        self.shown.game().moves().len() > self.ply
    }

    /// The move that was played in the shown position.
    fn next_move(&self) -> Option<Move> {
        self.moves().get(self.ply).copied().filter(|_| !self.is_aside())
    }

    /// The one on the next move, or on the move whose line is being watched.
    fn verdict(&self) -> Option<&Judgement> {
        self.verdicts.get(self.ply).filter(|_| !self.is_aside() || self.page != Page::Moves)
    }

    /// Where the game says nothing more, each move's worth is shown instead.
    fn wants_analysis(&self) -> bool {
        self.purpose == Purpose::Review
            && self.page == Page::Moves
            && self.next_move().is_none()
            && !self.shown.game().is_over()
    }

    fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.moves().len())
            .filter(|&ply| self.verdicts.get(ply).is_some_and(|it| it.grade >= Grade::Mistake))
    }

    fn show(&mut self, game: Game) {
        self.tabletop.unpick();
        self.tabletop.timeline.jump(&game);
        self.shown.set_game(game);
        self.analysis = None;
    }

    fn go_to(&mut self, ply: usize) {
        (self.page, self.ply) = (Page::Moves, ply.min(self.moves().len()));
        self.show(after_moves(self.whole.game(), self.ply));
    }

    /// The board shows the story's first moment.
    fn turn_to_story(&mut self) {
        let first = self.story.as_ref().and_then(|story| story.moments.first());
        self.go_to(first.map_or(0, |&(_, ply)| ply));
        self.page = Page::Story;
    }

    fn watch(&mut self, line: Line) {
        let Some(moves) = self.verdicts.get(self.ply).map(|it| line_of(it, line == Line::Better))
        else {
            return;
        };
        self.go_to(self.ply);
        self.tabletop.play_out(&mut self.shown, &moves);
        self.tabletop.timeline.show_on_request();
        self.page = Page::Watching(line);
    }

    fn take_verdict(&mut self, verdict: Judgement) {
        self.verdicts.take(verdict);
        let Some(all) = self.verdicts.all() else { return };
        self.story = Some(Story::of(&self.whole, all));
        let mistakes = Mistake::all_in(&self.whole, all);
        self.has_kept_mistakes = !mistakes.is_empty();
        self.achievements
            .extend(mistakes.into_iter().map(|(person, it)| Achievement::Mistake(person, it)));
        if self.page == Page::Story {
            self.turn_to_story();
        }
    }
}

impl Activity for ReviewScreen {
    fn played(&self) -> AnySession<'_> {
        AnySession::Two(&self.shown)
    }

    fn tabletop(&self) -> &Tabletop {
        &self.tabletop
    }

    fn tabletop_mut(&mut self) -> &mut Tabletop {
        &mut self.tabletop
    }

    fn is_open(&self) -> bool {
        self.purpose == Purpose::Review && !self.shown.game().is_over()
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let is_as_played = self.next_move() == Some(mv);
        let steps = self.shown.play(mv)?;
        self.tabletop.timeline.skip();
        self.tabletop.show(self.shown.game(), &steps, false);
        self.ply += usize::from(is_as_played);
        (self.page, self.analysis) = (Page::Moves, None);
        Ok(())
    }

    /// The story takes the room that pits would need to be touched.
    fn pit_action(&self, pit: PitIndex) -> Option<BoardAction> {
        let is_open = self.page != Page::Story && pit.seat() == self.player();
        pit.number().filter(|_| is_open).map(BoardAction::Pick)
    }

    fn guidance(&self) -> Guidance {
        let played = self.next_move().filter(|_| self.page == Page::Moves);
        let played = played.map(|mv| (PitIndex::lifted(mv, self.player()), mv.direction()));
        let verdict = self.verdict().filter(|_| !self.is_aside());
        verdict.map_or(Guidance { played, ..Guidance::default() }, verdict::guidance)
    }

    /// The words beside the board are about the next move.
    fn recalls_last_turn(&self) -> bool {
        false
    }

    fn player(&self) -> SeatIndex {
        self.played().turn()
    }

    fn mood(&self, _: SeatIndex) -> Mood {
        Mood::Calm
    }
}

impl TableScreen for ReviewScreen {
    fn view(&self, context: Context<'_>) -> View {
        if self.page == Page::Story {
            story::view(self, context)
        } else {
            view::view(self, context)
        }
    }

    fn has_step_back(&self) -> bool {
        self.purpose == Purpose::Review && self.page != Page::Story && !self.moves().is_empty()
    }

    fn step_back(&mut self) {
        self.turn_to_story();
    }

    fn command(&mut self, command: Command) {
        let shown = self.shown.game().moves().len();
        match command {
            Command::Undo if self.page != Page::Moves => self.go_to(self.ply),
            Command::Redo if self.page != Page::Moves => self.go_to(self.ply + 1),
            Command::Undo if self.is_aside() => {
                self.show(after_moves(self.shown.game(), shown - 1))
            }
            Command::Undo => self.go_to(self.ply.saturating_sub(1)),
            Command::Redo => {
                let best = self.analysis.as_ref().and_then(|moves| Some(moves.first()?.mv));
                self.next_move().or(best).and_then(|mv| self.play(mv).ok());
            }
            Command::Hint | Command::Replay => {}
        }
    }

    fn question(&self) -> Option<(&Game, Question)> {
        if self.wants_analysis() && self.analysis.is_none() {
            return Some((self.shown.game(), Question::Analysis));
        }
        let question = self.verdicts.question().filter(|_| self.purpose == Purpose::Review);
        Some((self.whole.game(), question?))
    }

    fn take_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Review(verdict) => self.take_verdict(verdict),
            Answer::Analysis(moves) => self.analysis = Some(moves.into_iter().flatten().collect()),
            _ => {}
        }
    }

    fn take_achievements(&mut self) -> Vec<Achievement> {
        std::mem::take(&mut self.achievements)
    }

    fn record(&self) -> AnySession<'_> {
        AnySession::Two(&self.whole)
    }

    fn link(&self) -> Option<String> {
        link::to_game(&self.whole.to_string())
    }

    fn sequel(&self) -> Option<Session> {
        let sequel = self.whole.going_on_from(self.shown.game().clone()).relaxed();
        Some(if self.is_aside() { sequel.made_up() } else { sequel })
    }
}

impl Update for ReviewScreen {
    type Message = Message;

    fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::GoTo(ply) => self.go_to(ply),
            Message::Return => self.go_to(self.ply),
            Message::NextMistake => {
                let next = self.mistakes().find(|&ply| ply > self.ply);
                let next = next.or(self.mistakes().next())?;
                self.go_to(next);
            }
            Message::Watch(mv) => drop(self.play(mv)),
            Message::WatchLine(line) => self.watch(line),
        }
        None
    }
}
