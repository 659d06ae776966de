//! The current game for three or four: its hints, and its undo and redo.

mod hud;
mod moves;
mod ranking;

use oanquan_rules::{IllegalMove, Move};

pub(crate) use moves::RingMoves;

use super::common::{Command, Context, TableScreen, View};
use crate::play::coach::Hint;
use crate::play::ring::hint_question;
use crate::play::{Answer, AnySession, Query, Remark, RingReferee, RingSession};
use crate::table::{Activity, Guidance, Shot, Tabletop, Timeline, own_pit_id};

pub(crate) struct RingScreen {
    pub(crate) referee: RingReferee,
    tabletop: Tabletop,
    hint: Hint,
}

impl RingScreen {
    pub(crate) fn new(referee: RingReferee) -> Self {
        let tabletop = Tabletop::showing(Timeline::of_ring(referee.session()));
        Self { referee, tabletop, hint: Hint::default() }
    }

    const fn session(&self) -> &RingSession {
        self.referee.session()
    }

    /// The referee has another game on the table.
    pub(crate) fn show_afresh(&mut self) {
        self.tabletop = Tabletop::showing(Timeline::of_ring(self.session()));
        self.hint = Hint::default();
    }

    /// Whether the game is over, and its count has been shown.
    pub(crate) fn shows_ranking(&self) -> bool {
        self.session().game().is_over() && !self.tabletop.timeline.is_playing()
    }

    fn moves_played(&self) -> usize {
        self.session().game().moves().len()
    }

    fn may_replay(&self) -> bool {
        self.moves_played() > 0 && !self.tabletop.timeline.is_playing()
    }

    fn replay(&mut self) {
        let from = self.session().replay_point();
        let mut timeline = Timeline::of_ring(&self.session().after_moves(from));
        timeline.add_ring_turns(self.session(), from, true);
        timeline.show_on_request();
        self.tabletop = Tabletop::showing(timeline);
    }

    /// Undoes or redoes until so many moves are played.
    pub(crate) fn go_to(&mut self, moves: usize) {
        if moves < self.moves_played() {
            self.referee.go_back_to(moves);
            self.tabletop.unpick();
            self.tabletop.timeline.jump_in_ring(self.referee.session(), Some(Remark::Undone));
            self.hint = Hint::default();
        }
        while self.moves_played() < moves && self.redo_one() {}
    }

    fn redo_one(&mut self) -> bool {
        self.referee.next_undone().is_some_and(|mv| self.play(mv).is_ok())
    }
}

impl Activity for RingScreen {
    fn played(&self) -> AnySession<'_> {
        AnySession::Ring(self.session())
    }

    fn tabletop(&self) -> &Tabletop {
        &self.tabletop
    }

    fn tabletop_mut(&mut self) -> &mut Tabletop {
        &mut self.tabletop
    }

    fn is_open(&self) -> bool {
        self.session().awaits_person()
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let before = self.moves_played();
        self.referee.play(mv)?;
        self.tabletop.unpick();
        self.tabletop.timeline.add_ring_turns(self.referee.session(), before, false);
        self.hint = Hint::default();
        Ok(())
    }

    fn guidance(&self) -> Guidance {
        Guidance::of_hint(&self.hint, self.played().turn())
    }

    fn shot(&self) -> Shot {
        if self.shows_ranking() { Shot::Count } else { Shot::Play }
    }
}

impl TableScreen for RingScreen {
    fn view(&self, context: Context<'_>) -> View {
        match self.shows_ranking() {
            true => ranking::view(self.session(), context),
            false => View { root: hud::view(self, context), first_focus: own_pit_id(3) },
        }
    }

    fn command(&mut self, command: Command) {
        match command {
            Command::Undo => {
                if let Some(moves) = self.session().undo_point() {
                    self.go_to(moves);
                }
            }
            Command::Redo => {
                while self.redo_one() && self.session().computer_to_move().is_some() {}
            }
            Command::Hint if self.is_open() => {
                self.tabletop.timeline.skip();
                self.tabletop.unpick();
                self.hint.ask();
            }
            Command::Replay if self.may_replay() => self.replay(),
            Command::Hint | Command::Replay => {}
        }
    }

    fn query(&self) -> Option<Query<'_>> {
        // Or a table of computers would play its whole game before the first turn had been seen.
        let is_watched = self.session().seats().people().next().is_none();
        let may_go_on = !(is_watched && self.tabletop.timeline.is_playing());
        hint_question(&self.hint, self.session()).or(self.referee.question().filter(|_| may_go_on))
    }

    fn take_answer(&mut self, answer: Answer) {
        match answer {
            _ if self.hint.asked() > 0 => self.hint.take(answer),
            // Should the move be illegal, the computer is simply asked again.
            Answer::Move(mv) => drop(self.play(mv)),
            _ => {}
        }
    }
}
