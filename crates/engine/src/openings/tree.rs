//! The first plies under one rule set, and what is proved of each position in them.

use oanquan_rules::{Game, Move};

use super::{PLIES, is_stored};
use crate::Bounds;
use crate::prover::{Inquiry, Prover};

pub(super) struct Node {
    pub(super) game: Game,
    /// Its bounds are for the side to move.
    pub(super) inquiry: Inquiry,
    /// The nodes after each move. The last ply has none, and the start only one of two mirror images.
    pub(super) children: Vec<(Move, Node)>,
}

impl Node {
    pub(super) fn new(game: Game) -> Self {
        let ply = game.moves().len();
        let is_wanted = |&mv: &Move| ply < PLIES && (ply > 0 || is_stored(game.rules(), mv));
        let child = |mv| {
            let mut next = game.clone();
            next.play(mv).is_ok().then(|| (mv, Self::new(next)))
        };
        let children = game.legal_moves().filter(is_wanted).filter_map(child).collect();
        Self { inquiry: Inquiry::new(*game.position(), Bounds::UNKNOWN, 0), game, children }
    }

    /// Visits this node and those below it, each before its children.
    pub(super) fn visit(&mut self, visitor: &mut impl FnMut(&mut Self)) {
        visitor(self);
        for (_, child) in &mut self.children {
            child.visit(visitor);
        }
    }

    pub(super) fn narrow(&mut self, bounds: Bounds) {
        self.inquiry.bounds = self.inquiry.bounds.and(bounds);
    }

    /// Notes that this move forces at least this margin.
    pub(super) fn credit(&mut self, mv: Move, margin: i16) {
        if let Some((_, child)) = self.children.iter_mut().find(|(own, _)| *own == mv) {
            child.narrow(-Bounds { lo: margin, ..Bounds::UNKNOWN });
        }
    }

    /// What the children prove of this position.
    pub(super) fn best_move_bounds(&self) -> Option<Bounds> {
        self.children.iter().map(|(_, child)| -child.inquiry.bounds).reduce(Bounds::or)
    }

    /// Narrows each position's bounds by the prover's, its parent's and its children's.
    pub(super) fn share_bounds(&mut self, prover: &Prover) {
        self.narrow(prover.known(&self.inquiry.position));
        let ceiling = Bounds { hi: self.inquiry.bounds.hi, ..Bounds::UNKNOWN };
        for (_, child) in &mut self.children {
            child.narrow(-ceiling);
            child.share_bounds(prover);
        }
        self.narrow(self.best_move_bounds().unwrap_or(Bounds::UNKNOWN));
    }
}
