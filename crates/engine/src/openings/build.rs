//! Makes the file of opening values.

use std::collections::HashMap;

use anyhow::{Result, ensure};
use oanquan_rules::{Game, Move, Position, Preset, Rules, Switch};
use rayon::prelude::*;

use super::tree::Node;
use super::value::Value;
use super::{PLIES, line_start};
use crate::budget::Budget;
use crate::goal::Aims;
use crate::master::book;
use crate::progress::{Progress, StepCounter};
use crate::proof::{self, Claim};
use crate::prover::transposition::TranspositionTable;
use crate::prover::{End, Prover, Purpose};
use crate::search::eval::margin_of;
use crate::search::{MAX_DEPTH, Search, Wanted};
use crate::table::Tables;
use crate::{Bounds, Cancel, Limit};

/// The prover's nodes for each preset in the shipped file.
pub(crate) const NODES: u64 = 160_000_000;
/// The prover gets a preset's nodes divided by this for a single change from `standard`.
const CHANGE_DIVISOR: u64 = 4;
const MAX_TRANSPOSITION_ENTRIES: u64 = 1 << 26;
/// The search for each estimate gets a preset's nodes divided by this.
const ESTIMATE_DIVISOR: u64 = 2_500;
/// A question gets so many nodes in the first round, times its weight, and twice as many in the next.
const FIRST_SLICE: u64 = 250;
/// Later rounds ask for no margins: those that are still open mostly hang on a cycle.
const MAX_MARGIN_SLICE: u64 = 256_000;
/// The weights of the questions about a position, by the number of moves played.
const RESULT_WEIGHTS: [u64; PLIES + 1] = [0, 64, 32, 4];
const MARGIN_WEIGHTS: [u64; PLIES + 1] = [64, 16, 4, 1];

const HEADER: &str = "# rules | game so far | for each legal move, its exact margin for the mover, or LO..HI~ESTIMATE\n";
const PROOFS: [&[u8]; 7] = [
    include_bytes!("../../data/proofs/standard-south.oaqp"),
    include_bytes!("../../data/proofs/standard-north.oaqp"),
    include_bytes!("../../data/proofs/folk-south.oaqp"),
    include_bytes!("../../data/proofs/english-south.oaqp"),
    include_bytes!("../../data/proofs/english-north.oaqp"),
    include_bytes!("../../data/proofs/bac-bo-south.oaqp"),
    include_bytes!("../../data/proofs/bac-bo-north.oaqp"),
];

/// The text of the file, with at most so many of the prover's nodes for each preset.
pub(crate) fn build_openings(nodes: u64, progress: Progress) -> Result<String> {
    let all: Vec<_> = Preset::ALL.iter().map(|preset| preset.rules()).chain(changes()).collect();
    let counter = StepCounter::new(all.len(), progress);
    let part = |&rules: &Rules| lines(rules, nodes).inspect(|_| counter.step());
    Ok(HEADER.to_owned() + &all.par_iter().map(part).collect::<Result<String>>()?)
}

/// Each valid change of one switch from `standard`. Sold fields belong to a match, not to a game.
fn changes() -> impl Iterator<Item = Rules> {
    let switches = Switch::ALL.iter().filter(|&&switch| switch != Switch::Sold);
    switches.flat_map(|&switch| {
        let values = switch.values().iter().skip(1);
        values.filter_map(move |value| Rules::STANDARD.with(switch, value).ok())
    })
}

fn lines(rules: Rules, nodes: u64) -> Result<String> {
    let mut root = Node::new(Game::new(rules));
    let tables = Tables::for_rules(rules, &[]);
    let prover_nodes = if rules.preset().is_some() { nodes } else { nodes / CHANGE_DIVISOR };
    // No position stands twice in so few plies, so one prover serves them all.
    let transpositions = TranspositionTable::new(prover_nodes.min(MAX_TRANSPOSITION_ENTRIES));
    let prover = Prover::new(&root.game, Purpose::Bounds, &tables, transpositions, 1);
    root.visit(&mut apply_book);
    apply_proofs(&mut root)?;
    root.share_bounds(&prover);
    // A rough estimate says what to ask first.
    estimate(&mut root, &tables, nodes / ESTIMATE_DIVISOR / 16);
    prove(&mut root, &prover, &mut budget(prover_nodes));
    estimate(&mut root, &tables, nodes / ESTIMATE_DIVISOR);

    let (mut text, mut is_sound) = (String::new(), true);
    root.visit(&mut |node| {
        is_sound &= node.inquiry.bounds.lo <= node.inquiry.bounds.hi;
        if node.game.moves().len() + 1 == PLIES && !node.game.is_over() {
            let values = node.children.iter().map(|(_, child)| (-value(child)).to_string());
            let values = values.collect::<Vec<_>>().join(" ");
            text += &format!("{} | {values}\n", line_start(rules, node.game.moves()));
        }
    });
    ensure!(is_sound, "the prover, the book and the proof files disagree under {rules}");
    Ok(text)
}

fn budget(nodes: u64) -> Budget {
    Budget::new(Limit::Nodes(nodes), &Cancel::default())
}

