//! A turn in words, for the terminal and for a screen reader.

use oanquan_rules::{Direction, Move, Side, Step, Turn};

use super::{AnySession, Remark, Session};
use crate::text::{Language, paragraph_of};

/// What a turn captured, why it stopped, and any refill after it.
pub(crate) fn remarks(steps: &[Step], mover: Side) -> impl Iterator<Item = Remark> {
    steps.iter().filter_map(move |&step| match step {
        Step::Capture { stones, .. } => Some(Remark::Captured(mover.into(), stones)),
        Step::Stop(reason) => Some(Remark::Stopped(reason.into())),
        Step::Borrow { side, dan } => {
            Some(Remark::Borrowed { seat: side.into(), lender: side.opponent().into(), dan })
        }
        Step::Refill { side } => Some(Remark::Refilled(side.into())),
        _ => None,
    })
}

/// Who sowed which pit which way, and how many relays followed.
pub(super) fn sowing(name: String, mv: Move, relays: usize, language: Language) -> Vec<String> {
    let way = if mv.direction() == Direction::Right { "spoken-right" } else { "spoken-left" };
    let sown = language.say_with(way, [("name", name.into()), ("pit", mv.number().into())]);
    let relays =
        (relays > 0).then(|| language.say_with("spoken-relays", [("count", relays.into())]));
    [sown].into_iter().chain(relays).collect()
}

/// The whole of the turn after so many, in sentences.
pub(crate) fn account(session: &Session, ply: usize, language: Language) -> Option<String> {
    let game = session.game();
    let (before, mv) = (game.positions().get(ply)?, *game.moves().get(ply)?);
    if ply == 0 && session.was_swapped() {
        return Some(
            Remark::Swapped(before.turn().into()).text(language, AnySession::Two(session)),
        );
    }
    let mut steps = Vec::new();
    let after = before.play_observed(mv, |step| steps.push(step)).ok()?;
    let turn = Turn::of(before, mv)?;
    let name = |side| session.name(side, language).into();
    let mover = session.name(turn.mover(), language);
    let mut sentences = sowing(mover, mv, turn.relays() as usize, language);
    sentences.extend(
        remarks(&steps, turn.mover()).map(|remark| remark.text(language, AnySession::Two(session))),
    );
    let verdict = session.verdict().filter(|_| ply + 1 == game.moves().len() && game.is_over());
    sentences.extend(verdict.and_then(|_| session.ending(language)));
    let score = |side| after.score(side) + session.terms().bonus(side);
    let [own, other] =
        Side::ALL.map(|side| verdict.map_or(score(side), |it| it.total(side)).into());
    let score = [
        ("south", name(Side::South)),
        ("own", own),
        ("north", name(Side::North)),
        ("other", other),
    ];
    sentences.push(language.say_with("spoken-score", score));
    sentences.extend(verdict.and_then(|_| session.headline(language)));
    Some(paragraph_of(sentences))
}
