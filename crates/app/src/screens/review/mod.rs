//! A game to step through, with or without the engine's verdicts, and to try other moves in.

mod list;
mod verdict;
mod view;

use oanquan_engine::{MoveAnalysis, MoveReview};
use oanquan_rules::{Game, IllegalMove, Move, Position, Side};

use super::common::{Action, Command, Context, TableScreen, Update, View};
use super::rounds::Rounds;
use crate::play::{Answer, Question, SeatIndex, Session, after_moves, link};
use crate::table::{Activity, Guidance, Mood, Tabletop};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// The current game, of which so many moves stand and the rest were undone, or one that may not
    /// be reviewed yet. No verdicts.
    Moves(usize),
    Review,
}

#[derive(Clone, Copy)]
pub(super) enum Message {
    /// Shows the position after so many moves.
    GoTo(usize),
    /// Leaves the moves that were being tried.
    Return,
    /// Shows the position before the next move that changed the result.
    NextTurningPoint,
    /// Shows what this move would do.
    Watch(Move),
}

pub(crate) struct ReviewScreen {
    purpose: Purpose,
    whole: Session,
    /// How many of the game's moves are on the table.
    ply: usize,
    /// Those, and any that are being tried after them.
    shown: Session,
    tabletop: Tabletop,
    /// One for each move, as far as the engine has got.
    verdicts: Vec<MoveReview>,
    /// The shown position's moves, the best first.
    analysis: Option<Vec<MoveAnalysis>>,
}

impl ReviewScreen {
    fn new(purpose: Purpose, whole: Session, ply: usize) -> Self {
        let (purpose, ply) = match purpose {
            Purpose::Review if whole.is_sealed() => {
                let played = whole.game().moves().len();
                (Purpose::Moves(played), played)
            }
            _ => (purpose, ply),
        };
        let mut shown = whole.clone();
        shown.set_game(after_moves(whole.game(), ply));
        let tabletop = Tabletop::new(shown.game());
        Self { purpose, whole, ply, shown, tabletop, verdicts: Vec::new(), analysis: None }
    }

    /// Reviews a game from its first move.
    pub(crate) fn of(whole: Session) -> Action {
        Action::visit(move |_| Self::new(Purpose::Review, whole.clone(), 0))
    }

    pub(crate) fn of_the_table() -> Action {
        Action::visit(|context| Self::new(Purpose::Review, context.table.record().clone(), 0))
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

    fn verdict(&self) -> Option<&MoveReview> {
        self.next_move().and(self.verdicts.get(self.ply))
    }

    /// Where the game says nothing more, each move's worth is shown instead.
    fn wants_analysis(&self) -> bool {
        self.purpose == Purpose::Review
            && self.next_move().is_none()
            && !self.shown.game().is_over()
    }

    fn turning_points(&self) -> impl Iterator<Item = usize> {
        self.verdicts.iter().enumerate().filter_map(|(ply, verdict)| verdict.slip.map(|_| ply))
    }

    fn show(&mut self, game: Game) {
        self.tabletop.unpick();
        self.tabletop.timeline.jump(&game);
        self.shown.set_game(game);
        self.analysis = None;
    }

    fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.moves().len());
        self.show(after_moves(self.whole.game(), self.ply));
    }
}

impl Activity for ReviewScreen {
    fn session(&self) -> &Session {
        &self.shown
    }

    fn tabletop(&self) -> &Tabletop {
        &self.tabletop
    }

    fn tabletop_mut(&mut self) -> &mut Tabletop {
        &mut self.tabletop
    }

    fn open_position(&self) -> Option<Position> {
        let game = self.shown.game();
        (self.purpose == Purpose::Review && !game.is_over()).then(|| *game.position())
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let is_as_played = self.next_move() == Some(mv);
        let steps = self.shown.play(mv)?;
        self.tabletop.timeline.skip();
        self.tabletop.show(self.shown.game(), &steps, false);
        self.ply += usize::from(is_as_played);
        self.analysis = None;
        Ok(())
    }

    fn guidance(&self) -> Guidance {
        let mover = self.player();
        let better = self.verdict().filter(|verdict| verdict.best.mv != verdict.played.mv);
        let better = better.map(|verdict| Guidance::to(verdict.best.mv, mover));
        let played = self.next_move().map(|mv| (mv.pit(mover).into(), mv.direction()));
        Guidance { played, ..better.unwrap_or_default() }
    }

    /// The words beside the board are about the next move.
    fn recalls_last_turn(&self) -> bool {
        false
    }

    fn player(&self) -> Side {
        self.shown.game().position().turn()
    }

    fn mood(&self, _: SeatIndex) -> Mood {
        Mood::Calm
    }
}

impl TableScreen for ReviewScreen {
    fn view(&self, context: Context<'_>) -> View {
        view::view(self, context)
    }

    fn command(&mut self, command: Command) {
        let shown = self.shown.game().moves().len();
        match command {
            Command::Undo if self.is_aside() => {
                self.show(after_moves(self.shown.game(), shown - 1))
            }
            Command::Undo => self.go_to(self.ply.saturating_sub(1)),
            Command::Redo => {
                let best = self.analysis.as_ref().and_then(|moves| Some(moves.first()?.mv));
                self.next_move().or(best).and_then(|mv| self.play(mv).ok());
            }
            Command::Hint => {}
        }
    }

    fn question(&self) -> Option<(&Game, Question)> {
        if self.wants_analysis() && self.analysis.is_none() {
            return Some((self.shown.game(), Question::Analysis));
        }
        let next = self.verdicts.len();
        let is_wanted = self.purpose == Purpose::Review && next < self.moves().len();
        is_wanted.then(|| (self.whole.game(), Question::Review(next)))
    }

    fn take_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Review(verdict) => self.verdicts.push(verdict),
            Answer::Analysis(moves) => {
                let mut moves: Vec<_> = moves.into_iter().flatten().collect();
                moves.sort_by_key(|it| (it.bounds.lo().is_none_or(|lo| lo <= 0), -it.estimate));
                self.analysis = Some(moves);
            }
            _ => {}
        }
    }

    fn record(&self) -> &Session {
        &self.whole
    }

    fn link(&self) -> Option<String> {
        Some(link::to_game(&self.whole.to_string()))
    }

    fn sequel(&self) -> Session {
        self.whole.going_on_from(self.shown.game().clone()).relaxed()
    }
}

impl Update for ReviewScreen {
    type Message = Message;

    fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::GoTo(ply) => self.go_to(ply),
            Message::Return => self.go_to(self.ply),
            Message::NextTurningPoint => {
                let next = self.turning_points().find(|&ply| ply > self.ply);
                let next = next.or(self.turning_points().next())?;
                self.go_to(next);
            }
            Message::Watch(mv) => drop(self.play(mv)),
        }
        None
    }
}
