//! Measures how many probes the embedded regions answer, beside others of about their size.

use std::cell::RefCell;

use oanquan_rules::{Game, Pit, Position, Rules};

use super::layout::Layout;
use super::scope::quan_on_board;
use super::{Region, Tables};
use crate::budget::Budget;
use crate::goal::Aims;
use crate::master::settle_result;
use crate::packed::{QUAN_BIT, Ring};
use crate::prover::{Inquiry, Prover, Purpose};
use crate::{Bounds, Cancel, Engine, Level, Limit};

const NODES_PER_PROOF: u64 = 20_000;

thread_local! {
    /// The boards probed on this thread, while a test records them.
    static PROBED: RefCell<Option<Vec<Ring>>> = const { RefCell::new(None) };
}

pub(super) fn record(ring: Ring) {
    PROBED.with_borrow_mut(|probed| {
        if let Some(boards) = probed {
            boards.push(ring);
        }
    });
}

/// The positions of games between `medium` and `hard` that hold as many quan as a table's boards.
fn endgames(rules: Rules) -> Vec<Position> {
    let sample = std::env::var("OANQUAN_SAMPLE").map_or(4, |it| it.parse().expect("a number"));
    let games = (0..sample).flat_map(|seed| {
        let mut game = Game::new(rules);
        let levels = [seed % 2, seed / 2 % 2].map(|bit| [Level::Medium, Level::Hard][bit as usize]);
        let level = |game: &Game| match game.moves().len() {
            0 | 1 => Level::Easy,
            _ => levels[game.position().turn()],
        };
        while let Some(mv) =
            Engine::new().choose_patiently(&game, level(&game), seed, &Cancel::default())
        {
            game.play(mv).unwrap();
        }
        game.positions()[..game.moves().len()].to_vec()
    });
    games
        .filter(|it| it.pit(Pit::EAST).quan + it.pit(Pit::WEST).quan == quan_on_board(rules))
        .collect()
}

/// The boards that the prover asks about on its way to the result. It gets no table, as one would
/// steer it.
fn leaves(position: &Position) -> Vec<Ring> {
    let budget = &mut Budget::new(Limit::Nodes(NODES_PER_PROOF), &Cancel::default());
    let (game, transpositions) =
        (Game::from_position(*position), Prover::transpositions_for(budget));
    let prover = Prover::new(&game, Purpose::Bounds, &Tables::default(), transpositions, 1);
    PROBED.set(Some(Vec::new()));
    settle_result(&mut Inquiry::new(*position, Bounds::UNKNOWN, 0), Aims::RESULT, &prover, budget);
    let quan = |ring: &Ring| ring.quan_pits().iter().map(|pit| pit / QUAN_BIT).sum::<u8>();
    let mut boards = PROBED.take().unwrap();
    boards.retain(|ring| quan(ring) == quan_on_board(position.rules()));
    boards
}

#[test]
fn hits_of_each_region() {
    for rules in ["standard", "folk"].map(|rules| rules.parse().unwrap()) {
        let embedded = Tables::for_rules(rules, &[]).0[0].0.header;
        let layout = |whole| Layout::new(rules, whole, embedded.source);
        let most_entries = layout(embedded.whole).len() * 5 / 4;
        let others = (4..=embedded.source.sparse).filter_map(|sparse| {
            let mut regions =
                (sparse..=embedded.source.dan).rev().map(|dan| Region { dan, sparse });
            regions.find(|&region| layout(region).len() <= most_entries && region != embedded.whole)
        });
        let regions: Vec<_> = [embedded.whole].into_iter().chain(others).collect();
        let layouts: Vec<_> = regions.iter().map(|&region| layout(region)).collect();
        let hits = |layout: &Layout, boards: &[Ring]| {
            boards.iter().filter(|&&ring| layout.index(ring).is_some()).count()
        };

        let endgames = endgames(rules);
        let (mut probes, mut leaf_hits) = (0, vec![0; layouts.len()]);
        for boards in endgames.iter().map(leaves) {
            probes += boards.len();
            for (sum, layout) in leaf_hits.iter_mut().zip(&layouts) {
                *sum += hits(layout, &boards);
            }
        }
        let boards: Vec<_> = endgames.iter().map(Ring::of).collect();
        println!(
            "{rules}: {} positions, {probes} probes; the embedded region is first",
            boards.len()
        );
        for ((region, layout), leaf_hits) in regions.iter().zip(&layouts).zip(&leaf_hits) {
            println!(
                "--dan {} --sparse {}: {} entries, {:.1}% of positions, {:.1}% of probes",
                region.dan,
                region.sparse,
                layout.len(),
                100.0 * hits(layout, &boards) as f64 / boards.len() as f64,
                100.0 * *leaf_hits as f64 / probes as f64,
            );
        }
        assert!(leaf_hits[0] > 0 && regions.len() > 1);
    }
}
