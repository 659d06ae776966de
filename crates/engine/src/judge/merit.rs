//! What a move is good for, and whether it was hard to find.

use std::cmp::Reverse;

use oanquan_rules::{Move, Side, Turn};

use super::contrast::Contrast;
use super::follow::Reach;
use super::story::{Haul, Story};
use super::study::Study;
use super::{Event, Line, Merit};
use crate::MoveAnalysis;
use crate::search::{Search, Wanted};

/// A move must be worse by so much before there is anything to avert.
const MIN_DIFFERENCE: i32 = 2;
/// A capture of so many points needs no comparison to explain it.
const PLAIN_GAIN: u16 = 8;
/// A move is easy to find if a look so many plies ahead, or fewer, likes none better.
const SHALLOW_DEPTH: u8 = 2;

impl Study<'_> {
    /// The merit of a move. `known` begins its line, and `all` has every move's worth.
    pub(super) fn merit(
        &mut self,
        own: MoveAnalysis,
        known: &[Move],
        all: &[MoveAnalysis],
        reach: Reach,
    ) -> Option<Merit> {
        let at_once = self.follow(own, &[], Reach { plies: 0, ..reach });
        let capture = at_once.capture(0, |_| true);
        let win = at_once.ending().filter(|_| own.estimate >= 0);
        let gain = |event| Merit::Gains { event, line: Line::default() };
        if let Some(event) = win.or(capture.filter(|it| it.points >= PLAIN_GAIN)) {
            return Some(gain(event));
        }
        let story = self.follow(own, known, reach);
        let compared = self.tempting(own, all).and_then(|other| {
            let worse = self.follow(other, &[], reach);
            let (points, bonus) = (own.estimate - other.estimate, self.bonus.into());
            let own = Contrast { side: Side::South, better: &story, worse: &worse, points, bonus };
            let gains = own.clearest().map(|(clarity, event)| {
                (clarity, Merit::Gains { event, line: story.line(Some(event)) })
            });
            let is_put_off = |event: Event| {
                let is_taken = |haul: Haul| (haul.side, haul.pit) == (event.side, event.pit);
                event.pit.is_quan_pit() && story.hauls().any(is_taken)
            };
            let averted = own.opposed().clearest().filter(|&(_, event)| !is_put_off(event));
            let averts = averted.map(|(clarity, event)| {
                (clarity, Merit::Averts { event, instead: other.mv, line: worse.line(Some(event)) })
            });
            averts.into_iter().chain(gains).max_by_key(|&(clarity, _)| clarity)
        });
        compared.map(|(_, merit)| merit).or(capture.map(gain)).or_else(|| first_gain(&story))
    }

    /// Of the moves that are worse, the one that takes most, and of those the best.
    fn tempting(&self, own: MoveAnalysis, all: &[MoveAnalysis]) -> Option<MoveAnalysis> {
        let points = |mv| Turn::of(self.game.position(), mv).map(|turn| turn.points());
        let worse = all.iter().filter(|it| it.estimate + MIN_DIFFERENCE <= own.estimate);
        let worse = worse.filter(|it| it.mv != own.mv);
        worse.min_by_key(|it| Reverse((points(it.mv), it.estimate))).copied()
    }

    /// Whether some other move takes more, and a shallow look prefers another at every depth.
    pub(super) fn is_hard_to_find(&mut self, mv: Move) -> bool {
        let position = self.game.position();
        let points = Turn::of(position, mv).map_or(0, |turn| turn.points());
        if points > 0 && Turn::all(position).all(|turn| turn.points() <= points) {
            return false;
        }
        let moves: Vec<_> = position.legal_moves().collect();
        (1..=SHALLOW_DEPTH).all(|depth| {
            let mut search = Search::plain(self.game, 0).for_margin();
            let scored = search.deepen(position, &moves, depth, Wanted::All, self.budget);
            scored.iter().any(|it| it.mv == mv && it.value < scored[0].value)
        })
    }
}

/// The mover's first capture that leaves it with more than the opponent has taken, reply included.
fn first_gain(story: &Story) -> Option<Merit> {
    let net = |until| -> i32 {
        let hauls = story.hauls().filter(|haul| haul.later <= until);
        hauls.map(|haul| haul.points * [1, -1][haul.side]).sum()
    };
    let mut turns = (0..story.len()).step_by(2).filter(|&later| net(later + 1) > 0);
    let event = turns.find_map(|later| story.capture(later, |_| true))?;
    Some(Merit::Gains { event, line: story.line(Some(event)) })
}
