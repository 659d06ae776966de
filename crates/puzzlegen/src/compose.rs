//! From an order to its packs.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use oanquan_engine::{Pack, Puzzle};
use oanquan_rules::Position;
use rayon::prelude::*;

use crate::candidate::Candidate;
use crate::order::Split;
use crate::select::select;
use crate::{GENERATOR_VERSION, Order, sources};

/// Receives how many steps of the work are done, and how many are now planned. Any thread may call.
pub type Progress<'a> = &'a (dyn Fn(u64, u64) + Sync);

/// The rules give too few puzzles for an order. The text says how many were found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "too few puzzles turn up under {}: {trials} trials gave {found} of the {} wanted; {}",
    order.name(),
    order.count,
    self.advice()
)]
pub struct TooFew {
    order: Order,
    trials: u64,
    found: usize,
}

impl TooFew {
    fn advice(&self) -> String {
        if !self.order.narrowing.limits_solutions() {
            return "ask for fewer, or for other rules".into();
        }
        let other_kind = "for another depth, theme or rule set";
        match self.order.likely_count(self.found as u64, self.trials) {
            Some(0) => format!("ask {other_kind}"),
            Some(count) => format!("ask for fewer, such as {count}, or {other_kind}"),
            None => format!("ask for fewer, or {other_kind}"),
        }
    }
}

/// Composes an order's packs, on rayon's threads. Their number does not change the result.
///
/// # Errors
/// Too few puzzles turn up.
pub fn compose(order: &Order, progress: Progress) -> Result<Vec<Pack>, TooFew> {
    let done = AtomicU64::new(0);
    compose_from(order, |trials| {
        let planned = trials.end.max(order.trials());
        progress(trials.start, planned);
        search(order, trials, &|| progress(done.fetch_add(1, Relaxed) + 1, planned))
    })
}

/// The candidates of some trials, in their order.
pub(crate) fn search(
    order: &Order,
    trials: impl IntoParallelIterator<Item = u64>,
    on_trial: &(dyn Fn() + Sync),
) -> Vec<Candidate> {
    let run = |trial| {
        let positions = sources::positions(order, trial);
        let found: Vec<_> =
            positions.iter().filter_map(|at| Candidate::new(order, trial, at)).collect();
        on_trial();
        found
    };
    trials.into_par_iter().flat_map_iter(run).collect()
}

/// As [`compose`], with the candidates of each span of trials from `search`.
pub(crate) fn compose_from(
    order: &Order,
    mut search: impl FnMut(Range<u64>) -> Vec<Candidate>,
) -> Result<Vec<Pack>, TooFew> {
    let (mut candidates, mut trials) = (Vec::new(), 0);
    loop {
        let end = order.next_count(trials);
        candidates.extend(search(trials..end));
        trials = end;
        if trials >= order.trials()
            && let Some(packs) = finish(order, &mut candidates)
        {
            return Ok(packs);
        }
        let picks = select(order, &candidates);
        // Each of six packs must be filled, so the rarest depth limits how many are usable.
        let scarcest = picks.iter().map(Vec::len).min().unwrap_or(0) * picks.len();
        let found = picks.iter().map(Vec::len).sum();
        let usable = if order.is_graded() { scarcest } else { found } as u64;
        if order.is_hopeless(usable, trials) {
            return Err(TooFew { order: *order, trials, found });
        }
    }
}

/// The packs, unless too few candidates are left once those that cannot be finished are dropped.
fn finish(order: &Order, candidates: &mut Vec<Candidate>) -> Option<Vec<Pack>> {
    let start = |candidate: &Candidate| *candidate.solution.game.start();
    let mut finished: HashMap<Position, Option<Puzzle>> = HashMap::new();
    loop {
        let picks = select(order, candidates);
        let all = picks.concat();
        if all.len() < order.count {
            return None;
        }
        let new = all.par_iter().filter(|pick| !finished.contains_key(&start(pick)));
        let new: Vec<_> = new.map(|pick| (start(pick), pick.finish())).collect();
        finished.extend(new);
        let groups = if order.is_graded() { picks } else { vec![all] };
        let puzzles = |picks: &Vec<&Candidate>| -> Option<Vec<_>> {
            picks.iter().map(|pick| finished.get(&start(pick))?.clone()).collect()
        };
        if let Some(mut packs) = groups.iter().map(puzzles).collect::<Option<Vec<_>>>() {
            if order.split() == Split::Halves {
                packs = halves(packs.concat());
            }
            let pack = |puzzles| Pack::new(order.seed, GENERATOR_VERSION, puzzles);
            return packs.into_iter().map(pack).collect();
        }
        candidates.retain(|candidate| !matches!(finished.get(&start(candidate)), Some(None)));
    }
}

/// The easier half, and the harder.
fn halves(mut puzzles: Vec<Puzzle>) -> Vec<Vec<Puzzle>> {
    puzzles.sort_by_key(Puzzle::rating);
    let harder = puzzles.split_off(puzzles.len().div_ceil(2));
    vec![puzzles, harder]
}
