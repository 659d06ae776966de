//! What the reader and the writer need from a game, for two players or for more.

use core::fmt::Display;

use super::claim::{Claim, Fit, Judge, fit_in_ring};
use super::token::Dialect;
use super::words;
use crate::history::{History, Repeatable};
use crate::ring::{self, AnyRules};
use crate::{Game, IllegalMove, Move, Position, PositionError, Rules, RulesError};

pub(super) trait Recorded: Clone + PartialEq {
    const DIALECT: Dialect;
    type Rules: Copy + Display;
    type Position: Repeatable + PartialEq + Display;

    /// Refuses rules that are for other players.
    fn accept(rules: AnyRules) -> Result<Self::Rules, RulesError>;
    fn from_start(rules: Self::Rules) -> Self;
    fn from_text(position: &str, rules: Self::Rules) -> Result<Self, PositionError>;
    /// The place in turn order that a name such as "north" or "seat 2" stands for.
    fn player_called(name: &str) -> Option<usize>;

    fn history(&self) -> &History<Self::Position>;
    fn rules(&self) -> Self::Rules;
    fn players(&self) -> usize;
    /// The mover's place in turn order.
    fn turn(&self) -> usize;
    fn play(&mut self, mv: Move) -> Result<(), IllegalMove>;
    fn fit(&self, claim: Claim, judge: &Judge) -> Fit;

    fn moves(&self) -> &[Move] {
        self.history().moves()
    }

    fn has_usual_start(&self) -> bool {
        self.history().start() == Self::from_start(self.rules()).history().start()
    }
}

impl Recorded for Game {
    const DIALECT: Dialect = Dialect::Two;
    type Rules = Rules;
    type Position = Position;

    fn accept(rules: AnyRules) -> Result<Self::Rules, RulesError> {
        rules.for_two()
    }

    fn from_start(rules: Self::Rules) -> Self {
        Self::new(rules)
    }

    fn from_text(position: &str, rules: Self::Rules) -> Result<Self, PositionError> {
        Position::parse(position, rules).map(Self::from_position)
    }

    fn player_called(name: &str) -> Option<usize> {
        words::side(name).map(|side| side as usize)
    }

    fn history(&self) -> &History<Self::Position> {
        &self.history
    }

    fn rules(&self) -> Self::Rules {
        self.start().rules()
    }

    fn players(&self) -> usize {
        2
    }

    fn turn(&self) -> usize {
        self.position().turn() as usize
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.history.play(mv).map(drop)
    }

    fn fit(&self, claim: Claim, judge: &Judge) -> Fit {
        judge.fit(claim, self)
    }
}

impl Recorded for ring::Game {
    const DIALECT: Dialect = Dialect::Ring;
    type Rules = ring::Rules;
    type Position = ring::Position;

    fn accept(rules: AnyRules) -> Result<Self::Rules, RulesError> {
        rules.for_ring()
    }

    fn from_start(rules: Self::Rules) -> Self {
        Self::new(rules)
    }

    fn from_text(position: &str, rules: Self::Rules) -> Result<Self, PositionError> {
        ring::Position::parse(position, rules).map(Self::from_position)
    }

    fn player_called(name: &str) -> Option<usize> {
        words::seat(name)
    }

    fn history(&self) -> &History<Self::Position> {
        &self.history
    }

    fn rules(&self) -> Self::Rules {
        self.start().rules()
    }

    fn players(&self) -> usize {
        self.position().players().count()
    }

    fn turn(&self) -> usize {
        self.position().turn().index()
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.history.play(mv).map(drop)
    }

    fn fit(&self, claim: Claim, _: &Judge) -> Fit {
        fit_in_ring(claim, self)
    }
}
