//! With nothing to lose, finds the move after which an opponent is most likely to go wrong.
//!
//! The opponent is imagined as a plain search of fixed depth, so its replies are known up to ties,
//! and only the Master's moves branch. That tree is grown best first. A line ends when it is proved
//! to win, or when the opponent sees its own way to a win.
//!
//! A *draw* here is the aim that the Master holds, or else its lowest, and a *win* the next aim up.
//! In a match they can be a loss by nine and a real draw.

mod chance;
mod opponent;

use oanquan_rules::{Game, Move, Position};

use crate::Bounds;
use crate::budget::{Budget, Exhausted};
use crate::goal::Goal;
use crate::key::{Key, stop_margin};
use crate::prover::{Inquiry, Prover};
use crate::search::eval::{POINT, is_win};
use chance::{Chance, most_urgent};
use opponent::Opponent;

/// A trap that fools a deep search fools most others too, so the first that can be fooled is used.
const DEPTHS: [u8; 4] = [8, 6, 4, 2];
/// Most moves are seen to be hopeless well before the opponent's full depth.
const FIRST_DEPTH: u8 = 4;
/// Keeps the recursion within a small stack.
const MAX_PLIES: usize = 80;
/// The prover gets so many nodes for each visit that a position has had.
const NODES_PER_VISIT: u64 = 500;
/// For each position of a line that seems to win.
const NODES_PER_CHECK: u64 = 60_000;
/// Bounds the tree's memory, whatever the budget.
const MAX_VISITS: u32 = 20_000;

/// A position after a move of the Master.
struct OwnMove {
    position: Position,
    chance: Chance,
    visits: u32,
    /// How far the opponent has looked here so far.
    depth: u8,
    /// What it likes best, once it has looked as far as it does.
    replies: Vec<Reply>,
}

/// A position after a move of the opponent.
struct Reply {
    position: Position,
    chance: Chance,
    visits: u32,
    stake: Stake,
    own_moves: Vec<OwnMove>,
}

/// What the Master has to lose in a line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stake {
    Nothing,
    /// It never gives a proved draw away, so it must not plan to.
    Draw,
}

struct TrapSearch<'a> {
    prover: &'a Prover,
    opponent: Opponent,
    /// The Master's least margins for a draw and for a win.
    draw: i16,
    win: i16,
    /// The positions from the game's current one on.
    line: Vec<Key>,
}

/// The move that sets the best trap, if any sets one. Of equally good ones, the first.
pub(super) fn best(
    game: &Game,
    goal: Goal,
    prover: &Prover,
    moves: &[Move],
    bounds: Bounds,
    budget: &mut Budget,
) -> Option<Move> {
    let aims = goal.aims(game.position().turn());
    let draw = aims.reached_by(bounds.lo).unwrap_or(aims.lowest());
    let win = aims.above(draw).unwrap_or(draw);
    let stake = if bounds.lo >= draw { Stake::Draw } else { Stake::Nothing };
    let trap = DEPTHS.into_iter().find_map(|depth| {
        let opponent = Opponent::new(game, goal, depth, budget.expected_nodes());
        let line = vec![Key::of(game.position())];
        let mut search = TrapSearch { prover, opponent, draw, win, line };
        let positions = moves.iter().filter_map(|&mv| game.position().play(mv).ok());
        let mut own_moves = search.own_moves(positions, stake, budget).ok()?;
        for _ in 0..MAX_VISITS {
            if best_of(&own_moves).is_final()
                || search.visit(&mut own_moves, stake, budget).is_err()
            {
                break;
            }
        }
        let values = own_moves.iter().map(|own_move| own_move.chance.value).zip(moves);
        values.filter(|&(value, _)| value > 0.0).rev().max_by(|a, b| a.0.total_cmp(&b.0))
    });
    trap.map(|(_, &mv)| mv)
}

fn best_of(own_moves: &[OwnMove]) -> Chance {
    Chance::best_of(own_moves.iter().map(|own_move| own_move.chance))
}

impl Reply {
    /// Its chance in a line that had this at stake before.
    fn chance_from(&self, stake: Stake) -> Chance {
        if self.stake == stake { self.chance } else { self.chance.on_top_of_a_draw() }
    }
}

