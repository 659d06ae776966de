//! The game: picking a pit, choosing a way, and watching what follows.

mod board;
mod hud;
mod marks;

use oanquan_rules::{Direction, IllegalMove, Move, Outcome, Pit, Side};

pub(crate) use board::BoardView;

use super::{Context, View};
use crate::referee::Referee;
use crate::show::{Cue, Mood, Timeline};
use crate::{Reply, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Picks the pit with this number in the row of [`GameScreen::player`].
    Pick(u8),
    Unpick,
    Sow(Direction),
    Undo,
    Skip,
}

/// Why the player's last try did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Refusal {
    NotYourPit,
    Illegal(IllegalMove),
}

pub(crate) struct GameScreen {
    pub(crate) referee: Referee,
    pub(crate) timeline: Timeline,
    picked: Option<Pit>,
    refusal: Option<Refusal>,
}

impl GameScreen {
    pub(crate) fn new(referee: Referee) -> Self {
        let timeline = Timeline::new(referee.session().game());
        Self { referee, timeline, picked: None, refusal: None }
    }

    pub(crate) const fn session(&self) -> &Session {
        self.referee.session()
    }

    pub(crate) fn begin(&mut self, session: Session) {
        self.timeline = Timeline::new(session.game());
        self.referee.begin(session);
        (self.picked, self.refusal) = (None, None);
    }

    /// The person whose row the keys and the cursor are on.
    pub(crate) fn player(&self) -> Side {
        let turn =
            self.timeline.moment().turn.filter(|&side| self.session().computer(side).is_none());
        turn.unwrap_or(Side::South)
    }

    pub(crate) const fn picked(&self) -> Option<Pit> {
        self.picked
    }

    /// Whether a person is to move, and the picture has caught up with the game.
    fn awaits_player(&self) -> bool {
        let session = self.session();
        !self.timeline.is_playing()
            && !session.game().is_over()
            && session.computer_to_move().is_none()
    }

    /// The outcome, but only once the count has been shown.
    pub(crate) fn shown_outcome(&self) -> Option<Outcome> {
        self.session().game().status().outcome().filter(|_| !self.timeline.is_playing())
    }

    /// How North's figurine feels about what is shown.
    pub(crate) fn mood(&self) -> Mood {
        let fortune = |side| if side == Side::North { Mood::Cheer } else { Mood::Sulk };
        let moment = self.timeline.moment();
        match (self.shown_outcome(), self.timeline.cue()) {
            (Some(outcome), _) => outcome.winner().map_or(Mood::Calm, fortune),
            (None, Some((Cue::Gain(side, _), _))) if moment.turn.is_some() => fortune(side),
            (None, None | Some((Cue::Choice(..), _))) if moment.turn == Some(Side::North) => {
                Mood::Think
            }
            _ => Mood::Calm,
        }
    }

    pub(crate) fn act(&mut self, action: Action) {
        self.refusal = None;
        match action {
            Action::Pick(number) => {
                if let Some(mv) = Move::new(number, Direction::Right) {
                    self.pick(mv.pit(self.player()));
                }
            }
            Action::Unpick => self.picked = None,
            Action::Sow(direction) => {
                let chosen = self.picked.and_then(|pit| Move::new(pit.number()?, direction));
                self.refusal =
                    chosen.and_then(|mv| self.play(mv, false).err()).map(Refusal::Illegal);
            }
            Action::Undo => {
                if self.referee.undo() {
                    self.picked = None;
                    self.timeline.rewind(self.referee.session().game());
                }
            }
            Action::Skip => self.timeline.skip(),
        }
    }

    pub(crate) fn pick(&mut self, pit: Pit) {
        if !self.awaits_player() {
            return;
        }
        let position = self.session().game().position();
        self.refusal = match pit.number().filter(|_| pit.side() == position.turn()) {
            None => Some(Refusal::NotYourPit),
            Some(number) => position
                .pit(pit)
                .is_empty()
                .then_some(Refusal::Illegal(IllegalMove::EmptyPit(number))),
        };
        self.picked = self.refusal.is_none().then_some(pit);
    }

    pub(crate) fn hear(&mut self, reply: Reply) {
        if let Some(mv) = self.referee.accept(reply) {
            // Should the move be illegal, the computer is simply asked again.
            self.play(mv, true).ok();
        }
    }

    fn play(&mut self, mv: Move, by_computer: bool) -> Result<(), IllegalMove> {
        let steps = self.referee.play(mv)?;
        self.timeline.add_turn(self.referee.session().game(), mv, &steps, by_computer);
        self.picked = None;
        Ok(())
    }

    pub(crate) fn view(&self, context: Context<'_>) -> View {
        match self.shown_outcome() {
            Some(outcome) => {
                super::result::view(context, &outcome, self.timeline.counted().dan_on_board())
            }
            None => View { root: hud::view(self, context), first_focus: Action::Pick(3).into() },
        }
    }
}

impl From<Action> for crate::action::Action {
    fn from(action: Action) -> Self {
        Self::Game(action)
    }
}
