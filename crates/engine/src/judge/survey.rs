//! Finds what the moves of a position are worth, in rounds of estimating and proving.

use oanquan_rules::Move;

use super::study::Study;
use crate::prover::{End, Inquiry};
use crate::search::eval::margin_of;
use crate::search::{MAX_DEPTH, Wanted};
use crate::{Bounds, MoveAnalysis};

/// Each question gets so many nodes in the first round, and twice as many in each later one.
const FIRST_SLICE: u64 = 400;
/// The estimates of a round get so many slices.
const SLICES_FOR_ESTIMATES: u64 = 5;
/// From this depth on, a move that seems so many points worse than the best is searched no deeper.
const HOPELESS: (u8, i16) = (5, 12);

/// Which values are wanted.
#[derive(Clone, Copy)]
pub(super) enum Focus {
    /// That of every move.
    All,
    /// That of the best move, beside one whose worth is given. Of a move that is worse than the
    /// given one by `slack` or more, it is enough to know that.
    Beside { given: MoveAnalysis, slack: i16 },
}

impl Focus {
    pub(super) const fn given(self) -> Option<MoveAnalysis> {
        match self {
            Self::Beside { given, .. } => Some(given),
            Self::All => None,
        }
    }
}

/// The nodes for values that stay open. Between the two, a survey goes on while its rounds narrow
/// the bounds on the best move.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    pub(super) least: u64,
    pub(super) most: u64,
}

/// A move, with margins on the board for its mover.
struct Candidate {
    mv: Move,
    reply: Inquiry,
    /// The search's value at the last depth. The estimate is the mean of the last two, because
    /// whoever moves last in a search seems better off.
    last_value: Option<i32>,
    is_given: bool,
}

impl Candidate {
    fn bounds(&self) -> Bounds {
        -self.reply.bounds
    }

    fn estimate(&self) -> i16 {
        -self.reply.estimate.max(self.reply.bounds.lo).min(self.reply.bounds.hi)
    }
}

struct Survey {
    candidates: Vec<Candidate>,
    focus: Focus,
    depth: u8,
}

