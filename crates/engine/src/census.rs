//! Measures how many endgames of ordinary games the Master can prove the result of.

use oanquan_rules::{Position, Rules};
use rayon::prelude::*;

use crate::budget::Budget;
use crate::goal::Goal;
use crate::master::{Allowance, Master};
use crate::progress::{Progress, StepCounter};
use crate::sample::Sample;
use crate::{Bounds, Cancel, Engine, Limit};

pub(crate) struct Census {
    pub(crate) endgames: usize,
    /// The endgames whose result stayed open, with what was proved of them.
    pub(crate) open: Vec<(Position, Bounds)>,
}

impl Census {
    /// Gives each endgame of the sample to the Master.
    pub(crate) fn take(engine: &Engine, rules: Rules, sample: &Sample, progress: Progress) -> Self {
        let tables = &engine.tables_for(rules);
        let Allowance { nodes, overtime_nodes } = Allowance::under(rules, tables);
        let counter = StepCounter::new(sample.len(), progress);
        let open = (0..sample.len()).into_par_iter().with_max_len(1).filter_map(|index| {
            let game = &sample.endgame(index);
            let master = Master { game, goal: Goal::PLAIN, tables, threads: 1, overtime_nodes };
            let budget = &mut Budget::new(Limit::Nodes(nodes), &Cancel::default());
            let (_, root) = master.prove_result(budget);
            counter.step();
            (!root.bounds.settles_result()).then_some((root.position, root.bounds))
        });
        Self { endgames: sample.len(), open: open.collect() }
    }

    pub(crate) const fn proved(&self) -> usize {
        self.endgames - self.open.len()
    }
}
