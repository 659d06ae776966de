//! The stones as they are shown, and the pit that the player has picked.

use oanquan_rules::{Direction, Game, IllegalMove, Move, Step};

use super::{PitIndex, Timeline};
use crate::play::{SeatIndex, Session};

/// What a player can do on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardAction {
    /// Picks the pit with this number in the player's row.
    Pick(u8),
    Unpick,
    Sow(Direction),
    Skip,
    /// Presses a pit as a button, where no move is being chosen.
    Press(PitIndex),
}

/// Why the player's last try did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    NotYourPit,
    Illegal(IllegalMove),
}

pub(crate) struct Tabletop {
    pub(crate) timeline: Timeline,
    picked: Option<PitIndex>,
    pub(super) refusal: Option<Refusal>,
}

impl Tabletop {
    pub(crate) fn new(game: &Game) -> Self {
        Self::showing(Timeline::new(game))
    }

    pub(crate) const fn showing(timeline: Timeline) -> Self {
        Self { timeline, picked: None, refusal: None }
    }

    /// At rest on a game as it stands, with all that followed its end.
    pub(crate) fn of(session: &Session) -> Self {
        let mut tabletop = Self::new(session.game());
        tabletop.timeline.add_ending(session);
        tabletop.timeline.skip();
        tabletop
    }

    /// About to show a game's last turn once more, and all that followed it.
    pub(crate) fn replaying(session: &Session) -> Self {
        let ends_with_swap = session.was_swapped() && session.game().moves().len() == 1;
        let mut game =
            if ends_with_swap { session.game().turned() } else { session.game().clone() };
        let last = game.undo();
        let mut tabletop = Self::new(&game);
        if let Some(steps) = last.and_then(|mv| game.play(mv).ok()) {
            tabletop.show(&game, &steps, true);
        }
        if ends_with_swap {
            tabletop.timeline.add_swap(session.game());
        }
        tabletop.timeline.add_ending(session);
        tabletop
    }

    pub(crate) const fn picked(&self) -> Option<PitIndex> {
        self.picked
    }

    pub(crate) const fn unpick(&mut self) {
        (self.picked, self.refusal) = (None, None);
    }

    /// Shows the move that has just been played. One that nobody here chose is pointed out first.
    pub(crate) fn show(&mut self, game: &Game, steps: &[Step], announced: bool) {
        self.unpick();
        if let Some(&mv) = game.moves().last() {
            self.timeline.add_turn(game, mv, steps, announced);
        }
    }

    /// Plays a move in a game that is not saved, and shows it.
    pub(crate) fn play(&mut self, session: &mut Session, mv: Move) -> Result<(), IllegalMove> {
        let announced = session.computer_to_move().is_some();
        let steps = session.play(mv)?;
        self.show(session.game(), &steps, announced);
        Ok(())
    }

    /// Plays moves that nobody here chose, in a game that is not saved, as far as they are legal.
    pub(crate) fn play_out(&mut self, session: &mut Session, moves: &[Move]) {
        for &mv in moves {
            let Ok(steps) = session.play(mv) else { break };
            self.show(session.game(), &steps, true);
        }
    }

    pub(super) fn pick(&mut self, pit: PitIndex, mover: SeatIndex) {
        self.refusal = match pit.number().filter(|_| pit.seat() == mover) {
            None => Some(Refusal::NotYourPit),
            Some(number) => self
                .timeline
                .latest()
                .pit(pit)
                .is_empty()
                .then_some(Refusal::Illegal(IllegalMove::EmptyPit(number))),
        };
        self.picked = self.refusal.is_none().then_some(pit);
    }
}
