//! One form for a game, its mirror image and the same game from the other side.
//!
//! A search that stops at a limit depends on the order of its moves. So only this form is searched,
//! and the answer is mapped back.

use oanquan_rules::{Game, Move, Pit, Side};

use super::{Cause, Event, Judgement, Line, Merit, Setup};
use crate::MoveAnalysis;
use crate::key::Key;

/// How a game differs from its canonical form. Each mapping is its own inverse.
#[derive(Clone, Copy)]
pub(super) struct View {
    is_turned: bool,
    is_mirrored: bool,
}

impl View {
    /// The game with South to move, and where the rules are symmetric, the first of its two mirror
    /// images. If the position is its own image, the move in question decides, and then the history.
    pub(super) fn canonical(game: &Game, mv: Option<Move>) -> (Self, Game) {
        let is_turned = game.position().turn() == Side::North;
        let game = if is_turned { game.turned() } else { game.clone() };
        let order = |game: &Game, mv: Option<Move>| {
            (Key::of(game.position()), mv, game.moves().to_vec(), Key::of(game.start()))
        };
        match mirrored(&game).filter(|it| order(it, mv.map(Move::mirrored)) > order(&game, mv)) {
            Some(image) => (Self { is_turned, is_mirrored: true }, image),
            None => (Self { is_turned, is_mirrored: false }, game),
        }
    }

    pub(super) const fn mv(self, mv: Move) -> Move {
        if self.is_mirrored { mv.mirrored() } else { mv }
    }

    pub(super) fn line(self, line: Line) -> Line {
        Line::of(line.iter().map(|&mv| self.mv(mv)))
    }

    pub(super) const fn analysis(self, analysis: MoveAnalysis) -> MoveAnalysis {
        MoveAnalysis { mv: self.mv(analysis.mv), ..analysis }
    }

    pub(super) fn merit(self, merit: Merit) -> Merit {
        let event = self.event(merit.event());
        match merit {
            Merit::Gains { line, .. } => Merit::Gains { event, line: self.line(line) },
            Merit::Averts { instead, line, .. } => {
                Merit::Averts { event, instead: self.mv(instead), line: self.line(line) }
            }
        }
    }

    pub(super) fn judgement(self, judgement: &Judgement) -> Judgement {
        Judgement {
            side: self.side(judgement.side),
            played: self.analysis(judgement.played),
            best: self.analysis(judgement.best),
            cause: judgement.cause.map(|cause| self.cause(cause)),
            merit: judgement.merit.map(|merit| self.merit(merit)),
            line: self.line(judgement.line),
            better_line: self.line(judgement.better_line),
            best_play: self.line(judgement.best_play),
            ..*judgement
        }
    }

    fn cause(self, cause: Cause) -> Cause {
        let event = self.event(cause.event());
        match cause {
            Cause::Allows { setup, .. } => {
                let setup = setup.map(|setup| match setup {
                    Setup::Empties(pit) => Setup::Empties(self.pit(pit)),
                    Setup::Feeds(pit) => Setup::Feeds(self.pit(pit)),
                });
                Cause::Allows { event, setup }
            }
            Cause::Misses { .. } => Cause::Misses { event },
            Cause::EndsTooSoon { .. } => Cause::EndsTooSoon { event },
        }
    }

    fn event(self, event: Event) -> Event {
        Event { side: self.side(event.side), pit: self.pit(event.pit), ..event }
    }

    const fn side(self, side: Side) -> Side {
        if self.is_turned { side.opponent() } else { side }
    }

    const fn pit(self, pit: Pit) -> Pit {
        let pit = if self.is_mirrored { pit.mirrored() } else { pit };
        if self.is_turned { Pit::ALL[(pit.index() + 6) % 12] } else { pit }
    }
}

/// The game with east and west exchanged, if its rules are symmetric.
fn mirrored(game: &Game) -> Option<Game> {
    if !game.rules().is_symmetric() {
        return None;
    }
    let mut image = Game::from_position(game.start().mirrored());
    for mv in game.moves() {
        image.play(mv.mirrored()).ok()?;
    }
    Some(image)
}