impl Study<'_> {
    /// Every move's worth in the order `1R 1L … 5L`, with the head start. `known` is what is already
    /// proved of the position, on the board. It stops once the values that are wanted are exact.
    pub(super) fn survey(
        &mut self,
        focus: Focus,
        known: Bounds,
        effort: Effort,
    ) -> Vec<MoveAnalysis> {
        let start = self.budget.spent();
        let mut survey = Survey { candidates: self.candidates(focus, known), focus, depth: 0 };
        self.find_holder(&mut survey, known, effort.most / 2);
        let (end, mut slice) = (start + effort.most, FIRST_SLICE);
        loop {
            let (spent, bounds) = (self.budget.spent(), survey.bounds());
            let nodes = (slice * SLICES_FOR_ESTIMATES).min(end.saturating_sub(spent));
            self.estimate(&mut survey, nodes);
            self.prove(&mut survey, slice, end);
            let now = self.budget.spent();
            if now == spent
                || now >= end
                || now >= start + effort.least && survey.bounds() == bounds
            {
                break;
            }
            slice *= 2;
        }
        let analyses = survey.candidates.iter().map(|it| MoveAnalysis {
            mv: it.mv,
            bounds: it.bounds().shifted(self.bonus),
            estimate: (it.estimate() + self.bonus).into(),
        });
        analyses.collect()
    }

    fn candidates(&self, focus: Focus, known: Bounds) -> Vec<Candidate> {
        let at_most = Bounds { hi: known.hi, ..Bounds::UNKNOWN };
        let candidate = |(mv, next)| {
            let mut reply = Inquiry::new(next, self.prover.known(&next).and(-at_most), 0);
            let given = focus.given().filter(|given| given.mv == mv);
            if let Some(given) = given {
                reply.bounds = reply.bounds.and(-given.bounds.shifted(-self.bonus));
                reply.estimate = self.bonus - given.estimate as i16;
            }
            Candidate { mv, reply, last_value: None, is_given: given.is_some() }
        };
        self.game.position().successors().map(candidate).collect()
    }

    /// Looks for a move that forces the lower bound of the position, unless one is known.
    fn find_holder(&mut self, survey: &mut Survey, known: Bounds, nodes: u64) {
        if known.lo <= survey.bounds().lo {
            return;
        }
        let settle = |budget: &mut _| self.prover.settle(self.game.position(), known.lo, budget);
        let Ok(answer) = self.budget.with_nodes(nodes, settle) else { return };
        if let Some(holder) = survey.candidates.iter_mut().find(|it| Some(it.mv) == answer.mv) {
            holder.reply.bounds = holder.reply.bounds.and(-answer.bounds);
        }
    }

    /// Searches the open moves deeper. A depth counts only once all of them have reached it.
    fn estimate(&mut self, survey: &mut Survey, nodes: u64) {
        let end = self.budget.spent() + nodes;
        while survey.depth < MAX_DEPTH {
            let (depth, top) = (survey.depth + 1, survey.top());
            let is_hopeless = |it: &Candidate| {
                matches!(survey.focus, Focus::Beside { .. })
                    && depth > HOPELESS.0
                    && it.estimate() + HOPELESS.1 < top
            };
            let is_wanted = |it: &&Candidate| {
                !it.is_given && (depth <= 2 || survey.is_open(it) && !is_hopeless(it))
            };
            let moves: Vec<_> =
                survey.candidates.iter().filter(is_wanted).map(|it| it.mv).collect();
            let nodes = end.saturating_sub(self.budget.spent());
            let (scored, is_cut_short) = self.budget.with_nodes(nodes, |budget| {
                let root = self.game.position();
                (
                    self.search.deepen(root, &moves, depth, Wanted::All, budget),
                    budget.is_exhausted(),
                )
            });
            if moves.is_empty() || is_cut_short && depth > 1 {
                return;
            }
            for candidate in &mut survey.candidates {
                if let Some(value) =
                    scored.iter().find(|it| it.mv == candidate.mv).map(|it| it.value)
                {
                    let last = candidate.last_value.replace(value).unwrap_or(value);
                    candidate.reply.estimate = -margin_of((last + value) / 2);
                }
            }
            survey.depth = depth;
        }
    }

    /// Narrows the bounds of the move that seems best, and asks of the others whether they beat it.
    fn prove(&mut self, survey: &mut Survey, slice: u64, end: u64) {
        let mut order: Vec<_> = (0..survey.candidates.len()).collect();
        order.sort_by_key(|&index| -survey.candidates[index].estimate());
        for index in order {
            if !survey.is_open(&survey.candidates[index]) {
                continue;
            }
            let (top, bar) = (survey.top(), survey.bar(Candidate::estimate));
            let candidate = &mut survey.candidates[index];
            let nodes = end.saturating_sub(self.budget.spent());
            self.budget.with_nodes(nodes, |budget| {
                if matches!(survey.focus, Focus::Beside { .. }) && candidate.estimate() < top {
                    for aim in [-top, -bar] {
                        let ask = |budget: &mut _| candidate.reply.ask(aim, &self.prover, budget);
                        budget.with_nodes(slice, ask).ok();
                    }
                    if candidate.estimate() <= top {
                        return;
                    }
                }
                candidate.reply.ask_result(self.reply_aims, &self.prover, slice, budget);
                candidate.reply.push(End::Lower, &self.prover, slice, budget);
                candidate.reply.push(End::Upper, &self.prover, slice, budget);
            });
        }
    }
}

impl Survey {
    /// What is proved of the position.
    fn bounds(&self) -> Bounds {
        self.candidates.iter().fold(Bounds::WORST, |all, it| all.or(it.bounds()))
    }

    /// The best estimate.
    fn top(&self) -> i16 {
        self.candidates.iter().map(Candidate::estimate).max().unwrap_or(0)
    }

    /// The value, by some measure, that a move must exceed to matter.
    fn bar(&self, measure: impl Fn(&Candidate) -> i16) -> i16 {
        let Focus::Beside { slack, .. } = self.focus else { return Bounds::UNKNOWN.lo };
        let bar = |it: &Candidate| measure(it) - if it.is_given { slack } else { 0 };
        self.candidates.iter().map(bar).max().unwrap_or(0)
    }

    fn is_open(&self, candidate: &Candidate) -> bool {
        let bounds = candidate.bounds();
        bounds.exact().is_none() && bounds.hi > self.bar(|it| it.bounds().lo)
    }
}