impl TrapSearch<'_> {
    fn own_moves(
        &mut self,
        positions: impl Iterator<Item = Position>,
        stake: Stake,
        budget: &mut Budget,
    ) -> Result<Vec<OwnMove>, Exhausted> {
        budget.spend()?;
        let own_moves = positions.map(|position| {
            let mut own_move = OwnMove {
                position,
                chance: Chance::NONE,
                visits: 0,
                depth: 0,
                replies: Vec::new(),
            };
            if self.ends_line(&position) {
                own_move.chance = self.chance_at_end(-stop_margin(&position), stake);
            } else {
                self.look_deeper(&mut own_move, stake, budget)?;
            }
            Ok(own_move)
        });
        own_moves.collect()
    }

    /// Takes one step in the most urgent line.
    fn visit(
        &mut self,
        own_moves: &mut [OwnMove],
        stake: Stake,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let Some(index) = most_urgent(own_moves.iter().map(|it| (it.chance, it.visits))) else {
            return Ok(());
        };
        let own_move = &mut own_moves[index];
        own_move.visits += 1;
        if let Some(index) = most_urgent(own_move.replies.iter().map(|it| (it.chance, it.visits))) {
            self.line.push(Key::of(&own_move.position));
            self.visit_reply(&mut own_move.replies[index], budget)?;
            self.line.pop();
            own_move.chance =
                Chance::mean_of(own_move.replies.iter().map(|it| it.chance_from(stake)));
        } else {
            self.look_deeper(own_move, stake, budget)?;
        }
        if stake == Stake::Draw
            && own_move.chance.is_sure()
            && self.is_refuted(&own_move.position, budget)?
        {
            own_move.chance = Chance::NONE;
        }
        Ok(())
    }

    fn visit_reply(&mut self, reply: &mut Reply, budget: &mut Budget) -> Result<(), Exhausted> {
        reply.visits += 1;
        if reply.visits.is_power_of_two() {
            self.judge(reply, u64::from(reply.visits) * NODES_PER_VISIT, budget)?;
        }
        if reply.chance.is_final() {
            return Ok(());
        }
        self.line.push(Key::of(&reply.position));
        if reply.own_moves.is_empty() {
            let positions = reply.position.successors().map(|(_, next)| next);
            reply.own_moves = self.own_moves(positions, reply.stake, budget)?;
        } else {
            self.visit(&mut reply.own_moves, reply.stake, budget)?;
        }
        self.line.pop();
        reply.chance = best_of(&reply.own_moves);
        if reply.chance.is_sure() {
            self.judge(reply, NODES_PER_CHECK, budget)?;
        }
        Ok(())
    }

    fn look_deeper(
        &mut self,
        own_move: &mut OwnMove,
        stake: Stake,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let depth = (own_move.depth + 2).max(FIRST_DEPTH).min(self.opponent.depth);
        let assessment = self.opponent.assess(&own_move.position, depth, budget)?;
        let known = -self.prover.known(&own_move.position);
        let is_hopeless = is_win(assessment.value) || stake == Stake::Draw && known.hi < self.draw;
        own_move.chance =
            if is_hopeless { Chance::NONE } else { self.guess(-assessment.value, known) };
        own_move.depth = depth;
        if own_move.chance.is_final() || assessment.best_moves.is_empty() {
            return Ok(());
        }
        for position in
            assessment.best_moves.iter().filter_map(|&mv| own_move.position.play(mv).ok())
        {
            let chance = self.guess(-assessment.value, self.prover.known(&position));
            let mut reply = Reply { position, chance, visits: 0, stake, own_moves: Vec::new() };
            if self.ends_line(&position) {
                reply.chance = self.chance_at_end(stop_margin(&position), stake);
            } else {
                self.judge(&mut reply, NODES_PER_VISIT, budget)?;
            }
            own_move.replies.push(reply);
        }
        own_move.chance = Chance::mean_of(own_move.replies.iter().map(|it| it.chance_from(stake)));
        Ok(())
    }

    /// A line that repeats a position gains nothing by going on.
    fn ends_line(&self, position: &Position) -> bool {
        self.prover.ends_game(position)
            || self.line.len() >= MAX_PLIES
            || self.line.iter().rev().skip(1).step_by(2).any(|&key| key == Key::of(position))
    }

    /// Asks the prover about a reply, with so many nodes for each question.
    fn judge(&self, reply: &mut Reply, nodes: u64, budget: &mut Budget) -> Result<(), Exhausted> {
        let bounds = self.bounds(&reply.position, [self.draw, self.win], nodes, budget)?;
        match reply.stake {
            _ if bounds.lo >= self.win => reply.chance = Chance::WON,
            Stake::Draw if bounds.hi < self.draw => reply.chance = Chance::NONE,
            Stake::Nothing if bounds.lo >= self.draw => {
                (reply.stake, reply.chance) =
                    (Stake::Draw, Chance::guess(0, bounds.shifted(-self.draw)));
                reply.own_moves.clear();
            }
            _ => {}
        }
        Ok(())
    }

    /// Whether the opponent, who is to move, is proved to deny the Master its draw.
    fn is_refuted(&self, position: &Position, budget: &mut Budget) -> Result<bool, Exhausted> {
        let aims = [1 - self.win, 1 - self.draw];
        Ok(-self.bounds(position, aims, NODES_PER_CHECK, budget)?.lo < self.draw)
    }

    fn bounds(
        &self,
        position: &Position,
        [lower, higher]: [i16; 2],
        nodes: u64,
        budget: &mut Budget,
    ) -> Result<Bounds, Exhausted> {
        let mut inquiry = Inquiry::new(*position, self.prover.known(position), 0);
        let mut ask = |aim| budget.with_nodes(nodes, |it| inquiry.ask(aim, self.prover, it));
        ask(lower).and_then(|()| ask(higher)).ok();
        budget.check().map(|()| inquiry.bounds)
    }

    /// From the Master's value in the search's units, and what is proved of its margin.
    fn guess(&self, value: i32, known: Bounds) -> Chance {
        Chance::guess(value - i32::from(self.draw) * POINT, known.shifted(-self.draw))
    }

    /// The worth of a game that ends with this margin for the Master.
    fn chance_at_end(&self, margin: i16, stake: Stake) -> Chance {
        if margin >= self.win {
            Chance::WON
        } else if margin >= self.draw && stake == Stake::Nothing {
            Chance::NONE.on_top_of_a_draw()
        } else {
            Chance::NONE
        }
    }
}