fn value(node: &Node) -> Value {
    Value::new(node.inquiry.bounds, node.inquiry.estimate)
}

fn apply_book(node: &mut Node) {
    let Some((bounds, moves)) = book::look_up(&node.game) else { return };
    node.narrow(bounds);
    for mv in moves {
        node.credit(mv, bounds.lo);
    }
}

fn apply_proofs(root: &mut Node) -> Result<()> {
    let rules = root.game.rules();
    for bytes in PROOFS {
        if proof::claim_of(bytes)?.position.rules() != rules {
            continue;
        }
        let mut strategy = HashMap::<Position, _>::new();
        let (claim, _) = proof::replay(bytes, |position, mv| {
            strategy.insert(*position, mv);
        })?;
        follow(root, &claim, &|position| strategy.get(position).copied());
        if rules.is_symmetric() {
            follow(root, &claim, &|position| Some(strategy.get(&position.mirrored())?.mirrored()));
        }
    }
    Ok(())
}

/// A strategy forces its margin in every game that has kept to it. Another way to the same position
/// will not do, as it may enter a cycle elsewhere.
fn follow(node: &mut Node, claim: &Claim, strategy: &impl Fn(&Position) -> Option<Move>) {
    let position = node.inquiry.position;
    let is_claimant = position.turn() == claim.side;
    let forced = Bounds { lo: claim.margin, ..Bounds::UNKNOWN };
    node.narrow(if is_claimant { forced } else { -forced });
    for (mv, child) in &mut node.children {
        if !is_claimant || strategy(&position) == Some(*mv) {
            follow(child, claim, strategy);
        }
    }
}

/// Searches each open position of the last ply, and gives the others the value of their best move.
fn estimate(node: &mut Node, tables: &Tables, nodes: u64) {
    for (_, child) in &mut node.children {
        estimate(child, tables, nodes);
    }
    if let Some(best) = node.children.iter().map(|(_, child)| -value(child).estimate).max() {
        node.inquiry.estimate = best;
    } else if node.inquiry.bounds.exact().is_none() {
        let moves: Vec<_> = node.game.legal_moves().collect();
        let mut search = Search::with_tables(&node.game, tables, nodes).for_margin();
        let position = node.game.position();
        let scored = search.deepen(position, &moves, MAX_DEPTH, Wanted::Best, &mut budget(nodes));
        node.inquiry.estimate = scored.first().map_or(0, |best| margin_of(best.value));
    }
}

/// Asks ever longer questions. In each round results come before margins, and early plies first.
fn prove(root: &mut Node, prover: &Prover, budget: &mut Budget) {
    let mut slice = FIRST_SLICE;
    loop {
        let spent = budget.spent();
        let mut ask_each = |question: Question, weights: [u64; PLIES + 1]| {
            for (ply, weight) in weights.into_iter().enumerate() {
                let nodes = slice.saturating_mul(weight);
                root.visit(&mut |node| {
                    if node.game.moves().len() == ply {
                        node.share_bounds(prover);
                        question(node, prover, nodes, budget);
                        find_best_move(node, prover, nodes, budget);
                    }
                });
                root.share_bounds(prover);
            }
        };
        ask_each(ask_result, RESULT_WEIGHTS);
        if slice <= MAX_MARGIN_SLICE {
            ask_each(ask_margin, MARGIN_WEIGHTS);
        }
        if budget.is_exhausted() || budget.spent() == spent {
            return;
        }
        slice = slice.saturating_mul(2);
    }
}

type Question = fn(&mut Node, &Prover, u64, &mut Budget);

fn ask_result(node: &mut Node, prover: &Prover, nodes: u64, budget: &mut Budget) {
    node.inquiry.ask_result(Aims::RESULT, prover, nodes, budget);
    // Few results hang on a repetition.
    node.inquiry.ask_result_through_cycles(&node.game, Aims::RESULT, prover, nodes / 8, budget);
}

fn ask_margin(node: &mut Node, prover: &Prover, nodes: u64, budget: &mut Budget) {
    node.inquiry.push(End::Lower, prover, nodes, budget);
    node.inquiry.push(End::Upper, prover, nodes, budget);
    // Playing cycles out is too slow for the many positions of the later plies.
    if node.game.moves().len() <= 1 {
        node.inquiry.close_through_cycles(&node.game, prover, nodes / 2, budget);
    }
}

/// Only the last ply is stored, so a lower bound is lost unless some move is known to force it.
fn find_best_move(node: &mut Node, prover: &Prover, nodes: u64, budget: &mut Budget) {
    node.share_bounds(prover);
    let lo = node.inquiry.bounds.lo;
    if node.best_move_bounds().is_some_and(|best| best.lo < lo) {
        let settle = |budget: &mut Budget| prover.settle(&node.inquiry.position, lo, budget);
        let found = budget.with_nodes(nodes, settle).map(|answer| answer.mv).or_else(|_| {
            prover.settle_through_cycles(&node.game, lo, nodes, budget).map(|played| played.mv)
        });
        if let Ok(Some(mv)) = found {
            node.credit(mv, lo);
        }
    }
}
