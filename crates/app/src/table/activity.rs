//! A game, a lesson, a review: whatever has the board.

use oanquan_rules::{IllegalMove, Move};

use super::tabletop::Refusal;
use super::timeline::Cue;
use super::{BoardAction, Guidance, Mood, PitIndex, Shot, Tabletop};
use crate::play::{AnySession, SeatIndex};

/// What the board needs to know of whatever is played on it.
pub(crate) trait Activity {
    /// The players, and the game that is on the table.
    fn played(&self) -> AnySession<'_>;
    fn tabletop(&self) -> &Tabletop;
    fn tabletop_mut(&mut self) -> &mut Tabletop;
    /// Whether a person may move in the game as it stands.
    fn is_open(&self) -> bool;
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
    fn player(&self) -> SeatIndex {
        let (turn, played) = (self.tabletop().timeline.moment().turn, self.played());
        turn.filter(|&place| played.seat(place).is_here()).unwrap_or(played.own_place())
    }

    /// What pressing a pit does.
    fn pit_action(&self, pit: PitIndex) -> Option<BoardAction> {
        pit.number().filter(|_| pit.seat() == self.player()).map(BoardAction::Pick)
    }

    /// Carries out [`BoardAction::Press`].
    fn press_pit(&mut self, _pit: PitIndex) {}

    /// How the figurine in a seat feels about what is shown.
    fn mood(&self, seat: SeatIndex) -> Mood {
        let timeline = &self.tabletop().timeline;
        let robbed = timeline.moment().captures.last().map(|capture| capture.pit.seat());
        // Where three would sulk at once, only the pit's owner does.
        let is_loser = self.played().ring().is_none() || robbed == Some(seat);
        let fortune = |gainer| match gainer == seat {
            true => Mood::Cheer,
            false if is_loser => Mood::Sulk,
            false => Mood::Calm,
        };
        match (timeline.moment().turn, timeline.cue()) {
            (None, _) if !timeline.is_playing() => match self.played().has_won(seat) {
                Some(true) => Mood::Win,
                Some(false) => Mood::Lose,
                None => Mood::Calm,
            },
            (Some(_), Some((Cue::Gain(gainer, _), _))) | (_, Some((Cue::Sale(_, gainer), _))) => {
                fortune(gainer)
            }
            (Some(turn), Some((Cue::Touch(_) | Cue::Pat(_), _))) if turn == seat => Mood::Hold,
            (Some(turn), None | Some((Cue::Choice(..), _))) if turn == seat => Mood::Think,
            _ => Mood::Calm,
        }
    }

    /// The person who is to move, if the picture has caught up with the game.
    fn awaited(&self) -> Option<SeatIndex> {
        (self.is_open() && !self.tabletop().timeline.is_playing()).then(|| self.played().turn())
    }

    fn pick(&mut self, pit: PitIndex) {
        if let Some(mover) = self.awaited() {
            self.tabletop_mut().pick(pit, mover);
        }
    }

    fn handle(&mut self, action: BoardAction) {
        self.tabletop_mut().refusal = None;
        match action {
            BoardAction::Pick(number) => {
                let row = PitIndex::row(self.player());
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
