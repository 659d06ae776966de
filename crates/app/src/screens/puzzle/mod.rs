//! A puzzle being solved. A wrong move is played out and refuted, then taken back.

mod view;

use oanquan_engine::{Level, Merit, Puzzle, Refutation};
use oanquan_rules::{Game, IllegalMove, Move, Side};

use super::common::{Action, Command, Context, TableScreen, View};
use crate::content::puzzles;
use crate::content::puzzles::{Book, Title};
use crate::play::coach::Hint;
use crate::play::{
    Achievement, Answer, AnySession, Day, Opponent, Question, Session, Solved, after_moves, link,
};
use crate::player::Progress;
use crate::table::{Activity, Guidance, Tabletop};

const MASTER: Opponent = Opponent::Computer(Level::Master);

/// Where a puzzle comes from.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    /// The one at this place.
    Book(Book, usize),
    Daily(Day),
    /// Whichever suits the player's rating.
    Run,
}

#[derive(Clone, Debug, PartialEq)]
enum Phase {
    Asking(Hint),
    Wrong(Refuted),
    Solved,
}

#[derive(Clone, Debug, PartialEq)]
struct Refuted {
    refutation: Refutation,
    /// As it stood after the wrong move.
    game: Game,
    /// What the reply is good for, once the engine has answered.
    merit: Option<Option<Merit>>,
}

pub(crate) struct PuzzleScreen {
    source: Source,
    puzzle: Puzzle,
    /// How many moves of the solution have been played.
    ply: usize,
    phase: Phase,
    /// Whether there has been a wrong move or a hint.
    has_stumbled: bool,
    /// Whether there was one at an earlier try, which may have shown the answer.
    has_stumbled_before: bool,
    /// The player's rating when the puzzle was set.
    rating_before: u16,
    session: Session,
    tabletop: Tabletop,
    achievements: Vec<Achievement>,
}

impl PuzzleScreen {
    pub(crate) fn start(source: Source) -> Action {
        Action::go_on_to(move |context| Self::new(source.clone(), context.progress))
    }

    pub(crate) fn new(source: Source, progress: Progress<'_>) -> Self {
        let puzzle = match &source {
            Source::Book(book, place) => &book.puzzles[*place],
            &Source::Daily(day) => puzzles::daily(day.number()),
            Source::Run => progress.next_in_run(),
        };
        let (puzzle, session) = (puzzle.clone(), Session::new(*puzzle.position(), MASTER));
        Self {
            source,
            phase: Phase::Asking(Hint::towards(puzzle.solution().first().copied())),
            has_stumbled_before: progress.solved(&puzzle).is_some_and(|how| how < Solved::Cleanly),
            puzzle,
            ply: 0,
            has_stumbled: false,
            rating_before: progress.rating(),
            tabletop: Tabletop::new(session.game()),
            session,
            achievements: Vec::new(),
        }
    }

    fn wanted(&self) -> Option<Move> {
        self.puzzle.solution().get(self.ply).copied()
    }

    /// The run's rating moves once: at the first stumble, or at a clean solution.
    fn rate(&mut self, is_solved: bool) {
        if matches!(self.source, Source::Run) && !self.has_stumbled {
            self.achievements.push(Achievement::Rated { puzzle: self.puzzle.rating(), is_solved });
        }
    }

    fn stumble(&mut self) {
        self.rate(false);
        self.has_stumbled = true;
        self.achievements.push(Achievement::Puzzle(self.puzzle.id(), Solved::Tried));
    }

    fn finish(&mut self) {
        self.phase = Phase::Solved;
        self.rate(true);
        let how = if self.has_stumbled || self.has_stumbled_before {
            Solved::WithHelp
        } else {
            Solved::Cleanly
        };
        self.achievements.push(Achievement::Puzzle(self.puzzle.id(), how));
        if let Source::Daily(day) = self.source {
            self.achievements.push(Achievement::Daily(day));
        }
    }
}

impl Activity for PuzzleScreen {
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
        let reply = if let Some(refutation) = self.puzzle.refutation(self.ply, mv) {
            self.stumble();
            self.phase = Phase::Wrong(Refuted {
                refutation,
                game: self.session.game().clone(),
                merit: None,
            });
            refutation.reply
        } else {
            self.ply += 1;
            let defence = self.wanted();
            self.ply += usize::from(defence.is_some());
            self.phase = Phase::Asking(Hint::towards(self.wanted()));
            if defence.is_none() {
                self.finish();
            }
            defence
        };
        reply.map_or(Ok(()), |reply| self.tabletop.play(&mut self.session, reply))
    }

    fn guidance(&self) -> Guidance {
        match &self.phase {
            Phase::Asking(hint) => Guidance::of_hint(hint, Side::South),
            _ => Guidance::default(),
        }
    }
}

impl TableScreen for PuzzleScreen {
    fn view(&self, context: Context<'_>) -> View {
        view::view(self, context)
    }

    fn command(&mut self, command: Command) {
        match (command, &mut self.phase) {
            (Command::Undo, Phase::Wrong(_)) => {
                self.session.set_game(after_moves(self.session.game(), self.ply));
                self.tabletop.timeline.rewind(self.session.game());
                self.phase = Phase::Asking(Hint::towards(self.wanted()));
            }
            (Command::Hint, Phase::Asking(hint)) => {
                hint.ask();
                self.tabletop.timeline.skip();
                self.stumble();
            }
            _ => {}
        }
    }

    fn question(&self) -> Option<(&Game, Question)> {
        match &self.phase {
            Phase::Asking(hint) => Some((self.session.game(), hint.question()?)),
            Phase::Wrong(Refuted { refutation, game, merit: None }) => {
                Some((game, Question::Explain(refutation.reply?)))
            }
            _ => None,
        }
    }

    fn take_answer(&mut self, answer: Answer) {
        match (&mut self.phase, answer) {
            (Phase::Asking(hint), _) => hint.take(answer),
            (Phase::Wrong(refuted), Answer::Merit(merit)) => refuted.merit = Some(merit),
            _ => {}
        }
    }

    fn take_achievements(&mut self) -> Vec<Achievement> {
        std::mem::take(&mut self.achievements)
    }

    /// A link can lead only to a puzzle that comes with the game.
    fn link(&self) -> Option<String> {
        let is_own = matches!(self.source, Source::Book(Book { title: Title::Own(..), .. }, _));
        (!is_own).then(|| link::to_puzzle(self.puzzle.id()))
    }

    /// Where the solution has ended the game, the Master is faced from the puzzle's start.
    fn sequel(&self) -> Option<Session> {
        let is_over = self.session.game().is_over();
        Some(if is_over { self.session.restarted() } else { self.session.clone() })
    }
}
