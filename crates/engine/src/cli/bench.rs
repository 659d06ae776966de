//! `bench`: speeds, and a node count that changes whenever the search does.

use std::time::Duration;

use anyhow::Result;

use super::common::print_line;
use super::progress::with_meter;
use crate::bench::{self, Measurement, PERFT_DEPTH};

pub(super) fn run() -> Result<()> {
    let nodes = with_meter("measuring", |meter| {
        bench::run(|measurement| meter.suspend(|| print_measurement(measurement)))
    })?;
    print_line!("nodes {nodes}");
    Ok(())
}

fn print_measurement(measurement: &Measurement) -> Result<()> {
    match measurement {
        Measurement::Perft { moves, plain_loop, rules_crate } => {
            let [plain, tuned] =
                [plain_loop, rules_crate].map(|&time| millions_a_second(*moves, time));
            print_line!("perft {PERFT_DEPTH}, plain loop: {plain:.1} million moves a second");
            print_line!(
                "perft {PERFT_DEPTH}, rules crate: {tuned:.1} million moves a second, {:.2} times as many",
                tuned / plain
            );
        }
        Measurement::Search { name, nodes, time } => {
            let rate = millions_a_second(*nodes, *time);
            print_line!("{name}: {nodes} nodes, {rate:.2} million a second");
        }
    }
    Ok(())
}

fn millions_a_second(count: u64, time: Duration) -> f64 {
    count as f64 / time.as_secs_f64() / 1e6
}
