//! Plays beats one after another. It only ever lags behind the game, and never decides anything.

mod ending;
mod hand;
mod motion;
mod ring;
mod script;
mod stage;
mod two_players;

use std::collections::VecDeque;

use glam::Vec3;
use oanquan_render::{Board, Stone};

pub(crate) use hand::Hand;
use motion::{Flight, LANDING};
use script::{Beat, Script};
pub(crate) use script::{Capture, Cue, HANDED_OVER, Moment};
pub(crate) use stage::Stage;

use crate::player::Speed;
use crate::sound::Noise;

pub(crate) struct Timeline {
    /// What the first beat starts from.
    shown: Moment,
    beats: VecDeque<Beat>,
    /// The hand as the first beat finds it.
    hand: Option<Hand>,
    /// Seconds into the first beat.
    elapsed: f32,
    /// What is shown once all the beats are over.
    latest: Moment,
    /// The beats were asked for, so they are shown even where the speed is instant.
    is_on_request: bool,
}

impl Timeline {
    fn at_rest(moment: Moment) -> Self {
        Self {
            shown: moment.clone(),
            beats: VecDeque::new(),
            hand: None,
            elapsed: 0.0,
            latest: moment,
            is_on_request: false,
        }
    }

    /// Adds the beats that `write` gives, after those that are queued.
    fn queue(&mut self, write: impl FnOnce(&mut Script<'_>)) {
        let mut emit = |beat| self.beats.push_back(beat);
        let mut script = Script::new(self.latest.clone(), &mut emit);
        write(&mut script);
        self.latest = script.finish();
    }

    /// Drops whatever is queued.
    fn fly_to(&mut self, moment: Moment) {
        let flight = Beat { seconds: 0.55, flight: Flight::Toss, cue: None, after: moment.clone() };
        let has_moved = moment.stage != self.shown.stage;
        (self.beats, self.elapsed, self.latest) = (VecDeque::from([flight]), 0.0, moment);
        self.hand = None;
        if !has_moved {
            self.skip();
        }
    }

    /// Returns what is heard in that time.
    pub(crate) fn advance(&mut self, seconds: f32, board: Board) -> Vec<Noise> {
        let mut heard = Vec::new();
        let mut from = self.elapsed;
        self.elapsed += seconds;
        while let Some(beat) = self.beats.front() {
            let passed = from / beat.seconds..self.elapsed / beat.seconds;
            let noises = beat.noises(&self.shown.stage, board);
            heard.extend(noises.filter(|(at, _)| passed.contains(at)).map(|(_, noise)| noise));
            let Some(beat) = self.beats.pop_front_if(|beat| beat.seconds <= self.elapsed) else {
                break;
            };
            self.hand = Hand::after(&beat);
            (from, self.elapsed, self.shown) = (0.0, self.elapsed - beat.seconds, beat.after);
        }
        if self.beats.is_empty() {
            self.skip();
        }
        heard
    }

    pub(crate) fn skip(&mut self) {
        self.beats.clear();
        (self.hand, self.elapsed, self.is_on_request) = (None, 0.0, false);
        self.shown.clone_from(&self.latest);
    }

    /// Marks what is queued as something that the player has asked to watch.
    pub(crate) fn show_on_request(&mut self) {
        self.is_on_request = self.is_playing();
    }

    /// The speed to play at, where the player has chosen this one.
    pub(crate) fn speed(&self, chosen: Speed) -> Speed {
        if self.is_on_request && chosen == Speed::Instant { Speed::Fast } else { chosen }
    }

    pub(crate) fn is_playing(&self) -> bool {
        !self.beats.is_empty()
    }

    fn playing(&self) -> Option<(&Beat, f32)> {
        self.beats.front().map(|beat| (beat, self.elapsed / beat.seconds))
    }

    /// The turn, the marks and the captions, which change as a beat begins.
    pub(crate) fn moment(&self) -> &Moment {
        self.beats.front().map_or(&self.shown, |beat| &beat.after)
    }

    /// The stage to take counts and scores from, which change as stones leave or land.
    pub(crate) fn counted(&self) -> &Stage {
        match self.playing() {
            Some((Beat { cue: Some(Cue::Sale(..)), .. }, progress)) if progress < HANDED_OVER => {
                &self.shown.stage
            }
            Some((beat, progress)) if beat.flight == Flight::Lift || progress >= LANDING => {
                &beat.after.stage
            }
            _ => &self.shown.stage,
        }
    }

    /// The stage once all that is queued has been shown.
    pub(crate) const fn latest(&self) -> &Stage {
        &self.latest.stage
    }

    /// The current cue, and how far through it is, from 0 to 1.
    pub(crate) fn cue(&self) -> Option<(Cue, f32)> {
        self.playing().and_then(|(beat, progress)| Some((beat.cue?, progress)))
    }

    /// The mover's hand, while it is over the board.
    pub(crate) fn hand(&self) -> Option<Hand> {
        self.playing().and_then(|(beat, progress)| Hand::during(self.hand, beat, progress))
    }

    /// How many dân are in the hand, and where it is, while there are any.
    pub(crate) fn handful(&self) -> Option<(u8, Vec3)> {
        Some((self.moment().stage.hand().0, self.hand()?.at)).filter(|&(dan, _)| dan > 0)
    }

    /// The quan that is being captured, while it is in the air.
    pub(crate) fn paraded(&self, board: Board) -> Option<Vec3> {
        self.playing().filter(|(beat, _)| beat.flight == Flight::Parade)?;
        let quan = self.stones(board).into_iter().skip(self.shown.stage.all_stones().dan.into());
        let highest = quan.map(|stone| stone.pose.position).max_by(|a, b| a.y.total_cmp(&b.y));
        highest.filter(|at| at.y > 0.3)
    }

    /// The stones with no flight: each is where it was, and then where it goes.
    pub(crate) fn stones_at_rest(&self, board: Board) -> Vec<Stone> {
        self.counted().stones(board)
    }

    pub(crate) fn stones(&self, board: Board) -> Vec<Stone> {
        match self.playing() {
            Some((beat, progress)) => {
                self.shown.stage.stones_towards(&beat.after.stage, beat.flight, progress, board)
            }
            None => self.shown.stage.stones(board),
        }
    }
}
