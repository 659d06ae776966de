//! What a record says of its result, and whether the game bears it out.

use alloc::vec::Vec;

use super::Record;
use super::fold::{Folded, fold};
use super::prose::is_filler;
use super::tag::Tag;
use super::token::{Kind, Token, tokenize};
use super::words::{self, RESULT_LABELS, WINS};
use crate::{Game, Side, Termination, Terms, Verdict};

#[derive(Clone, Copy)]
pub(super) enum Claim {
    /// `22-46`, or chess's `1-0`.
    Score { south: u32, north: u32 },
    /// "Lan thắng 46-22", where either side may come first.
    Counts(u32, u32),
    /// None for a draw.
    Winner(Option<Side>),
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
            (Kind::Word("over"), Some(&Kind::Number(south)), Some(&Kind::Number(north))) => {
                Some(Claim::Score { south, north })
            }
            (Kind::Word(name), Some(Kind::Word(verb)), _) if WINS.contains(verb) => {
                Some(Claim::Winner(Some(words::side(name)?)))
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

pub(super) fn in_tag(tag: &Tag) -> Vec<Claim> {
    let folded = Folded::new(&tag.value, 0..tag.value.len());
    tokenize(&folded).map(|tokens| in_words(&tokens)).unwrap_or_default()
}

/// Judges claims by a game's terms, which are read from its tags once.
pub(super) struct Judge {
    terms: Terms,
    termination: Option<Termination>,
}

impl Judge {
    pub(super) fn of(record: &Record) -> Self {
        let termination = record.termination().unwrap_or_default();
        Self { terms: record.terms().unwrap_or_default(), termination }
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
                Claim::Winner(_) => false,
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
