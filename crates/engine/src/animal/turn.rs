//! What an animal notices in a turn, on a board for any number of players.

use oanquan_rules::{Game, Move, Pit, Position, Turn};

use crate::key::ends_game;

/// A turn that has been worked out, and not played.
pub(crate) trait AnyTurn: Copy {
    type Game;
    type Position;

    /// None if the move is not legal.
    fn of(position: &Self::Position, mv: Move) -> Option<Self>;
    #[cfg(any(test, feature = "cli"))]
    fn all(position: &Self::Position) -> impl Iterator<Item = Self>;

    fn drops(&self) -> u32;
    fn points(&self) -> i32;
    fn captures(&self) -> u32;
    /// Under `quan-form=heap` and `pile` there is no quan, so a quan pit stands in for it.
    fn takes_quan_or_heap(&self) -> bool;
    /// The dân in the largest of the mover's pits afterwards.
    fn largest_pit(&self) -> u8;
    /// How many of the opponents' small pits it leaves empty, before any refill.
    fn pits_starved(&self) -> usize;
    /// Whether it ends this game, by repetition too.
    fn ends(&self, game: &Self::Game) -> bool;

    /// All that an opponent could do on the board that it leaves.
    fn replies(&self) -> impl Iterator<Item = Self>;
    /// All that the mover could do on the board that this reply leaves.
    fn answers(&self, reply: &Self) -> impl Iterator<Item = Self>;
    /// The dân that this reply takes from the mover's row.
    fn dan_lost_to(&self, reply: &Self) -> u8;
}

impl AnyTurn for Turn {
    type Game = Game;
    type Position = Position;

    fn of(position: &Position, mv: Move) -> Option<Self> {
        Self::of(position, mv)
    }

    #[cfg(any(test, feature = "cli"))]
    fn all(position: &Position) -> impl Iterator<Item = Self> {
        Self::all(position)
    }

    fn drops(&self) -> u32 {
        self.drops()
    }

    fn points(&self) -> i32 {
        self.points()
    }

    fn captures(&self) -> u32 {
        self.captures()
    }

    fn takes_quan_or_heap(&self) -> bool {
        self.takes_quan() || self.takes_quan_pit() && self.after().rules().all_stones().quan == 0
    }

    fn largest_pit(&self) -> u8 {
        Pit::row(self.mover()).into_iter().map(|pit| self.after().pit(pit).dan).max().unwrap_or(0)
    }

    fn pits_starved(&self) -> usize {
        let row = Pit::row(self.mover().opponent()).into_iter();
        row.filter(|&pit| self.forces_refill() || self.after().pit(pit).is_empty()).count()
    }

    fn ends(&self, game: &Game) -> bool {
        ends_game(game, &self.after())
    }

    fn replies(&self) -> impl Iterator<Item = Self> {
        Self::all(&self.after())
    }

    fn answers(&self, reply: &Self) -> impl Iterator<Item = Self> {
        Self::all(&reply.after())
    }

    fn dan_lost_to(&self, reply: &Self) -> u8 {
        reply.dan_from_opponent()
    }
}
