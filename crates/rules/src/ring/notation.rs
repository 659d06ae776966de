//! A position's text, and the checks on what is read from it.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::board::Board;
use super::seat::MAX_SEATS;
use super::{Players, Position, Rules, Seat};
use crate::excerpt::excerpt;
use crate::setup::{check_stones, parse_stones};
use crate::{PositionError, Stones, play};

/// A position for an error to show.
pub(crate) fn example(players: Players) -> Position {
    Position::start(Rules::standard(players))
}

impl Position {
    /// Reads a position's text, or the word `start`, and checks it against the rules. It then ends
    /// the game or refills a row if that is due.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let text = "1,0,0,0,0/3Q/0,0,0,0,0/3Q/0,0,2,0,0/0Q 2 30 2 34 0,0,0";
    /// let refilled = "1,0,0,0,0/3Q/1,1,1,1,1/3Q/0,0,2,0,0/0Q 2 30 0 31 0,3,-3";
    /// assert_eq!(Position::parse(text, "players=3".parse()?)?.to_string(), refilled);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The text is malformed; a stone is missing, extra or where it cannot be; or the debts pass
    /// the ceiling or do not add up to 0.
    pub fn parse(text: &str, rules: Rules) -> Result<Self, PositionError> {
        if text.trim().eq_ignore_ascii_case("start") {
            return Ok(Self::start(rules));
        }
        let (players, text) = (rules.players(), with_tight_lists(text));
        let words: Vec<&str> = text.split_whitespace().collect();
        let [board, turn, piles @ .., debts] = words.as_slice() else {
            return Err(PositionError::RingParts(players));
        };
        let pits = parse_pits(board, players)?;
        if piles.len() != players.count() {
            return Err(PositionError::RingParts(players));
        }
        let turn = parse_seat(turn, players)?;
        let piles = piles.iter().map(|pile| parse_stones(pile)).collect::<Result<Vec<_>, _>>()?;
        let debts = parse_debts(debts, players)?;
        check_stones(pits.iter().chain(&piles), rules.all_stones())?;

        let board = Board::new(players, &pits, &piles);
        let mut position = Self { board, debts, turn, end: None, rules };
        play::end_or_refill(&mut position, &mut |_| {});
        Ok(position)
    }
}

/// The text with no spaces round its commas and slashes, so that each list is one word.
fn with_tight_lists(text: &str) -> String {
    let mut tight = String::new();
    for word in text.split_whitespace() {
        if !tight.ends_with([',', '/']) && !word.starts_with([',', '/']) {
            tight.push(' ');
        }
        tight.push_str(word);
    }
    tight
}

fn parse_pits(text: &str, players: Players) -> Result<Vec<Stones>, PositionError> {
    let shape = players.seats().flat_map(|_| [5, 1]);
    if !text.split('/').map(|group| group.split(',').count()).eq(shape) {
        return Err(PositionError::RingBoardShape(players));
    }
    let pits = players.pits().zip(text.split(['/', ',']));
    pits.map(|(pit, word)| match parse_stones(word)? {
        Stones { quan: 1.., .. } if !pit.is_quan_pit() => {
            Err(PositionError::RingQuanInSmallPit(pit))
        }
        Stones { quan: 2.., .. } => Err(PositionError::TwoQuanInOnePit),
        stones => Ok(stones),
    })
    .collect()
}

fn parse_seat(word: &str, players: Players) -> Result<Seat, PositionError> {
    let seat = players.seats().find(|seat| seat.to_string() == word);
    seat.ok_or_else(|| PositionError::BadSeat(excerpt(word), players))
}

fn parse_debts(text: &str, players: Players) -> Result<[i16; MAX_SEATS], PositionError> {
    let debts: Option<Vec<i32>> = text.split(',').map(|debt| debt.parse().ok()).collect();
    let Some(debts) = debts.filter(|debts| debts.len() == players.count()) else {
        return Err(PositionError::BadDebts(excerpt(text), players));
    };
    if let Some(&debt) = debts.iter().find(|&&debt| debt > crate::Rules::MAX_DEBT) {
        return Err(PositionError::DebtTooLarge(debt));
    }
    if debts.iter().copied().map(i64::from).sum::<i64>() != 0 {
        return Err(PositionError::UnbalancedDebts);
    }
    // Debts that are at most 50 and add up to 0 are at least -150.
    Ok(core::array::from_fn(|seat| debts.get(seat).map_or(0, |&debt| debt as i16)))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let players = self.players();
        for pit in players.pits() {
            let separator = match pit.number() {
                _ if pit.index() == 0 => "",
                None | Some(1) => "/",
                Some(_) => ",",
            };
            write!(f, "{separator}{}", self.pit(pit))?;
        }
        write!(f, " {}", self.turn)?;
        players.seats().try_for_each(|seat| write!(f, " {}", self.pile(seat)))?;
        for (seat, separator) in players.seats().zip(" ,,,".chars()) {
            write!(f, "{separator}{}", self.debt(seat))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self} under {})", self.rules)
    }
}
