//! A turn of a game for three or four, in words.

use oanquan_rules::ring::Step;

use super::{RingSeats, RingSession};
use crate::play::narration::sowing;
use crate::play::{AnySession, Remark, SeatIndex};
use crate::text::{Language, paragraph_of};

/// What a turn captured, why it stopped, and any refill after it.
pub(crate) fn remarks(
    steps: &[Step],
    mover: SeatIndex,
    seats: RingSeats,
) -> impl Iterator<Item = Remark> {
    steps.iter().filter_map(move |&step| match step {
        Step::Capture { stones, .. } => Some(Remark::Captured(mover, stones)),
        Step::Stop(reason) => Some(Remark::Stopped(reason.into())),
        Step::Borrow { seat, lender, dan } => Some(Remark::Borrowed {
            seat: seats.place_of(seat),
            lender: seats.place_of(lender),
            dan,
        }),
        Step::Refill { seat } => Some(Remark::Refilled(seats.place_of(seat))),
        _ => None,
    })
}

impl RingSession {
    /// What happened in the turn after so many.
    pub(crate) fn steps_of(&self, ply: usize) -> Option<Vec<Step>> {
        let (before, &mv) = (self.game().positions().get(ply)?, self.game().moves().get(ply)?);
        let mut steps = Vec::new();
        before.play_observed(mv, |step| steps.push(step)).ok()?;
        Some(steps)
    }

    /// The whole of the turn after so many, in sentences.
    pub(crate) fn account(&self, ply: usize, language: Language) -> Option<String> {
        let (steps, game) = (self.steps_of(ply)?, self.game());
        let (mover, after) = (game.positions()[ply].turn(), game.positions()[ply + 1]);
        let relays = steps.iter().filter(|step| matches!(step, Step::Relay { .. })).count();
        let mut sentences = sowing(self.name(mover, language), game.moves()[ply], relays, language);
        let remarks = remarks(&steps, self.seats.place_of(mover), self.seats);
        sentences.extend(remarks.map(|remark| remark.text(language, AnySession::Ring(self))));
        if ply + 1 == game.moves().len() && game.is_over() {
            sentences.extend(self.ending(language).into_iter().chain(self.headline(language)));
        } else {
            let score = |seat| format!("{} {}", self.name(seat, language), after.score(seat));
            let scores = language.list(self.players().seats().map(score));
            sentences.push(language.say_with("ring-scores", [("scores", scores.into())]));
        }
        Some(paragraph_of(sentences))
    }
}
