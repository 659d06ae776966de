//! What a record says of its result, and whether the game bears it out.

use alloc::vec::Vec;

use super::counts::Counts;
use super::fold::{Folded, fold};
use super::prose::is_filler;
use super::tag::Tag;
use super::terms::{termination_in, terms_in};
use super::token::{Dialect, Kind, Token, tokenize};
use super::words::{self, RESULT_LABELS, WINS};
use crate::{Game, Side, Termination, Terms, Verdict, ring};

#[derive(Clone, Copy)]
pub(super) enum Claim {
    /// `22-46`, or chess's `1-0`.
    Score { south: u32, north: u32 },
    /// "Lan thắng 46-22", where either side may come first.
    Counts(u32, u32),
    /// None for a draw.
    Winner(Option<Side>),
    /// `39-54-5` or `0-1-0`. Among other words the counts may be in any order.
    Seats { counts: Counts, in_order: bool },
    /// "Seat 2 wins", by the seat's index.
    WinningSeat(usize),
}

#[derive(PartialEq, Eq)]
pub(super) enum Fit {
    /// The game has ended so.
    Final,
    /// The game stands so, and may go on.
    SoFar,
    /// The game has not ended, but someone may have given up.
    Unsettled,
    Wrong,
}

/// The results that some prose gives.
pub(super) fn in_words(tokens: &[Token]) -> Vec<Claim> {
    let is_label = |token: &Token| token.word().is_some_and(|word| RESULT_LABELS.contains(&word));
    let is_alone = tokens.iter().filter(|token| !is_filler(token) && !is_label(token)).count() == 1;
    let claim_at = |index: usize| {
        let kind = |ahead| tokens.get(index + ahead).map(|token: &Token| &token.kind);
        match (kind(0)?, kind(1), kind(2)) {
            (&Kind::Score(south, north), ..) if is_alone => Some(Claim::Score { south, north }),
            // Small numbers among words count games, not points.
            (&Kind::Score(a, b), ..) => (a.max(b) >= 10).then_some(Claim::Counts(a, b)),
            (&Kind::Counts(counts), ..) => {
                let in_order = is_alone || index > 0 && tokens[index - 1].word() == Some("over");
                let is_points = counts.values().iter().any(|&it| it >= 10) && !counts.may_be_date();
                (in_order || is_points).then_some(Claim::Seats { counts, in_order })
            }
            (Kind::Word("over"), Some(&Kind::Number(south)), Some(&Kind::Number(north))) => {
                Some(Claim::Score { south, north })
            }
            (Kind::Word(name), Some(Kind::Word(verb)), _) if WINS.contains(verb) => {
                let side = || words::side(name).map(|side| Claim::Winner(Some(side)));
                words::seat(name).map(Claim::WinningSeat).or_else(side)
            }
            (Kind::Draw, ..) => Some(Claim::Winner(None)),
            (Kind::Word("draw"), ..) if is_alone => Some(Claim::Winner(None)),
            _ => None,
        }
    };
    (0..tokens.len()).filter_map(claim_at).collect()
}

pub(super) fn is_result_tag(tag: &Tag) -> bool {
    // A name ends at a space, so the rest of "Kết quả" is in the value.
    let name = fold(&tag.name);
    words::is_near(&name, "result") || ["ketqua", "ket"].contains(&&*name)
}

pub(super) fn in_tag(tag: &Tag, dialect: Dialect) -> Vec<Claim> {
    let folded = Folded::new(&tag.value, 0..tag.value.len());
    tokenize(&folded, dialect).map(|tokens| in_words(&tokens)).unwrap_or_default()
}

/// Judges claims by a game's terms, which are read from its tags once.
pub(super) struct Judge {
    terms: Terms,
    termination: Option<Termination>,
}

impl Judge {
    pub(super) fn of(tags: &[Tag]) -> Self {
        let termination = termination_in(tags).unwrap_or_default();
        Self { terms: terms_in(tags).unwrap_or_default(), termination }
    }

    pub(super) fn fit(&self, claim: Claim, game: &Game) -> Fit {
        let (position, verdict) =
            (game.position(), Verdict::of(game, self.terms, self.termination));
        // A minus sign is lost among the dashes.
        let is_count = |count: &dyn Fn(Side) -> i32| {
            let [south, north] = Side::ALL.map(|side| count(side).unsigned_abs());
            match claim {
                Claim::Score { south: a, north: b } => (a, b) == (south, north),
                Claim::Counts(a, b) => (a, b) == (south, north) || (b, a) == (south, north),
                _ => false,
            }
        };
        let is_tally = is_count(&|side| position.tally(side).total())
            || is_count(&|side| position.tally(side).total() + self.terms.bonus(side));
        if game.is_over() && is_tally {
            return Fit::Final;
        }
        if !game.is_over() && (is_tally || is_count(&|side| position.score(side))) {
            return Fit::SoFar;
        }
        let winner = match claim {
            Claim::Score { south: 1, north: 0 } => Some(Side::South),
            Claim::Score { south: 0, north: 1 } => Some(Side::North),
            Claim::Winner(winner) => winner,
            _ => return Fit::Wrong,
        };
        match verdict {
            Some(verdict) if verdict.winner() == winner => Fit::Final,
            Some(_) => Fit::Wrong,
            None => Fit::Unsettled,
        }
    }
}

/// Judges a claim about a game for three or four, which has no terms.
pub(super) fn fit_in_ring(claim: Claim, game: &ring::Game) -> Fit {
    let (position, seats) = (game.position(), game.rules().players().seats());
    let is_count = |count: &dyn Fn(ring::Seat) -> i32| {
        let actual: Vec<u32> = seats.clone().map(|seat| count(seat).unsigned_abs()).collect();
        match claim {
            Claim::Seats { counts, in_order: true } => counts.values() == actual,
            Claim::Seats { counts, in_order: false } => are_among(counts.values(), actual),
            Claim::Counts(a, b) => are_among(&[a, b], actual),
            _ => false,
        }
    };
    let outcome = game.status().outcome();
    if is_count(&|seat| position.tally(seat).total()) {
        return if outcome.is_some() { Fit::Final } else { Fit::SoFar };
    }
    if outcome.is_none() && is_count(&|seat| position.score(seat)) {
        return Fit::SoFar;
    }
    // A 1 for each seat in first place, and a 0 for the others.
    let wins: Vec<u32> =
        seats.map(|seat| outcome.is_some_and(|it| it.place(seat) == 1).into()).collect();
    let is_right = match claim {
        Claim::Seats { counts, .. } if counts.marks_winners(wins.len()) => counts.values() == wins,
        Claim::WinningSeat(index) if index < wins.len() => wins[index] == 1,
        Claim::Winner(None) => wins.iter().sum::<u32>() > 1,
        _ => return Fit::Wrong,
    };
    match outcome {
        Some(_) if is_right => Fit::Final,
        Some(_) => Fit::Wrong,
        None => Fit::Unsettled,
    }
}

/// Whether each claimed count is that of a different seat.
fn are_among(claimed: &[u32], mut actual: Vec<u32>) -> bool {
    claimed.iter().all(|count| {
        actual.iter().position(|it| it == count).map(|index| actual.swap_remove(index)).is_some()
    })
}
