//! A game, a lesson, a review: whatever has the board.

use oanquan_rules::{IllegalMove, Move, Position, Side};

use super::tabletop::Refusal;
use super::timeline::Cue;
use super::{BoardAction, Guidance, Mood, PitIndex, Shot, Tabletop};
use crate::play::{SeatIndex, Session};

/// What the board needs to know of whatever is played on it.
pub(crate) trait Activity {
    /// The players, and the game that is on the table.
    fn session(&self) -> &Session;
    fn tabletop(&self) -> &Tabletop;
    fn tabletop_mut(&mut self) -> &mut Tabletop;
    /// The position in which a person may move.
    fn open_position(&self) -> Option<Position>;
    /// A person's move.
    fn play(&mut self, mv: Move) -> Result<(), IllegalMove>;

    fn guidance(&self) -> Guidance {
        Guidance::default()
    }

    /// Whether the caption goes on saying what the last turn did.
    fn recalls_last_turn(&self) -> bool {
        true
    }

    /// Whether the table stands at the home of the animal that plays, and not in the village.
    fn is_away(&self) -> bool {
        true
    }

    fn shot(&self) -> Shot {
        Shot::Play
    }

    /// The person whose row the keys and the cursor are on.
    fn player(&self) -> Side {
        let (turn, seats) = (self.tabletop().timeline.moment().turn, self.session().seats());
        turn.map(SeatIndex::side).filter(|&side| seats[side].is_here()).unwrap_or(seats.own_side())
    }

    /// What pressing a pit does.
    fn pit_action(&self, pit: PitIndex) -> Option<BoardAction> {
        pit.number().filter(|_| pit.seat() == self.player().into()).map(BoardAction::Pick)
    }

    /// Carries out [`BoardAction::Press`].
    fn press_pit(&mut self, _pit: PitIndex) {}

    /// How the figurine in a seat feels about what is shown.
    fn mood(&self, seat: SeatIndex) -> Mood {
        let timeline = &self.tabletop().timeline;
        let fortune = |gainer| if gainer == seat { Mood::Cheer } else { Mood::Sulk };
        let winner = self.session().verdict().and_then(|verdict| verdict.winner());
        match (timeline.moment().turn, timeline.cue()) {
            (None, _) if !timeline.is_playing() => {
                let outcome = |side: Side| if seat == side.into() { Mood::Win } else { Mood::Lose };
                winner.map_or(Mood::Calm, outcome)
            }
            (Some(_), Some((Cue::Gain(gainer, _), _))) | (_, Some((Cue::Sale(_, gainer), _))) => {
                fortune(gainer)
            }
            (Some(turn), Some((Cue::Touch(_) | Cue::Pat(_), _))) if turn == seat => Mood::Hold,
            (Some(turn), None | Some((Cue::Choice(..), _))) if turn == seat => Mood::Think,
            _ => Mood::Calm,
        }
    }

    /// The position in which a person is to move, if the picture has caught up with it.
    fn awaited(&self) -> Option<Position> {
        self.open_position().filter(|_| !self.tabletop().timeline.is_playing())
    }

    fn pick(&mut self, pit: PitIndex) {
        if let Some(position) = self.awaited() {
            self.tabletop_mut().pick(pit, &position);
        }
    }

    fn handle(&mut self, action: BoardAction) {
        self.tabletop_mut().refusal = None;
        match action {
            BoardAction::Pick(number) => {
                let row = PitIndex::row(self.player().into());
                if let Some(pit) = row.into_iter().find(|pit| pit.number() == Some(number)) {
                    self.pick(pit);
                }
            }
            BoardAction::Unpick => self.tabletop_mut().unpick(),
            BoardAction::Sow(direction) => {
                let picked = self.tabletop().picked();
                let chosen = picked.and_then(|pit| Move::new(pit.number()?, direction));
                let refusal = chosen.and_then(|mv| self.play(mv).err()).map(Refusal::Illegal);
                self.tabletop_mut().refusal = refusal;
            }
            BoardAction::Skip => self.tabletop_mut().timeline.skip(),
            BoardAction::Press(pit) => self.press_pit(pit),
        }
    }
}
