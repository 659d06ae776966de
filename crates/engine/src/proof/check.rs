//! Follows a strategy against every defence. This file relies on the rules crate alone.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, ensure};
use oanquan_rules::{Move, Pit, Position, Side, Stones};
use petgraph::Incoming;
use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

use super::Claim;

/// Keeps the check within a few gigabytes.
pub(super) const MAX_POSITIONS: usize = 1 << 24;

impl Claim {
    fn is_met_by_stopping(&self, position: &Position) -> bool {
        let count = |side| position.tally(side).total();
        count(self.side) - count(self.side.opponent()) >= self.margin.into()
    }
}

/// What the repetition rule compares.
type Situation = ([Stones; 12], Side, [i32; 2]);

fn situation(position: &Position) -> Situation {
    (
        Pit::ALL.map(|pit| position.pit(pit)),
        position.turn(),
        Side::ALL.map(|side| position.score(side)),
    )
}

/// Checks that `strategy` makes the claim true, and returns the number of positions passed.
///
/// The strategy is asked once for each position with the claimant to move, breadth first.
pub(super) fn check(
    claim: &Claim,
    mut strategy: impl FnMut(&Position) -> Result<Move>,
) -> Result<usize> {
    let mut positions = vec![claim.position];
    let mut seen = HashSet::from([claim.position]);
    let mut graph = DiGraph::<Position, ()>::new();
    let mut nodes = HashMap::new();
    let mut node_of = |graph: &mut DiGraph<_, _>, position: &Position| {
        *nodes.entry(situation(position)).or_insert_with(|| graph.add_node(*position))
    };
    let mut done = 0;
    while let Some(&position) = positions.get(done) {
        done += 1;
        if position.is_over() {
            ensure!(
                claim.is_met_by_stopping(&position),
                "the game can end short of the margin, at {position}"
            );
            continue;
        }
        let moves = match position.turn() == claim.side {
            true => vec![strategy(&position)?],
            false => position.legal_moves().collect(),
        };
        let from = node_of(&mut graph, &position);
        for mv in moves {
            let next = position.play(mv).with_context(|| format!("{mv} at {position}"))?;
            let to = node_of(&mut graph, &next);
            graph.add_edge(from, to, ());
            positions.extend(seen.insert(next).then_some(next));
        }
        ensure!(
            positions.len() <= MAX_POSITIONS,
            "the proof has more than {MAX_POSITIONS} positions"
        );
    }
    check_cycles(claim, &graph)?;
    Ok(positions.len())
}

/// Repetition can end the game at a situation on a cycle, unless it is only ever entered from one
/// other situation: that one then stands for the third time first. The game starts at node 0.
fn check_cycles(claim: &Claim, graph: &DiGraph<Position, ()>) -> Result<()> {
    for node in kosaraju_scc(graph).into_iter().filter(|cycle| cycle.len() > 1).flatten() {
        let position = &graph[node];
        let mut earlier = graph.neighbors_directed(node, Incoming);
        let first = earlier.next();
        let has_one_way_in = node.index() > 0 && earlier.all(|other| Some(other) == first);
        ensure!(
            has_one_way_in || claim.is_met_by_stopping(position),
            "the game can repeat short of the margin, at {position}"
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use oanquan_rules::Rules;
    use petgraph::graph::NodeIndex;

    use super::*;

    /// Plays the first of these moves that is legal.
    fn failure(position: &str, margin: i16, preferred: [&str; 2]) -> Option<String> {
        let position = Position::parse(position, Rules::STANDARD).unwrap();
        let claim = Claim { position, side: position.turn(), margin };
        let strategy = |position: &Position| {
            let mut preferred = preferred.into_iter().map(|mv| mv.parse().unwrap());
            preferred.find(|&mv| position.legal_moves().contains(mv)).context("no move")
        };
        check(&claim, strategy).err().map(|error| error.to_string())
    }

    #[test]
    fn a_line_that_ends_short_of_the_margin_is_refused() {
        let after_5r =
            Position::start(Rules::STANDARD).play("5R".parse().unwrap()).unwrap().to_string();
        assert_eq!(failure(&after_5r, 24, ["3R"; 2]), None);
        assert!(failure(&after_5r, 25, ["3R"; 2]).unwrap().contains("can end short"));
    }

    #[test]
    fn a_quiet_cycle_counts_only_if_stopping_on_it_would_do() {
        let position =
            Position::parse("1,0,0,0,0/3Q/1,0,0,0,0/3Q s 21 21 0", Rules::STANDARD).unwrap();
        let verdict = |margin| {
            let mut graph = DiGraph::new();
            let moves = ["1R", "1R", "2L", "2L"].map(|mv| mv.parse().unwrap());
            let cycle = moves
                .iter()
                .scan(position, |at, &mv| Some(std::mem::replace(at, at.play(mv).unwrap())));
            let nodes: Vec<_> = cycle.map(|position| graph.add_node(position)).collect();
            for index in 0..4 {
                graph.add_edge(nodes[index], nodes[(index + 1) % 4], ());
            }
            check_cycles(&Claim { position, side: Side::South, margin }, &graph).is_ok()
        };
        assert_eq!([verdict(0), verdict(1)], [true, false]);
    }

    /// Whether some walk that goes on from this one ends by repetition at a node that is short.
    fn can_repeat_short(
        claim: &Claim,
        graph: &DiGraph<Position, ()>,
        walk: &mut Vec<NodeIndex>,
    ) -> bool {
        let last = walk[walk.len() - 1];
        if walk.iter().filter(|&&node| node == last).count() == usize::from(Rules::REPETITION_LIMIT)
        {
            return !claim.is_met_by_stopping(&graph[last]);
        }
        graph.neighbors(last).any(|next| {
            walk.push(next);
            let is_short = can_repeat_short(claim, graph, walk);
            walk.pop();
            is_short
        })
    }

    #[test]
    fn no_accepted_graph_of_four_situations_can_repeat_short_of_the_margin() {
        let short = Position::start(Rules::STANDARD);
        let enough = short.play("5R".parse().unwrap()).unwrap();
        let claim = Claim { position: short, side: Side::South, margin: 1 };
        let pairs = (0..16).map(|it| (it / 4, it % 4)).filter(|(from, to)| from != to);
        let mut cycles_with_short_nodes = 0;
        // A bit for each node that meets the margin, and then one for each edge.
        for bits in 0..1_u32 << 16 {
            let is_set = |index: usize| bits >> index & 1 == 1;
            let mut graph = DiGraph::new();
            let nodes =
                [0, 1, 2, 3].map(|it| graph.add_node(if is_set(it) { enough } else { short }));
            for (_, (from, to)) in pairs.clone().enumerate().filter(|(it, _)| is_set(4 + it)) {
                graph.add_edge(nodes[from], nodes[to], ());
            }
            if check_cycles(&claim, &graph).is_ok() {
                assert!(!can_repeat_short(&claim, &graph, &mut vec![nodes[0]]), "{bits:b}");
                let mut on_cycles = kosaraju_scc(&graph).into_iter().filter(|it| it.len() > 1);
                let has_short = on_cycles.any(|cycle| cycle.iter().any(|&it| graph[it] == short));
                cycles_with_short_nodes += usize::from(has_short);
            }
        }
        assert!(cycles_with_short_nodes > 0);
    }
}
