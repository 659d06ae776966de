//! What the Master's moves cost, against a search of a million nodes in the same run.

use std::time::Duration;

use anyhow::{Context, Result};
use oanquan_rules::Position;

use crate::machine::processor_time;
use crate::progress::{Progress, StepCounter};
use crate::sample::Sample;
use crate::{Cancel, Engine, Level, Limit};

const REFERENCE: Limit = Limit::Nodes(1_000_000);
/// The longest move and the two searches take turns, and each is credited with its best time.
const ROUNDS: usize = 3;

pub(crate) struct Cost {
    pub(crate) longest_move: Duration,
    /// Where that move was made.
    pub(crate) position: Position,
    /// The Master's own search of a million nodes there, and an analysis of as many.
    pub(crate) references: [Duration; 2],
}

impl Cost {
    /// Has the Master move in each endgame of the sample, on this thread.
    pub(crate) fn measure(
        engine: &mut Engine,
        sample: &Sample,
        progress: Progress,
    ) -> Result<Self> {
        let cancel = &Cancel::default();
        let counter = StepCounter::new(sample.len() + 3 * ROUNDS, progress);
        let mut moves = Vec::new();
        for index in 0..sample.len() {
            let game = sample.endgame(index);
            moves.push((
                time_of(&counter, || engine.choose(&game, Level::Master, 0, cancel))?,
                index,
            ));
        }
        let &(_, index) = moves.iter().max().context("these games have no endgame")?;
        let game = sample.endgame(index);
        let mut best = [Duration::MAX; 3];
        for _ in 0..ROUNDS {
            let times = [
                time_of(&counter, || engine.choose(&game, Level::Master, 0, cancel))?,
                time_of(&counter, || {
                    engine.choose_within(&game, Level::Master, 0, REFERENCE, cancel)
                })?,
                time_of(&counter, || engine.analyse(&game, REFERENCE, cancel))?,
            ];
            best = std::array::from_fn(|index| best[index].min(times[index]));
        }
        let [longest_move, references @ ..] = best;
        Ok(Self { longest_move, position: *game.position(), references })
    }
}

/// Processor time, so that other work on the machine does not count.
fn time_of<T>(counter: &StepCounter, work: impl FnOnce() -> T) -> Result<Duration> {
    let before = processor_time()?;
    std::hint::black_box(work());
    let after = processor_time()?;
    counter.step();
    Ok(after.saturating_sub(before))
}
